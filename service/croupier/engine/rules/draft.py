"""An action that is being decided. A refusal throws the draft away, so it never leaves half a change."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic

from croupier.engine.model.refusal import Refusal
from croupier.engine.model.sealed import Sealed
from croupier.engine.model.state import TABLE, CharacterT, Key, RollT, SheetT, State, TableT
from croupier.engine.model.values import Json
from croupier.engine.rules.dice import Dice
from croupier.engine.rules.events import CharacterEvent, Event, EventFor, RollEvent
from croupier.engine.views.sight import Sight, Viewer
from croupier.text.message import Message


class Draft(Generic[TableT, CharacterT, SheetT, RollT]):
    def __init__(self, state: State[TableT, CharacterT, SheetT, RollT], by: Viewer, seq: int, dice: Dice) -> None:
        self.before = self.state = state
        self.by = by
        self.seq = seq
        self.dice = dice
        self.written: dict[Key, Any] = {}
        self.events: list[EventFor] = []
        self.ledger: list[tuple[str, int, str]] = []  # (character, delta, cause)
        self.rolled: list[tuple[int, int]] = []  # (size, face)
        self.data: Json = {}
        self.roll_id: str | None = None  # The roll that this action is about, whose secrecy it shares.
        self.is_final = False  # It cannot be undone, because it changes who may see or do what.
        self.harmed_another = False  # It cannot be taken back, because its sender has seen what came of it.
        self.showed_sealed = False  # It cannot be taken back, because it opened a sealed value.
        self.repeats: list[object] = []  # See `must_repeat`.
        self.is_preview = False  # A preview must not open a sealed value, or depend on one.
        self.first_played_on: State[TableT, CharacterT, SheetT, RollT] | None = None  # Set when an undo replays it.

    @property
    def subject(self) -> RollT | None:
        return None if self.roll_id is None else self.state.rolls.get(self.roll_id)

    def write(self, key: Key, entry: object) -> None:
        self.written[key] = entry
        self.state = self.state.patched({key: entry})

    def put_table(self, table: TableT) -> None:
        self.write(TABLE, table)

    def put_character(self, character: CharacterT) -> None:
        self.write(("characters", character.id), character)

    def put_sheet(self, character_id: str, sheet: SheetT) -> None:
        self.write(("sheets", character_id), sheet)

    def put_roll(self, roll: RollT) -> None:
        self.write(("rolls", roll.id), roll)

    def remove(self, section: str, entry_id: str) -> None:
        self.write((section, entry_id), None)

    def free_ids(self, section: str, letter: str) -> Iterator[str]:
        """Ids for this action's new entries, such as `c12-1`. They come from its seq, so a replay gives the same."""
        ids = (f"{letter}{self.seq}-{number}" for number in itertools.count(1))
        return (each for each in ids if each not in self.state.section(section))

    def name(self, character_id: str) -> str | Message:
        """A character's name for a refusal, which only the sender reads."""
        return Sight(self.state.characters, self.by.audience).name(character_id)

    def require_gm(self, refusal: Message) -> None:
        if self.by.role != "gm":
            raise Refusal("forbidden", refusal)

    def roll(self, sizes: Sequence[int]) -> Sequence[int]:
        """Roll all of this action's dice. Call it once, when nothing is left to refuse."""
        faces = self.dice.roll(sizes) if sizes else ()
        self.rolled += zip(sizes, faces, strict=True)
        return faces

    def rewind(self) -> None:
        """Forget all that this action has done, except that its dice were rolled."""
        self.state = self.before
        self.roll_id, self.harmed_another = None, False
        for each in (self.written, self.events, self.ledger, self.data, self.repeats):
            each.clear()

    def must_repeat(self, value: object) -> None:
        """An undo may replay this action only if it comes to the same value, which must be fit for JSON."""
        self.repeats.append(value)

    def seal(self, text: str) -> Sealed:
        return Sealed.of(self.by.user, text)

    def emit(self, build: EventFor) -> None:
        """Add an event. `build` runs once for each audience, on the finished action's characters."""
        self.events.append(build)

    def announce(self, event: Event) -> None:
        """An event that holds no secret."""
        self.emit(lambda _: event)

    def emit_if(self, may_see: Callable[[Sight], bool], event: Event) -> None:
        """An event that an audience gets whole or not at all."""
        self.emit(lambda sight: event if may_see(sight) else None)

    def emit_for_character(self, event: CharacterEvent) -> None:
        """An event for those who see the character's points, and the roll that this action is about."""
        self.emit_if(lambda sight: sight.sees_points(event.character) and sight.sees_roll(self.subject), event)

    def emit_for_roll(self, roll: RollT, build: Callable[[Sight], RollEvent]) -> None:
        """An event for those who see the roll. Those who do not know every roller get it without its details."""

        def event_for(sight: Sight) -> RollEvent | None:
            if not sight.sees_roll(roll):
                return None
            sight = sight.including(self.state.removed)
            return build(sight) if all(map(sight.knows, roll.rollers)) else build(sight).without_details()

        self.emit(event_for)


AnyDraft = Draft[Any, Any, Any, Any]
