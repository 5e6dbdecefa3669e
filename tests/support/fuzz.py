"""Seeded damage to JSON values."""

ODDITIES = [None, True, 0, -1, 1.5, 10**30, 2**63, "", "x", "\x00", "<b>", "9" * 300, [], [[]], [None], {}, {"": None}]


def mangled(value, pick):
    """A copy with one member, at any depth, replaced by something odd, or left out."""
    if not isinstance(value, dict | list) or not value or pick.random() < 0.1:
        return pick.choice(ODDITIES)
    copy = value.copy()
    key = pick.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if pick.random() < 0.15:
        del copy[key]
    else:
        copy[key] = mangled(copy[key], pick)
    return copy
