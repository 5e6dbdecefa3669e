"""Run as a program: `download PREFIX SCRATCH` installs the pinned Redis, or prints why it could not."""

import asyncio
import os
import sys
from pathlib import Path

import rattler

from croupier.store.embedded.release import PINNED


async def download(prefix: Path, scratch: Path) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        [f"redis-server =={PINNED.number}"],
        gateway=rattler.Gateway(cache_dir=scratch / "index", show_progress=True),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=scratch / "packages", show_progress=True)


if __name__ == "__main__":
    status = 0
    try:
        asyncio.run(download(*map(Path, sys.argv[1:])))
    except Exception as error:  # Rattler's errors share no base class.
        print(error, flush=True)
        status = 1
    os._exit(status)  # Rattler's threads are still running, so the interpreter is not torn down under them.
