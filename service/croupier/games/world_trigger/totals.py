"""What the dice of a test add up to, and who wins."""

from functools import lru_cache

from msgspec.structs import replace

from croupier.games.world_trigger.sheet import ZONES
from croupier.games.world_trigger.state import ACTOR, FREE_KEEP, REACTOR, Die, Outcome, Side, Test

_MARGIN_PER_ZONE = 2


def ranked(test: Test, side: Side) -> tuple[int, ...]:
    """The indexes of the dice that can count, highest first."""
    return _ranking(side.dice, test.ones_count)[0]


def total(test: Test, side: Side, keep: int | None = None) -> int:
    return sum(_ranking(side.dice, test.ones_count)[1][: keep or side.keep])


@lru_cache(maxsize=512)  # One action's rule and views ask for the same dice about a dozen times.
def _ranking(dice: tuple[Die, ...], ones_count: bool) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Those dice's indexes, and their faces."""
    lowest = 1 if ones_count else 2
    faces = {index: die.face for index, die in enumerate(dice) if not die.removed and die.face >= lowest}
    return tuple(sorted(faces, key=faces.__getitem__, reverse=True)), tuple(sorted(faces.values(), reverse=True))


def can_keep_more(test: Test, side: Side) -> bool:
    return side.keep < len(ranked(test, side))


def to_beat(test: Test) -> int:
    """What an interferer must exceed. Paid keeps do not count."""
    return max(total(test, test.sides[place], FREE_KEEP) for place in (ACTOR, REACTOR))


def prevails(test: Test) -> bool:
    """Whether the latest interferer beats both opponents."""
    return test.has_interferer and total(test, test.sides[-1]) > to_beat(test)


def is_blocked(test: Test) -> bool:
    return prevails(test) and not test.is_ignored


def outcome_of(test: Test) -> Outcome:
    lead = total(test, test.sides[ACTOR]) - total(test, test.sides[REACTOR])
    if is_blocked(test):
        return Outcome(None, abs(lead))
    winner = ACTOR if lead > 0 or (lead == 0 and test.ties == "actor") else REACTOR
    return Outcome(winner, abs(lead), _zone_at(lead) if test.attack and winner == ACTOR else None)


def _zone_at(margin: int) -> int:
    return ZONES[min(max(margin - 1, 0) // _MARGIN_PER_ZONE, len(ZONES) - 1)]


def best_with_keeps(test: Test, place: int) -> Outcome:
    """How the test would end if that side kept all its dice."""
    side = test.sides[place]
    return outcome_of(test.with_side(place, replace(side, keep=len(side.dice))))
