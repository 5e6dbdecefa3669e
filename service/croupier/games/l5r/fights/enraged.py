"""The Void point for a kill while enraged (p. 272)."""

from croupier.engine.rules.uses import Allowance
from croupier.games.l5r.fights.conditions import rules_on
from croupier.games.l5r.state import VOID, Draft
from croupier.text.message import say

_KILL_POINT = Allowance("enraged", say("l5r.labels.condition.enraged"), "scene")


def pay_for_kill(draft: Draft, killer: str | None) -> None:
    is_paid = any(rule.pays_for_kill for rule in rules_on(draft.state, killer))
    if killer and is_paid and _KILL_POINT.left(draft.state, killer):
        _KILL_POINT.take(draft, killer)
        VOID.gain(draft, killer, 1, "enraged")
