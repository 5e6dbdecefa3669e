"""Calls to a group, with a purpose, and corrected."""

from croupier.engine.model import limits
from tests.games.l5r.fights import check
from tests.games.l5r.plays import S, call, roll
from tests.games.table import picked


def call_both(table, **args):
    return table.gm.do("check.call", characters=["aki", "bo", "aki"], **args)["rolls"]


def test_a_call_says_what_it_is_for(table):
    called = call(table, tn=2, purpose="To spot the ambush")
    assert table.ben.told("called")[0]["reason"] == "To spot the ambush"
    assert table.ben.roll(roll(table, roll=called))["purpose"] == "To spot the ambush"


def test_a_call_needs_one_or_several_characters_and_a_tn(table):
    for args in ({"tn": 2}, {"character": "aki"}, {"character": "aki", "characters": ["bo"], "tn": 2}):
        table.gm.refused("invalid", "check.call", **args)


def test_a_group_call_is_one_action_whose_rolls_share_a_group(table):
    first, second = call_both(table, tn=2), call_both(table, tn=2)
    groups = [table.sam.roll(each)["group"] for each in (*first, *second)]
    assert groups[0] == groups[1] != groups[2] == groups[3]
    assert "group" not in table.sam.roll(table.gm.do("check.call", characters=["aki"], tn=2)["roll"])


def test_a_group_call_is_refused_whole_when_it_would_pass_the_limit_on_open_rolls(table):
    for _ in range(limits.OPEN_ROLLS - 1):
        call(table, tn=2)
    table.gm.refused("limit_reached", "check.call", characters=["aki", "bo"], tn=2)


def test_a_called_action_binds_the_answer_and_initiative_is_called_at_tn_one(table):
    called, _ = call_both(table, action="initiative")
    assert picked(table.ana.roll(called), "action", "tn") == ("initiative", 1)
    table.ana.refused("invalid", "check.roll", character="aki", ring="air", roll=called, action="attack")
    check(table.ana, "aki", "air", [S, S], "initiative", roll=called)
    assert table.sam.character("aki")["initiative"] == 7


def test_revealing_one_roll_of_a_group_reveals_its_tn_for_all(table):
    table.give("aki", 0)
    table.give("bo", 0)
    for_aki, for_bo = call_both(table, tn=3, concealed=True)
    apart = call(table, tn=3, concealed=True)
    roll(table, [S, S], roll=for_aki, secret=True)
    table.gm.do("gm.reveal", roll=for_bo)
    assert [table.ana.roll(each)["tn"] for each in (for_aki, for_bo, apart)] == [3, 3, None]
    assert table.ben.roll(for_aki) is None
    table.ana.do("check.keep", roll=for_aki, dice=[0])
    check(table.ben, "bo", "air", [S, S], roll=for_bo)
    assert table.points("aki", "bo") == (1, 0)


def test_a_tn_is_corrected_for_those_of_the_group_who_have_not_rolled(table):
    for_aki, for_bo = call_both(table, tn=3, concealed=True)
    roll(table, roll=for_aki)
    table.gm.do("check.correct", roll=for_aki, tn=4)
    assert [table.gm.roll(each)["tn"] for each in (for_aki, for_bo)] == [3, 4]
    assert [event["text"] for event in table.ben.told()] == ["The GM now asks Bo for a check at a concealed TN."]
    table.ben.do("check.roll", character="bo", ring="air", roll=for_bo)
    table.gm.refused("wrong_step", "check.correct", roll=for_bo, tn=2)
