"""What can be done on a live test and by whom, and why the other moves that the rules give cannot be made now."""

from collections.abc import Iterator
from typing import NamedTuple

from croupier.engine.model.values import Json
from croupier.engine.views.shapes import Labelled, Move
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.spending import has_passed_for_good, has_public_points
from croupier.games.world_trigger.state import ACTOR, ASPECTS, REACTOR, TROUBLE, State, Test
from croupier.games.world_trigger.totals import best_with_keeps, can_keep_more, is_blocked, outcome_of, total
from croupier.games.world_trigger.wording import no_die_to_keep
from croupier.text.message import Message, say, worded


class KeepMove(Move, frozen=True):
    total: int
    futile: Message | None = None  # Why it cannot help, although it is legal.


class IgnoreMove(Move, frozen=True):
    futile: Message | None = None


class ClaimTroubleMove(Move, frozen=True):
    trouble_dice: list[int]


class ClaimMove(Move, frozen=True):
    dice: list[int]
    aspects: list[str]


class BarredMove(Labelled, frozen=True):
    """A move that cannot be made now, with the reason. With no `character`, it is for whoever is not offered it."""

    name: str
    character: str | None = None
    side: int | None = None


class Barred(NamedTuple):
    name: str
    why: Message
    character: str | None = None
    side: int | None = None


_NO_POINT = say("world_trigger.labels.barred.no_point")
_PASSED = say("world_trigger.labels.barred.passed")


def legal_moves(state: State, test: Test, sight: Sight) -> list[Move]:
    if not test.can_change:
        return []
    on_roll: Json = {"roll": test.id}
    modify = Move("test.modify", "gm", on_roll, 0)
    if test.step == "reacting":
        return [Move("test.react", [test.sides[REACTOR].character], on_roll, 0), modify]
    unpassed = (side.character for side in test.character_sides if test.is_open and not side.passed)
    return [
        *(each for each in _own_spends(state, test, sight) if isinstance(each, Move)),
        *(each for each in _outsiders_spends(state, test) if each.who),
        *(Move("test.pass", [each], on_roll | {"character": each}, 0) for each in unpassed),
        Move("test.close", "gm", on_roll, 0),
        modify,
    ]


def barred_moves(state: State, test: Test, sight: Sight) -> list[BarredMove]:
    if test.step == "reacting" or not test.can_change:
        return []
    barred = [each for each in _own_spends(state, test, sight) if isinstance(each, Barred)]
    if TROUBLE not in test.opponents:
        why = say("world_trigger.refusals.interfere.blocked") if is_blocked(test) else _NO_POINT
        barred.append(Barred("plot.interfere", why))
    elif test.sides[REACTOR].has_open_one:
        why = _NO_POINT if state.table.trouble else say("world_trigger.labels.barred.no_trouble")
        barred.append(Barred("plot.complication", why, side=REACTOR))
    return [
        BarredMove(**worded(each.why), name=each.name, character=each.character, side=each.side)
        for each in barred
        if each.character is None or sight.sees_points(each.character)
    ]


def _own_spends(state: State, test: Test, sight: Sight) -> Iterator[Move | Barred]:
    """The spends of those who rolled."""
    unable = {each: why for each in test.rollers if (why := _why_unable(state, test, each))}
    opponents = [place for place in (ACTOR, REACTOR) if test.sides[place].character != TROUBLE]
    for place in opponents:
        yield _keep(test, place, unable)
    for place, side in enumerate(test.sides):
        if side.has_open_one and side.character != TROUBLE:
            yield from _claims(state, test, place, unable)
    if is_blocked(test):
        yield from (_ignore(state, test, place, unable, sight) for place in opponents if place not in test.consents)


def _why_unable(state: State, test: Test, character_id: str) -> Message | None:
    if has_passed_for_good(test, character_id):
        return _PASSED
    return None if state.characters[character_id].points else _NO_POINT


def _keep(test: Test, place: int, unable: dict[str, Message]) -> Move | Barred:
    side = test.sides[place]
    who = side.character
    if not can_keep_more(test, side):
        return Barred("plot.keep", no_die_to_keep(test), who)
    if who in unable:
        return Barred("plot.keep", unable[who], who)
    args: Json = {"roll": test.id, "character": who}
    return KeepMove("plot.keep", [who], args, 1, total(test, side, side.keep + 1), _why_keep_is_futile(test, place))


def _why_keep_is_futile(test: Test, place: int) -> Message | None:
    if is_blocked(test):
        return say("world_trigger.labels.futile.keep_blocked")
    now, best = outcome_of(test), best_with_keeps(test, place)
    if best.winner != place and best.zone == now.zone:
        return say("world_trigger.labels.futile.keep_short")
    return None


def _claims(state: State, test: Test, place: int, unable: dict[str, Message]) -> Iterator[Move | Barred]:
    side = test.sides[place]
    others = [each for each in test.rollers if each != side.character]
    yield from (Barred("plot.complication", unable[each], each, place) for each in others if each in unable)
    if who := [each for each in others if each not in unable]:
        dice = [index for index, die in enumerate(side.dice) if not die.removed]
        yield ClaimMove("plot.complication", who, {"roll": test.id, "side": place}, 1, dice, sorted(ASPECTS.of(state)))


def _ignore(state: State, test: Test, place: int, unable: dict[str, Message], sight: Sight) -> Move | Barred:
    who, other = test.opponents[place], test.opponents[1 - place]
    if who in unable:
        return Barred("plot.ignore", unable[who], who)
    args: Json = {"roll": test.id, "character": who}
    cannot_pay = say("world_trigger.labels.futile.ignore", name=sight.name(other))
    if not test.consents:
        return IgnoreMove(
            "plot.ignore", [who], args, 1, cannot_pay if other in unable and sight.sees_points(other) else None
        )
    # One who agreed and then passed has still agreed, so only a missing point stands in the way.
    if has_public_points(state.characters[other]) and not state.characters[other].points:
        return Barred("plot.ignore", cannot_pay, who)
    return IgnoreMove("plot.ignore", [who], args, 1)


def _outsiders_spends(state: State, test: Test) -> Iterator[Move]:
    """The spends that need no side in the test."""
    characters = state.characters.values()
    if TROUBLE not in test.opponents:
        if not is_blocked(test):
            rollers = test.rollers
            outsiders = sorted(each.id for each in characters if each.points and each.id not in rollers)
            yield Move("plot.interfere", outsiders, {"roll": test.id}, 1)
    elif test.sides[REACTOR].has_open_one and state.table.trouble:
        pcs = (each.id for each in characters if each.points and each.is_player_character)
        who = sorted(each for each in pcs if not has_passed_for_good(test, each))
        args: Json = {"roll": test.id, "side": REACTOR}
        yield ClaimTroubleMove("plot.complication", who, args, 1, sorted(set(state.table.trouble)))
