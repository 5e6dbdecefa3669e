"""A duel's score (p. 261): what each duelist has done, and what that is worth."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from croupier.games.l5r.duels.stored import Deeds, Duel, Duelist, put_duelist, require_duel
from croupier.games.l5r.state import Check, Draft
from croupier.games.l5r.strife import has_just_unmasked

Margin = Literal["draw", "narrow", "clear", "absolute"]

_MARGINS: tuple[Margin, ...] = ("draw", "narrow", "clear", "absolute")  # By the lead, up to 3.


class Verdict(NamedTuple):
    winner: str | None
    margin: Margin


def points_for(deeds: Deeds) -> dict[str, int]:
    points = {
        "objective": 6 * deeds.objective,
        "first_strike": 3 * deeds.first_strike,
        "fatigue": deeds.fatigue,
        "severity": deeds.severity,
        "kill": 14 * deeds.kill,
        "unmasked": -2 * deeds.unmasked,
    }
    return {deed: value for deed, value in points.items() if value}


def score_of(duelist: Duelist) -> int:
    return sum(points_for(duelist.deeds).values())


def verdict_of(duel: Duel) -> Verdict:
    behind, ahead = sorted(duel.duelists, key=score_of)
    lead = score_of(ahead) - score_of(behind)
    return Verdict(ahead.id if lead else None, _MARGINS[min(lead, len(_MARGINS) - 1)])


def count_deeds(draft: Draft, character_id: str, checks: list[Check]) -> None:
    """Counts what an action did to this duelist's foe. `checks` are those that the action changed."""
    duel = require_duel(draft.state)
    duelist, foe = duel.duelist(character_id), duel.foe_of(character_id)
    fatigue = draft.state.characters[foe.id].fatigue - draft.before.characters[foe.id].fatigue
    deeds, dealt = duelist.deeds, 0
    for check in checks:
        if check.character == character_id and not check.strike:
            dealt = max(0, fatigue)
        elif check.character == foe.id and check.strike and check.strike.attacker == character_id:
            earlier = draft.before.rolls.get(check.id)
            if check.outcome is None:
                dealt = fatigue  # Not defending turns a blow's fatigue into a strike, and waking turns it back.
            elif earlier and earlier.outcome is None:
                severity = max(deeds.severity, check.outcome.severity or 0)
                deeds = replace(deeds, first_strike=not foe.deeds.first_strike, severity=severity)
    unmasked = deeds.unmasked or has_just_unmasked(draft, character_id)
    deeds = replace(deeds, fatigue=max(0, deeds.fatigue + dealt), unmasked=unmasked)
    if deeds != duelist.deeds:
        put_duelist(draft, replace(duelist, deeds=deeds))
