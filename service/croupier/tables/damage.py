"""Finding which part of a stored table cannot be read."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from msgspec import DecodeError, json

from croupier.engine.actions.action import decode_action
from croupier.engine.model.codec import decode_entries
from croupier.games.catalog import GAMES
from croupier.store.errors import Damaged
from croupier.store.table import TableStore, name_in

log = logging.getLogger(__name__)

# What decoding raises for bytes that are not JSON, for JSON of another shape, and for an entry that is missing.
_UNREADABLE = (DecodeError, ValueError, TypeError, LookupError, AttributeError)
_TABLE = "table/"


@contextmanager
def reporting_damage(table_id: str, entries: Mapping[str, bytes]) -> Iterator[None]:
    """Around the decoding of `entries`: a failure is logged once, and leaves as `Damaged`."""
    try:
        yield
    except _UNREADABLE as error:
        table = entries.get(_TABLE, b"")
        damage = Damaged(table_id, _unreadable_field(table, entries) or "state", name_in(table))
        _log_once(str(damage))
        raise damage from error


async def check_table(store: TableStore, *, history: bool) -> None:
    """Raises `Damaged` if an entry, or with `history` an action, cannot be read. It reads a page at a time."""
    if (summary := await store.summary()) is None:
        return
    async for entries in store.entry_pages():
        if field := _unreadable_field(summary.table, entries):
            raise Damaged(store.id, field, summary.name)
    if history:
        async for first, records in store.action_pages(summary.head.seq):
            for seq, record in enumerate(records, first):
                if not _is_action(record):
                    raise Damaged(store.id, f"log/{seq}", summary.name)


def is_readable(entries: Mapping[str, bytes], pages: Iterable[list[bytes]]) -> bool:
    actions = (record for page in pages for record in page)
    return not _unreadable_field(entries.get(_TABLE, b""), entries) and all(map(_is_action, actions))


def _is_action(record: bytes) -> bool:
    try:
        decode_action(record)
    except _UNREADABLE:
        return False
    return True


def _unreadable_field(table_entry: bytes, entries: Mapping[str, bytes]) -> str | None:
    field = _TABLE
    try:
        game = GAMES[json.decode(table_entry)["game"]]
        for field, entry in entries.items():
            decode_entries(game, {field: entry})
    except _UNREADABLE:
        return field
    return None


@lru_cache(maxsize=100)
def _log_once(line: str) -> None:
    log.error("%s", line)
