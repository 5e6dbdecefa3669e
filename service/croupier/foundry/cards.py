"""Chat cards: one for each roll, and for each notable event outside one. They hold only what a spectator sees."""

import hashlib
from collections.abc import Awaitable, Callable, Iterator

import orjson

from croupier.engine.actions.action import OPENING, Action, events_for
from croupier.engine.model.values import Json
from croupier.engine.render.cache import ViewCache
from croupier.engine.render.entries import entry_view
from croupier.engine.rules.game import game_of
from croupier.engine.rules.rolls import is_caused, opening_seq
from croupier.engine.views.sight import PUBLIC, Sight
from croupier.tables.live import LiveTable

MOST_CARDS = 20
LOOK_BACK = 200

# Setting up the roster changes points too, but is no part of play.
_ROSTER = {
    "actor.sync",
    "character.copy",
    "character.edit",
    "character.import",
    "character.put",
    "character.remove",
    "sheet.sync",
    OPENING,
}

# Outside a roll, these events get a card. Sheets and the tracker already show corrections and plain turns.
_ANNOUNCED = {
    "ability",
    "answer",
    "bail_out",
    "bids",
    "blow",
    "duel",
    "finishing",
    "healing",
    "points",
    "predicted",
    "rest",
    "round",
    "tally",
}

Subject = str | int  # What a card is about: a roll's id, or the seq of an action outside any roll.
ReadActions = Callable[[int, int], Awaitable[list[Action]]]  # From one seq to another.


async def cards_after(table: LiveTable, actions_between: ReadActions, after: int, posted: int) -> list[Json]:
    """The latest cards that the actions after a seq made or changed. Those made after `posted` are `fresh`."""
    head = table.head.seq
    recent = await actions_between(max(after, head - LOOK_BACK) + 1, head)
    named = [seq for action in recent for seq in action.undoes]
    log = _PublicLog(table.views, [*(await actions_between(min(named), recent[0].seq - 1) if named else []), *recent])

    changed_at = {subject: action.seq for action in recent for subject in log.subjects_changed_by(action)}
    if (oldest := min(map(_first_seq, changed_at), default=head)) <= after:
        log.add(await actions_between(max(oldest, head - 5 * LOOK_BACK), head))
    undone = {seq for action in log.actions.values() for seq in action.undoes}

    cards = []
    for subject, seq in sorted(changed_at.items(), key=lambda item: item[1]):
        if card := log.card(subject, undone, posted):
            cards.append(card | {"seq": seq})
    return cards[-MOST_CARDS:]


class _PublicLog:
    """Part of the history, with each action's events as a spectator reads them."""

    def __init__(self, views: ViewCache, actions: list[Action]) -> None:
        self.actions: dict[int, Action] = {}
        self._events: dict[int, list[Json]] = {}
        self._views, self._state = views, views.state
        self._sight = Sight(self._state.characters, PUBLIC)
        self.add(actions)

    def add(self, actions: list[Action]) -> None:
        for action in actions:
            if action.seq not in self.actions:
                self.actions[action.seq] = action
                self._events[action.seq] = events_for(action, self._sight)

    def subjects_changed_by(self, action: Action) -> Iterator[Subject]:
        for seq in action.undoes or (action.seq,):
            if seq in self.actions:
                yield self.actions[seq].roll or seq
                # An action can open or end other rolls than its own.
                yield from (event["roll"] for event in self._events[seq] if "roll" in event)

    def card(self, subject: Subject, undone: set[int], posted: int) -> Json | None:
        opener = self.actions.get(_first_seq(subject))
        if opener is None:
            return None
        if isinstance(subject, str):
            key = ("rolls", subject)  # An old roll may have left the view, but not yet the table.
            roll = self._views.entry(key, PUBLIC) or entry_view(self._state, key, self._sight)
            if roll is None and subject in self._state.rolls:  # It is secret.
                return None
            events = self._events_of_roll(subject)
            shown = [seq for seq, each in events.items() if self._shows_dice(each)]
        else:
            roll = None
            events = {subject: [event for event in self._events[subject] if "roll" not in event]}
            shown = [subject] if _is_announced(opener, events[subject]) else []
        if not shown:
            return None
        is_undone = shown[0] in undone or opener.seq in undone
        return {
            "type": "card",
            "id": _message_id(opener, subject),
            "fresh": shown[0] > posted,
            "user": self.actions[shown[0]].user,
            "roll_id": subject if isinstance(subject, str) else None,
            "roll": orjson.Fragment(roll) if roll and not is_undone else None,
            "events": [event for seq, each in events.items() if is_undone or seq not in undone for event in each],
            "undone": is_undone,
        }

    def _events_of_roll(self, roll_id: str) -> dict[int, list[Json]]:
        """By seq. An event that names no roll belongs to its action's."""
        found = {
            seq: [event for event in self._events[seq] if event.get("roll", action.roll) == roll_id]
            for seq, action in sorted(self.actions.items())
            if not action.undoes
        }
        return {seq: events for seq, events in found.items() if events}

    def _shows_dice(self, events: list[Json]) -> bool:
        """A call waits for its dice, and a secret roll for its reveal."""
        before_dice = {*game_of(self._state).events_before_dice, "discarded"}
        return any("roll" in event and event["type"] not in before_dice for event in events)


def _is_announced(action: Action, events: list[Json]) -> bool:
    types = {event["type"] for event in events}
    turn_ended_something = action.name.startswith("turn.") and types - {"turn"}
    return action.name not in _ROSTER and bool(types & _ANNOUNCED or turn_ended_something)


def _first_seq(subject: Subject) -> int:
    return subject if isinstance(subject, int) else opening_seq(subject) or 0


def _message_id(opener: Action, subject: Subject) -> str:
    """Foundry takes sixteen letters and digits. Rolls that one action opened each need their own."""
    if isinstance(subject, str) and is_caused(subject):
        return hashlib.sha256(f"{opener.action} {subject}".encode()).hexdigest()[:16]
    return opener.action
