"""Running Redis as a child: start it, start it again if it dies, and stop it last."""

import asyncio
import errno
import logging
import os
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from redis.asyncio import Redis
from redis.exceptions import RedisError

from croupier.store import keys
from croupier.store.client import deadline
from croupier.store.disk import Disk
from croupier.store.embedded import integrity
from croupier.store.embedded.folder import DataFolder
from croupier.store.embedded.leftover import POLL_SECONDS, STOP_SECONDS, discard_rebuild, take_redis_lock
from croupier.store.embedded.program import Program, find_program
from croupier.store.errors import DataLost, StartupError

log = logging.getLogger("croupier.redis")

_SETTINGS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",
    "maxmemory-policy": "noeviction",
    "save": "",
    "loglevel": "warning",
}
# In Redis's log when it exits because of what its files hold.
_UNREADABLE = ("AOF", "append only file", "RDB")
_NOTICE_SECONDS = 7 * 24 * 3_600


@asynccontextmanager
async def embedded_redis(data_dir: Path, *, accept_loss: bool = False) -> AsyncIterator[str]:
    """Keep a durable Redis running on `data_dir` for the length of the block, and give its URL."""
    folder = DataFolder(data_dir)
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(folder.claim())
            await discard_rebuild(folder)
            program = await find_program(folder.written_by())
            child = _Child(folder, program, stack.enter_context(folder.short_socket()))
            stack.push_async_callback(child.stop)
            await child.start(accept_loss=accept_loss)
        except OSError as error:
            advice = "free some space" if error.errno == errno.ENOSPC else "pass a writable one as --data-dir"
            raise StartupError(f"Cannot use the data folder {folder.path} ({error.strerror}): {advice}.") from error
        log.info("Started %s on %s.", program.release, folder.path)
        stack.callback(asyncio.create_task(child.keep_alive()).cancel)
        yield f"unix://{quote(str(child.socket))}"


@asynccontextmanager
async def rebuilding(data_dir: Path, aside: Path) -> AsyncIterator[str]:
    """Give the URL of an empty Redis. If the block ends well, its data replaces the folder's, which goes `aside`."""
    folder = DataFolder(data_dir)
    with folder.claim(), await take_redis_lock(folder):
        try:
            await discard_rebuild(folder)
            async with embedded_redis(folder.rebuild) as url:
                yield url
            folder.adopt_rebuild(aside)
        finally:
            await discard_rebuild(folder)


class _Child:
    def __init__(self, folder: DataFolder, program: Program, socket: Path) -> None:
        self.folder = folder
        self.program = program
        self.socket = socket
        self.process: subprocess.Popen[bytes] | None = None
        self.disk = Disk(folder.path)
        self.has_loaded = False

    @property
    def alive(self) -> bool:
        return self.process is not None and self.process.poll() is None

    async def start(self, *, accept_loss: bool = False) -> None:
        folder, self.has_loaded = self.folder, False
        # Redis inherits this lock, so it stays held for exactly as long as a Redis may write here.
        # After a child of our own, any holder is a fork of it that ends by itself.
        with await take_redis_lock(folder, end_holder=self.process is None) as lock:
            folder.require_data()
            warnings = await asyncio.to_thread(integrity.check_files, folder, accept_loss=accept_loss)
            if folder.written_by() not in (None, self.program.release):
                folder.record(self.program.release)  # First, as a newer Redis may rewrite the files at any time.
            folder.pid.unlink(missing_ok=True)
            folder.remove_leftovers()
            # Relative paths, because a long one cannot be bound.
            settings = _SETTINGS | {"unixsocket": folder.socket.name, "pidfile": folder.pid.name}
            with folder.log.open("wb") as output:
                self.process = subprocess.Popen(  # noqa: ASYNC220 (returns at once)
                    [self.program.path, *(word for name, value in settings.items() for word in (f"--{name}", value))],
                    cwd=folder.redis,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    pass_fds=[lock.fileno()],
                    start_new_session=True,  # Ctrl-C must not reach it while commits are in flight.
                )
        async with Redis.from_url(f"unix://{quote(str(self.socket))}") as redis:
            await self._wait_until_loaded(redis, accept_loss)
            self.has_loaded = True
            for record in (folder.clean_stop, folder.last_seqs):
                record.unlink(missing_ok=True)
            await self._warn(redis, warnings + integrity.torn_write(folder))

    async def _warn(self, redis: Redis, warnings: list[str]) -> None:
        """In the log, and for a week in the doctor's findings."""
        for warning in warnings:
            log.warning("%s", warning)
        if warnings and not self.disk.is_full:
            with suppress(RedisError):
                async with deadline(None):
                    await redis.set(keys.DATA_NOTICE, " ".join(warnings), ex=_NOTICE_SECONDS)

    async def _wait_until_loaded(self, redis: Redis, accept_loss: bool) -> None:
        """No deadline: a large folder may take long to load, and Redis exits if it cannot."""
        while self.alive:
            with suppress(RedisError):
                async with deadline(None):
                    if accept_loss or not self.folder.marker.exists():
                        await redis.set(keys.EMBEDDED, 1)
                        self.folder.record(self.program.release)
                    if await redis.exists(keys.EMBEDDED):
                        return
                await self.stop()
                raise self.folder.lost("Redis finds none of its data")
            await asyncio.sleep(POLL_SECONDS)
        if self.disk.is_full:
            raise StartupError(f"The disk that holds {self.folder.path} is full: free some space.")
        lines = self.folder.log_lines() or ["nothing"]
        failure = f'{self.program.release} did not start: it says "{lines[-1]}" in {self.folder.log}.'
        if any(sign in line for line in lines for sign in _UNREADABLE):
            raise DataLost(f"{failure} To bring the tables back from a backup, run `croupier restore`.")
        raise StartupError(failure)

    async def keep_alive(self) -> None:
        pause = 0.1
        while True:
            await asyncio.sleep(pause)
            try:
                self._keep_link()
                if not self.alive:
                    cause = ", as its disk is full. Free some space." if self.disk.is_full else "."
                    log.error("Redis has stopped%s Starting it again.", cause)
                    await self.start()
                    log.info("Redis is back.")
                pause = 0.1
            except (StartupError, OSError) as error:
                log.error("%s", error)
                pause = min(4 * pause, 30)

    def _keep_link(self) -> None:
        """Systems sweep their temporary folder, where the link to a deep socket lies."""
        if sys.platform != "win32" and self.socket != self.folder.socket and not self.socket.is_symlink():
            self.socket.parent.mkdir(mode=0o700, exist_ok=True)
            if self.socket.parent.lstat().st_uid == os.getuid():
                self.socket.symlink_to(self.folder.socket)

    async def stop(self) -> None:
        if self.process is None:
            return
        self.process.terminate()
        try:
            await asyncio.to_thread(self.process.wait, STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()
            await asyncio.to_thread(self.process.wait)
        if self.has_loaded and self.process.returncode == 0:
            with suppress(OSError):  # On a full disk. The next start is then treated as one after a crash.
                await asyncio.to_thread(integrity.record_clean_stop, self.folder)
