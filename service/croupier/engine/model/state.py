"""A table at one moment: its entries by section and id, as one frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from croupier.engine.model.entries import (
    Character,
    Offer,
    Portrait,
    Roll,
    SavedIntent,
    Settings,
    Sheet,
    SoloRoll,
    Table,
    Tally,
    User,
    Uses,
)
from croupier.engine.model.values import Input, Stored

# An entry's place: its section and id.
Key = tuple[str, str]
TABLE: Key = ("table", "")

TableT = TypeVar("TableT", bound=Table)
CharacterT = TypeVar("CharacterT", bound=Character)
SheetT = TypeVar("SheetT", bound=Input)
RollT = TypeVar("RollT", bound=Roll)


@dataclass(frozen=True)
class SectionType:
    """The name and the stored type of a section that only one game has."""

    name: str
    entry_type: type[Stored]


class GameTypes:
    """The types that a game stores. `Game` adds the rules, which the model must not import."""

    id: ClassVar[str]  # The game's folder, and its branch of the catalogue, are this with "_" for "-".
    sections: ClassVar[Mapping[str, SectionType]] = {}
    table_type: ClassVar[type[Table]] = Table
    settings_type: ClassVar[type[Settings]] = Settings
    character_type: ClassVar[type[Character]] = Character
    sheet_type: ClassVar[type[Input]] = Sheet
    roll_type: ClassVar[type[Stored]] = SoloRoll


class State(Struct, Generic[TableT, CharacterT, SheetT, RollT], frozen=True):
    game: GameTypes
    table: TableT
    characters: Mapping[str, CharacterT] = {}
    sheets: Mapping[str, SheetT] = {}
    uses: Mapping[str, Uses] = {}
    rolls: Mapping[str, RollT] = {}
    offers: Mapping[str, Offer] = {}
    users: Mapping[str, User] = {}
    saved: Mapping[str, SavedIntent] = {}
    portraits: Mapping[str, Portrait] = {}
    tallies: Mapping[str, Tally] = {}
    removed: Mapping[str, Character] = {}  # Those whom a kept roll still names; see `rules/removed.py`.
    own: Mapping[str, Mapping[str, Any]] = {}  # The game's own sections; see `Section`.
    unknown: Mapping[Key, Any] = {}  # What was stored that this release has no field for; see `codec`.
    is_migrated: bool = False  # What is stored is in an older format, so the next commit writes every entry.

    def section(self, name: str) -> Mapping[str, Any]:
        entries: Mapping[str, Any] = getattr(self, name) if name in SECTIONS else self.own.get(name, {})
        return entries

    @property
    def section_names(self) -> tuple[str, ...]:
        return (*SECTIONS, *self.game.sections)

    def entry(self, key: Key) -> Any:
        section, entry_id = key
        if section in SECTIONS:
            return getattr(self, section).get(entry_id)
        return self.table if section == "table" else self.section(section).get(entry_id)

    def keys(self) -> list[Key]:
        return [TABLE, *((section, entry_id) for section in self.section_names for entry_id in self.section(section))]

    def patched(self, entries: Mapping[Key, Any]) -> "State[TableT, CharacterT, SheetT, RollT]":
        """This state with those entries replaced, or removed by None. All else is shared."""
        parts: dict[str, Any] = {}
        for (section, entry_id), entry in entries.items():
            if section == "table":
                parts[section] = entry
                continue
            if section not in parts:
                parts[section] = self.section(section).copy()  # type: ignore[attr-defined]  # Each is a dict.
            if entry is None:
                parts[section].pop(entry_id, None)
            else:
                parts[section][entry_id] = entry
        if own := {name: parts.pop(name) for name in self.game.sections if name in parts}:
            parts["own"] = {name: section for name, section in {**self.own, **own}.items() if section}
        if self.unknown:
            parts["unknown"] = {
                key: fields for key, fields in self.unknown.items() if entries.get(key, True) is not None
            }
        return replace(self, **parts)


SECTIONS = ("characters", "sheets", "uses", "rolls", "offers", "users", "saved", "portraits", "tallies", "removed")
AnyState = State[Any, Any, Any, Any]
