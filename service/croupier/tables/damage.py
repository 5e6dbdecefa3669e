"""Finding which part of a stored table cannot be read."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from croupier.migrations.actions import read_action
from croupier.store.errors import Damaged
from croupier.store.table import TableStore, name_in
from croupier.tables.stored_form import UNREADABLE, UnreadableEntry, decode_state
from croupier.tables.work import LARGE_BYTES, off_loop_if

log = logging.getLogger(__name__)


@contextmanager
def reporting_damage(table_id: str, entries: Mapping[str, bytes]) -> Iterator[None]:
    """Around the decoding of `entries`: a failure is logged once, and leaves as `Damaged`."""
    try:
        yield
    except UNREADABLE as error:
        damage = Damaged(table_id, damaged_part(error), name_in(entries.get("table/", b"")))
        _log_once(str(damage))
        raise damage from error


def damaged_part(error: Exception) -> str:
    return error.field if isinstance(error, UnreadableEntry) else "state"


async def check_table(store: TableStore, *, history: bool) -> None:
    """Raises `Damaged` if an entry, or with `history` an action, cannot be read."""
    if (stored := await store.load()) is None:
        return
    with reporting_damage(store.id, stored.entries):
        state = await off_loop_if(sum(map(len, stored.entries.values())) > LARGE_BYTES, decode_state, stored.entries)
    if history:
        async for first, records in store.action_pages(stored.head.seq):
            if (seq := unreadable_action(first, records)) is not None:
                raise Damaged(store.id, f"log/{seq}", state.table.name)


def unreadable_action(first: int, records: Iterable[bytes]) -> int | None:
    """The first seq whose record cannot be read, or is another action's."""
    for seq, record in enumerate(records, first):
        try:
            if read_action(record).seq != seq:
                return seq
        except UNREADABLE:
            return seq
    return None


@lru_cache(maxsize=100)
def _log_once(line: str) -> None:
    log.error("%s", line)
