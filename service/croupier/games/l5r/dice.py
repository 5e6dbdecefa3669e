"""Ring and skill dice. S is a success, E an explosive one, O an opportunity and T strife."""

from typing import Literal

from msgspec.structs import replace

from croupier.engine.model.values import Stored

DieKind = Literal["ring", "skill"]

FACES: dict[DieKind, tuple[str, ...]] = {
    "ring": ("", "OT", "O", "ST", "S", "ET"),
    "skill": ("", "", "O", "O", "O", "ST", "ST", "S", "S", "SO", "ET", "E"),
}
SIZES = {kind: len(faces) for kind, faces in FACES.items()}

_FACES_REMEMBERED = 5


class Die(Stored, frozen=True):
    kind: DieKind
    face: int
    kept: bool = False
    exploded: bool = False
    entered: bool = False
    was: tuple[int, ...] = ()
    held: bool = False  # It joined the check with its face, and was not rolled for it.

    @property
    def symbols(self) -> str:
        return FACES[self.kind][self.face - 1]

    @property
    def succeeds(self) -> bool:
        return self.symbols.startswith(("S", "E"))

    def turned_to(self, face: int, *, entered: bool = False) -> "Die":
        return replace(self, face=face, entered=entered, was=(*self.was, self.face)[-_FACES_REMEMBERED:])
