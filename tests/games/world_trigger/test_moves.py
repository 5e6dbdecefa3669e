"""What a screen is told, so that it needs no rule of its own."""

import orjson
import pytest

from croupier.engine.render.cache import ViewCache
from tests.games.table import picked
from tests.games.world_trigger.plays import THREE, act, attack, close, duel, interfere
from tests.support.sheets import agent, traits

NO_POINT = "It needs a plot point."


def barred(seat, test, name):
    return {each.get("character"): each["text"] for each in seat.roll(test).get("barred", []) if each["name"] == name}


def futile(seat, test, name):
    return {
        move["who"][0]: move["futile"]["key"].rpartition(".")[2] for move in seat.moves(test, name) if "futile" in move
    }


@pytest.mark.parametrize(("against", "move"), [("bun", "plot.interfere"), ("trouble", "plot.complication")])
def test_an_outsider_who_gains_a_point_is_sent_the_move_and_loses_it_with_the_point(table, against, move):
    table.give("cho", 0)
    table.put("bun", agent(), kind="npc")
    test = duel(table, [6, 6, 2], [5, 5, 5]) if against == "bun" else attack(table, [5, 5, 5, 1, 2], against=against)
    views = ViewCache(table.state)
    views.whole("ana")
    for points in (1, 0):
        table.give("cho", points)
        views = views.diff_to(table.state, table.decisions[-1].changes).accept()
        moves = orjson.loads(orjson.dumps(views.whole("ana")))["rolls"][test]["moves"]
        assert any("cho" in each["who"] for each in moves if each["name"] == move) == bool(points)


def test_a_keep_that_cannot_be_bought_says_why(table):
    table.give("aya", 0)
    test = attack(table, [6, 6, 2])
    assert "barred" not in table.gm.roll(test)
    table.ben.do("test.react", roll=test, traits=traits("team"), faces=[4])
    assert barred(table.sam, test, "plot.keep") == {"aya": NO_POINT, "bun": "There is no die left to keep."}
    close(table, test)
    assert "barred" not in table.gm.roll(test)


def test_a_pass_that_has_become_final_is_the_reason(table):
    test = duel(table, [6, 6, 2], [5, 5, 5])
    act(table, "test.pass", test, "aya", "bun")
    assert barred(table.ana, test, "plot.keep")["aya"] == "A pass is final once the test is done."


def test_a_reason_never_gives_away_an_npcs_points(table):
    test = duel(table, [6, 6, 1], [5, 5, 5], against="dio")
    before = table.ana.roll(test)
    table.give("dio", 0)
    assert (table.ana.roll(test), barred(table.gm, test, "plot.complication")) == (before, {"dio": NO_POINT})


def test_the_trouble_pools_one_is_barred_without_a_point_or_a_die_to_remove(table):
    test = attack(table, [5, 5, 5, 1, 2], against="trouble")
    assert (barred(table.sam, test, "plot.complication"), barred(table.sam, test, "plot.interfere")) == (
        {None: NO_POINT},
        {},
    )
    table.gm.do("trouble.set", dice=[])
    assert barred(table.sam, test, "plot.complication") == {None: "The trouble pool has no die to lose."}


def test_interfering_is_barred_without_a_point_and_while_another_interference_stands(table):
    test = duel(table, [2, 2, 2], [2, 2, 2])
    assert barred(table.sam, test, "plot.interfere") == {None: NO_POINT}
    interfere(table, test, [8, 8, 8])
    assert barred(table.sam, test, "plot.interfere")[None].startswith("Another interference stands")


def test_ignoring_cannot_help_when_the_other_pc_has_no_point(table):
    table.give("bun", 0)
    test = duel(table, [2, 2, 2], [2, 2, 2])
    interfere(table, test, [8, 8, 8])
    assert (futile(table.ana, test, "plot.ignore"), barred(table.ben, test, "plot.ignore")) == (
        {"aya": "ignore"},
        {"bun": NO_POINT},
    )
    table.give("bun", 1)
    assert futile(table.ana, test, "plot.ignore") == {}
    act(table, "plot.ignore", test, "bun")
    assert (futile(table.ana, test, "plot.ignore"), barred(table.ana, test, "plot.ignore")) == ({}, {})
    table.give("bun", 0)
    assert barred(table.ana, test, "plot.ignore") == {"aya": "Both sides must pay, and Bun cannot."}


def test_only_the_gm_is_told_that_an_npc_could_not_pay_to_ignore(table):
    table.give("dio", 0)
    test = duel(table, [2, 2, 2], [2, 2, 2], against="dio")
    interfere(table, test, [8, 8, 8])
    assert [futile(seat, test, "plot.ignore") for seat in (table.ana, table.gm)] == [{}, {"aya": "ignore"}]


@pytest.mark.parametrize(
    ("actor", "reactor", "is_attack", "hopeless"),
    [
        ([2, 2, 2], [5, 5, 5], True, {"aya": "keep_short"}),
        ([4, 4, 4], [5, 5, 5], True, {}),
        ([8, 8, 8], [3, 3, 3], False, {"bun": "keep_short"}),
        ([8, 8, 8], [3, 3, 3], True, {}),
    ],
    ids=["out-of-reach", "would-win", "no-zone-to-lower", "lowers-the-zone"],
)
def test_a_keep_cannot_help_if_no_die_could_change_the_winner_or_the_zone(table, actor, reactor, is_attack, hopeless):
    assert futile(table.sam, duel(table, actor, reactor, attack=is_attack), "plot.keep") == hopeless


def test_a_keep_cannot_help_against_an_interference(table):
    test = duel(table, [4, 4, 4], [5, 5, 5])
    interfere(table, test, [8, 8, 8])
    assert futile(table.sam, test, "plot.keep") == {"aya": "keep_blocked", "bun": "keep_blocked"}


def test_an_open_test_says_how_it_would_end(table):
    test = duel(table, [6, 6, 2], [5, 5, 5])
    standing = table.sam.roll(test)["standing"]
    assert (close(table, test), "standing" in table.sam.roll(test)) == (standing, False)


def test_a_preview_says_which_dice_cost_a_point_and_whose_each_is(table):
    pool = traits("skill", "mobility", "team")
    preview = table.ana.preview("test.roll", character="aya", against="trouble", traits=pool)
    assert picked(preview, "paid", "free_odds", "wins_ties") == (
        ["mobility"],
        {"dice": (8, 10), "against": (6, 6)},
        None,
    )
    owners = [tuple(owner["params"].values()) for owner in preview["owners"]]
    assert owners == [("Aya", "Skill"), ("Aya", "Mobility"), ("Aya", "Team"), (), ()]
    table.set(ties="actor")
    preview = table.ana.preview("test.roll", character="aya", against="trouble", traits=THREE)
    assert picked(preview, "paid", "free_odds", "wins_ties") == ([], None, True)
    assert table.ben.preview("test.react", roll=attack(table, [6, 6, 2]), traits=THREE)["needs"] == 13


def test_owners_are_told_the_die_of_each_trait_that_has_none_on_the_sheet(table):
    listed = {
        "skill": {"category": "parameter", "rating": 9},
        "calm": {"category": "distinction"},
        "team": {"category": "support", "die": 6},
    }
    table.put("aya", {"traits": {key: {"name": key, **trait} for key, trait in listed.items()}}, "ana")
    assert [seat.character("aya").get("dice") for seat in (table.ana, table.ben)] == [{"skill": 10, "calm": 8}, None]
