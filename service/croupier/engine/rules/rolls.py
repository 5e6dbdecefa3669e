"""What the rolls of every game share: opening, discarding, their moves, and when they leave the view."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.entries import Roll
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState, RollT, State
from croupier.engine.model.values import Count, Input
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import RollEvent
from croupier.engine.rules.removed import forget_unnamed
from croupier.engine.views.shapes import Move
from croupier.engine.views.sight import GM, PUBLIC, Sight
from croupier.text.message import say

Aged = dict[str, frozenset[str]]


class SetFace(Input, frozen=True):
    die: Count
    face: Count


def open_rolls(state: State[Any, Any, Any, RollT]) -> list[RollT]:
    return [roll for roll in state.rolls.values() if roll.closed_at is None]


def require_room(draft: AnyDraft) -> None:
    """Each player has a share of the open rolls, and together they leave room for the GM."""
    rolls, is_gm = open_rolls(draft.state), draft.by.role == "gm"
    limit = limits.OPEN_ROLLS if is_gm else limits.OPEN_ROLLS - limits.OPEN_ROLLS_KEPT_FOR_GM
    if len(rolls) >= limit:
        raise Refusal("limit_reached", say("refusals.rolls.full", limit=limit))
    if not is_gm and len(rolls) >= (share := limits.OPEN_ROLLS_PER_PLAYER):
        sight = Sight(draft.state.characters, draft.by.audience)
        if sum(sight.owns(roll.rollers[0]) for roll in rolls) >= share:
            raise Refusal("limit_reached", say("refusals.rolls.own_full", limit=share))


def new_roll_id(draft: AnyDraft) -> str:
    require_room(draft)
    draft.roll_id = draft.data["roll"] = f"r{draft.seq}"
    return draft.roll_id


def caused_roll_id(draft: AnyDraft) -> str:
    """The id of a roll that an action causes, such as a strike. It may pass the limit, and is undone with its cause."""
    return next(draft.free_ids("rolls", "r"))


def is_caused(roll_id: str) -> bool:
    return "-" in roll_id


def opening_seq(roll_id: str) -> int | None:
    """The action that opened a roll."""
    digits = roll_id[1:].partition("-")[0]
    return int(digits) if roll_id.startswith("r") and digits.isdigit() else None


def require_pool_size(dice: int) -> None:
    if dice > limits.POOL_DICE:
        raise Refusal("limit_reached", say("refusals.dice.too_many", limit=limits.POOL_DICE, dice=dice))


def require_dice(indexes: Sequence[int], pool_size: int) -> None:
    if len(set(indexes)) < len(indexes):
        raise Refusal("invalid", say("refusals.dice.twice"))
    if any(index >= pool_size for index in indexes):
        raise Refusal("invalid", say("refusals.dice.no_such", index=max(indexes), dice=pool_size))


def require_face(face: int, size: int) -> None:
    if not 1 <= face <= size:
        raise Refusal("invalid", say("refusals.dice.no_face", size=size, face=face))


def discard(draft: AnyDraft, roll: Roll, reason: str | None = None) -> None:
    draft.put_roll(replace(roll, step="discarded", closed_at=draft.seq))
    draft.emit_for_roll(
        roll,
        lambda sight: RollEvent(
            "discarded", say("events.discarded", name=sight.name(roll.rollers[0])), roll.id, reason=reason
        ),
    )


def visible_moves(moves: Iterable[Move], sight: Sight) -> list[Move]:
    """A move shows that its character can pay, so it is for those who see that balance."""
    shown = []
    for move in moves:
        if move.who == "gm":
            shown.append(move)
        elif who := list(filter(sight.sees_points, move.who)):
            shown.append(replace(move, who=who))
    return shown


def aged_out(state: AnyState) -> Aged:
    """For each old roll, the audiences whose view it has left, as they see enough newer ones. PUBLIC is everyone."""
    shown = limits.CLOSED_ROLLS_SHOWN
    closed = [roll for roll in state.rolls.values() if roll.closed_at is not None]
    if len(closed) <= shown:
        return {}
    closed.sort(key=attrgetter("closed_at", "id"), reverse=True)
    if not any(map(attrgetter("secret"), closed)):  # The usual case.
        return {roll.id: frozenset({PUBLIC}) for roll in closed[shown:] if not roll.stays_in_view}
    aged: Aged = {}
    public = 0
    secret: Counter[str] = Counter()
    for rank, roll in enumerate(closed):
        insiders = _insiders(state, roll) if roll.secret else None
        if rank >= shown and not roll.stays_in_view:
            full = {GM, *(audience for audience, seen in secret.items() if seen + public >= shown)}
            for_all = public >= shown or (insiders is not None and insiders <= full)
            aged[roll.id] = frozenset({PUBLIC} if for_all else full)
        if insiders is None:
            public += 1
        else:
            secret.update(insiders)
    return aged


def forget_old_rolls(draft: AnyDraft) -> None:
    for roll_id, audiences in aged_out(draft.state).items():
        if PUBLIC in audiences and not draft.state.rolls[roll_id].is_live:
            draft.remove("rolls", roll_id)
    forget_unnamed(draft)


def _insiders(state: AnyState, roll: Roll) -> set[str]:
    characters = state.characters
    return {GM, *(user for each in roll.cast if each in characters for user in characters[each].owners)}
