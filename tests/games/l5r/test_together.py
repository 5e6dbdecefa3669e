"""Checks of several characters: group calls, contests, and an assistant's strife."""

from tests.games.l5r.fights import FLAME, afflict, answer, check, fatigue, strife_of, teach
from tests.games.l5r.plays import BLANK, ST, S, roll
from tests.games.table import picked

ALL = ["aki", "bo", "oni"]


def call_all(table, **args):
    return table.gm.do("check.call", characters=ALL, ring="air", **args)["rolls"]


def ranking(table, calls):
    return [picked(table.sam.roll(each), "place", "winner") for each in calls]


def test_a_correction_belongs_to_the_call_and_each_roll_keeps_the_tn_that_it_met(table):
    calls = call_all(table, tn=4)
    answer(table.gm, calls[2], [S, S])
    table.gm.do("check.correct", roll=calls[0], tn=2)
    answer(table.ana, calls[0], [S, S])
    assert [picked(table.ben.roll(each), "tn", "call_tn") for each in calls] == [(2, 2), (2, 2), (4, 2)]
    table.gm.undo(roll=calls[0])
    table.gm.undo(roll=calls[2])
    assert [picked(table.ben.roll(each), "step", "tn") for each in calls] == [("called", 2)] * 3


def test_undoing_one_roll_of_a_group_leaves_its_tn_revealed(table):
    calls = call_all(table, tn=3, concealed=True)
    answer(table.ana, calls[0], [S, S])
    table.gm.do("gm.reveal", roll=calls[0])
    table.gm.undo(roll=calls[0])
    assert [table.ben.roll(each)["tn"] for each in calls] == [3, 3, 3]


def test_a_contest_ranks_by_bonus_successes_and_names_its_winner_at_the_end(table):
    calls = call_all(table, tn=1, contest=True)
    table.ana.refused("invalid", "check.roll", character="aki", roll=calls[0], secret=True)
    answer(table.ana, calls[0], [S, BLANK])
    answer(table.ben, calls[1], [S, S])
    assert ranking(table, calls) == [(2, None), (1, None), (None, None)]
    answer(table.gm, calls[2], [BLANK, BLANK])
    assert ranking(table, calls) == [(2, None), (1, True), (3, None)]
    assert table.sam.told("contest")[0]["text"] == "Bo wins the contest."
    table.gm.undo(roll=calls[1])
    assert ranking(table, calls) == [(1, None), (None, None), (2, None)]


def test_if_all_fail_the_least_shortfall_wins_and_a_discard_can_end_the_contest(table):
    table.gm.refused("invalid", "check.call", character="aki", tn=1, contest=True)
    afflict(table, "bo", "lightly_wounded_air")
    calls = call_all(table, tn=3, contest=True)
    answer(table.ana, calls[0], [S, BLANK])
    answer(table.ben, calls[1], [S, S])
    table.gm.do("gm.discard", roll=calls[2])
    assert ranking(table, calls) == [(1, True), (1, True), (None, None)]
    assert table.sam.told("contest")[0]["text"] == "Aki and Bo tie for the contest."


def test_an_assistant_takes_a_strife_after_the_outcome_until_the_rollers_next_check(table):
    rolled = check(table.ana, "aki", "air", [ST, ST, S], assist=["bo"])
    (move,) = table.ben.moves(rolled, "check.absorb")
    table.ana.refused("forbidden", "check.absorb", **move["args"])
    table.gm.refused("invalid", "check.absorb", roll=rolled, character="oni")
    table.ben.do("check.absorb", **move["args"])
    assert (strife_of(table, "aki"), strife_of(table, "bo")) == (1, 1)
    table.ben.refused("limit_reached", "check.absorb", **move["args"])
    rolled = check(table.ana, "aki", "air", [ST, ST, S], assist=["bo"])
    check(table.ana, "aki", "air", [S, S])
    table.ben.refused("wrong_step", "check.absorb", roll=rolled, character="bo")


def test_before_the_keep_an_assistant_cancels_a_symbol_and_pays_only_if_one_is_kept(table):
    teach(table, flame=FLAME)
    for dice, strife in (([3], (0, 0)), ([0, 1, 2, 3], (2, 1))):
        rolled = roll(table, [ST, ST, ST, S], ring="fire", technique="flame", assist=["bo"])
        table.ben.do("check.absorb", roll=rolled, character="bo")
        table.ana.do("check.keep", roll=rolled, dice=dice)
        assert (strife_of(table, "aki"), strife_of(table, "bo"), fatigue(table, "aki")) == (*strife, 0)
