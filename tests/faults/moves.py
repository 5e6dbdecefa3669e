"""What a player or a GM does next, chosen from their own view and sent as a page would send it."""

from tests.support import agent, samurai, traits

_KATANA = {"name": "Katana", "readied": True, "qualities": ["razor_edged"], "damage": 4, "deadliness": 5}
_ATTACK = {"action": "attack", "skill": "fitness", "tn": 1}
_TECHNIQUES = {
    "cut": {"name": "Cut", "kind": "kata", "cost": 1, **_ATTACK, "effect": {"type": "damage", "base": "deadliness"}},
    "flame": {
        "name": "Flame",
        "kind": "invocation",
        "cost": 0,
        "ring": "fire",
        **_ATTACK,
        "effect": {"type": "damage", "base": "ring", "damage_kind": "supernatural"},
    },
}

SHEETS = {"l5r": samurai(weapons={"katana": _KATANA}, abilities=_TECHNIQUES, endurance=6), "world-trigger": agent()}
SETTINGS = {"l5r": {"players_harm_players": True}, "world-trigger": {}}
CHARACTERS = {"ana": "aki", "ben": "bo"}
HIDDEN = "shadow"

_POOL = traits("team", "skill", "asteroid")
_TALLY = "momentum"


def player_move(rng, view, character):
    is_l5r = view["table"]["game"] == "l5r"
    [rival] = (each for each in CHARACTERS.values() if each != character)
    if is_l5r and (move := _turn_move(rng, view, character, rival)):
        return move
    entries = [*view["rolls"].values(), *[view["characters"][character]] * (rng.random() < 0.3)]
    open_to_me = [
        move
        for entry in entries
        for move in entry.get("moves", ())
        if move["name"] in {"check.roll", *_ANSWERS} and move["who"] != "gm" and character in move["who"]
    ]
    stance = view["characters"][character].get("stance")
    if open_to_me:
        move = rng.choice(open_to_me)
        chosen = {"ring": stance or "earth"} if move["name"] == "check.roll" else _ANSWERS[move["name"]](move)
        return move["name"], chosen | move["args"]
    points = view["characters"][character]["points"]
    luck = rng.random()
    if luck < 0.2 and (points or luck < 0.05):
        return "points.spend", {"character": character}
    if luck < 0.35:
        return "points.request", {"character": character}
    roll = {"character": character, "secret": rng.random() < 0.2}
    if is_l5r:
        seize = bool(points) and rng.random() < 0.4
        return "check.roll", roll | _check(rng, character, rival, stance) | {"seize": seize}
    if luck < 0.4:
        return "agent.bail_out", {"character": character}
    return "test.roll", roll | {"against": rng.choice([rival, "trouble"]), "traits": _POOL}


def _check(rng, character, rival, stance):
    plain = {"ring": rng.choice(["fire", "water", *[stance] * 4 * bool(stance)]), "skill": "fitness"}
    return rng.choice(
        [
            plain | {"action": "other"},
            plain | {"action": "initiative"},
            *[plain | _ATTACK | {"target": rival, "item": "katana"}] * 2,
            {"technique": "cut", "ring": plain["ring"], "item": "katana", "target": rival},
            {"technique": "flame", "targets": [rival, character]},
            {"technique": "common.guard", "ring": plain["ring"]},
            {"technique": "common.first_aid", "target": rival},
        ]
    )


def _turn_move(rng, view, character, rival):
    """None if nothing in the turns or the duel is taken up now."""
    who, turn, duel = {"character": character}, view["table"]["turn"], _running_duel(view)
    duelist = next((each for each in duel["duelists"] if each["id"] == character), {}) if duel else {}
    if duelist.get("awaited"):
        return "duel.bid", who | {"amount": rng.randrange(3)}
    if duelist.get("may_finish") and rng.random() < 0.5:
        return "check.roll", who | _ATTACK | {"target": rival, "item": "katana", "ring": "fire", "finishing": True}
    if turn and turn["character"] == character and rng.random() < 0.4:
        if duelist and rng.random() < 0.3:
            return "duel.predict", who | {"ring": rng.choice(["fire", "water"])}
        return "turn.next", turn
    return None


