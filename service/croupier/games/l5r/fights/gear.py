"""Weapons and armor: what armor resists, and the harm that either can come to."""

from typing import Literal

from msgspec.structs import replace

from croupier.engine.rules.events import CharacterEvent
from croupier.games.l5r.sheet import Armor, DamageKind, Sheet
from croupier.games.l5r.state import Draft
from croupier.text.message import say

Wear = Literal["worn", "damaged", "destroyed"]

_LOST_WHEN_DAMAGED = 2


class GearEvent(CharacterEvent, frozen=True, kw_only=True):
    item: str | None  # A weapon's id, or None for the armor.
    qualities: tuple[str, ...]


def resistance(armor: Armor | None, kind: DamageKind) -> int:
    if armor is None or kind == "direct" or "destroyed" in armor.qualities:
        return 0
    full = armor.physical if kind == "physical" else armor.supernatural
    return max(0, full - _LOST_WHEN_DAMAGED) if "damaged" in armor.qualities else full


def harm_weapon(draft: Draft, character_id: str, weapon_id: str) -> GearEvent | None:
    """Gives the event, since who may hear of it depends on the cause. None if there is nothing left to harm."""
    sheet = draft.state.sheets[character_id]
    weapon = sheet.weapons.get(weapon_id)
    if weapon is None or "destroyed" in weapon.qualities:
        return None
    harmed = replace(weapon, qualities=_harmed(weapon.qualities))
    draft.put_sheet(character_id, replace(sheet, weapons={**sheet.weapons, weapon_id: harmed}))
    name = draft.state.characters[character_id].name
    message = say(f"l5r.events.weapon.{next_wear(weapon.qualities)}", name=name, weapon=weapon.name)
    return GearEvent("gear", message, character_id, item=weapon_id, qualities=harmed.qualities)


def usable_weapons(sheet: Sheet) -> list[str]:
    return [key for key, weapon in sheet.weapons.items() if weapon.readied and "destroyed" not in weapon.qualities]


def next_armor_wear(armor: Armor | None) -> Wear | None:
    return None if armor is None or "destroyed" in armor.qualities else next_wear(armor.qualities)


def harm_armor(draft: Draft, character_id: str) -> None:
    sheet = draft.state.sheets[character_id]
    if sheet.armor is None or not next_armor_wear(sheet.armor):
        return
    harmed = replace(sheet.armor, qualities=_harmed(sheet.armor.qualities))
    draft.put_sheet(character_id, replace(sheet, armor=harmed))
    name = draft.state.characters[character_id].name
    message = say(f"l5r.events.armor.{next_wear(sheet.armor.qualities)}", name=name)
    draft.emit_for_character(GearEvent("gear", message, character_id, item=None, qualities=harmed.qualities))


def next_wear(qualities: tuple[str, ...]) -> Wear:
    """What harm would do: end `durable`, or else damage, or else destroy."""
    if "durable" in qualities:
        return "worn"
    return "destroyed" if "damaged" in qualities else "damaged"


def _harmed(qualities: tuple[str, ...]) -> tuple[str, ...]:
    wear = next_wear(qualities)
    kept = tuple(quality for quality in qualities if quality != ("durable" if wear == "worn" else "damaged"))
    return kept if wear == "worn" else (*kept, wear)
