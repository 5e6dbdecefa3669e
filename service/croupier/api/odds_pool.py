"""Odds are worked out in other processes, so that a large pool holds up no table."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from bisect import bisect_left
from collections.abc import AsyncIterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Json
from croupier.engine.rules.game import Odds
from croupier.text.message import say

ODDS_SECONDS = 30  # To wait for a turn, and again for the answer.

# The most dice for each worker but the last. A job cannot be interrupted, so small pools must not wait for a huge one.
_WORKER_DICE = (10, 15, 21)
_SECONDS_FOR_A_DIE = 0.5  # A question goes before one with a die more, unless that has waited this much longer.
_ANSWERS_KEPT = 2_000
_JOBS_PER_WORKER = 1_000  # The odds library caches without limit.


class Calculator:
    def __init__(self) -> None:
        self._answers: dict[Odds, Json] = {}
        self._workers = [_Worker(niceness=4 * size) for size in range(1, len(_WORKER_DICE) + 2)]

    async def calculate(self, odds: Odds, table_id: str, user_id: str) -> Json:
        if odds not in self._answers:
            worker = self._workers[bisect_left(_WORKER_DICE, odds.dice)]
            async with worker.turn(table_id, user_id, odds.dice):
                if odds not in self._answers:  # Whoever was ahead may have asked the same.
                    self._answers[odds] = await worker.run(odds)
        answer = self._answers[odds] = self._answers.pop(odds)  # The least recently used stays first.
        if len(self._answers) > _ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]
        return answer

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()


class _CheapestFirst:
    """A lock that passes to the waiting question with the fewest dice."""

    def __init__(self) -> None:
        self._places: dict[asyncio.Event, float] = {}  # The holder's too.

    @asynccontextmanager
    async def held(self, dice: int) -> AsyncIterator[None]:
        turn = asyncio.Event()
        if not self._places:
            turn.set()
        self._places[turn] = time.monotonic() + dice * _SECONDS_FOR_A_DIE
        try:
            await turn.wait()
            yield
        finally:
            del self._places[turn]
            if turn.is_set() and self._places:
                min(self._places, key=self._places.__getitem__).set()


class _Worker:
    """One process, started when first needed, and the queue for it."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._queue = _CheapestFirst()
        self._locks: WeakValueDictionary[tuple[str, ...], asyncio.Lock] = WeakValueDictionary()
        self._pool: ProcessPoolExecutor | None = None
        self._jobs = 0

    @asynccontextmanager
    async def turn(self, table_id: str, user_id: str, dice: int) -> AsyncIterator[None]:
        """Each user has one place in their table's queue, and each table one in the worker's."""
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(ODDS_SECONDS):
                    for queue in ((table_id, user_id), (table_id,)):
                        await held.enter_async_context(self._locks.setdefault(queue, asyncio.Lock()))
                    await held.enter_async_context(self._queue.held(dice))
            except TimeoutError:
                raise Refusal("rate_limited", say("refusals.odds.busy"), retry_after=2) from None
            yield

    async def run(self, odds: Odds) -> Json:
        if self._pool is None or self._jobs >= _JOBS_PER_WORKER:
            self.stop()
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker, (self._niceness,))
        self._jobs += 1
        try:
            async with asyncio.timeout(ODDS_SECONDS):
                return await asyncio.wrap_future(self._pool.submit(odds.calculate, *odds.arguments))
        except TimeoutError:
            self.stop()
            raise Refusal("limit_reached", say("refusals.odds.too_large")) from None
        except BrokenExecutor:
            self.stop()
            raise Refusal("unavailable", say("refusals.odds.failed"), retry_after=1) from None

    def stop(self) -> None:
        pool: Any = self._pool
        self._pool, self._jobs = None, 0
        if pool:
            for process in list(pool._processes.values()):  # Before Python 3.14 there is no public way.
                process.kill()
            pool.shutdown(wait=False, cancel_futures=True)


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
