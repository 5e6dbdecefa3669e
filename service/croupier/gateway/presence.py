"""Tells other processes who is at a table here, and learns who is there."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Callable

from croupier.engine.model.codec import encode
from croupier.gateway import limits
from croupier.store.errors import Unavailable
from croupier.store.store import Store
from croupier.tables.presence import Present, decode_presence

# An entry lasts for three renewals. A dead process must soon give up Foundry's duties and scarce seats.
_RENEW_SECONDS = 20
_RENEW_SECONDS_WHEN_URGENT = 3
_GATHER_SECONDS = 0.02


class Presence:
    def __init__(
        self, store: Store, table_id: str, here: Callable[[], list[Present]], on_change: Callable[[], None]
    ) -> None:
        self._store = store
        self._table_id = table_id
        self._here = here
        self._on_change = on_change
        self._elsewhere: list[Present] = []
        self._has_news = False
        self._breaks = store.pubsub.breaks if store.pubsub else 0
        self._wake = asyncio.Event()
        self._writing = asyncio.Lock()  # An entry on its way must not land after its own removal.
        self._keeper = asyncio.create_task(self._keep())

    def everyone(self) -> list[Present]:
        return self._here() + self._elsewhere

    def changed(self) -> None:
        self._has_news = True
        self._wake.set()

    def changed_elsewhere(self) -> None:
        if self._store.pubsub and self._store.pubsub.breaks != self._breaks:
            self._breaks, self._has_news = self._store.pubsub.breaks, True  # Redis may have lost our entry.
        self._wake.set()

    async def look(self) -> None:
        if self._store.pubsub:
            self._elsewhere = decode_presence(await self._store.presence(self._table_id, others_only=True))

    async def close(self) -> None:
        async with self._writing:
            self._keeper.cancel()
            with contextlib.suppress(Unavailable):  # It expires by itself.
                await self._store.presence(self._table_id, b"", tell=True)

    async def _keep(self) -> None:
        clock = asyncio.get_running_loop().time
        renew_at = clock() + _RENEW_SECONDS
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(renew_at):
                    await self._wake.wait()
            await asyncio.sleep(_GATHER_SECONDS)
            self._wake.clear()
            tell, self._has_news = self._has_news, False
            try:
                if tell or clock() >= renew_at:
                    seconds = _RENEW_SECONDS_WHEN_URGENT if self._is_urgent() else _RENEW_SECONDS
                    renew_at = clock() + seconds
                    await self._write(3 * seconds, tell=tell)
                else:
                    await self.look()
            except Unavailable:
                self._has_news, renew_at = True, clock() + 1
            self._on_change()

    async def _write(self, seconds: int, *, tell: bool) -> None:
        async with self._writing:
            own = encode(self._here())
            entries = await self._store.presence(self._table_id, own, seconds, tell=tell, others_only=True)
        self._elsewhere = decode_presence(entries)

    def _is_urgent(self) -> bool:
        everyone = self.everyone()
        return (
            any(each.in_foundry for each in everyone)
            or 2 * len(everyone) > limits.CONNECTIONS_PER_TABLE
            or 2 * max(Counter(each.user for each in everyone).values(), default=0) > limits.CONNECTIONS_PER_USER
        )