def gm_move(rng, view, seq):
    luck = rng.random()
    offers = view["offers"]
    requests = [key for key, offer in offers.items() if offer["kind"] == "request"]
    scores = [key for key, offer in offers.items() if any(m["name"] == "agent.score" for m in offer.get("moves", ()))]
    open_rolls = [key for key, roll in view["rolls"].items() if roll["open"]]
    if luck < 0.002:
        return "session.start", {"force": True}
    if luck < 0.02:
        return "scene.end", {"force": True}
    if luck < 0.05:
        return "gm.undo", {"seq": seq - rng.randrange(3)}
    if luck < 0.09 and open_rolls:
        return "gm.discard", {"roll": rng.choice(open_rolls)}
    if _TALLY not in view["tallies"]:
        return "tally.put", {"id": _TALLY, "name": "Momentum", "goal": 20}
    if luck < 0.13:
        return "tally.add", {"tally": _TALLY, "add": rng.choice([-1, 1, 2])}
    if scores:
        return "agent.score", {"offer": scores[0], "tally": _TALLY}
    if gone := [each for each in CHARACTERS.values() if view["characters"][each].get("bailed_out")]:
        return "counter.reset", {"characters": gone}
    if luck < 0.6 and requests:
        return "gm.answer", {"offer": rng.choice(requests), "grant": rng.random() < 0.8}
    character = rng.choice([*CHARACTERS.values(), HIDDEN])
    if view["table"]["game"] == "l5r" and rng.random() < 0.75:
        return _order_move(rng, view) or _fight_move(rng, view["characters"][character])
    if view["characters"][character]["points"] < 3:
        return "gm.points", {"character": character, "add": 1}
    return "points.spend", {"character": character}


def _order_move(rng, view):
    """Starts the conflict and its turns, and now and then starts or ends a duel."""
    table, luck = view["table"], rng.random()
    if not table["conflict"]:
        return "scene.conflict", {"on": True}
    for character in CHARACTERS.values():
        if view["characters"][character].get("initiative") is None:
            return "initiative.set", {"character": character, "value": rng.randrange(9)}
    if _running_duel(view):
        if luck < 0.05:
            return "duel.end", {}
    elif luck < 0.1:
        return "duel.start", {"characters": list(CHARACTERS.values())}
    return ("turn.next", table["turn"] or {}) if table["turn"] is None or luck > 0.9 else None


def _fight_move(rng, character):
    """The GM heals more than they harm, so that the fight goes on."""
    who = {"character": character["id"]}
    conditions = [each for each in character.get("conditions", ()) if each != "incapacitated"]
    if conditions:
        return "condition.set", who | {
            "condition": rng.choice(character.get("locked_conditions", conditions)),
            "on": False,
        }
    if character["fatigue"] > character["endurance"]:
        return "fatigue.adjust", who | {"set": 0}
    if character["strife"] > character["composure"]:
        return "strife.adjust", who | {"set": 0}
    if rng.random() < 0.3:
        condition = rng.choice(["bleeding", "burning", "dazed", "unconscious"])
        return "condition.set", who | {"condition": condition, "on": True}
    return "harm.deal", who | {"damage": rng.randint(1, 5), "deadliness": rng.randrange(8)}


def _running_duel(view):
    duel = view["duels"].get("duel")
    return duel if duel and duel["step"] != "over" else None


def _opportunity(move):
    chosen = {arg: move[f"{arg}s"][0] for arg in ("target", "ring") if f"{arg}s" in move}
    return chosen | ({"reason": "A flourish"} if move.get("needs_reason") else {})


# What each kind of listed move leaves for the player to choose.
_ANSWERS = {
    "check.reroll": lambda move: {"dice": move["dice"][: move["min"]]},
    "check.keep": lambda move: {"dice": move["suggested"]},
    "check.channel": lambda move: {"dice": move["dice"][:1]},
    "check.opportunity": _opportunity,
    "test.react": lambda move: {"traits": _POOL},
    **dict.fromkeys(
        ("hit.land", "void.undefended", "void.wake", "void.ability", "strife.unmask", "test.pass", "plot.keep"),
        lambda move: {},
    ),
}
