"""A whole table, to and from the fields that Redis, backups and exports hold."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from msgspec import MsgspecError, json

from croupier.engine.model.codec import Misfit, decode_entries, encode_entry, field_of
from croupier.engine.model.state import TABLE, AnyState, Key, State
from croupier.engine.render.cache import view_keys
from croupier.engine.render.entries import entry_view
from croupier.engine.views.sight import GM, Sight
from croupier.games.catalog import GAMES
from croupier.migrations.entries import upgraded_entry, upgraded_state
from croupier.tables.usage import is_share

# What reading raises for bytes that are not JSON, for JSON of another shape, and for an entry that is missing.
UNREADABLE = (MsgspecError, ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)


class UnreadableEntry(ValueError):
    """Its `__cause__` says why."""

    def __init__(self, field: str) -> None:
        super().__init__(field)
        self.field = field


def encode_state(state: AnyState) -> dict[str, bytes]:
    unknown_sections = (key for key in state.unknown if key != TABLE and key[0] not in state.section_names)
    return {field_of(key): encode_entry(state, key) for key in (*state.keys(), *unknown_sections)}


def decode_state(fields: Mapping[str, bytes]) -> AnyState:
    """In today's format, whichever release stored it. Raises `UnreadableEntry`."""
    entries: dict[Key, Any] = {}
    unknown: dict[Key, Any] = {}
    field = field_of(TABLE)
    try:
        table = json.decode(fields[field])
        game = GAMES[table["game"]]
        for field in sorted(each for each in fields if not is_share(each)):
            known, rest = decode_entries(game, {field: upgraded_entry(table, field, fields[field])})
            entries |= known
            unknown |= rest
    except UNREADABLE as error:
        raise UnreadableEntry(field) from error
    state: AnyState = State(game, entries[TABLE], unknown=unknown).patched(entries)
    if without_sheet := state.characters.keys() - state.sheets.keys():
        raise UnreadableEntry(f"characters/{min(without_sheet)}") from Misfit(("sheet",), is_missing=True)
    return upgraded_state(state)


def check_entries(fields: Mapping[str, bytes]) -> AnyState:
    """The same, for a table from a file. It also builds each view, since a table whose view fails cannot be joined."""
    state = decode_state(fields)
    for key in view_keys(state):
        with _blaming(("characters", key[1]) if key[0] == "uses" else key):
            if key != TABLE and getattr(state.entry(key), "id", key[1]) != key[1]:
                raise Misfit(("id",))
            if key[0] == "sheets" and key[1] not in state.characters:
                raise Misfit(("character",), is_missing=True)
            entry_view(state, key, Sight(state.characters, GM))
    return state


@contextmanager
def _blaming(key: Key) -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        raise UnreadableEntry(field_of(key)) from error
