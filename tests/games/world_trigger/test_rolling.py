import pytest

from tests.games.table import picked
from tests.games.world_trigger.plays import (
    THREE,
    act,
    attack,
    close,
    dice,
    duel,
    interfere,
    refused,
    step,
    totals,
    trouble,
)
from tests.support.sheets import agent, traits

AHEAD = [6, 6, 2], [5, 5, 5]


def test_a_test_waits_for_the_reactors_owner(table):
    test = attack(table)
    assert (step(table, test), table.sam.moves(test, "test.react")[0]["who"]) == ("reacting", ["bun"])
    table.ana.refused("forbidden", "test.react", roll=test, traits=THREE)
    table.gm.refused("wrong_step", "test.close", roll=test)
    for name in ("test.pass", "plot.keep", "plot.ignore"):
        refused(table, "wrong_step", name, test, "aya")
    table.ben.do("test.react", roll=test, traits=THREE)
    assert step(table, test) == "spending"
    table.ben.refused("wrong_step", "test.react", roll=test, traits=THREE)


def test_a_character_is_the_actor_in_at_most_one_open_test_but_may_react_in_others(table):
    attack(table)
    table.ana.refused("wrong_step", "test.roll", character="aya", against="trouble", traits=THREE)
    assert step(table, duel(table, *AHEAD, character="bun", against="aya")) == "spending"


def test_nobody_rolls_against_themselves(table):
    table.ana.refused("invalid", "test.roll", character="aya", against="aya", traits=THREE)


def test_the_higher_sum_of_the_two_highest_dice_wins(table):
    test = duel(table, [3, 8, 4], [7, 7, 7])
    assert (totals(table, test), dice(table, test, field="kept")) == ([12, 14], [False, True, True])
    assert picked(close(table, test), "winner", "margin", "prevented", "zone") == ("bun", 2, False, None)


@pytest.mark.parametrize(("settings", "winner", "zone"), [({}, "bun", None), ({"ties": "actor"}, "aya", 1)])
def test_a_tie_goes_to_the_reactor_unless_the_table_gives_it_to_the_actor_who_hits_zone_1(
    table, settings, winner, zone
):
    table.set(**settings)
    assert picked(close(table, duel(table, [5] * 3, [5] * 3)), "winner", "margin", "zone") == (winner, 0, zone)


def test_a_test_keeps_the_settings_that_it_was_rolled_under(table):
    test = duel(table, [5, 1, 1], [3, 3, 3])
    table.set(ties="actor", ones_count=False)
    assert picked(close(table, test), "winner", "margin") == ("bun", 0)


@pytest.mark.parametrize(("margin", "zone"), [(1, 1), (2, 1), (3, 2), (10, 5), (12, 6), (13, 7), (16, 7)])
def test_a_won_attack_hits_a_zone_by_its_margin(table, margin, zone):
    high = min(10, margin + 1)
    assert picked(close(table, duel(table, [high, margin + 2 - high, 1], [1, 1, 1])), "margin", "zone") == (
        margin,
        zone,
    )


def test_only_an_attack_has_a_zone(table):
    assert "zone" not in close(table, duel(table, *AHEAD, attack=False))


def test_the_trouble_pool_is_rolled_in_the_same_action_after_the_characters_dice(table):
    table.gm.do("trouble.set", dice=[10, 6, 8])
    test = attack(table, [2, 3, 4, 5, 1, 9], against="trouble")
    assert (step(table, test), trouble(table), dice(table, test, 1)) == ("spending", [6, 8, 10], [6, 8, 10])
    assert table.paid() == []
    table.ana.do("test.pass", roll=test, character="aya")
    assert picked(table.sam.roll(test)["outcome"], "winner", "margin") == ("trouble", 7)


@pytest.mark.parametrize(("pool", "rolled"), [([], [4, 4]), ([12], [4, 12])])
def test_a_small_trouble_pool_is_made_up_with_d4s_rolled_first(table, pool, rolled):
    table.gm.do("trouble.set", dice=pool)
    assert (dice(table, attack(table, against="trouble"), 1), trouble(table)) == (rolled, pool)


