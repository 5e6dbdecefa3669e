"""A World Trigger table and its characters as they are sent: each field is listed here, for those who may see it."""

from croupier.engine.model.values import Json
from croupier.engine.rules.uses import Allowance
from croupier.engine.views.shapes import Move, UseView, View
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.body import Reading, counters_of, reason_to_bail_out, severed_areas
from croupier.games.world_trigger.modes import MODES, Mode, mode_of
from croupier.games.world_trigger.sheet import RATING_DICE, Sheet
from croupier.games.world_trigger.side_effect import allowance
from croupier.games.world_trigger.state import Character, State, Table
from croupier.text.message import Message, say

_ASPECT = Allowance("aspect", say("world_trigger.labels.minor_aspect"), None)


class TableView(View, frozen=True):
    trouble: tuple[int, ...]
    mode: Mode
    modes: dict[str, tuple[str, ...]]  # The categories that give a free trait in each.
    rating_dice: tuple[int, ...]


class CounterView(View, frozen=True):
    name: str
    value: int
    label: Message | None = None  # For a zone that the sheet does not name.
    max: int | None = None
    zone: int | None = None
    limb: str | None = None


class CharacterView(View, frozen=True):
    counters: dict[str, CounterView] = {}
    dice: dict[str, int] = {}  # The die of each trait that has none on the sheet.
    severed: list[str] = []  # Counters' ids.
    bailed_out: bool = False
    may_bail_out: Message | None = None  # Why it is offered.


class SideEffectMove(Move, frozen=True):
    gain: int


def table_view(table: Table, sight: Sight) -> TableView:
    modes = {str(mode): table.settings.free_in(mode) for mode in MODES}
    return TableView(table.trouble, mode_of(table.settings.categories), modes, RATING_DICE)


def character_view(character: Character, sheet: Sheet, sight: Sight) -> CharacterView:
    if not sight.sees_points(character.id):
        return CharacterView(bailed_out=character.bailed_out)
    counters = {key: _counter_view(each) for key, each in counters_of(character, sheet).items()}
    dice = {key: trait.size for key, trait in sheet.traits.items() if trait.die is None}
    return CharacterView(
        counters=counters,
        dice=dice if dice and sight.owns(character.id) else {},
        severed=severed_areas(character, sheet) if character.counters else [],
        bailed_out=character.bailed_out,
        may_bail_out=reason_to_bail_out(character, sheet) if character.counters and character.in_scene else None,
    )


def _counter_view(counter: Reading) -> CounterView:
    label = counter.name if isinstance(counter.name, Message) else None
    return CounterView(str(counter.name), counter.value, label, counter.max, counter.zone, counter.limb)


def uses_view(state: State, character_id: str) -> dict[str, UseView]:
    who = [character_id]
    args: Json = {"character": character_id}
    uses = {_ASPECT.key: _ASPECT.view(state, character_id, Move("plot.aspect", who, args, 1))}
    if effect := state.sheets[character_id].side_effect:
        limit = allowance(effect)
        move = SideEffectMove("plot.side_effect", who, args, 0, effect.points)
        uses[limit.key] = limit.view(state, character_id, move)
    return uses
