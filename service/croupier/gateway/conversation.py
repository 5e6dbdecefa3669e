"""A connection after its hello: each intent and query in turn, and one result for each."""

import asyncio
import hashlib
import logging
import time
from typing import Any

import orjson

from croupier.api.dispatch import perform
from croupier.api.operation import Context, Login
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Json
from croupier.gateway import limits, metrics
from croupier.gateway.frames import Ask, Part, Unreadable, read_frame
from croupier.gateway.hub import Hub
from croupier.gateway.peer import Close, Peer
from croupier.gateway.room import Room
from croupier.gateway.throttle import Throttle
from croupier.gateway.upload import Upload, out_of_memory
from croupier.store.errors import Unavailable
from croupier.tables.breaker import Breaker
from croupier.tables.commit import Request, Result
from croupier.tables.work import LARGE_BYTES, charge_for_thread, off_loop_if
from croupier.text.message import say

log = logging.getLogger(__name__)

_PAUSE_AFTER_REFUSAL_SECONDS = 0.002
_OUTAGE_NOTICES = Throttle.per_minute(2)


class Conversation:
    def __init__(self, hub: Hub, peer: Peer, room: Room | None, login: Login | None) -> None:
        self._hub = hub
        self._peer = peer
        self._room = room
        self._login = login
        self._user = login.user_id if login else "@host"
        self._sender = (login.table.id if login else "", self._user)
        self._upload: Upload | None = None
        self._breaker = Breaker()

    async def run(self) -> None:
        peer, budgets = self._peer, self._hub.budgets
        if self._login:
            charge_for_thread.set(lambda seconds: budgets.charge(self._sender, cpu=seconds))
        while not peer.dismissal:
            text = await peer.socket.recv()
            await budgets.wait_for(self._sender)
            if peer.dismissal:
                return
            if self._login:  # Or the host would wait over a minute to restore a full table.
                budgets.charge(self._sender, received=len(text))
            peer.is_busy = True
            try:
                await budgets.metered(self._sender, self._take(text))
            finally:
                peer.is_busy = False
            await peer.wait_until_sent(limits.STALL_SECONDS)

    async def _take(self, text: str | bytes) -> None:
        retry_after = self._hub.frames.take(self._sender) if self._hub.frames else 0.0
        try:
            frame = read_frame(text)
        except Unreadable as problem:
            await self._refuse(problem.frame_id, problem.refusal, is_excess=bool(retry_after))
            return
        if isinstance(frame, Part):
            if self._upload is None or self._upload.id != frame.id:
                self._upload = Upload(frame.id, self._role)
            self._upload.add(frame.text)
            await asyncio.sleep(retry_after)  # A refused part would spoil the whole, so parts are slowed instead.
            return
        upload, self._upload = self._upload, None
        try:
            if retry_after and not (frame.parts and upload):
                raise Refusal("rate_limited", say("refusals.rate_limited"), retry_after=round(retry_after + 0.001, 3))
            if frame.parts:
                upload = upload if upload and upload.id == frame.id else Upload(frame.id, self._role)
            result = await self._answer(frame, upload if frame.parts else None, len(text))
        except Refusal as refusal:
            if frame.type == "intent":
                metrics.INTENTS.labels(refusal.code).inc()
            await self._refuse(frame.id, refusal, is_excess=bool(retry_after))
            return
        if self._room and (catching_up := self._room.catching_up(self._peer)):
            await asyncio.wait([catching_up])  # A result never comes before the view that it led to.
        self._peer.send(result)

    async def _answer(self, ask: Ask, upload: Upload | None, size: int) -> Json:
        started = time.monotonic()
        try:
            self._breaker.require_closed()
            is_large = upload is not None or size > LARGE_BYTES
            args, context = await off_loop_if(is_large, self._prepare, ask, upload, is_large)
            answer = await perform(context, ask.type, args, ask.faces)
        except MemoryError:
            log.error("Ran out of memory during %r.", ask.name[:64])
            raise out_of_memory() from None
        except Refusal:
            raise
        except Unavailable as error:
            _log_outage(error)
            self._breaker.failed(error, started)
            raise Refusal("unavailable", error.message, retry_after=1) from None
        except Exception:
            log.exception("%r failed at table %s", ask.name[:64], self._sender[0] or "-")
            raise Refusal("internal", say("refusals.internal")) from None
        result: dict[str, Any] = {"type": "result", "id": ask.id, "ok": True}
        if ask.type == "intent":
            metrics.ACCEPTED.inc()
        if not isinstance(answer, Result):
            return result | {"data": answer}
        if answer.seq is not None:
            result["seq"], result["action"] = answer.seq, answer.action
            metrics.COMMIT_SECONDS.observe(time.monotonic() - started)
        result["data"] = answer.data
        return result

    def _prepare(self, ask: Ask, upload: Upload | None, is_large: bool) -> tuple[Json, Context]:
        args = upload.args(ask.parts or 0) if upload else ask.args
        text = upload.text if upload else None
        digest = hashlib.blake2b(orjson.dumps((ask.name, args, ask.faces), option=orjson.OPT_SORT_KEYS), digest_size=8)
        if text:
            digest.update(text.digest.digest())
        return args, Context(
            services=self._hub,
            maybe_login=self._login,
            public_url=self._peer.public_url,
            name=ask.name,
            request=Request(f"{self._user}:{ask.id}", digest.hexdigest()),
            is_large=is_large,
            text=text.pieces if text else None,
            progress=lambda done, total: self._peer.send(
                {"type": "progress", "id": ask.id, "done": done, "total": total}
            ),
            scribe=self._room.scribe if self._room and self._room.scribe.peer is self._peer else None,
        )

    @property
    def _role(self) -> str:
        if self._login is None:
            return "host"
        return user.role if (user := self._login.user) else "revoked"

    async def _refuse(self, frame_id: str | None, refusal: Refusal, *, is_excess: bool) -> None:
        self._peer.send({"type": "result", "id": frame_id, "ok": False, "error": refusal.as_json()})
        if is_excess and self._hub.excess_frames.take(self._sender):
            metrics.CUT.labels("flood").inc()
            self._peer.dismiss(Close.MISBEHAVED, say("close.flood"))
        # A refusal may have needed no I/O, and a stream of them must not keep the event loop to itself.
        await asyncio.sleep(_PAUSE_AFTER_REFUSAL_SECONDS if is_excess else 0)


def _log_outage(error: Unavailable) -> None:
    if not _OUTAGE_NOTICES.take("redis"):
        log.warning("Answering `unavailable`: %s", error)
