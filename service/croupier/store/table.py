"""One table in Redis: its entries, its history, and the commit that changes both."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from msgspec import DecodeError, Struct, json

from croupier.store.batch import Batcher
from croupier.store.client import Argument, RedisClient, Script
from croupier.store.errors import Damaged, Lost, Unavailable
from croupier.store.keys import TABLES, TableKeys
from croupier.text.message import Message

RECENT_ACTIONS = 100  # How far undo and catching up reach.
REMEMBERED_RESULTS = 1_000

COMMIT = Script("commit")
_SINCE = Script("since")
_ACTIONS = Script("actions")
_STAGE = Script("stage")
_CREATE = Script("create")
_DUMP = Script("dump")
_STAGE_CONTENTS = Script("stage_contents")
_DELETE = Script("delete")
_STAGED_ACTIONS = 500
_PAGE_ACTIONS = 200
_STAGE_SECONDS = 3_600
_DELETED_SECONDS = 90 * 24 * 3_600  # Time for a backup to learn of it, even at a service that seldom runs.


class Head(Struct, frozen=True, gc=False):
    """The latest action. Its random id tells two histories apart that have the same seq, as after a restore."""

    seq: int
    action: str

    def __str__(self) -> str:
        return f"{self.seq}:{self.action}"

    @classmethod
    def parse(cls, stored: bytes) -> "Head":
        seq, _, action = stored.decode().partition(":")
        return cls(int(seq), action)


class StoredTable(NamedTuple):
    head: Head
    size: int
    entries: dict[str, bytes]


class Summary(NamedTuple):
    head: Head
    size: int
    at: int  # The time of the last action.
    table: bytes  # The `table` entry.

    @property
    def name(self) -> str | None:
        return name_in(self.table)


class Commit(Struct, frozen=True):
    expected: Head
    head: Head
    size: int
    at: int
    record: bytes
    written: Mapping[str, bytes]
    removed: Sequence[str]
    delta: bytes  # For other processes to catch up with; empty if there are none.
    undo_records: Mapping[int, bytes]  # By seq, oldest first.
    request: str  # Empty if the result is not to be remembered.
    result: bytes
    undone: Sequence[int] = ()
    opening: tuple[int, bytes] | None = None  # A seq and a record that replaces all up to it.
    changes_access: bool = False


class Contents(Struct, frozen=True):
    """All of a table but its history, as Redis holds it. The two hashes are flat lists of fields and values."""

    state: list[bytes]
    recent: list[bytes]
    undone: list[bytes]
    posted: bytes

    @property
    def fields(self) -> dict[bytes, bytes]:
        return dict(zip(self.state[::2], self.state[1::2], strict=True))

    @property
    def entries(self) -> dict[str, bytes]:
        return _entries_among(self.fields)

    @property
    def last_access_change(self) -> str:
        return self.fields.get(b"access", b"").decode(errors="replace")


class MissedActions(NamedTuple):
    head: Head
    size: int
    remembered: bytes | None
    actions: list[tuple[bytes, bytes]]  # (record, delta); empty if too many were missed.


class TableStore:
    def __init__(
        self,
        client: RedisClient,
        commits: Batcher,
        table_id: str,
        keys: TableKeys,
        backup_due: asyncio.Event,
        *,
        shared: bool,
    ) -> None:
        self.id = table_id
        self.keys = keys
        self.shared = shared  # Whether other processes may serve this table too.
        self._redis = client
        self._commits = commits
        self._backup_due = backup_due

    @property
    def trouble(self) -> Message | None:
        """That the disk is full, or nearly so."""
        return self._redis.disk.trouble() if self._redis.disk else None

    async def load(self) -> StoredTable | None:
        if not (fields := await self._redis.call("HGETALL", self.keys.state)):
            await self._require_not_lost()
            return None
        return StoredTable(*self._header(fields.get(b"head"), fields.get(b"bytes")), _entries_among(fields))

    async def commit(self, commit: Commit) -> bool:
        """False if the head has moved or the request was answered before; `since` then tells which."""
        seq = commit.head.seq
        recent = {f"step:{each % RECENT_ACTIONS}": record for each, record in commit.undo_records.items()}
        if commit.delta:
            recent[f"delta:{seq % RECENT_ACTIONS}"] = commit.delta
        request, slot = _result_field(commit.request), f"slot:{seq % (REMEMBERED_RESULTS + 1)}"
        recent[slot] = request.encode()
        if request:
            recent[request] = commit.result
        if self._redis.disk:
            self._redis.require_room(len(commit.record) + sum(map(len, (*commit.written.values(), *recent.values()))))
        head, channel = str(commit.head), self.keys.channel if self.shared else ""
        arguments: list[Argument] = [str(commit.expected), head, commit.record, request, slot, channel]
        state: list[Argument] = ["head", head, "bytes", commit.size, "at", commit.at, *_flat(commit.written)]
        if commit.changes_access:
            state += "access", head
            self._backup_due.set()
        trim = (seq - commit.opening[0] + 1, commit.opening[1]) if commit.opening else ()
        arguments += _groups(state, commit.removed, _flat(recent), commit.undone, trim)
        return bool(await self._commits.run(self.keys[:4], arguments) == 1)

    async def has_head(self, head: Head) -> bool:
        return bool(await self._redis.call("HGET", self.keys.state, "head") == str(head).encode())

    async def since(self, seq: int, request: str = "") -> MissedActions | None:
        """What has happened after `seq`, or None if the table is gone."""
        reply = await self._redis.run(_SINCE, self.keys[:3], seq, RECENT_ACTIONS, _result_field(request))
        if not reply:
            return None
        head, size, remembered, *rest = reply
        actions = list(zip(rest[::2], rest[1::2], strict=True))
        return MissedActions(*self._header(head, size), remembered or None, actions)

    async def actions(self, first: int, last: int) -> tuple[int, list[bytes]]:
        """The oldest seq that is kept, and what is kept from `first` to `last`."""
        oldest, records = await self._redis.run(_ACTIONS, self.keys[:2], first, last)
        return oldest, records

    async def action_pages(self, last: int, first: int = 1) -> AsyncIterator[tuple[int, list[bytes]]]:
        """All that is kept from `first` to `last`, oldest first, with the seq that each page starts at."""
        first = max(first, (await self.actions(1, 0))[0])
        while first <= last:
            oldest, records = await self.actions(first, min(first + _PAGE_ACTIONS - 1, last))
            yield max(first, oldest), records
            first += _PAGE_ACTIONS

    async def undone(self, seqs: Sequence[int]) -> set[int]:
        marks = await self._redis.call("SMISMEMBER", self.keys.undone, *seqs) if seqs else ()
        return {seq for seq, marked in zip(seqs, marks, strict=True) if marked}

    async def undo_records(self, seqs: Iterable[int] = range(RECENT_ACTIONS)) -> list[bytes]:
        """What the ring holds in the slots of these seqs. A slot may hold the record of an earlier or a later seq."""
        if not (fields := dict.fromkeys(f"step:{seq % RECENT_ACTIONS}" for seq in seqs)):
            return []
        return [record for record in await self._redis.call("HMGET", self.keys.recent, *fields) if record]

    async def create(
        self, table: StoredTable, at: int, records: Sequence[bytes], undone: Sequence[int] = ()
    ) -> AsyncIterator[int]:
        """Write a new table, yielding how many records are in. Nobody can open it until the last step."""
        keys = (self.keys.state, self.keys.log, self.keys.undone)
        for offset in range(0, len(records), _STAGED_ACTIONS):
            piece = records[offset : offset + _STAGED_ACTIONS]
            self._redis.require_room(sum(map(len, piece)))
            await self._redis.run(_STAGE, keys, offset, len(piece), _STAGE_SECONDS, *piece, *(() if offset else undone))
            yield offset + len(piece)
        header = ("head", str(table.head), "bytes", table.size, "at", at)
        self._redis.require_room(sum(map(len, table.entries.values())))
        if not await self._redis.run(_CREATE, keys, len(records), *header, *_flat(table.entries)):
            raise Unavailable("Redis lost part of the new table")

    async def contents(self) -> Contents:
        keys = self.keys
        return Contents(*await self._redis.run(_DUMP, (keys.state, keys.recent, keys.undone, keys.posted)))

    async def stage(self, contents: Contents, pages: Iterable[Sequence[bytes]]) -> None:
        """Write a whole table under this one's keys, which must be unused. They expire unless swapped in."""
        keys, records = self.keys, 0
        for page in pages:
            self._redis.require_room(sum(map(len, page)))
            await self._redis.run(
                _STAGE, (keys.state, keys.log, keys.undone), records, len(page), _STAGE_SECONDS, *page
            )
            records += len(page)
        self._redis.require_room(sum(map(len, contents.state + contents.recent)))
        groups = _groups(contents.state, contents.recent, contents.undone)
        await self._redis.run(_STAGE_CONTENTS, keys.stored, _STAGE_SECONDS, contents.posted, *groups)

    async def last_access_change(self) -> str:
        return bytes(await self._redis.call("HGET", self.keys.state, "access") or b"").decode(errors="replace")

    async def summary(self) -> Summary | None:
        head, size, at, table = await self._redis.call("HMGET", self.keys.state, "head", "bytes", "at", "table/")
        if not (head or table):
            await self._require_not_lost()
            return None
        return Summary(*self._header(head, size), int(at) if at and at.isdigit() else 0, table or b"")

    async def delete(self) -> None:
        keys = self.keys
        await self._redis.run(_DELETE, (keys.fate, *keys.stored, keys.presence), _DELETED_SECONDS, keys.channel)
        self._backup_due.set()

    async def note_absence(self) -> bool:
        """Call it for a table that existed and is gone. True if it was lost, and it is then listed as such."""
        if fate := await self._redis.call("GET", self.keys.fate):
            return bool(fate == b"lost")
        with suppress(Unavailable):
            self._redis.require_room()
            await self._redis.call("SADD", TABLES, self.id)
            await self._redis.call("SET", self.keys.fate, "lost", "NX")
        self._backup_due.set()  # A backup looks for other tables that were lost with it.
        return True

    async def posted(self, default: int) -> int:
        """The seq of the last action posted to Foundry's chat. If there is none yet, it is set to `default`."""
        if (posted := await self._redis.call("GET", self.keys.posted)) is None:
            await self.mark_posted(default)
        return int(posted or default)

    async def mark_posted(self, seq: int) -> None:
        self._redis.require_room()
        await self._redis.call("SET", self.keys.posted, seq)

    async def _require_not_lost(self) -> None:
        if await self._redis.call("GET", self.keys.fate) == b"lost":
            raise Lost(self.id)

    def _header(self, head: bytes | None, size: bytes | None) -> tuple[Head, int]:
        try:
            return Head.parse(head or b""), int(size or b"")
        except ValueError:
            raise Damaged(self.id, "head") from None


def name_in(table_entry: bytes) -> str | None:
    """None if the entry is damaged."""
    with suppress(DecodeError, ValueError, LookupError, TypeError):
        return str(json.decode(table_entry)["name"])
    return None


def _entries_among(fields: Mapping[bytes, bytes]) -> dict[str, bytes]:
    return {field.decode(errors="replace"): value for field, value in fields.items() if b"/" in field}


def _result_field(request: str) -> str:
    return request and f"result:{request}"


def _groups(*groups: Sequence[Argument]) -> list[Argument]:
    """As `groups_after` in writes.lua reads them."""
    arguments: list[Argument] = []
    for group in groups:
        arguments += len(group), *group
    return arguments


def _flat(fields: Mapping[str, bytes]) -> list[Argument]:
    pairs: Iterable[tuple[Argument, Argument]] = fields.items()
    return list(chain.from_iterable(pairs))
