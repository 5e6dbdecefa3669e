"""Conditions (pp. 271-273): who has which, the actions that they rule out, and waking."""

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, intent
from croupier.games.l5r.sheet import Sheet
from croupier.games.l5r.state import VOID, ActionType, Character, Condition, Draft
from croupier.games.l5r.strife import OnCharacter
from croupier.text.message import Message, say

CLEARED_BY_GM = ("unconscious", "dying", "dead")
_NEED_STRENGTH = ("attack", "scheme", "support", "movement")


class SetCondition(Args, frozen=True):
    character: CharacterId
    condition: Condition
    on: bool


class ConditionEvent(CharacterEvent, frozen=True, kw_only=True):
    condition: str
    on: bool


def condition_name(condition: str) -> Message:
    return say(f"l5r.labels.condition.{condition}")


def is_incapacitated(character: Character, sheet: Sheet) -> bool:
    return character.fatigue > sheet.full_endurance


def conditions_of(character: Character, sheet: Sheet) -> tuple[str, ...]:
    return (*character.conditions, "incapacitated") if is_incapacitated(character, sheet) else character.conditions


def put_condition(draft: Draft, character_id: str, condition: str, *, on: bool = True) -> None:
    character = draft.state.characters[character_id]
    if on != (condition in character.conditions):
        draft.put_character(replace(character, conditions=tuple(sorted({*character.conditions} ^ {condition}))))
        announce_condition(draft, character, condition, on=on)


def announce_condition(draft: Draft, character: Character, condition: str, *, on: bool) -> None:
    key = "l5r.events.condition.on" if on else "l5r.events.condition.off"
    message = say(key, name=character.name, condition=condition_name(condition))
    event = ConditionEvent("condition", message, character.id, condition=condition, on=on)
    draft.emit_if(lambda sight: sight.knows(character.id), event)


def bar_to_action(character: Character, sheet: Sheet, action: ActionType, *, resists: bool = False) -> Refusal | None:
    if not (resists and action == "other"):
        for condition in ("dead", "unconscious"):
            if condition in character.conditions:
                return Refusal("wrong_step", say(f"l5r.refusals.unable.{condition}", name=character.name))
    if action in _NEED_STRENGTH and is_incapacitated(character, sheet):
        return Refusal("wrong_step", say("l5r.refusals.unable.incapacitated", name=character.name))
    return None


@intent("condition.set", "owner")
def set_condition(draft: Draft, args: SetCondition) -> None:
    """Give or clear a condition. Only a GM clears `unconscious`, `dying` or `dead`."""
    if not args.on and args.condition in CLEARED_BY_GM:
        draft.require_gm(say("l5r.refusals.only_gm_clears", condition=condition_name(args.condition)))
    put_condition(draft, args.character, args.condition, on=args.on)


def can_wake(character: Character) -> bool:
    return "unconscious" in character.conditions and "dead" not in character.conditions


@intent("void.wake", "owner")
def wake(draft: Draft, args: OnCharacter) -> None:
    """Spend a Void point to stop being unconscious."""
    character = draft.state.characters[args.character]
    if not can_wake(character):
        raise Refusal("wrong_step", say("l5r.refusals.cannot_wake", name=character.name))
    VOID.spend(draft, character.id, {"wake": 1}, args.reason)
    put_condition(draft, character.id, "unconscious", on=False)
