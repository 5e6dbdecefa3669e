import pytest

from tests.games.l5r.fights import (
    afflict,
    armor,
    attack,
    barred,
    bushi,
    check,
    conditions,
    fatigue,
    resist,
    severities,
    strikes,
    tire,
)
from tests.games.l5r.plays import BLANK, OPP, OT, ST, S, step, strife
from tests.games.table import picked


def wear(table, character, worn):
    table.gm.do("sheet.edit", character=character, sheet={"armor": worn})


def qualities(table):
    return table.ana.view["sheets"]["aki"]["weapons"]["katana"]["qualities"]


def test_a_hit_with_no_opportunity_lands_with_the_outcome(armed):
    rolled = attack(armed, [S, S, S])
    assert (step(armed, rolled), fatigue(armed, "oni")) == ("done", 5)
    assert [event["text"] for event in armed.sam.told()] == [
        "Aki succeeds: 3 successes, 1 bonus, 5 damage, deadliness 5.",
        "Aki hits Oni for 5 damage.",
    ]


@pytest.mark.parametrize(
    "args",
    [{"tn": 3}, {"item": None}, {"item": "resolve"}, {"target": None}, {"action": "scheme"}, {"action": None}],
    ids=str,
)
def test_a_hit_takes_a_successful_attack_with_a_weapon_and_a_target(armed, args):
    args = {"action": "attack", "item": "katana", "target": "oni", "tn": 2} | args
    seen = armed.gm.roll(check(armed.ana, "aki", "fire", [S, S, OPP], **args))
    assert (*picked(seen, "step", "hit", "no_hit"), fatigue(armed, "oni")) == ("done", None, None, 0)


def test_a_player_hits_another_players_character_only_where_the_table_allows(armed):
    assert armed.ana.roll(attack(armed, target="bo"))["no_hit"]["key"] == "l5r.labels.no_hit.players"
    assert fatigue(armed, "bo") == 0
    check(armed.gm, "aki", "fire", [S, S, BLANK], "attack", item="katana", target="bo")
    armed.set(players_harm_players=True)
    attack(armed, target="bo")
    assert fatigue(armed, "bo") == 8


def test_a_player_may_hit_their_own_other_character(armed):
    armed.put("cho", bushi(), "ana")
    attack(armed, target="cho")
    assert fatigue(armed, "cho") == 4


def test_a_hit_waits_open_while_opportunity_is_left(armed):
    rolled = attack(armed, [ST, S, OPP])
    seen = armed.sam.roll(rolled)
    assert picked(seen, "step", "open", "waiting_on") == ("spend", True, ["aki"])
    assert (seen["hit"]["state"], strife(armed), fatigue(armed, "oni")) == ("waiting", 1, 0)
    armed.ana.refused("wrong_step", "check.roll", character="aki", ring="air")
    armed.ana.refused("wrong_step", "check.keep", roll=rolled, dice=[])
    armed.ana.refused("wrong_step", "check.modify", roll=rolled, reroll=[0], reason="Late")
    armed.ana.do("hit.land", roll=rolled)
    assert (step(armed, rolled), fatigue(armed, "oni")) == ("done", 4)
    armed.ana.refused("wrong_step", "hit.land", roll=rolled)
    armed.ana.do("check.opportunity", roll=rolled, use="calm")
    assert fatigue(armed, "oni") == 4


def test_discarding_a_waiting_hit_cancels_only_the_hit(armed):
    rolled = attack(armed, [S, S, OT])
    armed.gm.do("gm.discard", roll=rolled)
    seen = armed.ana.roll(rolled)
    assert (seen["hit"]["state"], seen["outcome"]["success"], strife(armed)) == ("cancelled", True, 1)
    armed.ana.refused("wrong_step", "hit.land", roll=rolled)
    armed.ana.do("check.opportunity", roll=rolled, use="calm")
    assert (strife(armed), fatigue(armed, "oni")) == (0, 0)


def test_a_dead_target_takes_nothing(armed):
    afflict(armed, "oni", "dead")
    armed.ana.do("check.opportunity", roll=attack(armed, [S, OPP, OPP], tn=1), use="critical")
    armed.gm.do("harm.deal", character="oni", damage=3)
    assert (fatigue(armed, "oni"), severities(armed, "oni")) == (0, [])


def test_a_removed_target_takes_nothing_nor_does_a_new_one_with_their_id(armed):
    rolled = attack(armed, [S, S, OPP])
    armed.gm.do("character.remove", character="oni")
    armed.put("oni", bushi(), kind="adversary")
    armed.ana.do("hit.land", roll=rolled)
    assert (step(armed, rolled), fatigue(armed, "oni")) == ("done", 0)


@pytest.mark.parametrize(
    ("worn", "taken"),
    [(armor(3), 1), (armor(3, "damaged"), 3), (armor(1, "damaged"), 4), (armor(3, "destroyed"), 4), (armor(9), 0)],
)
def test_resistance_comes_off_the_damage(armed, worn, taken):
    wear(armed, "oni", worn)
    attack(armed)
    assert fatigue(armed, "oni") == taken


