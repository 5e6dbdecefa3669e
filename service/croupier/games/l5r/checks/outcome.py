"""The end of a check: its outcome, its strife, the Void points that it earns, and what follows in a fight."""

from msgspec.structs import replace

from croupier.engine.rules.events import RollEvent
from croupier.engine.rules.uses import Allowance
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.assistants import take_strife_for
from croupier.games.l5r.checks.parts import Extra, Outcome
from croupier.games.l5r.checks.pool import rolls_no_dice
from croupier.games.l5r.checks.traits import is_inversion, resolve
from croupier.games.l5r.checks.wording import result_words, sees_initiative
from croupier.games.l5r.fights.initiative import initiative_of, put_initiative
from croupier.games.l5r.fights.lasting_harm import suffer_conditions
from croupier.games.l5r.fights.wounds import effects_of, effects_on, suffer_strike
from croupier.games.l5r.state import VOID, Check, Draft, State
from croupier.games.l5r.strife import change_strife
from croupier.games.l5r.techniques.backlash import causes_backlash, suffer_backlash
from croupier.games.l5r.techniques.effects import apply_due_effect, with_effect
from croupier.text.message import say

ANXIETY_POINT = Allowance("anxiety", say("l5r.labels.use.anxiety"), "scene")
_STRIFE_OF_FEELING = 3


class OutcomeEvent(RollEvent, frozen=True):
    success: bool | None = None


def outcome_of(check: Check, *, in_conflict: bool) -> Outcome:
    """What the kept dice give."""
    symbols, stance = check.kept_symbols, check.stance if in_conflict else None
    successes, strife = symbols.count("S") + symbols.count("E"), check.strife_symbols
    success = successes >= check.tn
    bonus = successes - check.tn + (strife if stance == "fire" else 0) if success else 0
    outcome = Outcome(
        success=success,
        successes=successes,
        bonus=bonus,
        shortfall=max(0, check.tn - successes),
        opportunity=symbols.count("O"),
        strife=strife_of_dice(check, in_conflict=in_conflict),
    )
    if success and check.effect in {"heal", "calm", "guard", "persuade"} and check.technique:
        outcome = replace(outcome, amount=check.technique.amount(bonus))
    elif success and (check.effect == "damage" or (check.item and not check.technique)):
        damage, deadliness = damage_of(check, bonus)
        outcome = replace(outcome, damage=None if check.finishing else damage, deadliness=deadliness)
    if check.strike:
        severity = max(0, check.strike.severity - (1 + bonus if success else 0))
        outcome = replace(
            outcome, severity=severity, effects=effects_of(severity, razor_edged=check.strike.razor_edged)
        )
    return outcome


def strife_of_dice(check: Check, *, in_conflict: bool) -> int:
    return 0 if in_conflict and check.stance == "void" else check.strife_symbols


def damage_of(check: Check, bonus: int) -> tuple[int, int]:
    """The damage and the deadliness of a hit with the check's technique, or else with its weapon."""
    extra, damage, deadliness = check.extra or Extra(), bonus, 0
    if technique := check.technique:
        damage = technique.amount(bonus)
        deadliness = technique.deadliness + check.strife_symbols * technique.deadlier_by_strife
    elif check.item:
        damage, deadliness = check.item.damage + bonus, check.item.deadliness
    return max(0, damage + extra.damage), max(0, deadliness + extra.deadliness)


def finish(draft: Draft, check: Check) -> None:
    check = _resolved(draft.state, check)
    outcome = check.outcome
    assert outcome
    _announce(draft, check, outcome)
    for assistant in check.pledged:
        take_strife_for(draft, check, assistant)
    _give_strife_and_points(draft, check, outcome)
    check = replace(pay_for_concealed_tn(draft, check), step="done", closed_at=draft.seq)
    if outcome.success:
        check = with_effect(draft.state, check)
    draft.put_roll(check)

    if outcome.initiative is not None:
        put_initiative(draft, check, outcome.initiative)
    if check.backlash:
        suffer_backlash(draft, check)
    suffer_conditions(draft, check)
    if check.strike and draft.state.table.settings.apply_harm:
        suffer_strike(draft, check, check.strike, outcome.severity or 0, outcome.effects or ())
    if outcome.success:
        apply_due_effect(draft, check)


def _resolved(state: State, check: Check) -> Check:
    """The check with its outcome, before anything comes of it."""
    present = [each for each in check.pledged if each in state.characters]
    check = replace(check, pledged=tuple(present[: check.kept_symbols.count("T")]))
    outcome = outcome_of(check, in_conflict=state.table.conflict)
    if check.action == "initiative":
        outcome = replace(outcome, initiative=initiative_of(state, check, outcome))
    if check.strike and state.table.settings.apply_harm:
        outcome = replace(outcome, effects=effects_on(state, check, check.strike, outcome.effects or ()))
    return replace(
        check,
        outcome=outcome,
        backlash=causes_backlash(check),
        can_spend=outcome.opportunity > 0,
        can_absorb=outcome.strife > 0 and len(check.assist) > len(check.pledged),
    )


def _announce(draft: Draft, check: Check, outcome: Outcome) -> None:
    who, has_no_dice = check.character, rolls_no_dice(draft.state, check)

    def event_for(sight: Sight) -> OutcomeEvent:
        if not has_no_dice:
            return OutcomeEvent("outcome", result_words(check, outcome, sight), check.id, who, success=outcome.success)
        if sees_initiative(check, sight):
            message = say("l5r.events.initiative.known", name=sight.name(who), initiative=outcome.initiative or 0)
        else:
            message = say("l5r.events.initiative.unknown", name=sight.name(who))
        return OutcomeEvent("outcome", message, check.id, who)

    draft.emit_for_roll(check, event_for)


def strife_of_feeling(check: Check) -> int:
    """What an anxiety adds, or a passion removes."""
    kind = resolve(check.traits, "passion").kind
    return 0 if kind is None else _STRIFE_OF_FEELING if kind == "anxiety" else -_STRIFE_OF_FEELING


def _give_strife_and_points(draft: Draft, check: Check, outcome: Outcome) -> None:
    who, feeling = check.character, resolve(check.traits, "passion")
    change_strife(draft, who, outcome.strife, "check")
    if feeling.kind:
        change_strife(draft, who, strife_of_feeling(check), feeling.kind)
    if not outcome.success and resolve(check.traits, "distinction").can_pay:
        VOID.gain(draft, who, 1, "adversity")
    if feeling.can_pay and ANXIETY_POINT.left(draft.state, who):
        ANXIETY_POINT.take(draft, who)
        VOID.gain(draft, who, 1, "anxiety")
    for _ in filter(is_inversion, check.traits):
        VOID.gain(draft, who, 1, "inversion")


def pay_for_concealed_tn(draft: Draft, check: Check) -> Check:
    if check.owes_point and draft.state.characters[check.character].kind == "pc":
        VOID.gain(draft, check.character, 1, "concealed_tn")
    return replace(check, owes_point=False)
