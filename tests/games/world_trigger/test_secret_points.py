"""Twin tables, at one of which Dio has a point more. Nothing that a player gets may tell them apart."""

import pytest

from tests.games.table import mikado
from tests.games.twins import Differs, Twins
from tests.games.world_trigger.plays import THREE, act, duel, refused, step


@pytest.fixture(params=[{"kind": "npc"}, {"kind": "pc", "hidden": True}], ids=["npc", "hidden-pc"])
def twins(request):
    def new_table():
        table = mikado()
        table.gm.do("character.edit", character="dio", **request.param)
        return table

    return Twins(new_table, "ana", "ben", "sam")


def play(twins, points):
    twins.do("gm", "gm.points", character="dio", set=points)
    test = twins.do("gm", "test.roll", character="dio", against="aya", traits=THREE, faces=[5, 5, 5])["roll"]
    twins.do("ana", "test.react", roll=test, traits=THREE, faces=[6, 6, 2])
    return test


def test_a_players_pass_ends_the_test_whatever_the_others_points(twins):
    test = play(twins, Differs(0, 1))
    assert twins.real.ana.roll(test)["waiting_on"] == ["aya"]
    twins.do("ana", "test.pass", roll=test, character="aya")
    assert [step(table, test) for table in twins.tables] == ["done", "done"]


def test_a_test_ends_at_once_for_a_player_with_no_point(twins):
    twins.do("gm", "gm.points", character="aya", set=0)
    assert step(twins.twin, play(twins, Differs(0, 1))) == "done"


def test_ignoring_an_interference_does_not_tell_that_the_first_to_agree_has_spent_their_last_point(twins):
    test = play(twins, Differs(1, 2))
    twins.do("ben", "plot.interfere", roll=test, character="bun", traits=THREE, faces=[8, 8, 2])
    twins.do("gm", "plot.ignore", roll=test, character="dio")
    twins.do("gm", "points.spend", character="dio")
    twins.do("ana", "plot.ignore", roll=test, character="aya")
    assert [table.points("aya", "dio") for table in twins.tables] == [(2, 0), (2, 0)]


def test_an_npc_spends_or_passes_after_the_test_has_ended(table):
    test = duel(table, [6, 6, 2], [5, 5, 5], against="dio")
    act(table, "test.pass", test, "aya")
    act(table, "plot.keep", test, "dio")
    assert table.ana.roll(test)["waiting_on"] == ["aya"]
    act(table, "test.pass", test, "aya", "dio")
    assert table.ana.roll(test)["outcome"]["winner"] == "dio"
    refused(table, "wrong_step", "plot.keep", test, "dio")


@pytest.mark.parametrize("is_secret", [False, True])
def test_a_secret_test_does_not_show_in_the_moves_of_an_earlier_one(is_secret):
    twins = Twins(mikado, "ana")
    earlier = twins.do("gm", "test.roll", character="dio", against="aya", traits=THREE, secret=is_secret)["roll"]
    twins.do("ana", "test.react", roll=earlier, traits=THREE)
    twins.do("ana", "test.pass", roll=earlier, character="aya")
    secret = {"traits": THREE, "secret": True, "faces": [5, 5, 5]}
    test = twins.do("gm", "test.roll", character=Differs("dio", "bun"), against=Differs("bun", "cho"), **secret)["roll"]
    assert step(twins.real, test) == "reacting"
    assert twins.real.ana.moves(earlier, "test.close")


def test_taking_back_the_spend_that_won_an_attack_takes_its_unseen_mark_off_an_npc():
    twins = Twins(mikado, "ana", "ben")
    twins.do("gm", "gm.points", character="aya", set=1)
    test = twins.do("ana", "test.roll", character="aya", against="dio", attack=True, traits=THREE, faces=[4] * 3)[
        "roll"
    ]
    twins.do("gm", "test.react", roll=test, traits=THREE, faces=[5, 5, 2])
    twins.do("ana", "plot.keep", roll=test, character="aya")
    kept = twins.real.seq
    twins.do("gm", "test.mark", roll=test, amount=Differs(2, 0))

    table = twins.real
    assert table.ana.take_back(kept) == [kept, kept + 1]
    assert table.decisions[-1].data == {"undone": [kept]}
    assert (table.state.characters["dio"].counters, table.state.rolls[test].mark) == ({}, None)
    assert [event["seqs"] for event in table.ana.told("undo")] == [[kept]]
