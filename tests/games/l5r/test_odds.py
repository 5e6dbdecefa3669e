from functools import cache
from itertools import combinations, product
from math import prod

import pytest
from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.dice import GivenDice, NoDice, WouldRoll
from tests.games.l5r.plays import set_strife
from tests.support.sheets import samurai
from tests.support.sheets import traits as using

# From ceithir/l5r-ffg-probabilities (MIT licence): ring, skill, TN, compromised, percent.
PUBLISHED = [
    (1, 0, 2, False, 8.33),
    (2, 0, 1, True, 30.56),
    (2, 3, 2, False, 88.85),
    (3, 0, 8, True, 0.00),
    (3, 5, 1, False, 99.84),
    (4, 1, 2, True, 27.39),
    (4, 4, 3, False, 92.80),
    (5, 0, 7, True, 0.00),
    (5, 3, 2, False, 98.04),
    (5, 5, 4, True, 26.48),
]

# One face for each way that a die can count towards success, and how many faces are like it.
ALIKE = {6: {1: 2, 2: 1, 4: 1, 5: 1, 6: 1}, 12: {1: 5, 6: 2, 8: 3, 11: 1, 12: 1}}


@pytest.mark.parametrize(("ring", "skill", "tn", "compromised", "percent"), PUBLISHED)
def test_odds_match_published_values(table, ring, skill, tn, compromised, percent):
    odds = table.odds(ring=ring, skill=skill, compromised=compromised)["success"]
    assert 100 * odds[str(tn)] == pytest.approx(percent, abs=0.0051)


def test_odds_cover_tn_one_to_ten_and_show_what_seizing_buys(table):
    plain, seized = (table.odds(ring=ring, skill=1)["success"] for ring in (2, 3))
    assert list(plain) == [str(tn) for tn in range(1, 11)]
    assert (round(100 * plain["2"], 2), round(100 * seized["2"], 2)) == (60.07, 75.69)


def test_odds_are_refused_for_more_than_thirty_dice(table):
    with pytest.raises(Refusal, match="at most 30"):
        table.odds(ring=20, skill=11)


def best_play(table, tn, traits):
    """Try every fall of the dice and every legal choice, through the real rules."""

    def chance(state, name, args):
        table.state = state
        try:
            return value(table.gm.decide(name, args, NoDice()).state)
        except WouldRoll as wanted:
            sizes = wanted.sizes
        total = 0.0
        for faces in product(*(ALIKE[size] for size in sizes)):
            table.state = state
            after = table.gm.decide(name, args, GivenDice(faces)).state
            total += prod(ALIKE[size][face] / size for size, face in zip(sizes, faces, strict=True)) * value(after)
        return total

    def value(state):
        (check,) = state.rolls.values()
        if check.outcome:
            return float(check.outcome.success)
        return open_value(replace(check, dice=tuple(replace(die, was=()) for die in check.dice)))

    @cache
    def open_value(check):
        if sum(die.kept and die.succeeds for die in check.dice) >= tn:
            return 1.0
        state = start.patched({("rolls", check.id): check})
        table.state = state
        return max(
            chance(state, move["name"], {"roll": check.id, "dice": dice})
            for move in table.gm.roll(check.id)["moves"]
            if "dice" in move
            for size in range(move["min"], move["max"] + 1)
            for dice in combinations(move["dice"], size)
        )

    start = table.state
    return chance(start, "check.roll", {"character": "aki", "ring": "air", "skill": "go", "tn": tn, "traits": traits})


@pytest.mark.parametrize("reroll", [None, "distinction", "adversity"])
@pytest.mark.parametrize(
    ("ring", "skill", "tn", "compromised"), [(1, 1, 3, False), (2, 1, 2, False), (1, 2, 2, True), (2, 0, 3, False)]
)
def test_odds_equal_best_play_through_the_real_rules(table, ring, skill, tn, compromised, reroll):
    table.put("aki", samurai(rings={**samurai()["rings"], "air": ring}, skills={"go": skill}))
    set_strife(table, 9 * compromised)
    odds = table.odds(ring=ring, skill=skill, compromised=compromised, reroll=reroll)["success"][str(tn)]
    assert odds == pytest.approx(best_play(table, tn, using(reroll) if reroll else []), abs=1e-12)


def test_the_keep_limit_can_differ_from_the_ring(table):
    # Two successes from two ring dice: both succeed, or just one does and explodes into another.
    assert table.odds(ring=2)["success"]["2"] == pytest.approx(1 / 4 + 2 * 1 / 6 * 1 / 2 * 1 / 2)
    assert table.odds(ring=2, keep=1)["success"]["2"] == pytest.approx((1 - (5 / 6) ** 2) * 1 / 2)
