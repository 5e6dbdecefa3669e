"""The faults. Each returns only when it has taken effect, and leaves the processes running."""

import asyncio
import itertools
import os
import shutil
import signal
import time
from types import SimpleNamespace

from websockets.exceptions import ConnectionClosed

from croupier.store.client import TIMEOUT_SECONDS
from croupier.store.keys import TableKeys
from tests.faults.neighbours import NEIGHBOURS
from tests.faults.record import Restore
from tests.faults.restores import interrupt_restores
from tests.processes.stores import command
from tests.support import eventually

_NEIGHBOURS_SCALE = 10
_UNAVAILABLE = "answers of `unavailable`"


class Faults:
    def __init__(self, rig, record, rng, parties):
        self._rig = rig
        self._record = record
        self._rng = rng
        self._parties = parties
        self._neighbours = itertools.cycle(NEIGHBOURS)

    @property
    def kinds(self):
        kinds = [self.kill_a_service, self.reconnect_over_half_open_sockets, self.let_in_a_noisy_neighbour]
        kinds.append(self.interrupt_a_restore)
        if not self._rig.masters:
            return [*kinds, self.kill_the_embedded_redis, *[self.fill_the_data_folder] * all(self._rig.disks)]
        return [
            *kinds,
            self.kill_redis,
            self.drop_the_reply_to_a_commit,
            self.deliver_a_commit_too_late,
            self.cut_the_subscriptions,
            self.flush_the_scripts,
            self.restore_an_older_copy,
            self.fill_redis,
            *[self.fill_the_disk] * all(self._rig.disks),
            *[self.move_a_slot] * bool(self._rig.cluster),
        ]

    async def kill_a_service(self):
        service = self._rng.choice(self._rig.services)
        service.kill()
        note_tracebacks(self._record, service)
        await asyncio.to_thread(service.start)

    async def kill_redis(self):
        master = self._some_master()
        master.redis.kill()
        await asyncio.sleep(self._rng.uniform(0, 0.3))
        await asyncio.to_thread(self._rig.restart, master)

    async def kill_the_embedded_redis(self):
        [service] = self._rig.services
        killed = service.redis_pid
        os.kill(killed, signal.SIGKILL)
        await asyncio.to_thread(eventually, lambda: _has_new_redis(service, killed))

    async def drop_the_reply_to_a_commit(self):
        await self._some_master().proxy.drop_commit_reply()

    async def deliver_a_commit_too_late(self):
        await self._some_master().proxy.delay_commit(TIMEOUT_SECONDS + self._rng.uniform(0.05, 0.7))

    async def cut_the_subscriptions(self):
        """They lose messages unnoticed first."""
        proxy = self._some_master().proxy
        await _until(lambda: proxy.subscriptions)
        pipes = proxy.subscriptions
        for pipe in pipes:
            pipe.is_muted = True
        await self.let_play(30)
        for pipe in pipes:
            await pipe.has_lost.wait()
            pipe.cut()

    async def flush_the_scripts(self):
        master = self._some_master()
        missed = await _errors(master, "NOSCRIPT")
        await _ask(master, "SCRIPT FLUSH")
        while await _errors(master, "NOSCRIPT") == missed:
            await self.let_play(1)

    async def restore_an_older_copy(self):
        redis, proxy, _ = master = self._some_master()
        tables = [party.table for party in self._parties if self._rig.master_of(party.table) is master]
        files, copy = redis.folder / "appendonlydir", self._rig.folder / "copy"
        redis.process.send_signal(signal.SIGSTOP)
        try:
            await asyncio.to_thread(os.waitid, os.P_PID, redis.process.pid, os.WSTOPPED)
            await asyncio.to_thread(shutil.copytree, files, copy)
        finally:
            redis.process.send_signal(signal.SIGCONT)
        await self.let_play(self._rng.randrange(40, 120))

        proxy.is_open = False  # Until the heads of the copy are known.
        redis.kill()
        shutil.rmtree(files)
        await asyncio.to_thread(shutil.move, copy, files)
        await asyncio.to_thread(self._rig.restart, master)
        heads = {table: await _ask(master, "HGET", TableKeys.of(table).state, "head") for table in tables}
        seqs = {table: int(head.partition(b":")[0]) for table, head in heads.items()}
        self._record.restores.append(Restore(time.monotonic(), seqs))
        proxy.is_open = True

    async def interrupt_a_restore(self):
        tables = [party.table for party in self._parties]
        await interrupt_restores(self._rig, self._record, self._rng, tables, self.let_play)

    async def fill_redis(self):
        table, headroom = self._rng.choice(self._parties).table, 4 << 20
        master, ballast = self._rig.master_of(table), f"{{{table}}}:ballast"
        refusals = await _errors(master, "OOM")
        await _ask(master, "CONFIG SET", "maxmemory", (await _ask(master, "INFO", "memory"))["used_memory"] + headroom)
        await _ask(master, "SETRANGE", ballast, 2 * headroom, "x")
        while await _errors(master, "OOM") < refusals + 2 * len(self._parties):  # noqa: ASYNC110 (polling Redis)
            await asyncio.sleep(0.05)
        await _ask(master, "DEL", ballast)
        await _ask(master, "CONFIG SET", "maxmemory", 0)

    async def fill_the_disk(self):
        """Redis exits when it cannot write its log."""
        master = self._some_master()
        while master.redis.process.poll() is None:  # A rewrite that fails gives space back.
            await asyncio.to_thread(master.disk.fill)
            await asyncio.sleep(0.05)
        master.disk.free()
        await asyncio.to_thread(self._rig.restart, master)

    async def fill_the_data_folder(self):
        [disk], [service], counts = self._rig.disks, self._rig.services, self._record.counts
        await asyncio.to_thread(disk.fill)
        goal = counts[_UNAVAILABLE] + 2 * len(self._parties)
        while counts[_UNAVAILABLE] < goal:
            await asyncio.to_thread(disk.fill)
            await asyncio.sleep(0.05)
        disk.free()
        await asyncio.to_thread(eventually, lambda: service.get("/readyz"))

    async def move_a_slot(self):
        """Play goes on while the table's keys are split between two masters."""
        table = self._rng.choice(self._parties).table
        target = self._rng.choice([each for each in self._rig.masters if each is not self._rig.master_of(table)])
        await asyncio.to_thread(
            self._rig.cluster.move, SimpleNamespace(id=table), target.redis, lambda: time.sleep(0.3)
        )

    async def reconnect_over_half_open_sockets(self):
        parties = self._rng.sample(self._parties, len(self._parties) // 4 + 1)
        await asyncio.gather(*(self._rng.choice(party.actors).go_half_open() for party in parties))

    async def let_in_a_noisy_neighbour(self):
        """Neighbours do not resend, so one who meets the end of the last fault starts again."""
        neighbour, service = next(self._neighbours), self._rng.choice(self._rig.services)
        before = self._record.counts["intents"]
        while True:
            try:
                await asyncio.to_thread(list, neighbour(service, _NEIGHBOURS_SCALE))
                break
            except (AssertionError, ConnectionClosed) as error:
                if not any(sign in str(error) for sign in ("unavailable", "1013")):
                    self._record.problem("a neighbour was not answered as they should be", repr(error))
                    break
                self._record.counts["neighbours who started again"] += 1
                await asyncio.sleep(0.5)
        self._record.counts["intents beside a noisy neighbour"] += self._record.counts["intents"] - before

    async def let_play(self, intents):
        goal = self._record.counts["intents"] + intents
        await _until(lambda: self._record.counts["intents"] >= goal)

    def _some_master(self):
        """One that holds a table, and so has commits to harm."""
        return self._rig.master_of(self._rng.choice(self._parties).table)


def note_tracebacks(record, service):
    """Call before a service is started again, which begins a new log."""
    if "Traceback" in (log := service.log):
        record.problem("a traceback in a log", log[max(0, log.index("Traceback") - 200) :][:4000])


async def _ask(master, *words):
    return await asyncio.to_thread(command, master.redis, *words)


async def _errors(master, code):
    return (await _ask(master, "INFO", "errorstats")).get(f"errorstat_{code}", {"count": 0})["count"]


def _has_new_redis(service, killed):
    return service.get("/readyz") and service.redis_pid != killed


async def _until(check):
    while not check():  # noqa: ASYNC110
        await asyncio.sleep(0.01)
