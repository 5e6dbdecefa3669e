"""A data folder's backups: their names, which is the latest, and which are kept."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple, Self

from croupier.backups.copies import Copy
from croupier.backups.file import BackupFile, Manifest
from croupier.store.embedded.folder import DataFolder
from croupier.store.errors import BackupError

# The kinds of backup, as their names end. Only automatic ones are ever deleted.
AUTOMATIC, MANUAL, BEFORE_RESTORE = "daily", "manual", "before-restore"

_STAMP = "%Y-%m-%d-%H%M%SZ"


class Kept(NamedTuple):
    path: Path
    kind: str
    made: datetime  # From its name, which lasts through a copy as a file's own date does not.
    manifest: Manifest


class BackupFolder:
    """The folder as it is when first read. The files that it opens are closed at the end of a `with` block."""

    def __init__(self, data_dir: Path) -> None:
        self.path = DataFolder(data_dir).backups
        self.unreadable: list[BackupError] = []  # Why each file that is left out of `kept` is.
        self._files: dict[Path, BackupFile] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for file in self._files.values():
            file.close()

    @cached_property
    def kept(self) -> list[Kept]:
        """The latest first."""
        found = []
        for kind in (AUTOMATIC, MANUAL, BEFORE_RESTORE):
            for path in self.path.glob(f"*-{kind}.croupier.zip"):
                try:
                    made = datetime.strptime(path.name, f"{_STAMP}-{kind}.croupier.zip").replace(tzinfo=UTC)
                    found.append(Kept(path, kind, made, _manifest(path, _identity(path.stat()))))
                except (ValueError, FileNotFoundError):
                    continue  # Named by someone else, or just deleted by another process.
                except BackupError as error:
                    self.unreadable.append(error)
        # Among backups with no number, one that is dated in the future had a wrong clock.
        now = datetime.now(UTC) + timedelta(minutes=1)
        return sorted(found, key=lambda each: (each.manifest.number, each.made <= now, each.made), reverse=True)

    @property
    def next_number(self) -> int:
        return self.kept[0].manifest.number + 1 if self.kept else 1

    def latest(self, *kinds: str) -> Kept | None:
        return next((each for each in self.kept if each.kind in kinds), None)

    def open(self, path: Path) -> BackupFile:
        if path not in self._files:
            self._files[path] = BackupFile(path)
        return self._files[path]

    def copies(self, table_id: str, *kinds: str) -> Iterator[Copy]:
        """A table's copies in backups of those kinds, the latest first. Some may be damaged."""
        for each in self.kept:
            for table in (*each.manifest.damaged, *each.manifest.tables) if each.kind in kinds else ():
                if table.id == table_id:
                    with suppress(BackupError):
                        yield Copy(self.open(each.path), table)

    def sound_copy(self, table_id: str) -> Copy | None:
        """The latest that can be decoded whole."""
        for copy in self.copies(table_id, AUTOMATIC, MANUAL):
            with suppress(BackupError):
                if not (copy.table.damage or copy.damage()):
                    return copy
        return None

    def rotate(self, days: int) -> None:
        """Delete the automatic backups that are not from the latest `days` days that have one, and thin out the rest.

        Kept are each day's last, each hour's last of the latest day, and any that has more of a table than the next
        one kept, as before a deletion or a restore.
        """
        automatic = [each for each in self.kept if each.kind == AUTOMATIC]
        kept_days = list(dict.fromkeys(each.made.astimezone().date() for each in automatic))[:days]
        periods, later_seqs = set(), dict[str, int]()
        for each in automatic:
            made, seqs = each.made.astimezone(), {table.id: table.seq for table in each.manifest.tables}
            period = made.date(), made.hour if made.date() == kept_days[0] else None
            has_more = any(seq > later_seqs.get(table_id, 0) for table_id, seq in seqs.items())
            if made.date() in kept_days and (period not in periods or has_more):
                periods.add(period)
                later_seqs = seqs
            else:
                each.path.unlink(missing_ok=True)


def new_path(folder: Path, kind: str) -> Path:
    stamp = datetime.now(UTC)
    while (path := folder / f"{stamp:{_STAMP}}-{kind}.croupier.zip").exists():
        stamp += timedelta(seconds=1)
    return path


def _identity(stat: os.stat_result) -> tuple[int, ...]:
    return stat.st_ino, stat.st_size, stat.st_mtime_ns


@lru_cache(maxsize=256)
def _manifest(path: Path, identity: tuple[int, ...]) -> Manifest:
    """Cached, since opening a zip reads the name of every page in it."""
    with BackupFile(path) as file:
        return file.manifest
