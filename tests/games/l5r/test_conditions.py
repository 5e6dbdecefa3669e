"""Fatigue, conditions, unmasking, and the sheet's fields for fights."""

import pytest

from tests.games.l5r.fights import afflict, armor, barred, check, conditions, fatigue, resist, tire
from tests.games.l5r.plays import OT, ST, S, roll, set_strife, strife
from tests.games.table import picked
from tests.support.sheets import samurai

NEED_STRENGTH = ("attack", "scheme", "support", "movement")
NO_AIR = samurai()["rings"] | {"air": 0}


def test_endurance_follows_earth_and_fire_unless_it_is_set(table):
    assert picked(table.ben.character("aki"), "fatigue", "endurance") == (0, 10)
    table.ana.do("sheet.edit", character="aki", sheet={"endurance": 0})
    assert table.ben.character("aki")["endurance"] == 0


def test_a_sheet_that_is_put_without_some_fields_keeps_them(table):
    fields = {"endurance": 7, "focus": 3, "school_rank": 4, "armor": armor(2)}
    table.put("aki", samurai(**fields), "ana")
    table.put("aki", samurai(), "ana")
    assert fields.items() <= table.ana.view["sheets"]["aki"].items()
    table.put("aki", samurai(armor=None), "ana")
    assert picked(table.ana.view["sheets"]["aki"], "armor", "focus") == (None, 3)


def test_only_an_npcs_ring_may_be_zero_and_it_cannot_be_used(table):
    table.ana.refused("invalid", "sheet.edit", character="aki", sheet={"rings": NO_AIR})
    table.gm.do("sheet.edit", character="oni", sheet={"rings": NO_AIR})
    table.gm.do("scene.conflict", on=True)
    table.gm.refused("invalid", "check.roll", character="oni", ring="air", seize=True)
    table.gm.refused("invalid", "stance.set", character="oni", ring="air")
    table.gm.refused("invalid", "check.call", character="oni", ring="air", tn=2)
    table.gm.refused("invalid", "character.edit", character="oni", kind="pc")


def test_an_owner_adjusts_fatigue_and_it_stops_at_zero(table):
    table.ana.do("fatigue.adjust", character="aki", add=3, reason="A long march")
    assert picked(table.ben.told("fatigue")[0], "delta", "fatigue", "cause", "reason") == (
        (3, 3, "manual", "A long march")
    )
    table.ana.do("fatigue.adjust", character="aki", add=-5)
    assert fatigue(table, "aki") == 0
    tire(table, "aki", 1_000_000)
    table.ana.refused("invalid", "fatigue.adjust", character="aki", add=1)


def test_a_character_is_incapacitated_while_fatigue_is_above_endurance(table):
    tire(table, "oni", 10)
    assert (conditions(table, "oni"), table.ana.told()) == (set(), [])
    tire(table, "oni", 11)
    assert conditions(table, "oni") == {"incapacitated"}
    table.gm.refused("invalid", "condition.set", character="oni", condition="incapacitated", on=False)
    tire(table, "oni", 10)
    assert [picked(event, "condition", "on") for event in table.ana.told()] == [("incapacitated", False)]


def test_a_hidden_characters_conditions_are_hidden_with_them(table):
    table.gm.do("character.edit", character="oni", hidden=True)
    afflict(table, "oni", "prone")
    assert (table.ana.told(), len(table.gm.told())) == ([], 1)


@pytest.mark.parametrize("condition", ["unconscious", "dying", "dead"])
def test_only_the_gm_clears_the_gravest_conditions(table, condition):
    table.ana.do("condition.set", character="aki", condition=condition, on=True)
    afflict(table, "aki", "prone")
    assert table.ana.character("aki")["locked_conditions"] == [condition]
    table.ana.refused("forbidden", "condition.set", character="aki", condition=condition, on=False)
    table.gm.do("condition.set", character="aki", condition=condition, on=False)
    assert conditions(table, "aki") == {"prone"}


def test_the_incapacitated_cannot_attack_scheme_support_or_move(table):
    tire(table, "aki", 11)
    for action in NEED_STRENGTH:
        table.ana.refused("wrong_step", "check.roll", character="aki", ring="air", action=action)
    assert barred(table.ana.character("aki")) == dict.fromkeys(NEED_STRENGTH, "l5r.refusals.unable.incapacitated")
    for action in ("initiative", "other", None):
        check(table.ana, "aki", "air", [S, S], action)


@pytest.mark.parametrize("condition", ["unconscious", "dead"])
def test_the_unconscious_and_the_dead_make_no_check_of_their_own_but_resist_a_critical_strike(table, condition):
    afflict(table, "aki", condition)
    for action in (*NEED_STRENGTH, "initiative", "other"):
        table.ana.refused("wrong_step", "check.roll", character="aki", ring="air", action=action)
    table.gm.do("strike.inflict", character="aki", severity=0)
    resist(table, "aki")


def test_a_point_wakes_the_unconscious_but_not_the_dead(table):
    table.ana.refused("wrong_step", "void.wake", character="aki")
    afflict(table, "aki", "unconscious")
    assert [picked(move, "name", "cost") for move in table.ana.character("aki")["moves"]] == [("void.wake", 1)]
    table.ana.do("void.wake", character="aki")
    assert (table.paid(), conditions(table, "aki")) == ([("aki", -1, "wake")], set())
    table.give("aki", 0)
    afflict(table, "aki", "unconscious")
    table.ana.refused("no_points", "void.wake", character="aki")
    afflict(table, "aki", "dead")
    table.ana.refused("wrong_step", "void.wake", character="aki")


@pytest.mark.parametrize(("before", "exhausted", "after"), [(9, False, 4), (3, False, 3), (9, True, 9)])
def test_a_scenes_end_lowers_fatigue_to_half_of_endurance_and_ends_rage(table, before, exhausted, after):
    table.gm.do("sheet.edit", character="aki", sheet={"endurance": 7, "exhausted": exhausted})
    tire(table, "aki", before)
    afflict(table, "aki", "enraged", "bleeding")
    table.gm.do("scene.end")
    assert (fatigue(table, "aki"), conditions(table, "aki") - {"incapacitated", "exhausted"}) == (after, {"bleeding"})


def test_a_compromised_character_unmasks_once_a_scene(table):
    set_strife(table, 8)
    table.ana.refused("wrong_step", "strife.unmask", character="aki")
    set_strife(table, 9)
    assert [move["name"] for move in table.ana.character("aki")["moves"]] == ["strife.unmask", "void.ability"]
    table.ana.do("strife.unmask", character="aki", reason="I weep")
    assert (strife(table), table.ben.told("unmasked")[0]["reason"]) == (0, "I weep")
    set_strife(table, 9)
    table.ana.refused("limit_reached", "strife.unmask", character="aki")
    assert barred(table.ana.character("aki")) == {"strife.unmask": "l5r.refusals.unmask.once"}
    table.gm.do("scene.end")
    set_strife(table, 9)
    table.ana.do("strife.unmask", character="aki")


def test_dice_that_a_compromised_character_cannot_keep_come_with_the_reason(table):
    rolled = roll(table, [ST, S, OT], ring="fire")
    assert "barred_dice" not in table.ana.moves(rolled, "check.keep")[0]
    set_strife(table, 9)
    (keep,) = table.ana.moves(rolled, "check.keep")
    assert (keep["barred_dice"], keep["barred_reason"]["key"]) == ([0, 2], "l5r.refusals.keep.compromised")
