"""When a stored value ends. A field says so in its type, and goes back to its default at that moment."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeVar, get_type_hints

from msgspec import Struct, structs

StructT = TypeVar("StructT", bound=Struct)

# "check" and "turn" are the character's own. Whatever ends at all also ends with the scene.
Moment = Literal["check", "turn", "conflict", "scene"]


@dataclass(frozen=True)
class Ends:
    """As `Annotated` metadata on a field of a character or the table."""

    at: Moment


def after(moment: Moment, value: StructT) -> StructT:
    """The value without all that ends at that moment."""
    return structs.replace(value, **_defaults(type(value), moment))


@cache
def _defaults(shape: type[Struct], moment: Moment) -> dict[str, Any]:
    hints = get_type_hints(shape, include_extras=True)
    return {
        field.name: field.default
        for field in structs.fields(shape)
        for mark in getattr(hints[field.name], "__metadata__", ())
        if isinstance(mark, Ends) and moment in {mark.at, "scene"}
    }
