"""When a later action would cancel an undo."""

import pytest
from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.undo.undone_values import Played, UndoneValues
from tests.games.table import mikado, rokugan
from tests.support import has


def blocker(table, seq=None, **args):
    """The seq of the action that stands in the way of that undo."""
    with pytest.raises(Refusal) as conflict:
        table.gm.undo(seq, **args)
    return conflict.value.details["seq"]


def edits(table, *changes):
    """Edit Aki once for each, and give the first one's seq."""
    for each in changes:
        table.gm.do("character.edit", character="aki", **each)
    return table.seq - len(changes) + 1


def test_a_value_that_a_later_action_sent_again_cannot_be_undone_though_another_could():
    table = rokugan()
    first = edits(table, {"name": "Akiko", "group": "Cranes"}, {"name": "Akiko", "in_scene": False})
    assert blocker(table, first) == table.seq


def test_a_counter_that_a_later_action_cleared_again_cannot_be_undone():
    table = mikado()
    for character, zone in (("aya", "zone-4"), ("aya", "zone-5"), ("bun", "zone-4")):
        table.gm.do("counter.adjust", character=character, counter=zone, add=2)
    table.gm.do("counter.reset", characters=["aya", "bun"])
    table.gm.do("counter.adjust", character="aya", counter="zone-4", set=0)
    assert blocker(table, table.seq - 1) == table.seq


def test_a_key_that_a_later_action_sent_again_cannot_be_undone():
    table = mikado()
    table.set(set_categories={"Job": "role"}, session_points=2)
    table.set(set_categories={"Job": "role"}, ties="actor")
    assert blocker(table, table.seq - 1) == table.seq


def test_an_undo_stands_if_a_later_action_replaced_only_one_of_its_entries():
    table = rokugan()
    first = edits(table, {"name": "Akiko", "sheet": {"composure": 5}}, {"name": "Akane"})
    assert table.gm.undo(first) == [first]
    assert (table.gm.character("aki")["name"], table.gm.character("aki")["composure"]) == ("Akane", 8)


def test_a_later_roll_may_take_the_stance_of_an_undone_one():
    table = rokugan()
    table.gm.do("scene.conflict", on=True)
    rolls = []
    for _ in range(2):
        rolls.append(table.ana.do("check.roll", character="aki", ring="air", faces=[5, 1])["roll"])
        table.ana.do("check.keep", roll=rolls[-1], dice=[0])
    assert len(table.gm.undo(roll=rolls[0])) == 2
    has(table.gm.character("aki"), stance="air")


def test_a_tn_that_a_later_change_set_again_cannot_be_undone():
    table = rokugan()
    roll = table.ana.do("check.roll", character="aki", ring="air", tn=2, faces=[1, 1])["roll"]
    table.gm.do("check.modify", roll=roll, tn=3, reason="Rain")
    table.gm.do("check.modify", roll=roll, tn=3, extra_keep=1, reason="Luck")
    assert blocker(table, table.seq - 1) == table.seq


def test_an_edit_of_a_character_who_was_then_removed_would_change_nothing():
    table = rokugan()
    first = edits(table, {"group": "Cranes"})
    table.gm.do("character.remove", character="aki")
    assert blocker(table, first) == table.seq


def test_a_later_action_that_wrote_nothing_the_first_time_can_cancel_an_undo():
    table = mikado()
    table.gm.do("counter.adjust", character="aya", counter="zone-4", add=2)
    table.gm.do("counter.adjust", character="bun", counter="zone-4", add=2)
    table.gm.do("counter.adjust", character="aya", counter="zone-4", set=0)
    table.gm.do("counter.reset", characters=["aya", "bun"])
    assert blocker(table, table.seq - 1) == table.seq


def test_a_later_action_that_is_left_with_nothing_to_write_can_cancel_an_undo():
    table = mikado()
    for add in (1, -1):
        table.gm.do("counter.adjust", character="aya", counter="zone-4", add=add)
    assert blocker(table, table.seq - 1) == table.seq


def test_undoing_two_actions_that_cancel_each_other_leaves_an_unrelated_one():
    table = rokugan()
    for character, add in (("aki", 1), ("aki", -1), ("bo", 1)):
        table.gm.do("strife.adjust", character=character, add=add)
    first, second = table.seq - 2, table.seq - 1
    assert table.gm.undo(first, dependents=[second]) == [first, second]


def test_a_later_action_that_changed_nothing_may_now_change_the_value_to_another():
    table = rokugan()
    for change in ({"set": 3}, {"set": 0}, {"add": -1}):
        table.gm.do("strife.adjust", character="aki", **change)
    table.gm.undo(table.seq - 1)
    has(table.gm.character("aki"), strife=2)


def test_only_the_values_that_the_undone_action_changed_count():
    state, key = rokugan().state, ("characters", "aki")

    def aki(**changes):
        return state.patched({key: replace(state.entry(key), **changes)})

    values = UndoneValues()
    values.add(Played(state, aki(name="Akiko"), [key]), is_roll=False)
    original = Played(aki(name="Akiko"), aki(name="Akiko"), [key])
    assert not values.are_cancelled(original, Played(aki(strife=1), state, [key]))
