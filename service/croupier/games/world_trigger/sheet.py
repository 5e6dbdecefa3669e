"""A character's sheet."""

from typing import Annotated, Literal, get_args

from msgspec import UNSET, Meta, UnsetType

from croupier.engine.model.entries import Period
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Amount, Id, Input, Name
from croupier.text.message import arg, say

Size = Literal[4, 6, 8, 10, 12]
Zone = Literal[1, 2, 3, 4, 5, 6, 7]
Limb = Literal["left_arm", "right_arm", "left_leg", "right_leg"]

SIZES: tuple[Size, ...] = get_args(Size)
ZONES: tuple[Zone, ...] = get_args(Zone)
LIMB_ZONES = (1, 2, 3)  # From the hand or foot inwards.

# The die for a rating of 1, 2 and so on. The last holds for all that are higher.
RATING_DICE = (4, 4, 6, 6, 6, 8, 8, 8, 10, 10, 10, 12)
MOST_COUNTERS = 30

_DISTINCTION_DIE = 8


class Trait(Input, frozen=True):
    name: Name
    category: Id
    die: Size | None = None
    rating: Amount | None = None

    @property
    def size(self) -> int:
        return self.die or (size_of_rating(self.rating) if self.rating else _DISTINCTION_DIE)


class SideEffect(Input, frozen=True):
    name: Name
    points: Amount = 1
    per: Period | None = "scene"


class Counter(Input, frozen=True):
    """One with a zone counts hits up from 0. Any other, such as trion, starts full."""

    name: Name
    max: Amount
    zone: Zone | None = None
    limb: Limb | UnsetType = UNSET


class Sheet(Input, frozen=True):
    traits: dict[Id, Trait] = {}
    side_effect: SideEffect | None = None
    counters: Annotated[dict[Id, Counter], Meta(max_length=MOST_COUNTERS)] = {}
    # The traits that came from a Foundry actor, where their ids do not show it. A sync may remove these.
    imported: tuple[Id, ...] = ()


def check_traits(sheet: Sheet) -> None:
    for trait_id, trait in sheet.traits.items():
        field = arg(f"sheet.traits.{trait_id}")
        if trait.rating is not None and trait.category != "parameter":
            raise Refusal("invalid", say("world_trigger.refusals.trait.rating", field=field, trait=trait.name))
        if trait.rating is not None and trait.die not in {None, size_of_rating(trait.rating)}:
            raise Refusal("invalid", say("world_trigger.refusals.trait.mismatch", field=field, trait=trait.name))
        if trait.die is None and trait.rating is None and trait.category != "distinction":
            raise Refusal("invalid", say("world_trigger.refusals.trait.no_die", field=field, trait=trait.name))


def check_counters(sheet: Sheet) -> None:
    for counter_id, counter in sheet.counters.items():
        if counter.limb and counter.zone not in LIMB_ZONES:
            field = arg(f"sheet.counters.{counter_id}")
            raise Refusal("invalid", say("world_trigger.refusals.counter.no_limb", field=field, counter=counter.name))


def size_of_rating(rating: int) -> int:
    return RATING_DICE[min(rating, len(RATING_DICE)) - 1]
