"""A change is told with its values, to those whom it concerns."""

import pytest

from tests.games.table import mikado, rokugan
from tests.support import has, samurai

RINGS = samurai()["rings"]
KATANA = samurai()["weapons"]["katana"]


def texts(seat):
    return [event["text"] for event in seat.told()]


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({"rings": RINGS | {"fire": 4, "water": 3}}, "Fire from 3 to 4 and Water from 2 to 3"),
        ({"skills": {"melee": 2}}, "Fitness no longer set and Melee to 2"),
        ({"weapons": {"katana": KATANA | {"damage": 5}}}, "Katana (damage) from 0 to 5"),
        (
            {"weapons": {"x1": {"name": "Yumi"}}, "armor": {"name": "Robes"}},
            "Katana removed, Yumi added and Robes added",
        ),
        ({"rings": dict.fromkeys(RINGS, 5), "composure": 3, "focus": 4}, "Void from 3 to 5 and 2 more"),
    ],
)
def test_a_sheet_edit_names_its_values_for_the_owner(sheet, words):
    table = rokugan()
    table.ana.do("sheet.edit", character="aki", sheet=sheet)
    assert texts(table.ana)[0].endswith(f"{words}.")
    assert texts(table.ben) == []


def test_a_put_keeps_what_it_omits_and_a_new_character_needs_a_whole_sheet():
    table = rokugan()
    before = table.ana.view["sheets"]["aki"]
    table.gm.do("character.put", id="aki", name="Aki", kind="pc", sheet={"composure": 3})
    assert table.ana.view["sheets"]["aki"] == before | {"composure": 3}
    assert "`sheet.rings`" in table.gm.refused("invalid", "character.put", id="new", name="New", kind="pc", sheet={})


def test_players_hear_of_an_entrance_and_an_exit_but_not_of_what_was_prepared():
    table = rokugan()
    table.put("x1", samurai(), kind="adversary", hidden=True, in_scene=False)
    for changes, told in (
        ({"name": "Kachiko", "group": "Poisoners"}, []),
        ({"in_scene": True}, []),
        ({"in_scene": False}, []),
        ({"name": "Goto", "in_scene": True, "hidden": False}, ["Goto enters the scene."]),
        ({"hidden": True}, []),
        ({"hidden": False}, ["Goto comes into view."]),
        ({"in_scene": False}, ["Goto leaves the scene."]),
    ):
        table.gm.do("character.edit", character="x1", **changes)
        assert (texts(table.ana), bool(texts(table.gm))) == (told, True)


def test_a_setting_is_told_in_words():
    table = mikado()
    table.set(trouble_start=[6, 6, 10])
    assert texts(table.sam) == ["The GM sets the starting trouble pool to d6, d6 and d10."]


def test_a_rename_reaches_its_user_and_a_role_change_names_them_once(l5r):
    for changes, text in (({"name": "Chen"}, "Ben is now called Chen."), ({"role": "gm"}, "Chen is now a GM.")):
        l5r.gm.do("user.set", user="ben", **changes)
        assert l5r.gm.events[-1]["text"] == text
        has(l5r.ben.view["users"]["ben"], name="Chen")
