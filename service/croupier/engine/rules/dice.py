"""Where faces come from. An intent rolls all its dice at once, after its last refusal."""

from collections.abc import Sequence
from math import prod
from random import Random
from typing import Protocol

from croupier.engine.model.refusal import Refusal
from croupier.text.message import arg, say


class Dice(Protocol):
    @property
    def entered(self) -> bool:
        """Whether a person typed the faces in."""

    def roll(self, sizes: Sequence[int]) -> Sequence[int]: ...


class RandomDice:
    entered = False

    def __init__(self, source: Random) -> None:
        self.source = source

    def roll(self, sizes: Sequence[int]) -> Sequence[int]:
        # One random number for all the dice is as fair as one for each, and far cheaper.
        fall = self.source.randrange(prod(sizes))
        faces = []
        for size in sizes:
            fall, face = divmod(fall, size)
            faces.append(face + 1)
        return faces


class GivenDice:
    """Faces that are already known: physical dice, or a recording."""

    def __init__(self, faces: Sequence[int], *, entered: bool = True) -> None:
        self.faces = faces
        self.entered = entered

    def roll(self, sizes: Sequence[int]) -> Sequence[int]:
        if len(sizes) != len(self.faces):
            dice = [f"d{size}" for size in sizes] or say("labels.nothing")
            raise Refusal("invalid", say("refusals.faces.count", dice=dice, field=arg("faces"), count=len(self.faces)))
        for size, face in zip(sizes, self.faces, strict=True):
            if not 1 <= face <= size:
                raise Refusal("invalid", say("refusals.faces.range", field=arg("faces"), size=size, face=face))
        return self.faces


class WouldRoll(Exception):
    """Stops a preview where the first die would be rolled."""

    def __init__(self, sizes: Sequence[int]) -> None:
        self.sizes = sizes


class NoDice:
    entered = False

    def roll(self, sizes: Sequence[int]) -> Sequence[int]:
        raise WouldRoll(sizes)
