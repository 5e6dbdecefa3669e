"""Reading the files that a user names. A file's size is checked before it is read."""

import codecs
import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

from croupier.cli.output import Failure
from croupier.client import LongText

_MIB = 2**20
_UPLOAD_BYTES = 12 * _MIB  # As base64, this fills what a GM may send.
_PIECE_BYTES = 64 * 1024


def read_file(path: Path, limit: int = _UPLOAD_BYTES) -> bytes:
    with _opened(path, limit) as file:
        return file.read()


@contextmanager
def streamed_text(path: Path, limit: int) -> Iterator[LongText]:
    """In any encoding that JSON allows, as some Windows tools save UTF-16. `limit` is in characters."""
    with _opened(path, limit, bytes_a_unit=2) as file:
        size = sum(map(len, _pieces(file, path)))  # A first pass, so that nothing is sent of a file that is not text.
        _require_within(size, limit, path)
        yield LongText(partial(_pieces, file, path), size)


def _pieces(file: BinaryIO, path: Path) -> Iterator[str]:
    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    try:
        yield from codecs.iterdecode(iter(partial(file.read, _PIECE_BYTES), b""), encoding)
    except UnicodeDecodeError as error:
        raise Failure(
            f"{path} is not text at byte {file.tell() - len(error.object) + error.start:,}: it is damaged, or not an "
            "exported table. For a backup, use `croupier restore`."
        ) from error


@contextmanager
def _opened(path: Path, limit: int, bytes_a_unit: int = 1) -> Iterator[BinaryIO]:
    """A pipe or a device has no size and can be read only once, so it is held in memory."""
    try:
        file: BinaryIO = path.open("rb")
        if not path.is_file():
            with file:
                data = file.read((limit + 1) * bytes_a_unit)
            file = io.BytesIO(data)
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from error
    with file:
        _require_within(file.seek(0, io.SEEK_END) // bytes_a_unit, limit, path)
        file.seek(0)
        yield file


def _require_within(size: int, limit: int, path: Path) -> None:
    if size > limit:
        raise Failure(f"{path} is too large: it has more than {limit // _MIB} MiB.")
