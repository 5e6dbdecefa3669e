"""Undo by replay: wind the table back to before an action, and play all that followed again without it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from croupier.engine.actions.action import Action
from croupier.engine.actions.decide import Decision, changes_of, conclude, parse_intent, run
from croupier.engine.model.codec import decode_patch, encode_patch
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState, Key
from croupier.engine.rules.dice import GivenDice, NoDice
from croupier.engine.rules.draft import AnyDraft, Draft
from croupier.engine.rules.game import game_of
from croupier.engine.rules.offers import offers_of_revoked
from croupier.engine.undo.messages import conflict, emit_undo
from croupier.engine.undo.record import UndoRecord, effects_of
from croupier.engine.undo.undone_values import UndoneValues
from croupier.engine.views.sight import Viewer


class UndoRequest(NamedTuple):
    by: Viewer
    reason: str | None = None
    dependents: Collection[int] = ()  # Later actions that may be undone with it.


class Undo(NamedTuple):
    decision: Decision
    undone: list[int]
    records: list[UndoRecord]  # The undone and the replayed, as they must now be kept.


class Replay:
    """`steps` does the work an action at a time, so that a caller can serve others in between."""

    def __init__(
        self,
        state: AnyState,
        seq: int,
        records: Sequence[UndoRecord],
        actions: Mapping[int, Action],
        request: UndoRequest,
        chosen: Collection[int],
    ) -> None:
        self._now = self._state = state
        self._seq, self._actions, self._request = seq, actions, request
        self._touched: set[Key] = set()
        self._rewritten: list[UndoRecord] = []
        self._undone: list[UndoRecord] = []
        self._dependents: list[UndoRecord] = []
        self._undone_values = UndoneValues()
        self.steps = self._run(records, chosen)

    def result(self) -> Undo:
        for _ in self.steps:
            pass
        by = self._request.by
        if any(record.seq not in self._request.dependents for record in self._dependents):
            raise conflict(self._now, by, self._dependents, self._actions)
        draft: AnyDraft = Draft(self._state, by, self._seq, NoDice())
        draft.written = {key: self._state.entry(key) for key in self._touched}
        for offer in offers_of_revoked(self._state):  # A revocation is not replayed.
            draft.remove("offers", offer.id)
        emit_undo(draft, self._now, self._undone, self._actions, self._request.reason, len(self._dependents))
        return Undo(conclude(self._now, draft), [record.seq for record in self._undone], self._rewritten)

    def _run(self, records: Sequence[UndoRecord], chosen: Collection[int]) -> Iterator[None]:
        originals = []  # Each record, with the states before and after it as it was played.
        for record in reversed(records):
            patch, after = decode_patch(self._now.game, record.before), self._state
            self._state = after.patched(patch)
            self._touched.update(patch)
            originals.append((record, patch.keys(), self._state, after))
            yield
        for record, keys, before, after in reversed(originals):
            if record.seq in chosen or not self._play_again(record, before, after):
                self._drop(record, is_chosen=record.seq in chosen)
                self._undone_values.add(before, after, keys, is_roll=record.roll is not None)
            yield

    def _play_again(self, record: UndoRecord, before: AnyState, after: AnyState) -> bool:
        """False, with nothing changed, if it is now refused, has other effects, or would cancel the undo."""
        state = self._state
        dice = GivenDice([face for _, face in record.rolled], entered=record.entered)
        draft: AnyDraft = Draft(state, Viewer(record.user, record.role), record.seq, dice)
        try:
            run(draft, *parse_intent(game_of(state), record.name, record.args))
        except Refusal:
            return False
        if tuple(draft.rolled) != record.rolled or effects_of(state, draft) != bytes(record.effects):
            return False
        changes = changes_of(state, draft.written)
        if self._undone_values.are_cancelled(draft.written, (before, after), (state, draft.state)):
            return False
        self._rewritten.append(replace(record, before=encode_patch(state, changes)))
        self._state = draft.state
        self._touched.update(changes)
        return True

    def _drop(self, record: UndoRecord, *, is_chosen: bool) -> None:
        if record.status == "undoable":
            self._undone.append(record)
            self._rewritten.append(replace(record, args=None, before={}, status="undone"))
            if not is_chosen:
                self._dependents.append(record)
                if self._request.by.role != "gm":
                    raise conflict(self._now, self._request.by, self._dependents, self._actions)
        elif is_chosen or (record.roll and record.roll not in self._state.rolls and self._dependents):
            # A reveal is not undone, but it has nothing left to act on once its roll is.
            self._rewritten.append(replace(record, args=None, before={}))
        else:
            raise conflict(self._now, self._request.by, [*self._dependents, record], self._actions)
