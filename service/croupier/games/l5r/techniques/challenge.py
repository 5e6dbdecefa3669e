"""A challenge (p. 263): an offer to its target. Declining it gives the challenger a Void point."""

from croupier.engine.model.references import OfferId
from croupier.engine.rules.intent import Args, intent
from croupier.engine.rules.offers import OfferEvent, open_offer, take_offer
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.wording import emit_for_check
from croupier.games.l5r.state import VOID, Check, Draft
from croupier.text.message import Message, say


class AnswerChallenge(Args, frozen=True):
    offer: OfferId
    accept: bool


def offer_challenge(draft: Draft, check: Check, target: str) -> None:
    def words(sight: Sight) -> Message:
        return say("l5r.events.challenge.made", name=sight.name(check.character), target=sight.name(target))

    open_offer(draft, "challenge", target, None, by=check.character)
    emit_for_check(draft, check, "challenge", words)


@intent("challenge.answer", "owner")
def answer_challenge(draft: Draft, args: AnswerChallenge) -> None:
    """Accept or decline a challenge. If it is declined, the challenger gains a Void point."""
    offer = take_offer(draft, args.offer, "challenge")
    challenger = offer.by
    assert challenger

    def event_for(sight: Sight) -> OfferEvent | None:
        if not sight.knows(offer.character):
            return None
        key = "l5r.events.challenge.accepted" if args.accept else "l5r.events.challenge.declined"
        message = say(key, name=sight.name(offer.character), challenger=sight.name(challenger))
        return OfferEvent("answer", message, offer.character, offer=offer.id)

    draft.emit(event_for)
    if not args.accept:
        VOID.gain(draft, challenger, 1, "challenge")
