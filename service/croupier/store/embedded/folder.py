"""The data folder.

service.lock   held by the service that uses the folder
redis.json     the product and version that wrote it
stopped.json   the size and checksum of each data file; there only after a clean stop
tables.json    each table's name and last seq; likewise
redis/         Redis's own files, its log and its socket; for the owner only
backups/       the automatic backups, and those made by `croupier backup` and `croupier restore`
restoring/     during a restore over damaged data, the folder that will replace it
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec

from croupier.store.embedded.release import Release
from croupier.store.errors import DataLost, FolderInUse
from croupier.store.locks import try_lock
from croupier.store.private_file import remove_abandoned_drafts, replacing, sync_folder

_LONGEST_SOCKET_PATH = 100  # The kernel allows 107 bytes on Linux and 103 on macOS.


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.marker = self.path / "redis.json"
        self.clean_stop = self.path / "stopped.json"
        self.last_seqs = self.path / "tables.json"
        self.rebuild = self.path / "restoring"
        self.backups = self.path / "backups"
        self.redis = self.path / "redis"
        self.socket = self.redis / "redis.sock"
        self.log = self.redis / "redis.log"
        self.pid = self.redis / "redis.pid"
        self.redis_lock = self.redis / "redis.lock"

    def claim(self) -> BinaryIO:
        """Make the folder if need be, and keep other services out until the returned file is closed."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = try_lock(self.path / "service.lock")
        if lock is None:
            raise FolderInUse(f"Another Croupier is using the data folder {self.path}: stop it, or pass --data-dir.")
        self.redis.mkdir(exist_ok=True)
        self.redis.chmod(0o700)
        return lock

    def written_by(self) -> Release | None:
        try:
            return msgspec.json.decode(self.marker.read_bytes(), type=Release)
        except FileNotFoundError:
            return None
        except msgspec.DecodeError as error:
            raise self.lost(f"{self.marker} is damaged ({error})") from error

    def record(self, release: Release) -> None:
        with replacing(self.marker) as file:
            file.write(msgspec.json.encode(release) + b"\n")

    def require_data(self) -> None:
        """Without its manifest Redis would start empty, and then write over what is left."""
        manifest = self.redis / "appendonlydir" / "appendonly.aof.manifest"
        used = self.marker.exists() or any(self.redis.rglob("*.rdb")) or any(self.redis.rglob("*.aof"))
        if used and not manifest.exists():
            raise self.lost(f"{manifest} is missing")

    def lost(self, sign: str) -> DataLost:
        return DataLost(
            f"The data folder has been used, but {sign}: bring the tables back from a backup with `croupier restore`, "
            f"or move {self.path} away to start with none."
        )

    def data_files(self) -> list[Path]:
        return sorted((self.redis / "appendonlydir").glob("appendonly.aof.*"))

    def remove_leftovers(self) -> None:
        """Delete the temporary files of writers that were killed. No Redis may be running on the folder."""
        for path in self.redis.rglob("temp-*"):
            path.unlink()
        for folder in (self.path, self.backups):
            remove_abandoned_drafts(folder)

    def log_lines(self) -> list[str]:
        """What Redis has said since it last started, without the times."""
        lines = self.log.read_text(errors="replace").strip().splitlines()
        return [line.partition(" # ")[2] or line for line in lines]

    def adopt_rebuild(self, aside: Path) -> None:
        """Move the data to `aside`, and the rebuilt data in. Between those steps the folder is refused as damaged."""
        rebuild = DataFolder(self.rebuild)
        aside.mkdir(mode=0o700)
        for path in (self.marker, self.clean_stop):
            if path.exists():
                shutil.copy(path, aside)
        rebuild.marker.replace(self.marker)  # First, as a folder with neither a marker nor data would start empty.
        self.redis.rename(aside / self.redis.name)
        for record in (self.clean_stop, self.last_seqs):
            record.unlink(missing_ok=True)
        rebuild.redis.rename(self.redis)
        if rebuild.clean_stop.exists():
            rebuild.clean_stop.rename(self.clean_stop)
        sync_folder(self.path)

    @contextmanager
    def short_socket(self) -> Iterator[Path]:
        """A path to the socket that is short enough to connect to."""
        if len(os.fsencode(self.socket)) <= _LONGEST_SOCKET_PATH:
            yield self.socket
            return
        roomy = len(os.fsencode(tempfile.gettempdir())) < _LONGEST_SOCKET_PATH // 2 + 10
        with tempfile.TemporaryDirectory(prefix="croupier-", dir=None if roomy else "/tmp") as private:
            link = Path(private, self.socket.name)
            link.symlink_to(self.socket)
            yield link
