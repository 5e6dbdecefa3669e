"""A check, as each audience sees it."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from croupier.engine.views.shapes import Labelled, View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.barred import BarredMove
from croupier.games.l5r.checks import wording
from croupier.games.l5r.checks.modifiers import ModifierView, modifiers_seen
from croupier.games.l5r.checks.moves import barred_moves
from croupier.games.l5r.checks.roll import required_ring
from croupier.games.l5r.dice import Die, DieKind
from croupier.games.l5r.fights.hit import blow_of
from croupier.games.l5r.sheet import Ring, TraitKind
from croupier.games.l5r.state import (
    ActionType,
    Check,
    Extra,
    Helpers,
    Hit,
    OpportunityUse,
    Outcome,
    Spend,
    State,
    Strike,
)
from croupier.text.message import Message, worded


class DieView(View, frozen=True):
    kind: DieKind
    face: int
    symbols: str
    kept: bool
    entered: bool = False
    was: tuple[int, ...] | None = None


class TraitView(View, frozen=True):
    trait: str | None
    name: str
    kind: TraitKind
    turned: bool


class StrikeView(View, frozen=True):
    severity: int | None
    razor_edged: bool
    parried: bool
    from_bleeding: bool = False
    cause: str | None = None  # The roll of the attack.
    attacker_name: str | None = None


class HitView(View, frozen=True):
    state: Literal["waiting", "landed", "cancelled"]
    damage: int
    deadliness: int
    pierce: int
    critical: bool
    fatigue: int | None = None  # What it gave, for those who see the target's points.


class SpendView(Labelled, frozen=True):
    use: OpportunityUse
    amount: int
    reason: str | None = None


class OutcomeView(Labelled, frozen=True):
    success: bool
    successes: int
    opportunity: int
    strife: int
    deadliness: int | None = None
    severity: int | None = None
    effects: tuple[str, ...] | None = None
    effect_labels: list[Message] | None = None
    # For those who see the TN:
    bonus: int | None = None
    shortfall: int | None = None
    damage: int | None = None
    initiative: int | None = None


class CheckView(View, frozen=True):
    character: str
    name: str
    title: str
    title_label: Message
    ring: Ring | None
    tn: int | None
    modifiers: list[ModifierView]
    concealed: bool
    dice: list[DieView]
    keep_limit: int
    outcome: OutcomeView | None
    action: ActionType | None = None  # On a call, the one to answer with.
    group: str | None = None
    target: str | None = None
    target_name: str | None = None
    assist: list[str] = []
    helpers: Helpers | None = None
    extra: Extra | None = None
    strike: StrikeView | None = None
    hit: HitView | None = None
    no_hit: Labelled | None = None
    opportunity_left: int | None = None
    # For those who know the character:
    skill: str | None = None
    item: str | None = None
    item_name: str | None = None
    seized: bool = False
    surprised: bool = False
    traits: list[TraitView] = []
    purpose: str | None = None
    reason: str | None = None
    notes: tuple[str, ...] | None = None
    spent: list[SpendView] = []
    barred: list[BarredMove] = []


def check_view(state: State, check: Check, sight: Sight) -> CheckView:
    who, title, is_called = check.character, wording.check_name(check, sight), check.step == "called"
    view = CheckView(
        character=sight.alias(who),
        name=str(sight.name(who)),
        title=str(title),
        title_label=title,
        ring=required_ring(state, check, sight) if is_called and sight.knows(who) else check.ring,
        tn=check.tn if wording.sees_tn(check, sight) else None,
        modifiers=modifiers_seen(check, sight),
        concealed=check.concealed,
        dice=list(map(_die_view, check.dice)),
        keep_limit=check.keep_limit,
        outcome=_outcome_view(check, check.outcome, sight) if check.outcome else None,
        action="other" if is_called and check.strike else check.action,
        group=check.group,
        target=check.target and sight.alias(check.target, 1),
        target_name=check.target and str(sight.name(check.target)),
        assist=[sight.alias(each, place) for place, each in enumerate(check.assist, 2)],
        helpers=check.helpers,
        extra=check.extra,
        strike=_strike_view(check, check.strike, sight) if check.strike else None,
        hit=_hit_view(check, check.hit, sight) if check.hit else None,
        no_hit=wording.no_hit_words(check.no_hit),
        opportunity_left=check.opportunity_left if check.outcome else None,
    )
    if not sight.knows(who):
        return view
    return replace(
        view,
        skill=check.skill,
        item=check.item.id if check.item else None,
        item_name=check.item.name if check.item else None,
        seized=check.seized,
        surprised=check.surprised,
        traits=[TraitView(each.trait, each.name, each.kind, each.turned) for each in check.traits],
        purpose=check.purpose,
        reason=check.reason if check.reason and sight.sees_points(who) else None,
        notes=check.notes or None,
        spent=[_spend_view(spend, sight) for spend in check.spent],
        barred=barred_moves(state, check, sight),
    )


@lru_cache(maxsize=512)
def _die_view(die: Die) -> DieView:
    return DieView(die.kind, die.face, die.symbols, die.kept, die.entered, die.was or None)


def _strike_view(check: Check, strike: Strike, sight: Sight) -> StrikeView:
    return StrikeView(
        severity=strike.severity if wording.sees_severity(check, sight) else None,
        razor_edged=strike.razor_edged,
        parried=strike.parried,
        from_bleeding=strike.from_bleeding,
        cause=strike.cause,
        attacker_name=str(sight.name(strike.attacker)) if strike.attacker and strike.cause else None,
    )


def _hit_view(check: Check, hit: Hit, sight: Sight) -> HitView:
    blow = blow_of(check)
    return HitView(
        state="landed" if hit.landed else "waiting" if check.hit_waits else "cancelled",
        damage=blow.damage,
        deadliness=blow.source.deadliness,
        pierce=blow.pierce,
        critical=blow.critical,
        fatigue=hit.fatigue if hit.landed and sight.sees_points(check.target or "") else None,
    )


def _spend_view(spend: Spend, sight: Sight) -> SpendView:
    words = worded(wording.spend_words(spend, sight))
    return SpendView(**words, use=spend.use, amount=spend.opportunity, reason=spend.reason)


def _outcome_view(check: Check, outcome: Outcome, sight: Sight) -> OutcomeView:
    view = OutcomeView(
        **worded(wording.outcome_words(check, outcome, sight)),
        success=outcome.success,
        successes=outcome.successes,
        opportunity=outcome.opportunity,
        strife=outcome.strife,
        deadliness=outcome.deadliness,
    )
    if outcome.effects and wording.sees_severity(check, sight):
        labels = wording.effect_names(outcome.effects)
        view = replace(view, severity=outcome.severity, effects=outcome.effects, effect_labels=labels)
    if outcome.initiative is not None and wording.sees_initiative(check, sight):
        view = replace(view, initiative=outcome.initiative)
    if not wording.sees_tn(check, sight):
        return view
    return replace(view, bonus=outcome.bonus, shortfall=outcome.shortfall, damage=outcome.damage)
