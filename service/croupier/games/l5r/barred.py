"""Moves that the rules give a character, but that cannot be taken now."""

from croupier.engine.model.refusal import Refusal
from croupier.engine.views.shapes import Labelled, Move, View
from croupier.games.l5r.state import VOID, Character
from croupier.text.message import say, worded


class BarredMove(View, frozen=True):
    name: str
    args: dict[str, str | int | bool]
    cost: int
    reason: Labelled


class Choices:
    """Sorts moves into the legal and the barred."""

    def __init__(self) -> None:
        self.moves: list[Move] = []
        self.barred: list[BarredMove] = []

    def add(self, move: Move, bar: Refusal | None = None) -> None:
        if bar is None:
            self.moves.append(move)
        else:
            self.barred.append(BarredMove(move.name, move.args, move.cost, Labelled(**worded(bar.message))))


def why_cannot_pay(character: Character) -> Refusal | None:
    if character.points:
        return None
    return Refusal("no_points", say("refusals.points.none", name=character.name, currency=VOID.name))
