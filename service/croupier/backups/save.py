"""Making a backup. Each table is copied as it was at one moment, while play goes on, and is checked as it is copied."""

import asyncio
import hashlib
import logging
import os
import zlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, TypeVar, TypeVarTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from msgspec import json, msgpack
from msgspec.structs import replace

from croupier.backups.copies import Copy, TableCheck, head_of
from croupier.backups.file import MANIFEST, Manifest, SavedTable
from croupier.backups.folder import AUTOMATIC, BackupFolder
from croupier.store import keys
from croupier.store.backup import Backup
from croupier.store.disk import Disk
from croupier.store.errors import BackupError, Damaged, Lost
from croupier.store.health import FORMAT_VERSION
from croupier.store.private_file import replacing
from croupier.store.store import Store
from croupier.store.table import Head, TableStore, name_in
from croupier.text.message import Message, say

log = logging.getLogger("croupier.storage")

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Progress = Callable[[int, int], None]

_TRIES = 3
_HEADS_AT_ONCE = 100


class Saved(NamedTuple):
    backup: Backup
    troubles: list[Message]  # What is wrong with a table, and what the backup holds of it.


async def back_up(
    store: Store, folder: BackupFolder, path: Path, *, reuse: bool = False, progress: Progress | None = None
) -> Saved:
    """Save every table. For one that is damaged or lost, the latest sound copy in `folder` is saved too.

    With `reuse`, a table that has not changed is taken from the last automatic backup, which spares Redis its history.
    """
    await note_lost_tables(store, folder)
    heads, table_ids = await heads_digest(store), sorted(await store.table_ids())
    latest = folder.latest(AUTOMATIC)
    last_file = await _in_thread(folder.open, latest.path) if latest else None
    last = {table.id: Copy(last_file, table) for table in last_file.manifest.tables} if last_file else {}
    with replacing(path) as file, ZipFile(file, "w") as archive:
        writer = _Writer(archive, Disk(path.parent))
        for done, table_id in enumerate(table_ids, 1):
            await writer.save(store.table(table_id), folder, last.get(table_id), reuse=reuse)
            if progress:
                progress(done, len(table_ids))
        manifest = await writer.finish(store, folder, heads)
    return Saved(describe(path, manifest), writer.troubles)


async def keep_before_restore(store: Store, folder: BackupFolder, path: Path, table_ids: Sequence[str]) -> None:
    """Save only those tables, as they are."""
    with replacing(path) as file, ZipFile(file, "w") as archive:
        writer = _Writer(archive, Disk(path.parent))
        for table_id in table_ids:
            await writer.add_live(store.table(table_id))
        await writer.finish(store, folder, "")


def describe(path: Path, manifest: Manifest) -> Backup:
    name = os.fsencode(path.absolute()).decode(errors="backslashreplace")
    return Backup(manifest.at, name, path.stat().st_size, len(manifest.tables))


async def heads_digest(store: Store) -> str:
    """It changes with any action at any table. Empty if there is no table."""
    table_ids, heads = sorted(await store.table_ids()), []
    for start in range(0, len(table_ids), _HEADS_AT_ONCE):
        some = table_ids[start : start + _HEADS_AT_ONCE]
        heads += [f"{each} {head!r}" for each, head in zip(some, await store.heads(some), strict=True) if head]
    return hashlib.sha256("".join(heads).encode()).hexdigest() if heads else ""


async def note_lost_tables(store: Store, folder: BackupFolder) -> None:
    """Mark the tables that the last automatic backup has, and that are gone although nobody deleted them."""
    latest = await _in_thread(folder.latest, AUTOMATIC)
    if latest is None or not latest.manifest.number:
        return  # The release that made it left no mark of a deletion.
    gone = {table.id for table in latest.manifest.tables}.difference(await store.table_ids())
    for table_id in gone:
        if await store.table(table_id).note_absence():
            log.error("%s", Lost(table_id))


