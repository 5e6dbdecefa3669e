"""Who has which conditions, giving and clearing them, and the checks that they forbid."""

from collections.abc import Callable

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, intent
from croupier.games.l5r.conditions import CONDITIONS, Condition, Rule
from croupier.games.l5r.sheet import ActionType, Sheet
from croupier.games.l5r.state import Character, Check, Draft, State
from croupier.text.message import Message, say

_ORDER = {name: place for place, name in enumerate(CONDITIONS)}


class SetCondition(Args, frozen=True):
    character: CharacterId
    condition: Condition
    on: bool


class ConditionEvent(CharacterEvent, frozen=True, kw_only=True):
    condition: str
    on: bool


class DyingEvent(CharacterEvent, frozen=True, kw_only=True):
    rounds: int


def condition_name(condition: str) -> Message:
    return say(f"l5r.labels.condition.{condition}")


def is_incapacitated(character: Character, sheet: Sheet) -> bool:
    return character.fatigue > sheet.full_endurance


def conditions_of(character: Character, sheet: Sheet) -> tuple[str, ...]:
    """With `exhausted`, which the sheet holds, and `incapacitated`, which follows from fatigue."""
    conditions = (*character.conditions, "exhausted") if sheet.exhausted else character.conditions
    return (*conditions, "incapacitated") if is_incapacitated(character, sheet) else conditions


def worst_first(character: Character, sheet: Sheet) -> list[str]:
    return sorted(conditions_of(character, sheet), key=_ORDER.__getitem__)


def rules_of(character: Character, sheet: Sheet) -> list[Rule]:
    return [CONDITIONS[name] for name in conditions_of(character, sheet)]


def rules_on(state: State, character_id: str | None) -> list[Rule]:
    """There are none on a character who was removed."""
    character = state.characters.get(character_id or "")
    return rules_of(character, state.sheets[character.id]) if character else []


def put_condition(draft: Draft, character_id: str, condition: str, *, on: bool = True) -> None:
    character, sheet = draft.state.characters[character_id], draft.state.sheets[character_id]
    if on == (condition in conditions_of(character, sheet)):
        return
    if condition == "exhausted":
        draft.put_sheet(character_id, replace(sheet, exhausted=on))
    else:
        conditions = tuple(sorted({*character.conditions} ^ {condition}))
        rounds = character.dying_rounds if "dying" in conditions else None
        draft.put_character(replace(character, conditions=conditions, dying_rounds=rounds))
    announce_condition(draft, character, condition, on=on)
    if on and CONDITIONS[condition].drops_channel:
        drop_channel(draft, character_id)


def end_conditions(draft: Draft, character_id: str, ends: Callable[[Rule], bool]) -> None:
    for name in conditions_of(draft.state.characters[character_id], draft.state.sheets[character_id]):
        if ends(CONDITIONS[name]):
            put_condition(draft, character_id, name, on=False)


def announce_condition(draft: Draft, character: Character, condition: str, *, on: bool) -> None:
    key = "l5r.events.condition.on" if on else "l5r.events.condition.off"
    message = say(key, name=character.name, condition=condition_name(condition))
    event = ConditionEvent("condition", message, character.id, condition=condition, on=on)
    draft.emit_if(lambda sight: sight.knows(character.id), event)


def put_dying_rounds(draft: Draft, character_id: str, rounds: int) -> None:
    put_condition(draft, character_id, "dying")
    character = draft.state.characters[character_id]
    if rounds == character.dying_rounds:
        return
    draft.put_character(replace(character, dying_rounds=rounds))
    if rounds:
        message = say("l5r.events.dying.rounds", name=character.name, count=rounds)
    else:
        message = say("l5r.events.dying.now", name=character.name)
    draft.emit_if(lambda sight: sight.knows(character_id), DyingEvent("dying", message, character_id, rounds=rounds))


def drop_channel(draft: Draft, character_id: str) -> None:
    character = draft.state.characters[character_id]
    if character.channel:
        draft.put_character(replace(character, channel=None))
        event = CharacterEvent("channel_lost", say("l5r.events.channel_lost", name=character.name), character_id)
        draft.emit_if(lambda sight: sight.owns(character_id), event)


def why_cannot_act(
    character: Character, sheet: Sheet, action: ActionType, *, in_conflict: bool = False, call: Check | None = None
) -> Refusal | None:
    for name in worst_first(character, sheet):
        rule = CONDITIONS[name]
        is_forbidden = action in rule.forbids or (in_conflict and action in rule.forbids_in_conflict)
        if is_forbidden and not (call and _answers_anyway(rule, call, action)):
            return Refusal("wrong_step", say(f"l5r.refusals.unable.{name}", name=character.name))
    return None


def _answers_anyway(rule: Rule, call: Check, action: ActionType) -> bool:
    match rule.answers:
        case "calls":
            return action in {call.action, "other"}
        case "calls_as_other":
            return action == "other"
        case "strikes":
            return call.strike is not None
    return False


def action_of_call(state: State, call: Check) -> ActionType | None:
    """The action that a call must be answered with, if any."""
    return "other" if any(rule.answers == "calls_as_other" for rule in rules_on(state, call.character)) else call.action


def why_down(character: Character, sheet: Sheet) -> Refusal | None:
    """Why the character can neither assist nor use a technique."""
    for name in worst_first(character, sheet):
        if CONDITIONS[name].is_down:
            return Refusal("wrong_step", say(f"l5r.refusals.unable.{name}", name=character.name))
    return None


@intent("condition.set", "owner")
def set_condition(draft: Draft, args: SetCondition) -> None:
    """Give or clear a condition. Only a GM clears `unconscious`, `dying` or `dead`."""
    if not args.on and CONDITIONS[args.condition].cleared_by_gm:
        draft.require_gm(say("l5r.refusals.only_gm_clears", condition=condition_name(args.condition)))
    put_condition(draft, args.character, args.condition, on=args.on)
