"""The staredown (p. 259), which opens each round of a duel: strife, and a sealed bid of more for initiative."""

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count
from croupier.engine.rules.events import CharacterEvent, Event
from croupier.engine.rules.intent import Args, intent
from croupier.games.l5r.duels.events import announce_in_duel
from croupier.games.l5r.duels.stored import DUEL, put_duelist, require_duel
from croupier.games.l5r.state import Draft
from croupier.games.l5r.strife import change_strife, is_compromised
from croupier.games.l5r.turns.order import takes_part
from croupier.games.l5r.turns.passing import begin_next_turn
from croupier.text.message import say


class Bid(Args, frozen=True):
    character: CharacterId
    amount: Count


class BidsEvent(Event, frozen=True):
    bids: dict[str, int]


def open_staredown(draft: Draft, round_number: int) -> None:
    announce_in_duel(draft, Event("staredown", say("l5r.duel.events.staredown", count=round_number)))
    draft.write(DUEL, replace(require_duel(draft.state), step="staredown"))
    for duelist in require_duel(draft.state).duelists:
        if is_alive := takes_part(draft.state.characters[duelist.id]):
            change_strife(draft, duelist.id, round_number, "staredown")
        must_bid = is_alive and not is_compromised(draft.state, duelist.id)
        put_duelist(draft, replace(duelist, must_bid=must_bid, sealed_bid=None, bid=None))
    close_staredown_if_all_are_in(draft)


@intent("duel.bid", "owner")
def bid(draft: Draft, args: Bid) -> None:
    """Seal a bid, from 0 to the duelist's focus. Once both are in, each gains that much strife and initiative."""
    duelist, name = require_duel(draft.state, args.character).duelist(args.character), draft.name(args.character)
    if not duelist.is_awaited:
        is_open = require_duel(draft.state).step == "staredown"
        why = "bid_twice" if duelist.must_bid else "cannot_bid" if is_open else "no_staredown"
        raise Refusal("wrong_step", say(f"l5r.duel.refusals.{why}", name=name))
    if args.amount > (focus := draft.state.sheets[args.character].full_focus):
        raise Refusal("invalid", say("l5r.duel.refusals.above_focus", name=name, focus=focus))
    draft.must_repeat(focus)  # Otherwise an undo that lowers it would conflict only with a high bid.
    put_duelist(draft, replace(duelist, sealed_bid=draft.seal(str(args.amount))))
    announce_in_duel(draft, CharacterEvent("sealed", say("l5r.duel.events.sealed", name=name), args.character))
    if not draft.is_preview:
        close_staredown_if_all_are_in(draft)


def close_staredown_if_all_are_in(draft: Draft) -> None:
    duel, characters = require_duel(draft.state), draft.state.characters
    if any(each.is_awaited and takes_part(characters[each.id]) for each in duel.duelists):
        return
    bids = {each.id: int(each.sealed_bid.text) for each in duel.duelists if each.sealed_bid}
    duelists = tuple(replace(each, must_bid=False, sealed_bid=None, bid=bids.get(each.id)) for each in duel.duelists)
    draft.write(DUEL, replace(duel, step="turns", duelists=duelists))
    if bids:
        draft.showed_sealed = True
        draft.must_repeat(bids)
        each = [say("l5r.duel.labels.bid", name=characters[who].name, amount=amount) for who, amount in bids.items()]
        announce_in_duel(draft, BidsEvent("bids", say("l5r.duel.events.bids", bids=each), bids))
    for character_id, amount in bids.items():
        change_strife(draft, character_id, amount, "bid")
    begin_next_turn(draft)
