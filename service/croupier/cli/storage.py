"""The store, for the commands that work on Redis directly."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from croupier.cli.local import LocalService
from croupier.cli.logs import without_secrets
from croupier.cli.output import Failure
from croupier.store.errors import StartupError
from croupier.store.store import Store


@asynccontextmanager
async def open_store(folder: Path, redis_url: str | None, local: LocalService | None) -> AsyncIterator[Store]:
    """The Redis that is named, or else that of the service running on the folder."""
    if not (url := redis_url or (local and local.redis_url)):
        raise Failure(f"No service is running on {folder}: start `croupier serve`, or pass --data-dir or --redis-url.")
    try:
        store = await Store.open(url, sole_user=bool(local and local.is_embedded and url == local.redis_url))
    except StartupError as error:
        raise Failure(without_secrets(str(error))) from error
    try:
        yield store
    finally:
        await store.close()
