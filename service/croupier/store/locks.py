"""File locks. The kernel frees one when its last holder ends, so none is ever stale."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from croupier.store.errors import StartupError

if sys.platform != "win32":
    import fcntl


def try_lock(path: Path) -> BinaryIO | None:
    """The open, locked file, or None if it is held already. Closing it releases the lock."""
    if sys.platform == "win32":
        raise StartupError("Redis has no Windows build: run Croupier in WSL or Docker, or pass --redis-url.")
    else:  # noqa: RET506 (mypy skips only a branch, for another platform)
        file = path.open("ab")
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            return None
        return file


def mark_in_use(file: BinaryIO) -> None:
    """Show other processes that this file's writer is alive, until the file is closed."""
    if sys.platform != "win32":
        with suppress(OSError):  # Some network file systems have no locks.
            fcntl.flock(file, fcntl.LOCK_SH)


def is_abandoned(file: BinaryIO) -> bool:
    """Whether it is certain that no process has marked the file as in use."""
    if sys.platform != "win32":
        with suppress(OSError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
    return False
