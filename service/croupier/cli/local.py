"""The note that a running service leaves in its data folder, so that commands on its machine need no key."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import msgspec
import platformdirs
from msgspec.structs import replace

from croupier.cli.output import Failure
from croupier.store.locks import is_abandoned, mark_in_use
from croupier.store.private_file import replacing

log = logging.getLogger("croupier")

_NAME = "service.json"


class LocalService(msgspec.Struct, frozen=True):
    url: str
    host_key: str
    redis_url: str
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    is_embedded: bool = False
    folder_inode: int = 0


def data_folder(given: Path | None) -> Path:
    folder = (given or platformdirs.user_data_path("croupier")).expanduser().absolute()
    try:
        f"{folder}{os.path.realpath(folder)}".encode()
    except UnicodeEncodeError:
        raise Failure(f"The name of {folder} is not UTF-8: rename that folder, or pass another --data-dir.") from None
    return folder


def find_local(folder: Path) -> LocalService | None:
    """None for the note of a killed service, and for one that was copied with its folder: it leads to other data."""
    with suppress(OSError, msgspec.DecodeError), (folder / _NAME).open("rb") as file:
        service = msgspec.json.decode(file.read(), type=LocalService)
        if service.folder_inode == folder.stat().st_ino and not is_abandoned(file):
            return service
    return None


@contextmanager
def announced(service: LocalService, folder: Path) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            service = replace(service, folder_inode=folder.stat().st_ino)
            with replacing(folder / _NAME) as file:
                file.write(msgspec.json.encode(service))
            mark_in_use(stack.enter_context((folder / _NAME).open("rb")))
        except OSError as error:
            # The disk is full, or the Redis is an outside one and the service can do without a folder.
            log.warning(
                "Cannot write to %s (%s), so other commands will need --url and --token.", folder, error.strerror
            )
        try:
            yield
        finally:
            if find_local(folder) == service:  # Several processes on one Redis may share a folder.
                stack.close()
                with suppress(OSError):
                    (folder / _NAME).unlink()
