"""The steps by which a turn passes. Each turn starts and ends once, and each round starts once."""

from msgspec.structs import replace

from croupier.engine.rules.events import Event
from croupier.engine.views.sight import Sight
from croupier.games.l5r.duels.stored import put_duelist, running_duel
from croupier.games.l5r.fights import expiry
from croupier.games.l5r.state import Draft
from croupier.games.l5r.turns.order import order_of, public_initiative, true_initiative
from croupier.games.l5r.turns.stored import LatestTurn, Turn
from croupier.games.l5r.turns.views import turn_view
from croupier.text.message import say

_NO_TURN_YET = LatestTurn(0)


class RoundEvent(Event, frozen=True):
    round: int


class TurnEvent(RoundEvent, frozen=True):
    character: str | None


def current_turn(draft: Draft) -> Turn:
    """Before the first round, a round 0 in which nobody acts."""
    return draft.state.table.turn or Turn(0, 0)


def put_turn(draft: Draft, turn: Turn) -> None:
    state = draft.state
    order, public_order = order_of(state, true_initiative), order_of(state, public_initiative)
    turn = replace(turn, order=order, public_order=None if public_order == order else public_order)
    if turn != state.table.turn:
        draft.put_table(replace(state.table, turn=turn))


def end_turn(draft: Draft) -> None:
    turn = current_turn(draft)
    ending = [each for each in turn.acting if turn.latest[each] == LatestTurn(turn.round)]
    draft.must_repeat((turn.round, ending))
    for character_id in ending:
        expiry.end_turn(draft, character_id)
    if duel := running_duel(draft.state):
        for duelist in duel.duelists:
            lapses = duelist.id in ending and duelist.predicts_until <= turn.round
            lasting = replace(duelist, prediction=None, predicts_until=0) if lapses else duelist
            put_duelist(draft, replace(lasting, barred_ring=None, may_finish=False))
    latest = turn.latest | dict.fromkeys(ending, LatestTurn(turn.round, is_over=True))
    put_turn(draft, replace(turn, character=None, acting=(), latest=latest))


def go_to_round(draft: Draft, number: int) -> bool:
    """Whether that round starts now, and has not started before."""
    turn = current_turn(draft)
    latest_round = max(number, turn.latest_round)
    put_turn(draft, replace(turn, round=number, latest_round=latest_round, character=None, acting=(), passed=()))
    draft.announce(RoundEvent("round", say("l5r.turn.events.round", round=number), number))
    # Rounds that were skipped count, but not those before Croupier began to follow the turns.
    starting = latest_round - turn.latest_round if turn.latest_round else 1
    if starting:
        expiry.start_round(draft, starting)
    return starting > 0


def next_place(draft: Draft) -> tuple[str, ...] | None:
    passed = current_turn(draft).passed
    places = (tuple(each for each in place if each not in passed) for place in order_of(draft.state, true_initiative))
    return next(filter(None, places), None)


def begin_next_turn(draft: Draft) -> None:
    if place := next_place(draft):
        begin_turn(draft, place[0], place)


def begin_turn(draft: Draft, character_id: str | None, acting: tuple[str, ...]) -> None:
    turn = current_turn(draft)
    starting = [each for each in acting if turn.latest.get(each, _NO_TURN_YET).round < turn.round]
    latest = turn.latest | dict.fromkeys(starting, LatestTurn(turn.round))
    passed = tuple(dict.fromkeys((*turn.passed, *acting)))
    turn = replace(turn, character=character_id, acting=acting, passed=passed, latest=latest)
    put_turn(draft, turn)
    draft.must_repeat((turn.round, acting))
    squad = draft.state.characters[acting[0]].group if len(acting) > 1 else None

    def event_for(sight: Sight) -> TurnEvent:
        seen = turn_view(turn, sight)
        named = seen.character if seen else None
        name = (squad or sight.name(named)) if named else say("labels.someone")
        return TurnEvent("turn", say("l5r.turn.events.turn", name=name), turn.round, named)

    draft.emit(event_for)
    for each in starting:
        expiry.start_turn(draft, each)
