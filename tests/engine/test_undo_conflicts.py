"""An undo takes effect or is refused, and what depends on it goes with it or not at all."""

import pytest

from tests.support import has, samurai, traits

RINGS = samurai()["rings"]


def test_an_edit_of_one_key_is_undone_past_an_edit_of_another(l5r):
    first = l5r.gm.do("character.edit", character="aki", sheet={"rings": RINGS | {"fire": 5}})["seq"]
    l5r.gm.do("character.edit", character="aki", sheet={"skills": {"courtesy": 1}})
    l5r.gm.do("character.edit", character="aki", hidden=True)
    l5r.gm.do("gm.undo", seq=first)
    has(l5r.gm.view["sheets"]["aki"], rings=RINGS, skills={"courtesy": 1})


@pytest.mark.parametrize(
    ("name", "first", "later"),
    [
        ("sheet.edit", {"sheet": {"rings": RINGS | {"fire": 5}}}, {"sheet": {"rings": RINGS | {"fire": 4}}}),
        ("strife.adjust", {"add": 1}, {"add": -1}),
        ("fatigue.adjust", {"add": 2}, {"add": -5}),
        ("condition.set", {"condition": "prone", "on": True}, {"condition": "prone", "on": False}),
        ("sheet.edit", {"sheet": {"composure": 5}}, {"sheet": {"composure": 6}}),
        ("character.edit", {"name": "Akiko"}, {"name": "Akiko", "group": "Cranes"}),
        ("strife.adjust", {"set": 2}, {"set": 4}),
    ],
)
def test_an_undo_that_a_later_action_would_cancel_is_a_conflict(l5r, name, first, later):
    seqs = [l5r.gm.do(name, character="aki", **args)["seq"] for args in (first, later)]
    has(l5r.gm.refused("conflict", "gm.undo", seq=seqs[0]), seq=seqs[1])


def test_so_is_one_of_a_setting_that_was_sent_again(border):
    first = border.gm.do("settings.set", session_points=3)["seq"]
    later = border.gm.do("settings.set", session_points=3, ties="actor")["seq"]
    has(border.gm.refused("conflict", "gm.undo", seq=first), seq=later)


def test_a_later_roll_in_the_same_stance_does_not_stand_in_the_way(l5r):
    l5r.gm.do("scene.conflict", on=True)
    rolls = []
    for _ in range(2):
        rolls.append(l5r.ana.do("check.roll", character="aki", ring="air", faces=[1, 1])["roll"])
        l5r.ana.do("check.keep", roll=rolls[-1], dice=[0])
    l5r.gm.do("gm.undo", roll=rolls[0])
    assert list(l5r.gm.view["rolls"]) == rolls[1:]


def test_a_conflict_lists_all_that_depends_on_it_and_they_go_in_one_action(border):
    gain = border.gm.do("gm.points", character="aya", add=2)["seq"]
    spend = border.ana.do("points.spend", character="aya", amount=4)["seq"]
    border.ben.do("points.spend", character="bun")
    aspect = border.ana.do("plot.aspect", character="aya", name="Smoke")["seq"]
    topped = border.gm.do("gm.points", character="aya", set=3)["seq"]
    refusal = border.gm.refused("conflict", "gm.undo", seq=gain)
    assert [each["seq"] for each in refusal["dependents"]] == [spend, topped]
    has(refusal["dependents"][0], text="Aya spends 4 plot points.", key="currency.loss.plain")

    assert border.gm.refused("conflict", "gm.undo", seq=gain, dependents=[spend]) == refusal
    assert border.gm.points("aya") == 3
    done = border.gm.do("gm.undo", seq=gain, dependents=[spend, topped, aspect])
    assert done["undone"] == [gain, spend, topped]
    assert (border.gm.points("aya"), border.gm.points("bun"), len(border.gm.view["aspects"])) == (2, 2, 1)
    assert [action["seq"] for action in border.ben.history() if action.get("undone")] == [gain, spend, topped]


def test_a_roll_that_depends_on_it_goes_whole(border):
    gain = border.gm.do("gm.points", character="aya", add=1)["seq"]
    border.ana.do("points.spend", character="aya", amount=3)
    pool = traits("team", "skill", "mobility")
    roll = border.ana.do("test.roll", character="aya", against="trouble", traits=pool, secret=True, faces=[5] * 5)
    border.gm.do("gm.reveal", roll=roll["roll"])
    dependents = [each["seq"] for each in border.gm.refused("conflict", "gm.undo", seq=gain)["dependents"]]
    assert dependents == [roll["seq"]]
    border.gm.do("gm.undo", seq=gain, dependents=dependents)
    assert (border.gm.view["rolls"], border.gm.points("aya")) == ({}, 0)


def test_nothing_is_listed_when_what_depends_on_it_cannot_be_undone(l5r):
    arrival = l5r.gm.do("character.copy", character="aki")
    l5r.gm.do("character.edit", character=arrival["characters"][0], hidden=True)
    refusal = l5r.gm.refused("conflict", "gm.undo", seq=arrival["seq"])
    assert "dependents" not in refusal
    assert "cannot be undone itself" in refusal["message"]


def test_a_player_is_told_of_no_dependents(border):
    request = border.ana.do("points.request", character="aya")
    border.gm.do("gm.answer", offer=request["offer"], grant=True)
    assert "dependents" not in border.ana.refused("conflict", "take_back", seq=request["seq"])
