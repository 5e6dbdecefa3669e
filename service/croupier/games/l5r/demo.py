"""A table to try the game on."""

from croupier.engine.model.values import Json

NAME = "The Ferry at Heron Crossing"

CHARACTERS: list[Json] = [
    {
        "id": "sayo",
        "name": "Sayo",
        "kind": "pc",
        "sheet": {
            "rings": {"air": 2, "earth": 2, "fire": 3, "water": 2, "void": 3},
            "skills": {"fitness": 1, "melee": 2, "courtesy": 1, "tactics": 1},
            "traits": {
                "river-born": {"name": "River-born", "kind": "distinction"},
                "old-knee": {"name": "Old knee wound", "kind": "adversity"},
                "kites": {"name": "Kite making", "kind": "passion"},
                "debts": {"name": "Dread of debts", "kind": "anxiety"},
            },
            "weapons": {
                "katana": {
                    "name": "Katana",
                    "readied": True,
                    "qualities": ["razor_edged"],
                    "damage": 4,
                    "deadliness": 5,
                    "grips": {"one_hand": {}, "two_hands": {"deadliness": 2}},
                }
            },
            "armor": {"name": "Lacquered armor", "physical": 4},
            "abilities": {
                "second-wind": {
                    "name": "Second wind",
                    "per": "scene",
                    "effect": {"type": "heal", "base": "honor_rank"},
                },
                "heron-cut": {
                    "name": "Heron's first cut",
                    "cost": 0,
                    "kind": "kata",
                    "action": "attack",
                    "skill": "melee",
                    "tn": 2,
                    "effect": {"type": "damage", "base": "deadliness"},
                },
            },
            "honor": 45,
            "glory": 40,
            "status": 30,
        },
    },
    {
        "id": "renzo",
        "name": "Renzo",
        "kind": "pc",
        "sheet": {
            "rings": {"air": 3, "earth": 1, "fire": 2, "water": 3, "void": 2},
            "skills": {"courtesy": 2, "sentiment": 2, "theology": 1, "games": 1},
            "traits": {
                "faces": {"name": "Never forgets a face", "kind": "distinction"},
                "cough": {"name": "Winter cough", "kind": "adversity"},
                "deep-water": {"name": "Fear of deep water", "kind": "anxiety"},
            },
            "weapons": {
                "staff": {
                    "name": "Walking staff",
                    "readied": True,
                    "qualities": ["durable"],
                    "damage": 3,
                    "deadliness": 2,
                }
            },
            "armor": {"name": "Traveling clothes", "physical": 2, "qualities": ["durable"]},
            "abilities": {"omen": {"name": "Read the omen", "per": "session"}},
            "honor": 50,
            "glory": 44,
            "status": 35,
        },
    },
    {
        "id": "chiyo",
        "name": "Chiyo",
        "kind": "pc",
        "sheet": {
            "rings": {"air": 1, "earth": 2, "fire": 3, "water": 3, "void": 2},
            "skills": {"theology": 2, "medicine": 1, "meditation": 1},
            "traits": {"bells": {"name": "Shrine bells", "kind": "passion"}},
            "abilities": {
                "embers": {
                    "name": "Scattered embers",
                    "cost": 0,
                    "kind": "invocation",
                    "action": "attack",
                    "ring": "fire",
                    "skill": "theology",
                    "tn": 2,
                    "effect": {"type": "damage", "base": "ring", "damage_kind": "supernatural"},
                },
                # Nobody has told this one yet, so the first use asks what it does.
                "spring": {
                    "name": "Cool spring",
                    "cost": 0,
                    "kind": "invocation",
                    "ring": "water",
                    "skill": "theology",
                    "tn": 2,
                },
            },
            "honor": 40,
            "glory": 42,
            "status": 30,
        },
    },
    {
        "id": "toll-keeper",
        "name": "The toll keeper",
        "kind": "adversary",
        "sheet": {
            "rings": {"air": 2, "earth": 3, "fire": 2, "water": 2, "void": 2},
            "skills": {"fitness": 1, "melee": 2, "commerce": 2},
            "endurance": 12,
            "school_rank": 2,
            "status": 15,
            "demeanor": {"water": -2, "earth": 2},
            "weapons": {"club": {"name": "Studded club", "readied": True, "damage": 6, "deadliness": 3}},
            "armor": {"name": "Padded coat", "physical": 2},
        },
    },
    *(
        {
            "id": f"bandit-{number}",
            "name": f"Reed bandit {number}",
            "kind": "minion",
            "group": "Reed bandits",
            "sheet": {
                "rings": {"air": 1, "earth": 2, "fire": 2, "water": 2, "void": 1},
                "skills": {"melee": 1},
                "endurance": 5,
                "weapons": {"spear": {"name": "Bamboo spear", "readied": True, "damage": 4, "deadliness": 2}},
                "armor": {"name": "Straw cape", "physical": 1},
            },
        }
        for number in (1, 2, 3)
    ),
]
