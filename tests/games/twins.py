"""Twin tables differ only in a secret, so those who may not know it get the same frames, previews and refusals."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from croupier.engine.actions.decide import parse_intent
from croupier.engine.actions.previews import preview
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.dice import GivenDice, RandomDice
from croupier.engine.rules.events import event_for
from croupier.engine.undo.record import undo_record_of
from croupier.engine.undo.replay import UndoRequest
from tests.games.table import whole_view


class Twin(NamedTuple):
    """For random play: the table as it would be with another secret."""

    state: object
    blind: Sequence  # The seats that must not tell it from the real one.
    args: dict | None = None  # The move's args there, if they hold the secret.
    while_alike: Callable | None = None  # Of a state, what the secret may rightly change, such as a check's success.


class Differs(NamedTuple):
    """For `Twins.do`: an arg that has one value at each table."""

    real: object
    twin: object


def answer_of(ask, *arguments):
    """What a client would be sent."""
    try:
        return ask(*arguments)
    except Refusal as refusal:
        return refusal.as_json()


def preview_of(state, seat, name, args):
    return answer_of(lambda: preview(state, seat.viewer, *parse_intent(state.game, name, args), seat.table.seq + 1))


def assert_alike(real, twin, seats, sender=None):
    """`real` and `twin` are what one move came to at each table: decisions, or refusals."""
    if isinstance(real, Refusal) or isinstance(twin, Refusal):
        if sender is None or sender in seats:
            assert type(real) is type(twin), f"only one table refuses: {real if isinstance(real, Refusal) else twin}"
            assert real.as_json() == twin.as_json()
        return
    assert real.is_action == twin.is_action
    for seat in seats:
        audience = seat.viewer.audience
        assert whole_view(real.state, audience) == whole_view(twin.state, audience), seat.viewer
        assert _told(real, audience) == _told(twin, audience), seat.viewer
    if sender in seats:
        assert real.data == twin.data


def undo_by(state, name, args, decision):
    """Who would be offered an undo of that move, which updates tell."""
    return undo_record_of(state, decision, name, args, None).undo_by


def _told(decision, audience):
    return [event for each in decision.events if (event := event_for(each, audience))]


class Twins:
    """Two tables that are played in step. After each move, the `blind` users also try to undo every recent action."""

    def __init__(self, new_table, *blind):
        self.real, self.twin = self.tables = new_table(), new_table()
        self.blind = blind
        self._first = self.real.seq + 1

    def do(self, user, name, /, faces=None, **args):
        """The real table's data, or its refusal. Any arg, and `faces`, may be a `Differs`."""
        previews, outcomes = [], []
        for side, table in enumerate(self.tables):
            own = {key: value[side] if isinstance(value, Differs) else value for key, value in args.items()}
            given = faces[side] if isinstance(faces, Differs) else faces
            seat = getattr(table, user)
            previews.append(preview_of(table.state, seat, name, own))
            try:
                dice = RandomDice(Random(table.seq)) if given is None else GivenDice(given, entered=False)
                outcomes.append(seat.decide(name, own, dice))
                seat.commit(name, own, outcomes[-1])
            except Refusal as refusal:
                outcomes.append(refusal)
        assert user not in self.blind or previews[0] == previews[1]
        assert_alike(*outcomes, [getattr(self.real, each) for each in self.blind], getattr(self.real, user))
        assert self.real.seq == self.twin.seq, "only one table took the move"
        for each in self.blind:
            for seq in range(self._first, self.real.seq + 1):
                real, twin = (answer_of(_undone, getattr(table, each), seq) for table in self.tables)
                assert real == twin, (each, seq)
        return outcomes[0] if isinstance(outcomes[0], Refusal) else outcomes[0].data


def _undone(seat, seq):
    """What that seat would see after undoing or taking back an action."""
    past, by = seat.table.past, seat.viewer
    undo = (past.undo_action(UndoRequest(by), seq) if by.role == "gm" else past.take_back(by, seq)).result()
    return undo.decision.data, whole_view(undo.decision.state, by.audience), _told(undo.decision, by.audience)
