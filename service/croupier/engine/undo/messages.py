"""What each audience is told of an undo, or of why it cannot be done."""

from collections.abc import Mapping, Sequence

from msgspec import to_builtins

from croupier.engine.actions.action import Action, events_for
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json, present
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import Event, message_of
from croupier.engine.rules.game import game_of
from croupier.engine.rules.points import PointsEvent
from croupier.engine.undo.record import UndoRecord
from croupier.engine.views.shapes import Labelled
from croupier.engine.views.sight import GM, Sight, Viewer
from croupier.text.message import Message, say, worded


class UndoEvent(Event, frozen=True):
    seqs: list[int]
    reason: str | None


class UndoneAction(Labelled, frozen=True):
    """A row in the list of what an undo would undo."""

    seq: int
    roll: str | None
    is_dependent: bool


def listed(
    state: AnyState, undone: Sequence[UndoRecord], dependents: Sequence[UndoRecord], actions: Mapping[int, Action]
) -> list[UndoneAction]:
    sight, later = Sight(state.characters, GM), {record.seq for record in dependents}
    return [
        UndoneAction(
            **worded(_summary(events_for(actions[record.seq], sight))),
            seq=record.seq,
            roll=record.roll,
            is_dependent=record.seq in later,
        )
        for record in undone
    ]


def conflict(
    state: AnyState,
    by: Viewer,
    later: Sequence[UndoRecord],
    undone: Sequence[UndoRecord],
    actions: Mapping[int, Action],
) -> Refusal:
    """`later` are the actions in the way. A GM is offered to undo them too, unless the last cannot be undone."""
    sight = Sight(state.characters, by.audience)
    first, events = later[0], events_for(actions[later[0].seq], sight)
    details = present(seq=first.seq, text=" ".join(event["text"] for event in events[:3]) or None)
    if by.role != "gm":
        return Refusal("conflict", say("refusals.undo.conflict_ask", action=_summary(events)), **details)
    details |= present(roll=first.roll)
    if later[-1].status == "fixed":
        summary = _summary(events_for(actions[later[-1].seq], sight))
        return Refusal("conflict", say("refusals.undo.conflict_fixed", action=summary), **details)
    rows = to_builtins(listed(state, undone, later, actions))
    dependents = [row for row in rows if row["is_dependent"]]
    message = say("refusals.undo.conflict", action=_summary(events))
    return Refusal("conflict", message, **details, dependents=dependents, actions=rows)


def emit_undo(
    draft: AnyDraft,
    before: AnyState,
    undone: Sequence[UndoRecord],
    all_actions: Mapping[int, Action],
    reason: str | None,
    dependents: int,
) -> None:
    actions = [all_actions[record.seq] for record in undone]
    secret_to = next((record.secret_to for record in reversed(undone) if record.secret_to), None)
    user = before.users.get(draft.by.user)

    def reason_for(sight: Sight) -> str | None:
        """The reason may describe the undone actions, so it is only for those who saw all of them."""
        gm = Sight(sight.characters, GM)
        return reason if reason and all(events_for(each, sight) == events_for(each, gm) for each in actions) else None

    def undo_event(sight: Sight) -> UndoEvent | None:
        seen = {action.seq: events for action in actions if (events := events_for(action, sight))}
        if not seen:
            return None
        first, *others = seen.values()
        if draft.by.role != "gm":
            message = say("events.undo.taken_back", user=user.name if user else draft.by.user, action=_summary(first))
        elif dependents and others:
            message = say("events.undo.several", action=_summary(first), count=len(others))
        else:
            message = say("events.undo.roll" if others else "events.undo.action", action=_summary(first))
        return UndoEvent("undo", message, list(seen), reason_for(sight))

    draft.emit(undo_event)
    currency, after = game_of(before).currency, draft.state.characters
    for character_id in sorted(entry_id for section, entry_id in draft.written if section == "characters"):
        old, new = before.characters.get(character_id), after.get(character_id)
        balance = new.points if new else 0
        if not (delta := balance - (old.points if old else 0)):
            continue
        change = (character_id, (after if new else before.characters)[character_id].name, delta, balance)

        def points_event(sight: Sight, change: tuple[str, str, int, int] = change) -> PointsEvent | None:
            if not sight.sees_points(change[0]):
                return None
            if secret_to and not sight.owns(*secret_to):
                return currency.event(*change, "hidden")
            return currency.event(*change, "undo", reason_for(sight))

        draft.emit(points_event)


def _summary(events: Sequence[Json]) -> Message:
    """An action in one sentence: what it did to its roll, or else what it did first."""
    if not events:
        return say("labels.silent_action")
    return message_of(next((event for event in events if "roll" in event), events[0]))
