"""Run as a program: installs the pinned Redis into the folder given, or prints why it could not."""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

import rattler

from croupier.store.embedded.release import PINNED


async def download(prefix: Path) -> None:
    with tempfile.TemporaryDirectory(dir=prefix.parent, prefix="download-", ignore_cleanup_errors=True) as scratch:
        records = await rattler.solve(
            ["conda-forge"],
            [f"redis-server =={PINNED.number}"],
            gateway=rattler.Gateway(cache_dir=Path(scratch, "index"), show_progress=True),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, cache_dir=Path(scratch, "packages"), show_progress=True)


if __name__ == "__main__":
    status = 0
    try:
        asyncio.run(download(Path(sys.argv[1])))
    except Exception as error:  # Rattler's errors share no base class.
        print(error, flush=True)
        status = 1
    os._exit(status)  # Rattler's threads are still running, so the interpreter is not torn down under them.
