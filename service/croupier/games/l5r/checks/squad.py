"""A minion's squad, who roll with it as helpers (p. 317)."""

from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import Helpers
from croupier.games.l5r.fights.conditions import why_down
from croupier.games.l5r.state import State
from croupier.games.l5r.turns.order import fellow_minions


def squad_of(state: State, character_id: str, sender: Sight) -> list[str]:
    """Those who could help. The hidden help only one who is hidden too."""
    roller = state.characters[character_id]
    return [
        each.id
        for each in fellow_minions(state, roller)
        if each.in_scene
        and (roller.hidden or not each.hidden)
        and sender.owns(each.id)
        and not why_down(each, state.sheets[each.id])
    ]


def with_squad(state: State, helpers: Helpers, squad: list[str], skill: str | None) -> Helpers:
    skilled = sum(state.sheets[each].skills.get(skill or "", 0) > 0 for each in squad)
    return Helpers(helpers.skilled + skilled, helpers.unskilled + len(squad) - skilled)
