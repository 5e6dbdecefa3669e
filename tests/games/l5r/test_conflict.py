import pytest

from tests.games.l5r.plays import BLANK, ET, OT, SKILL_S, ST, S, keep, play, roll, shown, step, strife
from tests.games.table import picked
from tests.support.sheets import samurai
from tests.support.sheets import traits as using

BLANKS = [BLANK] * 3


def fight(table):
    table.gm.do("scene.conflict", on=True)


def stance(table):
    return table.ben.character("aki")["stance"]


def strike(table, severity=7, **args):
    return table.gm.do("strike.inflict", character="aki", severity=severity, **args)["roll"]


def resist(table, faces=BLANKS, **args):
    return roll(table, faces, roll=strike(table), **args)


def parry(table, check, faces=BLANKS):
    table.ana.do("void.parry", roll=check, weapon="katana", faces=faces, reason="Not today")


def arm(table, **weapon):
    table.put("aki", samurai(weapons={"katana": {"name": "Katana", "readied": True, **weapon}}), "ana")


@pytest.mark.parametrize("ring", ["fire", "void"])
def test_stances_count_only_in_a_conflict(table, ring):
    table.ana.refused("wrong_step", "stance.set", character="aki", ring=ring)
    assert picked(play(table, [ST, ST, BLANK], [0, 1], ring=ring), "bonus", "strife") == (0, 2)
    assert stance(table) is None


@pytest.mark.parametrize(("name", "args"), [("scene.conflict", {"on": False}), ("scene.end", {})])
def test_a_checks_ring_or_a_choice_sets_the_stance_until_the_conflict_ends(table, name, args):
    fight(table)
    play(table, [S, S], [0])
    assert stance(table) == "air"
    table.ana.do("stance.set", character="aki", ring="earth")
    assert stance(table) == "earth"
    table.gm.do(name, **args)
    assert (stance(table), table.ana.view["table"]["conflict"]) == (None, False)


def test_void_stance_takes_no_strife_from_dice_but_does_from_an_anxiety(table):
    fight(table)
    assert play(table, [ST, OT, BLANK], [0, 1], ring="void", traits=using("anxiety"))["strife"] == 0
    assert strife(table) == 3


@pytest.mark.parametrize(("tn", "expected"), [(1, (True, 2, 0)), (2, (False, 0, 1))])
def test_fire_stance_adds_strife_to_the_bonus_of_a_success_only(table, tn, expected):
    fight(table)
    outcome = play(table, [ST, OT, BLANK], [0, 1], ring="fire", tn=tn)
    assert (picked(outcome, "success", "bonus", "shortfall"), strife(table)) == (expected, 2)


def test_a_change_of_stance_does_not_reach_a_check_that_is_already_rolled(table):
    fight(table)
    check = roll(table, [ST, ST])
    table.ana.do("stance.set", character="aki", ring="void")
    assert keep(table, check, [0, 1])["strife"] == 2


def test_a_critical_strike_calls_a_fitness_check_at_tn_one(table):
    check = strike(table)
    assert picked(table.ana.roll(check), "step", "skill", "tn") == ("called", "fitness", 1)
    table.ana.refused("invalid", "check.roll", character="aki", roll=check, ring="air", skill="melee")
    assert table.ana.roll(strike(table, tn=3))["tn"] == 3


def test_a_critical_strike_is_resisted_in_ones_stance(table):
    fight(table)
    table.ana.do("stance.set", character="aki", ring="fire")
    check = strike(table)
    table.ana.refused("invalid", "check.roll", character="aki", roll=check, ring="air")
    table.ana.do("check.roll", character="aki", roll=check)
    assert table.ana.roll(check)["ring"] == "fire"


@pytest.mark.parametrize(("severity", "dice", "left"), [(7, [2], 7), (7, [0], 6), (7, [0, 1], 5), (1, [0, 1], 0)])
def test_a_success_lowers_the_severity_by_one_and_the_bonus(table, severity, dice, left):
    assert play(table, [S, S, BLANK], dice, roll=strike(table, severity))["severity"] == left


