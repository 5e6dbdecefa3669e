"""What a player or a GM does next, chosen from their own view."""

from tests.support import agent, samurai, traits

_KATANA = {"name": "Katana", "readied": True, "qualities": ["razor_edged"], "damage": 4, "deadliness": 5}

SHEETS = {"l5r": samurai(weapons={"katana": _KATANA}, endurance=6), "world-trigger": agent()}
SETTINGS = {"l5r": {"players_harm_players": True}, "world-trigger": {}}
CHARACTERS = {"ana": "aki", "ben": "bo"}
HIDDEN = "shadow"

_POOL = traits("team", "skill", "asteroid")


def player_move(rng, view, character):
    open_to_me = [
        move
        for entry in (*view["rolls"].values(), view["characters"][character])
        for move in entry.get("moves", ())
        if move["name"] in _ANSWERS and move["who"] != "gm" and character in move["who"]
    ]
    if open_to_me:
        move = rng.choice(open_to_me)
        return move["name"], move["args"] | _ANSWERS[move["name"]](move)
    points = view["characters"][character]["points"]
    luck = rng.random()
    if luck < 0.3 and (points or luck < 0.05):
        return "points.spend", {"character": character}
    if luck < 0.45:
        return "points.request", {"character": character}
    roll = {"character": character, "secret": rng.random() < 0.2}
    [rival] = (each for each in CHARACTERS.values() if each != character)
    if view["table"]["game"] != "l5r":
        return "test.roll", roll | {"against": rng.choice([rival, "trouble"]), "traits": _POOL}
    purpose = rng.choice(
        [
            {"action": "other"},
            {"action": "initiative"},
            *[{"action": "attack", "target": rival, "item": "katana", "tn": 1}] * 3,
        ]
    )
    seize = bool(points) and rng.random() < 0.5
    return "check.roll", roll | purpose | {"ring": rng.choice(["fire", "water"]), "skill": "fitness", "seize": seize}


def gm_move(rng, view, seq):
    luck = rng.random()
    requests = [key for key, offer in view["offers"].items() if offer["kind"] == "request"]
    open_rolls = [key for key, roll in view["rolls"].items() if roll["open"]]
    if luck < 0.002:
        return "session.start", {"force": True}
    if luck < 0.03:
        return "scene.end", {"force": True}
    if luck < 0.06:
        return "gm.undo", {"seq": seq - rng.randrange(3)}
    if luck < 0.1 and open_rolls:
        return "gm.discard", {"roll": rng.choice(open_rolls)}
    if luck < 0.7 and requests:
        return "gm.answer", {"offer": rng.choice(requests), "grant": rng.random() < 0.8}
    character = rng.choice([*CHARACTERS.values(), HIDDEN])
    if view["table"]["game"] == "l5r" and rng.random() < 0.5:
        return _fight_move(rng, view["table"], view["characters"][character])
    if view["characters"][character]["points"] < 3:
        return "gm.points", {"character": character, "add": 1}
    return "points.spend", {"character": character}


def _fight_move(rng, table, character):
    """The GM heals more than they harm, so that the fight goes on."""
    who = {"character": character["id"]}
    conditions = [each for each in character.get("conditions", ()) if each != "incapacitated"]
    if not table["conflict"]:
        return "scene.conflict", {"on": True}
    if conditions:
        return "condition.set", who | {
            "condition": rng.choice(character.get("locked_conditions", conditions)),
            "on": False,
        }
    if character["fatigue"] > character["endurance"]:
        return "fatigue.adjust", who | {"set": 0}
    if rng.random() < 0.3:
        return "condition.set", who | {"condition": rng.choice(["bleeding", "dazed", "unconscious"]), "on": True}
    return "harm.deal", who | {"damage": rng.randint(1, 5), "deadliness": rng.randrange(8)}


def _opportunity(move):
    chosen = {arg: move[f"{arg}s"][0] for arg in ("target", "ring") if f"{arg}s" in move}
    return chosen | ({"reason": "A flourish"} if move.get("needs_reason") else {})


# What each kind of listed move leaves for the player to choose.
_ANSWERS = {
    "check.roll": lambda move: {"ring": move["args"].get("ring", "earth"), "action": "other"},
    "check.reroll": lambda move: {"dice": move["dice"][: move["min"]]},
    "check.keep": lambda move: {"dice": move["suggested"]},
    "check.opportunity": _opportunity,
    "test.react": lambda move: {"traits": _POOL},
    **dict.fromkeys(
        ("hit.land", "void.undefended", "void.wake", "strife.unmask", "test.pass", "plot.keep"), lambda move: {}
    ),
}
