"""Bailing out: an agent leaves the fight, and the GM is offered a point for a squad's tally."""

from msgspec.structs import replace

from croupier.engine.model.entries import Offer, Tally
from croupier.engine.model.references import CharacterId, OfferId, TallyId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Name, Reason
from croupier.engine.rules.events import Event
from croupier.engine.rules.intent import Args, intent, needs_one_of
from croupier.engine.rules.offers import OfferEvent, take_offer
from croupier.engine.rules.rolls import discard
from croupier.engine.rules.tallies import add_to_tally, put_tally
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.spending import end_spends
from croupier.games.world_trigger.state import Draft
from croupier.text.message import say

OFFER = "bail_out"


class BailOutEvent(Event, frozen=True):
    character: str | None = None
    reason: str | None = None


class BailOut(Args, frozen=True):
    character: CharacterId
    reason: Reason | None = None


class Score(Args, frozen=True):
    offer: OfferId
    tally: TallyId | None = None
    squad: Name | None = None

    def __post_init__(self) -> None:
        if self.tally and self.squad:
            raise needs_one_of("tally", "squad")


@intent("agent.bail_out", "owner")
def bail_out(draft: Draft, args: BailOut) -> None:
    """Leave the scene, discarding the open tests in which this agent is an opponent. Gives `offer`, the GM's."""
    character = draft.state.characters[args.character]
    if not character.in_scene:
        raise Refusal("wrong_step", say("world_trigger.refusals.bail_out.not_in_scene", name=character.name))
    draft.put_character(replace(character, in_scene=False, bailed_out=True))

    def event_for(sight: Sight) -> BailOutEvent:
        message = say("world_trigger.events.bailed_out", name=sight.name(character.id))
        if not sight.knows(character.id):
            return BailOutEvent("bail_out", message)
        return BailOutEvent("bail_out", message, character.id, args.reason or None)

    draft.emit(event_for)
    for test in draft.state.rolls.values():
        if test.is_open and character.id in test.opponents:
            discard(draft, test)
        elif test.takes_spends and character.id in test.opponents:
            end_spends(draft, test)
    # It is the GM's offer, so it takes nothing from the player's own share of offers.
    offer = Offer(id=f"o{draft.seq}", kind=OFFER, character=character.id, amount=1)
    draft.write(("offers", offer.id), offer)
    draft.data["offer"] = offer.id


@intent("agent.score", "gm")
def score(draft: Draft, args: Score) -> None:
    """Give a bail-out's point to a `tally`, or to a new one named `squad`. With neither, nobody scores."""
    offer = take_offer(draft, args.offer, OFFER)
    tally_id = args.tally
    if args.squad:
        tally_id = draft.data["tally"] = f"t{draft.seq}"
        put_tally(draft, Tally(id=tally_id, name=args.squad))
    if tally_id:
        add_to_tally(draft, tally_id, 1, None)
    else:
        message = say("world_trigger.events.no_score", name=draft.name(offer.character))
        draft.emit_for_character(OfferEvent("declined", message, offer.character, offer=offer.id))


def note_return(draft: Draft, character_id: str) -> None:
    """An agent who is back in the scene no longer counts as bailed out."""
    character = draft.state.characters.get(character_id)
    if character and character.bailed_out and character.in_scene:
        draft.put_character(replace(character, bailed_out=False))
