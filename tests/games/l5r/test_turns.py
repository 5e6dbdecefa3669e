"""The order of turns, moving through it, and all that ends on the way."""

import pytest

from croupier.engine.model.refusal import Refusal
from tests.games.l5r.fights import afflict, attack, bushi, check, conditions, fatigue, suffer, tire
from tests.games.l5r.plays import BLANK, S
from tests.games.l5r.turns import order, pass_turns, start_turns, turn

MISS = [BLANK] * 3


def go(table, character, round_number):
    table.gm.do("turn.set", character=character, round=round_number)


def tn_against(table, target):
    return table.gm.preview(
        "check.roll", character="oni", action="attack", item="katana", target=target, tn=2, ring="air"
    )["tn"]


def test_turns_need_a_conflict_an_initiative_and_the_gm(table):
    assert turn(table.gm) is None
    table.gm.refused("wrong_step", "turn.next")
    table.gm.refused("wrong_step", "turn.set", character="aki", round=1)
    table.gm.do("scene.conflict", on=True)
    assert "initiative" in table.gm.refused("wrong_step", "turn.next")
    table.gm.do("initiative.set", character="aki", value=3)
    table.ana.refused("forbidden", "turn.next")
    pass_turns(table)
    assert [each["text"] for each in table.sam.told()] == ["Round 1.", "The turn passes to Aki."]
    table.gm.do("scene.conflict", on=False)
    assert (turn(table.gm), order(table.gm)) == (None, [])


def test_an_owner_ends_only_their_own_turn_and_only_once(table):
    start_turns(table, aki=7, bo=5)
    table.ben.refused("forbidden", "turn.next")
    table.ben.refused("forbidden", "turn.next", character="bo")
    table.ana.do("turn.next", character="aki", round=1)
    table.gm.refused("wrong_step", "turn.next", character="aki", round=1)
    table.ben.do("turn.next")
    table.gm.refused("wrong_step", "turn.next", character="aki", round=1)
    assert turn(table.sam) == (2, "aki")


def test_ties_go_to_the_lower_honor_then_to_pcs_adversaries_and_minions(armed):
    armed.gm.do("sheet.edit", character="aki", sheet={"honor": 50})
    armed.put("zed", bushi())
    start_turns(armed, thug=5, oni=5, aki=5, zed=5, bo=4)
    assert order(armed.sam) == ["zed", "oni", "thug", "aki", "bo"]


def test_the_dead_the_hidden_and_the_absent_have_no_place(armed):
    start_turns(armed, aki=9, bo=8, oni=7, thug=6)
    afflict(armed, "bo", "dead")
    armed.gm.do("character.edit", character="oni", hidden=True)
    armed.gm.do("character.edit", character="thug", in_scene=False)
    pass_turns(armed)
    assert (order(armed.gm), turn(armed.gm)) == (["aki"], (2, "aki"))


def test_an_edited_initiative_neither_repeats_nor_skips_a_turn(table):
    start_turns(table, aki=9, bo=8, oni=7)
    table.gm.do("initiative.set", character="aki", value=1)
    table.gm.do("initiative.set", character="oni", value=12)
    turns = []
    for _ in range(5):
        pass_turns(table)
        turns.append(turn(table.gm))
    assert turns == [(1, "oni"), (1, "bo"), (2, "oni"), (2, "bo"), (2, "aki")]


def test_turns_go_on_when_the_acting_character_is_removed(table):
    start_turns(table, aki=9, oni=8, bo=7)
    pass_turns(table)
    table.gm.do("character.remove", character="oni")
    assert turn(table.ana) == (1, None)
    pass_turns(table)
    assert turn(table.ana) == (1, "bo")


def test_a_hidden_characters_turn_names_nobody(table):
    table.gm.do("character.edit", character="oni", hidden=True)
    start_turns(table, aki=9, oni=8, bo=7)
    go(table, "oni", 1)
    assert (turn(table.gm), turn(table.ana)) == ((1, "oni"), (1, None))
    assert "oni" not in str((table.ana.view, table.ana.told(), table.ana.refused("forbidden", "turn.next"))).lower()
    pass_turns(table)
    assert turn(table.ana) == (1, "bo")


def test_a_secret_initiative_counts_but_is_not_listed_for_players(table):
    check(table.gm, "oni", "fire", [S, S, S], "initiative", secret=True)
    start_turns(table, aki=3, bo=2)
    assert (order(table.gm), order(table.ana), turn(table.ana)) == (["oni", "aki", "bo"], ["aki", "bo"], (1, "oni"))


def test_a_group_of_minions_shares_an_initiative_a_turn_and_a_stance(table):
    for minion in ("m1", "m2", "m3"):
        table.put(minion, bushi(), kind="minion", group="Bandits")
    afflict(table, "m3", "dazed")
    start_turns(table, m2=9, aki=5)
    assert table.sam.view["table"]["order"] == [["m1", "m2", "m3"], ["aki"]]
    assert table.sam.told("turn")[0]["text"] == "The turn passes to Bandits."
    check(table.gm, "m2", "fire", MISS)
    assert {table.sam.character(each)["stance"] for each in ("m1", "m2", "m3")} == {"fire"}
    go(table, "m3", 1)
    assert conditions(table, "m3") == {"dazed"}
    pass_turns(table)
    assert (turn(table.gm), conditions(table, "m3")) == ((1, "aki"), set())
    table.gm.do("initiative.set", character="m1", value=2, group=True)
    table.gm.do("initiative.set", character="m3", value=7)
    assert table.sam.view["table"]["order"] == [["m3"], ["aki"], ["m1", "m2"]]


