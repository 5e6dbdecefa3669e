"""Complications: trouble that a player may choose, for strife and a Void point (p. 39)."""

from croupier.engine.model.references import CharacterId, OfferId
from croupier.engine.model.values import Sentence
from croupier.engine.rules.intent import Args, intent
from croupier.engine.rules.offers import OfferEvent, open_offer, take_offer
from croupier.engine.rules.uses import Allowance
from croupier.games.l5r.state import VOID, Draft, Settings
from croupier.games.l5r.strife import change_strife
from croupier.text.message import say

_STRIFE = 3


class OfferComplication(Args, frozen=True):
    character: CharacterId
    text: Sentence


class AnswerComplication(Args, frozen=True):
    offer: OfferId
    affected: bool


def complications(settings: Settings) -> Allowance:
    times = settings.complications_per_session
    return Allowance(
        "complication", say("l5r.labels.use.complication"), None if times is None else "session", times or 0
    )


@intent("complication.offer", "owner")
def offer_complication(draft: Draft, args: OfferComplication) -> None:
    """Propose a complication. Gives `offer`."""
    complications(draft.state.table.settings).take(draft, args.character)
    offer = open_offer(draft, "complication", args.character, args.text)
    message = say("l5r.events.complication.offered", name=draft.name(args.character))
    draft.emit_for_character(OfferEvent("offer", message, args.character, args.text, offer=offer))


@intent("complication.answer", "owner")
def answer_complication(draft: Draft, args: AnswerComplication) -> None:
    """Choose whether a complication affects the character."""
    offer = take_offer(draft, args.offer, "complication")
    key = "l5r.events.complication.taken" if args.affected else "l5r.events.complication.passed"
    draft.emit_for_character(
        OfferEvent("answer", say(key, name=draft.name(offer.character)), offer.character, offer=offer.id)
    )
    if args.affected:
        change_strife(draft, offer.character, _STRIFE, "complication")
        VOID.gain(draft, offer.character, 1, "complication", offer.text)