class _Writer:
    def __init__(self, archive: ZipFile, disk: Disk) -> None:
        self.troubles: list[Message] = []
        self._archive = archive
        self._disk = disk
        self._at = datetime.now(UTC).isoformat(timespec="seconds")
        self._tables: list[SavedTable] = []
        self._damaged: list[SavedTable] = []
        self._folders: Counter[str] = Counter()

    async def save(self, table: TableStore, folder: BackupFolder, last: Copy | None, *, reuse: bool) -> None:
        """`last` is the table in the last automatic backup."""
        try:
            if last and await self._add_last(table, last, reuse=reuse):
                return
            if (saved := await self.add_live(table)) is None:
                if last and await table.note_absence():
                    raise Lost(table.id)
                await table.summary()  # Raises if it is known to be lost. Otherwise it was deleted, or never finished.
            elif saved.damage:
                raise Damaged(table.id, saved.damage, saved.name)
        except Damaged as damage:
            if copy := await _in_thread(folder.sound_copy, table.id):
                await _in_thread(self._add_copy, copy, copy.at)
                self.troubles.append(say("storage.backup.has_earlier", trouble=damage.message, seq=copy.table.seq))
            else:
                self.troubles.append(say("storage.backup.has_none", trouble=damage.message))

    async def add_live(self, table: TableStore) -> SavedTable | None:
        """None if there is no such table."""
        for _ in range(_TRIES):
            before = await _last_action(table)
            if (saved := await self._read(table)) is None:
                return None
            # A trim moves the history's start, and a restore replaces its end.
            if before is None or await table.actions(before[0], before[0]) == before[1]:
                (self._damaged if saved.damage else self._tables).append(saved)
                return saved
        raise BackupError(f"The history of the table {table.id} kept being trimmed during the backup: try again.")

    async def finish(self, store: Store, folder: BackupFolder, heads: str) -> Manifest:
        host_key = await store.redis.call("GET", keys.HOST_KEY)
        manifest = Manifest(
            format=FORMAT_VERSION,
            at=self._at,
            host_key=host_key and host_key.decode(),
            tables=self._tables,
            damaged=self._damaged,
            number=folder.next_number,
            heads=heads,
            outside_redis=store.pubsub is not None,
        )
        self._write(MANIFEST, json.encode(manifest))
        return manifest

    async def _add_last(self, table: TableStore, last: Copy, *, reuse: bool) -> bool:
        """Take the last copy if the table has not changed since, or has lost its latest actions."""
        with suppress(Damaged, BackupError):  # The table is then read afresh.
            if stored := await table.load():
                if reuse and _version(stored.head, stored.entries) == last.table.version:
                    await _in_thread(self._add_copy, last, None)
                    return True
                if stored.head.seq < last.table.seq and await _in_thread(last.has_action, stored.head):
                    await _in_thread(self._add_copy, last, last.at)
                    name, seq, had = last.table.name, stored.head.seq, last.table.seq
                    self.troubles.append(say("storage.backup.went_back", name=name, table=table.id, seq=seq, had=had))
                    return True
        return False

    async def _read(self, table: TableStore) -> SavedTable | None:
        contents = await table.contents()
        if not contents.state:
            return None
        folder, head, pages = self._new_folder(table.id), head_of(contents), 0
        check = await _in_thread(TableCheck, table.id, contents)
        await _in_thread(self._write, f"{folder}/contents", msgpack.encode(contents))

        def add_page(page: list[bytes]) -> None:
            check.add(page)
            self._write(f"{folder}/log/{pages}", msgpack.encode(page))

        if head:
            async for _, page in table.action_pages(head.seq):
                if page:
                    await _in_thread(add_page, page)
                    pages += 1
        entries = contents.entries
        name, seq = name_in(entries.get("table/", b"")) or table.id, head.seq if head else 0
        return SavedTable(table.id, name, seq, folder, pages, _version(head, entries), check.finish())

    def _add_copy(self, copy: Copy, at: str | None) -> None:
        table = replace(copy.table, folder=self._new_folder(copy.table.id), at=at)
        for source, target in zip(copy.table.members(), table.members(), strict=True):
            self._write(target, copy.file.read(source))
        self._tables.append(table)

    def _new_folder(self, table_id: str) -> str:
        """A zip's member cannot be replaced, so each further copy of a table gets a number."""
        copies = self._folders[table_id]
        self._folders[table_id] += 1
        return f"tables/{table_id}.{copies}" if copies else f"tables/{table_id}"

    def _write(self, name: str, data: bytes) -> None:
        self._disk.require_room(len(data))
        # A ZipInfo has a fixed date. The present one would fail if the clock said 1970, before the format's first year.
        self._archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=1)


async def _last_action(table: TableStore) -> tuple[int, tuple[int, list[bytes]]] | None:
    """The head's seq, and what `actions` gives for it."""
    with suppress(Damaged):
        if summary := await table.summary():
            return summary.head.seq, await table.actions(summary.head.seq, summary.head.seq)
    return None


def _version(head: Head | None, entries: Mapping[str, bytes]) -> str:
    checksum = 0
    for field in sorted(entries):
        checksum = zlib.crc32(entries[field], checksum)
    return f"{head}:{checksum:08x}"


async def _in_thread(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """A cancellation waits for the work, because the files that it uses cannot be closed under it."""
    working = asyncio.create_task(asyncio.to_thread(work, *arguments))
    try:
        return await asyncio.shield(working)
    finally:
        await asyncio.wait([working])
