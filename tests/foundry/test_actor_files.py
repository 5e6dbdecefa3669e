"""The actors in `actors/` are invented, with the quirks of real exports."""

import json
from pathlib import Path

import pytest

from croupier.engine.intents.sync import read_actor
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.actors import Fields
from croupier.foundry.actor_files import changes_from, read_actor_file
from croupier.games.catalog import GAMES
from tests.games.table import Table, picked

SAMURAI, MINION, AGENT = "l5r5e-character", "l5r5e-old-minion", "cortexprime-agent"
GONE = object()


def sample(name, path=None, value=GONE):
    """A sample actor, with the field at a dotted path replaced or removed."""
    actor = json.loads((Path(__file__).parent / "actors" / f"{name}.json").read_bytes())
    if path:
        *parents, last = path.split(".")
        place = actor
        for key in parents:
            place = place[int(key) if isinstance(place, list) else key]
        place[last] = value
        if value is GONE:
            del place[last]
    return actor


def read(actors, game=None, encoding="utf-8"):
    data = actors if isinstance(actors, bytes) else json.dumps(actors, ensure_ascii=False).encode(encoding)
    return read_actor_file(data, "party.json", game and Table(game).state)


def refusal(actors, game=None):
    with pytest.raises(Refusal) as caught:
        read(actors, game)
    assert str(caught.value).startswith("party.json")
    return str(caught.value)


def synced(game, actor, **args):
    table = Table(game)
    table.gm.do("actor.sync", id="it", actor=actor, owners=["ana"], **args)
    return table


def test_a_samurai_is_read_with_all_its_quirks():
    (put,) = read(sample(SAMURAI))
    assert picked(put, "id", "name", "kind") == ("Actor.SomaHeronFerry01", "Sōma of the Heron’s Ferry", "pc")
    assert put["sheet"] == {
        "rings": {"air": 3, "earth": 2, "fire": 1, "water": 2, "void": 3},
        "skills": {"composition": 1, "fitness": 1, "melee": 2, "seafaring": 3},
        "traits": {
            "TraitRiverBorn01": {"name": "River-born", "kind": "distinction"},
            "TraitDebtsDread2": {"name": "Dread of Debts", "kind": "anxiety"},
        },
        "weapons": {
            "WeaponFerryPole3": {
                "name": "Ferry Pole",
                "readied": True,
                "qualities": ["durable", "damaged"],
                "damage": 3,
                "deadliness": 0,
            },
            "WeaponPackedAwy4": {
                "name": "Grandmother’s Knife",
                "readied": False,
                "qualities": ["razor_edged"],
                "damage": 2,
                "deadliness": 4,
            },
        },
        "abilities": {"TechniqueWade007": {"name": "Wade the Flood", "cost": 0}},
        "armor": {"name": "Straw Cloak", "physical": 1, "supernatural": 0, "qualities": []},
        "composure": 10,
        "vigilance": None,
        "endurance": None,
        "focus": None,
        "school_rank": 2,
        "exhausted": False,
        **dict.fromkeys(("honor", "glory", "status"), 0),
        "demeanor": {},
        "imported_checks": {"TechniqueWade007": {}},
        "imported": [
            *("TraitRiverBorn01", "TraitDebtsDread2", "WeaponFerryPole3", "WeaponPackedAwy4", "TechniqueWade007"),
            "armor",
        ],
    }


def test_an_npc_from_before_foundry_10_has_group_skills_and_its_own_composure():
    (put,) = read(sample(MINION))
    assert picked(put, "id", "kind") == ("Actor.ReedBandit000002", "minion")
    assert put["sheet"]["skills"] == dict.fromkeys(
        ("fitness", "melee", "ranged", "unarmed", "meditation", "tactics"), 1
    )
    assert (picked(put["sheet"], "composure", "vigilance"), list(put["sheet"]["weapons"])) == (
        (5, None),
        ["item-1"],
    )


@pytest.mark.parametrize(
    ("name", "adopt", "expected"), [(SAMURAI, True, (1, 3, 6)), (SAMURAI, False, (2, 3, 0)), (MINION, True, (0, 0, 0))]
)
def test_points_and_strife_are_adopted_on_request_and_stale_maxima_never(name, adopt, expected):
    assert (
        picked(synced("l5r", sample(name), adopt=adopt).gm.character("it"), "points", "max_points", "strife")
        == expected
    )


