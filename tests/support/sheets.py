"""A plain sheet for each game. Keyword arguments replace its top-level fields."""


def samurai(void=3, **fields):
    """Fire 3 and the other elements 2, Fitness 1, a readied katana, and a trait named after each kind."""
    sheet = {
        "rings": dict.fromkeys(("air", "earth", "water"), 2) | {"fire": 3, "void": void},
        "skills": {"fitness": 1},
        "traits": {},
        "weapons": {"katana": {"name": "Katana", "readied": True, "qualities": []}},
        "abilities": {"resolve": {"name": "Resolve", "per": "scene"}},
    }
    for kind in ("distinction", "adversity", "passion", "anxiety"):
        sheet["traits"][kind] = {"name": kind.title(), "kind": kind}
    return sheet | fields


def agent(**fields):
    """A trait in every category, with two parameters and two triggers."""
    rows = [
        ("team", "support", 10),
        ("skill", "parameter", 8),
        ("mobility", "parameter", 6),
        ("asteroid", "trigger", 8),
        ("meteora", "trigger", 6),
        ("gunner", "role", 8),
        ("calm", "distinction", 8),
    ]
    return {"traits": {key: {"name": key.title(), "category": group, "die": die} for key, group, die in rows}} | fields


def traits(*chosen):
    """A pool's `traits` argument, from ids or whole entries."""
    return [{"trait": entry} if isinstance(entry, str) else entry for entry in chosen]
