"""What is kept of a recent action so that it can be undone, or played again without an earlier one."""

from typing import Literal

from msgspec import Raw, json

from croupier.engine.actions.action import UndoBy
from croupier.engine.actions.decide import Decision
from croupier.engine.model.codec import Patch, encode, encode_patch
from croupier.engine.model.entries import Role
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json, Record
from croupier.engine.rules.characters import access_of
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.rolls import is_caused

# Raise this when a rule changes. Undo replays actions, so it stops at those decided by other rules.
RULES_VERSION = 3

NO_ARGS = Raw(b"null")  # There is nothing to play again, as for an undo or an invitation.


class UndoRecord(Record, frozen=True):
    seq: int
    name: str
    user: str
    rules: int
    status: Literal["undoable", "fixed", "undone"]
    args: Raw = NO_ARGS  # Decoded only when it is played again, as it may hold whole sheets.
    role: Role = "gm"
    rolled: tuple[tuple[int, int], ...] = ()
    entered: bool = False
    effects: Raw = Raw(b"null")
    before: Patch = {}  # The entries that it changed, as they were. An undo of an earlier action updates this.
    roll: str | None = None
    secret_to: tuple[str, ...] | None = None
    acting_for: str | None = None
    ends_concealed: bool = False
    harmed_another: bool = False
    showed_sealed: bool = False

    @property
    def is_in_play(self) -> bool:
        return self.args != NO_ARGS and self.status != "undone"

    @property
    def undo_by(self) -> UndoBy | None:
        """Who may undo it, if nothing later stands in the way."""
        if not self.is_in_play:
            return None
        if self.status == "fixed":
            return "nobody"
        return "gm" if self.rolled or self.ends_concealed or self.harmed_another or self.showed_sealed else "sender"


decode_undo_record = json.Decoder(UndoRecord).decode


def fixed_record(seq: int, name: str, user: str) -> UndoRecord:
    return UndoRecord(seq, name, user, RULES_VERSION, "fixed")


def undo_record_of(before: AnyState, decision: Decision, name: str, args: Json, acting_for: str | None) -> UndoRecord:
    draft = decision.draft
    if decision.state.users is not before.users:
        return fixed_record(draft.seq, name, draft.by.user)  # No rule reads users, so undo skips it.
    roll = draft.subject
    return UndoRecord(
        seq=draft.seq,
        name=name,
        user=draft.by.user,
        rules=RULES_VERSION,
        status="fixed" if draft.is_final else "undoable",
        args=Raw(encode(args)),
        role=draft.by.role,
        rolled=tuple(draft.rolled),
        entered=draft.dice.entered,
        effects=Raw(effects_of(before, draft)),
        before=encode_patch(before, decision.changes),
        roll=draft.roll_id,
        secret_to=roll.cast if roll and roll.secret else None,
        acting_for=acting_for,
        ends_concealed=bool(roll and roll.has_concealed_target and not roll.is_open),
        harmed_another=draft.harmed_another,
        showed_sealed=draft.showed_sealed,
    )


def effects_of(before: AnyState, draft: AnyDraft) -> bytes:
    """What playing an action again must repeat: point changes, outcomes, caused rolls, lasting marks and access."""
    others: Json = {}
    for (section, entry_id), new in draft.written.items():
        if new is None:
            continue
        if section == "rolls":
            old = before.rolls.get(entry_id)
            if new.result != (old.result if old else None):
                others[f"outcome of {entry_id}"] = new.result
            if old is None and is_caused(entry_id):
                others[f"opening of {entry_id}"] = new
        elif section == "characters":
            old = before.characters.get(entry_id)
            if old is None or access_of(old) != access_of(new):
                others[f"access to {entry_id}"] = access_of(new)
            if old and (marks := {*old.undo_effects} ^ {*new.undo_effects}):
                others[f"marks of {entry_id}"] = sorted((mark, mark in new.undo_effects) for mark in marks)
    return encode((sorted(draft.ledger), sorted(others.items()), draft.repeats))
