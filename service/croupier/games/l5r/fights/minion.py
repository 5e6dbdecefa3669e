"""Minions resist nothing: every blow and critical strike is fatigue, and too much of it defeats them."""

from croupier.games.l5r.fights.conditions import is_incapacitated, put_condition
from croupier.games.l5r.fights.enraged import pay_for_kill
from croupier.games.l5r.fights.fatigue import change_fatigue
from croupier.games.l5r.state import Draft

_KILLING_BLOW = 7


def tire_minion(draft: Draft, minion_id: str, fatigue: int, attacker: str | None, cause: str = "blow") -> None:
    if not fatigue or draft.state.characters[minion_id].is_dead:
        return
    change_fatigue(draft, minion_id, fatigue, cause)
    if not is_incapacitated(draft.state.characters[minion_id], draft.state.sheets[minion_id]):
        return
    if fatigue < _KILLING_BLOW:
        put_condition(draft, minion_id, "unconscious")
    else:
        put_condition(draft, minion_id, "dead")
        pay_for_kill(draft, attacker)
