"""Wear that gear took after its actor was last told, which a sync that was already on its way must not repair."""

from croupier.engine.model.values import Json
from croupier.engine.rules.actors import Fields
from croupier.games.l5r.sheet import Armor, Sheet, Weapon

_WEAR = ("durable", "damaged", "destroyed")


def keep_newer_wear(sheet: Json, known: Sheet, told: Fields) -> None:
    """`told` gives the wear that the actor last took from the table, by weapon id and under `armor NAME`."""
    for weapon_id, weapon in sheet["weapons"].items():
        _merge(weapon, known.weapons.get(weapon_id), told[weapon_id])
    if (armor := sheet["armor"]) and known.armor and known.armor.name == armor["name"]:
        _merge(armor, known.armor, told[f"armor {armor['name']}"])


def _merge(gear: Json, held: Weapon | Armor | None, told: Fields) -> None:
    if held is None or not told:
        return
    before = {each.word() for each in told}
    changed = [each for each in _WEAR if (each in before) != (each in held.qualities)]
    kept = [each for each in gear["qualities"] if each not in changed]
    merged = [*kept, *(each for each in changed if each in held.qualities)]
    # The same qualities in another order would count as an edit of the sheet.
    gear["qualities"] = list(held.qualities) if {*merged} == {*held.qualities} else merged
