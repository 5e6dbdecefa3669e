"""Every key that Croupier writes. A table's keys share a hash tag, so Redis Cluster keeps them together."""

from typing import NamedTuple

FORMAT = "croupier:format"
HOST_KEY = "croupier:host-key"
TABLES = "croupier:tables"
LEASES = "croupier:leases"  # Hash, by process: when its lease ends, and the lease's id.
# Written before a data folder's marker, so a marked folder whose Redis lacks it has lost its data.
EMBEDDED = "croupier:embedded"
LATEST_BACKUP = "croupier:latest-backup"
BACKED_UP = "croupier:backed-up"  # The digest of the heads in the latest automatic backup, and the folder that has it.
BACKUP_TURN = "croupier:backup-turn"  # Expiring: held by the process that is making a backup.
BACKUP_TROUBLE = "croupier:backup-trouble"  # What went wrong in the latest automatic backup, or empty.
RESTORE_JOURNAL = "croupier:restore-journal"  # On a Cluster, the tables of a restore that must be finished.
DATA_NOTICE = "croupier:data-notice"  # Expiring: what was wrong with the embedded Redis's files at a start.


def creation(request_digest: str) -> str:
    return f"croupier:created:{request_digest}"


def of_table(table_id: str, name: str) -> str:
    return f"croupier:{{{table_id}}}:{name}"


class TableKeys(NamedTuple):
    # Hash: `head`, `bytes`, `at`, `access` (the head at the last change of access), `restored` (the last restore's id),
    # and each entry as `section/id`.
    state: str
    log: str  # List: every action, the head's last.
    recent: str  # Hash, in rings: undo records (`step:`), deltas (`delta:`) and results (`slot:`, `result:`).
    undone: str  # Set: the seqs of undone actions.
    presence: str  # Hash: who is online, by the lease of their process.
    posted: str  # The seq of the last action posted to chat.
    channel: str
    fate: str  # Why the table is absent: "deleted" (expiring) or "lost".

    @classmethod
    def of(cls, table_id: str, prefix: str = "") -> "TableKeys":
        return cls(*(of_table(table_id, prefix + name) for name in cls._fields))

    @property
    def stored(self) -> tuple[str, ...]:
        """The keys that a backup holds."""
        return self.state, self.log, self.recent, self.undone, self.posted
