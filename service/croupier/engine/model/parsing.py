"""Checking what users send, and saying what is wrong with it in a player's words."""

import re
from functools import cache
from typing import TypeVar, get_type_hints

import msgspec
from msgspec import UNSET, Struct, UnsetType

from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Input, Json
from croupier.text.message import Message, Param, arg, say

T = TypeVar("T")
StructT = TypeVar("StructT", bound=Struct)

_LONGEST_QUOTE = 64
_KINDS = {"int": "number", "str": "text", "bool": "flag", "array": "list", "object": "object"}

# What msgspec says, and our key for it. The first match is taken.
_PROBLEMS = {
    r"Object contains unknown field `(?P<name>.*)`": "refusals.arg.unknown",
    r"Object missing required field `(?P<name>.*)`": "refusals.arg.missing",
    r"Invalid enum value (?P<value>.*)": "refusals.arg.choice",
    r"Expected `str` matching regex '\^\[A-Za-z.*": "refusals.arg.id",
    r"Expected `str` matching regex '\\\\S'": "refusals.arg.blank",
    r"Expected `str` of length <= (?P<limit>\d+)": "refusals.arg.too_long",
    r"Expected `\w+` of length <= (?P<limit>\d+)": "refusals.arg.too_many",
    r"Expected `\w+` of length >= \d+": "refusals.arg.empty",
    r"Expected `int` <= (?P<limit>-?\d+)": "refusals.arg.too_high",
    r"Expected `int` >= (?P<limit>-?\d+)": "refusals.arg.too_low",
}


def parse(data: object, shape: type[T], what: str = "args") -> T:
    """Check `data` against `shape`, or refuse it with a message that names the field."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise Refusal("invalid", _explained(str(error), what)) from None


def _explained(error: str, what: str) -> Message:
    parts = re.fullmatch(r"(.*?)(?: - at (?:`key` in )?`\$\.?([^`]*)`)?", error, re.DOTALL)
    problem, path = (parts[1], parts[2] or "") if parts else (error, "")
    for pattern, key in _PROBLEMS.items():
        if found := re.fullmatch(pattern, problem, re.DOTALL):
            quotes = {name: text[:_LONGEST_QUOTE] for name, text in found.groupdict().items()}
            if "name" in quotes:
                path = f"{path}.{quotes.pop('name')}".lstrip(".")
            params: dict[str, Param] = {name: int(text) if name == "limit" else text for name, text in quotes.items()}
            return say(key, field=arg(path or what), **params)
    expected = re.match(r"Expected `(\w+)(?: \| null)?`, got", problem)
    kind = _KINDS.get(expected[1], "other") if expected else "other"
    return say(f"refusals.arg.expected.{kind}", field=arg(path or what))


@cache
def partial(shape: type[Struct], base: type[Struct] = Input) -> type[Struct]:
    """The input that may give any of `shape`'s fields, and needs none."""
    hints = get_type_hints(shape, include_extras=True)
    fields = [(name, hints[name] | UnsetType, UNSET) for name in shape.__struct_fields__]
    return msgspec.defstruct(f"{shape.__name__}Changes", fields, bases=(base,), module=shape.__module__)


def given(changes: Struct) -> Json:
    """The fields that a partial input was sent with."""
    return {name: value for name, value in msgspec.structs.asdict(changes).items() if value is not UNSET}


def completed(changes: Struct, shape: type[StructT], what: str) -> StructT:
    """A partial input as a whole one, with the defaults of `shape`. Refuses it if a required field is missing."""
    fields = given(changes)
    for field in msgspec.structs.fields(shape):
        if field.required and field.name not in fields:
            raise Refusal("invalid", say("refusals.arg.missing", field=arg(f"{what}.{field.name}")))
    return shape(**fields)
