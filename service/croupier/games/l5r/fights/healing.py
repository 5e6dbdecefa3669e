"""Removing fatigue or strife, by a technique or by the GM."""

from typing import Literal

from croupier.games.l5r.fights.blow import can_be_harmed
from croupier.games.l5r.fights.fatigue import change_fatigue
from croupier.games.l5r.state import Draft
from croupier.games.l5r.strife import change_strife

Healed = Literal["fatigue", "strife"]


def heal(draft: Draft, character_id: str, healed: Healed, amount: int, reason: str | None = None) -> int:
    """Gives how much was removed. The dead are past healing."""
    if not can_be_harmed(draft.state, character_id):
        return 0
    before = draft.state.characters[character_id]
    (change_fatigue if healed == "fatigue" else change_strife)(draft, character_id, -amount, "healing", reason)
    now = draft.state.characters[character_id]
    return before.fatigue - now.fatigue + before.strife - now.strife
