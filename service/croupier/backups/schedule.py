"""When a service backs up by itself: at its start and stop, hourly, and soon after a change of access.

Each time it first compares the tables' heads with the last backup's, and makes none if nothing has changed.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from croupier.backups.folder import AUTOMATIC, BackupFolder, new_path
from croupier.backups.losses import note_last_seqs
from croupier.backups.save import back_up, heads_digest, note_lost_tables
from croupier.store import backup, keys
from croupier.store.errors import BackupError, StartupError, Unavailable
from croupier.store.staging import finish_swap
from croupier.store.store import Store

log = logging.getLogger("croupier.storage")

_WATCH_SECONDS = 2  # Between looks at an outside Redis.
# A backup is followed by a pause this many times as long, so that a large service is not for ever making one.
_PAUSE_FACTOR = 10
_FAILURES = (BackupError, Unavailable, OSError)


@dataclass(frozen=True)
class Schedule:
    data_dir: Path
    keep_days: int  # 0 makes no backups.
    play_seconds: float = 50 * 60  # Between looks for play. It leaves time to make the backup within the hour.
    access_seconds: float = 45  # From a change of access to its backup, so that a round of invitations needs only one.
    retry_seconds: float = 5 * 60


@asynccontextmanager
async def backing_up(store: Store, schedule: Schedule) -> AsyncIterator[None]:
    """Enter it before the service listens, and leave it after the last commit."""
    tasks = []
    await _look_at_redis(store, schedule, is_start=True)
    if store.pubsub:
        tasks.append(asyncio.create_task(_watch_redis(store, schedule)))
    if schedule.keep_days:
        tasks.append(asyncio.create_task(_back_up_in_time(store, schedule)))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if schedule.keep_days:
            await _try_backup(store, schedule)
        if store.pubsub is None:
            with suppress(*_FAILURES):
                await note_last_seqs(store, schedule.data_dir)


async def _back_up_in_time(store: Store, schedule: Schedule) -> None:
    while True:
        store.backup_due.clear()
        began = time.monotonic()
        wait = schedule.play_seconds if await _try_backup(store, schedule) else schedule.retry_seconds
        rested_at = time.monotonic() + _PAUSE_FACTOR * (time.monotonic() - began)
        with suppress(TimeoutError):
            async with asyncio.timeout(wait):
                await store.backup_due.wait()
                await asyncio.sleep(max(schedule.access_seconds, rested_at - time.monotonic()))


async def _try_backup(store: Store, schedule: Schedule) -> bool:
    """Whatever goes wrong is logged, and must not end the backups that follow."""
    try:
        if store.pubsub is None:
            await _back_up_if_changed(store, schedule)
        else:
            async with backup.taking_turns(store):
                await _back_up_if_changed(store, schedule)
    except Exception as error:
        log.error("The backup failed: %s", error, exc_info=not isinstance(error, _FAILURES))
        with suppress(Unavailable):
            said = f"It failed: {error}".encode(errors="replace")
            await backup.record(store, keys.BACKUP_TROUBLE, said, "EX", int(2 * schedule.retry_seconds) + 1)
        return False
    return True


async def _back_up_if_changed(store: Store, schedule: Schedule) -> None:
    with BackupFolder(schedule.data_dir) as folder:
        await note_lost_tables(store, folder)
        heads, latest = await heads_digest(store), folder.latest(AUTOMATIC)
        last_heads, _, last_folder = (await store.redis.call("GET", keys.BACKED_UP) or b"").decode().partition(" ")
        # Another process, with a folder of its own, may have made it.
        is_elsewhere = store.pubsub is not None and last_heads == heads and last_folder != str(folder.path)
        if not heads or is_elsewhere or (latest and latest.manifest.heads == heads):
            return
        folder.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        made, troubles = await back_up(store, folder, new_path(folder.path, AUTOMATIC), reuse=True)
    log.info("Backed up and checked the tables as %s.", made.file)
    for trouble in troubles:
        log.error("%s", trouble)
    await backup.record_latest(store, made)
    await backup.record(store, keys.BACKED_UP, f"{heads} {folder.path}")
    await backup.record(store, keys.BACKUP_TROUBLE, str(troubles[0]) if troubles else "")
    await asyncio.to_thread(BackupFolder(schedule.data_dir).rotate, schedule.keep_days)


async def _watch_redis(store: Store, schedule: Schedule) -> None:
    while True:
        await asyncio.sleep(_WATCH_SECONDS)
        await _look_at_redis(store, schedule, is_start=False)


async def _look_at_redis(store: Store, schedule: Schedule, *, is_start: bool) -> None:
    """Finish a Cluster's restore. If Redis has lost every table, mark them before a link is called revoked."""
    try:
        with suppress(Unavailable):  # The next look tries again.
            if store.redis.is_cluster:
                await finish_swap(store)
            if not await store.redis.call("EXISTS", keys.TABLES if is_start else keys.FORMAT):
                with BackupFolder(schedule.data_dir) as folder:
                    await note_lost_tables(store, folder)
                await store.mark_format()
    except (BackupError, StartupError, OSError) as error:
        log.error("%s", error)
