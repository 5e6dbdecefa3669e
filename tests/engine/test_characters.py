import json

import pytest

from tests.games.table import mikado, rokugan
from tests.support import has, samurai, traits

PICTURE = "data:image/png;base64,iVBORw0KGgo="


@pytest.fixture
def table():
    return rokugan()


def finished_check(seat, character, **args):
    roll = seat.do("check.roll", character=character, ring="air", faces=[1, 1], **args)["roll"]
    seat.do("check.keep", roll=roll, dice=[0])
    return roll


def test_an_edit_changes_only_what_it_names(table):
    table.gm.do("character.edit", character="aki", group="Cranes", sheet={"skills": {"courtesy": 2}})
    has(table.ben.character("aki"), name="Aki", kind="pc", owners=["ana"], group="Cranes")
    has(table.ana.view["sheets"]["aki"], skills={"courtesy": 2}, rings=samurai()["rings"])
    assert not table.decisions[-1].draft.is_final
    table.gm.do("character.edit", character="aki", group=None)
    assert "group" not in table.ben.character("aki")


def test_a_change_of_kind_applies_its_cap(table):
    table.gm.do("character.edit", character="oni", kind="minion")
    has(table.gm.character("oni"), points=0, max_points=0)


def test_a_put_keeps_the_group_and_the_place_in_the_scene(table):
    table.gm.do("character.arrange", characters=["aki", "oni"], group="Gate", in_scene=False)
    table.put("oni", samurai(), kind="adversary")
    for character in ("aki", "oni"):
        has(table.gm.character(character), group="Gate", in_scene=False)
    assert "group" in table.gm.refused("invalid", "character.arrange", characters=["aki"])


def test_one_who_is_not_in_the_scene_comes_and_goes_unannounced(table):
    table.put("spy", samurai(), kind="adversary", in_scene=False)
    assert table.gm.told("character")
    assert table.ana.told() == []
    table.gm.do("character.remove", character="spy")
    assert table.ana.told() == []


def test_a_copy_keeps_as_much_of_the_longest_name_as_leaves_room_for_its_number(table):
    table.gm.do("character.edit", character="oni", name="x" * 200)
    (copy,) = table.gm.do("character.copy", character="oni")["characters"]
    assert table.gm.character(copy)["name"] == "x" * 195 + " 2"


def test_copies_are_numbered_and_start_afresh(table):
    table.gm.do("character.edit", character="oni", hidden=True, group="Cave")
    table.gm.do("portrait.set", character="oni", image=PICTURE)
    table.gm.do("saved.put", character="oni", name="Claws", intent="check.roll", args={"ring": "fire"})
    table.gm.do("strife.adjust", character="oni", set=4)
    table.give("oni", 0)
    first = table.gm.do("character.copy", character="oni", count=2)["characters"]
    more = table.gm.do("character.copy", character=first[0])["characters"]
    view = table.gm.view
    assert [view["characters"][each]["name"] for each in first + more] == ["Oni 2", "Oni 3", "Oni 4"]
    for each in first + more:
        has(view["characters"][each], kind="adversary", hidden=True, group="Cave", points=2, strife=0)
        assert (view["sheets"][each], view["portraits"][each]) == (view["sheets"]["oni"], {"image": PICTURE})
    assert sorted(saved["character"] for saved in view["saved"].values()) == sorted(["oni", *first, *more])
    assert "Oni" not in json.dumps(table.ana.view)
    assert table.ana.view["portraits"] == {}


def test_a_saved_roll_is_its_owners_alone_and_its_name_replaces_it(table):
    save = {"character": "aki", "name": "Strike", "intent": "check.roll"}
    saved = table.ana.do("saved.put", **save, args={"ring": "fire"})["saved"]
    assert table.ana.do("saved.put", **save, args={"ring": "air"})["saved"] == saved
    assert table.ana.view["saved"] == {saved: {"id": saved, **save, "args": {"ring": "air"}}}
    assert (table.ben.view["saved"], table.ben.told()) == ({}, [])
    table.ben.refused("not_found", "saved.remove", saved=saved)
    table.ana.do("saved.remove", saved=saved)
    assert table.ana.view["saved"] == {}


