"""Finding a server program for a data folder: one on PATH, or else the pinned one from conda-forge."""

import asyncio
import logging
import shutil
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from croupier.store.embedded.release import PINNED, Release
from croupier.store.errors import StartupError
from croupier.store.locks import try_lock

log = logging.getLogger("croupier.redis")

_OTHER_WAYS = "Install Redis or Valkey 7 or later, or pass --redis-url."
_VERSION_TRIES = 2  # A machine that is short of memory or processes can fail to run a sound program.


@dataclass(frozen=True)
class Program:
    path: Path
    release: Release


async def find_program(written_by: Release | None) -> Program:
    """A program that can open what `written_by` wrote. None stands for a new folder."""
    for name in ("redis-server", "valkey-server"):
        if found := shutil.which(name):
            path = Path(found).absolute()
            if (release := Release.of(path)) and release.opens(written_by):
                return Program(path, release)
    if written_by and not PINNED.opens(written_by):
        raise StartupError(
            f"The data folder was written by {written_by}, and only that or a later {written_by.product} can open it: "
            "put one on PATH."
        )
    return await pinned_program()


async def pinned_program(release: Release = PINNED) -> Program:
    """Install that release into the user's cache folder, unless it is there."""
    cache = platformdirs.user_cache_path("croupier")
    prefix = cache / f"{release.product.lower()}-{release.number}"
    path, finished = prefix / "bin" / release.command, prefix / ".finished"
    try:
        cache.mkdir(parents=True, exist_ok=True)
        while (lock := try_lock(cache / "install.lock")) is None:  # noqa: ASYNC110 (another process holds it)
            await asyncio.sleep(0.2)
        with lock:
            if not (finished.exists() and any(Release.of(path) == release for _ in range(_VERSION_TRIES))):
                await _install(release, prefix)
                finished.touch()
    except OSError as error:
        raise StartupError(f"Cannot install {release} into {cache}: {error.strerror}. {_OTHER_WAYS}") from error
    return Program(path, release)


async def _install(release: Release, prefix: Path) -> None:
    """What is in `prefix` stays until its replacement runs, as it may work again and the download may fail."""
    new = prefix.with_name(f"{prefix.name}.new")
    shutil.rmtree(new, ignore_errors=True)
    try:
        await _download(release, new)
        if Release.of(new / "bin" / release.command) != release:
            raise StartupError(f"The {release} from conda-forge does not run on this machine. {_OTHER_WAYS}")
        shutil.rmtree(prefix, ignore_errors=True)
        new.rename(prefix)
    finally:
        shutil.rmtree(new, ignore_errors=True)


async def _download(release: Release, prefix: Path) -> None:
    if find_spec("rattler") is None:
        raise StartupError(
            f"Found no suitable Redis on PATH, and py-rattler is not there to install one. {_OTHER_WAYS}"
        )
    log.info("Found no suitable Redis on PATH. Installing %s from conda-forge into %s, once.", release, prefix.parent)
    scratch = prefix.with_name("download")
    # In a process of its own, so that the solver's memory and threads do not stay with the service.
    package = f"{release.command} =={release.number}"
    command = (sys.executable, "-P", "-m", "croupier.store.embedded.download", package, prefix, scratch)
    installer = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE, start_new_session=True)
    try:
        said, _ = await installer.communicate()
    finally:
        if installer.returncode is None:
            installer.kill()
            await installer.wait()
        shutil.rmtree(scratch, ignore_errors=True)
    if installer.returncode:
        cause = " ".join(said.decode(errors="replace").split()).rstrip(".") or "the installer stopped"
        raise StartupError(f"Cannot install {release} from conda-forge: {cause}. {_OTHER_WAYS}")
