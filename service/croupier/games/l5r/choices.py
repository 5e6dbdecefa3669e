"""Moves with their words, and those that the rules give a character but that cannot be taken now."""

from croupier.engine.model.refusal import Refusal
from croupier.engine.views.shapes import Labelled, Move, View
from croupier.games.l5r.state import VOID, Character
from croupier.text.message import Message, say, worded


class LabelledMove(Move, frozen=True, kw_only=True):
    """A move that a screen can offer without knowing it."""

    label: Message
    hint: Message | None = None
    button: Message | None = None
    prompt: Message | None = None
    urgent: bool = False


class BarredMove(View, frozen=True):
    name: str
    args: dict[str, str | int | bool]
    cost: int
    reason: Labelled
    label: Message | None = None


class Choices:
    """Sorts moves into the legal and the barred."""

    def __init__(self) -> None:
        self.moves: list[Move] = []
        self.barred: list[BarredMove] = []

    def add(self, move: Move, refusal: Refusal | None = None) -> None:
        if refusal is None:
            self.moves.append(move)
        else:
            label = move.label if isinstance(move, LabelledMove) else None
            self.barred.append(BarredMove(move.name, move.args, move.cost, labelled(refusal.message), label))


def labelled(message: Message) -> Labelled:
    return Labelled(**worded(message))


def why_cannot_pay(character: Character) -> Refusal | None:
    if character.points:
        return None
    return Refusal("no_points", say("refusals.points.none", name=character.name, currency=VOID.name))
