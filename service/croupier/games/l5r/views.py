"""The table and its characters, as each audience sees them."""

from typing import Literal

from msgspec import UNSET, UnsetType

from croupier.engine.views.shapes import Move, UseView, View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.ability import ability_uses
from croupier.games.l5r.barred import BarredMove, Choices, why_cannot_pay
from croupier.games.l5r.checks.outcome import ANXIETY_POINT
from croupier.games.l5r.complication import complications
from croupier.games.l5r.fights.conditions import CLEARED_BY_GM, bar_to_action, can_wake, conditions_of
from croupier.games.l5r.fights.gear import resistance
from croupier.games.l5r.fights.initiative import initiative_seen, sees_unrevealed_initiative
from croupier.games.l5r.fights.parry import PARRY
from croupier.games.l5r.fights.stance import stance_seen
from croupier.games.l5r.sheet import Ring, Sheet
from croupier.games.l5r.state import ACTIONS, ActionType, Character, State, Table
from croupier.games.l5r.strife import bar_to_unmasking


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


class UndefendedMove(Move, frozen=True):
    fatigue: int  # What is given back.
    deadliness: int


class Resistance(View, frozen=True):
    physical: int
    supernatural: int


class KnownCharacterView(View, frozen=True):
    """For all who know the character."""

    conditions: list[str] = []
    stance: Ring | UnsetType | None = UNSET
    initiative: int | None = None


class CharacterView(KnownCharacterView, frozen=True, kw_only=True):
    """For those who see their points."""

    strife: int
    composure: int
    compromised: bool
    fatigue: int
    endurance: int
    resistance: Resistance | None = None
    locked_conditions: list[str] = []  # Those of theirs that only a GM clears.
    secrets: list[Literal["stance", "initiative"]] = []  # Those that others are not shown yet.
    # For owners:
    foresight: list[Ring] = []
    moves: list[Move] = []
    barred: list[BarredMove] = []


_STRIKE_ACTION = WeaponDefaults("attack", "melee", 2)


def table_view(table: Table, sight: Sight) -> TableView:
    tn = table.default_tn if not table.default_concealed or sight.is_gm else None
    return TableView(table.conflict, tn, table.default_concealed, _STRIKE_ACTION)


def character_view(character: Character, sheet: Sheet, sight: Sight) -> KnownCharacterView:
    conditions = list(conditions_of(character, sheet))
    stance, initiative = stance_seen(character, sight), initiative_seen(character, sight)
    if not sight.sees_points(character.id):
        return KnownCharacterView(conditions, stance or UNSET, initiative)
    compromised, armor = character.strife > sheet.full_composure, sheet.armor
    # Asking who owns a character makes a variant of the entry for each owner, so ask only when it matters.
    is_own = bool(compromised or conditions or character.defence or character.foresight) and sight.owns(character.id)
    choices = _choices(character, sheet, compromised=compromised) if is_own else Choices()
    return CharacterView(
        conditions,
        stance,
        initiative,
        strife=character.strife,
        composure=sheet.full_composure,
        compromised=compromised,
        fatigue=character.fatigue,
        endurance=sheet.full_endurance,
        resistance=Resistance(resistance(armor, "physical"), resistance(armor, "supernatural")) if armor else None,
        locked_conditions=[each for each in conditions if each in CLEARED_BY_GM],
        secrets=_secrets(character, sight),
        foresight=list(character.foresight) if is_own else [],
        moves=choices.moves,
        barred=choices.barred,
    )


def _secrets(character: Character, sight: Sight) -> list[Literal["stance", "initiative"]]:
    secrets: list[Literal["stance", "initiative"]] = []
    if character.secret_stance and sight.owns(character.id):
        secrets.append("stance")
    if sees_unrevealed_initiative(character, sight):
        secrets.append("initiative")
    return secrets


def _choices(character: Character, sheet: Sheet, *, compromised: bool) -> Choices:
    choices, who = Choices(), [character.id]
    args: dict[str, str | int | bool] = {"character": character.id}
    if character.max_points and (defence := character.defence) and "dead" not in character.conditions:
        undefended = UndefendedMove("void.undefended", who, args, 1, defence.fatigue, defence.source.deadliness)
        choices.add(undefended, why_cannot_pay(character))
    if character.max_points and can_wake(character):
        choices.add(Move("void.wake", who, args, 1), why_cannot_pay(character))
    if compromised:
        choices.add(Move("strife.unmask", who, args, 0), bar_to_unmasking(character))
    for action in ACTIONS:
        if bar := bar_to_action(character, sheet, action):
            choices.add(Move("check.roll", who, args | {"action": action}, 0), bar)
    return choices


def uses_view(state: State, character_id: str) -> dict[str, UseView]:
    limited = (ANXIETY_POINT, PARRY, complications(state.table.settings))
    return {each.key: each.view(state, character_id) for each in limited} | ability_uses(state, character_id)
