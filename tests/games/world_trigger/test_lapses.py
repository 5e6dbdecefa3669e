"""What reaches a test from outside it."""

import pytest

from tests.games.table import picked
from tests.games.world_trigger.plays import act, aspect, attack, close, duel, interfere, refused, step
from tests.support.sheets import agent

AHEAD = [6, 6, 2], [5, 5, 5]
WINS, FAILS = [8, 7, 2], [2, 2, 1]


@pytest.mark.parametrize(
    "elsewhere",
    [
        lambda table: table.ben.do("points.spend", character="bun"),
        lambda table: table.ben.do("plot.aspect", character="bun", name="Smoke"),
        lambda table: table.give("bun", 0),
        lambda table: act(table, "plot.keep", attack(table, [2] * 5, character="bun", against="trouble"), "bun"),
        lambda table: interfere(table, duel(table, *AHEAD, character="cho", against="dio"), [2] * 3, "bun"),
    ],
    ids=["spend", "aspect", "override", "another-test", "interference"],
)
def test_a_test_ends_when_the_last_point_that_it_waits_for_goes_elsewhere(table, elsewhere):
    table.give("bun", 1)
    test = duel(table, *AHEAD)
    act(table, "test.pass", test, "aya")
    elsewhere(table)
    assert table.sam.roll(test)["outcome"]["winner"] == "aya"
    assert test in [event["roll"] for event in table.sam.told("outcome")]


def test_a_last_point_ends_no_test_that_waits_for_someone_else(table):
    spending, reacting = duel(table, *AHEAD), attack(table, character="bun", against="cho")
    table.give("bun", 0)
    assert (step(table, spending), step(table, reacting)) == ("spending", "reacting")


def test_the_end_of_a_secret_test_stays_secret_when_a_public_spend_brings_it(table):
    table.give("aya", 1)
    attack(table, [2] * 5, against="trouble", secret=True)
    table.ana.do("points.spend", character="aya")
    assert [[event["type"] for event in seat.told()] for seat in (table.ana, table.ben)] == [
        ["points", "outcome"],
        ["points"],
    ]


def test_a_test_waits_for_a_pass_when_the_last_who_held_it_open_is_hidden(table):
    test = attack(table, [2] * 5, against="trouble")
    table.gm.do("character.edit", character="aya", hidden=True)
    table.give("aya", 0)
    assert table.ana.roll(test)["waiting_on"] == ["aya"]
    act(table, "test.pass", test, "aya")
    assert step(table, test) == "done"


def test_the_test_goes_on_when_a_failed_interferer_is_removed(table):
    test = duel(table, *AHEAD)
    interfere(table, test, FAILS)
    act(table, "test.pass", test, "aya")
    table.gm.do("character.remove", character="cho")
    view = table.sam.roll(test)
    assert picked(view, "step", "rollers", "waiting_on", "interference") == ("spending", ["aya", "bun"], ["bun"], None)
    assert picked(view["sides"][2], "name", "left") == ("Cho", True)
    assert [event["character"] for event in table.gm.told("withdrew")] == ["cho"]
    refused(table, "wrong_step", "plot.complication", test, "bun", side=2, die=0)
    table.gm.refused("wrong_step", "test.modify", roll=test, side=2, reason="Wind", add=[4])
    assert close(table, test)["winner"] == "aya"


def test_the_test_ends_when_the_only_one_awaited_is_removed(table):
    test = duel(table, *AHEAD)
    interfere(table, test, FAILS)
    act(table, "test.pass", test, "aya", "bun")
    table.gm.do("character.remove", character="cho")
    assert table.sam.roll(test)["outcome"]["winner"] == "aya"


def test_an_interference_that_prevails_leaves_with_its_character_and_the_passes_are_withdrawn(table):
    test = duel(table, *AHEAD)
    interfere(table, test, WINS)
    act(table, "test.pass", test, "aya", "bun")
    table.gm.do("character.remove", character="cho")
    assert table.sam.roll(test)["waiting_on"] == ["aya", "bun"]
    table.put("cho", agent(), points=1)
    interfere(table, test, FAILS)
    assert close(table, test)["winner"] == "aya"


@pytest.mark.parametrize(("faces", "prevented"), [(WINS, True), (FAILS, False)])
def test_a_done_test_keeps_its_outcome_when_its_interferer_is_removed(table, faces, prevented):
    test = duel(table, *AHEAD)
    interfere(table, test, faces)
    act(table, "test.pass", test, "aya", "bun", "cho")
    table.gm.do("character.remove", character="cho")
    assert table.sam.roll(test)["outcome"]["prevented"] is prevented
    assert bool(table.gm.moves(test, "plot.interfere")) is not prevented


def test_a_hidden_interferer_keeps_one_alias_after_another_has_left(table):
    table.put("ghost", agent(), hidden=True, points=2)
    test = duel(table, *AHEAD)
    interfere(table, test, FAILS)
    interfere(table, test, FAILS, "ghost")
    table.gm.do("character.remove", character="cho")
    view = table.sam.roll(test)
    assert view["sides"][3]["character"] == view["rollers"][2] != view["sides"][2]["character"]


def test_an_open_test_is_discarded_when_an_opponent_is_removed(table):
    test = duel(table, *AHEAD)
    table.gm.do("character.remove", character="bun")
    assert step(table, test) == "discarded"


def test_a_scenes_end_records_the_aspects_and_unclaimed_ones_that_go_with_it(table):
    aspects = [aspect(table, name) for name in ("Smoke", "Rubble")]
    test = attack(table, [5, 5, 5, 1, 2], against="trouble")
    act(table, "test.pass", test, "aya")
    table.gm.do("scene.end")
    assert [event["text"] for event in table.sam.told()[1:]] == [
        "The aspects Smoke and Rubble end with the scene.",
        "The trouble pool rolled a 1 that nobody claimed before the scene ended.",
    ]
    assert table.sam.told("aspects_ended")[0]["aspects"] == aspects
    table.gm.do("scene.end")
    assert len(table.sam.told()) == 1
