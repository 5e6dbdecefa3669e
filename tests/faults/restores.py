"""The fault of a `croupier restore` that is cut off in the middle of play."""

import asyncio
import signal
import time

from croupier.backups.file import BackupFile
from croupier.backups.folder import BackupFolder
from croupier.backups.save import keep_before_restore
from croupier.cli.local import find_local
from croupier.store.keys import RESTORE_JOURNAL, TableKeys
from croupier.store.store import Store
from tests.faults.interrupted import interrupted
from tests.faults.record import Restore

_TABLES = 3


async def interrupt_restores(rig, record, rng, tables, let_play):
    """One is cut off while it stages the tables, and another as it swaps them in. Each must change all or none."""
    data_dir, file = rig.services[0].data_dir, rig.folder / "backup.zip"
    tables = rng.sample(tables, min(_TABLES, len(tables)))
    store = await Store.open(find_local(data_dir).redis_url, sole_user=True)

    async def last_restores():
        while await store.redis.call("EXISTS", RESTORE_JOURNAL):  # noqa: ASYNC110 (a service finishes it)
            await asyncio.sleep(0.05)
        return [await store.redis.call("HGET", TableKeys.of(table).state, "restored") for table in tables]

    try:
        await keep_before_restore(store, BackupFolder(rig.folder), file, tables)
        with BackupFile(file) as backup:
            seqs = {table.id: table.seq for table in backup.manifest.tables}
        await let_play(40)
        early = rng.choice([signal.SIGKILL, signal.SIGINT]), rng.choice(["SADD", rng.randrange(20, 50)])
        for how, when in (early, (signal.SIGKILL, "SECOND-SWAP" if rig.cluster else "UNLINK")):
            before = await last_restores()
            done = await asyncio.to_thread(interrupted, how, when, "restore", file, "--yes", "--data-dir", data_dir)
            changed = {old != new for old, new in zip(before, await last_restores(), strict=True)}
            if "Traceback" in done.stderr:
                record.problem("a traceback from a restore", done.stderr)
            if len(changed) > 1:
                record.problem("a restore of only some of its tables", f"{how.name} at {when}")
            record.counts[f"interrupted restores that changed {'all' if any(changed) else 'nothing'}"] += 1
            if any(changed):
                record.restores.append(Restore(time.monotonic(), seqs))
                record.restore_actions.update(tables)
        await _tidy_up(store, data_dir)
        await let_play(40)
    finally:
        await store.close()


async def _tidy_up(store, data_dir):
    """What a killed restore staged would expire in an hour, by which time a long run would have filled its disk."""
    async for key in store.redis.driver.scan_iter("croupier:*:restoring:*", count=1_000):
        await store.redis.call("UNLINK", key)
    for path in data_dir.glob("backups/*-before-restore.croupier.zip"):
        path.unlink()
