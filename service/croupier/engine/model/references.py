"""Typed ids. The type says which section an id names, so the engine can check that the sender sees that entry."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from croupier.engine.model.values import Id

StructT = TypeVar("StructT", bound=Struct)

_SEQUENCES = (tuple, list)


@dataclass(frozen=True)
class Names:
    """As `Annotated` metadata on an id: the section of the table that it is in, if any."""

    section: str | None
    unless: str | None = None  # A word that may stand in the id's place.


CharacterId = Annotated[Id, Names("characters")]
RollId = Annotated[Id, Names("rolls")]
OfferId = Annotated[Id, Names("offers")]
SavedId = Annotated[Id, Names("saved")]
TallyId = Annotated[Id, Names("tallies")]
UserId = Annotated[Id, Names("users")]
FreeId = Annotated[Id, Names(None)]  # Names no entry of the table: a key on a sheet, or an id to be given out.


def references(value: Struct) -> Iterator[tuple[str, str]]:
    """The section and id of each entry that a value names, at any depth."""
    for field, names in _referring_fields(type(value)):
        if not (found := getattr(value, field)):
            continue
        for each in found if isinstance(found, _SEQUENCES) else (found,):
            if isinstance(each, str):
                if names.section and each != names.unless:
                    yield names.section, each
            elif isinstance(each, Struct):
                yield from references(each)


def redirected(value: StructT, key: tuple[str, str], new_id: str) -> StructT:
    """The value, naming `new_id` wherever it named that entry."""

    def follow(found: Any, names: Names) -> Any:
        if isinstance(found, tuple):
            return tuple(follow(each, names) for each in found)
        if isinstance(found, Struct):
            return redirected(found, key, new_id)
        return new_id if (names.section, found) == key and found != names.unless else found

    fields = _referring_fields(type(value))
    return replace(value, **{field: follow(getattr(value, field), names) for field, names in fields})


def require_declared_ids(shape: type[Struct]) -> None:
    for field, hint in get_type_hints(shape, include_extras=True).items():
        if _has_plain_id(hint):
            raise TypeError(f"{shape.__name__}.{field} must say what it names: use CharacterId, RollId or FreeId.")


@cache
def _referring_fields(shape: type[Struct]) -> list[tuple[str, Names]]:
    hints = get_type_hints(shape, include_extras=True)
    return [(field, names) for field in shape.__struct_fields__ if (names := _names_in(hints[field]))]


def _names_in(hint: Any) -> Names | None:
    if isinstance(hint, Names):
        return hint if hint.section else None
    if isinstance(shape := get_origin(hint) or hint, type) and issubclass(shape, Struct):
        return next((names for _, names in _referring_fields(shape)), None)
    return next(filter(None, map(_names_in, get_args(hint))), None)


def _has_plain_id(hint: Any) -> bool:
    return hint == Id or any(map(_has_plain_id, get_args(hint)))
