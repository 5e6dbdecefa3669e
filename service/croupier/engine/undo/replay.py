"""Undo by replay: wind the table back to before an action, and play all that followed again without it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Raw, json
from msgspec.structs import replace

from croupier.engine.actions.action import Action, events_for
from croupier.engine.actions.decide import Decision, changes_of, conclude, parse_intent, run
from croupier.engine.model.codec import decode_patch, encode_patch
from croupier.engine.model.merging import rebased
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState, Key
from croupier.engine.rules.dice import GivenDice, NoDice
from croupier.engine.rules.draft import AnyDraft, Draft
from croupier.engine.rules.game import game_of
from croupier.engine.rules.offers import offers_of_revoked
from croupier.engine.undo.messages import UndoneAction, conflict, emit_undo, listed
from croupier.engine.undo.record import NO_ARGS, UndoRecord, effects_of
from croupier.engine.undo.undone_values import Played, UndoneValues
from croupier.engine.views.sight import Sight, Viewer


class UndoRequest(NamedTuple):
    by: Viewer
    reason: str | None = None
    dependents: Collection[int] = ()  # Later actions that may be undone with it.


class Undo(NamedTuple):
    decision: Decision
    undone: list[int]
    records: list[UndoRecord]  # The undone and the replayed, as they must now be kept.


class Replay:
    """One undo. `steps` does its work an action at a time, so that a caller can serve others in between."""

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
        self._undoes_a_roll = False
        self.steps = self._run(records, chosen)

    def result(self) -> Undo:
        for _ in self.steps:
            pass
        by = self._request.by
        if any(record.seq not in self._request.dependents for record in self._dependents):
            raise self._conflict(self._dependents)
        draft: AnyDraft = Draft(self._state, by, self._seq, NoDice())
        draft.written = {key: self._state.entry(key) for key in self._touched}
        for offer in offers_of_revoked(self._state):  # A revocation is not replayed.
            draft.remove("offers", offer.id)
        # A player takes back one action, and is not told of hidden ones that went with it.
        draft.data["undone"] = [record.seq for record in (self._undone if by.role == "gm" else self._undone[:1])]
        emit_undo(draft, self._now, self._undone, self._actions, self._request.reason, len(self._dependents))
        return Undo(conclude(self._now, draft), [record.seq for record in self._undone], self._rewritten)

    def listing(self) -> list[UndoneAction]:
        """All that `result` undid, for a GM to read."""
        return listed(self._now, self._undone, self._dependents, self._actions)

    def _run(self, records: Sequence[UndoRecord], chosen: Collection[int]) -> Iterator[None]:
        originals = []
        for record in reversed(records):
            patch, after = decode_patch(self._now.game, record.before), self._state
            self._state = after.patched(patch)
            self._touched.update(patch)
            originals.append((record, Played(self._state, after, patch.keys())))
            yield
        while originals:
            record, original = originals.pop()  # To free all their states at once would hold up other tables.
            if not self._carry_over(record, original, is_chosen=record.seq in chosen):
                self._drop(record, is_chosen=record.seq in chosen)
                self._undone_values.add(original, is_roll=record.roll is not None)
                self._undoes_a_roll |= record.roll is not None
            yield

    def _carry_over(self, record: UndoRecord, original: Played, *, is_chosen: bool) -> bool:
        """Carry an action over to the new history. False, with nothing changed, if it is chosen or is in the way."""
        is_reveal = record.status == "fixed" and record.roll is not None
        if is_chosen and not is_reveal:
            return False
        state, draft = self._state, self._played_again(record, original.before)
        if draft and is_reveal and self._undoes_a_roll:
            # A reveal stays in force even if its effects differ, so that a group's TN is not concealed again.
            self._apply(replace(record, effects=Raw(effects_of(state, draft))), draft.written)
            return True
        is_hidden = self._is_hidden_from_sender(record)
        if draft and not (is_hidden and _changes_a_roll(original, draft)) and self._repeats(record, original, draft):
            self._apply(record, draft.written)
        elif is_hidden and draft is None and self._is_on_an_undone_roll(record):
            self._mark_undone(record)  # Such as the mark on an NPC for a hit that no longer lands.
        elif is_hidden:
            # A refusal would tell a player what the hidden action rests on, so it keeps the results that it had.
            self._apply(record, {key: _result_on(state, key, original) for key in original.keys})
        else:
            return False
        return True

    def _played_again(self, record: UndoRecord, first_played_on: AnyState) -> AnyDraft | None:
        """The action as it is decided on the new history, or None if it is now refused."""
        dice = GivenDice([face for _, face in record.rolled], entered=record.entered)
        draft: AnyDraft = Draft(self._state, Viewer(record.user, record.role), record.seq, dice)
        draft.first_played_on = first_played_on
        try:
            run(draft, *parse_intent(game_of(self._state), record.name, json.decode(record.args)))
        except Refusal:
            return None
        return draft

    def _repeats(self, record: UndoRecord, original: Played, draft: AnyDraft) -> bool:
        return (
            tuple(draft.rolled) == record.rolled
            and effects_of(self._state, draft) == bytes(record.effects)
            and not self._undone_values.are_cancelled(original, Played(self._state, draft.state, draft.written.keys()))
        )

    def _is_hidden_from_sender(self, record: UndoRecord) -> bool:
        by = self._request.by
        return by.role != "gm" and not events_for(self._actions[record.seq], Sight(self._now.characters, by.audience))

    def _is_on_an_undone_roll(self, record: UndoRecord) -> bool:
        rolls = {each.roll for each in self._undone if each.roll}
        return record.status == "undoable" and record.roll in rolls

    def _mark_undone(self, record: UndoRecord) -> None:
        self._undone.append(record)
        self._rewritten.append(replace(record, args=NO_ARGS, before={}, status="undone"))

    def _apply(self, record: UndoRecord, entries: Mapping[Key, Any]) -> None:
        changes = changes_of(self._state, entries)
        self._rewritten.append(replace(record, before=encode_patch(self._state, changes)))
        self._state = self._state.patched(changes)
        self._touched.update(changes)

    def _drop(self, record: UndoRecord, *, is_chosen: bool) -> None:
        if record.status == "undoable":
            self._mark_undone(record)
            if not is_chosen:
                self._dependents.append(record)
                if self._request.by.role != "gm":
                    raise self._conflict(self._dependents)
        elif is_chosen or (record.roll and record.roll not in self._state.rolls and self._dependents):
            # A reveal is not listed as undone. It only stops being replayed, since its roll is gone.
            self._rewritten.append(replace(record, args=NO_ARGS, before={}))
        else:
            raise self._conflict([*self._dependents, record])

    def _conflict(self, later: Sequence[UndoRecord]) -> Refusal:
        return conflict(self._now, self._request.by, later, self._undone, self._actions)


def _changes_a_roll(original: Played, draft: AnyDraft) -> bool:
    """Whether a roll now differs, if only in its TN, which would not fit an outcome that is kept."""
    return any(entry != original.after.entry(key) for key, entry in draft.written.items() if key[0] == "rolls")


def _result_on(state: AnyState, key: Key, original: Played) -> Any:
    """An entry of `state`, with the values that an action gave it the first time. One that is gone stays gone."""
    before, entry = original.before.entry(key), state.entry(key)
    return None if before is not None and entry is None else rebased(before, original.after.entry(key), entry)
