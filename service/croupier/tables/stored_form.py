"""A whole table, to and from the fields that Redis and exports hold."""

from collections.abc import Mapping

from msgspec import json

from croupier.engine.model.codec import decode_entries, encode_entry, field_of
from croupier.engine.model.state import TABLE, AnyState, State
from croupier.games.catalog import GAMES
from croupier.tables.usage import is_share


def encode_state(state: AnyState) -> dict[str, bytes]:
    unknown_sections = (key for key in state.unknown if key != TABLE and key[0] not in state.section_names)
    return {field_of(key): encode_entry(state, key) for key in (*state.keys(), *unknown_sections)}


def decode_state(fields: Mapping[str, bytes]) -> AnyState:
    game = GAMES[json.decode(fields[field_of(TABLE)])["game"]]
    entries, unknown = decode_entries(game, {field: fields[field] for field in fields if not is_share(field)})
    state: AnyState = State(game, entries[TABLE], unknown=unknown)
    return state.patched(dict(sorted(entries.items())))
