"""What Redis holds about backups: the latest one, and which process is making the next."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec import Struct, json

from croupier.store import keys
from croupier.store.errors import StorageFull, Unavailable
from croupier.store.store import Store

_TURN_SECONDS = 9
_POLL_SECONDS = 0.25


class Backup(Struct, frozen=True):
    at: str
    file: str
    bytes: int
    tables: int


async def record_latest(store: Store, backup: Backup) -> None:
    await record(store, keys.LATEST_BACKUP, json.encode(backup))


async def latest(store: Store) -> Backup | None:
    stored = await store.redis.call("GET", keys.LATEST_BACKUP)
    return json.decode(stored, type=Backup) if stored else None


async def record(store: Store, key: str, value: str | bytes, *expiry: str | int) -> None:
    """Set a key if there is room: a backup must not fail for want of it."""
    with suppress(StorageFull):
        store.redis.require_room()
        await store.redis.call("SET", key, value, *expiry)


@asynccontextmanager
async def taking_turns(store: Store) -> AsyncIterator[None]:
    """Wait until no other process is in this block. The turn of one that was killed ends after a few seconds."""
    redis, own = store.redis, secrets.token_hex(8).encode()

    async def is_ours() -> bool:
        return bool(await redis.call("GET", keys.BACKUP_TURN) == own)

    async def renew() -> None:
        while True:
            await asyncio.sleep(_TURN_SECONDS / 3)
            with suppress(Unavailable):
                if await is_ours():
                    await redis.call("EXPIRE", keys.BACKUP_TURN, _TURN_SECONDS)

    renewing = asyncio.create_task(renew())
    try:
        with suppress(StorageFull):  # A full Redis gives no turns, and needs its backup the most.
            while not await redis.call("SET", keys.BACKUP_TURN, own, "NX", "EX", _TURN_SECONDS):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
        yield
    finally:
        renewing.cancel()
        with suppress(Unavailable):
            if await is_ours():
                await redis.call("UNLINK", keys.BACKUP_TURN)
