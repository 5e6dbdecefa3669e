import pytest

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.dice import GivenDice
from tests.games.l5r.plays import (
    BLANK,
    ET,
    OPP,
    OT,
    SKILL_E,
    SKILL_ET,
    SKILL_S,
    SKILL_SO,
    ST,
    S,
    call,
    keep,
    play,
    roll,
    set_strife,
    shown,
    step,
    strife,
)
from tests.games.table import picked
from tests.support.sheets import samurai
from tests.support.sheets import traits as using


def test_the_dice_show_the_symbols_of_the_rulebook(table):
    table.put("aki", {"rings": dict.fromkeys(("air", "earth", "fire", "water", "void"), 6), "skills": {"go": 9}}, "ana")
    check = roll(table, [*range(1, 7), *range(1, 10)], skill="go")
    table.ana.do(
        "check.modify", roll=check, reason="The rest", add=[{"kind": "skill", "face": n} for n in (10, 11, 12)]
    )
    assert "|".join(shown(table, check, "symbols")) == "|OT|O|ST|S|ET" + "|||O|O|O|ST|ST|S|S|SO|ET|E"


def test_the_pool_is_ring_dice_then_skill_dice(table):
    check = roll(table, ring="fire", skill="fitness")
    assert shown(table, check, "kind") == ["ring"] * 3 + ["skill"]
    assert picked(table.ben.roll(check), "step", "keep_limit", "tn") == ("keep", 3, 2)


def test_a_skill_that_is_not_listed_has_rank_zero(table):
    assert shown(table, roll(table, skill="seafaring"), "kind") == ["ring"] * 2


def test_a_check_needs_a_ring(table):
    assert "`ring`" in table.ana.refused("invalid", "check.roll", character="aki")


def test_an_assistant_adds_a_skill_die_if_skilled_or_else_a_ring_die_and_one_keep(table):
    table.put("oni", samurai(skills={}), kind="adversary")
    check = roll(table, skill="fitness", assist=["bo", "oni"])
    assert shown(table, check, "kind") == ["ring"] * 3 + ["skill"] * 2
    assert table.ana.roll(check)["keep_limit"] == 4


@pytest.mark.parametrize(("assist", "code"), [(["aki"], "invalid"), (["bo", "bo"], "invalid"), (["who"], "not_found")])
def test_an_assistant_is_another_character_and_helps_once(table, assist, code):
    table.ana.refused(code, "check.roll", character="aki", ring="air", assist=assist)


def test_seizing_the_moment_buys_a_ring_die_and_a_keep(table):
    check = roll(table, skill="fitness", seize=True)
    assert table.paid() == [("aki", -1, "seize")]
    assert shown(table, check, "kind") == ["ring"] * 3 + ["skill"]
    assert table.ana.roll(check)["keep_limit"] == 3


def test_the_moment_cannot_be_seized_after_the_roll(table):
    check = roll(table)
    table.ana.refused("wrong_step", "check.roll", character="aki", ring="air", roll=check, seize=True)


def test_a_pool_holds_at_most_thirty_dice(table):
    helpers = [f"helper{n}" for n in range(29)]
    for helper in helpers:
        table.put(helper, samurai())
    table.ana.refused("limit_reached", "check.roll", character="aki", ring="air", assist=helpers)
    assert len(shown(table, roll(table, assist=helpers[1:]))) == 30


def test_nobody_rolls_again_before_finishing_their_check(table):
    waiting, check = call(table, tn=1), roll(table, [S, S])
    table.ana.refused("wrong_step", "check.roll", character="aki", ring="air")
    table.ana.refused("wrong_step", "check.roll", character="aki", ring="air", roll=waiting)
    assert table.ana.moves(waiting, "check.roll") == []
    keep(table, check, [0])
    assert roll(table, roll=waiting) == waiting


