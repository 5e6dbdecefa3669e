"""Bringing a table's entries up to today's format. To add a step, raise `TABLE_FORMAT` and list the step here."""

from collections.abc import Callable

from msgspec import json
from msgspec.structs import replace

from croupier.engine.model.codec import encode
from croupier.engine.model.entries import TABLE_FORMAT
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json
from croupier.migrations import format_2

# By the format that each leads to. An entry's step gets its game and section, and changes its JSON in place.
_ENTRY_STEPS: dict[int, Callable[[str, str, Json], None]] = {2: format_2.upgrade_entry}
_STATE_STEPS: dict[int, Callable[[AnyState], AnyState]] = {2: format_2.upgrade_state}


def format_of(table: Json) -> int:
    """Of a table, from its `table` entry. 0.1.0 and 0.2.0 both wrote format 1, and did not say so."""
    return int(table.get("format", 1))


def upgraded_entry(table: Json, field: str, stored: bytes) -> bytes:
    if not (steps := [step for to, step in _ENTRY_STEPS.items() if to > format_of(table)]):
        return stored
    entry = json.decode(stored)
    for step in steps:
        step(table["game"], field.partition("/")[0], entry)
    return encode(entry)


def upgraded_state(state: AnyState) -> AnyState:
    """The last part of a migration, once the entries are decoded. The table's next commit stores the result."""
    if (found := state.table.format) >= TABLE_FORMAT:
        return state
    for to, step in _STATE_STEPS.items():
        state = step(state) if to > found else state
    return replace(state, table=replace(state.table, format=TABLE_FORMAT), is_migrated=True)
