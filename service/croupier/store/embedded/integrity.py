"""Noticing that Redis's files have lost data.

Redis opens a log that was cut short, and says so only in its own log. That is right after a crash, when the last
write may be torn and was never acknowledged. After a clean stop nothing may be missing, so each clean stop records
the files' sizes and checksums, and the next start compares them.
"""

import mmap
import os
import zlib
from pathlib import Path

from msgspec import DecodeError, Struct, json

from croupier.store.embedded.folder import DataFolder
from croupier.store.errors import DataLost
from croupier.store.private_file import replacing

_CHUNK = 1 << 20


class _File(Struct, frozen=True):
    size: int
    crc32: int


def record_clean_stop(folder: DataFolder) -> None:
    files = {path.name: _describe(path) for path in folder.data_files()}
    with replacing(folder.clean_stop) as file:
        file.write(json.encode(files) + b"\n")


def check_files(folder: DataFolder, *, accept_loss: bool) -> list[str]:
    """Before Redis starts. Raises `DataLost`, or gives what the host should be warned of."""
    recorded, paths = _recorded(folder), folder.data_files()
    warnings = []
    # The record is out of date if it lacks a file: Redis has run here since without Croupier removing it.
    if recorded.keys() >= {path.name for path in paths}:
        for path in paths:
            then, size = recorded[path.name], _written_size(path)
            if size < then.size:
                loss = f"{path} had {then.size:,} bytes when Croupier last stopped, and has {size:,} now"
                if not accept_loss:
                    raise DataLost(
                        f"Data is missing: {loss}. Copy the folder again if this is a copy, or run `croupier restore`. "
                        "To play on with what is left, start once with --accept-data-loss.",
                        cut_file=path,
                    )
                warnings.append(f"The loss of data was accepted: {loss}. Check who has access to each table.")
            elif path.stat().st_size == then.size and _describe(path) != then:
                warnings.append(f"{path} has changed since Croupier last stopped. Run `croupier doctor`.")
    for path in paths:
        if (zeros := path.stat().st_size - _written_size(path)) > 0:
            os.truncate(path, _written_size(path))
            warnings.append(f"{path} ended in {zeros:,} empty bytes, as a power cut can leave. They were dropped.")
    return warnings


def torn_write(folder: DataFolder) -> list[str]:
    """After Redis has loaded its files: its warning, if it dropped the end of one."""
    said = [line for line in folder.log_lines() if "truncating the aof" in line.lower()]
    return [
        f'An unfinished last write was dropped, which is normal after a crash. Redis says "{line}"' for line in said
    ]


def _recorded(folder: DataFolder) -> dict[str, _File]:
    try:
        return json.decode(folder.clean_stop.read_bytes(), type=dict[str, _File])
    except FileNotFoundError:
        return {}
    except DecodeError as error:
        raise DataLost(
            f"{folder.clean_stop} is damaged, so the data may be too: run `croupier restore`, or delete that file."
        ) from error


def _describe(path: Path) -> _File:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            checksum = zlib.crc32(chunk, checksum)
        return _File(file.tell(), checksum)


def _written_size(path: Path) -> int:
    """Without the zeros at the end of a log, which Redis never writes: each command ends with a line break."""
    size = path.stat().st_size
    if size and path.name.endswith(".incr.aof"):
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            while size and data[size - 1] == 0:
                start = max(0, size - _CHUNK)
                size = start + len(data[start:size].rstrip(b"\0"))
    return size
