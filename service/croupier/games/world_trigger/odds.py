"""The exact chance of each total, and of beating another pool."""

from typing import cast

from icepool import Die, Pool
from icepool.evaluator import SumEvaluator

from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Amount, Input, Json
from croupier.games.world_trigger.sheet import Size
from croupier.games.world_trigger.state import FREE_KEEP
from croupier.text.message import arg, say


class AskOdds(Input, frozen=True):
    dice: tuple[Size, ...]
    keep: Amount = FREE_KEEP
    ones_count: bool | None = None
    against: tuple[Size, ...] | None = None

    def __post_init__(self) -> None:
        if not self.dice or self.against == ():
            raise Refusal("invalid", say("refusals.arg.empty", field=arg("against" if self.dice else "dice")))


def total_odds(sizes: tuple[int, ...], keep: int, ones_count: bool, against: tuple[int, ...]) -> Json:
    totals = _totals(sizes, keep, ones_count)
    odds: Json = {"totals": {str(total): weight / totals.denominator() for total, weight in totals.items()}}
    if against:
        lead = totals - _totals(against, FREE_KEEP, ones_count)
        odds |= {"win": float(lead.probability(">", 0)), "tie": float(lead.probability(0))}
    return odds


def _totals(sizes: tuple[int, ...], keep: int, ones_count: bool) -> Die[int]:
    dice: list[Die[int]] = [Die([int(ones_count), *range(2, size + 1)]) for size in sizes]
    # icepool's shared evaluator would remember every pool for ever, and is not safe across threads.
    return cast("Die[int]", SumEvaluator().evaluate(Pool(dice).highest(keep)))
