"""The tables that this process has in use. Idle ones are dropped."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable

from croupier.engine.model.refusal import Refusal
from croupier.store.errors import Unavailable
from croupier.store.store import Store
from croupier.tables.live import LiveTable
from croupier.tables.loading import load
from croupier.tables.tokens import is_table_id
from croupier.tables.work import spread_over
from croupier.text.message import say

_IDLE_SECONDS = 30
_CHECK_SECONDS = 20
_HEADS_AT_ONCE = 50


class Tables:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.on_presence: Callable[[str], None] = lambda table_id: None
        self._tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable | None]] = {}
        self._holders: Counter[str] = Counter()
        self._idle_since: dict[str, float] = {}

    def __len__(self) -> int:
        return len(self._tables)

    @contextlib.asynccontextmanager
    async def open(self, table_id: str) -> AsyncIterator[LiveTable]:
        """A table as Redis has it now, kept in the cache until the block ends."""
        self._holders[table_id] += 1
        self._idle_since.pop(table_id, None)
        try:
            yield await self._current(table_id)
        finally:
            self._holders[table_id] -= 1
            if not self._holders[table_id]:
                del self._holders[table_id]
                if table_id in self._tables:
                    self._idle_since[table_id] = time.monotonic()

    def drop_idle(self) -> None:
        for table_id, since in list(self._idle_since.items()):
            if time.monotonic() - since > _IDLE_SECONDS:
                self._drop(table_id)

    async def check_heads(self) -> None:
        """Every so often, catch up the tables that Redis has changed unannounced: by a restore, or a lost message."""
        while True:
            async for table_ids in spread_over(_CHECK_SECONDS, list(self._tables), _HEADS_AT_ONCE):
                with contextlib.suppress(Unavailable):  # They are checked again at their next turn.
                    for table_id, head in zip(table_ids, await self.store.heads(table_ids), strict=True):
                        table = self._tables.get(table_id)
                        if table and not (isinstance(head, bytes) and table.knows_of(head)):
                            table.follow()

    def close(self) -> None:
        for table_id in list(self._tables):
            self._drop(table_id)

    async def _current(self, table_id: str) -> LiveTable:
        table = self._tables.get(table_id)
        if table and table.is_gone:
            self._drop(table_id)  # A restore of Redis may have brought it back.
        elif table is None and table_id in self._loading:
            table = await asyncio.shield(self._loading[table_id])
        if table and not table.is_gone:
            await table.refresh()
            return table
        if is_table_id(table_id):
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            if table := await asyncio.shield(self._loading[table_id]):
                return table
        raise Refusal("not_found", say("refusals.no_table"))

    async def _load(self, table_id: str) -> LiveTable | None:
        store = self.store.table(table_id)
        try:
            if (loaded := await load(store)) is None:
                return None
        finally:
            del self._loading[table_id]
        table = self._tables[table_id] = LiveTable(store, loaded)
        if table_id not in self._holders:
            self._idle_since[table_id] = time.monotonic()
        if self.store.pubsub:
            self.store.pubsub.watch(store.keys.channel, lambda hint: self._on_hint(table, hint))
        return table

    def _on_hint(self, table: LiveTable, hint: bytes) -> None:
        if hint in {b"", b"presence"}:
            self.on_presence(table.id)
        if hint != b"presence" and not table.knows_of(hint):
            table.follow()

    def _drop(self, table_id: str) -> None:
        self._idle_since.pop(table_id, None)
        table = self._tables.pop(table_id)
        table.close()
        if self.store.pubsub:
            self.store.pubsub.unwatch(table.store.keys.channel)
