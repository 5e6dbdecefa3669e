"""Who is at each table: tells other processes of those who are here, and learns of those who are there."""

import asyncio
import contextlib
from collections.abc import Mapping
from contextvars import Context
from typing import Protocol

from croupier.engine.model.codec import encode
from croupier.store.errors import Unavailable
from croupier.store.presence import RENEW_SECONDS, Entries
from croupier.store.store import Store
from croupier.tables.presence import Present, decode_presence

_GATHER_SECONDS = 0.02  # Changes that come together are told together.
_RETRY_SECONDS = 1


class Attended(Protocol):
    """A table with connections to this process."""

    elsewhere: dict[str, list[Present]]  # By the other process's lease.

    def here(self) -> list[Present]: ...

    def tell_presence(self) -> None: ...


class Presence:
    """A process with a Redis of its own has nobody to tell, and so makes no call to it."""

    def __init__(self, store: Store, rooms: Mapping[str, Attended]) -> None:
        self._shared = store.presence
        self._pubsub = store.pubsub
        self._rooms = rooms
        self._breaks = 0
        self._unwritten: set[str] = set()
        self._unread: set[str] = set()
        self._syncing: dict[str, asyncio.Task[None]] = {}

    async def at(self, table_id: str) -> list[Present]:
        """Everyone at a table, which may have no connection here."""
        room = self._rooms.get(table_id)
        entries = await self._shared.read(table_id) if self._shared else {}
        return (room.here() if room else []) + [each for entry in entries.values() for each in decode_presence(entry)]

    async def look(self, table_id: str) -> None:
        if self._shared:
            self._learn(table_id, await self._shared.read(table_id))

    def changed_here(self, table_id: str) -> None:
        self._unwritten.add(table_id)
        self._sync_soon(table_id)

    def changed_elsewhere(self, table_id: str) -> None:
        if self._pubsub and self._pubsub.breaks != self._breaks:
            self._breaks = self._pubsub.breaks
            self._write_all_again()  # Redis may have lost recent writes.
        if table_id in self._rooms:
            self._unread.add(table_id)
            self._sync_soon(table_id)

    async def keep_lease(self) -> None:
        """Renew this process's lease, and drop the connections of processes whose leases have ended."""
        if (shared := self._shared) is None:
            return
        lease, others = shared.lease, shared.other_leases
        while True:
            with contextlib.suppress(Unavailable):
                await shared.renew()
            if shared.lease != lease:
                self._write_all_again()
            if shared.other_leases != others:
                for table_id, room in self._rooms.items():
                    if room.elsewhere.keys() - shared.other_leases:
                        self.changed_elsewhere(table_id)
            lease, others = shared.lease, shared.other_leases
            await asyncio.sleep(RENEW_SECONDS)

    async def close(self) -> None:
        """Give the last departures a moment to be written. Any others end with the lease."""
        if self._syncing:
            for task in (await asyncio.wait(self._syncing.values(), timeout=_RETRY_SECONDS))[1]:
                task.cancel()

    def _write_all_again(self) -> None:
        for table_id in self._rooms:
            self.changed_here(table_id)

    def _sync_soon(self, table_id: str) -> None:
        if table_id not in self._syncing:
            self._syncing[table_id] = asyncio.create_task(self._sync(table_id), context=Context())

    async def _sync(self, table_id: str) -> None:
        """One task for each table, so that its writes land in order. It outlives the room, to write it empty."""
        has_failed = False
        try:
            while table_id in self._unwritten or table_id in self._unread:
                await asyncio.sleep(_RETRY_SECONDS if has_failed else _GATHER_SECONDS)
                try:
                    await self._exchange(table_id)
                except Unavailable:
                    has_failed = True
                    self._unwritten.add(table_id)
                else:
                    if has_failed:  # A write that timed out may have landed after this one.
                        self._unwritten.add(table_id)
                    has_failed = False
                if room := self._rooms.get(table_id):
                    room.tell_presence()
        finally:
            del self._syncing[table_id]

    async def _exchange(self, table_id: str) -> None:
        has_news = table_id in self._unwritten
        self._unwritten.discard(table_id)
        self._unread.discard(table_id)
        if self._shared and has_news:
            here = room.here() if (room := self._rooms.get(table_id)) else []
            self._learn(table_id, await self._shared.write(table_id, encode(here) if here else b""))
        else:
            await self.look(table_id)

    def _learn(self, table_id: str, entries: Entries) -> None:
        if room := self._rooms.get(table_id):
            room.elsewhere = {lease: decode_presence(entry) for lease, entry in entries.items()}
