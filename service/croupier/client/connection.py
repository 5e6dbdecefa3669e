"""A connection that outlives its sockets: it keeps the view, reconnects, and resends."""

import asyncio
import random
import secrets
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from ssl import SSLContext
from time import monotonic
from typing import Any
from urllib.parse import unquote

import orjson
import websockets
from websockets.asyncio.client import ClientConnection

from croupier.client.errors import ClientError, Disconnected, Refused
from croupier.client.wire import Json, changed_view, frames_for, open_socket, turned_away

OnProgress = Callable[[int, int], None]

_FINAL_CLOSES = (4400, 4401)
_TRY_AGAIN = ("rate_limited", "unavailable")
_ANSWER_TO_HELLO = 30.0
_MOST_LOST_UPLOADS = 3  # Each try shows progress, which resets `patience`, so the tries need their own limit.


@dataclass(frozen=True)
class Result:
    """An accepted intent. `seq` and `action` are None if it changed nothing."""

    seq: int | None
    action: str | None
    data: Json


@dataclass
class _Request:
    progress: OnProgress | None
    # Its result, or None when the connection drops first.
    answers: asyncio.Queue[Json | None] = field(default_factory=asyncio.Queue)
    last_heard: float = field(default_factory=monotonic)
    uploads: int = 0  # Since its last result.


@asynccontextmanager
async def connect(
    url: str, token: str | None = None, *, patience: float = 600, ssl: SSLContext | None = None
) -> AsyncIterator["Client"]:
    """Join with a link, or with the service's address and a token.

    The first connection must succeed. After that the client reconnects by itself, and resends a request until
    `patience` seconds pass with no word of it. The service pays a resent intent only once.
    """
    client = Client(url, token, patience, ssl)
    reader = asyncio.create_task(client._stay_connected(await client._dial()))
    try:
        yield client
    finally:
        reader.cancel()
        await asyncio.wait([reader])


