"""The entries that a table stores in every game. A game extends its settings, sheet, table, character and roll."""

from collections.abc import Collection
from typing import ClassVar, Literal

from msgspec import Struct

from croupier.engine.model.references import CharacterId
from croupier.engine.model.values import Input, Json, Stored

Period = Literal["scene", "session"]
Role = Literal["gm", "player", "spectator"]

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
