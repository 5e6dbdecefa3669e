"""Ending a Redis whose service or command was killed."""

import asyncio
import logging
import os
import shutil
import signal
import sys
from contextlib import suppress
from typing import BinaryIO

from croupier.store.embedded.folder import DataFolder
from croupier.store.errors import StartupError
from croupier.store.locks import try_lock

log = logging.getLogger("croupier.redis")

STOP_SECONDS = 10.0  # From asking Redis to stop to killing it, which is safe: every write is on disk.
POLL_SECONDS = 0.02


async def take_redis_lock(folder: DataFolder, *, end_holder: bool = True) -> BinaryIO:
    """Wait until no Redis runs on the folder, and keep others out until the returned file is closed."""
    clock = asyncio.get_running_loop().time
    began, sent = clock(), None
    while (lock := try_lock(folder.redis_lock)) is None:
        if clock() - began > 2 * STOP_SECONDS:
            raise StartupError(f"An earlier Redis still holds {folder.redis_lock}: end it and start again.")
        due = signal.SIGTERM
        if sys.platform != "win32" and clock() - began > STOP_SECONDS:
            due = signal.SIGKILL
        if due != sent and end_holder:
            with suppress(OSError, ValueError):
                os.kill(int(folder.pid.read_text()), due)
                log.warning("Ending the Redis that an earlier service left running.")
                sent = due
        await asyncio.sleep(POLL_SECONDS)
    return lock


async def discard_rebuild(folder: DataFolder) -> None:
    """Remove what is left of a restore over damaged data. The caller has claimed the folder."""
    rebuild = DataFolder(folder.rebuild)
    if rebuild.redis.is_dir():
        (await take_redis_lock(rebuild)).close()
    shutil.rmtree(rebuild.path, ignore_errors=True)
