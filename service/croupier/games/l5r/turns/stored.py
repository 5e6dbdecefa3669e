"""What turns keep on the table and on characters."""

from croupier.engine.model.values import Stored

Order = tuple[tuple[str, ...], ...]  # Each place holds one character, or the minions of a squad.


class LatestTurn(Stored, frozen=True):
    """A character's latest turn. Coming back to it neither starts nor ends it again."""

    round: int
    is_over: bool = False


class Turn(Stored, frozen=True):
    round: int
    latest_round: int  # Above `round` after going back.
    character: str | None = None  # None during a staredown, and once the character has been removed.
    acting: tuple[str, ...] = ()  # The character, and the minions who share the turn.
    passed: tuple[str, ...] = ()  # Those whose place in this round has gone by.
    latest: dict[str, LatestTurn] = {}
    order: Order = ()
    public_order: Order | None = None  # Where a secret initiative changes the order: the one that it would be without.


class Centered(Stored, frozen=True):
    """Skill dice that Center holds for the next check with that skill."""

    skill: str
    faces: tuple[int, ...]
