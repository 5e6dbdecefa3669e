"""What can go wrong with Redis. Each message is a sentence for a person."""

from pathlib import Path

from croupier.text.message import Message, say


class StartupError(Exception):
    """The service cannot start. The message says why, and what to change."""


class FolderInUse(StartupError):
    """Another Croupier runs the embedded Redis of this data folder."""


class DataLost(StartupError):
    """The data folder's files are missing, cut short or unreadable."""

    def __init__(self, message: str, cut_file: Path | None = None) -> None:
        super().__init__(message)
        self.cut_file = cut_file  # Set if the loss is one that the host may accept.


class Unavailable(Exception):
    """Redis did not answer, or cannot write. A write may or may not have happened.

    The exception's own text is for the log. Clients are told `message`, or `reason` where only a short line fits:
    a close frame holds 123 bytes.
    """

    message = say("refusals.unavailable")
    reason = say("close.unavailable")


class StorageFull(Unavailable):
    """The disk, or the memory that Redis may use, has no room for a write."""

    reason = say("close.storage_full")

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message


class Damaged(Unavailable):
    """Part of one table cannot be read. Other tables are not affected."""

    def __init__(self, table_id: str, part: str, name: str | None = None) -> None:
        self.message = say("storage.damaged", table=table_id, name=name or table_id, part=part)
        self.reason = say("close.damaged", table=table_id)
        super().__init__(str(self.message))


class Lost(Damaged):
    """A table is missing from Redis, and nobody deleted it."""

    def __init__(self, table_id: str) -> None:
        self.message = say("storage.lost", table=table_id)
        self.reason = say("close.lost")
        Unavailable.__init__(self, str(self.message))


class BackupError(Exception):
    """A backup cannot be made or read. The message says why."""
