"""A table that this process is serving: a cache of what Redis holds, and the one way to change it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from contextvars import Context
from typing import Protocol

from msgspec import json
from msgspec.structs import replace

from croupier.engine.actions.action import Action, decode_action
from croupier.engine.model.codec import decode_patch, encode_patch
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json
from croupier.engine.render.cache import ViewDiff
from croupier.store.errors import Lost, Unavailable
from croupier.store.table import Head, MissedActions, TableStore
from croupier.tables.breaker import Breaker
from croupier.tables.commit import Delta, Plan, Request, Result
from croupier.tables.loading import Loaded, load
from croupier.tables.work import Steps, in_slices, off_loop_if
from croupier.text.message import arg, say, worded

_QUEUE_SECONDS = 3.5  # With Redis's own timeouts, this keeps every answer within ten seconds.
_RETRY_SECONDS = 1
_MANY_ENTRIES = 16


class Listener(Protocol):
    def audiences(self) -> Iterable[str]:
        """Those who are connected. It is read only if some audience gets more than the public."""

    def updated(self, action: Action, changes: ViewDiff, *, access_changed: bool) -> Steps: ...

    def replaced(self) -> Steps:
        """The table was read afresh, so clients need a snapshot."""

    def vanished(self, *, is_lost: bool) -> None: ...


class LiveTable:
    def __init__(self, store: TableStore, loaded: Loaded) -> None:
        self.id = store.id
        self.store = store
        self.listener: Listener | None = None
        self.is_gone = False
        self._is_lost = False
        self.reading = asyncio.Lock()  # One search of the history at a time leaves room for other tables.
        self._lock = asyncio.Lock()
        self._breaker = Breaker()
        self._worked_at = 0.0  # Time spent queueing behind work that succeeded says nothing about Redis.
        self._follower: asyncio.Task[None] | None = None
        self._is_behind = False
        self.head, self._usage, self.views, self.recent = loaded
        self._committing = self.head

    @property
    def state(self) -> AnyState:
        return self.views.state

    @property
    def usage(self) -> Json:
        trouble = self.store.trouble
        return self._usage.as_json() | ({"trouble": worded(trouble)} if trouble else {})

    @property
    def is_large(self) -> bool:
        """Whether a rule may take long on it."""
        return self._usage.is_large

    async def act(self, request: Request | None, plan: Callable[[], Awaitable[Plan]]) -> Result:
        """Commit what `plan` decides on the current state. It is asked again whenever that state proves old."""
        started = time.monotonic()
        async with self._lock:
            try:
                return await self._act(request, plan, started)
            except Unavailable as error:
                self._breaker.failed(error, started)
                self._committing = self.head
                self.follow()  # The commit may have gone through unheard.
                raise

    async def refresh(self) -> None:
        """Catch up with Redis. Intents wait for this only if the table proves to be behind."""
        started = time.monotonic()
        self._breaker.require_closed()
        if not await self.store.has_head(self.head):
            async with self._lock:
                self._require_time_left(started)
                await self._catch_up()
        self._require_existence()

    async def between_actions(self, steps: Steps) -> None:
        """Run steps during which the table does not change."""
        async with self._lock:
            await in_slices(steps)
            self._worked_at = time.monotonic()

    def knows_of(self, head: bytes) -> bool:
        """Whether a published head is our own. It may be published before our commit is answered."""
        return head.decode(errors="replace") in {str(self.head), str(self._committing)}

    def follow(self) -> None:
        """Catch up in the background, for as long as that takes."""
        self._is_behind = True
        if self._follower is None:
            self._follower = asyncio.create_task(self._follow(), context=Context())  # Charged to nobody.

    def close(self) -> None:
        if self._follower:
            self._follower.cancel()

    async def _act(self, request: Request | None, make_plan: Callable[[], Awaitable[Plan]], started: float) -> Result:
        while True:
            self._require_existence()
            self._breaker.require_closed()
            self._require_time_left(started)
            head = self.head
            answer: Refusal | Result | None  # What to say if Redis turns out to have nothing new.
            try:
                plan = await make_plan()
                answer = None if plan.decision.is_action else Result("", None, None, plan.decision.data)
                if answer is None and (result := await self._commit(request, plan)):
                    return result
            except Refusal as refusal:
                answer = refusal
            # Even a refusal waits for Redis: the intent may be a resent one, or the cache may be old.
            if remembered := await self._catch_up(request.key if request else ""):
                result = json.decode(remembered, type=Result)
                if request and result.digest != request.digest:
                    raise Refusal("conflict", say("refusals.id_reused", field=arg("id")))
                return result
            if answer and self.head == head and not self.is_gone:
                if isinstance(answer, Refusal):
                    raise answer
                return answer

    async def _commit(self, request: Request | None, plan: Plan) -> Result | None:
        decision = plan.decision
        action, result, commit, usage = await off_loop_if(
            len(decision.changes) + len(plan.rewritten) > _MANY_ENTRIES,
            plan.on_top_of,
            self.head,
            self.state,
            self._usage,
            request,
            self.store.shared,
        )
        # Views are built before the commit, so that a bug in one refuses the intent and stores nothing.
        changes = self.views.diff_to(decision.state, decision.changes)
        await in_slices(changes.build(self.listener.audiences() if self.listener else ()))
        self._committing = commit.head
        if not await self.store.commit(commit):
            return None
        self._usage = usage
        await in_slices(self._apply(action, changes))
        self._worked_at = time.monotonic()
        return result

    async def _catch_up(self, request_key: str = "") -> bytes | None:
        missed = await self.store.since(self.head.seq, request_key)
        if missed is None:
            await self._vanish()
            return None
        if missed.head != self.head:
            await in_slices(self._apply_missed(missed))
        if missed.head != self.head:
            await self._reload()
        return missed.remembered

    def _apply_missed(self, missed: MissedActions) -> Steps:
        """Apply them for as long as they carry on from the history that we know."""
        for record, stored in missed.actions:
            delta = json.decode(stored, type=Delta) if stored else None
            if delta is None or delta.previous != str(self.head):
                return
            action, entries = decode_action(record), decode_patch(self.state.game, delta.entries)
            changes = self.views.diff_to(self.state.patched(entries), entries)
            yield from changes.build(self.listener.audiences() if self.listener else ())
            usage = self._usage.after(action, record, delta.entries, encode_patch(self.state, entries))
            self._usage = replace(usage, size=missed.size)  # Only Redis knows what a trim freed.
            yield from self._apply(action, changes)

    async def _reload(self) -> None:
        if (loaded := await load(self.store)) is None:
            await self._vanish()
            return
        self.head, self._usage, self.views, self.recent = loaded
        if self.listener:
            await in_slices(self.listener.replaced())

    def _apply(self, action: Action, changes: ViewDiff) -> Steps:
        views = changes.accept()
        access_changed = views.state.users is not self.state.users
        self.head, self.views = Head(action.seq, action.action), views
        self.recent.advance(action)
        return self.listener.updated(action, changes, access_changed=access_changed) if self.listener else ()

    async def _vanish(self) -> None:
        self._is_lost = await self.store.note_absence()
        self.is_gone = True
        if self.listener:
            self.listener.vanished(is_lost=self._is_lost)

    def _require_existence(self) -> None:
        if self._is_lost:
            raise Lost(self.id)
        if self.is_gone:
            raise Refusal("not_found", say("refusals.no_table"))

    def _require_time_left(self, started: float) -> None:
        if time.monotonic() - max(started, self._worked_at) > _QUEUE_SECONDS:
            raise Unavailable("The table is waiting for Redis")

    async def _follow(self) -> None:
        try:
            while self._is_behind and not self.is_gone:
                self._is_behind = False
                try:
                    await self.refresh()
                except Unavailable:
                    self._is_behind = True
                    await asyncio.sleep(_RETRY_SECONDS)
                except Refusal:
                    return
        finally:
            self._follower = None
