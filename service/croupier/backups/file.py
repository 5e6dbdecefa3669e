"""Reading a backup: one zip file with every table as Redis holds it, tokens' hashes included.

backup.json          a `Manifest`
tables/ID/contents   a `Contents`, as MessagePack
tables/ID/log/N      a page of the history, as a MessagePack list
"""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import Annotated, Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from msgspec import Meta, Struct, json, msgpack

from croupier.backups.packed import copy_member
from croupier.store.errors import BackupError
from croupier.store.health import FORMAT_VERSION
from croupier.store.table import Contents
from croupier.tables.tokens import is_table_id

MANIFEST = "backup.json"

# Unpacked sizes, each beyond what a full table can reach. They are checked before anything is unpacked.
_MANIFEST_BYTES = 16 * 2**20
_MEMBER_BYTES = 96 * 2**20
_TABLE_BYTES = 256 * 2**20

_decode_page = msgpack.Decoder(Annotated[list[bytes], Meta(min_length=1, max_length=1_000)]).decode


class SavedTable(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    seq: int
    folder: str
    pages: int
    version: str = ""  # The head and a checksum of the entries, which tell whether the table has changed since.
    damage: str | None = None  # The first part that could not be read.
    at: str | None = None  # When it was read, if that was for an earlier backup.

    def members(self) -> Iterator[str]:
        yield f"{self.folder}/contents"
        yield from (f"{self.folder}/log/{page}" for page in range(self.pages))


class Manifest(Struct, frozen=True):
    format: int
    at: str
    host_key: str | None  # If Croupier made it.
    tables: list[SavedTable]  # Each table's latest sound copy.
    damaged: list[SavedTable] = []  # Tables as they were found, where that was not sound.
    number: int = 0  # Counts up in a data folder, and so orders backups whatever the clock said. 0 if unknown.
    heads: str = ""  # A digest of every table's head, which tells whether anything has changed since.
    outside_redis: bool = False


class BackupFile:
    """An open backup. Whatever is wrong with it leaves as `BackupError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._reporting_damage():
            self._zip = ZipFile(path)
        try:
            with self._reporting_damage():
                self._root = self._find_root()
                self.manifest = json.decode(self.read(MANIFEST, _MANIFEST_BYTES), type=Manifest)
                self._check_manifest()
        except BackupError:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._zip.close()

    def unpacked_size(self, table: SavedTable) -> int:
        with self._reporting_damage():
            size = sum(self._zip.getinfo(self._root + name).file_size for name in table.members())
            if size > _TABLE_BYTES:
                raise ValueError(f"{table.folder} unpacks to {size // 2**20:,} MiB, more than a table can hold")
        return size

    def contents(self, table: SavedTable) -> Contents:
        with self._reporting_damage(f"{table.folder}/contents: "):
            contents = msgpack.decode(self.read(f"{table.folder}/contents"), type=Contents)
            if len(contents.state) % 2 or len(contents.recent) % 2:
                raise ValueError("a field has no value")
        return contents

    def page(self, table: SavedTable, number: int) -> list[bytes]:
        with self._reporting_damage(f"{table.folder}/log/{number}: "):
            records: list[bytes] = _decode_page(self.read(f"{table.folder}/log/{number}"))
        return records

    def read(self, name: str, limit: int = _MEMBER_BYTES) -> bytes:
        with self._reporting_damage():
            member = self._zip.getinfo(self._root + name)
            if member.file_size > limit:
                raise ValueError(f"{name} unpacks to {member.file_size // 2**20:,} MiB, more than a table can hold")
            if member.compress_type not in (ZIP_DEFLATED, ZIP_STORED):
                raise ValueError(f"{name} is not packed with Deflate")  # zipfile unpacks the others without a limit.
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)  # With no size given, it would unpack past the stated one.

    def copy_to(self, name: str, archive: ZipFile, new_name: str) -> None:
        """A member is tested against its checksum first, so that no later backup inherits damage."""
        self.read(name)
        copy_member(self._zip, self._zip.getinfo(self._root + name), archive, new_name)

    def _find_root(self) -> str:
        """A backup that was unzipped and zipped again may lie in a folder."""
        found = [name for name in self._zip.namelist() if PurePosixPath(name).name == MANIFEST]
        if len(found) != 1:
            raise ValueError(f"it does not have one {MANIFEST}")
        return found[0].removesuffix(MANIFEST)

    def _check_manifest(self) -> None:
        manifest = self.manifest
        if manifest.format > FORMAT_VERSION:
            raise BackupError(f"{self.path} is from a newer Croupier: upgrade this one (nothing was changed).")
        for at in (manifest.at, *(table.at for table in manifest.tables if table.at)):
            datetime.fromisoformat(at).astimezone()
        for tables in (manifest.tables, manifest.damaged):
            if len({table.id for table in tables if is_table_id(table.id)}) != len(tables):
                raise ValueError("a table's id is repeated or malformed")

    @contextmanager
    def _reporting_damage(self, place: str = "") -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BackupError(f"Cannot read {self.path}: {error.strerror}.") from error
        except (BadZipFile, zlib.error, EOFError, RuntimeError, KeyError, ValueError, OverflowError) as error:
            raise BackupError(
                f"{self.path} is damaged, cut short, or not from `croupier backup` ({place}{error}). "
                "For one table's export, use `croupier table import`."
            ) from error


def local_time(at: str) -> str:
    return f"{datetime.fromisoformat(at).astimezone():%Y-%m-%d %H:%M}"
