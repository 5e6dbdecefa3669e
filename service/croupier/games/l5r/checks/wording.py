"""A check in words, as far as an audience may know it."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from croupier.engine.rules.events import RollEvent
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import Outcome, Spend, Unapplied
from croupier.games.l5r.dice import Die
from croupier.games.l5r.fights.wounds import is_on_armor
from croupier.games.l5r.sheet import Ring
from croupier.games.l5r.state import Check, Draft
from croupier.games.l5r.techniques.common import name_of
from croupier.text.message import Message, Param, is_key, say


def sees_tn(check: Check, sight: Sight) -> bool:
    return not check.concealed or sight.is_gm


def tn_words(check: Check, sight: Sight) -> Message:
    if not sees_tn(check, sight):
        return say("l5r.labels.tn.unknown")
    return say("l5r.labels.tn.concealed" if check.concealed else "l5r.labels.tn.open", tn=check.tn)


def ring_name(ring: Ring) -> Message:
    return say(f"l5r.labels.ring.{ring}")


def skill_name(skill: str) -> Message:
    """A table may have skills of its own, which only their id names."""
    key = f"l5r.labels.skill.{skill}"
    return say(key) if is_key(key) else say("labels.verbatim", text=skill.replace("_", " ").title())


def check_name(check: Check, sight: Sight) -> Message:
    return _skill_and_ring(check.skill if sight.knows(check.character) else None, check.ring)


def _title(check: Check, sight: Sight) -> tuple[str, Param] | None:
    """The technique's name or else the call's purpose, with which of the two it is."""
    if not (check.technique or check.purpose) or not sight.knows(check.character):
        return None
    if check.technique:
        return "technique", name_of(check.technique.id, check.technique.name)
    return "purpose", check.purpose or ""


def attempt_words(check: Check, sight: Sight) -> Message:
    name, title = check_name(check, sight), _title(check, sight)
    return say(f"l5r.labels.attempt.{title[0]}", check=name, title=title[1]) if title else name


def result_words(check: Check, outcome: Outcome, sight: Sight) -> Message:
    """The feed's line for an outcome."""
    result, title = "succeeded" if outcome.success else "failed", _title(check, sight)
    name, words = sight.name(check.character), outcome_words(check, outcome, sight)
    if check.strike:
        return say(f"l5r.events.result.strike.{result}", name=name, outcome=words)
    if title:
        return say(f"l5r.events.result.{title[0]}.{result}", name=name, title=title[1], outcome=words)
    return say(f"l5r.events.{result}", name=name, outcome=words)


@lru_cache(maxsize=512)
def _skill_and_ring(skill: str | None, ring: Ring | None) -> Message:
    if skill and ring:
        return say("l5r.labels.skill_and_ring", skill=skill_name(skill), ring=ring_name(ring))
    if skill:
        return skill_name(skill)
    return ring_name(ring) if ring else say("l5r.labels.a_check")


@lru_cache(maxsize=512)
def face_words(die: Die) -> Message:
    return say(f"l5r.labels.face.{die.symbols.lower() or 'blank'}")


def dice_words(dice: Iterable[Die]) -> list[Message]:
    return [face_words(die) for die in dice] or [say("l5r.labels.no_dice")]


def sees_severity(check: Check, sight: Sight) -> bool:
    """A strike from bleeding is as severe as its victim's fatigue, which is as secret as a `SecretCause`."""
    strike = check.strike
    return not (strike and (strike.from_bleeding or strike.secret_cause)) or sight.sees_points(check.character)


def sees_initiative(check: Check, sight: Sight) -> bool:
    return sees_tn(check, sight) and sight.knows(check.character)


def effects_seen(check: Check, effects: Iterable[str], sight: Sight) -> tuple[str, ...]:
    """What happens to armor is for those who see the armor."""
    return tuple(each for each in effects if not is_on_armor(each) or sight.sees_points(check.character))


def effect_names(effects: Iterable[str]) -> list[Message]:
    return [say(f"l5r.labels.effect.{effect}") for effect in effects] or [say("l5r.labels.effect.no_wound")]


def outcome_words(check: Check, outcome: Outcome, sight: Sight) -> Message:
    parts = [say("l5r.labels.tally.successes", count=outcome.successes)]
    if sees_tn(check, sight):
        if outcome.bonus:
            parts.append(say("l5r.labels.tally.bonus", count=outcome.bonus))
        if outcome.shortfall:
            parts.append(say("l5r.labels.tally.short", count=outcome.shortfall))
        if outcome.damage is not None:
            parts.append(say("l5r.labels.tally.damage", count=outcome.damage))
        if outcome.amount is not None and check.effect != "persuade":
            parts.append(say(f"l5r.labels.tally.{check.effect}", count=outcome.amount))
    if outcome.deadliness is not None:
        parts.append(say("l5r.labels.tally.deadliness", deadliness=outcome.deadliness))
    if outcome.opportunity:
        parts.append(say("l5r.labels.tally.opportunity", count=outcome.opportunity))
    if outcome.strife:
        parts.append(say("l5r.labels.tally.strife", count=outcome.strife))
    if outcome.initiative is not None and sees_initiative(check, sight):
        initiative = say("l5r.labels.tally.initiative", initiative=outcome.initiative)
        parts = [*parts, initiative] if check.dice else [initiative]
    if outcome.effects is None or not sees_severity(check, sight):
        return say("l5r.labels.outcome", tally=parts)
    effects = effect_names(effects_seen(check, outcome.effects, sight))
    return say("l5r.labels.strike_outcome", tally=parts, severity=outcome.severity or 0, effects=effects)


def emit_for_check(
    draft: Draft,
    check: Check,
    kind: str,
    words: Callable[[Sight], Message],
    *,
    rolled: bool = False,
    reason: str | None = None,
) -> None:
    """`rolled` says that the event shows new dice, which may have been entered by hand."""
    entered = rolled and draft.dice.entered
    draft.emit_for_roll(check, lambda sight: RollEvent(kind, words(sight), check.id, check.character, entered, reason))


def spend_words(spend: Spend, sight: Sight) -> Message:
    key = f"l5r.labels.spent.{spend.use}"
    if spend.use == "critical" and spend.target:
        return say("l5r.labels.spent.critical_on", target=sight.name(spend.target))
    if spend.target:
        return say(key, target=sight.name(spend.target))
    return say(key, ring=ring_name(spend.ring)) if spend.ring else say(key, amount=spend.opportunity)


def no_hit_words(check: Check) -> Message | None:
    """Why a success does not reach all of its targets now."""
    if check.is_held:
        return say("l5r.labels.no_hit.concealed" if check.concealed else "l5r.labels.no_hit.secret")
    return say("l5r.labels.no_hit.players") if check.spared and check.effect == "damage" else None


def unapplied_words(why: Unapplied) -> Message:
    return say(f"l5r.labels.unapplied.{why}")
