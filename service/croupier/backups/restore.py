"""Restoring tables, whole or not at all. Each keeps its present access, and gets the restore as its latest action."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from croupier.backups.access import Version, keep_rights_in_play, keep_users, latest_access
from croupier.backups.copies import Copy
from croupier.backups.folder import AUTOMATIC, BEFORE_RESTORE, MANUAL, BackupFolder, new_path
from croupier.backups.save import Progress, describe, keep_before_restore
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import Event
from croupier.engine.undo.record import decode_undo_record
from croupier.engine.views.sight import THE_HOST
from croupier.store import backup, keys
from croupier.store.errors import BackupError, Damaged, StorageFull
from croupier.store.staging import Staging
from croupier.store.store import Store
from croupier.store.table import Contents
from croupier.tables.commit import fixed_plan
from croupier.tables.loading import load
from croupier.tables.stored_form import UNREADABLE
from croupier.text.message import say

_MB = 1_000_000
_REDIS_OVERHEAD = 1.15  # Its log and its memory take a little more than the data.
_PACKED_SHARE = 0.3  # Of a table's size, in a backup.


class Outcome(NamedTuple):
    kept_in: Path | None  # The backup of the tables that were replaced.
    to_review: list[str]  # The ids of the tables whose GMs are asked to review access.


async def live_names(store: Store) -> dict[str, str]:
    """By id, the name of each table that Redis holds."""
    names = {}
    for table_id in await store.table_ids():
        table = store.table(table_id)
        if await store.redis.call("EXISTS", table.keys.state):
            names[table_id] = table_id
            with suppress(Damaged):
                names[table_id] = ((summary := await table.summary()) and summary.name) or table_id
    return names


async def restore(store: Store, folder: BackupFolder, copies: Sequence[Copy], progress: Progress) -> Outcome:
    """The copies have been checked."""
    replaced = sorted({copy.table.id for copy in copies} & (await live_names(store)).keys())
    await _require_space(store, folder, copies, replaced)
    staging, to_review = Staging(store), []
    try:
        for done, copy in enumerate(copies, 1):
            if not await _stage(store, staging, folder, copy):
                to_review.append(copy.table.id)
            progress(done, len(copies))
        kept_in = await _keep(store, folder, replaced) if replaced else None
        file = copies[0].file
        if file.manifest.host_key:
            await store.first_host_key(file.manifest.host_key)
        await staging.swap()
    except StorageFull as error:
        raise BackupError("The space ran out during the restore, so nothing was changed: free some.") from error
    finally:
        await staging.discard()
    if await backup.latest(store) is None:
        await backup.record_latest(store, describe(file.path, file.manifest))
    await backup.record(store, keys.BACKUP_TROUBLE, "")
    return Outcome(kept_in, to_review)


async def _require_space(store: Store, folder: BackupFolder, copies: Sequence[Copy], replaced: Sequence[str]) -> None:
    """The restored tables are written beside the present ones, so both must fit."""
    needed = int(_REDIS_OVERHEAD * sum(copy.file.unpacked_size(copy.table) for copy in copies))
    if disk := store.redis.disk:
        for table_id in replaced:
            with suppress(Damaged):
                needed += int(_PACKED_SHARE * summary.size) if (summary := await store.table(table_id).summary()) else 0
        free, cure = disk.usable, f"free on the disk of {folder.path.parent}: make some room"
    elif not store.redis.is_cluster and (memory := await store.redis.call("INFO", "memory")).get("maxmemory"):
        free, cure = memory["maxmemory"] - memory["used_memory"], "left in Redis: raise its `maxmemory`"
    else:
        return
    if needed > free:
        raise BackupError(
            f"Nothing was changed, as the restore needs {needed / _MB:,.1f} MB of space, and there is "
            f"{max(0, free) / _MB:,.1f} MB {cure}."
        )


async def _stage(store: Store, staging: Staging, folder: BackupFolder, copy: Copy) -> bool:
    """Returns whether the table's access is certain."""
    table_id, saved = copy.table.id, Version.of_copy(copy)
    live = await Version.of_live(store.table(table_id))
    access = await latest_access(saved, _latest_version(folder, copy), live)
    staged = await staging.add(table_id, _prepared(saved.contents, access.last_change), copy.pages())
    if (loaded := await load(staged)) is None:
        raise BackupError("Redis lost part of what was being restored, so nothing was changed: run it again.")
    ends_undo = False

    def change(draft: AnyDraft) -> None:
        nonlocal ends_undo
        when = f"{datetime.fromisoformat(copy.at).astimezone(UTC):%Y-%m-%d %H:%M} UTC"
        draft.announce(Event("restore", say("restore.done", when=when)))
        if not access.last_change or access.last_change != saved.contents.last_access_change:
            ends_undo = keep_rights_in_play(draft, access)
        keep_users(draft, access)
        if not access.is_certain:
            draft.emit_if(lambda sight: sight.is_gm, Event("access", say("restore.review")))

    state = loaded.views.state
    plan = fixed_plan(state, loaded.head.seq + 1, THE_HOST, "table.restore", change)
    if ends_undo:  # An undo of an earlier action would wind those rights back with it.
        plan = replace(plan, undo_record=replace(plan.undo_record, rules=0))
    commit = plan.on_top_of(loaded.head, state, loaded.usage, None, shared=False).commit
    if not await staged.commit(replace(commit, changes_access=False)):
        raise BackupError("Redis lost part of what was being restored, so nothing was changed: run it again.")
    await staging.ready(staged, live.contents.last_access_change if live else "")
    return access.is_certain


def _latest_version(folder: BackupFolder, restored: Copy) -> Version | None:
    """The table in the folder's latest backup that has it, which may know of changes that Redis has lost."""
    for copy in folder.copies(restored.table.id, AUTOMATIC, MANUAL, BEFORE_RESTORE):
        if copy == restored:
            break
        with suppress(BackupError):
            return Version.of_copy(copy)
    return None


def _prepared(contents: Contents, last_access_change: str) -> Contents:
    """With the access that it is about to be given, and no undo record that cannot be read."""
    state = contents.fields | {b"access": last_access_change.encode()}
    recent = [
        (field, value)
        for field, value in zip(contents.recent[::2], contents.recent[1::2], strict=True)
        if not field.startswith(b"step:") or _is_undo_record(value)
    ]
    return replace(contents, state=list(chain(*state.items())), recent=list(chain(*recent)))


def _is_undo_record(stored: bytes) -> bool:
    try:
        decode_undo_record(stored)
    except UNREADABLE:
        return False
    return True


async def _keep(store: Store, folder: BackupFolder, table_ids: Sequence[str]) -> Path:
    try:
        folder.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        await keep_before_restore(store, folder, path := new_path(folder.path, BEFORE_RESTORE), table_ids)
    except OSError as error:
        raise BackupError(
            f"Cannot keep the present tables in {folder.path} ({error.strerror}): nothing was changed."
        ) from error
    return path
