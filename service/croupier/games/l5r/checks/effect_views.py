"""What a check does to its targets, as each audience sees it."""

from typing import Literal

from msgspec.structs import replace

from croupier.engine.views.shapes import Labelled, View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.outcome import damage_of
from croupier.games.l5r.checks.parts import Hit, Unapplied
from croupier.games.l5r.checks.wording import sees_tn, unapplied_words
from croupier.games.l5r.fights.hit import blow_of
from croupier.games.l5r.sheet import DamageKind
from croupier.games.l5r.state import Check
from croupier.text.message import worded

HitState = Literal["waiting", "held", "landed", "cancelled"]

_BONUS_FOR_MORE_MOMENTUM = 2


class TargetView(View, frozen=True):
    id: str
    name: str
    amount: int | None = None  # The fatigue given, or the fatigue or strife removed, for those who see their points.


class HitView(View, frozen=True, kw_only=True):
    state: HitState
    damage: int | None = None  # For those who see the TN.
    deadliness: int | None = None  # A finishing blow's counts bonus successes, so it is as secret as the TN.
    pierce: int
    critical: bool
    fatigue: int | None = None  # The first target's `amount`.


class UnappliedView(Labelled, frozen=True):
    """A success that applied nothing. The GM also gets the numbers to deal by hand."""

    amount: int | None = None
    deadliness: int | None = None
    damage_kind: DamageKind | None = None
    razor_edged: bool = False
    heals: bool = False


def targets_view(check: Check, sight: Sight) -> list[TargetView]:
    return [
        TargetView(sight.alias(each, index + 1), str(sight.name(each)), _amount_seen(check, index, sight))
        for index, each in enumerate(check.recipients)
    ]


def _amount_seen(check: Check, index: int, sight: Sight) -> int | None:
    target = check.recipients[index]
    is_reached = check.amounts and target in check.reached_at_once
    return check.amounts[index] if is_reached and sight.sees_points(target) else None


def hit_view(check: Check, hit: Hit, sight: Sight) -> HitView:
    blow = blow_of(check)
    return HitView(
        state=_state_of(check, hit),
        damage=blow.damage if sees_tn(check, sight) else None,
        deadliness=blow.source.deadliness if sees_tn(check, sight) or not check.finishing else None,
        pierce=blow.pierce,
        critical=blow.critical,
        fatigue=_amount_seen(check, 0, sight),
    )


def _state_of(check: Check, hit: Hit) -> HitState:
    if check.step == "spend":
        return "waiting"
    return "held" if check.is_held else "landed" if hit.landed else "cancelled"


def unapplied_view(check: Check, why: Unapplied, sight: Sight) -> UnappliedView:
    view = UnappliedView(**worded(unapplied_words(why)))
    if not (check.outcome and sight.is_gm):
        return view
    amount, deadliness = damage_of(check, check.outcome.bonus)
    return replace(
        view,
        amount=amount,
        deadliness=deadliness,
        damage_kind=check.damage_kind,
        razor_edged=check.item is not None and check.item.razor_edged,
        heals=check.action == "support",
    )


def tally_suggestion(check: Check, sight: Sight) -> int | None:
    """As for Persuade: 1, and 1 more for every 2 bonus successes. A check with another effect suggests none."""
    outcome = check.outcome
    has_other_use = check.strike or check.action == "initiative" or check.effect not in {None, "none", "persuade"}
    if not (outcome and outcome.success) or has_other_use or not sees_tn(check, sight):
        return None
    return 1 + outcome.bonus // _BONUS_FOR_MORE_MOMENTUM
