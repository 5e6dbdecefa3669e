"""The start of a connection: its hello, and the three ways to a seat."""

import asyncio
import contextlib
import hmac

from websockets.exceptions import ConnectionClosed

from croupier.api import access
from croupier.api.operation import Login
from croupier.engine.model.parsing import parse
from croupier.engine.model.refusal import Refusal
from croupier.games.catalog import GAMES
from croupier.gateway import limits, metrics
from croupier.gateway.address import client_address
from croupier.gateway.conversation import Conversation
from croupier.gateway.frames import PROTOCOL, Enrol, Hello, Pair, is_larger, read_json
from croupier.gateway.hub import Hub
from croupier.gateway.peer import Close, Peer
from croupier.gateway.room import Room
from croupier.gateway.socket import Socket
from croupier.store.errors import Unavailable
from croupier.tables import tokens
from croupier.tables.work import Steps
from croupier.text.message import Message, say

_BAD_TOKEN = say("refusals.hello.bad_token")
_PENALTY_SECONDS = 0.5


class _TurnedAway(Exception):
    def __init__(self, code: Close, reason: Message) -> None:
        self.code = code
        self.reason = reason


async def serve_connection(hub: Hub, socket: Socket, public_url: str) -> None:
    assert socket.request
    address = client_address((socket.remote_address or ("",))[0], socket.request.headers, hub.trusted_proxies)
    peer = Peer(socket, address, public_url)
    hub.peers.add(peer)
    try:
        await _greet(hub, peer)
    except ConnectionClosed:
        return
    except _TurnedAway as no:
        peer.dismissal = no.code, no.reason
    except Unavailable as error:
        peer.dismissal = Close.TRY_LATER, error.reason
    finally:
        hub.peers.discard(peer)
    await peer.close()


async def _greet(hub: Hub, peer: Peer) -> None:
    if hub.is_draining:
        raise _TurnedAway(Close.RESTARTING, say("close.restarting"))
    if hub.silent[peer.address] >= limits.SILENT_CONNECTIONS_PER_ADDRESS:
        raise _TurnedAway(Close.TOO_MANY, say("close.too_many_silent"))
    with hub.silent.holding(peer.address):
        hello = peer.hello = await _read_hello(peer)
        if hub.failed_hellos.wait(peer.address):
            # A good token still gets in, because a club shares its address with whoever is guessing.
            await asyncio.sleep(_PENALTY_SECONDS)
    try:
        if hello.token is not None:
            await _with_token(hub, peer, hello.token)
        elif hello.pair:
            await _pair(hub, peer, hello.pair)
        elif hello.enrol:
            await _enrol(hub, peer, hello.enrol)
        else:
            raise Refusal("forbidden", say("refusals.hello.no_token"))
    except Refusal as refusal:
        if hub.failed_hellos.take(peer.address):
            raise _TurnedAway(Close.TOO_MANY, say("close.too_many_failures")) from None
        raise _TurnedAway(Close.NOT_WELCOME, refusal.message if hello.token is None else _BAD_TOKEN) from None


