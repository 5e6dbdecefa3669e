"""NPCs, grips and techniques, in the forms that real `l5r5e` files have them."""

import pytest

from tests.games.l5r.test_actors import RINGS, actor, edit, item, sync
from tests.games.table import picked


def technique(table, name="Heron", fields=(), **system):
    data = actor(items=[item("it", "technique", **system) | {"name": name, **dict(fields)}], skills=SKILLS)
    ability = sync(table, data)["abilities"]["it"]
    return {key: value for key, value in ability.items() if key != "name" and value}


SKILLS = {"social": {"performance": 2, "command": 1}, "martial": {"unarmed": 3}}


@pytest.mark.parametrize(("kind", "armors", "worn"), [("npc", 1, True), ("npc", 2, False), ("character", 1, False)])
def test_only_an_npcs_only_armor_is_worn_unequipped(table, kind, armors, worn):
    items = [item(f"plate{n}", "armor", equipped=False, armor={"physical": 4}) for n in range(armors)]
    assert bool(sync(table, actor(kind, items))["armor"]) == worn


@pytest.mark.parametrize(
    ("kind", "void", "stored", "points"),
    [
        ("npc", 3, {"max": 1, "value": 0}, 2),
        ("npc", 4, {"max": "1", "value": "0"}, 2),
        ("npc", 3, {"max": 3, "value": 0}, 0),
        ("npc", 3, {"max": 1, "value": 1}, 1),
        ("npc", 1, {"max": 1, "value": 0}, 0),
        ("character", 3, {"max": 1, "value": 0}, 0),
    ],
)
def test_an_adversary_with_blank_void_points_starts_with_half_its_ring(table, kind, void, stored, points):
    sync(table, actor(kind, rings=RINGS | {"void": void}, void_points=stored), adopt=True)
    assert table.points("ren") == points


@pytest.mark.parametrize(
    "affinities",
    [
        {"air": 0, "earth": None, "fire": "2", "water": -2},
        {"strength": {"ring": "fire", "value": 2}, "weakness": {"ring": "water", "value": "-2"}},
    ],
)
def test_demeanor_and_standing_are_read_and_kept_where_the_actor_has_none(table, affinities):
    sheet = sync(table, actor("npc", rings_affinities=affinities, social={"honor": "45", "glory": 120, "status": ""}))
    assert picked(sheet, "demeanor", "honor", "glory", "status") == ({"fire": 2, "water": -2}, 45, 100, 0)
    assert sync(table, actor("npc")) == sheet


@pytest.mark.parametrize(
    ("text", "grip"),
    [
        ("N/A", None),
        ("", (0, 0, None)),
        ("Damage +2, Deadliness +1", (2, 1, None)),
        ("deadliness \N{MINUS SIGN}1; DAMAGE + 3", (3, -1, None)),
        ("Damage +2, Range 1-2, Razor-Edge", (2, 0, "Range 1-2, Razor-Edge")),
        ("Damage\N{NO-BREAK SPACE}+1", (1, 0, None)),
        ("Deadliness 8", (0, 0, "Deadliness 8")),
        ("Dégâts +2", (0, 0, "Dégâts +2")),
        ("-, (blunt): Damage +2, Deadliness -3", (0, 0, "-, (blunt): Damage +2, Deadliness -3")),
    ],
)
def test_a_grip_is_read_or_shown_as_text(table, text, grip):
    grips = sync(table, actor(items=[item("pole", "weapon", grip_1="-", grip_2=text)]))["weapons"]["pole"]["grips"]
    assert grips["one_hand"] == {"damage": 0, "deadliness": 0}
    assert (picked(grips["two_hands"], "damage", "deadliness", "text") if "two_hands" in grips else None) == grip


def test_cumbersome_and_unholy_are_known_by_their_ids(table):
    properties = [{"id": "L5RCorePro000006", "name": "Encombrant"}, {"id": "L5RCorePro000008", "name": "Impie"}]
    weapon = sync(table, actor(items=[item("club", "weapon", properties=properties)]))["weapons"]["club"]
    assert picked(weapon, "qualities", "grips") == (["cumbersome", "unholy"], None)


