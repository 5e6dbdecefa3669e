"""The processes that a fault run starts, harms and ends."""

import asyncio
import shlex
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from tests.faults.proxy import Proxy
from tests.support import RedisServer, Service
from tests.support.processes import CROUPIER


class Rig:
    """`redis` and `proxy` are None when the one service runs its own Redis."""

    def __init__(self, folder, program):
        self.folder = folder
        self.redis = None
        self.proxy = None
        self.services = []
        self._program = program

    async def start_service(self, name, redis_url=None):
        flags = ("--redis-url", redis_url) if redis_url else ()
        return await asyncio.to_thread(Service, self.folder / name, *flags, program=self._program)

    @asynccontextmanager
    async def witness(self):
        """A service to ask what is true. Where it can be, it is a new one, with nothing cached."""
        if self.redis is None:
            yield self.services[0]
        else:
            service = await self.start_service("witness", self.redis.url)
            try:
                yield service
            finally:
                await asyncio.to_thread(service.stop)


@asynccontextmanager
async def rigged(folder, *, processes, embedded, sabotage, binary):
    rig = Rig(folder, _sabotaged(folder, sabotage) if sabotage else CROUPIER)
    async with AsyncExitStack() as stack:
        if not embedded:
            # Frequent rewrites keep restarts short, and let some kills land in the middle of one.
            options = ("--auto-aof-rewrite-min-size", "8mb", "--auto-aof-rewrite-percentage", 50)
            rig.redis = stack.enter_context(RedisServer(folder / "redis", *options, binary=binary))
            rig.proxy = await stack.enter_async_context(Proxy(rig.redis.port))

        async def start(number):
            service = await rig.start_service(f"service-{number}", rig.proxy and rig.proxy.url)
            stack.push_async_callback(asyncio.to_thread, service.stop)
            rig.services.append(service)

        for outcome in await asyncio.gather(*map(start, range(1 if embedded else processes)), return_exceptions=True):
            if outcome:
                raise outcome
        yield rig


def _sabotaged(folder, check):
    launcher = folder / "croupier"
    command = shlex.join([sys.executable, "-P", str(Path(__file__).with_name("sabotage.py")), check])
    launcher.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    launcher.chmod(0o700)
    return launcher
