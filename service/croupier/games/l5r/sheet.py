"""A character's sheet."""

from typing import Annotated, Literal, get_args

from msgspec import UNSET, Meta, UnsetType

from croupier.engine.model.entries import Period
from croupier.engine.model.values import Amount, Count, Id, Input, Name, SignedCount

Ring = Literal["air", "earth", "fire", "water", "void"]
Advantage = Literal["distinction", "passion"]
TraitKind = Literal["distinction", "passion", "adversity", "anxiety"]
ActionType = Literal["attack", "scheme", "support", "movement", "initiative", "other"]
TechniqueKind = Literal["kata", "kiho", "invocation", "ritual", "shuji", "maho", "ninjutsu", "other"]
DamageKind = Literal["physical", "supernatural", "direct"]
GripName = Literal["one_hand", "two_hands"]
RingValue = Annotated[int, Meta(ge=0, le=9)]  # Only an NPC's may be 0.
Rank = Annotated[int, Meta(ge=0, le=9)]
Standing = Annotated[int, Meta(ge=0, le=100)]  # Honor, glory or status.

RINGS: tuple[Ring, ...] = get_args(Ring)
ACTIONS: tuple[ActionType, ...] = get_args(ActionType)
SKILL_GROUPS = {
    "artisan": ("aesthetics", "composition", "design", "smithing"),
    "martial": ("fitness", "melee", "ranged", "unarmed", "meditation", "tactics"),
    "scholar": ("culture", "government", "medicine", "sentiment", "theology"),
    "social": ("command", "courtesy", "games", "performance"),
    "trade": ("commerce", "labor", "seafaring", "skulduggery", "survival"),
}
QUALITIES = ("razor_edged", "durable", "damaged", "destroyed", "cumbersome", "unholy")  # Those that have a rule.


class Rings(Input, frozen=True):
    air: RingValue
    earth: RingValue
    fire: RingValue
    water: RingValue
    void: RingValue

    def value(self, ring: Ring) -> int:
        return int(getattr(self, ring))


class Trait(Input, frozen=True):
    name: Name
    kind: TraitKind


class Grip(Input, frozen=True):
    """What holding a weapon in one way adds to it (p. 230)."""

    damage: SignedCount = 0
    deadliness: SignedCount = 0
    text: Name | UnsetType = UNSET  # Shown beside the grip, and played at the table.


class Weapon(Input, frozen=True):
    name: Name
    readied: bool = False
    qualities: tuple[Id, ...] = ()
    damage: Count = 0
    deadliness: Count = 0
    skill: Id | UnsetType = UNSET  # Left out for a melee weapon.
    grips: dict[GripName, Grip] | UnsetType = UNSET


class Armor(Input, frozen=True):
    name: Name
    physical: Count = 0
    supernatural: Count = 0
    qualities: tuple[Id, ...] = ()


class Effect(Input, frozen=True):
    """What a technique does to each target on a success: `base`, and `per_bonus` for each bonus success."""

    type: Literal["damage", "heal", "calm", "none"]
    base: Count | Literal["ring", "damage", "deadliness", "honor_rank", "glory_rank"] = 0
    per_bonus: Count = 1
    damage_kind: DamageKind = "physical"
    deadliness: Count | None = None  # None follows the technique's kind, or the weapon.
    critical: bool = False  # Whether 2 opportunities buy a critical strike, as on a plain Strike.

    @property
    def needs_weapon(self) -> bool:
        return self.type != "none" and self.base in {"damage", "deadliness"}


class Ability(Input, frozen=True):
    """A technique or a school ability. Its `action`, `ring`, `skill` and `tn` fill in what a roll leaves out."""

    name: Name
    cost: Count = 1
    per: Period | None = None
    kind: TechniqueKind | UnsetType = UNSET
    action: ActionType | UnsetType = UNSET
    ring: Ring | UnsetType = UNSET
    skill: Id | UnsetType = UNSET
    tn: Amount | Literal["vigilance"] | UnsetType = UNSET
    effect: Effect | UnsetType = UNSET  # Left out until its owner has told it.

    @property
    def has_check(self) -> bool:
        return bool(self.skill or self.tn)


class Sheet(Input, frozen=True):
    rings: Rings
    skills: dict[Id, Rank] = {}
    composure: Count | None = None  # None follows the rings.
    vigilance: Amount | None = None
    exhausted: bool = False
    traits: dict[Id, Trait] = {}
    weapons: dict[Id, Weapon] = {}
    abilities: dict[Id, Ability] = {}
    endurance: Count | None = None
    focus: Count | None = None
    school_rank: Count = 1
    armor: Armor | None = None
    imported: tuple[Id, ...] | None = None  # The ids of the items that came from a Foundry actor, and "armor".
    # By ability: the kind, ring, skill and TN that Foundry last gave. A value that differs was told here.
    imported_checks: dict[Id, dict[Id, Id | Amount]] = {}
    honor: Standing = 0
    glory: Standing = 0
    status: Standing = 0
    demeanor: dict[Ring, SignedCount] = {}  # An NPC's: added to the TN of a scheme against them with that ring.

    @property
    def full_composure(self) -> int:
        return 2 * (self.rings.earth + self.rings.water) if self.composure is None else self.composure

    @property
    def full_vigilance(self) -> int:
        return self.vigilance or half_rounded_up(self.rings.air + self.rings.water)

    @property
    def full_endurance(self) -> int:
        return 2 * (self.rings.earth + self.rings.fire) if self.endurance is None else self.endurance

    @property
    def full_focus(self) -> int:
        return self.rings.air + self.rings.fire if self.focus is None else self.focus


def half_rounded_up(number: int) -> int:
    return (number + 1) // 2


def rank_of(standing: int) -> int:
    return standing // 10
