"""What a duel keeps. A table has at most one, which stays after its end to show the score."""

from typing import Literal

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.model.sealed import Sealed
from croupier.engine.model.state import AnyState, Key
from croupier.engine.model.values import Stored
from croupier.engine.rules.draft import AnyDraft
from croupier.games.l5r.sheet import Ring
from croupier.text.message import say

DUEL: Key = ("duels", "duel")

Step = Literal["ready", "staredown", "turns", "over"]


class Deeds(Stored, frozen=True):
    """What counts toward a duelist's score."""

    objective: bool = False
    first_strike: bool = False
    fatigue: int = 0
    severity: int = 0
    kill: bool = False
    unmasked: bool = False


class Duelist(Stored, frozen=True):
    id: str
    must_bid: bool = False  # In the staredown that is open.
    sealed_bid: Sealed | None = None
    bid: int | None = None  # This round's, once it has been shown.
    prediction: Sealed | None = None
    predicts_until: int = 0  # The round whose turn ends the prediction.
    barred_ring: Ring | None = None  # The stance that the foe predicted, until the turn ends.
    gave_opening: bool = False  # They have been compromised or have unmasked, which earns one finishing blow.
    may_finish: bool = False
    deeds: Deeds = Deeds()

    @property
    def is_awaited(self) -> bool:
        return self.must_bid and self.sealed_bid is None


class Duel(Stored, frozen=True):
    duelists: tuple[Duelist, ...]
    step: Step = "ready"
    objective: str | None = None
    to_the_death: bool = False
    began_conflict: bool = False

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.duelists)

    def duelist(self, character_id: str) -> Duelist:
        return self.duelists[self.ids.index(character_id)]

    def foe_of(self, character_id: str) -> Duelist:
        return self.duelists[1 - self.ids.index(character_id)]


def running_duel(state: AnyState, character_id: str | None = None) -> Duel | None:
    """The duel that is being fought, if that character is in it."""
    duel: Duel | None = state.entry(DUEL)
    return duel if duel and duel.step != "over" and character_id in {None, *duel.ids} else None


def require_duel(state: AnyState, character_id: str | None = None) -> Duel:
    if duel := running_duel(state, character_id):
        return duel
    raise Refusal("wrong_step", say("l5r.duel.refusals.not_in_it" if running_duel(state) else "l5r.duel.refusals.none"))


def are_duelling(state: AnyState, one: str, other: str) -> bool:
    duel = running_duel(state, one)
    return duel is not None and duel.foe_of(one).id == other


def put_duelist(draft: AnyDraft, duelist: Duelist) -> None:
    duel = require_duel(draft.state, duelist.id)
    duelists = tuple(duelist if each.id == duelist.id else each for each in duel.duelists)
    draft.write(DUEL, replace(duel, duelists=duelists))
