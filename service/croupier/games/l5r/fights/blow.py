"""A blow (pp. 268-269): damage, less resistance, is taken as fatigue or else as a critical strike."""

from typing import NamedTuple

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count, Reason
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, intent
from croupier.games.l5r.fights.conditions import is_incapacitated
from croupier.games.l5r.fights.fatigue import change_fatigue
from croupier.games.l5r.fights.gear import DamageKind, resistance
from croupier.games.l5r.fights.minion import tire_minion
from croupier.games.l5r.fights.strike import cause_strike, severity_of
from croupier.games.l5r.state import VOID, BlowSource, Check, Defence, Draft, State
from croupier.games.l5r.strife import OnCharacter
from croupier.text.message import say


class DealHarm(Args, frozen=True):
    character: CharacterId
    damage: Count
    kind: DamageKind = "physical"
    deadliness: Count = 0
    razor_edged: bool = False
    reason: Reason | None = None


class Blow(NamedTuple):
    damage: int
    kind: DamageKind
    source: BlowSource
    pierce: int = 0
    critical: bool = False  # One was bought with opportunities.


def can_be_harmed(state: State, character_id: str) -> bool:
    character = state.characters.get(character_id)
    return character is not None and "dead" not in character.conditions


def take_blow(draft: Draft, victim_id: str, blow: Blow) -> int:
    """Gives the damage that got past the armor."""
    victim, sheet = draft.state.characters[victim_id], draft.state.sheets[victim_id]
    resisted = min(blow.damage, max(0, resistance(sheet.armor, blow.kind) - blow.pierce))
    through = blow.damage - resisted
    defends = "unconscious" not in victim.conditions and not is_incapacitated(victim, sheet)
    fatigue = through if defends else 0
    strikes = blow.critical + (through > 0 and not defends)

    is_minion = victim.kind == "minion"
    draft.put_character(replace(victim, defence=Defence(fatigue, blow.source) if fatigue and not is_minion else None))
    if resisted:
        message = say("l5r.events.resisted", name=victim.name, count=resisted)
        draft.emit_for_character(CharacterEvent("blow", message, victim_id))
    if is_minion:
        fatigue += strikes * severity_of(draft.state, victim_id, blow.source)
        tire_minion(draft, victim_id, fatigue, blow.source.attacker)
        return through
    for _ in range(strikes):
        cause_strike(draft, victim_id, blow.source)
    change_fatigue(draft, victim_id, fatigue, "bleeding" if blow.source.is_bleeding else "blow")
    return through


def bleed(draft: Draft, check: Check, strife: int) -> None:
    """The strife that a bleeding character keeps is also damage (p. 271)."""
    character = draft.state.characters[check.character]
    if strife and "bleeding" in character.conditions and can_be_harmed(draft.state, character.id):
        message = say("l5r.events.bleeds", name=character.name, count=strife)
        draft.emit_for_character(CharacterEvent("blow", message, character.id))
        source = BlowSource(character.fatigue, is_bleeding=True, secret=check.secret)
        take_blow(draft, character.id, Blow(strife, "direct", source))


@intent("harm.deal", "gm")
def deal_harm(draft: Draft, args: DealHarm) -> None:
    """Deal damage that no hit carries, as from a spell or a fall. Gives `roll` if it inflicts a critical strike."""
    name = draft.state.characters[args.character].name
    if not can_be_harmed(draft.state, args.character):
        draft.emit_for_character(CharacterEvent("blow", say("l5r.events.already_dead", name=name), args.character))
        return
    message = say(f"l5r.events.harm.{args.kind}", name=name, count=args.damage)
    draft.emit_for_character(CharacterEvent("blow", message, args.character, args.reason))
    take_blow(draft, args.character, Blow(args.damage, args.kind, BlowSource(args.deadliness, args.razor_edged)))


@intent("void.undefended", "owner")
def leave_undefended(draft: Draft, args: OnCharacter) -> None:
    """Spend a Void point to take the last blow as a critical strike, and not as fatigue. Gives `roll`."""
    character = draft.state.characters[args.character]
    defence = character.defence
    if defence is None or not can_be_harmed(draft.state, character.id):
        raise Refusal("wrong_step", say("l5r.refusals.no_blow", name=character.name))
    draft.put_character(replace(character, defence=None))
    VOID.spend(draft, character.id, {"undefended": 1}, args.reason)
    change_fatigue(draft, character.id, -defence.fatigue, "undefended")
    cause_strike(draft, character.id, defence.source)


def forget_attacker(draft: Draft, attacker: str) -> None:
    """So that a new character under the same id is not taken for them."""
    for character in draft.state.characters.values():
        if (defence := character.defence) and defence.source.attacker == attacker:
            unnamed = replace(defence, source=replace(defence.source, attacker=None))
            draft.put_character(replace(character, defence=unnamed))