@pytest.mark.parametrize(
    ("action", "left"),
    [
        ("other", set()),
        ("attack", {"dazed"}),
        ("scheme", {"dazed", "silenced"}),
        ("support", {"disoriented"}),
    ],
)
def test_conditions_wear_off_after_a_turn_without_their_actions(table, action, left):
    start_turns(table, aki=7, bo=5)
    afflict(table, "aki", "dazed", "disoriented", "immobilized", "silenced", "prone")
    check(table.ana, "aki", "fire", MISS, action)
    table.ana.do("turn.next")
    assert conditions(table, "aki") == left | {"prone"}
    assert len(table.sam.told("condition")) == 4 - len(left)
    check(table.ana, "aki", "fire", MISS, "scheme")  # On another's turn.
    pass_turns(table, 2)
    assert conditions(table, "aki") == {"prone"}


def test_the_dying_lose_a_round_as_each_starts_and_die_as_their_turn_ends(table):
    start_turns(table, aki=7, bo=5)
    suffer(table, "bo", 14)
    pass_turns(table, 2)
    assert (turn(table.gm), table.sam.character("bo")["dying_rounds"]) == ((2, "aki"), 0)
    pass_turns(table)
    assert "dead" not in conditions(table, "bo")
    pass_turns(table)
    assert ("dead" in conditions(table, "bo"), order(table.gm), turn(table.gm)) == (True, ["aki"], (3, "aki"))
    table.gm.refused("wrong_step", "dying.set", character="bo", rounds=1)


def test_going_back_and_forth_ends_no_turn_and_starts_no_round_twice(table):
    table.gm.do("dying.set", character="oni", rounds=9)
    start_turns(table, aki=7, bo=5)
    afflict(table, "bo", "dazed")
    go(table, "bo", 1)
    go(table, "aki", 1)
    assert conditions(table, "bo") == {"dazed"}
    afflict(table, "aki", "dazed")
    for step in (("bo", 1), ("aki", 2), ("bo", 1), ("aki", 2)):
        go(table, *step)
    assert (conditions(table, "aki"), conditions(table, "bo")) == ({"dazed"}, set())
    assert table.sam.character("oni")["dying_rounds"] == 7
    go(table, "aki", 2)
    assert not table.decisions[-1].is_action
    go(table, "bo", 5)
    assert (conditions(table, "aki"), table.sam.character("oni")["dying_rounds"]) == (set(), 4)


def test_a_skipped_character_can_be_gone_back_to(table):
    afflict(table, "bo", "dazed")
    afflict(table, "oni", "dazed")
    start_turns(table, aki=7, bo=5, oni=3)
    go(table, "oni", 1)
    go(table, "bo", 1)
    assert (conditions(table, "bo"), conditions(table, "oni")) == ({"dazed"}, {"dazed"})
    pass_turns(table)
    assert (turn(table.gm), conditions(table, "bo"), conditions(table, "oni")) == ((1, "oni"), set(), {"dazed"})


def test_a_guard_lasts_until_the_guards_next_turn_starts(armed):
    start_turns(armed, aki=7, oni=6, bo=5)
    check(armed.ana, "aki", "fire", [S, S, S], None, technique="common.guard", target="bo")
    go(armed, "oni", 1)
    go(armed, "aki", 1)
    go(armed, "bo", 1)
    assert tn_against(armed, "bo") == 4
    pass_turns(armed)
    assert (tn_against(armed, "bo"), len(armed.sam.told("guard"))) == (2, 1)


def test_tags_change_the_tn_of_attacks_until_they_end(armed):
    start_turns(armed, aki=7, bo=5)
    armed.ana.do("tag.add", character="aki", name="Striking as Air", attacked=2, until="turn")
    exposed = armed.ana.do("tag.add", character="aki", name="Exposed", attacked=-1, until="scene")["tag"]
    pass_turns(armed)
    assert tn_against(armed, "aki") == 3
    pass_turns(armed)
    assert tn_against(armed, "aki") == 1
    armed.set(players_modify_dice=False)
    armed.ana.refused("forbidden", "tag.add", character="aki", name="Cover", attacked=1, until="turn")
    armed.ana.refused("forbidden", "tag.remove", character="aki", tag=exposed)
    armed.gm.do("tag.remove", character="aki", tag=exposed)
    armed.gm.refused("not_found", "tag.remove", character="aki", tag=exposed)
    for _ in range(20):
        armed.ana.do("tag.add", character="aki", name="Note", until="scene")
    armed.ana.refused("limit_reached", "tag.add", character="aki", name="Note", until="scene")
    armed.gm.do("scene.end")
    assert "tags" not in armed.sam.character("aki")


def test_a_nights_rest_removes_twice_water_and_ends_exhaustion(table):
    tire(table, "aki", 7)
    tire(table, "oni", 3)
    afflict(table, "aki", "exhausted")
    table.gm.do("rest.night", characters=["aki", "aki", "oni"])
    assert (fatigue(table, "aki"), fatigue(table, "oni"), conditions(table, "aki")) == (3, 0, set())


def test_a_turn_is_undone_with_what_it_ended(armed):
    afflict(armed, "aki", "dazed")
    start_turns(armed, aki=7, bo=5)
    before = armed.state
    armed.ana.do("turn.next")
    armed.ana.take_back(armed.seq)
    assert armed.state == before
    pass_turns(armed, 2)
    with pytest.raises(Refusal, match=r"The turn passes|Round"):
        armed.gm.undo(armed.seq - 1)


def test_turns_forbid_no_check(armed):
    start_turns(armed, bo=7, aki=5)
    attack(armed)
    assert fatigue(armed, "oni") == 4