def test_a_call_fixes_what_it_names(table):
    called = call(table, tn=3, ring="fire", skill="fitness")
    assert step(table, called) == "called"
    for contradiction in ({"tn": 2}, {"tn": "vigilance", "target": "bo"}, {"ring": "air"}, {"skill": "melee"}):
        table.ana.refused("invalid", "check.roll", character="aki", roll=called, **contradiction)
    table.ana.do("check.roll", character="aki", roll=called, tn=3)
    assert picked(table.ana.roll(called), "tn", "ring", "skill") == (3, "fire", "fitness")
    assert len(shown(table, called)) == 4


def test_a_call_is_answered_only_by_its_character(table):
    table.ben.refused("invalid", "check.roll", character="bo", ring="air", roll=call(table, tn=1))


def test_a_check_that_names_no_tn_takes_the_default(table):
    table.gm.do("check.default_tn", tn=4)
    assert play(table, [S, S], [0, 1])["shortfall"] == 2
    assert play(table, [S, S], [0, 1], tn=1)["bonus"] == 1


@pytest.mark.parametrize("dice", [[], [0, 1, 2], [0, 0], [3]])
def test_one_die_up_to_the_limit_is_kept(table, dice):
    table.ana.refused("invalid", "check.keep", roll=roll(table, [S, S, SKILL_S], skill="fitness"), dice=dice)


def test_dice_are_kept_only_between_the_roll_and_the_end(table):
    check = call(table, tn=1)
    table.ana.refused("wrong_step", "check.keep", roll=check, dice=[0])
    keep(table, roll(table, [S, S], roll=check), [0])
    table.ana.refused("wrong_step", "check.keep", roll=check, dice=[1])


def test_the_compromised_cannot_keep_strife_but_must_keep_what_they_can(table):
    set_strife(table, 9)
    check = roll(table, [ST, BLANK])
    assert "compromised" in table.ana.refused("invalid", "check.keep", roll=check, dice=[0])
    table.ana.refused("invalid", "check.keep", roll=check, dice=[])
    assert picked(*table.ana.moves(check, "check.keep"), "dice", "min", "max") == ([1], 1, 1)


def test_the_compromised_keep_nothing_when_every_die_shows_strife(table):
    set_strife(table, 9)
    assert picked(play(table, [ET, OT], []), "success", "successes") == (False, 0)


def test_the_compromised_cannot_keep_strife_from_an_explosion(table):
    set_strife(table, 9)
    check = roll(table, [BLANK, BLANK, SKILL_E], skill="fitness")
    keep(table, check, [2], [SKILL_ET])
    table.ana.refused("invalid", "check.keep", roll=check, dice=[3])


def test_each_kept_explosion_rolls_a_die_of_its_kind_in_index_order(table):
    check = roll(table, [ET, ET, SKILL_E], skill="fitness")
    keep(table, check, [2, 0], [S, SKILL_SO])
    assert (step(table, check), shown(table, check, "kind")[3:]) == ("explode", ["ring", "skill"])
    assert picked(keep(table, check, [3, 4]), "successes", "opportunity", "strife") == (4, 1, 1)


def test_a_kept_explosion_explodes_again_and_its_die_may_be_left(table):
    check = roll(table, [ET, BLANK])
    keep(table, check, [0], [ET])
    keep(table, check, [2], [ET])
    assert keep(table, check, [])["successes"] == 2


def test_a_die_that_was_passed_over_cannot_be_kept_after_an_explosion(table):
    check = roll(table, [ET, S])
    keep(table, check, [0], [S])
    for settled in (0, 1):
        table.ana.refused("invalid", "check.keep", roll=check, dice=[settled])


def test_a_die_that_is_not_kept_never_explodes(table):
    assert play(table, [ET, S], [1])["successes"] == 1


@pytest.mark.parametrize(("tn", "expected"), [(1, (True, 1, 0)), (2, (True, 0, 0)), (5, (False, 0, 3))])
def test_bonus_and_shortfall_are_the_distance_from_the_tn(table, tn, expected):
    outcome = play(table, [ST, S, OT], [0, 1, 2], ring="fire", tn=tn)
    assert picked(outcome, "success", "bonus", "shortfall") == expected
    assert (*picked(outcome, "successes", "opportunity", "strife"), strife(table)) == (2, 1, 2, 2)


