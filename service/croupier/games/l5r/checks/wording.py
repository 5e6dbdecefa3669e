"""A check in words, as far as an audience may know it."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from croupier.engine.rules.events import RollEvent
from croupier.engine.views.shapes import Labelled
from croupier.engine.views.sight import Sight
from croupier.games.l5r.dice import Die
from croupier.games.l5r.sheet import Ring
from croupier.games.l5r.state import Check, Draft, NoHit, Outcome, Spend
from croupier.text.message import Message, is_key, say, worded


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
    """A strike from bleeding is as severe as its victim is fatigued."""
    return not (check.strike and check.strike.from_bleeding) or sight.sees_points(check.character)


def sees_initiative(check: Check, sight: Sight) -> bool:
    return sees_tn(check, sight) and sight.knows(check.character)


def effect_names(effects: Iterable[str]) -> list[Message]:
    return [say(f"l5r.labels.effect.{effect}") for effect in effects]


def outcome_words(check: Check, outcome: Outcome, sight: Sight) -> Message:
    parts = [say("l5r.labels.tally.successes", count=outcome.successes)]
    if sees_tn(check, sight):
        if outcome.bonus:
            parts.append(say("l5r.labels.tally.bonus", count=outcome.bonus))
        if outcome.shortfall:
            parts.append(say("l5r.labels.tally.short", count=outcome.shortfall))
        if outcome.damage is not None:
            parts.append(say("l5r.labels.tally.damage", count=outcome.damage))
    if outcome.deadliness is not None:
        parts.append(say("l5r.labels.tally.deadliness", deadliness=outcome.deadliness))
    if outcome.opportunity:
        parts.append(say("l5r.labels.tally.opportunity", count=outcome.opportunity))
    if outcome.strife:
        parts.append(say("l5r.labels.tally.strife", count=outcome.strife))
    if outcome.initiative is not None and sees_initiative(check, sight):
        initiative = say("l5r.labels.tally.initiative", initiative=outcome.initiative)
        parts = [*parts, initiative] if check.dice else [initiative]
    if not outcome.effects or not sees_severity(check, sight):
        return say("l5r.labels.outcome", tally=parts)
    effects = effect_names(outcome.effects)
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
    if spend.target:
        return say(key, target=sight.name(spend.target))
    return say(key, ring=ring_name(spend.ring)) if spend.ring else say(key, amount=spend.opportunity)


def no_hit_words(no_hit: NoHit | None) -> Labelled | None:
    return Labelled(**worded(say(f"l5r.labels.no_hit.{no_hit}"))) if no_hit else None
