"""The connection to Redis, one server or a Cluster. Every failure leaves here as `Unavailable`."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import Any

from redis import exceptions
from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.cluster import RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from croupier.store.disk import DISK_FULL, Disk
from croupier.store.errors import StorageFull, Unavailable
from croupier.text.message import say

TIMEOUT_SECONDS = 3
FAILURES = (exceptions.RedisError, exceptions.RedisClusterException, OSError, TimeoutError)

Argument = str | bytes | int

_CONNECTIONS = 16
_CLUSTER_CONNECTIONS = 10_000  # Calls to a master that is down must leave connections for the rest.
_OPTIONS: dict[str, Any] = {"socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": TIMEOUT_SECONDS, "protocol": 2}


class Script:
    def __init__(self, name: str) -> None:
        folder = files("croupier.store") / "lua"
        flags, _, body = (folder / f"{name}.lua").read_bytes().partition(b"\n")
        helpers = b"" if b"no-writes" in flags else (folder / "writes.lua").read_bytes()
        self.source = b"\n".join((flags.rstrip(), helpers, body))
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


class RedisClient:
    def __init__(self, client: Redis | RedisCluster) -> None:
        self.driver = client
        self.disk: Disk | None = None  # Known only for the embedded Redis.
        self._connections = asyncio.Semaphore(_CLUSTER_CONNECTIONS if self.is_cluster else _CONNECTIONS)
        self._timeouts = 0

    @classmethod
    def to_server(cls, url: str) -> "RedisClient":
        # One more try replaces a connection that a restart left dead. Every write here is idempotent.
        retry = Retry(NoBackoff(), 1, supported_errors=(exceptions.ConnectionError,))
        pool = ConnectionPool.from_url(url, retry=retry, **_OPTIONS)
        return cls(Redis.from_pool(pool))

    @classmethod
    def to_cluster(cls, url: str) -> "RedisClient":
        return cls(
            RedisCluster.from_url(
                url,
                max_connections=_CLUSTER_CONNECTIONS,
                retry=Retry(NoBackoff(), 1),
                require_full_coverage=False,
                **_OPTIONS,
            )
        )

    @property
    def is_cluster(self) -> bool:
        return isinstance(self.driver, RedisCluster)

    def own_connection(self) -> Any:
        """A connection outside the pool, to a single server. The caller connects and closes it."""
        client: Any = self.driver
        return client.connection_pool.make_connection()

    async def ask_each_master(self, *command: Argument) -> dict[str, Any]:
        """A Cluster's answers, by address."""
        client: Any = self.driver
        try:
            async with deadline():
                await client.initialize()
                return {node.name: await node.execute_command(*command) for node in client.get_primaries()}
        except FAILURES as error:
            raise self.failure(error) from error

    async def call(self, *command: Argument) -> Any:
        try:
            return await self._execute(*command)
        except FAILURES as error:
            raise self.failure(error) from error

    async def call_all(self, commands: Sequence[Sequence[Argument]]) -> list[Any]:
        """Send reads together. One that Redis refuses has its error in place of a reply."""
        client: Any = self.driver
        pipeline = client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        try:
            async with self._turn():
                return list(await pipeline.execute(raise_on_error=False))
        except FAILURES as error:
            raise self.failure(error) from error

    async def run(self, script: Script, keys: Sequence[str], *arguments: Argument) -> Any:
        try:
            try:
                return await self._execute("EVALSHA", script.sha, len(keys), *keys, *arguments)
            except exceptions.NoScriptError:
                return await self._execute("EVAL", script.source, len(keys), *keys, *arguments)
        except FAILURES as error:
            raise self.failure(error) from error

    def require_room(self, writing: int = 0) -> None:
        """Call it before a write, which on a full disk would end Redis."""
        if self.disk:
            self.disk.require_room(writing)

    def failure(self, error: BaseException) -> Unavailable:
        return StorageFull(DISK_FULL) if self.disk and self.disk.is_full else unavailable(error)

    async def close(self) -> None:
        await self.driver.aclose()

    async def _execute(self, *command: Argument) -> Any:
        client: Any = self.driver
        async with self._turn():
            try:
                return await client.execute_command(*command)
            except exceptions.ReadOnlyError:
                if not self.is_cluster:
                    # A failover has made this server a replica. A new connection may find the URL leading elsewhere.
                    await client.connection_pool.disconnect(inuse_connections=False)
                raise

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """Wait for a free connection, and only then start the deadline: a queue says nothing about Redis.

        When a call times out, those that were waiting fail with it, so that a frozen Redis builds up no queue.
        """
        timeouts = self._timeouts
        async with self._connections:
            if self._timeouts != timeouts:
                raise TimeoutError
            try:
                async with deadline():
                    yield
            except (TimeoutError, exceptions.TimeoutError):
                self._timeouts += 1
                raise


@asynccontextmanager
async def deadline(seconds: float | None = TIMEOUT_SECONDS) -> AsyncIterator[None]:
    """Puts a timeout on a call to Redis, and passes on a cancellation that came during it.

    redis-py sends through `asyncio.wait_for`, which in Python 3.11 swallows one that arrives as the send ends.
    """
    task = asyncio.current_task()
    assert task is not None
    earlier = task.cancelling()
    async with asyncio.timeout(seconds):
        try:
            yield
        finally:
            if task.cancelling() > earlier:
                raise asyncio.CancelledError


def unavailable(error: BaseException) -> Unavailable:
    if isinstance(error, exceptions.OutOfMemoryError):
        return StorageFull(say("storage.memory_full"))
    if isinstance(error, exceptions.ResponseError) and "No space left" in str(error):
        return StorageFull(DISK_FULL)
    if isinstance(error, exceptions.ResponseError):
        return Unavailable(f"Redis refused ({error})")
    return Unavailable(f"Redis did not answer ({str(error) or 'it timed out'})")
