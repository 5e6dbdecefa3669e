"""Spending, asking for and overriding points, whatever the game calls them."""

from croupier.engine.model.references import CharacterId, OfferId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Amount, Json, Reason
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.game import game_of
from croupier.engine.rules.intent import Adjustment, Args, intent
from croupier.engine.rules.offers import OfferEvent, open_offer, take_offer
from croupier.text.message import arg, say


class Points(Args, frozen=True):
    character: CharacterId
    amount: Amount = 1
    reason: Reason | None = None


class Answer(Args, frozen=True):
    offer: OfferId
    grant: bool


@intent("points.spend", "owner")
def spend(draft: AnyDraft, args: Points) -> None:
    """Spend points on something that has no intent of its own."""
    game_of(draft.state).currency.spend(draft, args.character, {"manual": args.amount}, args.reason)


@intent("points.request", "owner")
def request(draft: AnyDraft, args: Points) -> None:
    """Ask the GM for points. Gives `offer`."""
    offer = open_offer(draft, "request", args.character, args.reason, args.amount)
    name, points = draft.name(args.character), game_of(draft.state).currency.amount(args.amount)
    message = say("events.request.made", name=name, points=points)
    draft.emit_for_character(OfferEvent("offer", message, args.character, args.reason, offer=offer))


@intent("gm.answer", "gm")
def answer(draft: AnyDraft, args: Answer) -> None:
    """Grant or drop a request for points."""
    offer = take_offer(draft, args.offer, "request")
    key = "events.request.granted" if args.grant else "events.request.dropped"
    message = say(key, name=draft.name(offer.character))
    draft.emit_for_character(OfferEvent("answer", message, offer.character, offer=offer.id))
    if args.grant:
        game_of(draft.state).currency.gain(draft, offer.character, offer.amount or 1, "granted", offer.text)


@intent("gm.points", "gm")
def override(draft: AnyDraft, args: Adjustment) -> None:
    """Set or add to a character's points, between 0 and their cap."""
    currency, character = game_of(draft.state).currency, draft.state.characters[args.character]
    balance = args.applied_to(character.points)
    cap = character.max_points
    words: Json = {"field": arg("add" if args.set is None else "set"), "name": character.name, "balance": balance}
    if cap is not None and not 0 <= balance <= cap:
        raise Refusal("invalid", say("refusals.points.out_of_range", **words, most=currency.amount(cap)))
    if balance < 0:
        raise Refusal("invalid", say("refusals.points.below_zero", **words, least=currency.amount(0)))
    currency.change(draft, args.character, balance - character.points, "override", args.reason)
