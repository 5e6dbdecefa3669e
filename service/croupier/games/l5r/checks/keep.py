"""Keeping dice, and the explosions that follow."""

from typing import NamedTuple

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.intent import intent
from croupier.engine.rules.rolls import require_dice
from croupier.games.l5r.checks.outcome import finish
from croupier.games.l5r.checks.reroll import ChooseDice
from croupier.games.l5r.checks.traits import owed_reroll
from croupier.games.l5r.checks.wording import dice_words, emit_for_check
from croupier.games.l5r.dice import SIZES, Die
from croupier.games.l5r.state import Check, Draft, State
from croupier.games.l5r.strife import is_compromised
from croupier.text.message import say

# Entered dice could explode for ever.
_MOST_DICE_WITH_EXPLOSIONS = 200


class KeepDice(ChooseDice, frozen=True):
    """Its own type, as only a keep has a preview of its consequences."""


class Keep(NamedTuple):
    dice: list[int]
    fewest: int
    most: int


def undecided_dice(check: Check) -> list[int]:
    return [index for index, die in enumerate(check.dice) if index >= check.choose_from and not die.kept]


def allowed_keep(state: State, check: Check) -> Keep | None:
    """What may be kept now, or None when it is not the moment."""
    if check.step == "reroll":
        if (owed := owed_reroll(check)) and owed.fewest:
            return None
    elif check.step not in {"keep", "explode"}:
        return None
    barred = {"T"} if is_compromised(state, check.character) else set()
    if len(check.dice) >= _MOST_DICE_WITH_EXPLOSIONS:
        barred.add("E")
    dice = [index for index in undecided_dice(check) if barred.isdisjoint(check.dice[index].symbols)]
    if check.step == "explode":
        return Keep(dice, 0, len(dice))
    return Keep(dice, min(1, len(dice)), min(check.keep_limit, len(dice)))


@intent("check.keep", "owner")
def keep_dice(draft: Draft, args: KeepDice) -> None:
    """Keep dice. Each kept explosive success rolls another die, which a further keep may take."""
    check = draft.state.rolls[args.roll]
    require_legal_keep(draft, check, args.dice)
    dice = [replace(die, kept=True) if index in args.dice else die for index, die in enumerate(check.dice)]
    exploding = [index for index, die in enumerate(dice) if die.kept and "E" in die.symbols and not die.exploded]
    if not exploding:
        finish(draft, replace(check, dice=tuple(dice)))
        return
    faces = draft.roll([SIZES[dice[index].kind] for index in exploding])
    new = [
        Die(dice[index].kind, face, entered=draft.dice.entered) for index, face in zip(exploding, faces, strict=True)
    ]
    for index in exploding:
        dice[index] = replace(dice[index], exploded=True)
    draft.put_roll(replace(check, dice=(*dice, *new), step="explode", choose_from=len(dice)))
    emit_for_check(
        draft,
        check,
        "exploded",
        lambda sight: say("l5r.events.exploded", name=sight.name(check.character), dice=dice_words(new)),
        rolled=True,
    )


def require_legal_keep(draft: Draft, check: Check, chosen: tuple[int, ...]) -> None:
    keep = allowed_keep(draft.state, check)
    if keep is None:
        if check.step == "reroll":
            raise Refusal("wrong_step", say("l5r.refusals.keep.reroll_first"))
        key = "l5r.refusals.keep.not_rolled" if check.step == "called" else "l5r.refusals.keep.over"
        raise Refusal("wrong_step", say(key))
    require_dice(chosen, len(check.dice))
    for index in set(chosen).difference(keep.dice):
        die = check.dice[index]
        if die.kept or index < check.choose_from:
            raise Refusal("invalid", say("l5r.refusals.keep.settled"))
        if "T" in die.symbols and is_compromised(draft.state, check.character):
            raise Refusal("invalid", say("l5r.refusals.keep.compromised", name=draft.name(check.character)))
        raise Refusal("limit_reached", say("l5r.refusals.keep.explosions"))
    if len(chosen) < keep.fewest:
        raise Refusal("invalid", say("l5r.refusals.keep.too_few"))
    if len(chosen) > keep.most:
        raise Refusal("invalid", say("l5r.refusals.keep.too_many", count=keep.most))
