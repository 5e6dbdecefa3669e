"""Args that come in parts."""

import hashlib
import json
import re
from collections import deque

from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Json
from croupier.gateway import limits
from croupier.gateway.frames import read_json, require_shallow
from croupier.text.message import arg, say

_PART_OVERHEAD = 64  # Empty parts are not free either.
_TEXT_STARTS = re.compile(r'"text"\s*:\s*"')
_TEXT_STARTS_WITHIN = 8 * 1024
_LONGEST_ESCAPE = len(r"\ud83c\udfb2")


class LongText:
    """A JSON string, decoded as it comes and kept as pieces of UTF-8."""

    def __init__(self) -> None:
        self.pieces: deque[bytes] = deque()
        self.digest = hashlib.blake2b()
        self.is_complete = False
        self._held_back = ""

    def add(self, source: str) -> str:
        """Returns what follows the string's content, from its closing quote on."""
        source = self._held_back + source
        # A part may end in the middle of an escape, which then waits for the next.
        for cut in range(len(source), max(-1, len(source) - _LONGEST_ESCAPE), -1):
            try:
                text, end = json.JSONDecoder().raw_decode(f'"{source[:cut]}"')
                piece = text.encode()
            except ValueError:
                continue
            # A copy, as `encode` shrinks a buffer of up to four times the size, which leaves holes in the heap.
            self.pieces.append(bytes(memoryview(piece)))
            self.digest.update(piece)
            self.is_complete, self._held_back = end <= cut + 1, source[cut:]
            return source[end - 2 :] if self.is_complete else ""
        raise Refusal("invalid", say("refusals.frame.bad_text", field=arg("text")))


class Upload:
    """The parts of one `args`, until the intent or query with their id comes. It keeps their first fault for then."""

    def __init__(self, frame_id: str, role: str) -> None:
        self.id = frame_id
        self.text: LongText | None = None  # The host's arg `text`, which is a whole export and is never joined.
        self._role = role
        self._source: list[str] = []
        self._parts = self._bytes = self._source_bytes = self._values = 0
        self._fault: Refusal | None = None

    def add(self, part: str) -> None:
        self._parts += 1
        if self._fault is None:
            try:
                self._add(part)
            except Refusal as refusal:
                self._fault = refusal
            except MemoryError:
                self._fault = out_of_memory()
            if self._fault:
                self._source, self.text = [], None

    def args(self, parts: int) -> Json:
        if self._fault:
            raise self._fault
        if self._parts != parts:
            raise Refusal("invalid", say("refusals.frame.parts", came=self._parts, parts=parts, field=arg("parts")))
        source, self._source = "".join(self._source), []
        args = read_json(source)
        require_shallow(args)
        return args

    def _add(self, part: str) -> None:
        if self._role not in {"host", "gm"}:
            raise Refusal("limit_reached", say("refusals.frame.no_parts"))
        self._bytes += len(part.encode()) + _PART_OVERHEAD
        _require_within(self._bytes, limits.HOST_UPLOAD_BYTES if self._role == "host" else limits.GM_UPLOAD_BYTES)
        if self._role == "host" and self.text is None and self._source_bytes < _TEXT_STARTS_WITHIN:
            start = "".join(self._source)
            if found := _TEXT_STARTS.search(start + part):
                self._keep(part[: found.end() - len(start)])
                self.text, part = LongText(), part[found.end() - len(start) :]
        if self.text and not self.text.is_complete:
            part = self.text.add(part)
        if part:
            self._keep(part)

    def _keep(self, source: str) -> None:
        self._source.append(source)
        self._source_bytes += len(source)
        _require_within(self._source_bytes, limits.GM_UPLOAD_BYTES)
        # Parsing cannot be paused, and its time goes by values rather than by bytes.
        self._values += sum(map(source.count, ",[{"))
        if self._values > limits.UPLOAD_VALUES:
            raise Refusal("limit_reached", say("refusals.frame.too_many_values"))


def out_of_memory() -> Refusal:
    return Refusal("limit_reached", say("refusals.out_of_memory"))


def _require_within(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("limit_reached", say("refusals.frame.parts_too_large", limit=limit // 2**20))
