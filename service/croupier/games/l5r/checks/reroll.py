"""Between rolling and keeping: traits applied late, and the reroll that they bring."""

from collections.abc import Sequence

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count, Reason
from croupier.engine.rules.intent import OnRoll, intent, needs_any_of
from croupier.engine.rules.rolls import require_dice
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.traits import Exploits, TraitChoices, apply_traits, owed_reroll, require_traits
from croupier.games.l5r.checks.wording import dice_words, emit_for_check
from croupier.games.l5r.dice import SIZES, Die
from croupier.games.l5r.state import VOID, Check, Draft
from croupier.text.message import Message, Param, say


class AddTraits(OnRoll, frozen=True):
    traits: TraitChoices = ()
    exploit: Exploits = ()
    reason: Reason | None = None

    def __post_init__(self) -> None:
        if not self.traits and not self.exploit:
            raise needs_any_of("traits", "exploit")


class ChooseDice(OnRoll, frozen=True):
    dice: tuple[Count, ...]


def at_next_step(check: Check) -> Check:
    """Before the first keep, the step follows from the dice and traits as they now stand."""
    return check if check.step == "explode" else replace(check, step="reroll" if owed_reroll(check) else "keep")


def takes_traits(check: Check) -> bool:
    return check.is_before_keep and not check.rerolled


def rerolled(draft: Draft, dice: Sequence[Die], indexes: Sequence[int]) -> tuple[Die, ...]:
    order = sorted(indexes)
    faces = dict(zip(order, draft.roll([SIZES[dice[index].kind] for index in order]), strict=True))
    return tuple(
        die.turned_to(faces[index], entered=draft.dice.entered) if index in faces else die
        for index, die in enumerate(dice)
    )


@intent("check.traits", "owner")
def add_traits(draft: Draft, args: AddTraits) -> None:
    """Apply advantages and disadvantages after rolling, until the first reroll or keep."""
    check = draft.state.rolls[args.roll]
    sheet = draft.state.sheets.get(check.character)
    if sheet:
        require_traits(sheet, args.traits)
    if sheet is None or not takes_traits(check):
        raise Refusal("wrong_step", say("l5r.refusals.traits.too_late"))
    traits, costs = apply_traits(sheet, check.traits, args.traits, args.exploit)
    VOID.spend(draft, check.character, costs, args.reason)
    draft.put_roll(at_next_step(replace(check, traits=traits)))
    names: list[Param] = [sheet.traits[choice.trait].name for choice in args.traits]
    names += [say(f"l5r.labels.exploited.{kind}") for kind in args.exploit]

    def words(sight: Sight) -> Message:
        applied: Param = names if sight.knows(check.character) else say("l5r.labels.a_trait")
        return say("l5r.events.traits", name=sight.name(check.character), traits=applied)

    unpaid_reason = None if any(costs.values()) else args.reason  # Otherwise it stands with the spend.
    emit_for_check(draft, check, "traits", words, reason=unpaid_reason)


@intent("check.reroll", "owner")
def reroll(draft: Draft, args: ChooseDice) -> None:
    """Reroll for a distinction or an adversity, in index order."""
    check = draft.state.rolls[args.roll]
    owed = owed_reroll(check) if check.step == "reroll" else None
    if owed is None:
        raise Refusal("wrong_step", say("l5r.refusals.reroll.none"))
    require_dice(args.dice, len(check.dice))
    if not owed.fewest <= len(args.dice) <= owed.most or not set(args.dice) <= set(owed.dice):
        if owed.kind == "adversity":
            raise Refusal("invalid", say("l5r.refusals.reroll.adversity", count=owed.most))
        raise Refusal("invalid", say("l5r.refusals.reroll.distinction", count=owed.most))
    dice = rerolled(draft, check.dice, args.dice)
    draft.put_roll(replace(check, dice=dice, rerolled=True, step="keep"))
    old, new = (dice_words(each[index] for index in sorted(args.dice)) for each in (check.dice, dice))

    def words(sight: Sight) -> Message:
        name = sight.name(check.character)
        if not args.dice:
            return say("l5r.events.rerolled.declined", name=name)
        return say(f"l5r.events.rerolled.{owed.kind}", name=name, old=old, new=new)

    emit_for_check(draft, check, "rerolled", words, rolled=True)
