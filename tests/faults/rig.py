"""The processes that a fault run starts, harms and ends."""

import asyncio
import shlex
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from tests.faults.proxy import Proxy
from tests.processes.stores import Cluster, command, slot_of
from tests.support import RedisServer, Service
from tests.support.disks import SmallDisk
from tests.support.processes import CROUPIER

# Frequent rewrites keep restarts short, and let some kills land in the middle of one.
_REWRITES = {"auto-aof-rewrite-min-size": "8mb", "auto-aof-rewrite-percentage": 50}


class Master(NamedTuple):
    """A Redis, the proxy that services reach it through, and its own disk if one could be mounted."""

    redis: RedisServer
    proxy: Proxy
    disk: SmallDisk | None


class Rig:
    """There are no `masters` when the one service runs its own Redis."""

    def __init__(self, folder, program):
        self.folder = folder
        self.masters = []
        self.disks = []
        self.cluster = None
        self.services = []
        self._program = program

    def master_of(self, table):
        if self.cluster is None:
            return self.masters[0]
        redis = self.cluster.server_of(SimpleNamespace(id=table))
        return next(master for master in self.masters if master.redis is redis)

    def restart(self, master):
        for abandoned_rewrite in master.redis.folder.glob("temp-*"):
            abandoned_rewrite.unlink(missing_ok=True)
        master.redis.start()
        if self.cluster:
            self.cluster.wait_until_whole()

    async def start_service(self, name, *flags):
        flags += ("--redis-url", self.masters[0].proxy.url) if self.masters else ()
        return await asyncio.to_thread(Service, self.folder / name, *flags, program=self._program)

    @asynccontextmanager
    async def witness(self):
        """A service to ask what is true. Where it can be, it is a new one, with nothing cached."""
        if self.masters:
            service = await self.start_service("witness", "--keep-backups", 0)
            try:
                yield service
            finally:
                await asyncio.to_thread(service.stop)
        else:
            yield self.services[0]


class _ProxiedCluster(Cluster):
    """Its masters announce their proxies' ports, so a slot's owner is known by its id."""

    def server_of(self, table):
        ids = {command(server, "CLUSTER", "MYID"): server for server in self.servers}
        slots = command(self.servers[-1], "CLUSTER", "SLOTS")
        return next(ids[owner[2]] for first, last, owner, *_ in slots if first <= slot_of(table) <= last)


@asynccontextmanager
async def rigged(folder, *, processes, embedded, cluster, sabotage, binary, megabytes):
    """With `megabytes`, each Redis has a disk of that size to itself."""
    rig = Rig(folder, _sabotaged(folder, sabotage) if sabotage else CROUPIER)
    async with AsyncExitStack() as stack:
        for name in ["service-0"] if embedded else ["redis-1", "redis-2", "redis-3"][: 3 if cluster else 1]:
            rig.disks.append(megabytes and stack.enter_context(SmallDisk(megabytes)))
            if megabytes:
                (folder / name).symlink_to(rig.disks[-1].path)
        if not embedded:
            rig.cluster = _ProxiedCluster(stack, folder) if cluster else None
            servers = (
                rig.cluster.servers
                if cluster
                else [stack.enter_context(RedisServer(folder / "redis-1", binary=binary))]
            )
            for redis, disk in zip(servers, rig.disks, strict=True):
                proxy = await stack.enter_async_context(Proxy(redis.port))
                _configure(redis, _REWRITES | ({"cluster-announce-port": proxy.port} if cluster else {}))
                rig.masters.append(Master(redis, proxy, disk))

        async def start(number):
            service = await rig.start_service(f"service-{number}")
            stack.push_async_callback(asyncio.to_thread, service.stop)
            rig.services.append(service)

        for outcome in await asyncio.gather(*map(start, range(1 if embedded else processes)), return_exceptions=True):
            if outcome:
                raise outcome
        yield rig


def _configure(redis, settings):
    """Now, and at every later start."""
    for name, value in settings.items():
        command(redis, "CONFIG SET", name, value)
        redis.command += [f"--{name}", str(value)]


def _sabotaged(folder, check):
    launcher = folder / "croupier"
    command = shlex.join([sys.executable, "-P", str(Path(__file__).with_name("sabotage.py")), check])
    launcher.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    launcher.chmod(0o700)
    return launcher
