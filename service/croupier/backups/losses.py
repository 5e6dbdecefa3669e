"""What each way out of a damaged data folder would lose, so that the host can choose."""

import mmap
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, json

from croupier.backups.file import local_time
from croupier.backups.folder import AUTOMATIC, MANUAL, BackupFolder
from croupier.store.embedded.folder import DataFolder
from croupier.store.errors import Damaged
from croupier.store.private_file import replacing
from croupier.store.store import Store

_Tables = dict[str, tuple[str, int]]  # By id, the name and the last seq.

_NAMED_TABLES = 5
# In Redis's log: a commit that sets the head of a table, or of one that a restore has staged.
_HEAD_WRITE = re.compile(rb"\ncroupier:\{(\w+)\}:(?:restoring:\w+:)?state\r\n\$4\r\nhead\r\n\$\d+\r\n(\d+):")


async def note_last_seqs(store: Store, data_dir: Path) -> None:
    """At a clean stop: how far each table had got."""
    tables: _Tables = {}
    for table_id in await store.table_ids():
        with suppress(Damaged):
            if summary := await store.table(table_id).summary():
                tables[table_id] = summary.name or table_id, summary.head.seq
    with replacing(DataFolder(data_dir).last_seqs) as file:
        file.write(json.encode(tables))


def explain_choices(data_dir: Path, cut_file: Path | None) -> str:
    """`cut_file` is the file that was cut short, if that is the damage."""
    at_stop = _last_seqs(data_dir)
    return f"{_by_restoring(data_dir, at_stop)} {_by_accepting(cut_file, at_stop)}"


def _last_seqs(data_dir: Path) -> _Tables | None:
    with suppress(OSError, DecodeError):
        return json.decode(DataFolder(data_dir).last_seqs.read_bytes(), type=_Tables)
    return None


def _by_restoring(data_dir: Path, at_stop: _Tables | None) -> str:
    folder = BackupFolder(data_dir)
    if (latest := folder.latest(AUTOMATIC, MANUAL)) is None:
        return f"There is no backup in {folder.path}, so a restore needs a file from elsewhere."
    start = f"A restore would use the backup of {local_time(latest.manifest.at)}, and lose"
    if at_stop is None:
        return f"{start} whatever was played after that."
    if lost := _lost_actions(at_stop, dict.fromkeys(at_stop, 0) | {t.id: t.seq for t in latest.manifest.tables}):
        return f"{start} {lost}."
    return f"{start} nothing: it has all that was played."


def _by_accepting(cut_file: Path | None, at_stop: _Tables | None) -> str:
    if cut_file is None or not cut_file.name.endswith(".incr.aof"):
        return "--accept-data-loss cannot bring back tables from this kind of damage."
    left = _seqs_left_in(cut_file)
    lost = [_lost_actions(at_stop or {}, left)]
    if not at_stop or at_stop.keys() - left.keys():
        lost.append(f"the latest actions of any {'other ' * bool(lost[0])}table that was played in the missing part")
    if not any(lost):
        return "--accept-data-loss would lose no action."
    return (
        f"--accept-data-loss would lose {', and '.join(filter(None, lost))}. A link revoked in those would work again."
    )


def _seqs_left_in(log: Path) -> dict[str, int]:
    """The last seq of each table that has a whole write in the log."""
    with (
        suppress(OSError, ValueError),  # An empty file cannot be mapped.
        log.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        found = _HEAD_WRITE.finditer(data, 0, max(0, data.rfind(b"\r\n$4\r\nEXEC\r\n")))
        return {write[1].decode(): int(write[2]) for write in found}
    return {}


def _lost_actions(at_stop: _Tables, seqs: Mapping[str, int]) -> str:
    lost = [
        f'action {seq} of "{name}"' if seqs[each] + 1 == seq else f'actions {seqs[each] + 1} to {seq} of "{name}"'
        for each, (name, seq) in sorted(at_stop.items())
        if seqs.get(each, seq) < seq
    ]
    more = f", and some of {len(lost) - _NAMED_TABLES} more tables" if len(lost) > _NAMED_TABLES else ""
    return ", ".join(lost[:_NAMED_TABLES]) + more
