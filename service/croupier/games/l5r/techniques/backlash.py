"""A backlash (pp. 189-190): what an invocation or mahō does to a caster who keeps too much strife."""

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import BlowSource
from croupier.games.l5r.checks.wording import emit_for_check, ring_name
from croupier.games.l5r.fights.fatigue import change_fatigue
from croupier.games.l5r.fights.minion import tire_minion
from croupier.games.l5r.fights.strike import cause_strike
from croupier.games.l5r.state import Character, Check, Draft
from croupier.text.message import Message, say

_STRIFE_SYMBOLS = 3
_FATIGUE = 3


def causes_backlash(check: Check) -> bool:
    return check.technique_kind in {"invocation", "maho"} and check.strife_symbols >= _STRIFE_SYMBOLS


def backlash_words(check: Check) -> Message:
    return say(f"l5r.labels.backlash.{'maho' if check.technique_kind == 'maho' else check.ring}")


def suffer_backlash(draft: Draft, check: Check) -> None:
    caster, harms = draft.state.characters[check.character], draft.state.table.settings.apply_harm

    def words(sight: Sight) -> Message:
        return say("l5r.events.backlash", name=sight.name(caster.id), backlash=backlash_words(check))

    emit_for_check(draft, check, "backlash", words)
    if check.technique_kind == "maho":
        if harms:
            cause_strike(draft, caster.id, BlowSource(caster.strife, secret_cause="backlash", secret=check.secret))
        return
    assert check.ring
    draft.put_character(replace(caster, barred_rings=(*caster.barred_rings, check.ring)))
    if harms and caster.kind == "minion":
        tire_minion(draft, caster.id, _FATIGUE, None, "backlash")
    elif harms:
        change_fatigue(draft, caster.id, _FATIGUE, "backlash")


def require_ring_unbarred(caster: Character, check: Check) -> None:
    if check.technique_kind == "invocation" and check.ring and check.ring in caster.barred_rings:
        raise Refusal("wrong_step", say("l5r.refusals.barred_ring", name=caster.name, ring=ring_name(check.ring)))
