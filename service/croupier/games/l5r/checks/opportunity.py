"""Spending a check's opportunities (p. 328), from its outcome until the character's next check."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Amount, Reason
from croupier.engine.rules.intent import OnRoll, intent
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import OpportunityUse, Spend
from croupier.games.l5r.checks.wording import emit_for_check, ring_name, spend_words
from croupier.games.l5r.fights.fatigue import change_fatigue
from croupier.games.l5r.fights.hit import is_spared, land
from croupier.games.l5r.sheet import SKILL_GROUPS, Ring
from croupier.games.l5r.state import Character, Check, Draft, State
from croupier.games.l5r.strife import change_strife
from croupier.text.message import Message, arg, say

_STRIFE = 2  # What `steady` and `reassure` remove, and `inflame` gives.


class Terms(NamedTuple):
    ring: Ring | None = None
    price: int = 1
    each: bool = False  # It takes any number of opportunities, and any number of times.
    on_hit: bool = False
    on_another: bool = False
    suits: Callable[[State, Check], object] = lambda state, check: True


def _meets_armor(state: State, check: Check) -> bool:
    return check.damage_kind == "physical" and not check.finishing


def _may_buy_critical(state: State, check: Check) -> bool:
    return (check.technique is None or check.technique.critical) and not check.finishing


USES: dict[OpportunityUse, Terms] = {
    "calm": Terms(each=True, suits=lambda _, check: check.strife_to_cancel),
    "steady": Terms("water"),
    "recover": Terms(
        "water", suits=lambda state, check: state.table.conflict or check.skill in SKILL_GROUPS["martial"]
    ),
    "reassure": Terms("earth", on_another=True),
    "inflame": Terms("fire", on_another=True),
    "foresight": Terms("void"),
    "pierce": Terms("water", each=True, on_hit=True, suits=_meets_armor),
    "sharpen": Terms(each=True, on_hit=True, suits=lambda _, check: check.item and check.item.razor_edged),
    "critical": Terms(price=2, on_hit=True, suits=_may_buy_critical),
    "other": Terms(each=True),
}


class SpendOpportunity(OnRoll, frozen=True):
    use: OpportunityUse
    amount: Amount | None = None
    target: CharacterId | None = None
    ring: Ring | None = None
    reason: Reason | None = None


def use_name(use: OpportunityUse) -> Message:
    return say(f"l5r.labels.opportunity.{use}")


def fits(state: State, check: Check, use: OpportunityUse) -> bool:
    return USES[use].ring in {None, check.ring} and not _is_used_up(check, use) and not _misfit(state, check, use)


def _misfit(state: State, check: Check, use: OpportunityUse) -> Message | None:
    """Why a use has no place on this check."""
    terms = USES[use]
    if terms.ring and terms.ring != check.ring:
        return say("l5r.refusals.opportunity.ring", ring=ring_name(terms.ring))
    if terms.on_hit and not check.hit_waits:
        return say("l5r.refusals.no_waiting_hit")
    return None if terms.suits(state, check) else say(f"l5r.refusals.opportunity.unsuited.{use}")


def _is_used_up(check: Check, use: OpportunityUse) -> bool:
    return not USES[use].each and check.spent_on(use) > 0


def open_to_critical(state: State, check: Check) -> list[str]:
    """The hit's targets who are not in Earth stance. A stance that is still secret protects nobody."""
    characters = state.characters
    return [each for each in check.yet_to_be_hit if each not in characters or characters[each].stance != "earth"]


def why_cannot_spend(
    state: State, check: Check, use: OpportunityUse, price: int, target: str | None = None
) -> Refusal | None:
    if use == "critical" and not any(target in {None, each} for each in open_to_critical(state, check)):
        return Refusal("invalid", say("l5r.refusals.opportunity.earth_stance"))
    if _is_used_up(check, use):
        return Refusal("limit_reached", say("l5r.refusals.opportunity.once"))
    if price > check.opportunity_left:
        return Refusal("limit_reached", say("l5r.refusals.opportunity.few", count=price, left=check.opportunity_left))
    return None


