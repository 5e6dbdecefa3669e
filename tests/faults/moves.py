"""What a player or a GM does next, chosen from their own view."""

from tests.support import agent, samurai, traits

SHEETS = {"l5r": samurai(), "world-trigger": agent()}
CHARACTERS = {"ana": "aki", "ben": "bo"}
HIDDEN = "shadow"

_POOL = traits("team", "skill", "asteroid")


def player_move(rng, view, character):
    open_to_me = [
        move
        for roll in view["rolls"].values()
        for move in roll["moves"]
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
    if view["table"]["game"] == "l5r":
        return "check.roll", roll | {"ring": "fire", "skill": "fitness", "seize": bool(points) and rng.random() < 0.5}
    rivals = [each for each in CHARACTERS.values() if each != character]
    return "test.roll", roll | {"against": rng.choice([*rivals, "trouble"]), "traits": _POOL}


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
    if view["characters"][character]["points"] < 3:
        return "gm.points", {"character": character, "add": 1}
    return "points.spend", {"character": character}


# What each kind of listed move leaves for the player to choose.
_ANSWERS = {
    "check.reroll": lambda move: {"dice": move["dice"][: move["min"]]},
    "check.keep": lambda move: {"dice": move["suggested"]},
    "test.react": lambda move: {"traits": _POOL},
    "test.pass": lambda move: {},
    "plot.keep": lambda move: {},
}
