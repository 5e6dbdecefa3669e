"""A blow (pp. 268-269): damage, less resistance, is taken as fatigue or else as a critical strike."""

from typing import NamedTuple

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import intent
from croupier.games.l5r.checks.parts import BlowSource, Defence
from croupier.games.l5r.fights.conditions import rules_of
from croupier.games.l5r.fights.fatigue import change_fatigue
from croupier.games.l5r.fights.gear import resistance
from croupier.games.l5r.fights.strike import cause_strike, strike_minion
from croupier.games.l5r.sheet import DamageKind
from croupier.games.l5r.state import VOID, Draft, State
from croupier.games.l5r.strife import OnCharacter
from croupier.text.message import say


class Blow(NamedTuple):
    damage: int
    kind: DamageKind
    source: BlowSource
    pierce: int = 0
    critical: bool = False  # One was bought with opportunities.


def can_be_harmed(state: State, character_id: str) -> bool:
    character = state.characters.get(character_id)
    return character is not None and not character.is_dead


def take_blow(draft: Draft, victim_id: str, blow: Blow) -> int:
    """Gives the damage that got past the armor."""
    victim, sheet = draft.state.characters[victim_id], draft.state.sheets[victim_id]
    resisted = min(blow.damage, max(0, resistance(sheet.armor, blow.kind) - blow.pierce))
    through = blow.damage - resisted
    fatigue = 0 if any(rule.stops_defending for rule in rules_of(victim, sheet)) else through
    undefended = through - fatigue

    is_minion = victim.kind == "minion"
    draft.put_character(replace(victim, defence=Defence(fatigue, blow.source) if fatigue and not is_minion else None))
    if resisted:
        message = say("l5r.events.resisted", name=victim.name, count=resisted)
        draft.emit_for_character(CharacterEvent("blow", message, victim_id))
    if is_minion:
        strike_minion(draft, victim_id, blow.source, blow.critical + bool(undefended), fatigue)
        return through
    if blow.critical:
        cause_strike(draft, victim_id, blow.source)
    if undefended:
        cause_strike(draft, victim_id, blow.source, undefended)
    change_fatigue(draft, victim_id, fatigue, "bleeding" if blow.source.is_bleeding else "blow")
    return through


@intent("void.undefended", "owner")
def leave_undefended(draft: Draft, args: OnCharacter) -> None:
    """Spend a Void point to take the last blow as a critical strike, and not as fatigue. Gives `roll`."""
    character = draft.state.characters[args.character]
    defence = character.defence
    if defence is None or character.is_dead:
        raise Refusal("wrong_step", say("l5r.refusals.no_blow", name=character.name))
    draft.put_character(replace(character, defence=None))
    VOID.spend(draft, character.id, {"undefended": 1}, args.reason)
    change_fatigue(draft, character.id, -defence.fatigue, "undefended")
    cause_strike(draft, character.id, defence.source)


def forget_attacker(draft: Draft, attacker: str) -> None:
    """Take a removed attacker's id off their blows, so that a new character with that id is not taken for them."""
    for character in draft.state.characters.values():
        if (defence := character.defence) and defence.source.attacker == attacker:
            unnamed = replace(defence, source=replace(defence.source, attacker=None))
            draft.put_character(replace(character, defence=unnamed))