@intent("check.opportunity", "owner")
def spend_opportunity(draft: Draft, args: SpendOpportunity) -> None:
    """Spend opportunities that a check kept. Spending the last one lands a waiting hit."""
    check, terms = draft.state.rolls[args.roll], USES[args.use]
    spend = Spend(
        args.use,
        args.amount or terms.price,
        args.target if terms.on_another or chooses_target(check, args.use) else None,
        args.ring if args.use == "foresight" else None,
        args.reason,
    )
    _require_legal(draft, check, args, spend)
    check = replace(check, spent=(*check.spent, spend))
    check = replace(check, can_spend=check.opportunity_left > 0)
    draft.put_roll(check)

    def words(sight: Sight) -> Message:
        name, effect = sight.name(check.character), spend_words(spend, sight)
        return say("l5r.events.opportunity", name=name, count=spend.opportunity, effect=effect)

    emit_for_check(draft, check, "opportunity", words, reason=args.reason)
    _take_effect(draft, draft.state.characters[check.character], spend)
    if check.step == "spend" and not check.can_spend:
        land(draft, check, check.reached_at_once)


def chooses_target(check: Check, use: OpportunityUse) -> bool:
    return use == "critical" and len(check.reached) > 1


def _take_effect(draft: Draft, character: Character, spend: Spend) -> None:
    """The uses of a waiting hit are read from `Check.spent` when it lands."""
    match spend:
        case Spend(use="calm"):
            change_strife(draft, character.id, -spend.opportunity, "opportunity")
        case Spend(use="steady"):
            change_strife(draft, character.id, -_STRIFE, "opportunity")
        case Spend(use="recover"):
            change_fatigue(draft, character.id, -1, "opportunity")
        case Spend(use="reassure", target=str(target)):
            change_strife(draft, target, -_STRIFE, "opportunity")
        case Spend(use="inflame", target=str(target)):
            draft.harmed_another = True
            change_strife(draft, target, _STRIFE, "opportunity")
        case Spend(use="foresight") if spend.ring:
            draft.put_character(replace(character, foresight=(*character.foresight, spend.ring)))


def _require_legal(draft: Draft, check: Check, args: SpendOpportunity, spend: Spend) -> None:
    state = draft.state
    if args.use == "inflame" and args.target:
        sender = Sight(state.characters, draft.by.audience)
        if is_spared(state, check.character, args.target, sender):
            raise Refusal("forbidden", say("l5r.refusals.players_harm_players"))
    if check.outcome is None:
        raise Refusal("wrong_step", say("l5r.refusals.opportunity.too_soon"))
    if check.opportunity_left and not check.can_spend:
        raise Refusal("wrong_step", say("l5r.refusals.opportunity.too_late"))
    if problem := _misfit(state, check, args.use) or _problem_with(check, args):
        raise Refusal("invalid", problem)
    if refusal := why_cannot_spend(state, check, args.use, spend.opportunity, spend.target):
        raise refusal


def _problem_with(check: Check, args: SpendOpportunity) -> Message | None:
    terms = USES[args.use]
    if args.amount and not terms.each:
        return say("l5r.refusals.opportunity.amount", field=arg("amount"))
    if args.use == "calm" and (args.amount or 1) > check.strife_to_cancel:
        return say("l5r.refusals.opportunity.calm", count=check.strife_to_cancel)
    if terms.on_another and args.target in {None, check.character}:
        return say("l5r.refusals.opportunity.target", field=arg("target"))
    if chooses_target(check, args.use) and args.target not in check.yet_to_be_hit:
        return say("l5r.refusals.opportunity.one_of_targets", field=arg("target"))
    if args.use == "foresight" and args.ring in {None, check.ring}:
        return say("l5r.refusals.opportunity.other_ring", field=arg("ring"))
    if args.use == "other" and not (args.reason or "").strip():
        return say("l5r.refusals.opportunity.reason", field=arg("reason"))
    return None


def close_opportunities(draft: Draft, character_id: str | None = None) -> None:
    """End the time to spend them, for one character or for all."""
    for check in draft.state.rolls.values():
        if check.can_spend and character_id in {None, check.character}:
            draft.put_roll(replace(check, can_spend=False))
