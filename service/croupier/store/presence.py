"""What each process says of who is at its tables, when several share a Redis.

A process renews one lease for all its tables. Its entries count while that lease lasts, so an idle table costs no
write. A lease that has ended never comes back: its process takes a new one, and writes its entries again.
"""

import asyncio
import secrets
from contextlib import suppress

from croupier.store import keys
from croupier.store.client import RedisClient, Script
from croupier.store.errors import Unavailable

RENEW_SECONDS = 3
LEASE_SECONDS = 3 * RENEW_SECONDS  # A dead process must soon give up Foundry's duties and its seats.

Entries = dict[str, bytes]  # By lease.

_LEASE = Script("lease")
_PRESENCE = Script("presence")


class PresenceStore:
    def __init__(self, client: RedisClient, process: str) -> None:
        """A process that restarts under the same name ends its earlier lease at once."""
        self.lease = ""
        self.other_leases: frozenset[str] = frozenset()
        self._redis = client
        self._process = process
        self._ended: set[str] = set()
        self._renewing = asyncio.Lock()

    async def renew(self) -> None:
        async with self._renewing:
            await self._renew()

    async def read(self, table_id: str) -> Entries:
        """The entries of the other living processes."""
        key = keys.TableKeys.of(table_id).presence
        return await self._others_among(key, await self._redis.call("HGETALL", key))

    async def write(self, table_id: str, entry: bytes) -> Entries:
        """Replace this process's entry, or remove it if that is empty. Returns what `read` would."""
        if not self.lease:
            await self.renew()
        table = keys.TableKeys.of(table_id)
        flat = await self._redis.run(_PRESENCE, [table.presence], self.lease, entry, table.channel)
        return await self._others_among(table.presence, dict(zip(flat[::2], flat[1::2], strict=True)))

    async def _others_among(self, key: str, stored: dict[bytes, bytes]) -> Entries:
        entries = {lease.decode(errors="replace"): entry for lease, entry in stored.items()}
        if self._unknown_among(entries):
            with suppress(Unavailable):  # On a Cluster, the leases may be on another master, which is down.
                await self._look_up_leases(entries)
        if ended := self._ended & entries.keys():
            await self._redis.call("HDEL", key, *ended)
        return {lease: entry for lease, entry in entries.items() if lease in self.other_leases}

    async def _look_up_leases(self, entries: Entries) -> None:
        """An unknown lease is that of a process that has just started, or of one that has died."""
        async with self._renewing:
            if unknown := self._unknown_among(entries):
                await self._renew()
                self._ended |= unknown - self.other_leases - {self.lease}

    def _unknown_among(self, entries: Entries) -> set[str]:
        return entries.keys() - self.other_leases - self._ended - {self.lease}

    async def _renew(self) -> None:
        spare = secrets.token_hex(8)
        own, *others = await self._redis.run(_LEASE, [keys.LEASES], self._process, self.lease, spare, LEASE_SECONDS)
        self.lease, self.other_leases = own.decode(), frozenset(lease.decode() for lease in others)
