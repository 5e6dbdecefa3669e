"""Replacing tables, all or none: each is written under other keys, and one script then swaps them in.

A Cluster runs no script across tables. There the swap is first written to a journal, and if its process dies, any other
finishes it.
"""

import asyncio
import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import Struct, json

from croupier.store import keys
from croupier.store.client import Script
from croupier.store.errors import BackupError, Unavailable
from croupier.store.keys import TableKeys
from croupier.store.store import Store
from croupier.store.table import Contents, TableStore

_SWAP = Script("swap")
_JOURNAL_SECONDS = 365 * 24 * 3_600
_REFUSALS = {
    b"incomplete": "Redis lost part of what was being restored",
    b"access": "A GM changed who has access during the restore",
}


class _Swap(Struct, frozen=True):
    table: str
    records: int
    access: str  # The live table's `access` field, which must not have changed since it was read; or "any".


class _Journal(Struct, frozen=True):
    restore: str
    swaps: list[_Swap]


class Staging:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._id = secrets.token_hex(8)
        self._staged: list[str] = []
        self._swaps: list[_Swap] = []

    async def add(self, table_id: str, contents: Contents, pages: Iterable[Sequence[bytes]]) -> TableStore:
        """Write a table where nobody sees it. The caller may commit to it, and must then call `ready`."""
        self._staged.append(table_id)
        staged = self._store.table(table_id, _staged_keys(self._id, table_id))
        await staged.stage(contents, pages)
        return staged

    async def ready(self, staged: TableStore, live_access: str) -> None:
        self._swaps.append(_Swap(staged.id, await self._store.redis.call("LLEN", staged.keys.log), live_access))

    async def swap(self) -> None:
        store, journal = self._store, _Journal(self._id, self._swaps)
        await store.mark_format()
        for swap in self._swaps:
            await store.list_table(swap.table)  # First, so that no table can exist unlisted.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError  # Ctrl-C, which redis-py can swallow on Python 3.11.
        if store.redis.is_cluster:
            await self._swap_by_journal()
        elif refusal := await _run(store, journal):
            raise _refused(refusal)

    async def discard(self) -> None:
        """Free what was staged and not swapped in. If Redis does not answer, that expires by itself."""
        with suppress(Unavailable):
            for table_id in self._staged:
                await self._store.redis.call("UNLINK", *_staged_keys(self._id, table_id).stored)

    async def _swap_by_journal(self) -> None:
        store = self._store
        await finish_swap(store)
        for swap in self._swaps:
            for key in _staged_keys(self._id, swap.table).stored:
                await store.redis.call("EXPIRE", key, _JOURNAL_SECONDS)
        for swap in self._swaps:
            if await store.redis.call("LLEN", _staged_keys(self._id, swap.table).log) != swap.records:
                raise _refused(b"incomplete")
            if await store.table(swap.table).last_access_change() != swap.access:
                raise _refused(b"access")
        self._staged = []  # They belong to the journal from here on.
        journal = _Journal(self._id, [_Swap(swap.table, swap.records, "any") for swap in self._swaps])
        await store.redis.call("SET", keys.RESTORE_JOURNAL, json.encode(journal))
        await finish_swap(store)


async def finish_swap(store: Store) -> None:
    """Carry out a Cluster's journal, if there is one. Several processes may do so at once."""
    if stored := await store.redis.call("GET", keys.RESTORE_JOURNAL):
        journal = json.decode(stored, type=_Journal)
        failed = [swap.table for swap in journal.swaps if await _run(store, _Journal(journal.restore, [swap]))]
        await store.redis.call("UNLINK", keys.RESTORE_JOURNAL)
        if failed:
            raise BackupError(f"Redis lost the restored copy of {', '.join(failed)}: run the restore again.")


async def _run(store: Store, journal: _Journal) -> bytes:
    names: list[str] = []
    arguments: list[str | int] = [journal.restore]
    for swap in journal.swaps:
        live = TableKeys.of(swap.table)
        names += (*live.stored, *_staged_keys(journal.restore, swap.table).stored, live.fate)
        arguments += (swap.records, swap.access, live.channel)
    return bytes(await store.redis.run(_SWAP, names, *arguments))


def _staged_keys(restore: str, table_id: str) -> TableKeys:
    return TableKeys.of(table_id, f"restoring:{restore}:")


def _refused(reason: bytes) -> BackupError:
    return BackupError(f"{_REFUSALS[reason]}, so nothing was changed: run it again.")
