"""What a World Trigger table stores."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from croupier.engine.model import entries as shared
from croupier.engine.model import limits
from croupier.engine.model.references import CharacterId, Names
from croupier.engine.model.state import State as SharedState
from croupier.engine.model.values import Count, Id, Name, Stored
from croupier.engine.rules.draft import Draft as SharedDraft
from croupier.engine.rules.game import Section
from croupier.engine.rules.points import Currency
from croupier.engine.views.shapes import View
from croupier.games.world_trigger.modes import MODES, Mode, mode_of
from croupier.games.world_trigger.sheet import Sheet, Size
from croupier.text.message import say

TROUBLE = "trouble"  # Stands for the GM's pool where a character's id would.
FREE_KEEP = 2

# A test's sides, by index. Interferers follow.
ACTOR, REACTOR = 0, 1

SideId = Annotated[Id, Names("characters", unless=TROUBLE)]
Categories = Annotated[tuple[Id, ...], Meta(max_length=5)]
Ties = Literal["reactor", "actor"]


class Settings(shared.Settings, frozen=True):
    categories: Categories = MODES["trigger_on"]
    other_categories: Categories | None = None  # For the mode that the table is not in. None is the game's own.
    ties: Ties = "reactor"
    one_point_per_roll: bool = False
    ones_count: bool = True
    ones_feed_trouble: bool = False
    session_points: Count = 1
    trouble_start: Annotated[tuple[Size, ...], Meta(max_length=limits.POOL_DICE)] = (6, 6)
    # The GM's corrections to how a Foundry actor's trait sets are matched: a category for each label.
    set_categories: Annotated[dict[Name, Id], Meta(max_length=100)] = {}

    def free_in(self, mode: Mode | None) -> tuple[str, ...]:
        """The categories that give a free trait in that mode, or in the table's own."""
        if mode is None or mode == mode_of(self.categories):
            return self.categories
        return MODES[mode] if self.other_categories is None else self.other_categories


class Table(shared.Table, frozen=True, kw_only=True):
    settings: Settings = field(default_factory=Settings)
    trouble: tuple[int, ...] = (6, 6)


class Character(shared.Character, frozen=True, kw_only=True):
    counters: dict[str, int] = {}  # How far each is from where it starts, if it has moved.
    bailed_out: bool = False  # Until they are back in the scene.


class Aspect(Stored, frozen=True, kw_only=True):
    id: str
    name: str
    character: CharacterId | None  # None for the scene's own.


class AspectView(View, frozen=True):
    id: str
    name: str
    character: str | None


class Die(Stored, frozen=True, cache_hash=True):  # Rankings and views are cached by their dice.
    size: int
    face: int
    label: str | None = None
    removed: bool = False
    entered: bool = False
    one: Literal["open", "claimed"] | None = None  # Only for a 1 that was rolled, not set.
    loose: bool = False


class Side(Stored, frozen=True):
    character: SideId
    dice: tuple[Die, ...] = ()  # Empty until the reactor rolls.
    keep: int = FREE_KEEP
    passed: bool = False  # By hand. Having no points is never stored as a pass.
    left: bool = False  # An interferer who has been removed from the table.
    one_point: bool = False  # Its 1s earned one point between them.
    fed: tuple[int, ...] = ()  # The 1s that added a die to the trouble pool.

    @property
    def has_open_one(self) -> bool:
        return not self.left and "open" in [die.one for die in self.dice]


class Outcome(Stored, frozen=True):
    winner: int | None  # A side's index; None when the test is prevented.
    margin: int
    zone: int | None = None


class Mark(Stored, frozen=True):
    counter: str
    amount: int


class Test(shared.Roll, frozen=True, kw_only=True):
    sides: tuple[Side, ...]
    attack: bool = False
    reason: str | None = None
    mode: Mode | None = None
    # The table's settings when it was rolled, so that changing them never changes dice on the table.
    ties: Ties = "reactor"
    ones_count: bool = True
    consents: tuple[int, ...] = ()  # The sides that agree to ignore the latest interference.
    consent_reason: str | None = None  # The first one's, for the ledger when both pay.
    takes_spends: bool = False  # Although it is done.
    outcome: Outcome | None = None
    mark: Mark | None = None  # What its hit added to a counter.
    hit_lapsed: bool = False  # Nobody marked it in time.

    @property
    def can_change(self) -> bool:
        """Whether its dice or its outcome still can."""
        return self.closed_at is None or self.takes_spends

    @property
    def unmarked_zone(self) -> int | None:
        """The zone of a hit on a character that waits to be marked."""
        if self.outcome is None or self.mark or self.hit_lapsed or self.sides[REACTOR].character == TROUBLE:
            return None
        return self.outcome.zone

    @property
    def stays_in_view(self) -> bool:
        return self.unmarked_zone is not None

    @property
    def is_live(self) -> bool:
        return self.can_change or self.stays_in_view

    @property
    def character_sides(self) -> list[Side]:
        return [side for side in self.sides if side.character != TROUBLE and not side.left]

    @property
    def rollers(self) -> tuple[str, ...]:
        return tuple([side.character for side in self.sides if side.character != TROUBLE and not side.left])

    @property
    def invites_outsiders(self) -> bool:
        reactor = self.sides[REACTOR]
        return self.can_change and (reactor.character != TROUBLE or reactor.has_open_one)

    @property
    def result(self) -> Outcome | None:
        return self.outcome

    @property
    def opponents(self) -> tuple[str, str]:
        return self.sides[ACTOR].character, self.sides[REACTOR].character

    @property
    def has_interferer(self) -> bool:
        return len(self.sides) > REACTOR + 1 and not self.sides[-1].left

    @property
    def is_ignored(self) -> bool:
        return ACTOR in self.consents and REACTOR in self.consents

    def place_of(self, character_id: str) -> int | None:
        places = (place for place, side in enumerate(self.sides) if side.character == character_id and not side.left)
        return next(places, None)

    def with_side(self, place: int, side: Side) -> "Test":
        """This test with that side replaced, or added after the last."""
        return replace(self, sides=(*self.sides[:place], side, *self.sides[place + 1 :]))


State = SharedState[Table, Character, Sheet, Test]
Draft = SharedDraft[Table, Character, Sheet, Test]

ASPECTS = Section(
    "aspects",
    Aspect,
    lambda aspect, sight: AspectView(aspect.id, aspect.name, aspect.character and sight.alias(aspect.character)),
    missing=say("world_trigger.refusals.aspect.no_such"),
)
AspectId = Annotated[Id, Names(ASPECTS.name)]

PLOT = Currency(
    keys="world_trigger.currency",
    declared=frozenset({"hinder", "side_effect"}),
)
