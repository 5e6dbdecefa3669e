"""The exact chance of each TN under best play.

Only successes matter, so a roll is a count of dice in each class. Keeping is greedy: an explosive skill die is worth
at least an explosive ring die, which is worth at least a plain success. The best reroll is found for each TN apart.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from croupier.engine.model import limits
from croupier.engine.model.values import Amount, Count, Input, Json
from croupier.engine.rules.game import Odds
from croupier.engine.rules.rolls import require_face, require_pool_size
from croupier.games.l5r.checks.traits import REROLLED_DICE
from croupier.games.l5r.dice import FACES, SIZES, DieKind

HIGHEST_TN = 10

Chances = tuple[float, ...]  # Of reaching each TN from 1.
Tally = tuple[int, int, int]  # Explosive skill dice, explosive ring dice and plain successes, all fit to keep.
RerollKind = Literal["distinction", "adversity"]


class HeldDie(Input, frozen=True):
    kind: DieKind
    face: Count


class AskOdds(Input, frozen=True):
    ring: Amount
    skill: Count = 0
    compromised: bool = False
    keep: Amount | None = None
    reroll: RerollKind | None = None
    held: Annotated[tuple[HeldDie, ...], Meta(max_length=limits.POOL_DICE)] = ()  # Among `ring` and `skill`.


class _Class(NamedTuple):
    """Faces of one kind of die that play alike."""

    kind: DieKind
    tally: Tally
    may_reroll: bool


_Fall = tuple[tuple[_Class, int], ...]  # How many dice are in each class.


def odds_of(args: AskOdds) -> Odds:
    for die in args.held:
        require_face(die.face, SIZES[die.kind])
    held = tuple(sorted((die.kind, die.face) for die in args.held))
    ring = max(0, args.ring - sum(kind == "ring" for kind, _ in held))
    skill = max(0, args.skill - sum(kind == "skill" for kind, _ in held))
    dice = ring + skill + len(held)
    require_pool_size(dice)
    return Odds(
        success_odds, (ring, skill, min(args.keep or args.ring, dice), args.compromised, args.reroll, held), dice
    )


def success_odds(
    ring: int,
    skill: int,
    keep: int,
    compromised: bool,
    reroll: RerollKind | None,
    held: tuple[tuple[DieKind, int], ...] = (),
) -> Json:
    """For so many dice to roll, beside the `held` ones, whose faces are known."""
    table = _Odds(keep, compromised, reroll)
    known = Counter(table.class_of(kind, FACES[kind][face - 1], compromised) for kind, face in held)
    chances = [0.0] * HIGHEST_TN
    skill_rolls = table.rolls("skill", skill)
    for ring_dice, ring_chance in table.rolls("ring", ring):
        for skill_dice, skill_chance in skill_rolls:
            chance = ring_chance * skill_chance
            fall = ring_dice + skill_dice
            best = table.best(tuple((Counter(dict(fall)) + known).items()) if known else fall)
            chances = [total + chance * each for total, each in zip(chances, best, strict=True)]
    return {"success": {str(tn): min(1.0, chance) for tn, chance in enumerate(chances, 1)}}


def _plus(tally: Tally, other: Tally, times: int = 1) -> Tally:
    return tally[0] + times * other[0], tally[1] + times * other[1], tally[2] + times * other[2]


class _Odds:
    def __init__(self, keep: int, compromised: bool, reroll: RerollKind | None) -> None:
        self.keep = keep
        self.reroll = reroll
        self.classes = {
            kind: Counter(self.class_of(kind, face, compromised) for face in faces) for kind, faces in FACES.items()
        }
        self.after = cache(self._after)
        self.at_least = cache(self._at_least)

    def class_of(self, kind: DieKind, symbols: str, compromised: bool) -> _Class:
        counts = not (compromised and "T" in symbols)
        explodes = counts and "E" in symbols
        tally = (int(explodes and kind == "skill"), int(explodes and kind == "ring"), int(counts and "S" in symbols))
        return _Class(
            kind, tally, self.reroll == "distinction" or (self.reroll == "adversity" and symbols[:1] in {"S", "E"})
        )

    def rolls(self, kind: DieKind, dice: int) -> list[tuple[_Fall, float]]:
        """Each way that so many dice can fall into classes, with its chance. Falls that play alike are merged."""
        faces = self.classes[kind]
        chances: defaultdict[_Fall, float] = defaultdict(float)
        for fall in combinations_with_replacement(faces, dice):
            counts = Counter(fall)
            orders = factorial(dice) // prod(map(factorial, counts.values()))
            merged = tuple(
                (each, min(n, self._most_that_matter(each)))
                for each, n in counts.items()
                if each.may_reroll or any(each.tally)
            )
            chances[merged] += orders * prod(faces[each] ** n for each, n in counts.items()) / SIZES[kind] ** dice
        return list(chances.items())

    def _most_that_matter(self, each: _Class) -> int:
        return min(self.keep, HIGHEST_TN) * any(each.tally) + REROLLED_DICE * each.may_reroll

    def best(self, dice: _Fall) -> Iterator[float]:
        tally: Tally = (0, 0, 0)
        for each, count in dice:
            tally = _plus(tally, each.tally, count)
        options = []
        for chosen in self._rerolls({each: count for each, count in dice if each.may_reroll}):
            left = tally
            for each in chosen:
                left = _plus(left, each.tally, -1)
            options.append(self.after(left, tuple(each.kind for each in chosen)))
        return map(max, zip(*options, strict=True))

    def _rerolls(self, eligible: dict[_Class, int]) -> Iterator[tuple[_Class, ...]]:
        most = min(REROLLED_DICE, sum(eligible.values()))
        for size in range(most if self.reroll == "adversity" else 0, most + 1):
            for chosen in combinations_with_replacement(eligible, size):
                if all(chosen.count(each) <= eligible[each] for each in chosen):
                    yield chosen

    def _after(self, tally: Tally, to_roll: tuple[DieKind, ...]) -> Chances:
        """The chances with `tally` on the table and these dice still to fall."""
        if not to_roll:
            skill = min(tally[0], self.keep)
            ring = min(tally[1], self.keep - skill)
            kept = min(sum(tally), self.keep)
            return tuple(self.at_least(tn - kept, skill, ring) for tn in range(1, HIGHEST_TN + 1))
        kind = to_roll[0]
        falls = [
            (faces / SIZES[kind], self.after(_plus(tally, each.tally), to_roll[1:]))
            for each, faces in self.classes[kind].items()
        ]
        return tuple(sum(chance * chances[tn] for chance, chances in falls) for tn in range(HIGHEST_TN))

    def _at_least(self, needed: int, skill: int, ring: int) -> float:
        """The chance that so many explosions give `needed` more successes."""
        if needed <= 0 or not (skill or ring):
            return float(needed <= 0)
        kind: DieKind = "skill" if skill else "ring"
        skill, ring = (skill - 1, ring) if skill else (skill, ring - 1)
        return sum(
            faces / SIZES[kind] * self.at_least(needed - sum(each.tally), skill + each.tally[0], ring + each.tally[1])
            for each, faces in self.classes[kind].items()
        )
