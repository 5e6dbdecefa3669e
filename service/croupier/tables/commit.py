"""From a decision to the commit that stores it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from croupier.engine.actions.action import Action, new_action_id, now
from croupier.engine.actions.decide import Decision, conclude
from croupier.engine.model.codec import Patch, encode, encode_entry, encode_patch, field_of
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json
from croupier.engine.rules.dice import NoDice
from croupier.engine.rules.draft import AnyDraft, Draft
from croupier.engine.undo.record import UndoRecord, fixed_record
from croupier.engine.views.sight import Viewer
from croupier.store.table import Commit, Head
from croupier.tables.stored_form import encode_state
from croupier.tables.usage import Usage

# The largest undo record or delta that is stored, as neither counts toward the table's size. Undo stops at an action
# with no record, and other processes load the table again after one with no delta.
RECENT_BYTES = 512 * 1024


class Request(Struct, frozen=True):
    """What tells a resent intent from a new one."""

    key: str
    digest: str


class Result(Struct, array_like=True):
    digest: str
    seq: int | None
    action: str | None
    data: Json


class Delta(Struct, array_like=True):
    """What another process needs to follow an action without deciding it again."""

    previous: str
    entries: Patch


class Prepared(NamedTuple):
    """A commit, and what holds once it has gone through."""

    action: Action
    result: Result
    commit: Commit
    usage: Usage


class Plan(Struct, frozen=True):
    """A decision, and all else that its commit writes."""

    decision: Decision
    undo_record: UndoRecord
    rewritten: Sequence[UndoRecord] = ()
    undone: Sequence[int] = ()
    opening: Action | None = None  # Replaces all the history up to its seq.
    freed: int = 0  # The bytes that doing so frees.

    def on_top_of(self, head: Head, state: AnyState, usage: Usage, request: Request | None, shared: bool) -> Prepared:
        """`shared` is whether other processes may serve the table too."""
        decision, undo_record, changes = self.decision, self.undo_record, self.decision.changes
        own = encode(undo_record)
        is_kept = len(own) <= RECENT_BYTES
        action = Action(
            seq=head.seq + 1,
            action=new_action_id(),
            at=now(),
            user=undo_record.user,
            name=undo_record.name,
            session=decision.state.table.session,
            events=tuple(decision.events),
            roll=decision.draft.roll_id,
            undoes=tuple(self.undone),
            undo=undo_record.undo_by,
            rules=undo_record.rules if is_kept else 0,
        )
        record = encode(action)
        written, removed = {}, []
        for key, entry in changes.items():
            if entry is None:
                removed.append(field_of(key))
            else:
                written[field_of(key)] = encode_entry(decision.state, key)
        after = usage.after(action, record, written, undo_record.before or encode_patch(state, changes), self.freed)
        self._require_room(state, usage, after)
        if state.is_migrated:
            written = encode_state(decision.state)
        result = Result(request.digest if request else "", action.seq, action.action, decision.data)
        undo_records = {each.seq: encode(each) for each in self.rewritten}
        if is_kept:
            undo_records[undo_record.seq] = own
        delta = encode(Delta(str(head), encode_patch(decision.state, changes))) if shared else b""
        commit = Commit(
            expected=head,
            head=Head(action.seq, action.action),
            size=after.size,
            at=action.at,
            record=record,
            written=written | after.share_field(action.user),
            removed=[*removed, *usage.shares_dropped_in(after)] if self.opening else removed,
            delta=delta if len(delta) <= RECENT_BYTES else b"",
            undo_records=undo_records,
            request=request.key if request else "",
            result=encode(result),
            undone=self.undone,
            opening=(self.opening.seq, encode(self.opening)) if self.opening else None,
            changes_access=decision.draft.is_final,
        )
        return Prepared(action, result, commit, after)

    def _require_room(self, state: AnyState, before: Usage, after: Usage) -> None:
        by, decided = self.decision.draft.by, self.decision.state
        is_gm = by.role == "gm"
        if after.sheets > before.sheets and not self.undone:
            after.require_room_for_sheets(is_gm=is_gm)
        # However full the table, a GM can trim it, pause it, and change who is let in.
        is_paused_or_resumed = decided.table.settings.paused != state.table.settings.paused
        if not (self.opening or is_paused_or_resumed or decided.users is not state.users):
            after.require_room_for_history(by.user, is_gm=is_gm)


def fixed_plan(state: AnyState, seq: int, by: Viewer, name: str, change: Callable[[AnyDraft], None]) -> Plan:
    """The plan of an action that no undo touches."""
    draft: AnyDraft = Draft(state, by, seq, NoDice())
    change(draft)
    return Plan(conclude(state, draft), fixed_record(seq, name, by.user))
