"""Writing tables into a backup. Each is copied as it was at one moment, while play goes on, and checked as it is."""

import asyncio
import zlib
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import ExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar, TypeVarTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from msgspec import json, msgpack
from msgspec.structs import replace

from croupier.backups.copies import Copy, TableCheck, head_at, head_of
from croupier.backups.file import MANIFEST, Manifest, SavedTable
from croupier.backups.folder import BackupFolder
from croupier.store import keys
from croupier.store.disk import Disk
from croupier.store.errors import BackupError, Damaged, Lost
from croupier.store.health import FORMAT_VERSION
from croupier.store.private_file import replacing
from croupier.store.store import Store
from croupier.store.table import Head, TableStore, name_in
from croupier.text.message import Message, say

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_TRIES = 3
_RESERVES = 2  # A backup leaves twice the free space at which play stops.


@asynccontextmanager
async def writing(path: Path) -> AsyncIterator["Writer"]:
    """The file appears only if the block ends well."""
    with ExitStack() as stack:
        archive = stack.enter_context(ZipFile(stack.enter_context(replacing(path)), "w"))
        yield Writer(archive, Disk(path.parent, reserves=_RESERVES))
        await in_thread(stack.close)  # Syncing a large file would hold up play.


class Writer:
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
            if (saved := await self.add_live(table, last if reuse else None)) is None:
                if last and await table.note_absence():
                    raise Lost(table.id)
                await table.summary()  # Raises if it is known to be lost. Otherwise it was deleted, or never finished.
            elif saved.damage:
                raise Damaged(table.id, saved.damage, saved.name)
        except Damaged as damage:
            if copy := await in_thread(folder.sound_copy, table.id):
                await in_thread(self._add_copy, copy, copy.at)
                self.troubles.append(say("storage.backup.has_earlier", trouble=damage.message, seq=copy.table.seq))
            else:
                self.troubles.append(say("storage.backup.has_none", trouble=damage.message))

    async def add_live(self, table: TableStore, last: Copy | None = None) -> SavedTable | None:
        """None if there is no such table. Pages of the history that `last` has already are copied from it."""
        for _ in range(_TRIES):
            before = await _last_action(table)
            if (saved := await self._read(table, last)) is None:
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
                    await in_thread(self._add_copy, last, None)
                    return True
                # A copy with no version is from a release whose restores left no action, and so look like a loss.
                if (
                    last.table.version
                    and stored.head.seq < last.table.seq
                    and await in_thread(last.has_action, stored.head)
                ):
                    await in_thread(self._add_copy, last, last.at)
                    name, seq, had = last.table.name, stored.head.seq, last.table.seq
                    self.troubles.append(say("storage.backup.went_back", name=name, table=table.id, seq=seq, had=had))
                    return True
        return False

    async def _read(self, table: TableStore, last: Copy | None) -> SavedTable | None:
        contents = await table.contents()
        if not contents.state:
            return None
        folder, head, pages, first = self._new_folder(table.id), head_of(contents), 0, 1
        if last and head and last.table.pages > 1 and last.table.seq <= head.seq:
            try:
                pages, first = await self._add_known_pages(table, last, folder)
            except BackupError:
                folder = self._new_folder(table.id)
        check = await in_thread(TableCheck, table.id, contents)
        await in_thread(self._write, f"{folder}/contents", msgpack.encode(contents))

        def add_page(page: list[bytes]) -> None:
            check.add(page)
            self._write(f"{folder}/log/{pages}", msgpack.encode(page))

        if head:
            async for _, page in table.action_pages(head.seq, first):
                if page:
                    await in_thread(add_page, page)
                    pages += 1
        entries = contents.entries
        name, seq = name_in(entries.get("table/", b"")) or table.id, head.seq if head else 0
        return SavedTable(table.id, name, seq, folder, pages, _version(head, entries), check.finish())

    def _add_copy(self, copy: Copy, at: str | None) -> None:
        table = replace(copy.table, folder=self._new_folder(copy.table.id), at=at)
        self._copy_members(copy, zip(copy.table.members(), table.members(), strict=True))
        self._tables.append(table)

    async def _add_known_pages(self, table: TableStore, last: Copy, folder: str) -> tuple[int, int]:
        """Copy all its pages but the last, if the history has only grown since. Gives how many, and the next seq."""
        saved, full = last.table, last.table.pages - 1
        first_page, last_page = [await in_thread(last.file.page, saved, number) for number in (0, full)]
        oldest, records = await table.actions(saved.seq, saved.seq)
        if records != last_page[-1:] or (start := head_at(first_page[0])) is None or start.seq != oldest:
            return 0, 1
        pages = [(f"{saved.folder}/log/{number}", f"{folder}/log/{number}") for number in range(full)]
        await in_thread(self._copy_members, last, pages)
        return full, saved.seq - len(last_page) + 1

    def _copy_members(self, copy: Copy, names: Iterable[tuple[str, str]]) -> None:
        for name, new_name in names:
            self._disk.require_room()
            copy.file.copy_to(name, self._archive, new_name)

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


async def in_thread(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """A cancellation waits for the work, because the files that it uses cannot be closed under it."""
    working = asyncio.create_task(asyncio.to_thread(work, *arguments))
    try:
        return await asyncio.shield(working)
    finally:
        await asyncio.wait([working])
