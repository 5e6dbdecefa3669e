"""Free space where the embedded Redis writes.

Redis exits when it cannot write its log, so writes are refused while a little is still left. Tables can then be
read, exported and backed up.
"""

import asyncio
import logging
import math
import shutil
import time
from pathlib import Path

from croupier.store.errors import StorageFull
from croupier.text.message import Message, say

log = logging.getLogger("croupier.storage")

_MB = 1_000_000
# Each is an amount, or a share of the disk if that is less.
_LOW = 500 * _MB, 0.2
_RESERVE = 10 * _MB, 0.02

DISK_FULL = say("storage.disk_full")


class Disk:
    def __init__(self, folder: Path, reserves: int = 1) -> None:
        """With more `reserves`, it counts as full sooner."""
        self._reserves = reserves
        self.folder = folder
        self.free = 0
        self._low = self._reserve = 0.0
        self._measured_at = -math.inf

    def trouble(self, writing: int = 0) -> Message | None:
        """A warning that the disk is nearly full, or would be full after `writing` more bytes."""
        # A disk with plenty of room is measured once a second, and not for each commit.
        if self.free - writing < _LOW[0] or time.monotonic() - self._measured_at > 1:
            try:
                total, _, self.free = shutil.disk_usage(self.folder)
            except OSError:
                return None  # The folder has been moved, and Redis still holds its files.
            self._low, self._reserve = (min(amount, share * total) for amount, share in (_LOW, _RESERVE))
            self._measured_at = time.monotonic()
        if self.free - writing < self._reserves * self._reserve:
            return DISK_FULL
        return say("storage.disk_low", megabytes=self.free // _MB) if self.free < self._low else None

    @property
    def is_full(self) -> bool:
        return self.trouble() is DISK_FULL

    @property
    def usable(self) -> int:
        """How many bytes a restore may take, leaving room for the backup that it makes."""
        self.trouble()
        return int(self.free - 2 * self._reserve)

    def require_room(self, writing: int = 0) -> None:
        if self.trouble(writing) is DISK_FULL:
            raise StorageFull(DISK_FULL)

    async def watch(self) -> None:
        """Log when the disk gets low or full, and when it has space again."""
        last = None
        while True:
            trouble = self.trouble()
            if (key := trouble and trouble.key) != last:
                level = logging.ERROR if self.is_full else logging.WARNING if trouble else logging.INFO
                log.log(level, "%s The data folder is %s.", trouble or "The disk has space again.", self.folder)
                last = key
            await asyncio.sleep(1)
