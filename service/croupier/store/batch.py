"""Commits share a round trip, and so a disk sync, when several are waiting. A lone one leaves at once."""

import asyncio
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import hiredis

from croupier.store.client import FAILURES, TIMEOUT_SECONDS, Argument, RedisClient, Script, deadline


class Batcher:
    """Runs one script for many tables. The script must be idempotent."""

    def __init__(self, client: RedisClient, script: Script) -> None:
        self._redis = client
        self._script = script
        # A Cluster has a server for each table, and one that is down must not hold up the rest.
        self._connection = None if client.is_cluster else client.own_connection()
        self._pipeline: _Pipeline | None = None
        self._connecting: asyncio.Task[None] | None = None

    async def run(self, keys: Sequence[str], arguments: Sequence[Argument]) -> Any:
        if self._pipeline and not self._pipeline.transport.is_closing():
            try:
                return await self._pipeline.ask(("EVALSHA", self._script.sha, len(keys), *keys, *arguments))
            except TimeoutError as error:
                raise self._redis.failure(error) from error
            except (hiredis.ReplyError, ConnectionError):
                pass  # The pool reconnects, sends the script's source if Redis lacks it, and explains a refusal.
        elif self._connection and not self._connecting:
            self._connecting = asyncio.create_task(self._connect(self._connection))
        return await self._redis.run(self._script, keys, *arguments)

    async def close(self) -> None:
        if self._connecting:
            self._connecting.cancel()
        if self._connection:
            await self._connection.disconnect(nowait=True)

    async def _connect(self, connection: Any) -> None:
        """redis-py does the TLS and the sign-in. It has no public way to hand over the transport."""
        with suppress(*FAILURES):
            await connection.disconnect(nowait=True)
            async with deadline():
                await connection.connect()
            self._pipeline = _Pipeline(connection._writer.transport)
        self._connecting = None


class _Pipeline(asyncio.Protocol):
    """Commands that come while a batch is out form the next one. This costs far less than redis-py's streams."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader()
        self._unsent: list[bytes] = []
        self._replies: deque[asyncio.Future[Any]] = deque()  # For the batch that is out, and then for the unsent.
        self._deadline: asyncio.TimerHandle | None = None  # Set while a batch is out.
        transport.set_protocol(self)

    def ask(self, command: Any) -> asyncio.Future[Any]:
        self._unsent.append(hiredis.pack_command(command))
        self._replies.append(reply := self._loop.create_future())
        if self._deadline is None:
            self._send()
        return reply

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        while (response := self._reader.gets()) is not False:
            if (reply := self._replies.popleft()).cancelled():
                continue
            if not isinstance(response, hiredis.ReplyError):
                reply.set_result(response)
                continue
            reply.set_exception(response)
            if str(response).startswith("READONLY"):  # A failover has made the server a replica.
                self.transport.abort()
        if self._deadline and len(self._replies) == len(self._unsent) and not self.transport.is_closing():
            self._deadline.cancel()
            self._deadline = None
            if self._unsent:
                self._send()

    def connection_lost(self, exc: Exception | None) -> None:
        self._fail(ConnectionError)

    def _send(self) -> None:
        self._deadline = self._loop.call_later(TIMEOUT_SECONDS, self._fail, TimeoutError)
        self.transport.write(b"".join(self._unsent))
        self._unsent.clear()

    def _fail(self, error: type[Exception]) -> None:
        self.transport.abort()
        if self._deadline:
            self._deadline.cancel()
        while self._replies:
            if not (reply := self._replies.popleft()).cancelled():
                reply.set_exception(error)