def test_the_trouble_pool_is_the_gms_and_holds_thirty_real_dice(table):
    table.ana.refused("forbidden", "trouble.set", dice=[6])
    table.gm.refused("invalid", "trouble.set", dice=[20])
    table.gm.refused("limit_reached", "trouble.set", dice=[6] * 31)


def test_the_gms_change_of_the_trouble_pool_shows_its_reason(table):
    table.gm.do("trouble.set", dice=[8, 4], reason="Night falls")
    assert picked(*table.sam.told("trouble"), "dice", "reason") == ([4, 8], "Night falls")


def test_a_pcs_ones_can_feed_the_trouble_pool_after_the_roll(table):
    duel(table, [1, 1, 1], [2, 2, 2], character="cho")
    table.set(ones_feed_trouble=True)
    duel(table, [1, 1, 1], [2, 2, 2], character="dio")
    assert trouble(table) == [6, 6]
    test = attack(table, [1, 1, 5, 1, 2], against="trouble")
    assert (dice(table, test, 1), trouble(table)) == ([6, 6], [6, 6, 8, 10])


def test_ones_feed_the_trouble_pool_only_up_to_its_limit(table):
    table.set(ones_feed_trouble=True)
    table.gm.do("trouble.set", dice=[12] * 29)
    attack(table, [1, 1, 1])
    assert trouble(table) == [10] + [12] * 29


def test_each_paid_keep_adds_the_next_highest_die_until_none_is_left(table):
    test = attack(table, [9, 2, 8, 5], traits=traits(*THREE, "calm"))
    table.ben.do("test.react", roll=test, traits=traits("team"), faces=[3])
    for total in (22, 24):
        assert picked(*table.sam.moves(test, "plot.keep"), "who", "cost", "total") == (["aya"], 1, total)
        act(table, "plot.keep", test, "aya")
        assert (table.paid(), totals(table, test)) == ([("aya", -1, "extra_keep")], [total, 3])
    table.give("aya", 0)
    for character in ("aya", "bun"):
        refused(table, "limit_reached", "plot.keep", test, character)


def test_only_ones_own_dice_are_kept_and_passed_on(table):
    test = duel(table, *AHEAD)
    for name in ("plot.keep", "test.pass"):
        refused(table, "invalid", name, test, "cho")
        table.ben.refused("forbidden", name, roll=test, character="aya")


def test_a_one_may_be_kept_with_the_point_that_it_earned(table):
    table.give("aya", 0)
    test = duel(table, [5, 5, 1], [5, 5, 5])
    act(table, "plot.keep", test, "aya")
    assert totals(table, test) == [11, 10]


def test_where_ones_do_not_count_they_add_nothing_and_cannot_be_bought(table):
    table.set(ones_count=False)
    test = duel(table, [5, 5, 1], [5, 1, 1])
    assert (totals(table, test), table.points("aya")) == ([10, 5], 4)
    refused(table, "limit_reached", "plot.keep", test, "aya")


def test_a_test_is_done_when_all_have_passed_and_a_spend_withdraws_the_passes(table):
    test = duel(table, *AHEAD)
    act(table, "test.pass", test, "aya")
    act(table, "plot.keep", test, "bun")
    act(table, "test.pass", test, "bun")
    assert step(table, test) == "spending"
    act(table, "test.pass", test, "aya")
    assert picked(table.sam.roll(test)["outcome"], "winner", "margin") == ("bun", 3)


def test_one_who_has_passed_may_still_spend_while_the_test_is_open(table):
    test = duel(table, *AHEAD)
    act(table, "test.pass", test, "bun")
    act(table, "plot.keep", test, "bun")
    assert totals(table, test) == [12, 15]


