"""The harm that a condition, such as bleeding or burning, does to its bearer after a check."""

from typing import NamedTuple

from croupier.engine.rules.events import CharacterEvent
from croupier.games.l5r.checks.parts import BlowSource
from croupier.games.l5r.conditions import CONDITIONS, Harm
from croupier.games.l5r.fights.blow import Blow, can_be_harmed, take_blow
from croupier.games.l5r.fights.conditions import condition_name, conditions_of
from croupier.games.l5r.state import Check, Draft, State
from croupier.games.l5r.strife import change_strife
from croupier.text.message import say


class DueHarm(NamedTuple):
    condition: str
    harm: Harm
    damage: int


def harm_due(state: State, check: Check) -> list[DueHarm]:
    """For the dice that the check has kept."""
    due = []
    for name in conditions_of(state.characters[check.character], state.sheets[check.character]):
        harm = CONDITIONS[name].harm
        if harm is None or check.action not in harm.actions:
            continue
        if _is_bleeding(harm) and check.strike and check.strike.from_bleeding:
            continue  # Or one bad roll could cause strike after strike.
        damage = check.strife_symbols if harm.damage == "strife_symbols" else harm.damage
        due.append(DueHarm(name, harm, damage if state.table.settings.apply_harm else 0))
    return due


def suffer_conditions(draft: Draft, check: Check) -> None:
    who = check.character
    for condition, harm, damage in harm_due(draft.state, check):
        if not can_be_harmed(draft.state, who):
            return
        change_strife(draft, who, harm.strife, condition)
        if not damage:
            continue
        character = draft.state.characters[who]
        message = say("l5r.events.harmed_by", name=character.name, count=damage, condition=condition_name(condition))
        draft.emit_for_character(CharacterEvent("blow", message, who))
        deadliness = character.fatigue if harm.deadliness == "fatigue" else harm.deadliness
        source = BlowSource(deadliness, is_bleeding=_is_bleeding(harm), secret=check.secret)
        take_blow(draft, who, Blow(damage, "direct", source))


def _is_bleeding(harm: Harm) -> bool:
    return harm.deadliness == "fatigue"