@pytest.mark.parametrize(
    ("item", "tn", "expected"), [("yari", 1, (6, 3)), ("yari", 3, (None, None)), ("resolve", 1, (None, None))]
)
def test_a_success_with_a_weapon_adds_damage_and_deadliness(table, item, tn, expected):
    table.put("aki", samurai(weapons={"yari": {"name": "Yari", "damage": 5, "deadliness": 3}}), "ana")
    assert picked(play(table, [S, S], [0, 1], item=item, tn=tn), "damage", "deadliness") == expected


def test_the_suggested_keep_takes_successes_and_leaves_needless_strife(table):
    check = roll(table, [OT, S, BLANK, SKILL_E], ring="fire", skill="fitness")
    assert table.ana.moves(check, "check.keep")[0]["suggested"] == [1, 3]


def modify(seat, check, **args):
    seat.do("check.modify", roll=check, reason="Way of the Crane", **args)


def test_between_equal_explosions_the_skill_die_is_suggested(table):
    check = roll(table, [ET, ET, SKILL_ET], skill="fitness")
    assert table.ana.moves(check, "check.keep")[0]["suggested"] == [0, 2]


def test_an_exploded_die_can_be_kept_after_an_earlier_die_is_removed(table):
    check = roll(table, [BLANK, ET])
    keep(table, check, [1], [S])
    table.gm.do("check.modify", roll=check, remove=[0], reason="A ruling")
    assert table.ana.moves(check, "check.keep")[0]["dice"] == [1]
    assert keep(table, check, [1])["successes"] == 2


def test_a_change_that_would_do_nothing_during_an_explosion_is_refused(table):
    check = roll(table, [S, ET])
    assert picked(table.ana.moves(check, "check.modify")[0], "changeable", "extra_keep") == ([0, 1], True)
    keep(table, check, [1], [S])
    assert picked(table.ana.moves(check, "check.modify")[0], "changeable", "extra_keep") == ([1, 2], False)
    table.ana.refused("wrong_step", "check.modify", roll=check, extra_keep=1, reason="A kata")
    table.ana.refused("invalid", "check.modify", roll=check, reroll=[0], reason="A kata")
    table.ana.refused("invalid", "check.modify", roll=check, set=[{"die": 0, "face": S}], reason="A kata")


def test_a_modification_rerolls_sets_and_adds_dice_and_shows_its_reason(table):
    check = roll(table, [BLANK, BLANK])
    added = [{"kind": "skill"}, {"kind": "ring", "face": OPP}]
    modify(table.ana, check, reroll=[1], set=[{"die": 0, "face": ST}], add=added, extra_keep=1, faces=[S, SKILL_S])
    assert table.sam.told("modified")[0]["reason"] == "Way of the Crane"
    assert shown(table, check) == [ST, S, SKILL_S, OPP]
    assert keep(table, check, [0, 1, 2])["successes"] == 3


def test_a_die_added_as_kept_is_outside_the_limit_and_explodes_with_the_next_keep(table):
    check = roll(table, [S, S])
    modify(table.ana, check, add=[{"kind": "skill", "face": SKILL_E, "kept": True}])
    keep(table, check, [0, 1], [SKILL_S])
    assert keep(table, check, [3])["successes"] == 4


def test_a_check_can_be_modified_while_it_explodes_but_not_before_or_after(table):
    check = call(table, tn=1)
    table.ana.refused("wrong_step", "check.modify", roll=check, reason="Early", extra_keep=1)
    keep(table, roll(table, [ET, BLANK], roll=check), [0], [BLANK])
    modify(table.ana, check, set=[{"die": 2, "face": S}])
    assert keep(table, check, [2])["successes"] == 2
    table.ana.refused("wrong_step", "check.modify", roll=check, reason="Late", extra_keep=1)


@pytest.mark.parametrize(
    "args",
    [
        {"extra_keep": 1},
        {"reason": " ", "extra_keep": 1},
        {"reason": "Nothing changes"},
        {"reason": "No such face", "set": [{"die": 0, "face": 7}]},
        {"reason": "No such face", "add": [{"kind": "ring"}, {"kind": "ring", "face": 0}]},
        {"reason": "No such die", "reroll": [2]},
    ],
)
def test_a_modification_needs_a_reason_and_real_dice(table, args):
    table.ana.refused("invalid", "check.modify", roll=roll(table), **args)


