"""Tells a removed character from a later one with the same id.

Events name a character by id alone, so the log is searched for who joined and left. The latest holder of an id keeps
it, and each earlier one is named `removed.<seq>`.
"""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from croupier.engine.actions.action import Action, events_for
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json
from croupier.engine.rules.events import StoredEvent, past_event_for
from croupier.engine.views.sight import Sight
from croupier.history.log import TimeSlice, pages
from croupier.migrations.actions import read_action
from croupier.tables.live import LiveTable

ALIAS_PREFIX = "removed."

JOINED, _LEFT = "events.character.joined", "events.character.left"
_MARKS = (b'"type":"character"', b'"undoes":[')


class _JoinOrLeave(NamedTuple):
    seq: int
    alias: str
    is_join: bool
    event: StoredEvent


class Departure(NamedTuple):
    """A character who was removed, or whose joining was undone. Their events lie between `first` and `last`."""

    first: int
    last: int
    alias: str
    event: StoredEvent

    @property
    def never_joined(self) -> bool:
        return self.first > 0


class _Index:
    """The joins, leaves and undos in the part of the log that has been read so far."""

    def __init__(self, table: LiveTable) -> None:
        self.first, self.head = table.head.seq + 1, table.head
        self.by_character: dict[str, list[_JoinOrLeave]] = {}
        self.undone_by: dict[int, int] = {}

    def add(self, action: Action) -> None:
        self.undone_by |= dict.fromkeys(action.undoes, action.seq)
        events = [(event, key) for event in action.events if (key := event[0].event["key"]) in {JOINED, _LEFT}]
        for place, (event, key) in enumerate(events):
            alias = f"{ALIAS_PREFIX}{action.seq}" + (f".{place}" if place else "")
            entry = _JoinOrLeave(action.seq, alias, key == JOINED, event)
            self.by_character.setdefault(event[0].event["character"], []).append(entry)

    def departures(self, character_id: str) -> Iterator[Departure]:
        for seq, alias, is_join, event in self.by_character.get(character_id, ()):
            if is_join and seq in self.undone_by:
                yield Departure(seq, self.undone_by[seq], alias, event)
            elif not is_join and seq not in self.undone_by:
                yield Departure(0, seq, alias, event)

    async def read(self, table: LiveTable, first: int, last: int) -> None:
        time_slice = TimeSlice()
        async for records in pages(table, first, last):
            for record in records:
                if any(mark in record for mark in _MARKS):
                    self.add(read_action(record))
                    await time_slice.pause()


_indexes: WeakKeyDictionary[LiveTable, _Index] = WeakKeyDictionary()


class PastCharacters:
    """One audience's reading of a table's history, as of the moment it was made. Hold `table.reading` to use it."""

    def __init__(self, table: LiveTable, audience: str) -> None:
        self.state: AnyState = table.state
        self.head = table.head
        self._table = table
        self._sight = Sight(self.state.characters, audience)
        self._index = _Index(table)
        self._departures: dict[str, list[Departure]] = {}
        self._reused: list[str] = []
        self._aliased: dict[str, Departure] = {}
        self._is_current = False

    async def read_back_to(self, seq: int) -> None:
        """Call this before asking about an action at or after `seq`."""
        if self._is_current and seq >= self._index.first:
            return
        # The index is put back only when whole, so a cancelled or failed read leaves none.
        index = _indexes.pop(self._table, self._index)
        if not self._is_current and not await self._is_in_this_history(index):
            index = self._index
        await index.read(self._table, index.head.seq + 1, self.head.seq)
        await index.read(self._table, seq, index.first - 1)
        index.first, index.head = min(seq, index.first), self.head
        _indexes[self._table] = self._index = index
        self._is_current = True
        self._departures.clear()
        self._reused = [each for each in self.state.characters if self._departures_of(each)]

    def sight_at(self, seq: int) -> Sight:
        """The present audience, without the characters whose id was another's at that time."""
        others = [each for each in self._reused if self.departure(each, seq)]
        if not others:
            return self._sight
        characters = {key: each for key, each in self.state.characters.items() if key not in others}
        return Sight(characters, self._sight.audience)

    def events(self, action: Action) -> list[Json]:
        """What the audience may read of an action, with each character under an id that is theirs alone."""
        return [self._renamed(event, action.seq) for event in events_for(action, self.sight_at(action.seq))]

    def departure(self, character_id: str, seq: int) -> Departure | None:
        """How the character who had this id at that time has left, if they have."""
        return next((each for each in self._departures_of(character_id) if each.first <= seq <= each.last), None)

    def departed(self, event: Json, seq: int) -> Departure | None:
        """How the character of an event from `events` has left, if they have."""
        character_id = event.get("character") or ""
        return self._aliased.get(character_id) or self.departure(character_id, seq)

    def last_name(self, departure: Departure) -> str | None:
        event = past_event_for(departure.event, Sight({}, self._sight.audience), departure.last)
        return event["params"]["name"] if event else None

    def _renamed(self, event: Json, seq: int) -> Json:
        character_id = event.get("character")
        if not character_id or not (departure := self.departure(character_id, seq)):
            return event
        is_taken = character_id in self.state.characters and self._sight.knows(character_id)
        if not is_taken and departure is self._departures[character_id][-1]:
            return event
        self._aliased[departure.alias] = departure
        return event | {"character": departure.alias}

    def _departures_of(self, character_id: str) -> list[Departure]:
        if character_id not in self._departures:
            self._departures[character_id] = sorted(self._index.departures(character_id), key=lambda each: each.last)
        return self._departures[character_id]

    async def _is_in_this_history(self, index: _Index) -> bool:
        """Whether the index is of the present history. After a restore or lost writes, it may not be."""
        if index.head == self.head:
            return True
        _, records = await self._table.store.actions(index.head.seq, index.head.seq)
        return any(read_action(record).action == index.head.action for record in records)
