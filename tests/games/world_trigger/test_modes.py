"""The mode of a roll, loose dice, and the scene's own aspects."""

import pytest

from tests.games.table import picked
from tests.games.world_trigger.plays import THREE, attack, dice
from tests.support.sheets import agent, traits

SOCIAL = traits("calm", "intellect")
HIGH_GROUND = [{"size": 12, "reason": "High ground"}]


@pytest.fixture
def table(table):
    sheet = agent()
    sheet["traits"]["intellect"] = {"name": "Intellect", "category": "personality", "die": 6}
    for character in ("aya", "bun", "cho"):
        table.gm.do("sheet.edit", character=character, sheet=sheet)
    return table


def cost(table, pool, **args):
    return table.ana.preview("test.roll", character="aya", against="trouble", traits=pool, **args)["cost"]


@pytest.mark.parametrize(
    ("categories", "own", "costs"),
    [
        (["distinction", "support", "parameter", "trigger", "role"], "trigger_on", [(0, 1), (0, 1), (3, 0)]),
        (["distinction", "personality"], "border_agent", [(3, 0), (0, 1), (3, 0)]),
        (["support", "personality"], "trigger_on", [(2, 1), (2, 1), (3, 0)]),
        (["personality"], "border_agent", [(3, 1), (0, 1), (3, 1)]),
        (["distinction"], "trigger_on", [(3, 1), (3, 1), (3, 0)]),
    ],
)
def test_the_tables_categories_hold_for_its_own_mode_and_the_games_for_the_other(table, categories, own, costs):
    table.set(categories=categories)
    modes = (None, "trigger_on", "border_agent")
    assert [(cost(table, THREE, mode=mode), cost(table, SOCIAL, mode=mode)) for mode in modes] == costs
    view = table.sam.view["table"]
    assert (view["mode"], view["modes"][own]) == (own, categories)


def test_those_who_join_a_test_roll_in_its_mode_unless_they_choose(table):
    test = attack(table, [2, 2], traits=SOCIAL, mode="border_agent")
    assert table.sam.roll(test)["mode"] == "border_agent"
    assert table.ben.preview("test.react", roll=test, traits=SOCIAL, mode="trigger_on")["paid"] == ["intellect"]
    table.ben.do("test.react", roll=test, traits=SOCIAL, faces=[2, 2])
    assert table.paid() == []
    table.gm.do("plot.interfere", roll=test, character="cho", traits=SOCIAL, faces=[2, 2])
    assert table.paid() == [("cho", -1, "interfere")]


def test_a_loose_die_is_free_and_shown_with_its_reason(table):
    test = attack(table, [2, 12], traits=traits("team"), loose=HIGH_GROUND)
    assert (table.paid(), dice(table, test), dice(table, test, field="loose")) == ([], [10, 12], [None, True])
    assert table.sam.roll(test)["sides"][0]["dice"][1]["label"] == "High ground"
    assert table.sam.told("loose")[0]["text"] == "Aya adds a loose d12: High ground"
    table.ben.do("test.react", roll=test, loose=HIGH_GROUND)
    assert dice(table, test, 1) == [12]


def test_a_loose_die_needs_a_reason_and_room_in_the_pool(table):
    args = {"character": "aya", "against": "bun"}
    table.ana.refused("invalid", "test.roll", **args, loose=[{"size": 6, "reason": " "}])
    table.ana.refused("limit_reached", "test.roll", **args, traits=traits("team"), loose=HIGH_GROUND * 30)


def test_a_loose_dies_reason_is_kept_from_those_who_do_not_know_the_roller_or_the_roll(table):
    table.put("ghost", agent(), hidden=True)
    attack(table, character="ghost", loose=HIGH_GROUND)
    attack(table, character="cho", loose=HIGH_GROUND, secret=True)
    assert "High ground" not in str([table.ana.view, table.ana.history])


def test_the_gm_gives_the_scene_an_aspect_for_free_and_takes_it_away(table):
    table.ana.refused("forbidden", "aspect.add", name="Night")
    night = table.gm.do("aspect.add", name="Night")["aspect"]
    assert (table.paid(), table.sam.view["aspects"]) == ([], {night: {"id": night, "name": "Night", "character": None}})
    table.ana.refused("invalid", "plot.aspect", character="aya", name="night")
    assert dice(table, attack(table, aspects=[night])) == [10, 8, 8, 6]
    table.ana.refused("forbidden", "aspect.remove", aspect=night)
    table.gm.do("aspect.remove", aspect=night)
    assert (table.sam.view["aspects"], picked(*table.sam.told(), "type", "aspect")) == ({}, ("aspect_destroyed", night))


def test_each_mode_keeps_its_own_free_categories(table):
    own = ["distinction", "gear", "parameter"]
    table.set(categories=["distinction", "personality"], other_categories=own)
    view = table.sam.view["table"]
    assert (view["mode"], view["modes"]["trigger_on"]) == ("border_agent", own)
    pool = [{"trait": "skill"}, {"trait": "team"}]
    preview = table.ana.preview("test.roll", character="aya", against="trouble", traits=pool, mode="trigger_on")
    assert preview["paid"] == ["team"]
