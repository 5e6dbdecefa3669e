"""A test as it is sent: each field is listed here, for those who may see it."""

from functools import lru_cache
from typing import Literal

from croupier.engine.views.shapes import Labelled, Move, View
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.hit import zone_to_mark
from croupier.games.world_trigger.modes import Mode
from croupier.games.world_trigger.moves import BarredMove, barred_moves
from croupier.games.world_trigger.state import ACTOR, REACTOR, TROUBLE, Die, Outcome, State, Test
from croupier.games.world_trigger.totals import outcome_of, prevails, ranked, total
from croupier.games.world_trigger.wording import alias_of, name_of, outcome_words
from croupier.text.message import worded


class DieView(View, frozen=True):
    size: int
    face: int
    label: str | None
    removed: bool
    kept: bool
    entered: bool = False
    claimable: bool = False
    loose: bool = False
    earned: bool = False  # A 1 that paid a point, which the GM may reclaim on correcting it.


class SideView(View, frozen=True):
    character: str
    name: str
    role: Literal["actor", "reactor", "interferer"]
    rolled: bool
    dice: list[DieView]
    keep: int
    total: int
    passed: bool
    left: bool = False


class InterferenceView(View, frozen=True):
    character: str
    prevails: bool
    ignored: bool
    consents: list[str]


class OutcomeView(Labelled, frozen=True):
    winner: str | None
    margin: int
    prevented: bool
    zone: int | None = None


class MarkView(View, frozen=True):
    counter: str
    amount: int


class TestView(View, frozen=True):
    attack: bool
    sides: list[SideView]
    interference: InterferenceView | None
    outcome: OutcomeView | None
    standing: OutcomeView | None = None  # How it would end if nobody spent.
    reason: str | None = None
    mode: Mode | None = None
    barred: list[BarredMove] = []
    mark: Move | None = None  # Not among `moves`, as it outlasts them.
    marked: bool = False
    marked_as: MarkView | None = None


def view_of(state: State, test: Test, sight: Sight) -> TestView:
    actor, reactor = test.opponents
    mark = test.mark if test.mark and sight.sees_points(reactor) else None
    can_mark = zone_to_mark(state, test) and sight.sees_points(reactor)
    return TestView(
        attack=test.attack,
        sides=[_side_view(test, place, sight) for place in range(len(test.sides))],
        interference=_interference_view(test, sight) if test.has_interferer else None,
        outcome=_outcome_view(test, test.outcome, sight) if test.outcome else None,
        standing=_outcome_view(test, outcome_of(test), sight) if test.step == "spending" else None,
        reason=test.reason if test.reason and sight.sees_points(actor) else None,
        mode=test.mode,
        barred=barred_moves(state, test, sight),
        mark=Move("test.mark", [reactor], {"roll": test.id}, 0) if can_mark else None,
        marked=mark is not None,
        marked_as=MarkView(mark.counter, mark.amount) if mark else None,
    )


def _side_view(test: Test, place: int, sight: Sight) -> SideView:
    side = test.sides[place]
    is_trouble = side.character == TROUBLE
    labelled = is_trouble or sight.knows(side.character)
    kept = ranked(test, side)[: side.keep]
    ones_matter = test.can_change and not side.left
    return SideView(
        character=alias_of(test, place, sight),
        name=str(name_of(side.character, sight)),
        role="actor" if place == ACTOR else "reactor" if place == REACTOR else "interferer",
        rolled=bool(side.dice),
        dice=[_die_view(die, labelled, index in kept, ones_matter, is_trouble) for index, die in enumerate(side.dice)],
        keep=side.keep,
        total=total(test, side),
        passed=side.passed,
        left=side.left,
    )


@lru_cache(maxsize=2_048)  # A test is rendered again at each of its steps.
def _die_view(die: Die, labelled: bool, kept: bool, ones_matter: bool, is_trouble: bool) -> DieView:
    is_rolled_one = die.one is not None and ones_matter
    return DieView(
        size=die.size,
        face=die.face,
        label=die.label if labelled else None,
        removed=die.removed,
        kept=kept,
        entered=die.entered,
        claimable=is_rolled_one and die.one == "open",
        loose=die.loose and labelled,
        earned=is_rolled_one and not is_trouble,
    )


def _interference_view(test: Test, sight: Sight) -> InterferenceView:
    return InterferenceView(
        character=alias_of(test, len(test.sides) - 1, sight),
        prevails=prevails(test),
        ignored=test.is_ignored,
        consents=[alias_of(test, place, sight) for place in test.consents],
    )


def _outcome_view(test: Test, outcome: Outcome, sight: Sight) -> OutcomeView:
    return OutcomeView(
        **worded(outcome_words(test, outcome, sight)),
        winner=None if outcome.winner is None else alias_of(test, outcome.winner, sight),
        margin=outcome.margin,
        prevented=outcome.winner is None,
        zone=outcome.zone,
    )
