"""Inflicting a critical strike: its severity, and the Fitness check that it calls (pp. 269-270)."""

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Amount, Count
from croupier.engine.rules.intent import Args, intent
from croupier.engine.rules.rolls import caused_roll_id, new_roll_id
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.wording import emit_for_check, sees_severity
from croupier.games.l5r.fights import enraged
from croupier.games.l5r.fights.conditions import is_incapacitated
from croupier.games.l5r.fights.minion import tire_minion
from croupier.games.l5r.state import BlowSource, Check, Draft, State, Strike
from croupier.text.message import Message, say

_RESIST_TN = 1
_BONUS_IF_UNCONSCIOUS = 10


class Inflict(Args, frozen=True):
    character: CharacterId
    severity: Count
    razor_edged: bool = False
    tn: Amount = _RESIST_TN


def severity_of(state: State, victim_id: str, source: BlowSource) -> int:
    if not state.table.settings.apply_harm:
        return source.deadliness
    rage = sum(enraged.SEVERITY_BONUS for each in (source.attacker, victim_id) if enraged.is_enraged(state, each))
    is_unconscious = "unconscious" in state.characters[victim_id].conditions
    return source.deadliness + rage + _BONUS_IF_UNCONSCIOUS * is_unconscious


@intent("strike.inflict", "gm")
def inflict(draft: Draft, args: Inflict) -> None:
    """Call the Fitness check that resists a critical strike. Gives `roll`, but a minion takes fatigue instead."""
    source = BlowSource(args.severity, args.razor_edged)
    if draft.state.characters[args.character].kind != "minion":
        _call_resistance(draft, new_roll_id(draft), args.character, source, args.tn)
    elif draft.state.table.settings.apply_harm:
        tire_minion(draft, args.character, severity_of(draft.state, args.character, source), None)
    else:
        raise Refusal("invalid", say("l5r.refusals.minion_strike"))


def cause_strike(draft: Draft, victim_id: str, source: BlowSource) -> None:
    """A strike that follows from something else. An action that is about no other roll gives this one."""
    roll_id = caused_roll_id(draft)
    if draft.roll_id is None:
        draft.roll_id = draft.data["roll"] = roll_id
    _call_resistance(draft, roll_id, victim_id, source, _RESIST_TN)


def _call_resistance(draft: Draft, roll_id: str, victim_id: str, source: BlowSource, tn: int) -> None:
    state = draft.state
    strike = Strike(
        severity_of(state, victim_id, source),
        source.razor_edged,
        attacker=source.attacker,
        cause=source.roll,
        from_bleeding=source.is_bleeding,
        on_incapacitated=is_incapacitated(state.characters[victim_id], state.sheets[victim_id]),
    )
    check = Check(
        id=roll_id, step="called", character=victim_id, secret=source.secret, tn=tn, skill="fitness", strike=strike
    )
    draft.put_roll(check)

    def words(sight: Sight) -> Message:
        if sees_severity(check, sight):
            return say("l5r.events.strike", name=sight.name(victim_id), severity=strike.severity)
        return say("l5r.events.strike_from_bleeding", name=sight.name(victim_id))

    emit_for_check(draft, check, "called", words)
