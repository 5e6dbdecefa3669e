"""A table's entries as JSON, one value for each, under `section/id`.

Input is checked on the way in, and what is stored is read leniently: a bound that has since been lowered does not
apply to it, and a field that this release does not know is set aside and written back.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec import Raw, inspect, json

from croupier.engine.model.entries import Offer, Portrait, SavedIntent, Tally, User, Uses
from croupier.engine.model.state import AnyState, GameTypes, Key

encode = json.Encoder().encode

# Entries by field, as stored inside another record. JSON's null is an entry that does not exist.
Patch = dict[str, Raw]

_PLAIN_TYPES = {inspect.IntType: int, inspect.StrType: str, inspect.BoolType: bool, inspect.NoneType: type(None)}


class Misfit(TypeError):
    """A stored value is missing, or is not of its field's type."""

    def __init__(self, path: tuple[str, ...], *, is_missing: bool = False) -> None:
        super().__init__(f"{'.'.join(path) or 'the entry'} {'is missing' if is_missing else 'does not fit its field'}")
        self.path, self.is_missing = path, is_missing


def field_of(key: Key) -> str:
    return f"{key[0]}/{key[1]}"


def encode_entry(state: AnyState, key: Key) -> bytes:
    encoded = encode(state.entry(key))
    return encode(_with(json.decode(encoded), state.unknown[key])) if key in state.unknown else encoded


def encode_patch(state: AnyState, keys: Iterable[Key]) -> Patch:
    return {field_of(key): Raw(encode_entry(state, key)) for key in keys}


def decode_patch(game: GameTypes, fields: Mapping[str, bytes | Raw]) -> dict[Key, Any]:
    return decode_entries(game, fields)[0]


def decode_entries(game: GameTypes, fields: Mapping[str, bytes | Raw]) -> tuple[dict[Key, Any], dict[Key, Any]]:
    """The entries, and what else was stored with them."""
    decoders, entries, unknown = _decoders(game), {}, {}
    for field, stored in fields.items():
        section, _, entry_id = field.partition("/")
        key = section, entry_id
        if section not in decoders:
            unknown[key] = json.decode(stored)
            continue
        try:
            entries[key] = decoders[section].decode(stored)
        except msgspec.ValidationError:
            data = json.decode(stored)
            entries[key] = _read(_type_info(decoders[section].type), data)
            unknown[key] = _unknown_in(data, entries[key])
    return entries, unknown


@cache
def _decoders(game: GameTypes) -> dict[str, json.Decoder[Any]]:
    types: dict[str, Any] = {
        "table": game.table_type,
        "characters": game.character_type,
        "sheets": game.sheet_type,
        "uses": Uses,
        "rolls": game.roll_type,
        "offers": Offer,
        "users": User,
        "saved": SavedIntent,
        "portraits": Portrait,
        "tallies": Tally,
        "removed": game.character_type,
        **{name: section.entry_type for name, section in game.sections.items()},
    }
    return {section: json.Decoder(shape | None) for section, shape in types.items()}


_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def _read(shape: inspect.Type, data: Any, path: tuple[str, ...] = ()) -> Any:
    """`data` as that type, whatever its bounds."""
    match shape, data:
        case inspect.StructType(), dict():
            if missing := [each.name for each in shape.fields if each.required and each.name not in data]:
                raise Misfit((*path, missing[0]), is_missing=True)
            fields = (each for each in shape.fields if each.name in data)
            return shape.cls(**{each.name: _read(each.type, data[each.name], (*path, each.name)) for each in fields})
        case inspect.DictType(), dict():
            return {key: _read(shape.value_type, value, (*path, key)) for key, value in data.items()}
        case inspect.VarTupleType(), list():
            return tuple(_read(shape.item_type, item, path) for item in data)
        case inspect.LiteralType(), _ if data in shape.values:
            return data
        case inspect.AnyType(), _:
            return data
        case inspect.UnionType(), _:
            misfits = []
            for member in shape.types:
                try:
                    return _read(member, data, path)
                except Misfit as misfit:
                    misfits.append(misfit)
            raise max(misfits, key=lambda each: len(each.path))
        case _ if _PLAIN_TYPES.get(type(shape)) is type(data):
            return data
    raise Misfit(path)


class _Inside(dict[str | int, Any]):
    """Unknown fields that lie within a known value, by their field, key or index there."""


def _unknown_in(data: Any, known: Any) -> _Inside:
    found = _Inside()
    for place, value in data.items() if isinstance(data, dict) else enumerate(data):
        is_struct = isinstance(known, msgspec.Struct)
        if is_struct and place not in known.__struct_fields__:
            found[place] = value
        elif isinstance(value, dict | list) and (
            inside := _unknown_in(value, getattr(known, str(place)) if is_struct else known[place])
        ):
            found[place] = inside
    return found


def _with(data: Any, unknown: Any) -> Any:
    """`data` with the unknown fields put back, wherever the value that held them is still there."""
    if not isinstance(unknown, _Inside):
        return unknown
    if isinstance(data, list):
        return [_with(item, unknown[index]) if index in unknown else item for index, item in enumerate(data)]
    if not isinstance(data, dict):
        return data
    kept = {place: value for place, value in unknown.items() if place in data or not isinstance(value, _Inside)}
    return data | {place: _with(data.get(place), value) for place, value in kept.items()}
