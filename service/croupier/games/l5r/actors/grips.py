"""A weapon's grips, which `l5r5e` keeps as free text."""

import re

from croupier.engine.model import limits
from croupier.engine.model.values import Json
from croupier.engine.rules.actors import Fields

_FIELDS = {"one_hand": "grip_1", "two_hands": "grip_2"}
_NO_SUCH_GRIP = "n/a"
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "---")
_BONUS = re.compile(r"(damage|deadliness)\s*([+-])\s*([0-9]{1,2})")


def read_grips(system: Fields) -> Json:
    """An empty text is a grip that changes nothing, but two of them are a weapon whose grips nobody filled in."""
    texts = {grip: system[field].text() or "" for grip, field in _FIELDS.items()}
    if not any(texts.values()):
        return {}
    return {grip: _grip(text) for grip, text in texts.items() if text.lower() != _NO_SUCH_GRIP}


def _grip(text: str) -> Json:
    # A colon or a bracket sets a condition, as in "(thrown): Deadliness +2, Range 1-3", which covers what follows.
    parts = [text] if re.search(r"[:(]", text) else re.split(r"[,;]", text)
    grip: Json = {}
    unread = []
    for part in map(str.strip, parts):
        plain = part.lower().translate(_DASHES)
        if (bonus := _BONUS.fullmatch(plain)) and bonus[1] not in grip:
            grip[bonus[1]] = int(bonus[2] + bonus[3])
        elif plain not in {"", "-"}:
            unread.append(part)
    return grip | {"text": ", ".join(unread)[: limits.NAME_LENGTH]} if unread else grip
