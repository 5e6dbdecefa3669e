"""This process's connections to one table, and what each is sent."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from croupier.api.access import Enrolment
from croupier.api.operation import Login
from croupier.engine.actions.action import Action
from croupier.engine.model.values import Json
from croupier.engine.render.cache import ViewDiff
from croupier.engine.views.sight import GM, Viewer
from croupier.foundry.duties import duties_of
from croupier.foundry.scribe import Scribe
from croupier.gateway import limits, metrics
from croupier.gateway.budget import Budgets
from croupier.gateway.peer import UNSEATED_BEAT, Close, Peer, framed
from croupier.gateway.presence import Presence
from croupier.gateway.updates import UpdateFrames
from croupier.tables import tokens
from croupier.tables.live import LiveTable
from croupier.tables.presence import Present
from croupier.tables.work import Steps
from croupier.text.message import Message, say


@dataclass(slots=True)
class _Member:
    login: Login
    viewer: Viewer
    audience: str
    seq: int = 0  # Of the last update or snapshot that they were sent.
    take_back: int | None = None  # As they were last told.
    catching_up: asyncio.Task[None] | None = None  # Until it ends with a snapshot, they are sent no updates.
    presence: Json | None = None  # The last frame of each kind that they were sent.
    duties: Json | None = None


class Room:
    def __init__(self, table: LiveTable, presence: Presence, greeting: Json, budgets: Budgets) -> None:
        self.table = table
        self.elsewhere: dict[str, list[Present]] = {}
        self.scribe = Scribe(table)
        self.holders = 0  # Connections that hold the room open, seated or not.
        self._presence = presence
        self._greeting = greeting
        self._budgets = budgets
        self._members: dict[Peer, _Member] = {}
        self._waiting: dict[Peer, tuple[Enrolment, asyncio.Future[None]]] = {}
        self._has_foundry = False
        self._told_owners: list[tuple[str, tuple[str, ...]]] = []

    def why_no_place_for(self, viewer: Viewer) -> Message | None:
        known = self.table.state.users
        # Another process may not yet have said that a revoked user has left.
        users = [
            each.user
            for each in self._everyone()
            if not each.is_waiting and not (each.user in known and known[each.user].revoked)
        ]
        if users.count(viewer.user) >= limits.CONNECTIONS_PER_USER:
            return say("close.too_many_tabs", limit=limits.CONNECTIONS_PER_USER)
        reserved = limits.RESERVED_CONNECTIONS if viewer.role == "player" and viewer.user not in users else 0
        if viewer.role != "gm" and len(users) >= limits.CONNECTIONS_PER_TABLE + reserved:
            return say("close.table_crowded", limit=limits.CONNECTIONS_PER_TABLE)
        return None

    def has_room_to_wait(self) -> bool:
        return sum(each.is_waiting for each in self._everyone()) < limits.WAITING_PER_TABLE

    def join(self, peer: Peer, login: Login, new_token: str | None) -> Steps:
        viewer = login.viewer
        member = _Member(login, viewer, viewer.audience)
        yield from self._send_snapshot(peer, member, {"token": new_token} if new_token else None)
        self._members[peer] = member
        self._presence.changed_here(self.table.id)

    def catching_up(self, peer: Peer) -> asyncio.Task[None] | None:
        return member.catching_up if (member := self._members.get(peer)) else None

    def wait(self, peer: Peer, enrolment: Enrolment) -> asyncio.Future[None]:
        """Done when a GM has let that browser in."""
        self._waiting[peer] = enrolment, asyncio.get_running_loop().create_future()
        self._presence.changed_here(self.table.id)
        return self._waiting[peer][1]

    def leave(self, peer: Peer) -> None:
        if (member := self._members.pop(peer, None)) and member.catching_up:
            member.catching_up.cancel()
        self._waiting.pop(peer, None)
        if self.scribe.peer is peer:
            self.scribe.appoint(None)
        self._presence.changed_here(self.table.id)

    def beat(self) -> None:
        frames: dict[tuple[int, bool], bytes] = {}
        for peer, member in self._members.items():
            is_gm = member.audience == GM
            if (member.seq, is_gm) not in frames:
                beat = {"type": "beat", "seq": member.seq}
                frames[member.seq, is_gm] = framed(beat | {"usage": self.table.usage} if is_gm else beat)
            peer.beat(frames[member.seq, is_gm])
        for peer in self._waiting:
            peer.beat(UNSEATED_BEAT)

    def audiences(self) -> Iterator[str]:
        for member in self._members.values():
            if not member.catching_up:
                yield member.audience

    def updated(self, action: Action, changes: ViewDiff, *, access_changed: bool) -> Steps:
        moved = self._recheck() if access_changed else []
        frames, recent = UpdateFrames(action, changes), self.table.recent
        for peer, member in list(self._members.items()):
            if member.catching_up:
                continue
            news: Json = {}  # So that a client need not ask about undo or previews after every action.
            viewer, previews = member.viewer, member.login.previews
            if (take_back := recent.take_back(viewer)) != member.take_back:
                news["take_back"] = member.take_back = take_back
            if member.audience == GM:
                news["undoable"], news["undo_from"] = recent.can_undo(action.seq), self._undo_from()
            if previews and (stale := (yield from previews.stale_after(self.table, changes.changed, viewer))):
                news["stale"] = stale
            if peer.offer(frames.to(member.audience, news), limits.LAG_BYTES):
                member.seq = action.seq
            else:
                member.catching_up = asyncio.create_task(self._catch_up(peer, member))
            yield
        self._budgets.charge((self.table.id, action.user), sent=frames.largest)
        for peer, member in moved:
            if not member.catching_up:
                yield from self._send_snapshot(peer, member)
        self.scribe.follow(action)
        if access_changed or (self._has_foundry and self._owners() != self._told_owners):
            self.tell_presence()  # Duties follow roles and owners.

    def replaced(self) -> Steps:
        metrics.RESYNCS.inc()
        self._recheck()
        for peer, member in list(self._members.items()):
            if not member.catching_up:
                yield from self._send_snapshot(peer, member)
        self.scribe.appoint(None)
        self.tell_presence()

    def vanished(self, *, is_lost: bool = False) -> None:
        for peer in (*self._members, *self._waiting):
            if is_lost:
                peer.dismiss(Close.TRY_LATER, say("close.lost"))
            else:
                peer.dismiss(Close.NOT_WELCOME, say("close.deleted"))
        self._members.clear()

    def _recheck(self) -> list[tuple[Peer, _Member]]:
        """Apply changes of access before anything more is sent. Returns those whose role changed."""
        moved = []
        for peer, member in list(self._members.items()):
            if member.login.user is None:
                self.leave(peer)
                peer.dismiss(Close.NOT_WELCOME, say("close.revoked"))
            elif (viewer := member.login.viewer) != member.viewer:
                member.viewer, member.audience = viewer, viewer.audience
                moved.append((peer, member))
        for enrolment, admitted in self._waiting.values():
            if not admitted.done() and tokens.holder(self.table.state, enrolment.token_digest):
                admitted.set_result(None)
        return moved

    async def _catch_up(self, peer: Peer, member: _Member) -> None:
        """A slow link is not the fault of the one who has it, so they are cut only if they take in nothing."""

        def snapshot() -> Steps:
            if self._members.get(peer) is member:
                yield from self._send_snapshot(peer, member)
            member.catching_up = None

        await peer.wait_until_sent(limits.LAG_SECONDS)
        await self.table.between_actions(snapshot())

    def _send_snapshot(self, peer: Peer, member: _Member, more: Json | None = None) -> Steps:
        table = self.table
        yield from table.views.build(member.audience)
        user, member.seq = table.state.users[member.viewer.user], table.head.seq
        member.take_back = table.recent.take_back(member.viewer)
        member.login.previews.clear()
        snapshot = {
            "type": "snapshot",
            "you": {"user": user.id, "name": user.name, "role": user.role},
            "seq": member.seq,
            "view": table.views.whole(member.audience),
            **self._greeting,
            "take_back": member.take_back,
            **({"usage": table.usage, "undo_from": self._undo_from()} if member.audience == GM else {}),
            **(more or {}),
        }
        if peer.hello.foundry and (world := member.login.device.world):
            snapshot["world"] = world
        peer.send(snapshot)

    def _undo_from(self) -> int:
        return self.table.recent.oldest or self.table.head.seq + 1

    def _everyone(self) -> list[Present]:
        return [*self.here(), *chain.from_iterable(self.elsewhere.values())]

    def here(self) -> list[Present]:
        users = self.table.state.users
        return [
            *(
                Present(peer.id, peer.since, each.viewer.user, users[each.viewer.user].name, peer.hello.foundry)
                for peer, each in self._members.items()
            ),
            *(
                Present(peer.id, peer.since, each.user, each.name, is_waiting=True)
                for peer, (each, _) in self._waiting.items()
            ),
        ]

    def _owners(self) -> list[tuple[str, tuple[str, ...]]]:
        return [(each.id, each.owners) for each in self.table.state.characters.values()]

    def tell_presence(self) -> None:
        self._told_owners = self._owners()
        self._has_foundry = any(peer.hello.foundry for peer in self._members)
        if not (self._has_foundry or any(peer.hello.presence for peer in self._members)):
            return
        everyone = self._everyone()
        online = {"type": "presence", "online": sorted({each.user for each in everyone if not each.is_waiting})}
        waiting = [{"user": each.user, "name": each.name} for each in everyone if each.is_waiting]
        duties = duties_of(self.table.state, everyone)
        scribe = None
        for peer, member in self._members.items():
            frame = online | {"waiting": waiting if member.audience == GM else []}
            if peer.hello.presence and frame != member.presence:
                member.presence = frame
                peer.send(frame)
            if own := duties.get(peer.id):
                scribe = peer if own["scribe"] else scribe
                if own != member.duties:
                    member.duties = own
                    peer.send({"type": "duties", **own})
        self.scribe.appoint(scribe)