def test_a_character_with_no_points_counts_as_having_passed_without_showing_it(table):
    table.give("dio", 0)
    test = duel(table, *AHEAD, against="dio")
    assert [side["passed"] for side in table.ana.roll(test)["sides"]] == [False, False]
    act(table, "test.pass", test, "aya")
    assert step(table, test) == "done"


def test_a_test_in_which_nobody_has_a_point_is_done_at_once(table):
    table.give("aya", 0)
    assert step(table, attack(table, [2] * 5, against="trouble")) == "done"


def done(table):
    """Aya has passed by hand. Bun, who had no point, has one now."""
    table.give("bun", 0)
    test = duel(table, *AHEAD)
    act(table, "test.pass", test, "aya")
    table.give("bun", 1)
    return test


def test_a_done_test_takes_a_spend_only_from_those_who_did_not_pass_by_hand(table):
    test = done(table)
    refused(table, "wrong_step", "plot.keep", test, "aya")
    refused(table, "wrong_step", "test.pass", test, "bun")
    act(table, "plot.keep", test, "bun")
    assert picked(table.sam.roll(test), "step", "open", "outcome") == ("spending", True, None)


@pytest.mark.parametrize(
    "moving_on",
    [
        lambda table, test: close(table, test),
        lambda table, _: table.gm.do("scene.end"),
        lambda table, _: table.gm.do("character.remove", character="aya"),
        lambda table, _: attack(table, against="trouble"),
        lambda table, _: duel(table, *AHEAD, character="cho", against="bun"),
        lambda table, _: interfere(table, duel(table, *AHEAD, character="cho", against="dio"), [2] * 3, "aya"),
    ],
    ids=["closed", "scene", "removed", "actor-rolls", "reactor-reacts", "actor-interferes"],
)
def test_a_done_test_takes_no_spend_once_play_has_moved_on(table, moving_on):
    test = done(table)
    moving_on(table, test)
    refused(table, "wrong_step", "plot.keep", test, "bun")
    table.gm.refused("wrong_step", "test.close", roll=test)
    assert picked(table.gm.roll(test), "step", "moves") == ("done", [])


def test_others_rolling_and_the_trouble_pool_rolling_again_leave_a_done_test_alone(table):
    table.give("aya", 0)
    test = attack(table, [2] * 5, against="trouble")
    attack(table, character="cho", against="trouble")
    attack(table, character="bun", against="aya")
    table.give("aya", 1)
    act(table, "plot.keep", test, "aya")
    assert table.gm.roll(test)["outcome"]["winner"] == "aya"


def test_a_done_test_does_not_open_again_past_the_limit_on_open_rolls(table):
    table.give("aya", 0)
    test = attack(table, [2] * 5, against="trouble")
    for number in range(100):
        table.put(f"extra{number}", agent())
        latest = attack(table, [2] * 3, character=f"extra{number}")
    table.give("aya", 2)
    refused(table, "limit_reached", "plot.keep", test, "aya")
    table.gm.do("gm.discard", roll=latest)
    act(table, "plot.keep", test, "aya")
    assert step(table, test) == "spending"


def test_the_gm_sets_adds_and_removes_dice_which_withdraws_the_passes(table):
    test = duel(table, *AHEAD)
    act(table, "test.pass", test, "aya", "bun")
    change = {"set": [{"die": 2, "face": 7}], "remove": [0], "add": [12]}
    table.ana.refused("forbidden", "test.modify", roll=test, side=0, reason="Wind", **change)
    table.gm.do("test.modify", roll=test, side=0, reason="Wind", faces=[11], **change)
    assert table.sam.told("modified")[0]["reason"] == "Wind"
    assert (step(table, test), totals(table, test)) == ("spending", [18, 10])


