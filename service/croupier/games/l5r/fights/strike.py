"""Inflicting a critical strike: its severity, and the Fitness check that it calls (pp. 269-270)."""

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count
from croupier.engine.rules.intent import Args, intent
from croupier.engine.rules.rolls import caused_roll_id, new_roll_id
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import BlowSource, Defence, Strike
from croupier.games.l5r.checks.wording import emit_for_check, sees_severity
from croupier.games.l5r.fights.conditions import is_incapacitated, put_condition, rules_on
from croupier.games.l5r.fights.minion import tire_minion
from croupier.games.l5r.state import Check, Draft, State
from croupier.text.message import Message, say

_RESIST_TN = 1


class Inflict(Args, frozen=True):
    character: CharacterId
    severity: Count
    razor_edged: bool = False
    tn: Count = _RESIST_TN


def severity_of(state: State, victim_id: str, source: BlowSource) -> int:
    if not state.table.settings.apply_harm:
        return source.deadliness
    given = sum(rule.severity_given for rule in rules_on(state, source.attacker))
    return source.deadliness + given + sum(rule.severity_taken for rule in rules_on(state, victim_id))


@intent("strike.inflict", "gm")
def inflict(draft: Draft, args: Inflict) -> None:
    """Call the Fitness check that resists a critical strike. Gives `roll`, but a minion takes fatigue instead."""
    source = BlowSource(args.severity, args.razor_edged)
    if draft.state.characters[args.character].kind != "minion":
        _call_resistance(draft, new_roll_id(draft), args.character, source, args.tn)
    elif draft.state.table.settings.apply_harm:
        strike_minion(draft, args.character, source)
    else:
        raise Refusal("invalid", say("l5r.refusals.minion_strike"))


def strike_minion(draft: Draft, minion_id: str, source: BlowSource, strikes: int = 1, damage: int = 0) -> None:
    """A minion takes damage and the severity of its critical strikes together, as one blow."""
    tire_minion(draft, minion_id, damage + strikes * severity_of(draft.state, minion_id, source), source.attacker)
    if strikes and source.unholy:
        put_condition(draft, minion_id, "afflicted")


def cause_strike(draft: Draft, victim_id: str, source: BlowSource, undefended: int = 0) -> None:
    """A strike that follows from something else, such as `undefended` damage.

    An action that is about no other roll gives this one.
    """
    if draft.state.characters[victim_id].kind == "minion":
        strike_minion(draft, victim_id, source)
        return
    roll_id = caused_roll_id(draft)
    if draft.roll_id is None:
        draft.roll_id = draft.data["roll"] = roll_id
    _call_resistance(draft, roll_id, victim_id, source, _RESIST_TN, undefended)


def _call_resistance(
    draft: Draft, roll_id: str, victim_id: str, source: BlowSource, tn: int, undefended: int = 0
) -> None:
    state = draft.state
    asleep = [rule for rule in rules_on(state, victim_id) if rule.ends_with == "waking"]
    strike = Strike(
        severity_of(state, victim_id, source),
        source.razor_edged,
        attacker=source.attacker,
        cause=source.roll,
        from_bleeding=source.is_bleeding,
        secret_cause=source.secret_cause,
        unholy=source.unholy,
        on_incapacitated=is_incapacitated(state.characters[victim_id], state.sheets[victim_id]),
        less_if_awake=sum(rule.severity_taken for rule in asleep) if state.table.settings.apply_harm else 0,
        blow_if_awake=Defence(undefended, source) if asleep and undefended else None,
    )
    check = Check(
        id=roll_id,
        step="called",
        character=victim_id,
        secret=source.secret,
        tn=tn,
        skill="fitness",
        action="other",
        strike=strike,
    )
    call_strike(draft, check, strike, "called")


def call_strike(draft: Draft, check: Check, strike: Strike, event: str) -> None:
    def words(sight: Sight) -> Message:
        name = sight.name(check.character)
        if sees_severity(check, sight):
            return say("l5r.events.strike", name=name, severity=strike.severity)
        return say(f"l5r.events.strike_from_{strike.secret_cause or 'bleeding'}", name=name)

    draft.put_roll(check)
    emit_for_check(draft, check, event, words)
