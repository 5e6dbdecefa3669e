"""Offers: a request or a proposal that waits for someone's answer."""

from croupier.engine.model import limits
from croupier.engine.model.entries import Offer
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import CharacterEvent
from croupier.text.message import say


class OfferEvent(CharacterEvent, frozen=True, kw_only=True):
    offer: str


def open_offer(
    draft: AnyDraft, kind: str, character_id: str, text: str | None, amount: int | None = None, *, by: str | None = None
) -> str:
    user = None if draft.by.role == "gm" else draft.by.user
    _require_room(draft, user)
    offer = Offer(id=f"o{draft.seq}", kind=kind, character=character_id, text=text, amount=amount, user=user, by=by)
    draft.write(("offers", offer.id), offer)
    draft.data["offer"] = offer.id
    return offer.id


def take_offer(draft: AnyDraft, offer_id: str, kind: str) -> Offer:
    offer = draft.state.offers[offer_id]
    if offer.kind != kind:
        raise Refusal("invalid", say("refusals.offers.other_kind"))
    draft.remove("offers", offer_id)
    return offer


def drop_offer(draft: AnyDraft, offer: Offer) -> None:
    """End an offer that nobody has answered, and record what it said."""
    draft.remove("offers", offer.id)
    key = "events.offer.request_lapsed" if offer.kind == "request" else "events.offer.lapsed"
    message = say(key, name=draft.state.characters[offer.character].name)
    draft.emit_for_character(OfferEvent("lapsed", message, offer.character, offer.text, offer=offer.id))


def offers_of_revoked(state: AnyState) -> list[Offer]:
    users = state.users
    return [offer for offer in state.offers.values() if (user := users.get(offer.user or "")) and user.revoked]


def _require_room(draft: AnyDraft, user: str | None) -> None:
    """Players' offers are counted apart from the GM's, so that they cannot take the GM's room."""
    makers = [offer.user for offer in draft.state.offers.values()]
    if user and makers.count(user) >= limits.OFFERS_PER_PLAYER:
        raise Refusal("limit_reached", say("refusals.offers.own_full", limit=limits.OFFERS_PER_PLAYER))
    if sum((maker is None) == (user is None) for maker in makers) >= limits.OFFERS:
        raise Refusal("limit_reached", say("refusals.offers.full", limit=limits.OFFERS))
