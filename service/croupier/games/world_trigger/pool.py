"""Building a pool from traits, aspects and loose dice: what it rolls, what it costs, and what it earns."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Id, Input, Name, Reason
from croupier.engine.rules.intent import Args
from croupier.engine.rules.rolls import require_pool_size
from croupier.games.world_trigger.modes import Mode
from croupier.games.world_trigger.sheet import Sheet, Size
from croupier.games.world_trigger.state import ASPECTS, PLOT, AspectId, Die, Draft, Side, State, Test
from croupier.games.world_trigger.trouble import feed_trouble
from croupier.text.message import arg, say

_HINDERED_DIE = 4
_ASPECT_DIE = 6


class TraitChoice(Input, frozen=True):
    trait: Id
    hinder: bool = False
    combine: Id | None = None


class LooseDie(Input, frozen=True):
    size: Size
    reason: Name


class WithPool(Args, frozen=True, kw_only=True):
    traits: tuple[TraitChoice, ...] = ()
    aspects: tuple[AspectId, ...] = ()
    loose: tuple[LooseDie, ...] = ()
    mode: Mode | None = None
    reason: Reason | None = None
    # The dice that entered faces were rolled on, so that they never land on others.
    sizes: Annotated[tuple[Size, ...], Meta(max_length=2 * limits.POOL_DICE)] | None = None

    def __post_init__(self) -> None:
        if not (self.traits or self.aspects or self.loose):
            fields = [arg("traits"), arg("aspects"), arg("loose")]
            raise Refusal("invalid", say("world_trigger.refusals.pool.empty", fields=fields))

    @property
    def trait_ids(self) -> list[str]:
        return [trait_id for choice in self.traits for trait_id in (choice.trait, choice.combine) if trait_id]


class PoolDie(NamedTuple):
    size: int
    label: str | None = None
    paid_trait: str | None = None  # The trait's id, if it costs a point.
    loose: bool = False


class Pool(NamedTuple):
    dice: tuple[PoolDie, ...]
    hindered: bool = False

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(die.size for die in self.dice)

    @property
    def paid_traits(self) -> list[str]:
        return [die.paid_trait for die in self.dice if die.paid_trait]


def require_traits(state: State, character_id: str, args: WithPool) -> None:
    # A finished test can outlive a character's sheet; its step then refuses the move.
    sheet = state.sheets.get(character_id)
    for trait_id in args.trait_ids:
        if sheet is not None and trait_id not in sheet.traits:
            raise Refusal("not_found", say("world_trigger.refusals.pool.no_trait", id=trait_id))


def build_pool(state: State, character_id: str, args: WithPool, test: Test | None = None) -> Pool:
    """A pool that joins a test is in that test's mode, unless it names its own."""
    if any(len(set(ids)) < len(ids) for ids in (args.trait_ids, args.aspects)):
        raise Refusal("invalid", say("world_trigger.refusals.pool.twice"))
    hinders = sum(choice.hinder for choice in args.traits)
    if hinders > 1:
        raise Refusal("invalid", say("world_trigger.refusals.pool.hinder_twice"))
    sheet = state.sheets[character_id]
    still_free = set(state.table.settings.free_in(args.mode or (test.mode if test else None)))
    dice = []
    for choice in args.traits:
        category = sheet.traits[choice.trait].category
        dice.append(PoolDie(*_trait_die(sheet, choice), None if category in still_free else choice.trait))
        still_free.discard(category)
    dice += [PoolDie(_ASPECT_DIE, ASPECTS.of(state)[aspect_id].name) for aspect_id in args.aspects]
    dice += [PoolDie(die.size, die.reason, loose=True) for die in args.loose]
    require_pool_size(len(dice))
    return Pool(tuple(dice), bool(hinders))


def _trait_die(sheet: Sheet, choice: TraitChoice) -> tuple[int, str]:
    trait = sheet.traits[choice.trait]
    if choice.hinder and trait.category != "distinction":
        raise Refusal("invalid", say("world_trigger.refusals.pool.not_distinction", trait=trait.name))
    if choice.combine is None:
        return _HINDERED_DIE if choice.hinder else trait.size, trait.name
    other = sheet.traits[choice.combine]
    if not trait.category == other.category == "trigger":
        raise Refusal("invalid", say("world_trigger.refusals.pool.not_triggers", trait=trait.name, other=other.name))
    return max(trait.size, other.size), f"{trait.name} + {other.name}"


def pay_for_pool(draft: Draft, character_id: str, pool: Pool, reason: str | None) -> None:
    """The point for a disadvantage comes first, so that it can pay for an extra die."""
    points, cost = draft.state.characters[character_id].points, len(pool.paid_traits)
    if pool.hindered and points + 1 < cost:
        price, name = PLOT.amount(cost), draft.name(character_id)
        raise Refusal(
            "no_points", say("world_trigger.refusals.pool.too_dear", price=price, name=name, points=points + 1)
        )
    PLOT.gain(draft, character_id, int(pool.hindered), "hinder")
    PLOT.spend(draft, character_id, {"extra_die": cost}, reason)


def roll_faces(draft: Draft, sizes: tuple[int, ...], args: WithPool) -> Sequence[int]:
    if args.sizes is not None and args.sizes != sizes:
        raise Refusal("conflict", say("world_trigger.refusals.pool.changed", dice=[f"d{size}" for size in sizes]))
    return draft.roll(sizes)


def rolled_side(draft: Draft, character_id: str, pool: Pool, faces: Sequence[int]) -> Side:
    dice = (
        Die(die.size, face, die.label, entered=draft.dice.entered, one="open" if face == 1 else None, loose=die.loose)
        for die, face in zip(pool.dice, faces, strict=True)
    )
    return Side(character_id, tuple(dice))


def points_for_ones(side: Side) -> int:
    ones = sum(1 for die in side.dice if die.one)
    return min(ones, 1) if side.one_point else ones


def earn_for_ones(draft: Draft, side: Side) -> Side:
    """Gives the side with a record of what its 1s did, in case the GM corrects one."""
    ones = [index for index, die in enumerate(side.dice) if die.one]
    if not ones:
        return side
    settings = draft.state.table.settings
    side = replace(side, one_point=settings.one_point_per_roll)
    PLOT.gain(draft, side.character, points_for_ones(side), "one")
    if settings.ones_feed_trouble and draft.state.characters[side.character].is_player_character:
        fed = feed_trouble(draft, [side.dice[index].size for index in ones])
        side = replace(side, fed=tuple(ones[:fed]))
    return side
