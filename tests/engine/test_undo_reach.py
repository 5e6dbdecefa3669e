"""An undo does all that it says, and no more."""

import pytest

from croupier.engine.model.refusal import Refusal
from tests.games.table import rokugan
from tests.games.twins import Differs, Twins
from tests.support import has, samurai

RINGS = samurai()["rings"]


@pytest.fixture
def table():
    return rokugan()


def edit(table, **sheet):
    table.ana.do("sheet.edit", character="aki", sheet=sheet)
    return table.seq


def test_edits_of_different_rings_and_skills_are_undone_apart(table):
    fire = edit(table, rings=RINGS | {"fire": 4})
    water = edit(table, rings=RINGS | {"fire": 4, "water": 3})
    games = edit(table, skills={"fitness": 1, "games": 1})
    edit(table, skills={"games": 1, "labor": 2})
    assert [table.gm.undo(seq) for seq in (fire, games)] == [[fire], [games]]
    has(table.ana.view["sheets"]["aki"], rings=RINGS | {"water": 3}, skills={"labor": 2})
    table.gm.undo(water)
    has(table.ana.view["sheets"]["aki"], rings=RINGS)


def test_undoing_a_raise_of_the_void_ring_lowers_the_cap_past_a_later_edit(table):
    void = edit(table, rings=RINGS | {"void": 4})
    edit(table, rings=RINGS | {"void": 4, "air": 3})
    table.gm.undo(void)
    has(table.ana.character("aki"), max_points=3)


def test_an_edit_of_an_item_goes_with_the_edit_that_added_it(table):
    added = edit(table, armor={"name": "Robes"})
    changed = edit(table, armor={"name": "Robes", "physical": 2})
    with pytest.raises(Refusal) as conflict:
        table.gm.undo(added)
    assert conflict.value.details["seq"] == changed


def test_an_undo_stands_while_one_of_its_values_is_left_to_put_back(table):
    table.gm.do("character.edit", character="aki", name="Akiko", group="Cranes")
    first = table.seq
    table.gm.do("character.edit", character="aki", name="Akane")
    table.gm.do("character.edit", character="aki", in_scene=False)
    assert table.gm.undo(first) == [first]
    has(table.gm.character("aki"), name="Akane", group=None, in_scene=False)


def test_undoing_a_correction_that_a_later_one_replaced_is_a_conflict(table):
    roll = table.gm.do("check.call", character="aki", tn=4)["roll"]
    for tn in (3, 2):
        table.gm.do("check.correct", roll=roll, tn=tn)
    with pytest.raises(Refusal) as conflict:
        table.gm.undo(table.seq - 1)
    assert conflict.value.details["seq"] == table.seq


def test_a_roll_that_has_left_the_view_is_undone_alone(table):
    rolls = []
    for _ in range(22):
        rolls.append(table.ana.do("check.roll", character="aki", ring="air", faces=[1, 1])["roll"])
        table.ana.do("check.keep", roll=rolls[-1], dice=[0])
    assert table.gm.roll(rolls[1]) is None
    assert len(table.gm.undo(roll=rolls[1])) == 2


def test_counting_a_roll_for_a_hidden_tally_leaves_its_players_take_back(l5r):
    l5r.gm.do("tally.put", id="alarm", name="Alarm", hidden=True)
    roll = l5r.ana.do("check.roll", character="aki", ring="air", faces=[5, 5])["roll"]
    kept = l5r.ana.do("check.keep", roll=roll, dice=[0, 1])["seq"]
    l5r.gm.do("tally.add", tally="alarm", add=1, roll=roll)
    assert l5r.join(l5r.ana.token).snapshot["take_back"] == kept
    l5r.ana.do("take_back", seq=kept)


def test_an_undone_roll_is_not_cancelled_by_a_later_change_of_what_is_left_of_it(table):
    """The roll's entry ends the same, but its point comes back."""
    roll = table.ana.do("check.roll", character="aki", ring="air", tn=2, faces=[1, 1])["roll"]
    table.ana.do("check.traits", roll=roll, exploit=["distinction"])
    paid = table.seq
    assert table.points("aki") == 1
    table.gm.do("gm.discard", roll=roll)
    assert (table.gm.undo(paid), table.points("aki")) == ([paid], 2)


@pytest.mark.parametrize("revealed", [0, 1])
def test_a_calls_correction_and_reveal_outlast_the_undo_of_one_members_roll(table, revealed):
    calls = table.gm.do("check.call", characters=["aki", "bo"], tn=4, concealed=True)["rolls"]
    table.gm.do("check.correct", roll=calls[0], tn=2)
    table.ana.do("check.roll", character="aki", roll=calls[0], ring="air", faces=[5, 5])
    table.ana.do("check.keep", roll=calls[0], dice=[0, 1])
    table.gm.do("gm.reveal", roll=calls[revealed])
    assert table.gm.undo(roll=calls[0]) == [table.seq - 3, table.seq - 2]
    for call in calls:
        has(table.sam.roll(call), step="called", tn=2, concealed=False)
    with pytest.raises(Refusal, match="Nothing has been done on that roll"):
        table.gm.undo(roll=calls[revealed])


def test_a_preview_and_a_conflict_list_every_action_that_will_go(l5r):
    roll = l5r.ana.do("check.roll", character="aki", ring="air", seize=True, faces=[5, 5, 1])["roll"]
    l5r.ana.do("check.keep", roll=roll, dice=[0, 1])
    raised = l5r.gm.do("gm.points", character="aki", add=2)["seq"]
    conflict = l5r.gm.refused("conflict", "gm.undo", roll=roll)
    assert [(each["roll"], each["is_dependent"]) for each in conflict["actions"]] == [(roll, False)] * 2 + [
        (None, True)
    ]
    args = {"roll": roll, "dependents": [raised]}
    preview = l5r.gm.result(l5r.gm.send("preview", {"name": "gm.undo", "args": args}, "query"))["data"]
    assert preview["actions"] == conflict["actions"]
    assert l5r.gm.do("gm.undo", **args)["undone"] == [each["seq"] for each in conflict["actions"]]


def test_a_trimmed_action_is_no_longer_offered_for_taking_back(l5r):
    spent = l5r.ana.do("points.spend", character="aki")["seq"]
    l5r.gm.do("history.trim", before=spent + 1)
    assert l5r.join(l5r.ana.token).snapshot["take_back"] is None


def test_taking_back_tells_nothing_of_whom_a_hidden_npc_aimed_at():
    twins = Twins(rokugan, "ana", "ben")
    twins.do("gm", "character.edit", character="oni", hidden=True)
    twins.do("gm", "scene.conflict", on=True)
    twins.do("ana", "stance.set", character="aki", ring="air")
    stance = twins.real.seq
    scheme = {"character": "oni", "ring": "fire", "action": "scheme", "tn": 2, "secret": True}
    roll = twins.do("gm", "check.roll", target=Differs("aki", "bo"), faces=[5, 5, 1], **scheme)["roll"]
    twins.do("gm", "check.keep", roll=roll, dice=[0, 1])

    table = twins.real
    as_rolled = table.gm.roll(roll)
    table.ana.take_back(stance)
    assert (table.gm.character("aki")["stance"], table.gm.roll(roll)) == (None, as_rolled)
    table.gm.undo(roll=roll)
    assert table.gm.roll(roll) is None
