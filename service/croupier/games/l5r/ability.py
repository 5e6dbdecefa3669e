"""Techniques and abilities that cost Void points. What they do is played at the table."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.references import CharacterId, FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Reason
from croupier.engine.rules.characters import replace_sheet
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, intent
from croupier.engine.rules.uses import Allowance
from croupier.engine.views.shapes import Move, UseView, View
from croupier.games.l5r.sheet import Ability
from croupier.games.l5r.state import VOID, Draft, State
from croupier.text.message import say


class UseAbility(Args, frozen=True):
    character: CharacterId
    ability: FreeId
    reason: Reason | None = None


class FreeAbilities(Args, frozen=True):
    characters: Annotated[tuple[CharacterId, ...], Meta(max_length=limits.CHARACTERS)] | None = None


class FreePreview(View, frozen=True):
    abilities: dict[str, list[str]]  # The names of those that would be freed, by character.


class AbilityEvent(CharacterEvent, frozen=True, kw_only=True):
    ability: str


def _allowance(ability_id: str, ability: Ability) -> Allowance:
    return Allowance(f"ability:{ability_id}", say("labels.verbatim", text=ability.name), ability.per)


def ability_uses(state: State, character_id: str) -> dict[str, UseView]:
    """One with neither a cost nor a limit has nothing to keep count of, and so no move."""
    uses = {}
    for ability_id, ability in state.sheets[character_id].abilities.items():
        limit = _allowance(ability_id, ability)
        move = Move("void.ability", [character_id], {"character": character_id, "ability": ability_id}, ability.cost)
        uses[limit.key] = limit.view(state, character_id, move if ability.cost or ability.per else None)
    return uses


@intent("void.ability", "owner")
def use_ability(draft: Draft, args: UseAbility) -> None:
    """Pay for a technique or ability, within its limit."""
    ability = draft.state.sheets[args.character].abilities.get(args.ability)
    if ability is None:
        raise Refusal("not_found", say("l5r.refusals.no_ability", id=args.ability))
    _allowance(args.ability, ability).take(draft, args.character)
    reason = None if ability.cost else args.reason
    message = say("l5r.events.ability", name=draft.name(args.character), ability=ability.name)
    draft.emit_for_character(AbilityEvent("ability", message, args.character, reason, ability=args.ability))
    VOID.spend(draft, args.character, {"ability": ability.cost}, args.reason)


@intent("abilities.free", "gm")
def free_abilities(draft: Draft, args: FreeAbilities) -> None:
    """Make free every ability that costs 1 point with no limit, as imported techniques once did."""
    for character_id, unpriced in _unpriced(draft.state, args).items():
        sheet = draft.state.sheets[character_id]
        freed = {ability_id: replace(ability, cost=0) for ability_id, ability in unpriced.items()}
        replace_sheet(draft, character_id, replace(sheet, abilities=sheet.abilities | freed))


def preview_freeing(state: State, args: FreeAbilities) -> FreePreview:
    return FreePreview({who: [each.name for each in found.values()] for who, found in _unpriced(state, args).items()})


def _unpriced(state: State, args: FreeAbilities) -> dict[str, dict[str, Ability]]:
    found = {
        character_id: {
            ability_id: ability
            for ability_id, ability in state.sheets[character_id].abilities.items()
            if ability.cost == 1 and ability.per is None
        }
        for character_id in (sorted(state.sheets) if args.characters is None else args.characters)
    }
    return {character_id: abilities for character_id, abilities in found.items() if abilities}
