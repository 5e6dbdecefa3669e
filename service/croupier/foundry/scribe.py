"""Feeds chat cards to the one Foundry connection that posts them."""

import asyncio
from collections import deque
from typing import Protocol

from croupier.engine.actions.action import Action
from croupier.engine.model.values import Json
from croupier.foundry.cards import cards_after
from croupier.history.log import actions_between
from croupier.store.errors import Unavailable
from croupier.tables.live import LiveTable

_ACTIONS_KEPT = 16  # Enough for most rolls, whose cards then need no read of Redis.


class Peer(Protocol):
    def send(self, content: Json) -> None: ...


class Scribe:
    def __init__(self, table: LiveTable) -> None:
        self.peer: Peer | None = None
        self._table = table
        self._latest: deque[Action] = deque(maxlen=_ACTIONS_KEPT)
        self._posted: int | None = None  # Only a scribe moves it, so Redis is read once for each appointment.
        self._wake = asyncio.Event()
        self._feeder: asyncio.Task[None] | None = None

    def appoint(self, peer: Peer | None) -> None:
        if peer is self.peer:
            return
        if self._feeder:
            self._feeder.cancel()
        self.peer, self._posted = peer, None
        self._latest.clear()
        self._feeder = asyncio.create_task(self._feed(peer, self._table.head.seq)) if peer else None

    def follow(self, action: Action) -> None:
        if self.peer:
            self._latest.append(action)
            self._wake.set()

    async def note_posted(self, seq: int) -> None:
        """The cards up to that seq are in the chat."""
        if await self._last_posted(seq) < seq <= self._table.head.seq:
            await self._table.store.mark_posted(seq)
            self._posted = seq

    async def _last_posted(self, default: int) -> int:
        if self._posted is None:
            self._posted = await self._table.store.posted(default)
        return self._posted

    async def _actions_between(self, first: int, last: int) -> list[Action]:
        if self._latest and self._latest[0].seq <= first:
            return [action for action in self._latest if first <= action.seq <= last]
        return await actions_between(self._table, first, last)

    async def _feed(self, peer: Peer, appointed_at: int) -> None:
        table, sent = self._table, 0
        while True:
            self._wake.clear()
            try:
                head = table.head.seq
                posted = await self._last_posted(appointed_at)
                for card in await cards_after(table, self._actions_between, sent, posted):
                    peer.send(card)
                sent = head
            except Unavailable:
                await asyncio.sleep(1)
            else:
                await self._wake.wait()
