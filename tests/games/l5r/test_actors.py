"""What an `l5r5e` actor gives beyond its stored values, and what a second import leaves alone."""

import pytest

from tests.games.l5r.fights import armor
from tests.games.table import picked
from tests.support.sheets import samurai

RINGS = {"air": 3, "earth": 2, "fire": 2, "water": 3, "void": 3}
COMPOSURE = "system.modifiers.character.composure"


def actor(kind="character", items=(), effects=(), **system):
    return {"name": "Ren", "type": kind, "system": {"rings": RINGS, **system}, "items": [*items], "effects": [*effects]}


def item(item_id, kind, **system):
    return {"_id": item_id, "name": item_id.title(), "type": kind, "system": system}


def effect(key, value, mode=2, **fields):
    return {"changes": [{"key": key, "mode": mode, "value": str(value)}], **fields}


def sync(table, data, **args):
    table.gm.do("actor.sync", id="ren", actor=data, **args)
    return table.gm.view["sheets"]["ren"]


def edit(table, **sheet):
    table.gm.do("sheet.edit", character="ren", sheet=sheet)


def test_stored_modifiers_count_and_other_values_follow_the_rings(table):
    modifiers = {"character": {"composure": "2", "endurance": -1, "vigilance": -9, "focus": 0}}
    sheet = sync(table, actor(modifiers=modifiers, focus=9))
    assert picked(sheet, "composure", "endurance", "vigilance", "focus") == (12, 7, 1, None)


@pytest.mark.parametrize(
    ("effects", "composure"),
    [
        ([effect(COMPOSURE, 2), effect(COMPOSURE, "+1")], 13),
        ([effect(COMPOSURE, 2, disabled=True)], None),
        ([effect(COMPOSURE, 4, mode=5), effect(COMPOSURE, 1)], 14),
        ([effect(COMPOSURE, 2), effect(COMPOSURE, 1, mode=3), effect(COMPOSURE, 9, mode=0)], 11),
        ([effect(COMPOSURE, 2), effect(COMPOSURE, 3, mode=4)], 13),
        ([effect(COMPOSURE, 2), {"changes": [{"key": COMPOSURE, "mode": 1, "value": 3, "priority": 99}]}], 16),
        ([{"system": {"changes": [{"key": COMPOSURE, "type": "subtract", "value": 3}]}}], 7),
        ([effect("system.composure", 2), effect("system.zeni", "@formula")], None),
    ],
    ids=["add", "disabled", "override", "downgrade", "upgrade", "priority", "foundry-14", "not-read"],
)
def test_enabled_effects_count_as_foundry_applies_them(table, effects, composure):
    assert sync(table, actor(effects=effects))["composure"] == composure


def test_an_effect_that_is_no_number_is_refused_by_name(table):
    refusal = table.gm.refused("invalid", "actor.sync", id="ren", actor=actor(effects=[effect(COMPOSURE, "@rank")]))
    assert "effects.0.changes.0.value" in refusal


def test_effects_change_rings_skills_and_an_npcs_own_values(table):
    changes = {"system.rings.air": 20, "system.skills.martial": 1, "system.endurance": 2}
    effects = [effect(key, value) for key, value in changes.items()]
    sheet = sync(table, actor("npc", effects=effects, endurance=6, focus="4", rings=RINGS | {"void": 0}))
    assert (*picked(sheet["rings"], "air", "void"), sheet["skills"]["melee"]) == (9, 0, 1)
    assert picked(sheet, "endurance", "focus", "composure") == (8, 4, None)


@pytest.mark.parametrize(
    ("on_item", "on_actor", "composure"),
    [({}, [], 12), ({"transfer": False}, [], None), ({}, [effect(COMPOSURE, 2, origin="Actor.ren.Item.charm")], 12)],
)
def test_an_items_effect_counts_once_if_it_transfers(table, on_item, on_actor, composure):
    charm = item("charm", "item") | {"effects": [effect(COMPOSURE, 2, **on_item)]}
    assert sync(table, actor(items=[charm], effects=on_actor))["composure"] == composure


