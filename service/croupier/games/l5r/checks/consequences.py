"""What keeping some dice will do to the roller, and the keep to suggest."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from croupier.engine.views.shapes import Labelled, View
from croupier.games.l5r.checks.keep import Keep
from croupier.games.l5r.checks.outcome import outcome_of, strife_of_dice, strife_of_feeling
from croupier.games.l5r.checks.parts import Outcome
from croupier.games.l5r.choices import labelled
from croupier.games.l5r.fights.conditions import condition_name, rules_on
from croupier.games.l5r.fights.lasting_harm import DueHarm, harm_due
from croupier.games.l5r.state import Check, State
from croupier.games.l5r.strife import is_compromised, strife_factor
from croupier.games.l5r.techniques.backlash import backlash_words, causes_backlash
from croupier.text.message import say


class KeepPreview(View, frozen=True):
    consequences: list[Labelled]


class _Risk(NamedTuple):
    """The worst comes first, so that the least of several is the safest."""

    backlash: bool
    compromises: bool
    damage: int


def preview_keep(state: State, check: Check, dice: Collection[int]) -> KeepPreview:
    check, who = _keeping(check, dice), check.character
    harms, risk = harm_due(state, check), _risk(state, check)
    old, new = state.characters[who].strife, _strife_after(state, check, harms)
    lines = []
    if new != old:
        key = "l5r.labels.consequence.compromised" if risk.compromises else "l5r.labels.consequence.strife"
        lines.append(say(key, old=old, new=new))
    if risk.compromises and any(rule.acts_when_compromised for rule in rules_on(state, who)):
        lines.append(say("l5r.labels.consequence.affliction"))
    if risk.backlash:
        lines.append(say("l5r.labels.consequence.backlash", backlash=backlash_words(check)))
    for due in harms:
        if due.damage:
            lines.append(say("l5r.labels.consequence.harm", condition=condition_name(due.condition), count=due.damage))
    return KeepPreview(list(map(labelled, lines)))


def suggested_keep(state: State, check: Check, keep: Keep) -> list[int]:
    """The strongest keep, or one that does as well with less risk. It never looks at a concealed TN."""
    strongest = _strongest(check, keep, keep.most)
    strife = sum("T" in check.dice[index].symbols for index in strongest)
    if check.concealed or not strife or not any(_risk(state, _keeping(check, strongest))):
        return strongest
    calmer = (_strongest(check, keep, most_strife) for most_strife in reversed(range(strife)))
    as_good = [dice for dice in calmer if len(dice) >= keep.fewest and _does_as_well(state, check, dice, strongest)]
    return min([strongest, *as_good], key=lambda dice: _risk(state, _keeping(check, dice)))


def _strongest(check: Check, keep: Keep, most_strife: int) -> list[int]:
    """Successes first, then opportunities that bring no strife."""

    def worth(index: int) -> tuple[bool, ...]:
        die = check.dice[index]
        symbols, explodes = die.symbols, "E" in die.symbols
        # A skill die's explosion is likelier to succeed than a ring die's.
        return explodes, "S" in symbols, "T" not in symbols, "O" in symbols, explodes and die.kind == "skill"

    ranked = sorted(keep.dice, key=worth, reverse=True)
    too_many = [index for index in ranked if "T" in check.dice[index].symbols][most_strife:]
    best = [index for index in ranked if index not in too_many][: keep.most]
    useful = [index for index in best if check.dice[index].symbols not in {"", "OT"}]
    return sorted(useful or best[: keep.fewest])


def _does_as_well(state: State, check: Check, dice: list[int], strongest: list[int]) -> bool:
    """Bonus successes count only on a check that makes use of them."""
    outcome, best = (_outcome(state, _keeping(check, each)) for each in (dice, strongest))
    if not outcome.success:
        could_succeed = best.success or any("E" in check.dice[index].symbols for index in strongest)
        return not could_succeed and (outcome.shortfall == best.shortfall or not check.contest)
    if (
        check.strike
        or check.contest
        or check.finishing
        or check.action == "initiative"
        or (check.technique and not check.effect)
    ):
        return outcome.bonus == best.bonus
    return (outcome.damage, outcome.amount) == (best.damage, best.amount)


def _keeping(check: Check, chosen: Collection[int]) -> Check:
    dice = tuple(replace(die, kept=True) if index in chosen else die for index, die in enumerate(check.dice))
    return replace(check, dice=dice)


def _outcome(state: State, check: Check) -> Outcome:
    return outcome_of(check, in_conflict=state.table.conflict)


def _strife_after(state: State, check: Check, harms: list[DueHarm]) -> int:
    factor = strife_factor(state, check.character)
    gained = strife_of_dice(check, in_conflict=state.table.conflict) + strife_of_feeling(check)
    strife = max(0, state.characters[check.character].strife + factor * gained)
    return strife + factor * sum(due.harm.strife for due in harms)


def _risk(state: State, check: Check) -> _Risk:
    who, harms = check.character, harm_due(state, check)
    is_past_composure = _strife_after(state, check, harms) > state.sheets[who].full_composure
    compromises = is_past_composure and not is_compromised(state, who)
    return _Risk(causes_backlash(check), compromises, sum(due.damage for due in harms))
