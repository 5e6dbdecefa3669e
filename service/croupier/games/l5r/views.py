"""The table and its characters, as each audience sees them."""

from typing import Any, Literal

from msgspec import UNSET, UnsetType

from croupier.engine.model.entries import Offer
from croupier.engine.views.shapes import Move, UseView, View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.outcome import ANXIETY_POINT
from croupier.games.l5r.checks.views import DieView, die_view
from croupier.games.l5r.choices import BarredMove, LabelledMove
from croupier.games.l5r.complication import complications
from croupier.games.l5r.conditions import CONDITIONS
from croupier.games.l5r.fights.conditions import conditions_of
from croupier.games.l5r.fights.gear import resistance
from croupier.games.l5r.fights.initiative import initiative_seen, sees_unrevealed_initiative
from croupier.games.l5r.fights.parry import PARRY
from croupier.games.l5r.fights.stance import stance_seen
from croupier.games.l5r.fights.tags import TagView, tags_seen
from croupier.games.l5r.sheet import ActionType, Ring, Sheet
from croupier.games.l5r.standing_moves import standing_choices
from croupier.games.l5r.state import Character, State, Table
from croupier.games.l5r.strife import is_past_composure, vigilance
from croupier.games.l5r.techniques.ability import ability_uses
from croupier.games.l5r.turns.stored import Centered
from croupier.games.l5r.turns.views import TurnView, order_view, turn_view
from croupier.text.message import say

_ANSWERS = {"complication": "affected", "challenge": "accept"}  # The arg that answers each kind of offer.


class WeaponDefaults(View, frozen=True):
    """What choosing a weapon fills in. A weapon may name another skill."""

    action: ActionType
    skill: str
    tn: int


class TableView(View, frozen=True):
    conflict: bool
    default_tn: int | None
    default_concealed: bool
    weapon_defaults: WeaponDefaults
    turn: TurnView | None
    order: tuple[tuple[str, ...], ...] = ()


class Resistance(View, frozen=True):
    physical: int
    supernatural: int


class ChannelView(View, frozen=True):
    ring: Ring
    dice: list[DieView]


class KnownCharacterView(View, frozen=True):
    """For all who know the character."""

    conditions: list[str] = []
    dying_rounds: int | None = None
    tags: list[TagView] = []
    stance: Ring | UnsetType | None = UNSET
    initiative: int | None = None
    centered: Centered | None = None


class CharacterView(KnownCharacterView, frozen=True, kw_only=True):
    """For those who see their points."""

    strife: int
    composure: int
    compromised: bool
    fatigue: int
    endurance: int
    vigilance: int
    focus: int
    resistance: Resistance | None = None
    locked_conditions: list[str] = []  # Those of theirs that only a GM clears.
    secrets: list[Literal["stance", "initiative"]] = []  # Those that others are not shown yet.
    # For owners:
    foresight: list[Ring] = []
    channel: ChannelView | None = None
    barred_rings: list[Ring] = []
    moves: list[Move] = []
    barred: list[BarredMove] = []


_STRIKE_ACTION = WeaponDefaults("attack", "melee", 2)


def table_view(table: Table, sight: Sight) -> TableView:
    tn = table.default_tn if not table.default_concealed or sight.is_gm else None
    turn, order = turn_view(table.turn, sight), order_view(table.turn, sight)
    return TableView(table.conflict, tn, table.default_concealed, _STRIKE_ACTION, turn, order)


def character_view(character: Character, sheet: Sheet, sight: Sight) -> KnownCharacterView:
    conditions, stance = list(conditions_of(character, sheet)), stance_seen(character, sight)
    known: dict[str, Any] = {
        "conditions": conditions,
        "dying_rounds": character.dying_rounds,
        "tags": tags_seen(character, sight),
        "initiative": initiative_seen(character, sight),
        "centered": character.centered,
    }
    if not sight.sees_points(character.id):
        return KnownCharacterView(**known, stance=stance or UNSET)
    armor = sheet.armor
    return CharacterView(
        **known,
        stance=stance,
        strife=character.strife,
        composure=sheet.full_composure,
        compromised=is_past_composure(character, sheet),
        fatigue=character.fatigue,
        endurance=sheet.full_endurance,
        vigilance=vigilance(character, sheet),
        focus=sheet.full_focus,
        resistance=Resistance(resistance(armor, "physical"), resistance(armor, "supernatural")) if armor else None,
        locked_conditions=[each for each in conditions if CONDITIONS[each].cleared_by_gm],
        secrets=_secrets(character, sight),
        **_for_owners(character, sheet, sight),
    )


def _for_owners(character: Character, sheet: Sheet, sight: Sight) -> dict[str, Any]:
    choices, channel = standing_choices(character, sheet), character.channel
    fields = {
        "foresight": list(character.foresight),
        "channel": ChannelView(channel.ring, list(map(die_view, channel.dice))) if channel else None,
        "barred_rings": list(character.barred_rings),
        "moves": choices.moves,
        "barred": choices.barred,
    }
    # Asking who owns a character builds their entry again for the owners, so ask only if there is something to show.
    return fields if any(fields.values()) and sight.owns(character.id) else {}


def _secrets(character: Character, sight: Sight) -> list[Literal["stance", "initiative"]]:
    secrets: list[Literal["stance", "initiative"]] = []
    if character.secret_stance and sight.owns(character.id):
        secrets.append("stance")
    if sees_unrevealed_initiative(character, sight):
        secrets.append("initiative")
    return secrets


def uses_view(state: State, character_id: str) -> dict[str, UseView]:
    has_points = state.characters[character_id].kind != "minion"
    limited = (ANXIETY_POINT, PARRY, complications(state.table.settings)) if has_points else ()
    return {each.key: each.view(state, character_id) for each in limited} | ability_uses(state, character_id)


def offer_moves(offer: Offer) -> list[Move]:
    return [
        LabelledMove(
            f"{offer.kind}.answer",
            [offer.character],
            {"offer": offer.id, _ANSWERS[offer.kind]: answer == "yes"},
            0,
            label=say(f"l5r.labels.answer.{offer.kind}.{answer}"),
        )
        for answer in ("yes", "no")
    ]
