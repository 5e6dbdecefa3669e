"""The sending side of one connection. Sending never waits, so a slow client holds up nobody."""

import asyncio
import secrets
from enum import IntEnum
from typing import get_args

import orjson
from msgspec import to_builtins
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from croupier.engine.actions.action import now
from croupier.engine.model.values import Json
from croupier.gateway import limits, metrics
from croupier.gateway.frames import Hello
from croupier.gateway.socket import Socket
from croupier.text.message import Language, Message

_PING = Frame(Opcode.PING, b"").serialize(mask=False)
_POLL_SECONDS = 0.02
_LONGEST_REASON = 123  # In bytes, by the WebSocket standard.


class Close(IntEnum):
    MISBEHAVED = 1008
    RESTARTING = 1012
    TRY_LATER = 1013
    BAD_HELLO = 4400
    NOT_WELCOME = 4401
    TOO_MANY = 4429


def framed(content: Json) -> bytes:
    return text_frame(orjson.dumps(content, default=to_builtins))


def text_frame(text: bytes) -> bytes:
    """Ready for the wire (RFC 6455, 5.2). A server masks nothing, so the same bytes serve every connection."""
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    if size < 1 << 16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), text)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), text)


UNSEATED_BEAT = framed({"type": "beat"})


class Peer:
    def __init__(self, socket: Socket, address: str, public_url: str) -> None:
        self.socket = socket
        self.address = address
        self.public_url = public_url
        self.id = secrets.token_hex(6)
        self.since = now()
        self.hello = Hello("hello", 0)
        self.is_busy = False  # With an intent, whose result it is owed before any goodbye.
        self.dismissal: tuple[Close, Message] | None = None
        self._written = 0
        self._largest_unsent = 0
        self._closing: asyncio.Task[None] | None = None

    def send(self, content: Json) -> None:
        self.write(framed(content))

    def beat(self, frame: bytes) -> None:
        """Send a beat and a ping in one write, or cut a client that has not answered the last ping."""
        if self.socket.was_heard or not self.socket.transport.is_reading():
            self.socket.was_heard = False
            self.write(frame + _PING)
        else:
            self.cut("silent")

    def write(self, frame: bytes) -> None:
        if not self.offer(frame, limits.UNSENT_BYTES):
            self.cut("slow")

    def offer(self, frame: bytes, most_unsent: int) -> bool:
        """Write a frame, unless more than that many bytes are waiting beyond the largest frame among them."""
        transport = self.socket.transport
        if self.socket.protocol.state is not State.OPEN or transport.is_closing():
            return True
        if not (unsent := transport.get_write_buffer_size()):
            self._largest_unsent = len(frame)
        elif unsent > most_unsent + self._largest_unsent:
            return False
        else:
            self._largest_unsent = max(self._largest_unsent, len(frame))
        self._written += len(frame)
        transport.write(frame)
        return True

    async def wait_until_sent(self, patience: float) -> None:
        """Wait for what has been written so far. A client that takes in nothing for that many seconds is cut."""
        transport, goal = self.socket.transport, self._written
        stalled, last_sent = 0.0, 0
        while not transport.is_closing() and (sent := self._written - transport.get_write_buffer_size()) < goal:
            stalled, last_sent = 0.0 if sent > last_sent else stalled + _POLL_SECONDS, sent
            if stalled > patience:
                self.cut("slow")
            await asyncio.sleep(_POLL_SECONDS)

    def cut(self, cause: str) -> None:
        metrics.CUT.labels(cause).inc()
        self.socket.transport.abort()

    def dismiss(self, code: Close, reason: Message) -> None:
        self.dismissal = self.dismissal or (code, reason)
        if not self.is_busy and self._closing is None:
            self._closing = asyncio.create_task(self.close())

    async def close(self) -> None:
        code, reason = 1000, ""
        if self.dismissal:
            code, reason = self.dismissal[0], self.dismissal[1].in_language(nearest_language(self.hello.language))
        try:
            async with asyncio.timeout(limits.DRAIN_SECONDS / 2):
                await self.socket.close(code, reason.encode()[:_LONGEST_REASON].decode(errors="ignore"))
        except TimeoutError:
            self.socket.transport.abort()


def nearest_language(tag: str | None) -> Language:
    wanted = (tag or "").lower().partition("-")[0]
    languages: tuple[Language, ...] = get_args(Language)
    return next((each for each in languages if each.partition("-")[0] == wanted), "en")
