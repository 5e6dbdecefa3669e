"""What can be done on a live test and by whom, and why the other moves that the rules give cannot be made now."""

from collections.abc import Iterator

from msgspec import Struct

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


class Barred(Struct, frozen=True):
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
    moves = [each for each in _own_spends(state, test, sight) if isinstance(each, Move)]
    if (spend := _outsiders_spend(state, test)) and spend.who:
        moves.append(spend)
    if test.is_open:
        unpassed = [side.character for side in test.character_sides if not side.passed]
        moves += [Move("test.pass", [each], on_roll | {"character": each}, 0) for each in unpassed]
    return [*moves, Move("test.close", "gm", on_roll, 0), modify]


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


def _own_spends(state: State, test: Test, sight: Sight) -> list[Move | Barred]:
    """The spends of those who rolled."""
    opponents = (ACTOR,) if test.sides[REACTOR].character == TROUBLE else (ACTOR, REACTOR)
    spends = [_keep(state, test, place) for place in opponents]
    for place, side in enumerate(test.sides):
        if side.character != TROUBLE and side.has_open_one:
            spends += _claims(state, test, place)
    if is_blocked(test):
        spends += [_ignore(state, test, place, sight) for place in opponents if place not in test.consents]
    return spends


def _why_unable(state: State, test: Test, character_id: str) -> Message | None:
    if has_passed_for_good(test, character_id):
        return _PASSED
    return None if state.characters[character_id].points else _NO_POINT


def _keep(state: State, test: Test, place: int) -> Move | Barred:
    side = test.sides[place]
    who = side.character
    if not can_keep_more(test, side):
        return Barred("plot.keep", no_die_to_keep(test), who)
    if why := _why_unable(state, test, who):
        return Barred("plot.keep", why, who)
    args: Json = {"roll": test.id, "character": who}
    return KeepMove("plot.keep", [who], args, 1, total(test, side, side.keep + 1), _why_keep_is_futile(test, place))


def _why_keep_is_futile(test: Test, place: int) -> Message | None:
    if is_blocked(test):
        return say("world_trigger.labels.futile.keep_blocked")
    now, best = outcome_of(test), best_with_keeps(test, place)
    if best.winner != place and best.zone == now.zone:
        return say("world_trigger.labels.futile.keep_short")
    return None


def _claims(state: State, test: Test, place: int) -> Iterator[Move | Barred]:
    side, able = test.sides[place], []
    for other in test.rollers:
        if other == side.character:
            continue
        if why := _why_unable(state, test, other):
            yield Barred("plot.complication", why, other, place)
        else:
            able.append(other)
    if able:
        dice = [index for index, die in enumerate(side.dice) if not die.removed]
        yield ClaimMove("plot.complication", able, {"roll": test.id, "side": place}, 1, dice, sorted(ASPECTS.of(state)))


def _ignore(state: State, test: Test, place: int, sight: Sight) -> Move | Barred:
    who, other = test.opponents[place], test.opponents[1 - place]
    if why := _why_unable(state, test, who):
        return Barred("plot.ignore", why, who)
    args: Json = {"roll": test.id, "character": who}
    cannot_pay = say("world_trigger.labels.futile.ignore", name=sight.name(other))
    if not test.consents:
        is_futile = _why_unable(state, test, other) and sight.sees_points(other)
        return IgnoreMove("plot.ignore", [who], args, 1, cannot_pay if is_futile else None)
    # One who agreed and then passed has still agreed, so only a missing point stands in the way.
    if has_public_points(state.characters[other]) and not state.characters[other].points:
        return Barred("plot.ignore", cannot_pay, who)
    return IgnoreMove("plot.ignore", [who], args, 1)


def _outsiders_spend(state: State, test: Test) -> Move | None:
    """The spend that needs no side in the test."""
    characters, reactor = state.characters.values(), test.sides[REACTOR]
    if reactor.character != TROUBLE and not is_blocked(test):
        rollers = test.rollers
        outsiders = [each.id for each in characters if each.points and each.id not in rollers]
        return Move("plot.interfere", sorted(outsiders), {"roll": test.id}, 1)
    if reactor.character == TROUBLE and reactor.has_open_one and state.table.trouble:
        pcs = [each.id for each in characters if each.points and each.is_player_character]
        who = [each for each in pcs if not has_passed_for_good(test, each)]
        args: Json = {"roll": test.id, "side": REACTOR}
        return ClaimTroubleMove("plot.complication", sorted(who), args, 1, sorted(set(state.table.trouble)))
    return None
