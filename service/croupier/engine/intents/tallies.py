"""The GM keeping tallies."""

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from croupier.engine.model.entries import Tally
from croupier.engine.model.parsing import given
from croupier.engine.model.references import FreeId, RollId, TallyId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Amount, Name, Reason, SignedCount
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.intent import Args, intent
from croupier.engine.rules.tallies import add_to_tally, put_tally, remove_tally
from croupier.text.message import say


class PutTally(Args, frozen=True):
    id: FreeId
    name: Name
    goal: Amount | UnsetType | None = UNSET
    hidden: bool | UnsetType = UNSET
    secret_goal: bool | UnsetType = UNSET


class OnTally(Args, frozen=True):
    tally: TallyId


class AddToTally(OnTally, frozen=True):
    add: SignedCount
    roll: RollId | None = None
    reason: Reason | None = None


@intent("tally.put", "gm")
def put(draft: AnyDraft, args: PutTally) -> None:
    """Start a tally at 0, or change one. It keeps its count and any field that is omitted."""
    known = draft.state.tallies.get(args.id)
    put_tally(draft, replace(known, **given(args)) if known else Tally(**given(args)))


@intent("tally.add", "gm")
def add(draft: AnyDraft, args: AddToTally) -> None:
    """Add to a tally, or take from it. A finished `roll` counts once for each tally; undoing it undoes this too."""
    if args.roll:
        tally = draft.state.tallies[args.tally]
        if draft.state.rolls[args.roll].is_open:
            raise Refusal("wrong_step", say("refusals.tallies.roll_open"))
        if args.roll in tally.counted:
            raise Refusal("wrong_step", say("refusals.tallies.counted", name=tally.name))
        counted = (*(each for each in tally.counted if each in draft.state.rolls), args.roll)
        draft.write(("tallies", tally.id), replace(tally, counted=counted))
    add_to_tally(draft, args.tally, args.add, args.reason)


@intent("tally.remove", "gm")
def remove(draft: AnyDraft, args: OnTally) -> None:
    """Remove a tally."""
    remove_tally(draft, args.tally)