async def _read_hello(peer: Peer) -> Hello:
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            text = await peer.socket.recv()
        if is_larger(text, limits.HELLO_BYTES):
            raise _TurnedAway(Close.BAD_HELLO, say("close.hello_too_large", limit=limits.HELLO_BYTES // 1024))
        frame = read_json(text)
        if isinstance(language := frame.get("language"), str):
            peer.hello.language = language  # For the reason, should the rest be wrong.
        if frame.get("type") != "hello":
            raise _TurnedAway(Close.BAD_HELLO, say("close.not_hello"))
        if frame.get("protocol") != PROTOCOL:
            raise _TurnedAway(Close.BAD_HELLO, say("close.protocol", protocol=PROTOCOL))
        return parse(frame, Hello, "hello")
    except TimeoutError:
        metrics.CUT.labels("silent").inc()
        raise _TurnedAway(Close.MISBEHAVED, say("close.no_hello", seconds=limits.HELLO_SECONDS)) from None
    except Refusal as refusal:
        raise _TurnedAway(Close.BAD_HELLO, refusal.message) from None


async def _with_token(hub: Hub, peer: Peer, token: str) -> None:
    if not hmac.compare_digest(tokens.digest(token), tokens.digest(hub.host_key)):
        async with hub.room(tokens.table_of(token), peer) as room:
            await _take_seat(hub, room, peer, token)
        return
    games = [{"id": game.id, "title": str(game.title), "title_label": game.title} for game in GAMES.values()]
    peer.send(
        {"type": "snapshot", "you": {"user": "host", "name": "Host", "role": "host"}, "games": games, **hub.greeting}
    )
    hub.hosts.add(peer)
    try:
        await Conversation(hub, peer, None, None).run()
    finally:
        hub.hosts.discard(peer)


async def _pair(hub: Hub, peer: Peer, pair: Pair) -> None:
    table_id = access.table_of_code(pair.code)
    if hub.failed_pairings.wait(peer.address) or hub.failed_pairings_at.wait(table_id):
        raise _TurnedAway(Close.TOO_MANY, say("close.too_many_codes"))
    # Charged first and given back on success, or a crowd of guesses could all pass the check above.
    hub.failed_pairings.take(peer.address)
    hub.failed_pairings_at.take(table_id)
    try:
        async with hub.room(table_id, peer) as room:
            token = await access.pair(
                hub.store, room.table, pair.code, access.Invite(pair.user, pair.name, "gm"), pair.world
            )
            hub.failed_pairings.give_back(peer.address)
            hub.failed_pairings_at.give_back(table_id)
            await _take_seat(hub, room, peer, token, is_new=True)
    except Refusal as refusal:
        raise Refusal(refusal.code, access.BAD_CODE if refusal.code == "not_found" else refusal.message) from None


async def _enrol(hub: Hub, peer: Peer, enrol: Enrol) -> None:
    async with hub.room(enrol.table, peer) as room:
        if hub.enrolments.take(peer.address) or hub.waiting[peer.address] >= limits.WAITING_PER_ADDRESS:
            raise _TurnedAway(Close.TOO_MANY, say("close.too_many_waiting_here"))
        token = tokens.new_token(enrol.table)
        with hub.waiting.holding(peer.address):
            enrolment = await access.start_enrolment(hub.store, room.table, enrol.user, enrol.name, token)
            try:
                await _wait_for_gm(room, peer, enrolment)
            finally:
                room.leave(peer)
                if not tokens.holder(room.table.state, enrolment.token_digest):
                    with contextlib.suppress(Unavailable):  # It expires by itself.
                        await access.end_enrolment(hub.store, room.table, enrolment)
        await _take_seat(hub, room, peer, token, is_new=True)


async def _wait_for_gm(room: Room, peer: Peer, enrolment: access.Enrolment) -> None:
    if not room.has_room_to_wait():
        raise _TurnedAway(Close.TOO_MANY, say("close.too_many_waiting"))
    admitted = room.wait(peer, enrolment)
    peer.send({"type": "enrolling", "request": enrolment.request, "code": enrolment.code.upper()})
    closed = asyncio.ensure_future(peer.socket.wait_closed())
    await asyncio.wait([admitted, closed], timeout=access.WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    closed.cancel()
    if not admitted.done():
        raise _TurnedAway(Close.TRY_LATER, say("close.not_let_in"))


async def _take_seat(hub: Hub, room: Room, peer: Peer, token: str, *, is_new: bool = False) -> None:
    digest = tokens.digest(token)
    if (user := tokens.holder(room.table.state, digest)) is None:
        raise Refusal("forbidden", _BAD_TOKEN)
    login, sender = Login(room.table, user.id, digest), (room.table.id, user.id)

    def join() -> Steps:
        if login.user is None or room.table.is_gone:
            raise Refusal("forbidden", _BAD_TOKEN)
        if reason := room.why_no_place_for(login.viewer):
            raise _TurnedAway(Close.TOO_MANY, reason)
        yield from room.join(peer, login, token if is_new else None)

    await hub.budgets.wait_for(sender)  # A snapshot is work too.
    await hub.budgets.metered(sender, room.table.between_actions(join()))
    await Conversation(hub, peer, room, login).run()