def test_what_l5r5e_has_no_field_for_survives_syncing():
    table = synced("l5r", sample(SAMURAI))
    kept = {"exhausted": True, "abilities": {"TechniqueWade007": {"name": "Wade the Flood", "cost": 2, "per": "scene"}}}
    table.gm.do("sheet.edit", character="it", sheet=kept)
    table.ana.do("sheet.sync", character="it", actor=sample(SAMURAI))
    assert not table.decisions[-1].is_action


def test_an_agent_is_read_with_all_its_quirks():
    (put,) = read(sample(AGENT))
    assert picked(put, "id", "name", "kind") == ("Actor.MioKozuki0000003", "Mio Kōzuki", "pc")
    assert put["sheet"]["side_effect"] == {"name": "Feels footsteps"}
    assert {key: picked(trait, "name", "category", "die") for key, trait in put["sheet"]["traits"].items()} == {
        "_111": ("Counts every bullet", "distinction", 8),
        "_112": ("Distinction 2", "distinction", None),
        "_121": ("Team", "support", 10),
        "_131": ("Trion", "parameter", 6),
        "_141": ("Asteroid", "trigger", 8),
        "_141-2": ("Meteora", "trigger", 6),
        "item-7": ("Mum’s radio", "signature-assets", 6),
    }
    assert synced("world-trigger", sample(AGENT), adopt=True).points("it") == 2


def test_trait_sets_are_read_in_the_order_of_their_keys():
    triggers = sample(AGENT)["system"]["actorType"]["traitSets"]["3"]["customTraits"]
    shuffled = sample(AGENT, "system.actorType.traitSets.3.customTraits", dict(reversed(triggers.items())))
    assert read(shuffled) == read(sample(AGENT))


def test_the_gm_corrects_how_a_trait_set_is_matched():
    table = Table("world-trigger")
    table.set(set_categories={"signature assets": "role", "Attributes": "personality"})
    sets = table.game.actors.sets(Fields(sample(AGENT)), table.state.table)
    assert [each["category"] for each in sets] == [
        "distinction",
        "support",
        "personality",
        "trigger",
        "role",
        "side_effect",
    ]
    _, actor = read_actor(table.game, sample(AGENT), None, table.state.table)
    assert actor.sheet["traits"]["item-7"]["category"] == "role"


@pytest.mark.parametrize(
    "actor",
    [
        sample(AGENT),
        sample(AGENT, "system.actorType.traitSets"),
        sample(AGENT, "system.actorType.traitSets.5.customTraits.0.name", "Sees the future"),
    ],
    ids=["same", "sets-briefly-missing", "side-effect-edited"],
)
def test_a_rating_and_the_gms_side_effect_survive_syncing(actor):
    table = synced("world-trigger", sample(AGENT))
    traits = table.gm.view["sheets"]["it"]["traits"] | {"_131": {"name": "Trion", "category": "parameter", "rating": 4}}
    table.gm.do("sheet.edit", character="it", sheet={"traits": traits, "side_effect": {"name": "Echo", "points": 2}})
    table.ana.do("sheet.sync", character="it", actor=actor)
    assert not table.decisions[-1].is_action


@pytest.mark.parametrize(("field", "value"), [("name", "Neighbor (NPC)"), ("hasPlotPoints", False)])
def test_a_sheet_type_for_npcs_makes_an_npc(field, value):
    assert read(sample(AGENT, f"system.actorType.{field}", value))[0]["kind"] == "npc"


def test_an_actor_with_no_sheet_type_yet_has_an_empty_sheet():
    (put,) = read({"name": "Fresh Face", "type": "character", "system": {"actorType": None}})
    assert put["sheet"] == {"traits": {}, "side_effect": None}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_may_be_saved_in_any_unicode_encoding(encoding):
    assert read(sample(SAMURAI), encoding=encoding) == read(sample(SAMURAI))


@pytest.mark.parametrize("name", [SAMURAI, AGENT])
def test_a_file_that_names_no_system_is_known_by_its_shape(name):
    assert read(sample(name, "_stats"))[0]["sheet"] == read(sample(name))[0]["sheet"]


def test_a_file_may_hold_several_actors_and_namesakes_get_their_own_ids():
    puts = read([sample(SAMURAI), sample(MINION, "_id"), sample(MINION, "_id")])
    table = Table("l5r")
    table.gm.do("character.import", characters=puts)
    assert len(table.gm.view["characters"]) == 3
    again = read_actor_file(json.dumps([sample(MINION, "_id")] * 2).encode(), "bandits.json", table.state)
    assert [put["id"] for put in again] == [put["id"] for put in puts[1:]]