def test_a_saved_roll_is_checked_and_bounded(table):
    save = {"character": "aki", "intent": "check.roll"}
    assert "`ring`" in table.ana.refused("invalid", "saved.put", **save, name="A", args={"ring": "wood"})
    table.ana.refused("invalid", "saved.put", character="aki", name="A", intent="no.such", args={})
    table.ana.refused("limit_reached", "saved.put", **save, name="A", args={"reason": "é" * 2000})
    for number in range(30):
        table.ana.do("saved.put", **save, name=f"Roll {number}", args={})
    table.ana.refused("limit_reached", "saved.put", **save, name="One more", args={})
    table.ana.do("saved.put", **save, name="Roll 3", args={"ring": "air"})


@pytest.mark.parametrize("image", ["https://example.org/a.png", "data:image/svg+xml;base64,AAAA", PICTURE + '"'])
def test_a_portrait_is_only_ever_a_bitmap(table, image):
    assert "`image`" in table.ana.refused("invalid", "portrait.set", character="aki", image=image)


def test_a_portrait_is_set_by_its_owner_and_seen_by_all(table):
    table.ben.refused("forbidden", "portrait.set", character="aki", image=PICTURE)
    table.ana.do("portrait.set", character="aki", image=PICTURE)
    assert table.sam.view["portraits"] == {"aki": {"image": PICTURE}}
    table.ana.do("portrait.set", character="aki", image=None)
    assert table.sam.view["portraits"] == {}


def test_a_removed_character_keeps_their_name_in_old_rolls_and_a_new_one_gets_none_of_them(table):
    table.ana.do("portrait.set", character="aki", image=PICTURE)
    table.ana.do("saved.put", character="aki", name="Strike", intent="check.roll", args={})
    public, secret = finished_check(table.ana, "aki"), finished_check(table.ana, "aki", secret=True)
    aimed = finished_check(table.ben, "bo", target="aki")
    table.gm.do("character.remove", character="aki")
    table.gm.do("character.put", id="aki", name="Newcomer", kind="pc", sheet=samurai(), owners=["ben"])
    view = table.ben.view
    assert (view["portraits"], view["saved"]) == ({}, {})
    assert secret not in view["rolls"]
    assert view["removed"][view["rolls"][public]["character"]]["name"] == "Aki"
    assert view["removed"][view["rolls"][aimed]["target"]]["name"] == "Aki"
    table.gm.do("gm.reveal", roll=secret)
    assert table.ben.told()[0]["text"] == "The GM reveals Aki's roll."


def test_a_hidden_character_stays_hidden_once_removed():
    table = mikado()
    table.gm.do("character.edit", character="dio", hidden=True)
    table.gm.do("test.roll", character="dio", against="trouble", traits=traits("team"), faces=[5, 2, 2])
    table.gm.do("character.remove", character="dio")
    assert [each["name"] for each in table.gm.view["removed"].values()] == ["Dio"]
    assert "dio" not in json.dumps(table.ana.view).lower()


def test_a_removed_name_is_forgotten_with_its_last_roll(table):
    finished_check(table.ana, "aki")
    table.gm.do("character.remove", character="aki")
    for _ in range(20):
        assert table.state.removed
        finished_check(table.ben, "bo")
    assert not table.state.removed


def test_hiding_a_new_character_does_not_hide_the_past_of_the_id(l5r):
    l5r.ana.do("points.spend", character="aki", reason="For luck")
    l5r.gm.do("character.remove", character="aki")
    l5r.put("aki", samurai(), kind="adversary", hidden=True)
    assert "For luck" in json.dumps(l5r.ben.history())
