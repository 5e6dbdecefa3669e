"""The turn and the order, as each audience sees them."""

from croupier.engine.views.shapes import View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.turns.stored import Order, Turn


class TurnView(View, frozen=True):
    round: int
    character: str | None


def turn_view(turn: Turn | None, sight: Sight) -> TurnView | None:
    if turn is None:
        return None
    return TurnView(turn.round, turn.character if turn.character and sight.knows(turn.character) else None)


def order_view(turn: Turn | None, sight: Sight) -> Order:
    if turn is None:
        return ()
    return turn.order if turn.public_order is None or sight.is_gm else turn.public_order
