"""Feeds chat cards to the one Foundry connection that posts them."""

import asyncio
from typing import Protocol

from croupier.engine.model.values import Json
from croupier.foundry.cards import cards_after
from croupier.store.errors import Unavailable
from croupier.tables.live import LiveTable


class Peer(Protocol):
    def send(self, content: Json) -> None: ...


class Scribe:
    def __init__(self, table: LiveTable) -> None:
        self.peer: Peer | None = None
        self._table = table
        self._wake = asyncio.Event()
        self._feeder: asyncio.Task[None] | None = None

    def appoint(self, peer: Peer | None) -> None:
        if peer is self.peer:
            return
        if self._feeder:
            self._feeder.cancel()
        self.peer = peer
        self._feeder = asyncio.create_task(self._feed(peer, self._table.head.seq)) if peer else None

    def wake(self) -> None:
        self._wake.set()

    async def _feed(self, peer: Peer, appointed_at: int) -> None:
        table, sent = self._table, 0
        while True:
            self._wake.clear()
            try:
                head = table.head.seq
                posted = await table.store.posted(appointed_at)
                for card in await cards_after(table, sent, posted):
                    peer.send(card)
                sent = head
            except Unavailable:
                await asyncio.sleep(1)
            else:
                await self._wake.wait()