def test_a_one_from_the_gms_hand_earns_nothing_and_cannot_be_claimed(table):
    table.set(ones_feed_trouble=True)
    test = duel(table, *AHEAD)
    table.gm.do("test.modify", roll=test, side=0, reason="Wind", set=[{"die": 0, "face": 1}], add=[4], faces=[1])
    assert (table.paid(), trouble(table)) == ([], [6, 6])
    refused(table, "limit_reached", "plot.complication", test, "bun", side=0, die=1)


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("invalid", {"side": 0}),
        ("invalid", {"side": 2, "add": [6]}),
        ("invalid", {"side": 0, "remove": [3]}),
        ("invalid", {"side": 0, "add": [6], "set": [{"die": 1, "face": 9}]}),
        ("wrong_step", {"side": 1, "add": [6]}),
        ("limit_reached", {"side": 0, "add": [6] * 28}),
    ],
)
def test_the_gm_changes_only_real_dice_of_a_side_that_has_rolled(table, code, change):
    table.gm.refused(code, "test.modify", roll=attack(table), reason="Wind", **change)


def test_changing_the_actors_dice_leaves_the_reactor_to_roll(table):
    test = attack(table, [2, 2, 2])
    table.gm.do("test.modify", roll=test, side=0, reason="Wind", set=[{"die": 0, "face": 9}])
    assert (step(table, test), totals(table, test)) == ("reacting", [11, 0])


def test_a_secret_test_is_seen_only_by_the_owners_of_those_in_it(table):
    test = duel(table, [1, 2, 2], [5, 5, 5], against="dio", secret=True)
    act(table, "plot.keep", test, "aya", reason="A private grudge")
    assert [picked(event, "type", "cause", "reason") for event in table.ben.told()] == [("points", "hidden", None)]
    table.ben.refused("not_found", "plot.interfere", roll=test, character="bun", traits=THREE)
    interfere(table, test, [2, 2, 2], "bun")
    assert (test in table.ben.view["rolls"], table.sam.view["rolls"]) == (True, {})


def test_a_hidden_character_is_someone_everywhere(table):
    for hidden in ("ghost", "shade"):
        table.put(
            hidden, {"traits": {"team": {"name": "Ghostly", "category": "role", "die": 12}}}, hidden=True, points=5
        )
    table.gm.do("plot.aspect", character="ghost", name="Fog", reason="The ghost hides")
    test = attack(table, [9], character="ghost", against="aya", traits=traits("team"), reason="The ghost strikes")
    table.ana.do("test.react", roll=test, traits=THREE, faces=[2, 2, 1])
    interfere(table, test, [12], "shade", traits("team"))
    act(table, "plot.complication", test, "shade", side=1, die=0)
    for opponent in ("ghost", "aya"):
        act(table, "plot.ignore", test, opponent)
        seen = str([table.ana.view, table.ana.history]).lower()
        assert ("ghost" in seen, "shade" in seen) == (False, False)
    close(table, test)
    view = table.ana.roll(test)
    assert view["outcome"]["winner"] == view["sides"][0]["character"] != view["interference"]["character"]
    assert (view["outcome"]["text"][:12], "ghost" in str([view, table.ana.history]).lower()) == ("Someone wins", False)


def test_an_npcs_points_moves_and_reasons_are_the_gms(table):
    test = duel(table, *AHEAD, character="dio", reason="It is a decoy")
    assert "dio" not in str(table.ben.roll(test)["moves"])
    act(table, "plot.keep", test, "dio", reason="It is a decoy")
    assert (table.ben.told("points"), "decoy" in str([table.ben.view, table.ben.history])) == ([], False)


def test_a_preview_gives_the_cost_and_what_the_pool_is_up_against(table):
    preview = table.ana.preview("test.roll", character="aya", against="trouble", traits=traits("skill", "mobility"))
    assert picked(preview, "cost", "dice", "odds") == (1, [8, 6, 6, 6], {"dice": (8, 6), "against": (6, 6)})
    test = attack(table, [6, 6, 2])
    assert table.ben.preview("test.react", roll=test, traits=THREE)["needs"] == 12
    table.ben.do("test.react", roll=test, traits=THREE, faces=[7, 7, 2])
    assert picked(table.gm.preview("plot.interfere", roll=test, character="cho", traits=THREE), "cost", "needs") == (
        1,
        15,
    )
