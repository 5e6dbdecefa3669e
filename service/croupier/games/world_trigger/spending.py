"""The spending step: who may still spend, passing, and how a test ends or opens again."""

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.events import RollEvent
from croupier.engine.rules.intent import OnRoll, intent
from croupier.engine.rules.rolls import require_room
from croupier.games.world_trigger.hit import limit_unmarked_hits, unmark
from croupier.games.world_trigger.state import REACTOR, Character, Draft, State, Test
from croupier.games.world_trigger.totals import outcome_of
from croupier.games.world_trigger.wording import emit_for_side, outcome_words
from croupier.text.message import say


class Pass(OnRoll, frozen=True):
    character: CharacterId


def takes_spends(test: Test) -> bool:
    return test.step == "spending" or test.takes_spends


def has_passed_for_good(test: Test, character_id: str) -> bool:
    """A pass by hand is final once the test is done."""
    return test.takes_spends and any(side.passed and side.character == character_id for side in test.character_sides)


def has_public_points(character: Character) -> bool:
    return character.is_player_character and not character.hidden


def _holding_open(state: State, test: Test) -> list[str]:
    """Those who have a point and have not passed. Secret points never hold a test open, as that would show them."""
    unpassed = (state.characters[side.character] for side in test.character_sides if not side.passed)
    return [each.id for each in unpassed if each.points and has_public_points(each)]


def awaited(state: State, test: Test) -> list[str]:
    if test.step == "reacting":
        return [test.sides[REACTOR].character]
    # If the last who held it open has since been hidden, anyone's pass ends it.
    return _holding_open(state, test) or [side.character for side in test.character_sides if not side.passed]


def require_spending(draft: Draft, test: Test, character_id: str | None = None) -> None:
    if test.step == "reacting":
        raise Refusal("wrong_step", say("world_trigger.refusals.spend.too_early"))
    if not takes_spends(test):
        raise Refusal("wrong_step", say("world_trigger.refusals.spend.over"))
    if character_id and has_passed_for_good(test, character_id):
        raise Refusal("wrong_step", say("world_trigger.refusals.spend.passed", name=draft.name(character_id)))


def reopen(draft: Draft, test: Test) -> None:
    """Store a test that a spend or the GM has changed, with every pass withdrawn."""
    if not test.is_open:
        require_room(draft)
    unmark(draft, test)
    sides = tuple(replace(side, passed=False) for side in test.sides)
    test = replace(test, sides=sides, step="spending", closed_at=None, takes_spends=False)
    settle(draft, replace(test, outcome=None, mark=None, hit_lapsed=False))


def settle(draft: Draft, test: Test) -> None:
    """Store a test after an action on it, and end it if nobody is left to spend."""
    if test.step == "spending" and not _holding_open(draft.state, test):
        _finish(draft, test, takes_spends=True)
    else:
        draft.put_roll(test)


def _finish(draft: Draft, test: Test, *, takes_spends: bool) -> None:
    outcome = outcome_of(test)
    draft.put_roll(replace(test, step="done", closed_at=draft.seq, takes_spends=takes_spends, outcome=outcome))
    draft.emit_for_roll(
        test,
        lambda sight: RollEvent(
            "outcome", say("world_trigger.events.outcome", outcome=outcome_words(test, outcome, sight)), test.id
        ),
    )
    if outcome.zone:
        limit_unmarked_hits(draft)


def end_spends(draft: Draft, test: Test) -> None:
    draft.put_roll(replace(test, takes_spends=False))


def end_earlier_spends(draft: Draft, character_id: str, current: Test) -> None:
    """Once a character rolls again, the finished tests in which they were an opponent take no more spends."""
    for test in draft.state.rolls.values():
        is_earlier = test.takes_spends and test.id != current.id and character_id in test.opponents
        if is_earlier and not _would_give_away(current, test):
            end_spends(draft, test)


def _would_give_away(current: Test, earlier: Test) -> bool:
    """Whether a change to the earlier test would show someone that the current, secret one was rolled."""
    return current.secret and not (earlier.secret and {*earlier.cast} <= {*current.cast})


@intent("test.pass", "owner")
def pass_test(draft: Draft, args: Pass) -> None:
    """Spend no more on a test, unless someone else does."""
    test = draft.state.rolls[args.roll]
    require_spending(draft, test)
    # A test does not wait for one whose points are secret, so their pass may come after its end.
    if not test.is_open and has_public_points(draft.state.characters[args.character]):
        raise Refusal("wrong_step", say("world_trigger.refusals.pass.done"))
    place = test.place_of(args.character)
    if place is None:
        raise Refusal("invalid", say("world_trigger.refusals.pass.no_side", name=draft.name(args.character)))
    if not test.sides[place].passed:
        emit_for_side(draft, test, args.character, "passed", say("world_trigger.events.passed"))
    settle(draft, test.with_side(place, replace(test.sides[place], passed=True)))


@intent("test.close", "gm")
def close_test(draft: Draft, args: OnRoll) -> None:
    """End a test for good, as its dice now lie."""
    test = draft.state.rolls[args.roll]
    require_spending(draft, test)
    draft.emit_for_roll(test, lambda _: RollEvent("closed", say("world_trigger.events.closed"), test.id))
    if test.is_open:
        _finish(draft, test, takes_spends=False)
    else:
        end_spends(draft, test)
