"""The export file: JSON Lines holding a header, the entries, the actions and an end mark. It has no tokens."""

import codecs
from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec import Raw, json
from msgspec.structs import replace

from croupier.engine.actions.action import Action, decode_action, events_for
from croupier.engine.model.codec import encode
from croupier.engine.model.limits import TABLE_BYTES
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json, Record
from croupier.engine.render.cache import view_keys
from croupier.engine.render.entries import entry_view
from croupier.engine.views.sight import GM, PUBLIC, Sight
from croupier.games.catalog import GAMES
from croupier.history.log import action_view, oldest_seq, pages
from croupier.tables.live import LiveTable
from croupier.tables.stored_form import decode_state, encode_state
from croupier.tables.work import off_loop, off_loop_if
from croupier.text.message import say

FORMAT = "croupier-table"
VERSION = 1

_PART_BYTES = 400 * 1024


class _Line(Record, frozen=True):
    format: str | None = None
    version: int | None = None
    entry: str | None = None
    value: Raw = Raw()
    action: Raw = Raw()
    end: int | None = None


class _Event(Record, frozen=True):
    """The fields that readers of the history rely on."""

    type: str
    text: str
    character: str | None = None
    roll: str | None = None
    offer: str | None = None
    reason: str | None = None
    delta: int = 0
    balance: int = 0


class Archive(NamedTuple):
    state: AnyState
    records: list[bytes]
    last: Action
    undone: list[int]


async def export_part(table: LiveTable, cursor: str | None) -> Json:
    """The next piece of the file. Its cursor pins the moment of the first, so play can go on meanwhile."""
    if cursor is None:
        state, last = table.state, table.head.seq
        first = await oldest_seq(table)
        return _part(await off_loop_if(table.is_large, _opening_lines, state), first, first, last)
    first, start, last = map(int, cursor.split("-"))
    if await oldest_seq(table) != first or not first <= start <= last <= table.head.seq:
        raise Refusal("conflict", say("refusals.export.moved"))
    lines: list[bytes] = []
    size = 0
    async for records in pages(table, start, last):
        for record in records:
            if size <= _PART_BYTES:
                lines.append(encode(_Line(action=Raw(record))))
                size += len(record)
        if size > _PART_BYTES:
            break
    following = start + len(lines)
    return _part([*lines, encode(_Line(end=last))] if following > last else lines, first, following, last)


def _opening_lines(state: AnyState) -> list[bytes]:
    header = {"format": FORMAT, "version": VERSION, "name": state.table.name, "game": state.table.game}
    entries = encode_state(_without_tokens(state)).items()
    return [encode(header), *(encode(_Line(entry=field, value=Raw(value))) for field, value in entries)]


def _part(lines: list[bytes], first: int, following: int, last: int) -> Json:
    return {
        "text": b"".join(line + b"\n" for line in lines).decode(),
        "cursor": f"{first}-{following}-{last}" if following <= last else None,
        "done": following - first,
        "total": last - first + 1,
    }


def _without_tokens(state: AnyState) -> AnyState:
    return replace(state, users={user.id: replace(user, devices={}) for user in state.users.values()})


async def read_archive(text: str | deque[bytes], progress: Callable[[float], None]) -> Archive:
    """Check a whole file, or refuse it naming the line. Pieces are let go as they are read, and nothing is stored."""
    pieces = deque([text.encode()]) if isinstance(text, str) else text
    reader, total = _Reader(), len(pieces)
    try:
        while pieces:
            await off_loop(reader.feed, pieces.popleft())
            progress(1 - len(pieces) / total)
        return await off_loop(reader.finish)
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        OverflowError,
        OSError,
        RecursionError,
        msgspec.MsgspecError,
    ) as error:
        if not reader.has_header:
            raise Refusal("invalid", say("refusals.export.no_header")) from None
        raise Refusal("invalid", say("refusals.export.damaged", line=reader.lines, problem=str(error)[:200])) from None


class _Reader:
    def __init__(self) -> None:
        self.has_header = False
        self.lines = 0
        self._unfinished_line: list[bytes] = []
        self._entries: dict[str, bytes] = {}
        self._state: AnyState | None = None
        self._records: list[bytes] = []
        self._last: Action | None = None
        self._undone: list[int] = []
        self._balances: Counter[str] = Counter()
        self._end: int | None = None
        self._size = 0

    def feed(self, piece: bytes) -> None:
        *ends, rest = piece.split(b"\n")
        for end in ends:
            text, self._unfinished_line = b"".join([*self._unfinished_line, end]), []
            self.lines += 1
            if text := text.removeprefix(codecs.BOM_UTF8).strip():
                self._read(text)
        if rest:
            self._unfinished_line.append(rest)

    def _read(self, text: bytes) -> None:
        line = json.decode(text, type=_Line)
        self._size += len(line.value) + len(line.action)
        if self._size > 2 * TABLE_BYTES:
            raise Refusal("limit_reached", say("refusals.export.too_large"))
        if not self.has_header:
            if line.format != FORMAT or not line.version:
                raise ValueError("no header")
            if line.version > VERSION:
                raise Refusal(
                    "invalid",
                    say("refusals.export.newer", found=line.version, latest=VERSION),
                )
            self.has_header = True
        elif line.entry and self._state is None:
            self._entries[line.entry] = bytes(line.value)
        elif line.action and self._end is None:
            self._add(json.format(bytes(line.action), indent=-1))
        elif line.end and self._end is None:
            self._end = line.end
        else:
            raise ValueError("that line does not belong there")

    def finish(self) -> Archive:
        if self._unfinished_line:
            self.feed(b"\n")
        if self._state is None or self._last is None or self._end != self._last.seq:
            raise ValueError("the file is cut short")
        held = Counter({character.id: character.points for character in self._state.characters.values()})
        if self._balances != held:
            raise ValueError("its ledger does not sum to the characters' points")
        return Archive(self._state, self._records, self._last, self._undone)

    def _add(self, record: bytes) -> None:
        action = decode_action(record)
        state = self._state = self._state or self._checked_state()
        if action.seq < 1 or (self._last and action.seq != self._last.seq + 1):
            raise ValueError(f"an action is missing before number {action.seq}")
        if not action.action.isalnum() or not all(action.events):
            raise ValueError(f"action {action.seq} is malformed")
        msgspec.convert([variant.event for event in action.events for variant in event], list[_Event])
        events_for(action, Sight(state.characters, PUBLIC))
        for event in action_view(action, events_for(action, Sight(state.characters, GM)), state, GM).events:
            if event["type"] == "points":
                self._balances[event["character"]] += event["delta"]
        self._records.append(bytes(memoryview(record)))  # A copy, as `json.format` leaves spare room in its result.
        self._undone += action.undoes
        self._last = action

    def _checked_state(self) -> AnyState:
        if (game := json.decode(self._entries["table/"])["game"]) not in GAMES:
            raise Refusal("invalid", say("refusals.export.other_game", game=str(game)[:64]))
        state = _without_tokens(decode_state(self._entries))
        if state.characters.keys() != state.sheets.keys():
            raise ValueError("its characters and sheets do not match")
        if any(getattr(state.entry(key), "id", key[1]) != key[1] for key in state.keys()[1:]):
            raise ValueError("an entry is filed under another's id")
        for key in view_keys(state):
            entry_view(state, key, Sight(state.characters, GM))  # What cannot be shown could never be joined.
        self._entries.clear()
        return state
