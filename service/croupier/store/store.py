"""All that is kept in Redis, other than the tables' own contents."""

import asyncio
import secrets
from collections.abc import Sequence
from pathlib import Path

from croupier.store import health, keys
from croupier.store.batch import Batcher
from croupier.store.client import RedisClient, Script
from croupier.store.disk import Disk
from croupier.store.errors import StartupError, Unavailable
from croupier.store.presence import PresenceStore
from croupier.store.pubsub import PubSub
from croupier.store.table import COMMIT, TableStore

_READY = Script("ready")
_CREATION_SECONDS = 24 * 3_600


class Store:
    def __init__(self, client: RedisClient, found: health.Health, *, sole_user: bool, place: str | None) -> None:
        self.health = found
        self.warnings = [str(warning) for warning in found.warnings]
        # With the embedded Redis there is no other process, so no pub/sub and no stored presence.
        self.pubsub = None if sole_user else PubSub(client)
        self.presence = None if sole_user else PresenceStore(client, place or secrets.token_hex(8))
        self.redis = client
        self.backup_due = asyncio.Event()  # Set by a change that must not wait for the hourly backup.
        self._commits = Batcher(client, COMMIT)

    @classmethod
    async def open(cls, url: str, *, sole_user: bool, place: str | None = None) -> "Store":
        """`sole_user` is for the embedded Redis. `place` must be one that no other running process can have."""
        client, found = await health.connect(url)
        if sole_user and found.folder:
            client.disk = Disk(Path(found.folder))
        return cls(client, found, sole_user=sole_user, place=place)

    async def close(self) -> None:
        if self.pubsub:
            await self.pubsub.close()
        await self._commits.close()
        await self.redis.close()

    async def prepare(self, host_key: str | None) -> str:
        """Mark the format. Returns the host key, which is made once for all processes if none is given."""
        try:
            await self.mark_format()
            return host_key or await self.first_host_key(secrets.token_urlsafe(32))
        except Unavailable as error:
            raise StartupError(f"Cannot write to Redis: {str(error).rstrip('.')}.") from None

    async def mark_format(self) -> None:
        """Call it before writing tables, so that older releases refuse this Redis from then on."""
        stored, own = await self.redis.call("GET", keys.FORMAT), b"%d" % health.FORMAT_VERSION
        health.require_known_format(stored)
        if stored != own:
            self.redis.require_room()
            await self.redis.call("SET", keys.FORMAT, own)

    async def first_host_key(self, key: str) -> str:
        """Store `key` unless there is one, and give the one that is stored."""
        return (await self._first(keys.HOST_KEY, key.encode())).decode()

    async def ping(self) -> None:
        """Raises `Unavailable` unless Redis answers and has a disk to write to."""
        self.redis.require_room()
        await self.redis.run(_READY, [keys.FORMAT])

    def table(self, table_id: str, staged: keys.TableKeys | None = None) -> TableStore:
        names = staged or keys.TableKeys.of(table_id)
        return TableStore(self.redis, self._commits, table_id, names, self.backup_due, shared=self.pubsub is not None)

    async def table_ids(self) -> list[str]:
        """Each table, and perhaps some whose creation was never finished."""
        return [table_id.decode() for table_id in await self.redis.call("SMEMBERS", keys.TABLES)]

    async def list_table(self, table_id: str) -> None:
        self.redis.require_room()
        await self.redis.call("SADD", keys.TABLES, table_id)

    async def unlist_table(self, table_id: str) -> None:
        await self.redis.call("SREM", keys.TABLES, table_id)

    async def claim_creation(self, request_digest: str, claim: bytes) -> bytes:
        """The first claim made for a request to create a table, so that a resent one makes no second."""
        return await self._first(keys.creation(request_digest), claim, "EX", _CREATION_SECONDS)

    async def put_note(self, table_id: str, name: str, note: bytes, seconds: int) -> None:
        """Keep something short-lived for a table: a pairing code or an enrolment."""
        self.redis.require_room()
        await self.redis.call("SET", keys.of_table(table_id, name), note, "EX", seconds)

    async def note(self, table_id: str, name: str, *, take: bool = False) -> bytes | None:
        note: bytes | None = await self.redis.call("GETDEL" if take else "GET", keys.of_table(table_id, name))
        return note

    async def heads(self, table_ids: Sequence[str]) -> list[bytes | None]:
        """Each table's head as it is stored, or None if the table is gone, in one round trip."""
        return await self.redis.call_all([("HGET", keys.of_table(each, "state"), "head") for each in table_ids])

    async def _first(self, key: str, value: bytes, *expiry: str | int) -> bytes:
        if (stored := await self.redis.call("GET", key)) is None:
            self.redis.require_room()
            await self.redis.call("SET", key, value, "NX", *expiry)
            stored = await self.redis.call("GET", key)
        return bytes(stored or value)