@pytest.mark.parametrize(
    ("severities", "plain", "razor_adds"),
    [
        ((0, 2), "armor_damaged", ""),
        ((3, 4), "lightly_wounded", " bleeding"),
        ((5, 6), "severely_wounded", " bleeding"),
        ((7, 8), "bleeding permanent_injury", ""),
        ((9, 11), "bleeding maimed", ""),
        ((12, 13), "severely_wounded bleeding dying_3", ""),
        ((14, 15), "severely_wounded bleeding dying_1", ""),
        ((16, 40), "dead", ""),
    ],
)
def test_the_severity_gives_the_effects(table, severities, plain, razor_adds):
    table.set(apply_harm=False)  # So that each strike meets an unhurt victim.
    for severity in severities:
        for razor_edged, effects in ((False, plain), (True, plain + razor_adds)):
            check = strike(table, severity, razor_edged=razor_edged)
            assert play(table, BLANKS, [0], roll=check)["effects"] == effects.split()


def test_a_parry_costs_a_point_and_rerolls_every_die(table):
    check = resist(table)
    assert picked(*table.ana.moves(check, "void.parry"), "cost", "weapons") == (1, ["katana"])
    parry(table, check, [S, ST, SKILL_S])
    assert picked(*table.ben.told("points"), "cause", "delta", "reason") == ("parry", -1, "Not today")
    assert shown(table, check) == [S, ST, SKILL_S]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["razor_edged"], ["razor_edged", "damaged"]),
        (["durable"], []),
        (["damaged", "durable"], ["damaged"]),
        (["damaged"], ["destroyed"]),
    ],
)
def test_a_parry_harms_the_weapon(table, before, after):
    arm(table, qualities=before)
    parry(table, resist(table))
    assert table.ana.view["sheets"]["aki"]["weapons"]["katana"]["qualities"] == after


@pytest.mark.parametrize("weapon", [{"readied": False}, {"qualities": ["destroyed"]}])
def test_a_parry_needs_a_readied_weapon_that_is_not_destroyed(table, weapon):
    arm(table, **weapon)
    check = resist(table)
    table.ana.refused("invalid", "void.parry", roll=check, weapon="katana")
    table.ana.refused("not_found", "void.parry", roll=check, weapon="fan")
    assert table.ana.moves(check, "void.parry") == []


def test_a_parry_comes_only_between_rolling_to_resist_and_keeping(table):
    plain, check = roll(table, [S, S]), strike(table)
    for too_early in (plain, check):
        table.ana.refused("wrong_step", "void.parry", roll=too_early, weapon="katana")
    keep(table, plain, [0])
    keep(table, roll(table, [ET, BLANK, BLANK], roll=check), [0], [S])
    table.ana.refused("wrong_step", "void.parry", roll=check, weapon="katana")


def test_a_parry_is_allowed_once_a_session_and_its_limit_is_told_before_its_cost(table):
    table.give("aki", 1)
    parry(table, resist(table))
    table.gm.do("scene.end", force=True)
    table.ana.refused("limit_reached", "void.parry", roll=resist(table), weapon="katana")
    table.gm.do("session.start", force=True)
    table.ana.refused("no_points", "void.parry", roll=resist(table), weapon="katana")


def test_a_reroll_not_yet_used_is_still_owed_after_a_parry(table):
    check = resist(table, traits=using("adversity"))
    parry(table, check, [BLANK, S, BLANK])
    assert (step(table, check), table.ana.moves(check, "check.reroll")[0]["dice"]) == ("reroll", [1])


def test_a_reroll_already_used_is_not_repeated_after_a_parry(table):
    check = resist(table, traits=using("distinction"))
    table.ana.do("check.reroll", roll=check, dice=[0])
    parry(table, check)
    assert step(table, check) == "keep"


def test_the_gm_may_parry_for_an_adversary(table):
    check = table.gm.do("strike.inflict", character="oni", severity=5)["roll"]
    table.gm.do("check.roll", character="oni", ring="air", roll=check)
    table.gm.do("void.parry", roll=check, weapon="katana")
    assert (table.paid(), table.ana.told("points")) == ([("oni", -1, "parry")], [])
