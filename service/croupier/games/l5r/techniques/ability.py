"""A sheet's abilities outside a check: telling what one does, paying for one, and using one that has no check."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.entries import Period
from croupier.engine.model.parsing import given
from croupier.engine.model.references import CharacterId, FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Amount, Count, Reason
from croupier.engine.rules.characters import replace_sheet
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, intent
from croupier.engine.views.shapes import Move, UseView
from croupier.games.l5r.checks.parts import BlowSource
from croupier.games.l5r.fights.blow import Blow, take_blow
from croupier.games.l5r.fights.conditions import why_down
from croupier.games.l5r.fights.expiry import note_action
from croupier.games.l5r.fights.healing import heal
from croupier.games.l5r.sheet import Ability, ActionType, Effect, Ring, Sheet, TechniqueKind, half_rounded_up
from croupier.games.l5r.state import VOID, Character, Draft, State
from croupier.games.l5r.techniques.common import CALMING_BREATH, COMMON_ABILITIES, name_of
from croupier.games.l5r.techniques.effects import HEALED
from croupier.games.l5r.techniques.technique import ability_of, allowance_of, technique_of
from croupier.text.message import say


class UseAbility(Args, frozen=True):
    character: CharacterId
    ability: FreeId
    reason: Reason | None = None


class TellAbility(Args, frozen=True):
    character: CharacterId
    ability: FreeId
    cost: Count | UnsetType = UNSET
    per: Period | UnsetType | None = UNSET
    kind: TechniqueKind | UnsetType | None = UNSET
    action: ActionType | UnsetType | None = UNSET
    ring: Ring | UnsetType | None = UNSET
    skill: FreeId | UnsetType | None = UNSET
    tn: Amount | Literal["vigilance"] | UnsetType | None = UNSET
    effect: Effect | UnsetType | None = UNSET


class FreeAbilities(Args, frozen=True):
    characters: Annotated[tuple[CharacterId, ...], Meta(max_length=limits.CHARACTERS)] | None = None


class AbilityEvent(CharacterEvent, frozen=True, kw_only=True):
    ability: str


def _acts_without_check(ability: Ability) -> bool:
    return not ability.has_check and ability.effect is not UNSET and ability.effect.type != "none"


def ability_uses(state: State, character_id: str) -> dict[str, UseView]:
    """An ability has a move if it has no check, and has something to pay, count or apply."""
    uses = {}
    for ability_id, ability in state.sheets[character_id].abilities.items():
        limit = allowance_of(ability_id, ability)
        move = Move("void.ability", [character_id], {"character": character_id, "ability": ability_id}, ability.cost)
        has_move = not ability.has_check and (ability.cost or ability.per or _acts_without_check(ability))
        uses[limit.key] = limit.view(state, character_id, move if has_move else None)
    return uses


@intent("void.ability", "owner")
def use_ability(draft: Draft, args: UseAbility) -> None:
    """Pay for a technique or ability, within its limit. One with no check applies its effect to its user."""
    who, sheet = args.character, draft.state.sheets[args.character]
    ability = ability_of(sheet, args.ability)
    name = name_of(args.ability, ability.name)
    if args.ability in COMMON_ABILITIES and ability.has_check:
        raise Refusal("invalid", say("l5r.refusals.technique.needs_check", technique=name))
    acts = args.ability == CALMING_BREATH or _acts_without_check(ability)
    if acts and (refusal := why_down(draft.state.characters[who], sheet)):
        raise refusal
    if args.ability not in COMMON_ABILITIES:
        allowance_of(args.ability, ability).take(draft, who)
    message = say("l5r.events.ability" if acts else "l5r.events.ability_unapplied", name=draft.name(who), ability=name)
    reason = None if ability.cost else args.reason  # Otherwise it stands with the spend.
    draft.emit_for_character(AbilityEvent("ability", message, who, reason, ability=args.ability))
    VOID.spend(draft, who, {"ability": ability.cost}, args.reason)
    note_action(draft, who, ability.action or None)
    if args.ability == CALMING_BREATH:
        strife, fatigue = calmed_by_breath(draft.state.characters[who], sheet)
        heal(draft, who, "strife", strife)
        heal(draft, who, "fatigue", fatigue)
    elif acts:
        _apply_to_user(draft, who, args.ability, ability)


def calmed_by_breath(character: Character, sheet: Sheet) -> tuple[int, int]:
    """The strife and the fatigue that a calming breath removes (p. 263)."""
    return (
        int(character.strife > half_rounded_up(sheet.full_composure)),
        int(character.fatigue > half_rounded_up(sheet.full_endurance)),
    )


def _apply_to_user(draft: Draft, who: str, ability_id: str, ability: Ability) -> None:
    ring = ability.ring or draft.state.characters[who].true_stance
    if ring is None and ability.effect and ability.effect.base == "ring":
        raise Refusal("invalid", say("l5r.refusals.technique.needs_ring", technique=ability.name))
    technique = technique_of(draft.state.sheets[who], ability_id, ring, None)
    if healed := HEALED.get(technique.effect):
        heal(draft, who, healed, technique.base)
    elif draft.state.table.settings.apply_harm:
        take_blow(draft, who, Blow(technique.base, technique.damage_kind, BlowSource(technique.deadliness)))


@intent("ability.tell", "owner")
def tell_ability(draft: Draft, args: TellAbility) -> None:
    """Say what one of a sheet's abilities does. A field that is left out is kept, and `null` clears one."""
    sheet = draft.state.sheets[args.character]
    if args.ability not in sheet.abilities:
        raise Refusal("not_found", say("l5r.refusals.no_ability", id=args.ability))
    changes = {
        field: UNSET if value is None and field != "per" else value
        for field, value in given(args).items()
        if field in Ability.__struct_fields__
    }
    told = replace(sheet.abilities[args.ability], **changes)
    name = draft.name(args.character)
    if told.cost == sheet.abilities[args.ability].cost:
        message = say("l5r.events.told.plain", name=name, technique=told.name)
    else:
        message = say("l5r.events.told.cost", name=name, technique=told.name, points=VOID.amount(told.cost))
    replace_sheet(draft, args.character, replace(sheet, abilities=sheet.abilities | {args.ability: told}), message)


@intent("abilities.free", "gm")
def free_abilities(draft: Draft, args: FreeAbilities) -> None:
    """Make free every ability that costs 1 point and has no limit."""
    for character_id in sorted(draft.state.sheets) if args.characters is None else args.characters:
        sheet = draft.state.sheets[character_id]
        abilities = {
            ability_id: replace(ability, cost=0) if ability.cost == 1 and ability.per is None else ability
            for ability_id, ability in sheet.abilities.items()
        }
        replace_sheet(draft, character_id, replace(sheet, abilities=abilities))