@pytest.mark.parametrize(("kind", "taken"), [("physical", 3), ("supernatural", 5), ("direct", 6)])
def test_the_gm_deals_damage_of_a_kind_that_armor_may_resist(armed, kind, taken):
    wear(armed, "bo", armor(3, supernatural=1))
    armed.gm.do("harm.deal", character="bo", damage=6, kind=kind)
    assert (fatigue(armed, "bo"), armed.ana.character("bo")["resistance"]) == (
        (taken, {"physical": 3, "supernatural": 1})
    )


@pytest.mark.parametrize(
    ("before", "physical", "after"),
    [
        (["razor_edged"], 4, ["razor_edged", "damaged"]),
        (["razor_edged", "durable"], 4, ["razor_edged"]),
        (["razor_edged"], 3, ["razor_edged"]),
        ([], 4, []),
    ],
)
def test_a_razor_edge_is_harmed_when_nothing_gets_through(armed, before, physical, after):
    armed.put("aki", bushi(*before), "ana")
    wear(armed, "oni", armor(physical))
    attack(armed)
    assert qualities(armed) == after
    assert (bool(armed.ana.told("gear")), armed.ben.told("gear")) == (before != after, [])


def test_a_target_defends_even_past_their_endurance(armed):
    tire(armed, "oni", 10)
    attack(armed)
    assert (fatigue(armed, "oni"), conditions(armed, "oni"), severities(armed, "oni")) == (14, {"incapacitated"}, [])
    assert armed.sam.told("condition")[0]["text"] == "Oni gains a condition: Incapacitated."


def test_the_incapacitated_take_a_critical_strike_in_place_of_fatigue(armed):
    tire(armed, "oni", 11)
    rolled = attack(armed)
    (strike,) = strikes(armed.sam, "oni")
    assert picked(strike["strike"], "severity", "cause", "attacker_name") == (5, rolled, "Aki")
    assert (*picked(strike, "tn", "skill", "action"), fatigue(armed, "oni")) == (1, "fitness", "other", 11)


def test_the_unconscious_cannot_defend_but_armor_still_stops_a_blow(armed):
    afflict(armed, "oni", "unconscious")
    wear(armed, "oni", armor(4))
    attack(armed)
    assert severities(armed, "oni") == []
    made = armed.gm.do("harm.deal", character="oni", damage=5, deadliness=2, razor_edged=True)
    assert picked(armed.gm.roll(made["roll"])["strike"], "severity", "razor_edged") == (12, True)
    assert fatigue(armed, "oni") == 0


def test_a_bought_critical_is_inflicted_before_the_damage_and_whatever_the_armor(armed):
    tire(armed, "oni", 10)
    armed.ana.do("check.opportunity", roll=attack(armed, [S, OPP, OPP], tn=1), use="critical")
    resist(armed, "oni")
    assert conditions(armed, "oni") == {"severely_wounded_air", "incapacitated"}
    wear(armed, "oni", armor(9))
    armed.ana.do("check.opportunity", roll=attack(armed, [S, OPP, OPP], tn=1), use="critical")
    assert severities(armed, "oni") == [5]


def test_one_action_can_open_two_strikes(armed):
    tire(armed, "oni", 11)
    armed.ana.do("check.opportunity", roll=attack(armed, [S, OPP, OPP], tn=1), use="critical")
    assert severities(armed, "oni") == [5, 5]


def test_only_those_who_see_a_characters_points_learn_what_got_through(armed):
    wear(armed, "oni", armor(3))
    rolled = attack(armed)
    assert [event["type"] for event in armed.ana.told()] == ["outcome", "hit"]
    assert [event["type"] for event in armed.gm.told()] == ["outcome", "hit", "blow", "fatigue"]
    assert [seat.roll(rolled)["hit"].get("fatigue") for seat in (armed.gm, armed.ana)] == [1, None]
    assert armed.ana.character("oni").keys() == {"id", "name", "kind"}


def test_a_secret_attack_shows_its_victim_the_harm_but_not_the_attacker(armed):
    tire(armed, "bo", 11)
    check(armed.gm, "oni", "fire", [S, S, BLANK], "attack", item="katana", target="bo", secret=True)
    (strike,) = strikes(armed.ben, "bo")
    assert strike["strike"] == {"severity": 5, "razor_edged": False, "parried": False}
    tire(armed, "bo", 0)
    check(armed.gm, "oni", "fire", [S, S, BLANK], "attack", item="katana", target="bo", secret=True)
    assert [picked(event, "type", "cause") for event in armed.ben.told()] == [("fatigue", "hidden")]


def test_with_apply_harm_off_only_the_gm_gives_fatigue(armed):
    armed.set(apply_harm=False)
    afflict(armed, "aki", "bleeding")
    assert step(armed, attack(armed, [ST, S, OPP])) == "done"
    armed.gm.do("harm.deal", character="bo", damage=3)
    assert [fatigue(armed, each) for each in ("oni", "aki", "bo")] == [0, 0, 3]


