"""Reading a table from Redis afresh."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import MsgspecError

from croupier.engine.actions.action import decode_action
from croupier.engine.model.limits import UNDO_ACTIONS
from croupier.engine.render.cache import ViewCache
from croupier.engine.undo.recent_actions import RecentActions
from croupier.store.table import Head, StoredTable, TableStore
from croupier.tables.damage import reporting_damage
from croupier.tables.stored_form import decode_state
from croupier.tables.usage import Usage
from croupier.tables.work import LARGE_BYTES, off_loop_if

_DECODED_IN_A_SLICE = 4 * LARGE_BYTES


class Loaded(NamedTuple):
    head: Head
    usage: Usage
    views: ViewCache
    recent: RecentActions


async def load(store: TableStore) -> Loaded | None:
    """None if there is no such table."""
    if (stored := await store.load()) is None:
        return None
    _, records = await store.actions(stored.head.seq - UNDO_ACTIONS + 1, stored.head.seq)
    size = sum(map(len, (*stored.entries.values(), *records)))
    return await off_loop_if(size > _DECODED_IN_A_SLICE, _decode, store.id, stored, records)


def _decode(table_id: str, stored: StoredTable, records: Sequence[bytes]) -> Loaded:
    with reporting_damage(table_id, stored.entries):
        state = decode_state(stored.entries)
        views, usage = ViewCache(state), Usage.of_stored(stored.size, stored.entries)
    recent = RecentActions()
    for record in records:
        try:
            recent.advance(decode_action(record))
        except (MsgspecError, UnicodeError):
            recent = RecentActions()  # A damaged action stops undo, but not play.
    return Loaded(stored.head, usage, views, recent)
