"""Reading a table's history, as far as a viewer may."""

import time
from collections.abc import AsyncIterator, Sequence

from croupier.engine.actions.action import OPENING, Action, iso_time
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json
from croupier.engine.views.sight import GM
from croupier.history.views import HistoryRow
from croupier.migrations.actions import read_action
from croupier.tables.live import LiveTable
from croupier.tables.work import SLICE_SECONDS, pause
from croupier.text.message import Language, say

_PAGE_ACTIONS = 250
_PAGE_BYTES = 256 * 1024


class TimeSlice:
    """Lets other tables play during long work: `await pause()` yields to the event loop once a slice is used up."""

    def __init__(self) -> None:
        self._end = time.perf_counter() + SLICE_SECONDS

    async def pause(self) -> None:
        if time.perf_counter() > self._end:
            await pause()
            self._end = time.perf_counter() + SLICE_SECONDS


async def actions_between(table: LiveTable, first: int, last: int) -> list[Action]:
    _, records = await table.store.actions(first, min(last, table.head.seq))
    return [read_action(record) for record in records]


async def action_at(table: LiveTable, seq: int) -> Action | None:
    """None if it has been trimmed, or has not happened."""
    found = await actions_between(table, seq, seq)
    return found[0] if found and found[0].name != OPENING else None


async def oldest_seq(table: LiveTable) -> int:
    oldest, _ = await table.store.actions(1, 0)
    return oldest


async def pages(table: LiveTable, first: int, last: int, *, backwards: bool = False) -> AsyncIterator[Sequence[bytes]]:
    """The records from `first` to `last`, a page at a time."""
    size = _PAGE_ACTIONS // 4
    while first <= last:
        low, high = (max(first, last - size + 1), last) if backwards else (first, min(last, first + size - 1))
        oldest, records = await table.store.actions(low, high)
        yield records[::-1] if backwards else records
        first, last = (max(first, oldest), low - 1) if backwards else (max(high + 1, oldest), last)
        if records:
            size = max(1, min(_PAGE_ACTIONS, _PAGE_BYTES * len(records) // sum(map(len, records))))


async def session_bounds(table: LiveTable, session: int) -> tuple[int, int]:
    """The first and last seq of a session. Sessions only go up, so they are found by binary search."""
    oldest, head = await oldest_seq(table), table.head.seq

    async def first_from(wanted: int) -> int:
        low, high = oldest, head + 1
        while low < high:
            middle = (low + high) // 2
            found = await actions_between(table, middle, middle)
            low, high = (low, middle) if found and found[0].session >= wanted else (middle + 1, high)
        return low

    return await first_from(session), await first_from(session + 1) - 1


def user_name(state: AnyState, action: Action, language: Language = "en") -> str:
    if user := state.users.get(action.user):
        return user.name
    return (say("history.by_service") if action.name == OPENING else say("history.by_host")).in_language(language)


def action_view(action: Action, events: list[Json], state: AnyState, audience: str) -> HistoryRow:
    return HistoryRow(
        seq=action.seq,
        action=action.action,
        at=iso_time(action.at),
        user=action.user,
        user_name=user_name(state, action),
        session=action.session,
        events=events,
        name=action.name if audience == GM else None,
        roll=action.roll if names_roll(action, events) else None,
    )


def names_roll(action: Action, events: list[Json]) -> bool:
    """Whether those who were told these events may know which roll the action was about."""
    return action.roll is not None and any("roll" in event for event in events)