def test_bleeding_turns_kept_strife_into_damage_that_ignores_armor(armed):
    wear(armed, "aki", armor(9))
    afflict(armed, "aki", "bleeding")
    check(armed.ana, "aki", "fire", [ST, OT, S], traits=[{"trait": "anxiety"}])
    assert (fatigue(armed, "aki"), armed.ana.told("fatigue")[0]["cause"]) == (2, "bleeding")


def test_a_strike_from_bleeding_is_as_severe_as_the_fatigue_and_as_private(armed):
    afflict(armed, "oni", "bleeding")
    tire(armed, "oni", 11)
    check(armed.gm, "oni", "air", [ST, BLANK])
    assert [strikes(seat, "oni")[0]["strike"]["severity"] for seat in (armed.gm, armed.ana)] == [11, None]
    assert armed.ana.told("called")[0]["text"] == "Oni must resist a critical strike from bleeding."
    resisted = resist(armed, "oni")
    assert armed.gm.roll(resisted)["outcome"]["effects"] == ["bleeding", "maimed", "unconscious"]
    assert picked(armed.ana.roll(resisted)["outcome"], "severity", "effects", "text") == (
        (None, None, "0 successes, 1 short")
    )


def test_a_secret_rolls_own_strike_stays_secret(armed):
    afflict(armed, "aki", "bleeding")
    tire(armed, "aki", 11)
    check(armed.ana, "aki", "air", [ST, BLANK], secret=True)
    assert (len(strikes(armed.ana, "aki")), armed.ben.view["rolls"]) == (1, {})
    resist(armed, "aki")
    assert (armed.ben.view["rolls"], "unconscious" in conditions(armed, "aki")) == ({}, True)


def test_not_defending_gives_the_fatigue_back_for_a_point_and_a_critical_strike(armed):
    tire(armed, "bo", 9)
    armed.gm.do("harm.deal", character="bo", damage=4, deadliness=3, razor_edged=True)
    move = armed.ben.character("bo")["moves"][0]
    assert picked(move, "name", "cost", "fatigue", "deadliness") == ("void.undefended", 1, 4, 3)
    assert "moves" not in armed.ana.character("bo")
    strike = armed.ben.do("void.undefended", character="bo")["roll"]
    assert (armed.paid(), fatigue(armed, "bo")) == ([("bo", -1, "undefended")], 9)
    assert picked(armed.ben.roll(strike)["strike"], "severity", "razor_edged") == (3, True)
    armed.ben.refused("wrong_step", "void.undefended", character="bo")
    resist(armed, "bo")
    assert conditions(armed, "bo") == {"lightly_wounded_air", "bleeding"}


def test_not_defending_needs_a_point_and_says_so(armed):
    armed.give("bo", 0)
    armed.gm.do("harm.deal", character="bo", damage=4)
    armed.ben.refused("no_points", "void.undefended", character="bo")
    assert barred(armed.ben.character("bo")) == {"void.undefended": "refusals.points.none"}


def test_not_defending_never_takes_fatigue_below_zero(armed):
    armed.gm.do("harm.deal", character="bo", damage=4)
    tire(armed, "bo", 1)
    armed.ben.do("void.undefended", character="bo")
    assert (fatigue(armed, "bo"), severities(armed, "bo")) == (0, [0])


@pytest.mark.parametrize(
    ("name", "args"),
    [
        ("check.roll", {"character": "bo", "ring": "air"}),
        ("harm.deal", {"character": "bo", "damage": 0}),
        ("scene.end", {}),
        ("condition.set", {"character": "bo", "condition": "dead", "on": True}),
    ],
)
def test_the_choice_not_to_defend_ends_with_the_next_check_blow_or_scene(armed, name, args):
    armed.gm.do("harm.deal", character="bo", damage=4)
    armed.gm.do(name, **args)
    armed.ben.refused("wrong_step", "void.undefended", character="bo")
    assert "moves" not in armed.ben.character("bo")


def test_the_choice_not_to_defend_outlasts_resisting_a_strike(armed):
    armed.ana.do("check.opportunity", roll=attack(armed, [S, OPP, OPP], tn=1), use="critical")
    resist(armed, "oni")
    armed.gm.do("void.undefended", character="oni")
    assert (fatigue(armed, "oni"), severities(armed, "oni")) == (0, [5])


def test_bleeding_can_be_left_undefended_at_the_fatigue_before_it(armed):
    afflict(armed, "aki", "bleeding")
    tire(armed, "aki", 3)
    check(armed.ana, "aki", "air", [ST, ST])
    armed.ana.do("void.undefended", character="aki")
    assert (fatigue(armed, "aki"), severities(armed, "aki")) == (3, [3])


def test_a_removed_attacker_is_not_taken_for_a_new_one_with_their_id(armed):
    attack(armed)
    armed.gm.do("character.remove", character="aki")
    armed.put("aki", bushi(), "ana")
    afflict(armed, "aki", "enraged")
    armed.gm.do("void.undefended", character="oni")
    assert picked(strikes(armed.gm, "oni")[0]["strike"], "severity", "attacker_name") == (5, None)
