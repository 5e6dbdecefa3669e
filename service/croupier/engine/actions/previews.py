"""What an intent would cost and roll, and which entries that answer rests on."""

from collections import Counter
from collections.abc import Callable, Collection, ItemsView, Iterator, Mapping, ValuesView
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from croupier.engine.actions.decide import run
from croupier.engine.model.entries import Roll
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import SECTIONS, TABLE, AnyState, Key
from croupier.engine.model.values import Json
from croupier.engine.rules.dice import NoDice, WouldRoll
from croupier.engine.rules.draft import AnyDraft, Draft
from croupier.engine.rules.game import game_of
from croupier.engine.rules.intent import Args, Intent
from croupier.engine.views.shapes import View
from croupier.engine.views.sight import Sight, Viewer

_ALL = "*"  # In the place of an entry's id: the whole section.


class PreviewView(View, frozen=True):
    cost: int
    costs: dict[str, int]
    dice: list[int]


def preview(state: AnyState, by: Viewer, intent: Intent, args: Args, seq: int) -> Json:
    """What an intent would cost and roll. It stops before the first die, and leaves out any points gained."""
    return _costs(state, by, intent, args, seq) | _game_part(state, by, args)


class TracedPreview:
    """A preview or its refusal, with the entries that the rules read to give it."""

    def __init__(self, state: AnyState, by: Viewer, intent: Intent, args: Args, seq: int) -> None:
        self.intent, self.args = intent, args
        self._read: set[Key] = {TABLE}
        self.answer: Json | Refusal
        traced = _traced(state, self._read.add)
        try:
            self.answer = preview(traced, by, intent, args, seq)
        except Refusal as refusal:
            self.answer = refusal.with_traceback(None)
        # An owner's intent reads all rolls only to find its characters' own, or to count them against a limit.
        # It watches just those, or else each step of any roll would have every open form worked out again.
        # A refusal may be the fault of any roll, unless it is for want of a point.
        is_otherwise_legal = not isinstance(self.answer, Refusal) or self.answer.code == "no_points"
        self._watches_own_rolls_of: set[str] = set()
        if intent.who == "owner" and is_otherwise_legal and ("rolls", _ALL) in self._read:
            self._watches_own_rolls_of = {entry_id for section, entry_id in self._read if section == "characters"}
            self._read.remove(("rolls", _ALL))
            self._read.update(
                [("rolls", roll.id) for roll in state.rolls.values() if roll.is_live and self._concerns(roll)]
            )

    def rests_on(self, changed: Collection[Key], state: AnyState) -> bool:
        """Whether the changes that led to `state` may have changed the answer."""
        for section, entry_id in changed:
            if (section, entry_id) in self._read or (section, _ALL) in self._read:
                return True
            if section == "rolls" and self._concerns(state.rolls.get(entry_id)):
                return True
        return False

    def as_json(self) -> Json:
        return self.answer.as_json() if isinstance(self.answer, Refusal) else self.answer

    def _concerns(self, roll: Roll | None) -> bool:
        return roll is not None and not self._watches_own_rolls_of.isdisjoint((*roll.cast, *roll.depends_on))


def _costs(state: AnyState, by: Viewer, intent: Intent, args: Args, seq: int) -> Json:
    draft: AnyDraft = Draft(state, by, seq, NoDice())
    draft.is_preview = True
    sizes: list[int] = []
    try:
        run(draft, intent, args)
    except WouldRoll as stop:
        sizes = list(stop.sizes)
    payer = args.acting_for(state) if intent.who == "owner" else None
    costs: Counter[str] = Counter()
    for character_id, delta, cause in draft.ledger:
        if character_id == payer and delta < 0:
            costs[cause] -= delta
    shown: Json = to_builtins(PreviewView(costs.total(), dict(costs), sizes))
    return shown


def _game_part(state: AnyState, by: Viewer, args: Args) -> Json:
    view = game_of(state).preview(state, args, Sight(state.characters, by.audience))
    return to_builtins(view) if view else {}


def _traced(state: AnyState, note: Callable[[Key], None]) -> AnyState:
    sections = {name: _TracedSection(name, state.section(name), note) for name in state.section_names}
    own = {name: sections[name] for name in state.game.sections}
    return replace(state, **{name: sections[name] for name in SECTIONS}, own=own)


class _TracedSection(Mapping[str, Any]):
    """A section that notes each entry that is read from it, or from a copy of it."""

    def __init__(self, name: str, entries: Any, note: Callable[[Key], None]) -> None:
        self._name, self._note = name, note
        self._entries: dict[str, Any] = entries

    def __getitem__(self, entry_id: str) -> Any:
        self._note((self._name, entry_id))
        return self._entries[entry_id]

    def __iter__(self) -> Iterator[str]:
        self._note((self._name, _ALL))
        return iter(self._entries)

    def __len__(self) -> int:
        self._note((self._name, _ALL))
        return len(self._entries)

    def values(self) -> ValuesView[Any]:
        self._note((self._name, _ALL))
        return self._entries.values()

    def items(self) -> ItemsView[str, Any]:
        self._note((self._name, _ALL))
        return self._entries.items()

    # `State.patched` changes a copy with these three.

    def copy(self) -> "_TracedSection":
        return _TracedSection(self._name, dict(self._entries), self._note)

    def __setitem__(self, entry_id: str, entry: Any) -> None:
        self._entries[entry_id] = entry

    def pop(self, entry_id: str, default: None) -> None:
        self._entries.pop(entry_id, default)
