"""Tables that differ only in one of L5R's secrets look the same to those who may not know it."""

import pytest

from tests.games.l5r.fights import FLAME, armor, bushi, teach
from tests.games.l5r.plays import BLANK, OPP, ST, S
from tests.games.table import rokugan
from tests.games.twins import Differs, Twins


def with_a_ghost():
    table = rokugan()
    for character in ("aki", "oni"):
        table.gm.do("sheet.edit", character=character, sheet=bushi())
    table.put("ghost", bushi(), kind="adversary", hidden=True)
    teach(table, flame=FLAME)
    return table


@pytest.fixture
def twins():
    return Twins(with_a_ghost, "ben", "sam")


def check(twins, user, faces, dice=(0, 1), **args):
    roll = twins.do(user, "check.roll", faces=faces, **args)["roll"]
    twins.do(user, "check.keep", roll=roll, dice=dice)
    return roll


def test_a_public_call_keeps_its_move_while_its_character_has_a_secret_roll_open(twins):
    twins.do("gm", "check.call", character="aki", tn=2)
    twins.do("gm", "check.roll", character=Differs("aki", "ghost"), ring="air", secret=True, faces=[S, S])


def test_an_assistants_move_outlasts_the_rollers_secret_check(twins):
    check(twins, "ana", [ST, ST, S], character="aki", ring="air", assist=["bo"])
    check(twins, "gm", [S, S], character=Differs("aki", "ghost"), ring="air", secret=True)


def test_a_guard_outlasts_the_guards_secret_check(twins):
    check(twins, "gm", [S, S], character="oni", ring="air", technique="common.guard")
    check(twins, "gm", [S, S], character=Differs("oni", "ghost"), ring="air", action="movement", secret=True)


def test_a_secret_rolls_stance_changes_no_attack(twins):
    twins.do("gm", "scene.conflict", on=True)
    check(twins, "gm", [S, S], character="oni", ring=Differs("air", "earth"), secret=True)
    args = {"character": "bo", "ring": "fire", "action": "attack", "item": "katana", "target": "oni", "tn": 1}
    roll = check(twins, "ben", [S, OPP, OPP], (0, 1, 2), **args)
    twins.do("ben", "check.opportunity", roll=roll, use="critical")


def test_an_npcs_vigilance_demeanor_and_status_stay_behind_a_concealed_tn(twins):
    sheets = Differs({"vigilance": 1, "status": 0}, {"vigilance": 2, "demeanor": {"fire": 1}, "status": 70})
    twins.do("gm", "sheet.edit", character="oni", sheet=sheets)
    args = {"character": "bo", "ring": "fire", "target": "oni"}
    check(twins, "ben", [S, S, S], (0, 1, 2), **args, technique="common.persuade", skill="games")
    check(twins, "ben", [S, S, S], (0, 1, 2), **args, action="attack", item="common.kick", tn="vigilance")


def test_a_strike_on_an_npc_does_not_tell_its_armor(twins):
    twins.do("gm", "sheet.edit", character="oni", sheet={"armor": Differs(None, armor(3, "durable"))})
    strike = twins.do("gm", "strike.inflict", character="oni", severity=1)["roll"]
    check(twins, "gm", [BLANK] * 3, character="oni", ring="air", roll=strike)


def test_a_hidden_guard_is_in_no_view_feed_preview_or_tn(twins):
    check(twins, "gm", [S, S], character="ghost", ring="air", technique="common.guard", secret=True)
    guard = Differs([S, S], [BLANK] * 2)
    rolled = check(
        twins, "gm", guard, character="ghost", ring="air", technique="common.guard", target="oni", secret=True
    )
    twins.real.gm.do("gm.reveal", roll=rolled)
    args = {"character": "bo", "ring": "air", "action": "attack", "target": "oni"}
    real, twin = ((table.ben.view["characters"], table.ben.preview("check.roll", **args)) for table in twins.tables)
    assert (real, twins.real.ben.told("guard")) == (twin, [])
    seen = twins.real.ben.roll(twins.real.ben.do("check.roll", **args)["roll"])
    assert (seen["tn"], seen["modifiers"]) == (2, [])
    twins.real.gm.do("character.edit", character="ghost", hidden=False)
    assert twins.real.ana.preview("check.roll", **args | {"character": "aki"})["tn"] == 3


def test_a_secret_channel_shows_nothing(twins):
    roll = twins.do("ana", "check.roll", character="aki", technique="flame", secret=True, faces=[S, ST, S])["roll"]
    twins.do("ana", "check.channel", roll=roll, dice=Differs([0], [1, 2]))
