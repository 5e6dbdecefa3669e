"""One event loop serves every table, so long work either pauses often or runs in a thread."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# Work that may be paused wherever it yields.
Steps = Iterable[None]

SLICE_SECONDS = 0.002
LARGE_BYTES = 32 * 1024  # More JSON than this takes over a slice to check and store.

# Told of the CPU seconds that threads spend for the current connection.
charge_for_thread: ContextVar[Callable[[float], None]] = ContextVar("charge_for_thread", default=lambda seconds: None)

# Each busy thread competes with the event loop for the interpreter's lock.
_THREADS = ThreadPoolExecutor(2, "croupier-work")


async def pause() -> None:
    """Let other tables in. `sleep(0)` gives them one turn of the loop, and an intent needs several."""
    await asyncio.sleep(SLICE_SECONDS / 2)


async def in_slices(steps: Steps) -> None:
    started, used = time.perf_counter(), time.thread_time()
    for _ in steps:
        # The wall clock is far cheaper to read, but it also runs while another process has the core.
        if time.perf_counter() - started > SLICE_SECONDS and time.thread_time() - used > SLICE_SECONDS:
            await pause()
            started, used = time.perf_counter(), time.thread_time()


async def spread_over(seconds: float, items: Sequence[T], at_once: int) -> AsyncIterator[Sequence[T]]:
    """The items in even turns through that time, so that work for thousands of tables makes no spike."""
    turns = max(1, math.ceil(len(items) / at_once))
    for turn in range(turns):
        await asyncio.sleep(seconds / turns)
        if items:
            yield items[turn::turns]


async def off_loop(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Call a function in a thread. It must change nothing that the event loop uses meanwhile."""
    seconds = 0.0

    def timed() -> T:
        nonlocal seconds
        started = time.thread_time()
        try:
            return work(*arguments)
        finally:
            seconds = time.thread_time() - started

    try:
        return await asyncio.get_running_loop().run_in_executor(_THREADS, timed)
    finally:
        charge_for_thread.get()(seconds)


async def off_loop_if(is_long: bool, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """For work that is usually cheaper than the hand-over to a thread."""
    return await off_loop(work, *arguments) if is_long else work(*arguments)