def overwritten(table, actor):
    (put,) = read_actor_file(json.dumps(actor).encode(), "actor.json", table.state)
    return {str(each.label): (each.old, each.new) for each in changes_from(table.state, put).values}


def test_each_value_that_an_import_overwrites_is_listed_from_and_to():
    table = Table("l5r")
    table.gm.do("character.import", characters=read(sample(SAMURAI)))
    assert overwritten(table, sample(SAMURAI)) == {}
    who, sheet = next(iter(table.gm.view["sheets"].items()))
    table.gm.do("sheet.edit", character=who, sheet={"skills": sheet["skills"] | {"melee": 4, "games": 1}, "focus": 9})
    values = overwritten(table, sample(SAMURAI, "name", "Sōma"))
    assert values == {"name": ("Sōma of the Heron’s Ferry", "Sōma"), "Melee": (4, 2), "Games": (1, 0), "focus": (9, 4)}


def test_an_id_that_croupier_makes_does_not_come_from_the_name():
    ids = {read(sample(MINION, "_id"))[0]["id"] for _ in range(2)}
    assert len(ids) == 2
    assert not any("bandit" in each for each in ids)


@pytest.mark.parametrize(
    ("actors", "cause"),
    [
        (b"", "empty"),
        (b"[]", "no actor"),
        (b'{"name": "Soma",\n"type"', "line 2"),
        (b"[" * 500_000, "too deep"),
        (rb'{"name": "\ud83d"}', "half a character"),
        (b"9" * 5000, "huge number"),
        (b'{"name": "S\xf4ma"}', "UTF-8"),
        (b'"Soma"', "should be an object"),
        ({"name": "A sword", "type": "weapon", "system": {}}, "It reads l5r5e and cortexprime"),
        (sample(SAMURAI, "_stats.systemId", "dnd5e"), "dnd5e"),
        (sample(SAMURAI, "_stats", {"exportSource": {"systemId": "dnd5e"}}), "dnd5e"),
        (sample(SAMURAI, "_stats") | {"flags": {"exportSource": {"system": "dnd5e"}}}, "dnd5e"),
        ([sample(SAMURAI), sample(AGENT)], "actor 2: This actor is from cortexprime"),
        ([sample(SAMURAI), sample(SAMURAI)], "same id"),
        ({"name": "The Host", "type": "army", "system": {}}, "An army"),
        (sample(SAMURAI, "name", " "), "`name`"),
        (sample(SAMURAI, "name", "x" * 201), "`name`"),
        (sample(SAMURAI, "system.rings.void"), "`system.rings.void`"),
        (sample(SAMURAI, "system.rings.air", "2.5"), "`system.rings.air`"),
        (sample(SAMURAI, "system.skills.martial.melee", True), "`system.skills.martial.melee`"),
        (sample(SAMURAI, "items.0.type", "peculiarity."), "`items.0.type`"),
        (sample(SAMURAI, "items", "none"), "`items`"),
        (sample(SAMURAI, "items.0.system.peculiarity_type", "quirk"), "`items.0.system.peculiarity_type`"),
        (sample(SAMURAI, "items.0.name", "x" * 201), "`items.0.name`"),
        (
            sample(AGENT, "system.actorType.traitSets.1.traits.0.dice.value.0", "20"),
            "traitSets.1.traits.0.dice.value.0",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(actors, cause):
    assert cause in refusal(actors)


def test_an_actor_of_another_game_than_the_tables_is_refused():
    assert "World Trigger RPG table reads cortexprime" in refusal(sample(SAMURAI), "world-trigger")
    assert "not a l5r5e actor" in refusal(sample(AGENT, "_stats"), "l5r")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_games_demo_characters_can_be_put_on_a_table(game):
    table = Table(game.id)
    table.gm.do("character.import", characters=game.demo[1])
    assert len(table.gm.view["sheets"]) == len(game.demo[1]) > 2


def test_a_synced_agent_that_no_player_owns_is_an_npc_until_the_gm_says_otherwise():
    table = Table("world-trigger")
    table.gm.do("actor.sync", id="it", actor=sample(AGENT))
    assert table.sam.character("it")["kind"] == "npc"
    table.put("it", {}, kind="pc")
    table.gm.do("actor.sync", id="it", actor=sample(AGENT))
    assert table.sam.character("it")["kind"] == "pc"
