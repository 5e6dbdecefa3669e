"""What may be undone, and by whom. `replay` then finds out whether the later actions can do without it."""

from collections.abc import Mapping
from typing import NamedTuple

from croupier.engine.actions.action import Action, events_for
from croupier.engine.actions.permission import require_unpaused
from croupier.engine.model import limits
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.rules.rolls import is_caused, opening_seq
from croupier.engine.undo.record import RULES_VERSION, UndoRecord
from croupier.engine.undo.replay import Replay, UndoRequest
from croupier.engine.views.sight import Sight, Viewer
from croupier.text.message import say


class Past(NamedTuple):
    """A table with its recent actions, from the one to be undone onwards."""

    state: AnyState
    seq: int
    records: Mapping[int, UndoRecord]
    actions: Mapping[int, Action]

    def undo_action(self, request: UndoRequest, seq: int) -> Replay:
        """The caller has checked that the action exists."""
        record = self.records.get(seq)
        if record and record.status == "undone":
            raise Refusal("invalid", say("refusals.undo.action_undone"))
        if seq == 1 or (record and record.status == "fixed"):
            raise Refusal("invalid", say("refusals.undo.fixed"))
        return self._replay(request, seq, {seq})

    def undo_roll(self, request: UndoRequest, roll_id: str) -> Replay:
        """Undo a roll with the rolls that it caused. The caller has checked that there has been such a roll."""
        first = opening_seq(roll_id) or 0
        seqs: set[int] = set()
        for seq, record in sorted(self.records.items()):
            if record.is_in_play and record.roll and (record.roll == roll_id or opening_seq(record.roll) in seqs):
                seqs.add(seq)
        if all(self.records[seq].status == "fixed" for seq in seqs) and first in self.records:
            if not is_caused(roll_id):
                raise Refusal("invalid", say("refusals.undo.roll_undone"))
            if roll_id in self.state.rolls:
                raise Refusal("invalid", say("refusals.undo.caused"))
            raise Refusal("not_found", say("refusals.no_such.rolls"))
        return self._replay(request, first, seqs)

    def take_back(self, by: Viewer, seq: int) -> Replay:
        sight = Sight(self.state.characters, by.audience)
        record, action = self.records.get(seq), self.actions.get(seq)
        if action is None or not (action.user == by.user or events_for(action, sight)):
            raise Refusal("not_found", say("refusals.undo.not_recent"))
        if action.user != by.user:
            raise Refusal("forbidden", say("refusals.undo.not_yours"))
        if (
            record
            and by.role != "gm"
            and not (record.status == "fixed" or (record.acting_for and sight.owns(record.acting_for)))
        ):
            raise Refusal("forbidden", say("refusals.undo.not_owner"))
        require_unpaused(self.state, by)
        if record and record.status == "undoable":
            if any(later.seq > seq and later.user == by.user and later.is_in_play for later in self.records.values()):
                raise Refusal("wrong_step", say("refusals.undo.not_latest"))
            if record.rolled:
                raise Refusal("invalid", say("refusals.undo.rolled"))
            if record.ends_concealed:
                raise Refusal("invalid", say("refusals.undo.concealed"))
            if record.harmed_another:
                raise Refusal("invalid", say("refusals.undo.harmed"))
            if record.showed_sealed:
                raise Refusal("invalid", say("refusals.undo.sealed"))
        return self.undo_action(UndoRequest(by), seq)

    def _replay(self, request: UndoRequest, first: int, chosen: set[int]) -> Replay:
        self._require_reach(first)
        records = [self.records[seq] for seq in range(min(chosen), self.seq + 1) if self.records[seq].is_in_play]
        return Replay(self.state, self.seq + 1, records, self.actions, request, chosen)

    def _require_reach(self, first: int) -> None:
        for seq in range(first, self.seq + 1):
            record = self.records.get(seq)
            if record is None or seq not in self.actions:
                raise Refusal("limit_reached", say("refusals.undo.too_old", limit=limits.UNDO_ACTIONS))
            if record.name == "session.start":
                raise Refusal("limit_reached", say("refusals.undo.session"))
            if record.rules != RULES_VERSION:
                raise Refusal("limit_reached", say("refusals.undo.rules"))
