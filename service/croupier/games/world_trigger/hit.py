"""Marking the zone that a won attack hits. How much it hurts is for the table to say."""

from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.references import FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Count
from croupier.engine.rules.events import RollEvent
from croupier.engine.rules.intent import OnRoll, intent
from croupier.games.world_trigger.body import severed_areas, zone_id
from croupier.games.world_trigger.counters import counter_of, require_counter, set_counter
from croupier.games.world_trigger.state import REACTOR, Draft, Mark, State, Test
from croupier.text.message import say

MOST_UNMARKED_HITS = limits.CLOSED_ROLLS_SHOWN


class MarkZone(OnRoll, frozen=True):
    counter: FreeId | None = None
    amount: Count = 1

    def acting_for(self, state: AnyState) -> str:
        return str(state.rolls[self.roll].sides[REACTOR].character)


def zone_to_mark(state: State, test: Test) -> int | None:
    return test.unmarked_zone if test.sides[REACTOR].character in state.characters else None


@intent("test.mark", "owner")
def mark_zone(draft: Draft, args: MarkZone) -> None:
    """Add a won attack's hit to the reactor's counter for that zone, once. An amount of 0 says that it did no harm."""
    test = draft.state.rolls[args.roll]
    zone, target = zone_to_mark(draft.state, test), test.sides[REACTOR].character
    if zone is None:
        why = "twice" if test.mark else "lapsed" if test.hit_lapsed else "no_hit"
        raise Refusal("wrong_step", say(f"world_trigger.refusals.mark.{why}"))
    character, sheet = draft.state.characters[target], draft.state.sheets[target]
    counter_id = args.counter or next((key for key, each in sheet.counters.items() if each.zone == zone), zone_id(zone))
    reading = require_counter(draft, target, counter_id)
    if reading.zone != zone:
        raise Refusal("invalid", say("world_trigger.refusals.mark.other_zone", counter=reading.name, zone=zone))
    if not args.amount:
        _tell_target(draft, test, "unharmed")
    elif reading.is_full:
        raise Refusal("limit_reached", say("world_trigger.refusals.mark.full", counter=reading.name))
    elif counter_id in severed_areas(character, sheet):
        raise Refusal("limit_reached", say("world_trigger.refusals.mark.severed", counter=reading.name))
    added = set_counter(draft, target, counter_id, reading.value + args.amount, "hit")
    draft.put_roll(replace(test, mark=Mark(counter_id, added)))


def unmark(draft: Draft, test: Test) -> None:
    """Take back the mark of a test that opens again."""
    target = test.sides[REACTOR].character
    if test.mark and (reading := counter_of(draft, target, test.mark.counter)):
        set_counter(draft, target, test.mark.counter, reading.value - test.mark.amount, "reopened")


def drop_hit(draft: Draft, test: Test) -> None:
    """Stop waiting for a hit to be marked."""
    draft.put_roll(replace(test, hit_lapsed=True))
    if test.sides[REACTOR].character in draft.state.characters:
        _tell_target(draft, test, "hit_lapsed")


def limit_unmarked_hits(draft: Draft) -> None:
    """An unmarked hit stays in view, so the oldest must go at a table that never marks any."""
    waiting = [test for test in draft.state.rolls.values() if test.unmarked_zone]
    for test in sorted(waiting, key=lambda each: (each.closed_at, each.id))[:-MOST_UNMARKED_HITS]:
        drop_hit(draft, test)


def _tell_target(draft: Draft, test: Test, kind: str) -> None:
    """Whether a hit was marked is as secret as its target's counters."""
    target = draft.state.characters[test.sides[REACTOR].character]
    part = say(f"world_trigger.labels.zone.{test.unmarked_zone}")
    event = RollEvent(kind, say(f"world_trigger.events.hit.{kind}", name=target.name, part=part), test.id, target.id)
    draft.emit_if(lambda sight: sight.sees_roll(test) and sight.sees_points(target.id), event)
