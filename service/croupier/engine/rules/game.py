"""What a game provides. Only its `id` has no default."""

import inspect
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from croupier.engine.model.entries import Character, Offer
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState, CharacterT, GameTypes, RollT, SectionType, SheetT, State, TableT
from croupier.engine.model.values import Input, Json, Stored
from croupier.engine.rules.actors import ActorReader
from croupier.engine.rules.draft import Draft
from croupier.engine.rules.intent import Intent
from croupier.engine.rules.points import Currency
from croupier.engine.views.shapes import Move, UseView, View
from croupier.engine.views.sight import Sight
from croupier.text.message import Message, Param, is_key, say

EntryT = TypeVar("EntryT", bound=Stored)


class Odds(NamedTuple):
    """A calculation to run off the event loop. `arguments` are hashable, so answers can be cached."""

    calculate: Callable[..., Json]
    arguments: tuple[Hashable, ...]
    dice: int


class Demo(NamedTuple):
    """A table to try a game on."""

    name: str
    characters: list[Json]  # As `character.put` args.


@dataclass(frozen=True)
class Section(SectionType, Generic[EntryT]):
    """A section of the table that only one game has."""

    entry_type: type[EntryT]
    view: Callable[[EntryT, Sight], View]
    missing: Message  # The refusal for an id that is not in it.

    def of(self, state: AnyState) -> Mapping[str, EntryT]:
        return state.section(self.name)


class Game(GameTypes, Generic[TableT, CharacterT, SheetT, RollT]):
    currency: ClassVar[Currency] = Currency()
    intents: ClassVar[Mapping[str, Intent]] = {}
    kinds: ClassVar[tuple[str, ...]] = (Character.player_kind, "npc")
    sections: ClassVar[Mapping[str, Section[Any]]] = {}
    actors: ClassVar[ActorReader[Any, Any] | None] = None
    demo: ClassVar[Demo | None] = None
    # Settings that say who may do what. Changing one cannot be undone.
    permissions: ClassVar[frozenset[str]] = frozenset({"physical_dice", "paused"})
    # The types of event that come before a roll's dice, and so make no chat card.
    events_before_dice: ClassVar[frozenset[str]] = frozenset()

    odds_type: ClassVar[type[Input]] = Input

    @property
    def folder(self) -> Path:
        """Where its `text/` and `controls/` are."""
        return Path(inspect.getfile(type(self))).parent

    @property
    def title(self) -> Message:
        return self.label("title") or say("labels.verbatim", text=self.id.title())

    def label(self, name: str) -> Message | None:
        """The game's own word for something, if its catalogue has one."""
        key = f"{self.id.replace('-', '_')}.labels.{name}"
        return say(key) if is_key(key) else None

    def setting_words(self, name: str, value: object) -> Param | None:
        """A setting's value, or one item of it, where a number or the label `choice.<value>` would not do."""
        return None

    # Characters

    def starting_points(self, table: TableT, kind: str, sheet: SheetT) -> int:
        return 0

    def max_points(self, kind: str, sheet: SheetT) -> int | None:
        return None

    def check_character(self, character: CharacterT, sheet: SheetT) -> None:
        """Refuse a new or changed sheet that its types allow and the rules do not."""

    def check_owner_edit(self, draft: Draft[TableT, CharacterT, SheetT, RollT], old: SheetT, new: SheetT) -> None:
        """Refuse a change to a sheet that only a GM may make."""

    def before_removal(self, draft: Draft[TableT, CharacterT, SheetT, RollT], character_id: str) -> None:
        """Clear the game's references to a character. Their open rolls and offers are discarded afterwards."""

    def after_action(self, draft: Draft[TableT, CharacterT, SheetT, RollT]) -> None:
        """Apply what follows from an intent of any kind. It runs after every one, so it must be cheap."""

    # Time

    def end_scene(self, draft: Draft[TableT, CharacterT, SheetT, RollT]) -> None: ...

    def start_session(self, draft: Draft[TableT, CharacterT, SheetT, RollT]) -> None: ...

    def revealed(self, state: State[TableT, CharacterT, SheetT, RollT], roll: RollT) -> Sequence[RollT]:
        """The roll with the game's own secrets opened, then any others that share those secrets."""
        return [roll]

    def after_reveal(self, draft: Draft[TableT, CharacterT, SheetT, RollT], roll: RollT) -> None:
        """Show what a revealed roll had kept secret outside itself."""

    # The recap

    def in_story(self, event: Json) -> bool:
        """Whether a recap tells this stored event, such as a critical strike."""
        return False

    def standing(self, character: CharacterT, sheet: SheetT, sight: Sight) -> list[Message]:
        """How a character is, apart from their points, in a few words each: "dying", "strife 4 of 8"."""
        return []

    # Views: the game's own fields. The caller has checked that the audience may see the entry at all.

    def table_view(self, table: TableT, sight: Sight) -> View | None:
        return None

    def character_view(self, character: CharacterT, sheet: SheetT, sight: Sight) -> View | None:
        return None

    def uses_view(self, state: State[TableT, CharacterT, SheetT, RollT], character_id: str) -> dict[str, UseView]:
        """A character's limited uses and the moves that they have outside a roll, for their owners."""
        return {}

    def roll_view(self, state: State[TableT, CharacterT, SheetT, RollT], roll: RollT, sight: Sight) -> View | None:
        return None

    def roll_moves(self, state: State[TableT, CharacterT, SheetT, RollT], roll: RollT, sight: Sight) -> list[Move]:
        """The legal moves on a live roll.

        The view cache assumes that they read only the characters in its `depends_on`. Of any other, they may read the
        identity and, if the roll `invites_outsiders`, whether they have a point.
        """
        return []

    def waiting_on(self, state: State[TableT, CharacterT, SheetT, RollT], roll: RollT, sight: Sight) -> Sequence[str]:
        """The rollers whom an open roll needs next, as far as this audience may know."""
        return roll.rollers

    def offer_moves(self, offer: Offer) -> list[Move]:
        return []

    def preview(self, state: State[TableT, CharacterT, SheetT, RollT], args: Any, sight: Sight) -> View | None:
        """What to add to the preview of a legal intent."""
        return None

    def odds(self, table: TableT, args: Any) -> Odds:
        raise Refusal("invalid", say("refusals.no_odds"))


AnyGame = Game[Any, Any, Any, Any]


def game_of(state: AnyState) -> AnyGame:
    """A table's game, with its rules. `State.game` declares only the stored types."""
    return state.game  # type: ignore[return-value]  # `cast` would be a second call, many times in each action.
