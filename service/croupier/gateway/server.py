"""Starting the service, and stopping it without losing a commit."""

import asyncio
import contextlib
import errno
import gc
import logging
import platform
import sys
import uuid
from collections.abc import AsyncIterator
from dataclasses import dataclass
from urllib.parse import quote

from websockets.asyncio.server import Server, ServerConnection, serve

from croupier.api.demo import DemoLink, set_up_demo
from croupier.backups.schedule import backing_up
from croupier.gateway import limits
from croupier.gateway.config import Config
from croupier.gateway.hello import serve_connection
from croupier.gateway.hub import Hub
from croupier.gateway.peer import Close
from croupier.gateway.routes import Routes
from croupier.gateway.socket import Socket
from croupier.store.errors import StartupError, Unavailable
from croupier.store.store import Store
from croupier.text.message import say

_SAFE_KEY_LENGTH = 20
# While a thread works, the event loop waits this long for each of its callbacks.
_THREAD_TURN_SECONDS = 0.0003

# The library logs every connection and every stranger's bad request, and at debug level every frame with its token.
_socket_log = logging.getLogger("croupier.sockets")
_socket_log.setLevel(logging.ERROR)
_socket_log.addFilter(lambda record: "handshake" not in str(record.msg))


@dataclass(frozen=True)
class Service:
    url: str
    host_key: str
    demo_links: list[DemoLink]
    warnings: list[str]

    @property
    def host_link(self) -> str:
        return f"{self.url}/#token={quote(self.host_key, safe='')}"

    @property
    def manifest_url(self) -> str:
        return f"{self.url}/foundry/module.json"


@contextlib.asynccontextmanager
async def running(config: Config, redis_url: str, *, sole_user: bool) -> AsyncIterator[Service]:
    """Serve until the block ends. `sole_user` promises that no other process uses this Redis."""
    async with contextlib.AsyncExitStack() as stack:
        store = await Store.open(redis_url, sole_user=sole_user, place=None if sole_user else _place(config))
        stack.push_async_callback(store.close)
        hub = Hub(config, store, await store.prepare(config.host_key))
        if config.backups:
            await stack.enter_async_context(backing_up(store, config.backups))
        await stack.enter_async_context(hub.running())
        routes = Routes(hub)
        server = await _listen(hub, routes)
        stack.push_async_callback(_drain, hub, server)

        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(config.host, config.host)
        routes.own_url = f"http://{f'[{host}]' if ':' in host else host}:{next(iter(server.sockets)).getsockname()[1]}"
        url = routes.public_url(None)
        try:
            demo_links = await set_up_demo(hub.tables, url) if config.demo else []
        except Unavailable as error:
            raise StartupError(f"Cannot add the demo tables: {error}.") from None
        _tune_garbage_collection()
        sys.setswitchinterval(_THREAD_TURN_SECONDS)
        weak = [f"The host key can be guessed: use {_SAFE_KEY_LENGTH} or more random characters."]
        yield Service(url, hub.host_key, demo_links, store.warnings + weak * (len(hub.host_key) < _SAFE_KEY_LENGTH))


def _place(config: Config) -> str | None:
    """The machine and the port. Host names alone are often shared."""
    return f"{platform.node()}/{uuid.getnode():x}/{config.host}:{config.port}" if config.port else None


def _tune_garbage_collection() -> None:
    """Play makes no cycles, and a collection stops every table. So young ones are kept small, and full ones rare."""
    gc.freeze()
    gc.set_threshold(300, 0, 5_000)


async def _listen(hub: Hub, routes: Routes) -> Server:
    async def handle(socket: ServerConnection) -> None:
        assert isinstance(socket, Socket)
        await serve_connection(hub, socket, routes.public_url(socket.request))

    host, port = hub.config.host, hub.config.port
    try:
        return await serve(
            handle,
            host,
            port,
            process_request=routes.respond,
            create_connection=Socket,
            ping_interval=None,  # Each beat carries a ping, which saves a task and a write for each connection.
            server_header=None,
            compression=None,  # It would cost half as much CPU again, and three times the memory.
            max_size=limits.READ_BYTES,
            max_queue=1,  # Reading stops once a second frame waits, so a flood of large ones is not all read at once.
            open_timeout=limits.HELLO_SECONDS,
            close_timeout=2,
            logger=_socket_log,
            backlog=1024,
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartupError(
                f"Port {port} is already in use: stop what holds it, or choose another with --port."
            ) from None
        raise StartupError(
            f"Cannot listen on {host}, port {port} ({error.strerror}): check --host and --port."
        ) from None


async def _drain(hub: Hub, server: Server) -> None:
    hub.is_draining = True
    server.close(close_connections=False)
    for peer in hub.peers:
        peer.dismiss(Close.RESTARTING, say("close.restarting"))
    try:
        async with asyncio.timeout(limits.DRAIN_SECONDS):
            await server.wait_closed()
    except TimeoutError:
        for peer in hub.peers:
            peer.socket.transport.abort()
