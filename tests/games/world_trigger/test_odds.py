from collections import Counter
from itertools import product

import pytest

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.dice import GivenDice
from tests.support.sheets import traits

# From the Cortex notebook of HighDiceRoller/icepool: the best two of 3d6, 1s not counting, in 216ths.
PUBLISHED = {"0": 1, "2": 3, "7": 24, "9": 36, "12": 16}


def test_odds_match_published_values(table):
    totals = table.odds(dice=[6, 6, 6], ones_count=False)["totals"]
    assert {total: 216 * totals[total] for total in PUBLISHED} == pytest.approx(PUBLISHED)
    assert "1" not in totals


def test_odds_follow_the_tables_ones_unless_told_otherwise(table):
    table.set(ones_count=False)
    assert list(table.odds(dice=[4])["totals"]) == ["0", "2", "3", "4"]
    assert list(table.odds(dice=[4], keep=5, ones_count=True)["totals"]) == ["1", "2", "3", "4"]


@pytest.mark.parametrize(
    ("code", "args"),
    [
        ("invalid", {"dice": []}),
        ("invalid", {"dice": [7]}),
        ("invalid", {"dice": [6], "keep": 0}),
        ("invalid", {"dice": [6], "against": []}),
        ("limit_reached", {"dice": [6] * 31}),
        ("limit_reached", {"dice": [6], "against": [6] * 31}),
    ],
)
def test_odds_are_for_real_pools(table, code, args):
    with pytest.raises(Refusal) as caught:
        table.odds(**args)
    assert caught.value.code == code


@pytest.mark.parametrize("ones_count", [True, False])
@pytest.mark.parametrize("keep", [2, 3])
def test_odds_equal_every_fall_of_the_dice_through_the_real_rules(table, ones_count, keep):
    sizes, against = [4, 4, 6], [4, 4]
    sheet = {f"t{n}": {"name": "Trait", "category": "role", "die": size} for n, size in enumerate(sizes)}
    table.put("aya", {"traits": sheet}, points=9)
    table.set(ones_count=ones_count)
    table.gm.do("trouble.set", dice=against)
    start, seen = table.state, Counter()
    falls = list(product(*(range(1, size + 1) for size in sizes + against)))
    for faces in falls:
        table.state = start
        args = {"character": "aya", "against": "trouble", "traits": traits(*sheet)}
        rolled = table.gm.decide("test.roll", args, GivenDice(faces))
        table.state, test = rolled.state, rolled.data["roll"]
        if keep == 3 and (ones_count or 1 not in faces[:3]):
            table.state = table.gm.decide("plot.keep", {"roll": test, "character": "aya"}, GivenDice(())).state
        own, other = (side["total"] for side in table.gm.roll(test)["sides"])
        seen.update([str(own), *["win"] * (own > other), *["tie"] * (own == other)])
    odds = table.odds(dice=sizes, keep=keep, against=against)
    assert {**odds.pop("totals"), **odds} == pytest.approx({key: n / len(falls) for key, n in seen.items()}, abs=1e-12)
