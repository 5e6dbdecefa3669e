"""A table that this process is serving: a cache of what Redis holds, and the one way to change it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Raw, Struct, json

from croupier.rules.catalog import game_of
from croupier.rules.refusal import Refusal
from croupier.rules.state import AnyState, Key
from croupier.rules.values import Json
from croupier.store.errors import Unavailable
from croupier.store.table import Commit, Head, News, Stored, TableStore
from croupier.tables.action import Action, decode_action, new_action_id, now
from croupier.tables.codec import Patch, decode_patch, decode_state, encode, encode_patch, field_of
from croupier.tables.decide import Decision
from croupier.tables.step import Step
from croupier.tables.views import Changes, Views

log = logging.getLogger(__name__)

TABLE_BYTES = 64 * 1024 * 1024
WARNING_SHARE = 0.8
_PATIENCE_SECONDS = 3.5  # With Redis's own timeouts, this keeps every answer within ten seconds.
_REST_SECONDS = 0.5


class Plan(NamedTuple):
    """A decision, and all else that its commit writes."""

    decision: Decision
    step: Step
    rewritten: Sequence[Step] = ()
    undone: Sequence[int] = ()
    opening: Action | None = None  # Replaces all the history up to its seq.
    freed: int = 0  # The bytes that doing so frees.


class Request(Struct, frozen=True):
    """What tells a resent intent from a new one."""

    key: str
    digest: str


class Result(Struct, array_like=True):
    digest: str
    seq: int | None
    action: str | None
    data: Json


class Listener(Protocol):
    def updated(self, action: Action, changes: Changes, *, access_changed: bool) -> None: ...

    def replaced(self) -> None:
        """The table was read afresh, so clients need a snapshot."""

    def vanished(self) -> None: ...


class _Delta(Struct, array_like=True):
    previous: str
    entries: Patch


class LiveTable:
    def __init__(self, table_id: str, store: TableStore, stored: Stored) -> None:
        self.id = table_id
        self.store = store
        self.listener: Listener | None = None
        self.is_gone = False
        self.reading = asyncio.Lock()  # One search of the history at a time leaves room for other tables.
        self._lock = asyncio.Lock()
        self._resting_until = 0.0
        self._follower: asyncio.Task[None] | None = None
        self._is_behind = False
        self._committing = stored.head
        self.head, self.size = stored.head, stored.size
        self.views = Views(decode_state(stored.entries))

    @property
    def state(self) -> AnyState:
        return self.views.state

    @property
    def usage(self) -> Json:
        return {"bytes": self.size, "limit": TABLE_BYTES, "warning": self.size >= WARNING_SHARE * TABLE_BYTES}

    async def act(self, request: Request | None, plan: Callable[[], Awaitable[Plan]]) -> Result:
        """Commit what `plan` decides on the current state. It is asked again whenever that state proves old."""
        started = time.monotonic()
        async with self._lock:
            try:
                return await self._act(request, plan, started)
            except Unavailable:
                self._failed(started)
                raise

    async def refresh(self) -> None:
        """Catch up with Redis."""
        started = time.monotonic()
        async with self._lock:
            try:
                self._require_patience(started)
                await self._catch_up()
            except Unavailable:
                self._failed(started)
                raise
        self._require_existence()

    def knows_of(self, head: str) -> bool:
        """Whether a published head is our own. It may be published before our commit is answered."""
        return head in {str(self.head), str(self._committing)}

    def follow(self) -> None:
        """Catch up in the background, for as long as that takes."""
        self._is_behind = True
        if self._follower is None:
            self._follower = asyncio.create_task(self._follow())

    def close(self) -> None:
        if self._follower:
            self._follower.cancel()

    async def _act(self, request: Request | None, make_plan: Callable[[], Awaitable[Plan]], started: float) -> Result:
        while True:
            self._require_existence()
            self._require_patience(started)
            head = self.head
            refusal = None
            try:
                plan = await make_plan()
                if plan.decision.is_action:
                    if result := await self._commit(request, plan):
                        return result
                    head = Head(-1, "")
            except Refusal as error:
                refusal = error
            # Even a refusal waits for Redis: the intent may be a resent one, or the cache may be old.
            if remembered := await self._catch_up(request.key if request else ""):
                result = json.decode(remembered, type=Result)
                if request and result.digest != request.digest:
                    raise Refusal("conflict", "That `id` was used for another intent. Give each intent its own.")
                return result
            if self.head == head and not self.is_gone:
                if refusal:
                    raise refusal
                return Result("", None, None, plan.decision.data)

    async def _commit(self, request: Request | None, plan: Plan) -> Result | None:
        decision, step = plan.decision, plan.step
        action = Action(
            seq=self.head.seq + 1,
            action=new_action_id(),
            at=now(),
            user=step.user,
            name=step.name,
            session=decision.state.table.session,
            events=tuple(decision.events),
            roll=decision.draft.roll_id,
            undoes=tuple(plan.undone),
        )
        record = encode(action)
        written = {field_of(key): encode(entry) for key, entry in decision.changes.items() if entry is not None}
        removed = [field_of(key) for key, entry in decision.changes.items() if entry is None]
        before = step.before or encode_patch({key: self.state.entry(key) for key in decision.changes})
        size = self.size + len(record) + sum(map(len, written.values())) - _weight(before) - plan.freed
        if size > TABLE_BYTES and not _is_always_allowed(plan):
            raise Refusal("limit_reached", "This table's storage is full. The GM can export it, then trim its history.")
        result = Result(request.digest if request else "", action.seq, action.action, decision.data)
        commit = Commit(
            expected=self.head,
            head=Head(action.seq, action.action),
            size=size,
            at=action.at,
            record=record,
            written=written,
            removed=removed,
            delta=encode(_Delta(str(self.head), encode_patch(decision.changes))) if self.store.shared else b"",
            steps={each.seq: encode(each) for each in (*plan.rewritten, step)},
            request=request.key if request else "",
            result=encode(result),
            undone=plan.undone,
            opening=(plan.opening.seq, encode(plan.opening)) if plan.opening else None,
        )
        self._committing = commit.head
        if not await self.store.commit(commit):
            return None
        self.size = size
        self._apply(action, decision.state, decision.changes)
        return result

    async def _catch_up(self, request_key: str = "") -> bytes | None:
        news = await self.store.since(self.head.seq, request_key)
        if news is None:
            self._vanish()
            return None
        if news.head != self.head and not self._follow_on(news):
            await self._reload()
        return news.remembered

    def _follow_on(self, news: News) -> bool:
        """Apply the missed actions, if they carry on from the history that we know."""
        for record, stored in news.actions:
            delta = json.decode(stored, type=_Delta) if stored else None
            if delta is None or delta.previous != str(self.head):
                return False
            entries = decode_patch(game_of(self.state), delta.entries)
            self._apply(decode_action(record), self.state.patched(entries), entries)
        self.size = news.size
        return news.head == self.head

    async def _reload(self) -> None:
        if (stored := await self.store.load()) is None:
            self._vanish()
            return
        self.views = Views(decode_state(stored.entries))
        self.head, self.size = stored.head, stored.size
        if self.listener:
            self.listener.replaced()

    def _apply(self, action: Action, state: AnyState, entries: dict[Key, Any]) -> None:
        self.head = Head(action.seq, action.action)
        access_changed = state.users is not self.state.users
        try:
            changes = self.views.advance(state, entries)
        except Exception:
            # The action is committed whatever its views do, so the cache must follow it.
            log.exception("Cannot draw the views of table %s", self.id)
            self.views = Views(state)
            if self.listener:
                self.listener.replaced()
            return
        if self.listener:
            self.listener.updated(action, changes, access_changed=access_changed)

    def _vanish(self) -> None:
        self.is_gone = True
        if self.listener:
            self.listener.vanished()

    def _require_existence(self) -> None:
        if self.is_gone:
            raise Refusal("not_found", "There is no such table.")

    def _require_patience(self, started: float) -> None:
        moment = time.monotonic()
        if moment < self._resting_until or moment - started > _PATIENCE_SECONDS:
            raise Unavailable("The table is waiting for Redis")

    def _failed(self, started: float) -> None:
        """A commit may have gone through unheard. After a slow failure, those queued behind it fail at once."""
        self._committing = self.head
        moment = time.monotonic()
        if moment - started > _REST_SECONDS and moment >= self._resting_until:
            self._resting_until = moment + _REST_SECONDS
        self.follow()

    async def _follow(self) -> None:
        try:
            while self._is_behind and not self.is_gone:
                self._is_behind = False
                try:
                    await self.refresh()
                except Unavailable:
                    await asyncio.sleep(2 * _REST_SECONDS)
                except Refusal:
                    return
        finally:
            self._follower = None


_NULL = Raw(b"null")


def _weight(entries: Patch) -> int:
    return sum(len(entry) for entry in entries.values() if entry != _NULL)


def _is_always_allowed(plan: Plan) -> bool:
    """A full table can still be trimmed, and can still let a GM in or shut a user out."""
    return plan.opening is not None or any(section == "users" for section, _ in plan.decision.changes)
