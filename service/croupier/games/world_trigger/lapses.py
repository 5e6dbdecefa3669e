"""What tests and aspects lose from outside: a character leaves, a last point goes elsewhere, or the scene ends."""

from msgspec.structs import replace

from croupier.engine.rules.events import Event
from croupier.games.world_trigger.hit import drop_hit
from croupier.games.world_trigger.spending import end_spends, reopen, settle
from croupier.games.world_trigger.state import ASPECTS, REACTOR, Draft, Test
from croupier.games.world_trigger.totals import is_blocked
from croupier.games.world_trigger.wording import emit_for_side
from croupier.text.message import say


class AspectsEndedEvent(Event, frozen=True):
    aspects: list[str]


def end_tests_without_points(draft: Draft, character_ids: set[str]) -> None:
    """End the tests that were waiting only for those characters, who have no point left."""
    for test in draft.state.rolls.values():
        if test.step == "spending" and not character_ids.isdisjoint(test.rollers):
            settle(draft, test)


def withdraw(draft: Draft, character_id: str) -> None:
    """A test goes on without an interferer. Without an opponent it cannot, and the engine discards it if open."""
    for test in draft.state.rolls.values():
        place = test.place_of(character_id) if test.can_change else None
        if place is None:
            continue
        has_prevented = not test.is_open and place == len(test.sides) - 1 and is_blocked(test)
        if place > REACTOR and not has_prevented:
            _withdraw_interferer(draft, test, place)
        elif test.takes_spends:
            end_spends(draft, test)
    for test in draft.state.rolls.values():
        if test.unmarked_zone and test.sides[REACTOR].character == character_id:
            drop_hit(draft, test)


def _withdraw_interferer(draft: Draft, test: Test, place: int) -> None:
    side = test.sides[place]
    emit_for_side(draft, test, side.character, "withdrew", say("world_trigger.events.withdrew"))
    without = test.with_side(place, replace(side, left=True))
    if is_blocked(test) and not is_blocked(without):
        reopen(draft, without)
    else:
        settle(draft, without)


def end_scene(draft: Draft) -> None:
    if aspects := list(ASPECTS.of(draft.state).values()):
        message = say("world_trigger.events.aspect.ended", aspects=[each.name for each in aspects], count=len(aspects))
        draft.announce(AspectsEndedEvent("aspects_ended", message, [each.id for each in aspects]))
    for aspect in aspects:
        draft.remove(ASPECTS.name, aspect.id)
    for test in draft.state.rolls.values():
        if not test.takes_spends:
            continue
        for side in test.sides:
            if side.has_open_one:
                emit_for_side(draft, test, side.character, "unclaimed", say("world_trigger.events.unclaimed"))
        end_spends(draft, test)
    for test in draft.state.rolls.values():
        if test.unmarked_zone:
            drop_hit(draft, test)
