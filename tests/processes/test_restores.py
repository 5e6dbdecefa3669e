"""A restore that is cut off at any step has replaced all of its tables, or none."""

import asyncio
from contextlib import ExitStack, suppress
from itertools import count

import pytest

from croupier.backups.choice import Choice
from croupier.backups.folder import BackupFolder
from croupier.backups.restore import restore
from croupier.backups.save import keep_before_restore
from croupier.store.keys import RESTORE_JOURNAL
from croupier.store.store import Store
from tests.support import Table, eventually

READS = {"GET", "HGET", "HMGET", "HGETALL", "EXISTS", "SMEMBERS", "LLEN", "INFO"}


class Killed(BaseException):
    pass


def dies_after(store, steps):
    """From then on nothing reaches Redis, not even the tidying up."""
    execute, taken = store.redis._execute, count(1)
    dead = False

    async def until_dead(*command):
        nonlocal dead
        dead = dead or (command[0] not in READS and next(taken) > steps)
        if dead:
            raise Killed
        return await execute(*command)

    store.redis._execute = until_dead


@pytest.mark.parametrize("kind", ["path", "cluster"])
async def test_a_restore_is_whole_or_not_at_all_wherever_its_process_dies(fleets, kind, tmp_path):
    fleet, outcomes = fleets(kind), set()
    with ExitStack() as stack:
        tables = [stack.enter_context(Table(fleet.one, "l5r")) for _ in range(2)]
        redis = stack.enter_context(fleet.store.client())

        def heads():
            return [redis.hget(f"croupier:{{{table.id}}}:state", "head") for table in tables]

        async def restores(steps):
            store = await Store.open(fleet.store.url, sole_user=False)
            try:
                with BackupFolder(tmp_path / str(steps)) as folder, suppress(Killed):
                    if not (file := tmp_path / "backup.zip").exists():
                        await keep_before_restore(store, folder, file, [table.id for table in tables])
                    choice = Choice(folder, file, damaged_history=False)
                    choice.take_all()
                    dies_after(store, steps)
                    return await restore(store, folder, choice.copies, lambda *_: None)
            finally:
                await store.close()

        for steps in count():
            before = heads()
            outcome = await restores(steps)
            await asyncio.to_thread(eventually, lambda: not redis.exists(RESTORE_JOURNAL), "a service to finish it")
            outcomes.add(tuple(map(bytes.__ne__, before, heads())))
            if outcome:
                break
    assert outcomes == {(False, False), (True, True)}
