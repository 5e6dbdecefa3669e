"""Being enraged (p. 272): deadlier strikes, given and taken, and a Void point for a kill."""

from croupier.engine.rules.uses import Allowance
from croupier.games.l5r.state import VOID, Draft, State
from croupier.text.message import say

SEVERITY_BONUS = 2
_KILL_POINT = Allowance("enraged", say("l5r.labels.condition.enraged"), "scene")


def is_enraged(state: State, character_id: str | None) -> bool:
    character = state.characters.get(character_id or "")
    return character is not None and "enraged" in character.conditions


def pay_for_kill(draft: Draft, killer: str | None) -> None:
    if killer and is_enraged(draft.state, killer) and _KILL_POINT.left(draft.state, killer):
        _KILL_POINT.take(draft, killer)
        VOID.gain(draft, killer, 1, "enraged")