def test_the_first_equipped_armor_is_worn_and_a_weapon_keeps_its_skill(table):
    damaged = [{"id": "L5RCorePro000003"}]
    items = [
        item("packed", "armor", equipped=False, armor={"physical": 5}),
        item("robes", "armor", equipped=True, armor={"physical": "2", "supernatural": 1}, properties=damaged),
        item("cloak", "armor", equipped=True, armor={"physical": 1}),
        item("bow", "weapon", skill="ranged"),
    ]
    sheet = sync(table, actor(items=items))
    assert (sheet["armor"], sheet["weapons"]["bow"]["skill"]) == (armor(2, "damaged", supernatural=1), "ranged")
    assert sync(table, actor())["armor"] is None


def test_a_new_character_adopts_fatigue_and_conditions(table):
    effects = [
        {"statuses": ["dazed", "compromised", "exhausted"]},
        {"statuses": ["prone"], "disabled": True},
        {"flags": {"core": {"statusId": "bleeding"}}},
        {"flags": {"core": {"statusId": "dazed"}}},
    ]
    assert sync(table, actor(effects=effects, fatigue={"value": "3"}), adopt=True)["exhausted"]
    sync(table, actor(fatigue={"value": 9}), adopt=True)
    assert picked(table.gm.character("ren"), "fatigue", "conditions") == (3, ["bleeding", "dazed", "exhausted"])


def test_a_technique_starts_free_with_no_move_and_keeps_the_price_that_it_is_given(table):
    sync(table, actor(items=[item("heron", "technique")]))
    assert table.gm.view["uses"]["ren"]["ability:heron"]["move"] is None
    edit(table, abilities={"heron": {"name": "Heron", "cost": 0, "per": "scene"}})
    assert table.gm.view["uses"]["ren"]["ability:heron"]["move"]["cost"] == 0
    edit(table, abilities={"heron": {"name": "Heron", "cost": 2, "per": "scene"}})
    renamed, added_again = (item("heron", "technique") | change for change in ({"name": "Crane"}, {"_id": "new"}))
    assert sync(table, actor(items=[added_again]))["abilities"] == {"new": {"name": "Heron", "cost": 2, "per": "scene"}}
    assert sync(table, actor(items=[renamed | {"_id": "new"}]))["abilities"]["new"]["cost"] == 2


def test_what_was_added_in_croupier_survives_and_what_was_deleted_in_foundry_goes(table):
    sheet = sync(table, actor(items=[item("heron", "technique")], skills={"martial": {"melee": 1}}))
    edit(
        table,
        abilities=sheet["abilities"] | {"school": {"name": "School ability"}},
        weapons={"fist": {"name": "Fist"}},
        skills=sheet["skills"] | {"tea": 2},
        armor=armor(1),
    )
    sheet = sync(table, actor())
    assert ([*sheet["abilities"], *sheet["weapons"]], sheet["skills"]) == (["school", "fist"], {"tea": 2})
    assert sheet["armor"] == armor(1)
    assert sync(table, actor()) == sheet


def test_a_sheet_that_never_recorded_its_imports_takes_the_actors_items_alone(table):
    table.put("ren", samurai())
    assert picked(sync(table, actor()), "traits", "weapons", "abilities") == ({}, {}, {})


def test_the_gm_frees_stored_abilities_that_nobody_priced(table):
    abilities = {
        "kata": {"name": "Kata"},
        "dear": {"name": "Dear", "cost": 2},
        "rare": {"name": "Rare", "per": "scene"},
    }
    for character in ("aki", "bo"):
        table.gm.do("sheet.edit", character=character, sheet={"abilities": abilities})

    def costs(character):
        return [each["cost"] for each in table.gm.view["sheets"][character]["abilities"].values()]

    table.gm.do("abilities.free", characters=["aki"])
    assert (costs("aki"), costs("bo")) == ([0, 2, 1], [1, 2, 1])
    table.gm.do("abilities.free")
    assert costs("bo") == [0, 2, 1]