class Client:
    """One user at one table, or the host. `you`, `seq` and `view` follow the service; get one from `connect`."""

    def __init__(self, url: str, token: str | None, patience: float, ssl: SSLContext | None) -> None:
        self.you: Json = {}
        self.seq = 0
        self.view: Json = {}
        self._url = url
        self._token = token or unquote(url.partition("#token=")[2].strip())
        self._patience = patience
        self._ssl = ssl
        self._limits: Json = {}
        self._socket: ClientConnection | None = None
        self._settled = asyncio.Event()  # Set while connected, and once we have ended for good.
        self._ended: Disconnected | None = None
        self._sending = asyncio.Lock()
        self._busy_until = 0.0  # When the frames sent so far will have been paid for, at the allowed rate.
        self._requests: dict[str, _Request] = {}
        self._listeners: list[asyncio.Queue[Json | None]] = []

    async def intent(
        self,
        name: str,
        args: Mapping[str, Any] | None = None,
        *,
        faces: Sequence[int] | None = None,
        progress: OnProgress | None = None,
    ) -> Result:
        """Do something, or raise `Refused`. `progress(done, total)` follows an upload, and then the work."""
        envelope: Json = {"type": "intent", "name": name} | ({} if faces is None else {"faces": list(faces)})
        result = await self._request(envelope, args, progress)
        return Result(result.get("seq"), result.get("action"), result.get("data") or {})

    async def query(self, name: str, args: Mapping[str, Any] | None = None) -> Json:
        """Ask something, or raise `Refused`."""
        result = await self._request({"type": "query", "name": name}, args, None)
        return result.get("data") or {}

    async def updates(self) -> AsyncIterator[Json]:
        """Each `update` and `snapshot` frame from the start of the loop on. `view` already has it."""
        frames: asyncio.Queue[Json | None] = asyncio.Queue()
        self._listeners.append(frames)
        try:
            while not (self._ended and frames.empty()):
                if frame := await frames.get():
                    yield frame
            raise self._ended
        finally:
            self._listeners.remove(frames)

    async def _request(self, envelope: Json, args: Mapping[str, Any] | None, progress: OnProgress | None) -> Json:
        envelope["id"] = secrets.token_urlsafe(12)
        request = self._requests[envelope["id"]] = _Request(progress)
        try:
            while True:
                result = await self._try_once(envelope, dict(args or {}), request)
                if result is None and request.uploads >= _MOST_LOST_UPLOADS:
                    raise Disconnected(
                        f"The connection was lost {request.uploads} times during {envelope['name']}, which may or may "
                        "not be done. The service may be short of memory: see its log."
                    )
                if result is None:
                    continue
                request.uploads = 0
                if result["ok"]:
                    return result
                if result["error"]["code"] not in _TRY_AGAIN:
                    raise Refused(result["error"])
                if self._time_left(request) <= (pause := result["error"].get("retry_after", 1)):
                    raise Disconnected(result["error"]["message"])
                await asyncio.sleep(pause)
        except TimeoutError:
            raise Disconnected(
                f"The service stopped answering, so {envelope['name']} may or may not be done."
            ) from None
        except orjson.JSONEncodeError as error:
            raise ClientError(f"The arguments of {envelope['name']} cannot be sent as JSON: {error}.") from error
        finally:
            del self._requests[envelope["id"]]

    def _time_left(self, request: _Request) -> float:
        return request.last_heard + self._patience - monotonic()

    async def _try_once(self, envelope: Json, args: Json, request: _Request) -> Json | None:
        async with self._sending:  # The lock is fair, so requests go out in the order made.
            async with asyncio.timeout(self._time_left(request)):
                await self._settled.wait()
            if self._ended:
                raise self._ended
            if (socket := self._socket) is None:
                return None
            request.answers = asyncio.Queue()
            frames, count = frames_for(envelope, args, largest := self._limits["frame_bytes"])
            if count > 1 and self.you["role"] not in ("gm", "host"):
                raise ClientError(f"The arguments of {envelope['name']} pass the limit of {largest:,} bytes.")
            request.uploads += count > 1
            with suppress(websockets.ConnectionClosed):  # The reader sees it too, and answers None.
                for sent, frame in enumerate(frames, 1):
                    await self._keep_to_rate()
                    await socket.send(frame, text=True)
                    if count > 1:
                        self._advance(request, min(sent, count), count)
        while (left := self._time_left(request)) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    return await request.answers.get()
        raise TimeoutError

    async def _keep_to_rate(self) -> None:
        if rate := self._limits.get("frames_per_second"):
            self._busy_until = max(self._busy_until, monotonic()) + 1 / rate
            # Half of the burst is left to the same user's other connections.
            await asyncio.sleep(max(0, self._busy_until - monotonic() - self._limits["frame_burst"] / 2 / rate))

    def _advance(self, request: _Request, done: int, total: int) -> None:
        request.last_heard = monotonic()
        if request.progress:
            asyncio.get_running_loop().call_soon(request.progress, done, total)  # Its errors stay out of the reader.

    async def _dial(self) -> ClientConnection:
        socket = await open_socket(self._url, self._ssl)
        try:
            await socket.send(orjson.dumps({"type": "hello", "protocol": 1, "token": self._token}), text=True)
            async with asyncio.timeout(_ANSWER_TO_HELLO):
                while (frame := orjson.loads(await socket.recv()))["type"] != "snapshot":
                    pass
        except websockets.ConnectionClosed as closed:
            raise turned_away(closed) from None
        except (TimeoutError, ValueError, LookupError, TypeError):
            await socket.close()
            raise Disconnected("The socket opened, but no Croupier answered the hello.") from None
        self._receive(frame)
        self._socket = socket
        self._settled.set()
        return socket

    async def _stay_connected(self, socket: ClientConnection) -> None:
        try:
            while True:
                try:
                    while True:
                        self._receive(orjson.loads(await socket.recv()))
                except websockets.ConnectionClosed as closed:
                    socket = await self._redial(turned_away(closed))
        except Disconnected as final:
            self._ended = final
        finally:
            self._ended = self._ended or Disconnected("The client is closed.")
            self._settled.set()
            for queue in (*self._listeners, *(request.answers for request in self._requests.values())):
                queue.put_nowait(None)
            await socket.close()

    async def _redial(self, cause: Disconnected) -> ClientConnection:
        self._socket = None
        self._settled.clear()
        for request in self._requests.values():
            request.answers.put_nowait(None)
        pause = 0.2
        while cause.close_code not in _FINAL_CLOSES:
            await asyncio.sleep(random.uniform(pause / 2, pause))  # Clients then reconnect at different times.
            pause = min(2 * pause, 10)
            try:
                return await self._dial()
            except Disconnected as error:
                cause = error
        raise cause

    def _receive(self, frame: Json) -> None:
        request = self._requests.get(frame.get("id") or "")
        match frame["type"]:
            case "snapshot":
                self.you, self._limits = frame["you"], frame["limits"]
                self._show(frame, frame.get("view") or {})
            case "update":
                if user := frame["changes"].get("users", {}).get(self.you.get("user")):
                    self.you = self.you | {"name": user["name"]}
                self._show(frame, changed_view(self.view, frame["changes"]))
            case "progress" if request:
                self._advance(request, frame["done"], frame["total"])
            case "result" if request:
                request.answers.put_nowait(frame)

    def _show(self, frame: Json, view: Json) -> None:
        self.seq, self.view = frame.get("seq") or 0, view
        for listener in self._listeners:
            listener.put_nowait(frame)
