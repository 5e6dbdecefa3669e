"""What the connections of one process share."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from ipaddress import ip_network

from croupier import __version__
from croupier.api.odds_pool import Calculator
from croupier.engine.model import limits as table_limits
from croupier.engine.model.values import Json
from croupier.engine.rules.game import Odds
from croupier.gateway import limits, metrics
from croupier.gateway.budget import Budgets
from croupier.gateway.config import Config
from croupier.gateway.peer import UNSEATED_BEAT, Peer
from croupier.gateway.presence import Presence
from croupier.gateway.room import Room
from croupier.gateway.throttle import Tally, Throttle
from croupier.store.store import Store
from croupier.tables.cache import Tables
from croupier.tables.presence import Present
from croupier.tables.work import spread_over

_ROOMS_AT_ONCE = 16


class Hub:
    def __init__(self, config: Config, store: Store, host_key: str) -> None:
        self.config = config
        self.store = store
        self.host_key = host_key
        self.trusted_proxies = [ip_network(proxy, strict=False) for proxy in config.trusted_proxies]
        self.tables = Tables(store)
        self._rooms: dict[str, Room] = {}
        self._presence = Presence(store, self._rooms)
        self.tables.on_presence = self._presence.changed_elsewhere
        self.peers: set[Peer] = set()
        self.hosts: set[Peer] = set()
        self.is_draining = False

        rate = config.rate_limit
        self.frames = Throttle(rate, rate * limits.BURST_SECONDS) if rate else None
        self.excess_frames = Throttle.per_minute(limits.REFUSALS_BEFORE_CUT)
        self.budgets = Budgets(rate)
        self.failed_hellos = Throttle.per_minute(limits.FAILED_HELLOS_PER_ADDRESS)
        self.failed_pairings = Throttle.per_minute(limits.FAILED_PAIRINGS_PER_ADDRESS)
        self.failed_pairings_at = Throttle.per_minute(limits.FAILED_PAIRINGS_PER_TABLE)
        self.enrolments = Throttle.per_minute(limits.ENROLMENTS_PER_ADDRESS)
        self.silent = Tally()
        self.waiting = Tally()

        self.greeting: Json = {
            "version": __version__,
            "limits": {
                "frame_bytes": limits.FRAME_BYTES,
                "frames_per_second": rate,
                "frame_burst": int(rate * limits.BURST_SECONDS),
                "name_length": table_limits.NAME_LENGTH,
                "reason_length": table_limits.REASON_LENGTH,
                "pool_dice": table_limits.POOL_DICE,
            },
        }
        self._calculator = Calculator()
        metrics.CONNECTIONS.set_function(lambda: len(self.peers))
        metrics.TABLES.set_function(lambda: len(self.tables))

    async def calculate(self, odds: Odds, table_id: str, user_id: str) -> Json:
        return await self._calculator.calculate(odds, table_id, user_id)

    async def present_at(self, table_id: str) -> list[Present]:
        return await self._presence.at(table_id)

    @contextlib.asynccontextmanager
    async def room(self, table_id: str, peer: Peer) -> AsyncIterator[Room]:
        """The table's room, which the peer leaves when the block ends."""
        async with self.tables.open(table_id) as table:
            room = self._rooms.get(table_id)
            if room is None or room.table is not table:
                room = table.listener = self._rooms[table_id] = Room(table, self._presence, self.greeting, self.budgets)
            room.holders += 1
            try:
                await self._presence.look(table_id)
                yield room
            finally:
                room.leave(peer)
                room.holders -= 1
                if not room.holders:
                    table.listener = None
                    if self._rooms.get(table_id) is room:
                        del self._rooms[table_id]

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the background work, each kind of it once for all tables, until the block ends."""
        work = (self._beat(), self._presence.keep_lease(), self.tables.check_heads())
        tasks = [asyncio.create_task(each) for each in work]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await self._presence.close()
            self._calculator.close()
            self.tables.close()

    async def _beat(self) -> None:
        """Beat, and tidy up. Each room has its own second of the round, so its beats are evenly spaced."""
        while True:
            for second in range(limits.BEAT_SECONDS):
                due = [room for table_id, room in self._rooms.items() if hash(table_id) % limits.BEAT_SECONDS == second]
                async for rooms in spread_over(1, due, _ROOMS_AT_ONCE):
                    for room in rooms:
                        room.beat()
            for host in self.hosts:
                host.beat(UNSEATED_BEAT)
            self.tables.drop_idle()
            for throttle in vars(self).values():
                if isinstance(throttle, Throttle | Budgets):
                    throttle.forget_full()
