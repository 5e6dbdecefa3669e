import pytest

from tests.games.table import picked
from tests.games.world_trigger.plays import THREE, act, attack, duel, hit, refused, step
from tests.support.sheets import agent


def bail_out(table):
    return table.ben.do("agent.bail_out", character="bun", reason="Outgunned")["offer"]


def scores(table):
    return {each["name"]: each["value"] for each in table.sam.view["tallies"].values()}


def test_an_owner_bails_out_and_everyone_is_told(table):
    table.ana.refused("forbidden", "agent.bail_out", character="bun")
    bail_out(table)
    assert [picked(event, "text", "reason") for event in table.sam.told()] == [("Bun bails out.", "Outgunned")]
    assert picked(table.sam.character("bun"), "in_scene", "bailed_out") == (False, True)
    assert "not in the scene" in table.ben.refused("wrong_step", "agent.bail_out", character="bun")


def test_an_agent_who_has_bailed_out_may_roll_but_not_attack(table):
    bail_out(table)
    args = {"character": "bun", "against": "aya", "traits": THREE}
    assert "has bailed out" in table.ben.refused("wrong_step", "test.roll", attack=True, **args)
    assert step(table, table.ben.do("test.roll", **args)["roll"]) == "reacting"


def test_a_hidden_agent_bails_out_as_someone(table):
    table.gm.do("character.edit", character="bun", hidden=True)
    bail_out(table)
    [event] = table.ana.told()
    assert (picked(event, "text", "character", "reason"), table.ana.view["offers"]) == (
        ("Someone bails out.", None, None),
        {},
    )


def test_the_gm_gives_the_point_once_to_a_new_tally_or_a_known_one_or_to_nobody(table):
    offer = bail_out(table)
    table.ben.refused("forbidden", "agent.score", offer=offer, squad="Bun Unit")
    table.gm.refused("not_found", "agent.score", offer=offer, tally="none")
    tally = table.gm.do("agent.score", offer=offer, squad="Aya Unit")["tally"]
    table.gm.refused("not_found", "agent.score", offer=offer, tally=tally)
    table.gm.do("agent.score", offer=table.gm.do("agent.bail_out", character="dio")["offer"], tally=tally)
    table.gm.do("agent.score", offer=table.gm.do("agent.bail_out", character="cho")["offer"])
    assert (scores(table), table.gm.view["offers"]) == ({"Aya Unit": 2}, {})


@pytest.mark.parametrize(
    ("counter", "add", "why"),
    [("zone-7", 1, "relay"), ("zone-6", 1, "head"), ("trion", -9, "trion"), ("trion", -8, None), ("zone-5", 9, None)],
)
def test_bailing_out_is_offered_and_never_forced(table, counter, add, why):
    table.put("bun", agent(counters={"trion": {"name": "Trion", "max": 9}}), "ben")
    table.ben.do("counter.adjust", character="bun", counter=counter, add=add)
    bun = table.ben.character("bun")
    assert bun.get("may_bail_out", {}).get("key") == (why and f"world_trigger.labels.bail_out.{why}")
    assert "in_scene" not in bun


def test_bailing_out_discards_an_open_test_and_keeps_a_finished_one_from_opening_again(table):
    finished = duel(table, [10, 5, 2], [2, 2, 2])
    act(table, "test.pass", finished, "aya", "bun")
    waiting, others = attack(table, character="cho"), attack(table, character="dio", against="cho")
    bail_out(table)
    assert (step(table, waiting), step(table, others)) == ("discarded", "reacting")
    refused(table, "wrong_step", "plot.interfere", finished, "dio", traits=[{"trait": "team"}])


@pytest.mark.parametrize(
    ("name", "args"),
    [("counter.reset", {"characters": ["bun"]}), ("character.edit", {"character": "bun", "in_scene": True})],
)
def test_a_new_trion_body_or_the_gm_brings_an_agent_back(table, name, args):
    bail_out(table)
    table.gm.do(name, **args)
    assert picked(table.sam.character("bun"), "in_scene", "bailed_out") == (None, None)


def test_a_bail_out_is_taken_back_with_its_offer(table):
    table.ben.do("test.mark", roll=hit(table, 6))
    before = table.gm.view
    bail_out(table)
    table.ben.take_back(table.seq)
    assert table.gm.view == before
