"""A check, as each audience sees it."""

from functools import lru_cache

from msgspec.structs import replace

from croupier.engine.views.shapes import Labelled, View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks import wording
from croupier.games.l5r.checks.effect_views import (
    HitView,
    TargetView,
    UnappliedView,
    hit_view,
    tally_suggestion,
    targets_view,
    unapplied_view,
)
from croupier.games.l5r.checks.modifiers import ModifierView, modifiers_seen
from croupier.games.l5r.checks.moves import barred_moves
from croupier.games.l5r.checks.parts import EffectType, Extra, Helpers, OpportunityUse, Outcome, Spend, Strike
from croupier.games.l5r.checks.ring import required_ring
from croupier.games.l5r.choices import BarredMove, labelled
from croupier.games.l5r.dice import Die, DieKind
from croupier.games.l5r.fights.conditions import action_of_call
from croupier.games.l5r.sheet import ActionType, GripName, Ring, TechniqueKind, TraitKind
from croupier.games.l5r.state import Check, State
from croupier.games.l5r.techniques.backlash import backlash_words
from croupier.games.l5r.techniques.common import name_of
from croupier.text.message import Message, worded


class DieView(View, frozen=True):
    kind: DieKind
    face: int
    symbols: str
    kept: bool
    entered: bool = False
    was: tuple[int, ...] | None = None
    held: bool = False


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
    amount: int | None = None  # Of an effect other than damage.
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
    call_tn: int | None = None  # The call's TN as it now stands, before modifiers.
    group: str | None = None
    contest: bool = False
    place: int | None = None
    winner: bool = False
    effect: EffectType | None = None
    targets: list[TargetView] = []
    target: str | None = None  # This and its name are the first of `targets`.
    target_name: str | None = None
    absorbed: list[str] = []  # The names of the assistants who cancel a strife.
    channelled: bool = False
    finishing: bool = False
    tally: int | None = None  # What to suggest adding to a tally.
    assist: list[str] = []
    helpers: Helpers | None = None
    extra: Extra | None = None
    strike: StrikeView | None = None
    hit: HitView | None = None
    no_hit: Labelled | None = None
    opportunity_left: int | None = None
    # For those who know the character:
    skill: str | None = None
    item: str | None = None  # The weapon, or else the technique.
    item_name: str | None = None
    item_label: Message | None = None  # Only a weapon's.
    grip: GripName | None = None
    technique: str | None = None
    technique_label: Message | None = None
    technique_kind: TechniqueKind | None = None
    backlash: Labelled | None = None
    unapplied: UnappliedView | None = None
    seized: bool = False
    surprised: bool = False  # With their points, as it tells that their initiative is their vigilance.
    traits: list[TraitView] = []
    purpose: str | None = None
    reason: str | None = None
    notes: tuple[str, ...] | None = None
    spent: list[SpendView] = []
    barred: list[BarredMove] = []


def check_view(state: State, check: Check, sight: Sight) -> CheckView:
    who, title, is_called = check.character, wording.check_name(check, sight), check.step == "called"
    targets, item, technique = targets_view(check, sight), check.item, check.technique
    no_hit = wording.no_hit_words(check) if check.outcome and check.outcome.success else None
    view = CheckView(
        character=sight.alias(who),
        name=str(sight.name(who)),
        title=str(title),
        title_label=title,
        ring=required_ring(state, check, sight) if is_called and sight.knows(who) else check.ring,
        tn=check.tn if wording.sees_tn(check, sight) else None,
        modifiers=modifiers_seen(check, sight),
        concealed=check.concealed,
        dice=list(map(die_view, check.dice)),
        keep_limit=check.keep_limit,
        outcome=_outcome_view(check, check.outcome, sight) if check.outcome else None,
        action=action_of_call(state, check) if is_called and sight.knows(who) else check.action,
        call_tn=check.call_tn if wording.sees_tn(check, sight) else None,
        group=check.group,
        contest=check.contest is not None,
        place=check.place,
        winner=check.contest == "decided" and check.place == 1,
        effect=check.effect,
        targets=targets,
        target=targets[0].id if targets else None,
        target_name=targets[0].name if targets else None,
        assist=[sight.alias(each, place) for place, each in enumerate(check.assist, 1 + max(1, len(targets)))],
        absorbed=[str(sight.name(each)) for each in (*check.pledged, *check.absorbed)],
        channelled=check.channelled,
        finishing=check.finishing,
        tally=tally_suggestion(check, sight),
        helpers=check.helpers,
        extra=check.extra,
        strike=_strike_view(check, check.strike, sight) if check.strike else None,
        hit=hit_view(check, check.hit, sight) if check.hit else None,
        no_hit=labelled(no_hit) if no_hit else None,
        opportunity_left=check.opportunity_left if check.outcome else None,
    )
    if not sight.knows(who):
        return view
    used = item or technique
    return replace(
        view,
        skill=check.skill,
        item=used.id if used else None,
        item_name=used.name if used else None,
        item_label=name_of(item.id, item.name) if item else None,
        grip=item.grip if item else None,
        technique=technique.id if technique else None,
        technique_label=name_of(technique.id, technique.name) if technique else None,
        technique_kind=check.technique_kind,
        backlash=labelled(backlash_words(check)) if check.backlash else None,
        unapplied=unapplied_view(check, check.unapplied, sight) if check.unapplied else None,
        seized=check.seized,
        surprised=check.surprised and sight.sees_points(who),
        traits=[TraitView(each.trait, each.name, each.kind, each.turned) for each in check.traits],
        purpose=check.purpose,
        reason=check.reason if check.reason and sight.sees_points(who) else None,
        notes=check.notes or None,
        spent=[_spend_view(spend, sight) for spend in check.spent],
        barred=barred_moves(state, check, sight),
    )


@lru_cache(maxsize=512)
def die_view(die: Die) -> DieView:
    return DieView(die.kind, die.face, die.symbols, die.kept, die.entered, die.was or None, die.held)


def _strike_view(check: Check, strike: Strike, sight: Sight) -> StrikeView:
    return StrikeView(
        severity=strike.severity if wording.sees_severity(check, sight) else None,
        razor_edged=strike.razor_edged,
        parried=strike.parried,
        from_bleeding=strike.from_bleeding,
        cause=strike.cause,
        attacker_name=str(sight.name(strike.attacker)) if strike.attacker and strike.cause else None,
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
    if outcome.effects is not None and wording.sees_severity(check, sight):
        effects = wording.effects_seen(check, outcome.effects, sight)
        view = replace(view, severity=outcome.severity, effects=effects, effect_labels=wording.effect_names(effects))
    if outcome.initiative is not None and wording.sees_initiative(check, sight):
        view = replace(view, initiative=outcome.initiative)
    if not wording.sees_tn(check, sight):
        return view
    return replace(view, bonus=outcome.bonus, shortfall=outcome.shortfall, damage=outcome.damage, amount=outcome.amount)
