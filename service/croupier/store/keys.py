"""Every key that Croupier writes. A table's keys share a hash tag, so Redis Cluster keeps them together."""

from typing import NamedTuple

FORMAT = "croupier:format"
HOST_KEY = "croupier:host-key"
TABLES = "croupier:tables"
LEASES = "croupier:leases"  # Hash, by process: when its lease ends, and the lease's id.
# Written before a data folder's marker, so a marked folder whose Redis lacks it has lost its data.
EMBEDDED = "croupier:embedded"
LATEST_BACKUP = "croupier:latest-backup"
DATA_NOTICE = "croupier:data-notice"  # Expiring: what was wrong with the embedded Redis's files at a start.


def creation(request_digest: str) -> str:
    return f"croupier:created:{request_digest}"


def of_table(table_id: str, name: str) -> str:
    return f"croupier:{{{table_id}}}:{name}"


class TableKeys(NamedTuple):
    state: str  # Hash: `head`, `bytes`, `at`, and each entry as `section/id`.
    log: str  # List: every action, the head's last.
    recent: str  # Hash, in rings: undo records (`step:`), deltas (`delta:`) and results (`slot:`, `result:`).
    undone: str  # Set: the seqs of undone actions.
    presence: str  # Hash: who is online, by the lease of their process.
    posted: str  # The seq of the last action posted to chat.
    channel: str

    @classmethod
    def of(cls, table_id: str) -> "TableKeys":
        return cls(*(of_table(table_id, name) for name in cls._fields))
