"""Writing a file whole or not at all."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from croupier.store.locks import is_abandoned, mark_in_use

_PREFIX, _SUFFIX = ".croupier-", ".part"


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that only its owner can read, which takes the place of `path` if the block ends well."""
    remove_abandoned_drafts(path.parent)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=_PREFIX, suffix=_SUFFIX)
    try:
        with open(descriptor, "wb") as file:
            mark_in_use(file)
            yield file
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "win32":
                file.close()  # Windows renames no open file. Elsewhere it stays marked until it is in place.
            os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make renames in it survive a power cut, where the file system can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def remove_abandoned_drafts(folder: Path) -> None:
    """Delete what `replacing` left when its process was killed."""
    for draft in folder.glob(f"{_PREFIX}*{_SUFFIX}"):
        with suppress(OSError), draft.open("rb") as file:
            # An empty one may be so new that it is not yet marked.
            if file.read(1) and is_abandoned(file):
                draft.unlink()
