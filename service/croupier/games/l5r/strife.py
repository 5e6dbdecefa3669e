"""Strife, being compromised by it, and unmasking."""

from math import prod

from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Reason
from croupier.engine.rules.events import CharacterEvent, Event
from croupier.engine.rules.intent import Adjustment, Args, intent
from croupier.engine.views.sight import Sight
from croupier.games.l5r.fights.affliction import give_way_to_affliction
from croupier.games.l5r.fights.conditions import rules_of, rules_on
from croupier.games.l5r.sheet import Sheet
from croupier.games.l5r.state import Character, Draft, State
from croupier.text.message import arg, say


class OnCharacter(Args, frozen=True):
    character: CharacterId
    reason: Reason | None = None


class StrifeEvent(Event, frozen=True):
    character: str
    delta: int
    strife: int
    cause: str
    reason: str | None


def is_compromised(state: State, character_id: str) -> bool:
    return is_past_composure(state.characters[character_id], state.sheets[character_id])


def is_past_composure(character: Character, sheet: Sheet) -> bool:
    return character.strife > sheet.full_composure


def vigilance_of(state: State, character_id: str) -> int:
    return vigilance(state.characters[character_id], state.sheets[character_id])


def vigilance(character: Character, sheet: Sheet) -> int:
    if is_past_composure(character, sheet):
        return 1
    return min((rule.vigilance for rule in rules_of(character, sheet) if rule.vigilance), default=sheet.full_vigilance)


def strife_factor(state: State, character_id: str) -> int:
    return prod(rule.strife_factor for rule in rules_on(state, character_id))


def change_strife(draft: Draft, character_id: str, delta: int, cause: str, reason: str | None = None) -> None:
    """Give or remove strife by a rule, which a condition may multiply."""
    if delta:
        strife = draft.state.characters[character_id].strife + delta * strife_factor(draft.state, character_id)
        set_strife(draft, character_id, strife, cause, reason)


def set_strife(draft: Draft, character_id: str, wanted: int, cause: str, reason: str | None = None) -> None:
    character = draft.state.characters[character_id]
    strife = max(0, wanted)
    if strife == character.strife:
        return
    was_compromised = is_compromised(draft.state, character_id)
    draft.put_character(replace(character, strife=strife))
    breaks = is_compromised(draft.state, character_id) and not was_compromised
    key = "l5r.events.strife.compromised" if breaks else "l5r.events.strife.changed"
    message = say(key, name=character.name, old=character.strife, new=strife)
    event = StrifeEvent("strife", message, character_id, strife - character.strife, strife, cause, reason)

    def event_for(sight: Sight) -> StrifeEvent | None:
        if not sight.sees_points(character_id):
            return None
        return event if sight.sees_roll(draft.subject) else replace(event, cause="hidden", reason=None)

    draft.emit(event_for)
    if breaks and any(rule.acts_when_compromised for rule in rules_on(draft.state, character_id)):
        give_way_to_affliction(draft, character_id)


@intent("strife.adjust", "owner")
def adjust_strife(draft: Draft, args: Adjustment) -> None:
    """Set or add to strife. Removing more than there is leaves 0."""
    strife = draft.state.characters[args.character].strife
    if (wanted := args.applied_to(strife)) > limits.LARGEST_NUMBER:
        raise Refusal("invalid", say("l5r.refusals.too_much_strife", limit=limits.LARGEST_NUMBER, field=arg("add")))
    set_strife(draft, args.character, wanted, "override" if draft.by.role == "gm" else "manual", args.reason)


def has_just_unmasked(draft: Draft, character_id: str) -> bool:
    return draft.state.characters[character_id].unmasked and not draft.before.characters[character_id].unmasked


def why_cannot_unmask(character: Character) -> Refusal | None:
    if character.unmasked:
        return Refusal("limit_reached", say("l5r.refusals.unmask.once", name=character.name))
    return None


@intent("strife.unmask", "owner")
def unmask(draft: Draft, args: OnCharacter) -> None:
    """Clear all of a compromised character's strife, once a scene (pp. 30-31)."""
    character = draft.state.characters[args.character]
    if not is_compromised(draft.state, character.id):
        raise Refusal("wrong_step", say("l5r.refusals.unmask.not_compromised", name=character.name))
    if refusal := why_cannot_unmask(character):
        raise refusal
    draft.put_character(replace(character, unmasked=True))
    message = say("l5r.events.unmasked", name=character.name)
    draft.emit_for_character(CharacterEvent("unmasked", message, character.id, args.reason))
    set_strife(draft, character.id, 0, "unmask")
