"""A table at one moment, as frozen values. A game extends its settings, sheet, table, character and roll."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.values import Input, Json, Stored

Period = Literal["scene", "session"]
Role = Literal["gm", "player", "spectator"]

# An entry's place: its section and id.
Key = tuple[str, str]
TABLE: Key = ("table", "")

# The form of a table's entries. Raise it, with a step in `migrations/entries.py`, when older ones would be misread.
TABLE_FORMAT = 2


class Settings(Input, frozen=True):
    physical_dice: bool = False
    paused: bool = False


class Sheet(Input, frozen=True):
    """A game that needs nothing from its characters but their names can use this as it is."""


class Table(Stored, frozen=True, kw_only=True):
    id: str
    name: str
    game: str
    settings: Settings
    session: int = 1
    scene: int = 1
    format: int = 1


class ActorDetails(Stored, frozen=True):
    """What a character's Foundry actor last said. A name or kind that differs from it was set in Croupier."""

    name: str
    kind: str


class Character(Stored, frozen=True, kw_only=True):
    player_kind: ClassVar[str] = "pc"  # The kind whose points everyone sees.

    id: str
    name: str
    kind: str
    owners: tuple[str, ...] = ()
    hidden: bool = False
    points: int = 0
    max_points: int | None = None
    group: str | None = None
    in_scene: bool = True
    since: int = 0  # The seq that added it, if that is known. Before it, this id may have been another character's.
    source: ActorDetails | None = None

    @property
    def is_player_character(self) -> bool:
        return self.kind == self.player_kind

    @property
    def undo_effects(self) -> Collection[str]:
        """Lasting marks, such as conditions. An undo must leave later actions giving and ending the same ones."""
        return ()


class Roll(Stored, frozen=True, kw_only=True):
    id: str
    step: str
    secret: bool = False
    closed_at: int | None = None  # The seq of the action that closed it.

    @property
    def is_open(self) -> bool:
        return self.closed_at is None

    @property
    def is_live(self) -> bool:
        """Whether any move can still be made on it."""
        return self.closed_at is None

    @property
    def stays_in_view(self) -> bool:
        """Whether it is shown however many rolls have closed since. Such a roll must be live."""
        return False

    @property
    def rollers(self) -> tuple[str, ...]:
        """The characters whose roll this is."""
        raise NotImplementedError

    @property
    def cast(self) -> tuple[str, ...]:
        """The characters whose owners see it even when it is secret."""
        return self.rollers

    @property
    def depends_on(self) -> tuple[str, ...]:
        """The characters whose changes can change its moves."""
        return self.rollers

    @property
    def invites_outsiders(self) -> bool:
        """Whether its moves depend on the points of characters who are not in it."""
        return False

    @property
    def has_concealed_target(self) -> bool:
        return False

    @property
    def result(self) -> Struct | None:
        """The outcome, which an undo of some other action must leave as it was."""
        return None


class SoloRoll(Roll, frozen=True, kw_only=True):
    """A roll that one character makes."""

    character: CharacterId

    @property
    def rollers(self) -> tuple[str, ...]:
        return (self.character,)


class Offer(Stored, frozen=True, kw_only=True):
    """Something that waits for a yes or no."""

    id: str
    kind: str
    character: str
    text: str | None = None
    amount: int | None = None
    user: str | None = None  # The player who made it, or None for a GM.
    by: str | None = None  # Another character who made it, such as a challenger.


class SavedIntent(Stored, frozen=True, kw_only=True):
    """A roll or a change of dice, named so that a player can send it again from any device."""

    id: str
    character: str
    name: str
    intent: str
    args: Json


class Tally(Stored, frozen=True, kw_only=True):
    """A named count, such as momentum or a squad's score."""

    id: str
    name: str
    value: int = 0
    goal: int | None = None
    hidden: bool = False
    secret_goal: bool = False
    counted: tuple[str, ...] = ()  # The latest rolls that were added to it, so that none is added twice.

    @property
    def is_reached(self) -> bool:
        return self.goal is not None and self.value >= self.goal


class Portrait(Stored, frozen=True):
    image: str  # A data URL.


class Uses(Stored, frozen=True):
    """How often a character has used each limited thing."""

    scene: dict[str, int] = {}
    session: dict[str, int] = {}


class Device(Stored, frozen=True, kw_only=True):
    """One token, known only by its hash."""

    digest: str
    label: str
    created: str
    world: str | None = None  # The Foundry world that it was paired in.


class User(Stored, frozen=True, kw_only=True):
    id: str
    name: str
    role: Role
    revoked: bool = False
    devices: dict[str, Device] = {}
    review_access: bool = False  # A restore may have let someone back in, and this GM is asked to check.

    @property
    def is_active_gm(self) -> bool:
        return self.role == "gm" and not self.revoked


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
