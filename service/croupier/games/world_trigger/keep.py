"""Buying another die for the total."""

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Reason
from croupier.engine.rules.intent import OnRoll, intent
from croupier.games.world_trigger.spending import reopen, require_spending
from croupier.games.world_trigger.state import PLOT, REACTOR, Draft
from croupier.games.world_trigger.totals import can_keep_more, total
from croupier.games.world_trigger.wording import emit_for_side, no_die_to_keep
from croupier.text.message import say


class Spend(OnRoll, frozen=True):
    character: CharacterId
    reason: Reason | None = None


@intent("plot.keep", "owner")
def keep_another(draft: Draft, args: Spend) -> None:
    """Add the next highest die to one's own total."""
    test = draft.state.rolls[args.roll]
    require_spending(draft, test, args.character)
    place = test.place_of(args.character)
    if place is None:
        raise Refusal("invalid", say("world_trigger.refusals.keep.no_side", name=draft.name(args.character)))
    if place > REACTOR:
        raise Refusal("invalid", say("world_trigger.refusals.keep.interferer"))
    side = test.sides[place]
    if not can_keep_more(test, side):
        raise Refusal("limit_reached", no_die_to_keep(test))
    PLOT.spend(draft, args.character, {"extra_keep": 1}, args.reason)
    side = replace(side, keep=side.keep + 1)
    emit_for_side(draft, test, args.character, "kept", say("world_trigger.events.kept", total=total(test, side)))
    reopen(draft, test.with_side(place, side))
