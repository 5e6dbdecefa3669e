"""Reading what clients send. Anything at all may arrive, and each frame gets one answer."""

from typing import Annotated, Literal

import orjson
from msgspec import Meta, MsgspecError, Struct, json

from croupier.engine.model.parsing import parse
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Amount, Id, Json, Name, SignedCount
from croupier.gateway import limits
from croupier.text.message import say

PROTOCOL = 1

_DEEPEST_THAT_ORJSON_WRITES = 254

FrameId = Annotated[str, Meta(min_length=1, max_length=64)]


class Pair(Struct):
    code: Name
    user: Id
    name: Name
    world: Name


class Enrol(Struct):
    table: Id
    user: Id
    name: Name


class Hello(Struct):
    type: Literal["hello"]
    protocol: int
    token: str | None = None
    pair: Pair | None = None
    enrol: Enrol | None = None
    presence: bool = False
    foundry: bool = False
    language: str | None = None


class Ask(Struct):
    type: Literal["intent", "query"]
    id: FrameId
    name: str
    args: Json = {}
    faces: list[SignedCount] | None = None
    parts: Amount | None = None


class Part(Struct):
    type: Literal["part"]
    id: FrameId
    text: str


class _Identified(Struct):
    id: FrameId | None = None


class Unreadable(Exception):
    def __init__(self, frame_id: str | None, refusal: Refusal) -> None:
        self.frame_id = frame_id
        self.refusal = refusal


def read_json(text: str | bytes) -> Json:
    if isinstance(text, bytes):
        raise Refusal("invalid", say("refusals.frame.binary"))
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Refusal("invalid", say("refusals.frame.not_json", problem=error.msg, position=error.pos)) from None
    if not isinstance(value, dict):
        raise Refusal("invalid", say("refusals.frame.not_object"))
    return value


def is_larger(text: str | bytes, limit: int) -> bool:
    """Whether it came as more than that many bytes. A character takes up to four."""
    return len(text) > limit or (4 * len(text) > limit and isinstance(text, str) and len(text.encode()) > limit)


def read_frame(text: str | bytes) -> Ask | Part:
    try:
        if is_larger(text, limits.FRAME_BYTES):
            raise Refusal("limit_reached", say("refusals.frame.too_large", limit=limits.FRAME_BYTES // 1024))
        brackets = text.count("{") + text.count("[") if isinstance(text, str) else 0
        if brackets > limits.FRAME_BRACKETS:
            return _read_part_only(text)
        frame = read_json(text)
        if brackets > limits.NESTING:
            require_shallow(frame)
        return parse(frame, Part, "frame") if frame.get("type") == "part" else parse(frame, Ask, "frame")
    except Refusal as refusal:
        raise Unreadable(_id_in(text), refusal) from None


def _read_part_only(text: str | bytes) -> Part:
    """A part's brackets are inside its text, and cost nothing."""
    try:
        return json.decode(text, type=Part)
    except (MsgspecError, RecursionError):
        raise Refusal("limit_reached", say("refusals.frame.too_many_values")) from None


def _id_in(text: str | bytes) -> str | None:
    """The rest of the frame is skipped, which builds no value."""
    try:
        return json.decode(text, type=_Identified).id if isinstance(text, str) else None
    except (MsgspecError, RecursionError):
        return None


def require_shallow(value: Json) -> None:
    # Walking a large frame in Python would hold up every table, so orjson's own limit does the measuring.
    wrapped: object = value
    for _ in range(_DEEPEST_THAT_ORJSON_WRITES - limits.NESTING):
        wrapped = {"": wrapped}
    try:
        orjson.dumps(wrapped)
    except orjson.JSONEncodeError:
        raise Refusal("invalid", say("refusals.frame.too_deep", limit=limits.NESTING)) from None
