"""A character's sheet."""

from typing import Annotated, Literal, get_args

from msgspec import UNSET, Meta, UnsetType

from croupier.engine.model.state import Period
from croupier.engine.model.values import Amount, Count, Id, Input, Name

Ring = Literal["air", "earth", "fire", "water", "void"]
Advantage = Literal["distinction", "passion"]
TraitKind = Literal["distinction", "passion", "adversity", "anxiety"]
RingValue = Annotated[int, Meta(ge=0, le=9)]  # Only an NPC's may be 0.
Rank = Annotated[int, Meta(ge=0, le=9)]

RINGS: tuple[Ring, ...] = get_args(Ring)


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


class Weapon(Input, frozen=True):
    name: Name
    readied: bool = False
    qualities: tuple[Id, ...] = ()
    damage: Count = 0
    deadliness: Count = 0
    skill: Id | UnsetType = UNSET  # Left out for a melee weapon.


class Armor(Input, frozen=True):
    name: Name
    physical: Count = 0
    supernatural: Count = 0
    qualities: tuple[Id, ...] = ()


class Ability(Input, frozen=True):
    name: Name
    cost: Count = 1
    per: Period | None = None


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
