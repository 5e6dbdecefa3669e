"""Marking the zone that a won attack hits. How much it hurts is for the table to say."""

from msgspec.structs import replace

from croupier.engine.model.references import FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Amount
from croupier.engine.rules.intent import OnRoll, intent
from croupier.games.world_trigger.counters import counter_of, require_counter, set_counter
from croupier.games.world_trigger.state import REACTOR, Draft, Mark, State, Test
from croupier.text.message import say


class MarkZone(OnRoll, frozen=True):
    counter: FreeId | None = None
    amount: Amount = 1

    def acting_for(self, state: AnyState) -> str:
        return str(state.rolls[self.roll].sides[REACTOR].character)


def zone_to_mark(state: State, test: Test) -> int | None:
    if test.outcome is None or test.mark or test.sides[REACTOR].character not in state.characters:
        return None
    return test.outcome.zone


@intent("test.mark", "owner")
def mark_zone(draft: Draft, args: MarkZone) -> None:
    """Add a won attack's hit to the reactor's counter for that zone, once."""
    test = draft.state.rolls[args.roll]
    zone, target = zone_to_mark(draft.state, test), test.sides[REACTOR].character
    if zone is None:
        key = "world_trigger.refusals.mark.twice" if test.mark else "world_trigger.refusals.mark.no_hit"
        raise Refusal("wrong_step", say(key))
    on_sheet = (key for key, counter in draft.state.sheets[target].counters.items() if counter.zone == zone)
    counter_id = args.counter or next(on_sheet, f"zone-{zone}")
    reading = require_counter(draft, target, counter_id)
    if reading.zone != zone:
        raise Refusal("invalid", say("world_trigger.refusals.mark.other_zone", counter=reading.name, zone=zone))
    if reading.value >= reading.limit:
        raise Refusal("limit_reached", say("world_trigger.refusals.mark.full", counter=reading.name))
    added = set_counter(draft, target, counter_id, reading.value + args.amount, "hit")
    draft.put_roll(replace(test, mark=Mark(counter_id, added)))


def unmark(draft: Draft, test: Test) -> None:
    """A test that opens again has hit nothing yet."""
    target = test.sides[REACTOR].character
    if test.mark and (reading := counter_of(draft, target, test.mark.counter)):
        set_counter(draft, target, test.mark.counter, reading.value - test.mark.amount, "reopened")
