"""Waking for a Void point (p. 273), in time for the strikes that the sleeper has not yet rolled against."""

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.intent import intent
from croupier.engine.rules.rolls import opening_seq
from croupier.games.l5r.checks.parts import Strike
from croupier.games.l5r.checks.wording import emit_for_check
from croupier.games.l5r.conditions import Rule
from croupier.games.l5r.fights.blow import Blow, take_blow
from croupier.games.l5r.fights.conditions import end_conditions, is_incapacitated, rules_of
from croupier.games.l5r.fights.strike import call_strike
from croupier.games.l5r.sheet import Sheet
from croupier.games.l5r.state import VOID, Character, Check, Draft
from croupier.games.l5r.strife import OnCharacter
from croupier.text.message import say


def _ends_by_waking(rule: Rule) -> bool:
    return rule.ends_with == "waking"


def can_wake(character: Character, sheet: Sheet) -> bool:
    return not character.is_dead and any(map(_ends_by_waking, rules_of(character, sheet)))


@intent("void.wake", "owner")
def wake(draft: Draft, args: OnCharacter) -> None:
    """Spend a Void point to stop being unconscious, and meet any waiting critical strike awake."""
    character = draft.state.characters[args.character]
    if not can_wake(character, draft.state.sheets[character.id]):
        raise Refusal("wrong_step", say("l5r.refusals.cannot_wake", name=character.name))
    VOID.spend(draft, character.id, {"wake": 1}, args.reason)
    end_conditions(draft, character.id, _ends_by_waking)
    calls = [each for each in draft.state.rolls.values() if each.character == character.id and each.step == "called"]
    for call in sorted(calls, key=lambda each: (opening_seq(each.id), len(each.id), each.id)):
        if call.strike and (call.strike.less_if_awake or call.strike.blow_if_awake):
            _meet_awake(draft, call, call.strike)


def _meet_awake(draft: Draft, call: Check, strike: Strike) -> None:
    who = call.character
    incapacitated = is_incapacitated(draft.state.characters[who], draft.state.sheets[who])
    if (blow := strike.blow_if_awake) and not incapacitated:
        draft.put_roll(replace(call, step="discarded", closed_at=draft.seq))
        emit_for_check(draft, call, "discarded", lambda sight: say("l5r.events.withdrawn", name=sight.name(who)))
        take_blow(draft, who, Blow(blow.fatigue, "direct", blow.source))  # The armor has taken its part already.
        return
    lighter = replace(
        strike,
        severity=strike.severity - strike.less_if_awake,
        on_incapacitated=strike.on_incapacitated or incapacitated,
        less_if_awake=0,
        blow_if_awake=None,
    )
    call_strike(draft, replace(call, strike=lighter), lighter, "corrected")
