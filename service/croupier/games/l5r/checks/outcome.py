"""The end of a check: its outcome, its strife, the Void points that it earns, and what follows in a fight."""

from msgspec.structs import replace

from croupier.engine.rules.events import RollEvent
from croupier.engine.rules.uses import Allowance
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.pool import rolls_no_dice
from croupier.games.l5r.checks.traits import is_inversion, resolve
from croupier.games.l5r.checks.wording import outcome_words, sees_initiative
from croupier.games.l5r.fights.blow import bleed
from croupier.games.l5r.fights.hit import land, with_hit
from croupier.games.l5r.fights.initiative import initiative_of, put_initiative
from croupier.games.l5r.fights.wounds import effects_of, effects_on, suffer_strike
from croupier.games.l5r.state import VOID, Check, Draft, Extra, Outcome
from croupier.games.l5r.strife import change_strife
from croupier.text.message import say

ANXIETY_POINT = Allowance("anxiety", say("l5r.labels.use.anxiety"), "scene")
_STRIFE_OF_FEELING = 3


class OutcomeEvent(RollEvent, frozen=True):
    success: bool | None = None


def outcome_of(check: Check, *, in_conflict: bool) -> Outcome:
    """What the kept dice give."""
    symbols = "".join(die.symbols for die in check.dice if die.kept)
    stance = check.ring if check.in_stance and in_conflict else None
    successes, strife = symbols.count("S") + symbols.count("E"), symbols.count("T")
    success = successes >= check.tn
    bonus = successes - check.tn + (strife if stance == "fire" else 0) if success else 0
    outcome = Outcome(
        success=success,
        successes=successes,
        bonus=bonus,
        shortfall=max(0, check.tn - successes),
        opportunity=symbols.count("O"),
        strife=0 if stance == "void" else strife,
    )
    if success and check.item and check.item.damage is not None:
        extra = check.extra or Extra()
        outcome = replace(
            outcome,
            damage=max(0, check.item.damage + extra.damage + bonus),
            deadliness=max(0, (check.item.deadliness or 0) + extra.deadliness),
        )
    if check.strike:
        severity = max(0, check.strike.severity - (1 + bonus if success else 0))
        outcome = replace(
            outcome, severity=severity, effects=effects_of(severity, razor_edged=check.strike.razor_edged)
        )
    return outcome


def finish(draft: Draft, check: Check) -> None:
    state = draft.state
    harms = check.action is not None and state.table.settings.apply_harm
    outcome = outcome_of(check, in_conflict=state.table.conflict)
    if check.action == "initiative":
        outcome = replace(outcome, initiative=initiative_of(state, check, outcome))
    if harms and outcome.effects:
        outcome = replace(outcome, effects=effects_on(state.characters[check.character], check, outcome.effects))

    _announce(draft, check, outcome)
    _give_strife_and_points(draft, check, outcome)
    check = pay_for_concealed_tn(draft, check)
    check = replace(check, step="done", closed_at=draft.seq, outcome=outcome, can_spend=outcome.opportunity > 0)
    if outcome.success:
        check = with_hit(state.table.settings, check)
    draft.put_roll(check)

    if outcome.initiative is not None:
        put_initiative(draft, check, outcome.initiative)
    if harms and check.strike:
        suffer_strike(draft, check, check.strike, outcome.severity or 0)
    elif harms:
        bleed(draft, check, outcome.strife)
    if check.hit_waits and not check.can_spend:
        land(draft, check)


def _announce(draft: Draft, check: Check, outcome: Outcome) -> None:
    who, has_no_dice = check.character, rolls_no_dice(draft.state, check)

    def event_for(sight: Sight) -> OutcomeEvent:
        if not has_no_dice:
            key = "l5r.events.succeeded" if outcome.success else "l5r.events.failed"
            message = say(key, name=sight.name(who), outcome=outcome_words(check, outcome, sight))
            return OutcomeEvent("outcome", message, check.id, who, success=outcome.success)
        if sees_initiative(check, sight):
            message = say("l5r.events.initiative.known", name=sight.name(who), initiative=outcome.initiative or 0)
        else:
            message = say("l5r.events.initiative.unknown", name=sight.name(who))
        return OutcomeEvent("outcome", message, check.id, who)

    draft.emit_for_roll(check, event_for)


def _give_strife_and_points(draft: Draft, check: Check, outcome: Outcome) -> None:
    who, feeling = check.character, resolve(check.traits, "passion")
    change_strife(draft, who, outcome.strife, "check")
    if feeling.kind:
        change_strife(draft, who, _STRIFE_OF_FEELING * (1 if feeling.kind == "anxiety" else -1), feeling.kind)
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
