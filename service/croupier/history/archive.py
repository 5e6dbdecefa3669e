"""Reading an export file: JSON Lines holding a header, the entries, the actions and an end mark."""

import codecs
from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec import Raw, json
from msgspec.structs import replace

from croupier.engine.actions.action import Action, decode_action, events_for
from croupier.engine.model import limits
from croupier.engine.model.codec import Misfit, encode, field_of
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import TABLE, AnyState
from croupier.engine.model.values import Json, Record
from croupier.engine.views.sight import GM, PUBLIC, Sight
from croupier.games.catalog import GAMES
from croupier.history.log import action_view
from croupier.migrations.actions import read_action
from croupier.tables.stored_form import UNREADABLE, UnreadableEntry, check_entries
from croupier.tables.work import off_loop
from croupier.text.message import Message, say

FORMAT = "croupier-table"
VERSION = 2  # Raise it when an older release would misread the file.


class Line(Record, frozen=True):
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
    key: str
    params: Json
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


def without_tokens(state: AnyState) -> AnyState:
    return replace(state, users={user.id: replace(user, devices={}) for user in state.users.values()})


async def read_archive(text: str | deque[bytes], progress: Callable[[float], None]) -> Archive:
    """Check a whole file, or refuse it naming the line. Pieces are let go as they are read, and nothing is stored."""
    pieces = deque([text.encode()]) if isinstance(text, str) else text
    reader, total = _Reader(), len(pieces)
    while pieces:
        await off_loop(reader.feed, pieces.popleft())
        progress(1 - len(pieces) / total)
    return await off_loop(reader.finish)


class _Reader:
    def __init__(self) -> None:
        self._has_header = False
        self._lines = self._size = 0
        self._unfinished_line = bytearray()
        self._entries: dict[str, bytes] = {}
        self._entry_lines: dict[str, int] = {}
        self._state: AnyState | None = None
        self._records: list[bytes] = []
        self._last: Action | None = None
        self._undone: list[int] = []
        self._balances: Counter[str] = Counter()
        self._end: int | None = None

    def feed(self, piece: bytes) -> None:
        *ends, rest = piece.split(b"\n")
        for end in ends:
            self._extend_line(end)
            text = bytes(self._unfinished_line).removeprefix(codecs.BOM_UTF8).strip()
            self._unfinished_line.clear()
            self._lines += 1
            if text:
                self._read(text)
        self._extend_line(rest)

    def finish(self) -> Archive:
        if self._unfinished_line:
            self.feed(b"\n")
        if self._state is None or self._last is None or self._end != self._last.seq:
            raise self._damaged(say("refusals.export.problem.cut_short"))
        held = Counter({character.id: character.points for character in self._state.characters.values()})
        for character_id in sorted(held.keys() | self._balances.keys()):
            if held[character_id] != self._balances[character_id]:
                raise self._damaged(say("refusals.export.problem.ledger"), f"characters/{character_id}")
        # An export has no undo records, so its last action is marked as one that undo does not reach past.
        self._records[-1] = encode(replace(decode_action(self._records[-1]), rules=0))
        return Archive(self._state, self._records, self._last, self._undone)

    def _extend_line(self, text: bytes) -> None:
        if len(self._unfinished_line) + len(text) > limits.EXPORT_LINE_BYTES:
            self._lines += 1
            raise self._damaged(say("refusals.export.problem.long_line", limit=limits.EXPORT_LINE_BYTES // 2**20))
        self._unfinished_line += text

    def _read(self, text: bytes) -> None:
        try:
            line = json.decode(text, type=Line)
        except UNREADABLE:
            raise self._damaged(say("refusals.export.problem.unreadable_line")) from None
        self._size += len(line.value) + len(line.action)
        if self._size > limits.EXPORT_BYTES:
            raise Refusal("limit_reached", say("refusals.export.too_large"))
        if not self._has_header and line.format == FORMAT and line.version:
            if line.version > VERSION:
                raise Refusal("invalid", say("refusals.export.newer", found=line.version, latest=VERSION))
            self._has_header = True
        elif not self._has_header or self._end is not None:
            raise self._damaged(say("refusals.export.problem.misplaced"))
        elif line.entry and self._state is None:
            self._entries[line.entry], self._entry_lines[line.entry] = bytes(line.value), self._lines
        elif line.action:
            self._state = self._state or self._checked_state()
            try:
                self._add(json.format(bytes(line.action), indent=-1), self._state)
            except (*UNREADABLE, OSError):  # A date out of range is an `OSError`.
                raise self._damaged(say("refusals.export.problem.action")) from None
        elif line.end:
            self._end = line.end
        else:
            raise self._damaged(say("refusals.export.problem.misplaced"))

    def _add(self, record: bytes, state: AnyState) -> None:
        action = read_action(record)
        if self._last and action.seq != self._last.seq + 1:
            raise self._damaged(say("refusals.export.problem.gap", seq=self._last.seq + 1))
        if action.seq < 1 or not action.action.isalnum() or not all(action.events):
            raise self._damaged(say("refusals.export.problem.action"))
        msgspec.convert([variant.event for event in action.events for variant in event], list[_Event])
        events_for(action, Sight(state.characters, PUBLIC))
        for event in action_view(action, events_for(action, Sight(state.characters, GM)), state, GM).events:
            if event["type"] == "points":
                self._balances[event["character"]] += event["delta"]
        self._records.append(bytes(memoryview(record)))  # A copy, as `json.format` leaves spare room in its result.
        self._undone += action.undoes
        self._last = action

    def _checked_state(self) -> AnyState:
        if field_of(TABLE) not in self._entries:
            raise self._damaged(say("refusals.export.problem.no_table"))
        try:
            state = without_tokens(check_entries(self._entries))
        except UnreadableEntry as error:
            raise self._other_game() or self._damaged(_problem_of(error), error.field) from None
        self._entries.clear()
        return state

    def _other_game(self) -> Refusal | None:
        try:
            game = json.decode(self._entries[field_of(TABLE)], type=_OfGame).game
        except UNREADABLE:
            return None
        return None if game in GAMES else Refusal("invalid", say("refusals.export.other_game", game=game[:64]))

    def _damaged(self, problem: Message, field: str = "") -> Refusal:
        """At the line of that entry, or else at the line that is being read."""
        if not self._has_header:
            return Refusal("invalid", say("refusals.export.no_header"))
        line = self._entry_lines.get(field, self._lines)
        return Refusal("invalid", say("refusals.export.damaged", line=line, problem=problem))


class _OfGame(Record, frozen=True):
    game: str


def _problem_of(error: UnreadableEntry) -> Message:
    misfit = error.__cause__
    if not isinstance(misfit, Misfit) or not misfit.path:
        return say("refusals.export.problem.entry")
    place = " › ".join(each.replace("_", " ") for each in misfit.path)[:200]
    return say("refusals.export.problem.missing" if misfit.is_missing else "refusals.export.problem.value", place=place)
