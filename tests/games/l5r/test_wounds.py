"""What a critical strike does to a character, a minion and an enraged attacker."""

import pytest

from tests.games.l5r.fights import (
    afflict,
    armor,
    attack,
    barred,
    bushi,
    conditions,
    fatigue,
    resist,
    severities,
    suffer,
    tire,
)
from tests.games.l5r.plays import BLANK, OPP, S

LIGHT, SEVERE = "lightly_wounded_air", "severely_wounded_air"


def buy_critical(table, **args):
    table.ana.do("check.opportunity", roll=attack(table, [S, OPP, OPP], tn=1, **args), use="critical")


@pytest.mark.parametrize(
    ("severity", "razor_edged", "expected"),
    [
        (2, True, set()),
        (3, False, {LIGHT}),
        (4, True, {LIGHT, "bleeding"}),
        (5, False, {SEVERE}),
        (7, False, {"bleeding"}),
        (11, False, {"bleeding"}),
        (12, False, {SEVERE, "bleeding", "dying"}),
        (14, False, {SEVERE, "bleeding", "dying"}),
        (16, False, {"dead"}),
    ],
)
def test_a_strikes_effects_become_conditions_in_the_ring_that_resisted(table, severity, razor_edged, expected):
    suffer(table, "bo", severity, razor_edged=razor_edged)
    assert conditions(table, "bo") == expected
    assert {event["condition"] for event in table.sam.told("condition")} == expected


@pytest.mark.parametrize("severity", [3, 5])
def test_any_wound_on_a_light_one_leaves_a_severe_one(table, severity):
    afflict(table, "bo", LIGHT, "lightly_wounded_fire")
    suffer(table, "bo", severity)
    assert conditions(table, "bo") == {SEVERE, "lightly_wounded_fire"}


@pytest.mark.parametrize(
    ("severity", "effects", "expected"),
    [
        (3, ["bleeding", "permanent_injury"], {"bleeding"}),
        (5, ["bleeding", "permanent_injury"], {"bleeding"}),
        (12, ["bleeding", "permanent_injury", "dying_3"], {"bleeding", "dying"}),
        (9, ["bleeding", "maimed"], {"bleeding", SEVERE}),
    ],
)
def test_any_wound_on_a_severe_one_removes_it_and_counts_as_severity_eight(table, severity, effects, expected):
    afflict(table, "bo", SEVERE)
    assert (suffer(table, "bo", severity, razor_edged=True), conditions(table, "bo")) == (effects, expected)


@pytest.mark.parametrize(
    ("before", "after"),
    [([], ["damaged"]), (["durable"], []), (["damaged"], ["destroyed"]), (["destroyed"], ["destroyed"])],
)
def test_the_lightest_strike_harms_armor_as_a_parry_harms_a_weapon(table, before, after):
    table.gm.do("sheet.edit", character="oni", sheet={"armor": armor(3, *before)})
    suffer(table, "oni", 0)
    assert (bool(table.gm.told("gear")), table.ana.told("gear")) == (before != after, [])
    assert table.gm.view["sheets"]["oni"]["armor"]["qualities"] == after


@pytest.mark.parametrize(("at_first", "later", "falls"), [(11, 0, True), (0, 11, False)])
def test_one_who_was_incapacitated_when_struck_falls_unconscious(table, at_first, later, falls):
    tire(table, "bo", at_first)
    table.gm.do("strike.inflict", character="bo", severity=0)
    tire(table, "bo", later)
    assert "unconscious" not in conditions(table, "bo")
    resist(table, "bo")
    assert ("unconscious" in conditions(table, "bo")) == falls


@pytest.mark.parametrize(
    ("attacker", "victim", "severity"),
    [(["enraged"], [], 7), ([], ["enraged"], 7), (["enraged"], ["enraged", "unconscious"], 19)],
)
def test_rage_and_unconsciousness_raise_the_severity_when_it_is_inflicted(armed, attacker, victim, severity):
    afflict(armed, "aki", *attacker)
    afflict(armed, "oni", *victim)
    tire(armed, "oni", 11)
    attack(armed)
    armed.gm.do("condition.set", character="oni", condition="enraged", on=False)
    assert severities(armed, "oni") == [severity]


