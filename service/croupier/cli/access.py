"""Which service a command talks to, and as whom."""

import asyncio
import functools
import os
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ParamSpec, Self

from croupier.cli.local import data_folder, find_local
from croupier.cli.output import Failure, complain
from croupier.client import Client, ClientError, Disconnected, connect
from croupier.client.wire import Json

P = ParamSpec("P")

_TIMEOUT_SECONDS = 60.0  # Shorter than the client's default, as a person is waiting.
_REVOKED = 4401


def blocking(command: Callable[P, Coroutine[Any, Any, None]]) -> Callable[P, None]:
    """Lets a command be written as a coroutine."""

    @functools.wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        asyncio.run(command(*args, **kwargs))

    return run


@dataclass(frozen=True)
class Access:
    url: str
    token: str | None  # None when the URL is a link, which holds it.

    @classmethod
    def find(cls, url: str | None, token: str | None, data_dir: Path | None) -> Self:
        if url and "#token=" in url:
            return cls(url, token)
        folder = data_folder(data_dir)
        local = find_local(folder)
        # The key in the data folder goes to no other service than its own.
        if local and (not url or url.rstrip("/") in (local.url, local.public_url)):
            return cls(url or local.url, token or local.host_key)
        if not url:
            raise Failure(f"No service is running on {folder}: start `croupier serve`, or pass --data-dir or --url.")
        if key := token or os.environ.get("CROUPIER_HOST_KEY", "").strip():
            return cls(url, key)
        raise Failure("That service needs a key: pass --token, or give --url a host's or GM's whole link.")

    def connect(self) -> AbstractAsyncContextManager[Client]:
        return connect(self.url, self.token, patience=_TIMEOUT_SECONDS)

    @asynccontextmanager
    async def as_host(self) -> AsyncIterator[Client]:
        async with self.connect() as client:
            if client.you["role"] != "host":
                raise Failure("Only the host may do that: use the host key.")
            yield client

    @asynccontextmanager
    async def as_gm(self, wanted: str | None) -> AsyncIterator[Client]:
        """A GM's connection. For the host, a GM's token is made and afterwards revoked."""
        async with self.connect() as client:
            table = await find_table(client, wanted)
            if client.you["role"] != "host":
                yield client
                return
            minted = (await client.intent("table.gm_link", {"table": table["id"]})).data
        async with connect(self.url, minted["token"], patience=_TIMEOUT_SECONDS) as gm:
            try:
                yield gm
            finally:
                await _revoke(gm, minted)


async def _revoke(gm: Client, minted: Json) -> None:
    try:
        await gm.intent("device.revoke", {"user": minted["user"], "device": minted["device"]})
    except ClientError as error:
        # Revoking our own device may close the socket before the result is sent.
        if not (isinstance(error, Disconnected) and error.close_code == _REVOKED):
            complain(f"This command's GM token is still listed under the GM's devices; revoke it there. {error}")


async def find_table(client: Client, wanted: str | None) -> Json:
    """The table with this id, or else this name, among those that the client may run."""
    if client.you["role"] != "host":
        own: Json = client.view["table"]
        if client.you["role"] != "gm":
            raise Failure("Only a GM or the host may do that: use a GM's token, or the host key.")
        if wanted not in (None, own["id"], own["name"]):
            raise Failure(f'That token is for the table "{own["name"]}" ({own["id"]}), not "{wanted}".')
        return own
    if wanted is None:
        raise Failure("Say which table with --table; `croupier table list` shows them.")
    tables: list[Json] = (await client.query("tables"))["tables"]
    found = [table for table in tables if table["id"] == wanted] or [t for t in tables if t["name"] == wanted]
    if not found:
        raise Failure(f'There is no table "{wanted}"; `croupier table list` shows them.')
    if len(found) > 1:
        raise Failure(f'Several tables are named "{wanted}": use one of the ids {", ".join(t["id"] for t in found)}.')
    return found[0]
