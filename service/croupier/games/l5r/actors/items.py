"""An actor's items, as a sheet's traits, weapons, abilities and armor."""

from collections.abc import Iterator, Mapping
from typing import get_args

from msgspec import to_builtins

from croupier.engine.model import limits
from croupier.engine.model.values import Json, present
from croupier.engine.rules.actors import Fields, item_identifier, slug
from croupier.games.l5r.actors.grips import read_grips
from croupier.games.l5r.actors.techniques import read_check, read_technique
from croupier.games.l5r.actors.wear import keep_newer_wear
from croupier.games.l5r.sheet import Sheet, TraitKind, Weapon

# Property names are translated, so only their ids can be trusted.
_QUALITIES = {
    "L5RCorePro000001": "razor_edged",
    "L5RCorePro000003": "damaged",
    "L5RCorePro000004": "destroyed",
    "L5RCorePro000006": "cumbersome",
    "L5RCorePro000008": "unholy",
    "L5RCorePro000015": "durable",
}
_LISTS = {"peculiarity": "traits", "weapon": "weapons", "technique": "abilities"}
_TYPES = (*_LISTS, "armor")
_TELLING_FIELDS = ("peculiarity_type", "deadliness", "technique_type", "armor")
_MOST = limits.LARGEST_NUMBER


def read_items(actor: Fields, ranks: Mapping[str, int], known: Sheet | None) -> Json:
    items: dict[str, list[Fields]] = {kind: [] for kind in _TYPES}
    for item in _items(actor["items"]):
        # An item that has one of these types' fields is not passed over for a mistyped `type`.
        if item["type"].word() in _TYPES or any(item.system[field] for field in _TELLING_FIELDS):
            items[item["type"].choice(_TYPES)].append(item)
    sheet: Json = {"armor": _worn(items["armor"], is_npc=actor["type"].word() == "npc"), "imported_checks": {}}
    taken: set[str] = set()  # A roll's `item` may name a weapon or an ability, so no two items share an id.
    for kind, field in _LISTS.items():
        stored = getattr(known, field) if known else {}
        names = {item_id: entry.name for item_id, entry in stored.items()}
        sheet[field] = {}
        for item in items[kind]:
            name = item["name"].name()
            item_id = item_identifier(item["_id"].text(), name, taken, names)
            taken.add(item_id)
            # An item that is deleted and added again in Foundry has a new id.
            old_id = item_id if item_id in names else next((each for each in names if names[each] == name), "")
            if kind == "technique":
                check = sheet["imported_checks"][item_id] = read_check(item.system, ranks)
                last_check = known.imported_checks.get(old_id, {}) if known else {}
                details = read_technique(item, check, stored.get(old_id), last_check)
            else:
                details = _weapon(item.system, stored.get(old_id)) if kind == "weapon" else _trait(item.system)
            sheet[field][item_id] = {"name": name, **details}
    sheet["imported"] = [item_id for field in _LISTS.values() for item_id in sheet[field]]
    if sheet["armor"]:
        sheet["imported"].append("armor")
    if known:
        keep_newer_wear(sheet, known, actor["mirrored_items"])
        _keep_own_items(sheet, known)
    return sheet


def _items(items: Fields) -> Iterator[Fields]:
    for item in items:
        yield item
        if item["type"].word() == "title":
            yield from _items(item.system["items"])


def _trait(system: Fields) -> Json:
    return {"kind": system["peculiarity_type"].choice(get_args(TraitKind))}


def _worn(armors: list[Fields], *, is_npc: bool) -> Json | None:
    """The first that is equipped. Published NPCs wear their only armor, though nobody has equipped it."""
    worn = [each for each in armors if each.system["equipped"].flag() or (is_npc and len(armors) == 1)]
    if not worn:
        return None
    system = worn[0].system
    resistance = {kind: system["armor"][kind].number(0, _MOST) or 0 for kind in ("physical", "supernatural")}
    return {"name": worn[0]["name"].name(), **resistance, "qualities": _qualities(system)}


def _weapon(system: Fields, old: Weapon | None) -> Json:
    skill = system["skill"].word()
    return present(
        readied=system["equipped"].flag() and system["readied"].flag(),
        qualities=_qualities(system),
        damage=system["damage"].number(0, _MOST) or 0,
        deadliness=system["deadliness"].number(0, _MOST) or 0,
        skill=None if skill in {"", "melee"} else slug(skill),
        grips=read_grips(system) or (to_builtins(old.grips) if old and old.grips else None),
    )


def _qualities(system: Fields) -> list[str]:
    qualities = (_QUALITIES.get(each["id"].text() or "") for each in system["properties"])
    return list(dict.fromkeys(filter(None, qualities)))


def _keep_own_items(sheet: Json, known: Sheet) -> None:
    """Keeps the items added in Croupier. A sheet with no `imported` cannot tell them from ones deleted in Foundry."""
    if not sheet["armor"] and "armor" not in (known.imported or ()):
        sheet["armor"] = to_builtins(known.armor)
    if known.imported is None:
        return
    for name in _LISTS.values():
        names = {entry["name"] for entry in sheet[name].values()}
        for item_id, entry in getattr(known, name).items():
            if item_id not in known.imported and entry.name not in names:
                sheet[name].setdefault(item_id, to_builtins(entry))
