"""Limbs, severing, and hits that wait to be marked."""

import pytest

from croupier.games.world_trigger.hit import MOST_UNMARKED_HITS
from tests.games.table import picked
from tests.games.world_trigger.plays import act, attack, close, duel, hit, interfere
from tests.support.sheets import agent

LEFT_ARM = ["zone-1.left_arm", "zone-2.left_arm", "zone-3.left_arm"]


def values(table):
    return {key: counter["value"] for key, counter in table.sam.character("bun").get("counters", {}).items()}


def severed(table):
    return table.sam.character("bun").get("severed", [])


def with_zone(table, zone, boxes):
    table.put("bun", agent(counters={f"zone-{zone}": {"name": "Zone", "max": boxes, "zone": zone}}), "ben")


def test_a_hit_on_a_limbs_zone_is_marked_on_one_limb(table):
    test = hit(table, 3)
    table.ben.refused("invalid", "test.mark", roll=test, counter="zone-2.left_leg")
    table.ben.refused("not_found", "test.mark", roll=test, counter="zone-3.tail")
    table.ben.do("test.mark", roll=test, counter="zone-3.left_leg", amount=4)
    assert (values(table), severed(table)) == ({"zone-3.left_leg": 4}, [])
    assert table.sam.told()[0]["text"] == "Bun, Left thigh: from 0 to 4 of 10."
    assert table.sam.roll(test)["marked_as"] == {"counter": "zone-3.left_leg", "amount": 4}


def test_a_full_area_is_severed_with_all_beyond_it_and_takes_no_more(table):
    table.ben.do("test.mark", roll=hit(table, 3), counter="zone-3.left_arm", amount=12)
    assert (values(table), severed(table)) == ({"zone-3.left_arm": 10}, LEFT_ARM)
    assert table.sam.told("severed")[0]["text"] == "Bun loses a part of the trion body: Left upper arm."
    test = hit(table, 1)
    assert "severed" in table.ben.refused("limit_reached", "test.mark", roll=test, counter="zone-1.left_arm")
    table.ben.do("test.mark", roll=test, counter="zone-1.right_arm")
    table.gm.do("counter.reset", characters=["bun"])
    assert (values(table), severed(table)) == ({}, [])


@pytest.mark.parametrize(
    ("zone", "counter", "gone"),
    [
        (1, "zone-1.left_arm", LEFT_ARM[:1]),
        (2, "zone-2.left_arm", LEFT_ARM[:2]),
        (3, "zone-3.left_arm", LEFT_ARM),
        (4, "zone-4", [*(f"zone-{zone}.{side}_leg" for zone in (1, 2, 3) for side in ("left", "right")), "zone-4"]),
        (6, "zone-6", ["zone-6"]),
    ],
)
def test_the_sheet_gives_each_area_of_a_zone_its_boxes(table, zone, counter, gone):
    with_zone(table, zone, 2)
    table.ben.do("counter.adjust", character="bun", counter=counter, add=1)
    assert severed(table) == []
    table.ben.do("counter.adjust", character="bun", counter=counter, add=1)
    assert severed(table) == gone


def test_a_counter_of_the_gms_own_severs_the_limb_that_it_names(table):
    sword_arm = {"name": "Sword arm", "max": 1, "zone": 2, "limb": "left_arm"}
    table.put("bun", agent(counters={"arm": sword_arm, "hook": sword_arm | {"zone": 1}}), "ben")
    table.ben.do("test.mark", roll=hit(table, 2), counter="arm")
    assert severed(table) == ["arm", "hook", *LEFT_ARM[:2]]
    table.gm.refused("invalid", "sheet.edit", character="bun", sheet={"counters": {"arm": sword_arm | {"zone": 6}}})


def test_hits_that_name_no_limb_stay_as_they_are_and_sever_none(table):
    with_zone(table, 3, 2)
    table.ben.do("test.mark", roll=hit(table, 3), amount=2)
    table.ben.do("test.mark", roll=hit(table, 3), counter="zone-3.right_leg")
    assert (values(table), severed(table)) == ({"zone-3": 2, "zone-3.right_leg": 1}, [])


def test_a_test_that_opens_again_gives_a_limb_back_and_says_so(table):
    test = duel(table, [10, 5, 2], [5, 5, 5])
    act(table, "test.pass", test, "aya", "bun")
    table.ben.do("test.mark", roll=test, counter="zone-3.left_arm", amount=10)
    interfere(table, test, [2, 2, 2])
    assert (severed(table), table.sam.told("counter")[0]["text"]) == (
        [],
        "The test opens again, so its mark is taken back. Bun, Left upper arm: from 10 to 0 of 10.",
    )


def test_a_hit_can_be_marked_as_doing_no_damage(table):
    test = hit(table, 6)
    table.ben.do("test.mark", roll=test, amount=0)
    assert [event["text"] for event in table.sam.told()] == ["The hit on Bun's head does no damage."]
    assert (values(table), picked(table.ben.roll(test), "mark", "marked")) == ({}, (None, True))


def test_an_unmarked_hit_stays_in_view_until_the_scene_ends_and_records_it(table):
    test = hit(table, 6)
    for _ in range(25):
        close(table, attack(table, [2] * 5, against="trouble"))
    assert "mark" in table.ben.view["rolls"][test]
    table.gm.do("scene.end")
    assert table.sam.told("hit_lapsed")[0]["text"] == "The hit on Bun's head was never marked."
    assert test not in table.state.rolls


def test_a_table_that_marks_nothing_keeps_only_its_latest_hits(table):
    tests = [hit(table, 1) for _ in range(MOST_UNMARKED_HITS + 3)]
    assert list(table.state.rolls) == tests[3:]


def test_a_hit_goes_with_its_target(table):
    test = hit(table, 1)
    table.gm.do("character.remove", character="bun")
    assert not table.state.rolls[test].is_live
