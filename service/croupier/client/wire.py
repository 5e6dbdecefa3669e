"""Sockets and frames, with no state."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from ssl import SSLContext
from typing import Any
from urllib.parse import urlsplit

import orjson
import websockets
from websockets.asyncio.client import ClientConnection

from croupier.client.errors import Disconnected

Json = dict[str, Any]


@dataclass(frozen=True)
class LongText:
    """An arg too long to hold in memory. `read` gives its pieces, again for each resend. `size` is its rough length."""

    read: Callable[[], Iterable[str]]
    size: int


def frames_for(envelope: Json, args: Json, largest: int) -> tuple[Iterator[bytes], int]:
    """One frame if it fits in `largest` bytes, or else the args in parts and then the envelope. Also about how many."""
    long = {name: value for name, value in args.items() if isinstance(value, LongText)}
    text = orjson.dumps({name: value for name, value in args.items() if name not in long})
    could_fit = not long and len(text) <= largest
    if could_fit and len(whole := orjson.dumps(envelope | {"args": orjson.Fragment(text)})) <= largest:
        return iter([whole]), 1
    step = largest // 2 - 100  # Quoting JSON as a string at most doubles it.
    size = len(text) + sum(each.size for each in long.values())
    return _parts(envelope, _with_long_texts(text, long), step), size // step + 2


def _with_long_texts(text: bytes, long: dict[str, LongText]) -> Iterator[bytes]:
    """The JSON object `text` with those members added, in pieces."""
    yield text[:-1]
    for place, (name, value) in enumerate(long.items()):
        yield b'%b%b:"' % (b"," if place or text != b"{}" else b"", orjson.dumps(name))
        yield from (orjson.dumps(piece)[1:-1] for piece in value.read())
        yield b'"'
    yield b"}"


def _parts(envelope: Json, pieces: Iterable[bytes], step: int) -> Iterator[bytes]:
    waiting, parts = bytearray(), 0
    for piece in chain(pieces, [None]):
        waiting += piece or b""
        while len(waiting) >= (1 if piece is None else step):
            text = waiting[:step].decode(errors="ignore")  # A split character waits for the next part.
            yield orjson.dumps({"type": "part", "id": envelope["id"], "text": text})
            del waiting[: len(text.encode())]
            parts += 1
    yield orjson.dumps(envelope | {"parts": parts})


def changed_view(view: Json, changes: Json) -> Json:
    """A new view: one that the caller holds never changes under them."""
    view = dict(view)
    for section, entries in changes.items():
        if section == "table":
            view[section] = entries
        else:
            view[section] = {
                key: entry for key, entry in (view.get(section, {}) | entries).items() if entry is not None
            }
    return view


async def open_socket(url: str, ssl: SSLContext | None) -> ClientConnection:
    address = url.partition("#")[0].rstrip("/")
    try:
        parts = urlsplit(address)
        if parts.scheme not in ("http", "https"):
            raise Disconnected("The service's address must start with http:// or https://.")
        # A token for this machine is never handed to a proxy from the environment.
        direct = parts.hostname in ("localhost", "127.0.0.1", "::1")
        options: Json = ({"ssl": ssl} if ssl else {}) | ({"proxy": None} if direct else {})
        return await websockets.connect(f"ws{address[4:]}/ws", compression=None, max_size=None, **options)
    except (OSError, ValueError, websockets.WebSocketException) as error:
        raise Disconnected(
            f"Cannot open a WebSocket at {address}/ws: {str(error).rstrip('.') or 'no answer'}."
        ) from error


def turned_away(closed: websockets.ConnectionClosed) -> Disconnected:
    if closed.rcvd is None:
        return Disconnected("The connection was lost.")
    return Disconnected(closed.rcvd.reason or "The service closed the connection.", closed.rcvd.code)
