"""Commits share a round trip, and so a disk sync, when several are waiting. A lone one leaves at once."""

import asyncio
from collections.abc import Sequence
from typing import Any

import hiredis
from redis import exceptions

from croupier.store.client import FAILURES, TIMEOUT_SECONDS, Argument, RedisClient, Script, deadline

_Waiting = tuple[bytes, asyncio.Future[Any]]


class Batcher:
    """Runs one script for many tables. The script must be idempotent."""

    def __init__(self, client: RedisClient, script: Script) -> None:
        self._redis = client
        self._script = script
        # A Cluster has a server for each table, and one that is down must not hold up the rest.
        self._connection = None if client.is_cluster else client.own_connection()
        self._waiting: list[_Waiting] = []
        self._sender: asyncio.Task[None] | None = None

    async def run(self, keys: Sequence[str], arguments: Sequence[Argument]) -> Any:
        if self._connection is None:
            return await self._redis.run(self._script, keys, *arguments)
        reply = asyncio.get_running_loop().create_future()
        command: Any = ("EVALSHA", self._script.sha, len(keys), *keys, *arguments)
        self._waiting.append((hiredis.pack_command(command), reply))
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_all(self._connection))
        try:
            return await reply
        except (exceptions.NoScriptError, exceptions.ConnectionError):
            # Redis has restarted or dropped its scripts. The pool reconnects, and sends the script's source.
            return await self._redis.run(self._script, keys, *arguments)
        except FAILURES as error:
            raise self._redis.failure(error) from error

    async def close(self) -> None:
        if self._sender:
            self._sender.cancel()
        if self._connection:
            await self._connection.disconnect(nowait=True)

    async def _send_all(self, connection: Any) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                try:
                    async with asyncio.timeout(TIMEOUT_SECONDS):
                        await self._send(connection, batch)
                except Exception as error:
                    batch, self._waiting = batch + self._waiting, []
                    for _, reply in batch:
                        if not reply.done():
                            reply.set_exception(error)
                    await connection.disconnect(nowait=True)
        finally:
            self._sender = None

    async def _send(self, connection: Any, batch: list[_Waiting]) -> None:
        if not connection.is_connected:
            async with deadline():
                await connection.connect()
            connection.socket_timeout = None  # The batch has one deadline, which is cheaper than one for each reply.
        await connection.send_packed_command(b"".join(command for command, _ in batch), check_health=False)
        for _, reply in batch:
            try:
                response = await connection.read_response()
            except exceptions.ReadOnlyError:
                raise  # A failover has made the server a replica, so the connection must be dropped.
            except exceptions.ResponseError as error:
                if not reply.done():
                    reply.set_exception(error)
            else:
                if not reply.done():
                    reply.set_result(response)
