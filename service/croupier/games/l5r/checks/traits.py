"""Advantages and disadvantages: turning, exploiting and cancelling them."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta

from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Id, Input
from croupier.games.l5r.checks.parts import AppliedTrait
from croupier.games.l5r.sheet import Advantage, Sheet, TraitKind
from croupier.games.l5r.state import Check
from croupier.text.message import say

OPPOSITE: dict[TraitKind, TraitKind] = {
    "distinction": "adversity",
    "adversity": "distinction",
    "passion": "anxiety",
    "anxiety": "passion",
}
DISADVANTAGES = ("adversity", "anxiety")
REROLLED_DICE = 2


class TraitChoice(Input, frozen=True):
    trait: Id
    turn: bool = False


TraitChoices = Annotated[tuple[TraitChoice, ...], Meta(max_length=30)]
Exploits = Annotated[tuple[Advantage, ...], Meta(max_length=30)]


class Resolution(NamedTuple):
    """What is left of one pair of opposites after cancelling."""

    kind: TraitKind | None = None
    can_pay: bool = False  # A disadvantage that is not an inversion is left.


def require_traits(sheet: Sheet, choices: Sequence[TraitChoice]) -> None:
    for choice in choices:
        if choice.trait not in sheet.traits:
            raise Refusal("not_found", say("l5r.refusals.traits.no_such", id=choice.trait))


def apply_traits(
    sheet: Sheet, applied: Sequence[AppliedTrait], choices: Sequence[TraitChoice], exploits: Sequence[Advantage]
) -> tuple[tuple[AppliedTrait, ...], dict[str, int]]:
    """The check's traits with these added, and their costs by cause. One that already applies can still be turned."""
    own = {each.trait: each for each in applied if each.trait}
    if len({choice.trait for choice in choices}) < len(choices):
        raise Refusal("invalid", say("l5r.refusals.traits.twice"))
    turns = 0
    for choice in choices:
        trait = sheet.traits[choice.trait]
        if choice.trait in own and (own[choice.trait].turned or not choice.turn):
            raise Refusal("invalid", say("l5r.refusals.traits.applied", trait=trait.name))
        kind = OPPOSITE[trait.kind] if choice.turn else trait.kind
        own[choice.trait] = AppliedTrait(trait.name, kind, choice.trait, choice.turn)
        turns += choice.turn and trait.kind in DISADVANTAGES
    exploited = [each for each in applied if not each.trait] + [AppliedTrait("Exploit", kind) for kind in exploits]
    return (*own.values(), *exploited), {"turn": turns, "exploit": len(exploits)}


def is_inversion(trait: AppliedTrait) -> bool:
    return trait.turned and trait.kind in DISADVANTAGES


def resolve(traits: Sequence[AppliedTrait], advantage: Advantage) -> Resolution:
    helping = sum(trait.kind == advantage for trait in traits)
    hindering = [trait for trait in traits if trait.kind == OPPOSITE[advantage]]
    if helping >= len(hindering):
        return Resolution(advantage if helping > len(hindering) else None)
    # Inversions are cancelled first, so any other disadvantage is among those left.
    return Resolution(OPPOSITE[advantage], can_pay=not all(map(is_inversion, hindering)))


class Reroll(NamedTuple):
    kind: TraitKind
    dice: list[int]
    fewest: int
    most: int


def owed_reroll(check: Check) -> Reroll | None:
    """The reroll that the check's traits allow or demand on its dice as they lie."""
    kind = None if check.rerolled else resolve(check.traits, "distinction").kind
    if kind is None:
        return None
    dice = [index for index, die in enumerate(check.dice) if not die.kept and (kind == "distinction" or die.succeeds)]
    most = min(REROLLED_DICE, len(dice))
    return Reroll(kind, dice, most if kind == "adversity" else 0, most) if dice else None