@pytest.mark.parametrize(
    ("stored", "read"),
    [
        (("invocation", "fire", "theology", "3"), ("invocation", "fire", "theology", 3)),
        (("kata", "void", "melee,unarmed", 2), ("kata", None, None, 2)),
        (("kata", "air", "melee,unarmed", ""), ("kata", None, "unarmed", None)),
        (("shuji", "earth", "command, performance", "@T:vigilance|max"), ("shuji", None, "performance", "vigilance")),
        (("shuji", "earth", "social", "@T:vigilance|min"), ("shuji", None, "performance", None)),
        (("school_ability", "void", "", "@T:focus"), ("other", None, None, None)),
    ],
)
def test_a_techniques_check_is_read(table, stored, read):
    ability = technique(table, **dict(zip(("technique_type", "ring", "skill", "difficulty"), stored, strict=True)))
    assert picked(ability, "kind", "ring", "skill", "tn", "effect") == (*read, None)


@pytest.mark.parametrize(
    ("name", "fields", "effect"),
    [
        ("Warrior’s Resolve", {}, ("heal", "honor_rank")),
        ("courtier's resolve", {}, ("calm", "glory_rank")),
        (
            "Résolution",
            {"flags": {"core": {"sourceId": "Compendium.l5r5e.kata.L5RCoreKat000007"}}},
            ("heal", "honor_rank"),
        ),
        ("Aplomb", {"_stats": {"compendiumSource": "Compendium.l5r5e.Item.L5RCoreShu000037"}}, ("calm", "glory_rank")),
    ],
)
def test_the_two_resolves_come_with_their_price_and_effect(table, name, fields, effect):
    ability = technique(table, name, fields, technique_type="kata")
    assert (*picked(ability, "cost", "per"), picked(ability["effect"], "type", "base")) == (1, "scene", effect)


def test_what_an_owner_told_survives_even_when_the_item_is_added_again(table):
    flame = item("flame", "technique", technique_type="invocation", ring="fire", skill="theology", difficulty="2")
    told = sync(table, actor(items=[flame]))["abilities"]["flame"]
    edit(table, abilities={"flame": told | {"action": "attack", "tn": 3, "effect": {"type": "damage", "base": "ring"}}})
    told = table.gm.view["sheets"]["ren"]["abilities"]["flame"]
    assert sync(table, actor(items=[flame | {"_id": "new"}]))["abilities"] == {"new": told}


def test_a_check_follows_foundry_except_in_what_was_told_here(table):
    def synced(**system):
        return sync(table, actor(items=[item("cut", "technique", **system)]))["abilities"]["cut"]

    synced(skill="melee", difficulty=2)
    table.gm.do("ability.tell", character="ren", ability="cut", tn=3)
    assert picked(synced(skill="unarmed", difficulty=2), "skill", "tn") == ("unarmed", 3)
    table.gm.do("ability.tell", character="ren", ability="cut", skill=None)
    assert picked(synced(skill="unarmed", difficulty=4), "skill", "tn") == (None, 3)


def test_an_item_with_no_id_keeps_its_number(table):
    sword, bow = (item(name, "weapon") | {"_id": None} for name in ("sword", "bow"))
    assert list(sync(table, actor(items=[sword]))["weapons"]) == ["item-1"]
    weapons = sync(table, actor(items=[bow, sword]))["weapons"]
    assert {key: weapon["name"] for key, weapon in weapons.items()} == {"item-1": "Sword", "item-2": "Bow"}


PROPERTIES = {"damaged": "L5RCorePro000003", "destroyed": "L5RCorePro000004", "durable": "L5RCorePro000015"}


def geared(*qualities):
    system = {"equipped": True, "properties": [{"id": PROPERTIES[each]} for each in qualities]}
    return actor(items=[item("blade", "weapon", **system), item("plate", "armor", **system) | {"name": "Plate"}])


@pytest.mark.parametrize(
    ("told", "held", "sent", "kept"),
    [
        pytest.param([], ["damaged"], [], ["damaged"], id="damaged in play"),
        pytest.param(["damaged"], ["destroyed"], ["damaged"], ["destroyed"], id="destroyed in play"),
        pytest.param(["durable"], [], ["durable"], [], id="worn in play"),
        pytest.param(["damaged"], [], ["damaged"], [], id="damage undone"),
        pytest.param(["damaged"], ["damaged"], [], [], id="repaired on the sheet"),
        pytest.param([], ["damaged"], ["durable"], ["durable", "damaged"], id="changed on both sides"),
        pytest.param(None, ["damaged"], [], [], id="never told"),
    ],
)
def test_a_sync_keeps_the_wear_that_the_actor_has_not_been_told_of(table, told, held, sent, kept):
    sync(table, geared(*held))
    sheet = sync(table, geared(*sent) | {"mirrored_items": {"blade": told, "armor Plate": told}})
    assert (sheet["weapons"]["blade"]["qualities"], sheet["armor"]["qualities"]) == (kept, kept)
