"""One table in a backup: whether it is sound, and how its history relates to the live table's."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct, json

from croupier.backups.file import BackupFile, SavedTable
from croupier.store.table import Contents, Head
from croupier.tables.damage import damaged_part, unreadable_action
from croupier.tables.stored_form import UNREADABLE, check_entries


class TableCheck:
    """Give it a table's contents, and then each page of the history. `finish` names the first damaged part."""

    def __init__(self, table_id: str, contents: Contents) -> None:
        self._head = head_of(contents)
        self._damage = _damage_in(table_id, contents.entries) if self._head else "head"
        self._next_seq: int | None = None
        self._last = b""

    def add(self, page: Sequence[bytes]) -> None:
        if self._damage is None and page:
            first = self._next_seq or (head.seq if (head := head_at(page[0])) else 0)
            if (seq := unreadable_action(first, page)) is not None:
                self._damage = f"log/{seq}" if seq else "log"
            self._next_seq, self._last = first + len(page), page[-1]

    def finish(self) -> str | None:
        return self._damage or (None if head_at(self._last) == self._head else "log")


class Copy(NamedTuple):
    file: BackupFile
    table: SavedTable

    @property
    def at(self) -> str:
        return self.table.at or self.file.manifest.at

    def contents(self) -> Contents:
        return self.file.contents(self.table)

    def pages(self) -> Iterator[list[bytes]]:
        return (self.file.page(self.table, number) for number in range(self.table.pages))

    def damage(self) -> str | None:
        """Decode all of it. Raises `BackupError` if the file cannot even be unpacked."""
        self.file.unpacked_size(self.table)
        check = TableCheck(self.table.id, self.contents())
        for page in self.pages():
            check.add(page)
        return check.finish()

    def has_action(self, head: Head) -> bool:
        """Whether its history passes through that action."""
        later = self.table.seq - head.seq
        for number in reversed(range(self.table.pages if later >= 0 else 0)):
            page = self.file.page(self.table, number)
            if later < len(page):
                return head_at(page[-1 - later]) == head
            later -= len(page)
        return False


def _damage_in(table_id: str, entries: Mapping[str, bytes]) -> str | None:
    try:
        return None if check_entries(entries).table.id == table_id else "table/"
    except UNREADABLE as error:
        return damaged_part(error)


class _Numbered(Struct):
    seq: int
    action: str


def head_at(record: bytes) -> Head | None:
    """The head that an action gave its table, or None if it cannot be read."""
    with suppress(*UNREADABLE):
        action = json.decode(record, type=_Numbered)
        return Head(action.seq, action.action)
    return None


def head_of(contents: Contents) -> Head | None:
    """None if the head or the size beside it cannot be read."""
    fields = contents.fields
    with suppress(ValueError, KeyError):
        int(fields[b"bytes"])
        return Head.parse(fields[b"head"])
    return None


def is_in_history(damage: str) -> bool:
    """A table with such damage still opens, and can be played."""
    return damage.partition("/")[0] == "log"