def test_only_the_gm_changes_a_tn_or_removes_a_die(table):
    check = roll(table, [BLANK, S])
    for change in ({"tn": 1}, {"remove": [0]}):
        table.ana.refused("forbidden", "check.modify", roll=check, reason="Please", **change)
        modify(table.gm, check, **change)
    assert keep(table, check, [0])["success"]


def test_modifying_dice_can_be_reserved_for_the_gm(table):
    table.set(players_modify_dice=False)
    check = roll(table)
    table.ana.refused("forbidden", "check.modify", roll=check, reason="Please", extra_keep=1)
    assert table.ana.moves(check, "check.modify")[0]["who"] == "gm"


def test_a_secret_check_shows_others_only_the_change_of_points_and_strife(table):
    check = roll(table, [ST, S, S], seize=True, secret=True, reason="A private vow")
    assert [picked(event, "type", "cause", "reason") for event in table.ben.told()] == [("points", "hidden", None)]
    table.ben.refused("not_found", "check.keep", roll=check, dice=[0])
    keep(table, check, [0])
    assert [picked(event, "type", "cause") for event in table.ben.told()] == [("strife", "hidden")]
    assert (check in table.ana.view["rolls"], table.ben.view["rolls"]) == (True, {})


def test_a_hidden_character_rolls_as_someone(table):
    table.put("ghost", samurai(), kind="adversary", hidden=True)
    check = table.gm.do("check.roll", character="ghost", ring="air", skill="fitness", traits=using("passion"))["roll"]
    assert picked(table.ana.roll(check), "name", "skill", "traits") == ("Someone", None, None)
    assert "ghost" not in str([table.ana.view, table.ana.history]).lower()


def test_entered_dice_are_marked_and_need_the_tables_leave(table):
    args, dice = {"character": "aki", "ring": "air"}, GivenDice([S, OPP])
    with pytest.raises(Refusal, match="Only the GM can enter dice"):
        table.ana.decide("check.roll", args, dice)
    table.set(physical_dice=True)
    table.state = table.ana.decide("check.roll", args, dice).state
    assert shown(table, *table.state.rolls, "entered") == [True, True]


def test_a_preview_gives_the_cost_the_dice_and_the_odds_to_ask_for(table):
    assert table.ana.preview(
        "check.roll", character="aki", ring="air", skill="fitness", seize=True, exploit=["distinction"]
    ) == {
        "cost": 2,
        "costs": {"seize": 1, "exploit": 1},
        "dice": [6, 6, 6, 12],
        "action": "other",
        "ring": "air",
        "skill": "fitness",
        "tn": 2,
        "modifiers": [],
        "odds": {"ring": 3, "skill": 1, "keep": 3, "compromised": False, "reroll": "distinction"},
    }


def test_refusals_come_in_the_order_of_the_protocol(table):
    table.give("aki", 0)
    check = roll(table, [S, S])
    args = {"character": "aki", "ring": "air", "seize": True, "assist": ["aki"], "item": "bow"}
    table.ben.refused("invalid", "check.roll", **args, target="nobody", tn=True)
    table.ben.refused("not_found", "check.roll", **args, target="nobody")
    table.ben.refused("forbidden", "check.roll", **args)
    table.ana.refused("not_found", "check.roll", **args)
    del args["item"]
    table.ana.refused("wrong_step", "check.roll", **args)
    keep(table, check, [0])
    table.ana.refused("invalid", "check.roll", **args)
    del args["assist"]
    table.ana.refused("no_points", "check.roll", **args)


def test_added_dice_count_towards_the_largest_pool(table):
    roll = table.ana.do("check.roll", character="aki", ring="air")["roll"]
    table.gm.refused("limit_reached", "check.modify", roll=roll, reason="More", add=[{"kind": "ring"}] * 29)
    table.gm.do("check.modify", roll=roll, reason="More", add=[{"kind": "ring"}] * 29, remove=[0])