def test_with_apply_harm_off_a_strike_is_only_named_and_a_minion_takes_none(armed):
    armed.set(apply_harm=False)
    afflict(armed, "bo", "enraged")
    assert (suffer(armed, "bo", 4), conditions(armed, "bo")) == (["lightly_wounded"], {"enraged"})
    armed.gm.refused("invalid", "strike.inflict", character="thug", severity=3)


def test_a_strike_is_resisted_with_the_action_other(table):
    strike = table.gm.do("strike.inflict", character="bo", severity=3)["roll"]
    table.ben.refused("invalid", "check.roll", character="bo", ring="air", roll=strike, action="attack")


def test_a_parry_that_cannot_be_made_is_shown_to_owners_with_the_reason(armed):
    def bar_to_next_parry():
        strike = armed.gm.do("strike.inflict", character="bo", severity=0)["roll"]
        armed.ben.do("check.roll", character="bo", ring="air", roll=strike)
        reason = barred(armed.ben.roll(strike)).get("void.parry")
        assert (bool(armed.ben.moves(strike, "void.parry")), barred(armed.ana.roll(strike))) == (not reason, {})
        if not reason:
            armed.ben.do("void.parry", roll=strike, weapon="katana")
        armed.gm.do("gm.discard", roll=strike)
        return reason

    assert [bar_to_next_parry(), bar_to_next_parry()] == [None, "l5r.refusals.parry.used"]
    armed.gm.do("session.start")
    armed.give("bo", 0)
    assert bar_to_next_parry() == "refusals.points.none"
    armed.put("bo", bushi("destroyed"), "ben")
    assert bar_to_next_parry() == "l5r.refusals.parry.unarmed"


def test_a_minion_takes_a_strikes_severity_as_fatigue(armed):
    assert armed.gm.do("strike.inflict", character="thug", severity=5) == {}
    assert (fatigue(armed, "thug"), conditions(armed, "thug"), armed.gm.view["rolls"]) == (5, set(), {})


@pytest.mark.parametrize(("before", "damage", "end"), [(0, 6, "unconscious"), (0, 7, "dead"), (5, 2, "unconscious")])
def test_a_minion_past_their_endurance_is_dead_from_a_blow_of_seven_or_else_unconscious(armed, before, damage, end):
    tire(armed, "thug", before)
    armed.gm.do("harm.deal", character="thug", damage=damage)
    assert conditions(armed, "thug") == {"incapacitated", end}


def test_a_hit_and_its_bought_critical_are_one_blow_to_a_minion(armed):
    armed.gm.do("sheet.edit", character="thug", sheet={"armor": armor(2), "endurance": 4})
    buy_critical(armed, target="thug")
    assert (fatigue(armed, "thug"), conditions(armed, "thug")) == (7, {"incapacitated", "dead"})


def test_a_fallen_minion_takes_the_next_blow_as_a_strike(armed):
    armed.gm.do("harm.deal", character="thug", damage=6)
    attack(armed, target="thug")
    assert (fatigue(armed, "thug"), "dead" in conditions(armed, "thug")) == (21, True)
    armed.gm.do("strike.inflict", character="thug", severity=5)
    assert fatigue(armed, "thug") == 21


def test_an_enraged_character_gains_a_point_for_their_first_kill_in_each_scene(armed):
    def kill():
        armed.gm.do("character.remove", character="thug")
        armed.put("thug", bushi(endurance=5), kind="minion")
        buy_critical(armed, target="thug")
        return armed.paid()

    armed.give("aki", 0)
    assert kill() == []
    afflict(armed, "aki", "enraged")
    assert [kill(), kill()] == [[("aki", 1, "enraged")], []]
    armed.gm.do("scene.end")
    afflict(armed, "aki", "enraged")
    assert kill() == [("aki", 1, "enraged")]


@pytest.mark.parametrize(("faces", "paid"), [([BLANK] * 3, [("aki", 1, "enraged")]), ([S, S, BLANK], [])])
def test_a_kill_by_a_critical_strike_pays_when_it_is_resisted(armed, faces, paid):
    afflict(armed, "aki", "enraged")
    afflict(armed, "oni", "unconscious")
    attack(armed)
    resist(armed, "oni", faces)
    assert armed.paid() == paid
