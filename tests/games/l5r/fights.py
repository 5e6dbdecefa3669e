"""Short ways to fight. All have endurance 10, focus 5, vigilance 2, and 3 ring dice in Fire and Void."""

from tests.games.l5r.plays import BLANK, S
from tests.support.sheets import samurai

FLAME = {
    "kind": "invocation",
    "action": "attack",
    "ring": "fire",
    "tn": 2,
    "effect": {"type": "damage", "base": "ring", "damage_kind": "supernatural"},
}
CUT = {
    "kind": "kata",
    "action": "attack",
    "skill": "melee",
    "tn": 2,
    "effect": {"type": "damage", "base": "deadliness"},
}
MEND = {"kind": "invocation", "action": "support", "ring": "water", "tn": 1, "effect": {"type": "heal", "base": "ring"}}


def bushi(*qualities, **fields):
    """With a katana of damage 4 and deadliness 5."""
    katana = {"name": "Katana", "readied": True, "qualities": list(qualities), "damage": 4, "deadliness": 5}
    return samurai(weapons={"katana": katana}, **fields)


def armor(physical, *qualities, supernatural=0):
    return {"name": "Robes", "physical": physical, "supernatural": supernatural, "qualities": list(qualities)}


def check(seat, character, ring, faces, action=None, **args):
    """Rolls, and keeps as many dice as it may. Like a page, it sends an action only if one was chosen."""
    roll = seat.do("check.roll", character=character, ring=ring, action=action, faces=faces, **args)["roll"]
    seat.do("check.keep", roll=roll, dice=list(range(min(len(faces), seat.roll(roll)["keep_limit"]))))
    return roll


def attack(table, faces=(S, S, BLANK), target="oni", ring="fire", **args):
    """By Aki. The faces given by default deal 4 damage."""
    return check(table.ana, "aki", ring, faces, "attack", **{"item": "katana", "target": target, "tn": 2, **args})


def teach(table, character="aki", **abilities):
    """Each is free, and is named after its id."""
    entries = {key: {"name": key.title(), "cost": 0} | fields for key, fields in abilities.items()}
    table.gm.do("sheet.edit", character=character, sheet={"abilities": entries})


def cast(table, technique, faces=(S, S, S), ring=None, **args):
    """By Aki."""
    return check(table.ana, "aki", ring, faces, technique=technique, **args)


def strikes(seat, character):
    rolls = seat.view["rolls"].values()
    return [each for each in rolls if each["step"] == "called" and "strike" in each and each["character"] == character]


def severities(table, character):
    return [each["strike"]["severity"] for each in strikes(table.gm, character)]


def answer(seat, call, faces, ring="air"):
    """With the move that the call lists."""
    (move,) = seat.moves(call, "check.roll")
    return check(seat, faces=faces, **{"ring": ring} | move["args"])


def resist(table, character, faces=(BLANK,) * 3, ring="air"):
    """Answers their first waiting strike. The faces given by default lower nothing. Gives the roll."""
    return answer(table.gm, strikes(table.gm, character)[0]["id"], faces, ring)


def suffer(table, character, severity, **args):
    """A critical strike that is not lowered. Gives its effects."""
    table.gm.do("strike.inflict", character=character, severity=severity, **args)
    return table.gm.roll(resist(table, character))["outcome"]["effects"]


def afflict(table, character, *conditions):
    for condition in conditions:
        table.gm.do("condition.set", character=character, condition=condition, on=True)


def conditions(table, character):
    return set(table.sam.character(character).get("conditions", ()))


def fatigue(table, character):
    return table.gm.character(character)["fatigue"]


def strife_of(table, character):
    return table.gm.character(character)["strife"]


def modifiers(entry):
    return {each["cause"]: each["amount"] for each in entry["modifiers"]}


def tire(table, character, amount):
    table.gm.do("fatigue.adjust", character=character, set=amount)


def take_stance(table, character, ring):
    table.gm.do("scene.conflict", on=True)
    table.gm.do("stance.set", character=character, ring=ring)


def barred(entry):
    """The key of each barred move's reason, by its use, its action or its name."""
    return {
        each["args"].get("use") or each["args"].get("action") or each["name"]: each["reason"]["key"]
        for each in entry.get("barred", ())
    }
