"""A table to try the game on."""

from croupier.engine.model.values import Json
from croupier.engine.rules.actors import slug

NAME = "Night Watch at the Old Rail Yard"

_SUPPORT = ("Solo", "Buddy", "Team")
_PARAMETERS = ("Command", "Defense", "Mobility", "Skill")
_PERSONALITY = ("Intellect", "Dependability", "Assertiveness", "Sensitivity", "Confidence")


def _sheet(
    distinctions: tuple[str, ...],
    role: str,
    *,
    support: tuple[int, ...],
    ratings: tuple[int, ...],
    triggers: dict[str, int],
    personality: tuple[int, ...],
    trion: int,
) -> Json:
    traits: list[Json] = [
        *({"name": name, "category": "distinction"} for name in distinctions),
        *({"name": name, "category": "support", "die": die} for name, die in zip(_SUPPORT, support, strict=True)),
        *({"name": name, "category": "parameter", "rating": n} for name, n in zip(_PARAMETERS, ratings, strict=True)),
        *({"name": name, "category": "trigger", "die": die} for name, die in triggers.items()),
        {"name": role, "category": "role", "die": 8},
        *({"name": n, "category": "personality", "die": die} for n, die in zip(_PERSONALITY, personality, strict=True)),
    ]
    return {
        "traits": {slug(trait["name"]): trait for trait in traits},
        "counters": {"trion": {"name": "Trion", "max": trion}},
    }


_MIO = _sheet(
    ("Counts every bullet", "Never asks for help"),
    "Shooter",
    support=(6, 8, 10),
    ratings=(6, 3, 3, 6),
    triggers={"Asteroid": 8, "Meteora": 6},
    personality=(10, 8, 4, 6, 6),
    trion=1500,
)
_DAICHI = _sheet(
    ("First through the door", "Cannot refuse a duel"),
    "Attacker",
    support=(10, 8, 6),
    ratings=(2, 4, 7, 9),
    triggers={"Kogetsu": 10, "Shield": 6},
    personality=(4, 6, 10, 6, 8),
    trion=700,
)
_NOA = _sheet(
    ("Patient to a fault", "Freezes up close"),
    "Sniper",
    support=(6, 10, 8),
    ratings=(5, 3, 3, 9),
    triggers={"Egret": 10, "Bagworm": 6},
    personality=(8, 10, 4, 8, 4),
    trion=900,
)
_STRAY = _sheet(
    ("Far from home",),
    "All-rounder",
    support=(10, 8, 6),
    ratings=(3, 8, 6, 6),
    triggers={"Glass blades": 8},
    personality=(8, 6, 6, 6, 8),
    trion=1200,
)

CHARACTERS: list[Json] = [
    {"id": "mio", "name": "Mio", "kind": "pc", "sheet": _MIO | {"side_effect": {"name": "Feels footsteps"}}},
    {"id": "daichi", "name": "Daichi", "kind": "pc", "sheet": _DAICHI},
    {"id": "noa", "name": "Noa", "kind": "pc", "sheet": _NOA},
    {"id": "stray", "name": "The stray scout", "kind": "npc", "sheet": _STRAY},
]
