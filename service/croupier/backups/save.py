"""Making a backup: of every table, or of those that a restore is about to replace."""

import hashlib
import logging
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from croupier.backups.copies import Copy
from croupier.backups.file import Manifest
from croupier.backups.folder import AUTOMATIC, BackupFolder
from croupier.backups.writer import in_thread, writing
from croupier.store.backup import Backup
from croupier.store.errors import Lost
from croupier.store.store import Store
from croupier.text.message import Message

log = logging.getLogger("croupier.storage")

Progress = Callable[[int, int], None]

_HEADS_AT_ONCE = 100


class Saved(NamedTuple):
    backup: Backup
    troubles: list[Message]  # What is wrong with a table, and what the backup holds of it.


async def back_up(
    store: Store, folder: BackupFolder, path: Path, *, reuse: bool = False, progress: Progress | None = None
) -> Saved:
    """Save every table. For one that is damaged or lost, the latest sound copy in `folder` is saved too.

    With `reuse`, what has not changed since the last automatic backup is copied from that, and not read from Redis.
    """
    await note_lost_tables(store, folder)
    heads, table_ids = await heads_digest(store), sorted(await store.table_ids())
    latest = folder.latest(AUTOMATIC)
    last_file = await in_thread(folder.open, latest.path) if latest else None
    last = {table.id: Copy(last_file, table) for table in last_file.manifest.tables} if last_file else {}
    async with writing(path) as writer:
        for done, table_id in enumerate(table_ids, 1):
            await writer.save(store.table(table_id), folder, last.get(table_id), reuse=reuse)
            if progress:
                progress(done, len(table_ids))
        manifest = await writer.finish(store, folder, heads)
    return Saved(describe(path, manifest), writer.troubles)


async def keep_before_restore(store: Store, folder: BackupFolder, path: Path, table_ids: Sequence[str]) -> None:
    """Save only those tables, as they are."""
    async with writing(path) as writer:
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
    latest = await in_thread(folder.latest, AUTOMATIC)
    if latest is None or not latest.manifest.number:
        return  # The release that made it left no mark of a deletion.
    gone = {table.id for table in latest.manifest.tables}.difference(await store.table_ids())
    for table_id in gone:
        if await store.table(table_id).note_absence():
            log.error("%s", Lost(table_id))
