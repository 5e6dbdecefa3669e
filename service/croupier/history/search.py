"""A page of the history, filtered, as far as a viewer may see it."""

import re
import unicodedata
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.actions.action import OPENING, Action
from croupier.engine.model.values import Amount, Id, Input, Json, Name
from croupier.engine.rules.events import message_of
from croupier.engine.rules.intent import needs_one_of
from croupier.engine.views.sight import GM
from croupier.history.departures import ALIAS_PREFIX, PastCharacters
from croupier.history.log import TimeSlice, action_view, pages, session_bounds, user_name
from croupier.history.views import HistoryPage
from croupier.migrations.actions import read_action
from croupier.tables.live import LiveTable
from croupier.text.message import Language

Cursor = Annotated[int, Meta(ge=0, le=2**48)]

_MOST_ACTIONS = 500
_MOST_BYTES = 1024 * 1024
_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters and marks that Unicode does not decompose, as a plain keyboard types them.
_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "’": "'"})


class Search(Input, frozen=True):
    after: Cursor | None = None
    before: Cursor | None = None
    limit: Amount = 50
    character: Id | None = None
    type: Id | None = None
    session: Amount | None = None
    text: Name | None = None
    language: Language = "en"  # The one in which `text` is looked for.
    undoable: bool = False  # Asks for that field, which unlike the rest of a row changes as play goes on.

    def __post_init__(self) -> None:
        if self.after is not None and self.before is not None:
            raise needs_one_of("after", "before")


async def history_page(table: LiveTable, audience: str, search: Search) -> HistoryPage:
    past = PastCharacters(table, audience)
    found: list[tuple[Action, list[Json]]] = []
    size, more = 0, False
    async with aclosing(_matches(table, past, search)) as matches:
        async for action, events, stored_size in matches:
            if more := len(found) >= min(search.limit, _MOST_ACTIONS) or size > _MOST_BYTES:
                break
            found.append((action, events))
            size += stored_size
    found.sort(key=lambda each: each[0].seq)
    undone = await table.store.undone([action.seq for action, _ in found if action.name != OPENING])
    rows, removed = [], {}
    time_slice = TimeSlice()
    for action, events in found:
        row = action_view(action, events, past.state, audience)
        is_undoable = audience == GM and table.recent.can_undo(action.seq) if search.undoable else None
        rows.append(replace(row, undone=action.seq in undone, undoable=is_undoable))
        for event in events:
            if (departure := past.departed(event, action.seq)) and (name := past.last_name(departure)):
                removed[event["character"]] = name
        await time_slice.pause()
    return HistoryPage(rows, more, removed)


async def _matches(
    table: LiveTable, past: PastCharacters, search: Search
) -> AsyncGenerator[tuple[Action, list[Json], int], None]:
    """Each matching action with its events and stored size: forward from `after`, or else backward."""
    first, last = await session_bounds(table, search.session) if search.session else (1, past.head.seq)
    first = max(first, (search.after or 0) + 1)
    last = min(last, past.head.seq, last if search.before is None else search.before - 1)
    marks = _marks(search)
    words = _folded(search.text or "")
    time_slice = TimeSlice()

    def is_wanted(event: Json, action: Action) -> bool:
        if search.type not in {None, event["type"]}:
            return False
        if search.character not in {None, event.get("character")}:
            departure = past.departed(event, action.seq)
            if departure is None or departure.alias != search.character:
                return False
        if not words:
            return True
        by = user_name(past.state, action, search.language)
        return words in _folded(f"{_as_read(event, search.language)} {event.get('reason') or ''} {by}")

    async for records in pages(table, first, last, backwards=search.after is None):
        if not (marked := [record for record in records if all(mark in record for mark in marks)]):
            continue
        await past.read_back_to(min(read_action(marked[0]).seq, read_action(marked[-1]).seq))
        for record in marked:
            action = read_action(record)
            events = past.events(action)
            if any(is_wanted(event, action) for event in events):
                yield action, events, len(record)
            await time_slice.pause()


def _marks(search: Search) -> list[bytes]:
    """Ids need no escaping in JSON, so most records can be passed over without decoding them."""
    is_alias = (search.character or "").startswith(ALIAS_PREFIX)
    filters = {"character": None if is_alias else search.character, "type": search.type}
    return [f'"{field}":"{value}"'.encode() for field, value in filters.items() if value]


def _as_read(event: Json, language: Language) -> str:
    text: str = event["text"]
    if language == "en":
        return text
    try:
        return message_of(event).in_language(language)
    except (LookupError, TypeError, ValueError, AttributeError):
        return text  # Another release wrote it, with a key or params that this catalogue lacks.


def _folded(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_PLAIN)
