"""An actor's items, as a sheet's traits, weapons, abilities and armor."""

from collections.abc import Iterator
from typing import get_args

from msgspec import to_builtins

from croupier.engine.model import limits
from croupier.engine.model.values import Json
from croupier.engine.rules.actors import Fields, identifier
from croupier.games.l5r.sheet import Sheet, TraitKind

# Property names are translated, so only their ids can be trusted.
_QUALITIES = {
    "L5RCorePro000001": "razor_edged",
    "L5RCorePro000003": "damaged",
    "L5RCorePro000004": "destroyed",
    "L5RCorePro000015": "durable",
}
_LISTS = {"peculiarity": "traits", "weapon": "weapons", "technique": "abilities"}
_TYPES = (*_LISTS, "armor")
_TELLING_FIELDS = ("peculiarity_type", "deadliness", "technique_type", "armor")
_MOST = limits.LARGEST_NUMBER


def read_items(actor: Fields, known: Sheet | None) -> Json:
    sheet: Json = {"traits": {}, "weapons": {}, "abilities": {}, "armor": None}
    for item in _items(actor["items"]):
        # An item that has one of these types' fields is not passed over for a mistyped `type`.
        if item["type"].word() in _TYPES or any(item.system[field] for field in _TELLING_FIELDS):
            _add_item(sheet, item, known)
    sheet["imported"] = [item_id for name in _LISTS.values() for item_id in sheet[name]]
    if sheet["armor"]:
        sheet["imported"].append("armor")
    if known:
        _keep_own_items(sheet, known)
    return sheet


def _items(items: Fields) -> Iterator[Fields]:
    for item in items:
        yield item
        if item["type"].word() == "title":
            yield from _items(item.system["items"])


def _add_item(sheet: Json, item: Fields, known: Sheet | None) -> None:
    kind, name, system = item["type"].choice(_TYPES), item["name"].name(), item.system
    if kind == "armor":
        if system["equipped"].flag() and not sheet["armor"]:
            sheet["armor"] = {"name": name, **_armor(system)}
        return
    entries = sheet[_LISTS[kind]]
    item_id = identifier(item["_id"].text(), name, entries)
    if kind == "peculiarity":
        details: Json = {"kind": system["peculiarity_type"].choice(get_args(TraitKind))}
    else:
        details = _weapon(system) if kind == "weapon" else _price(item_id, name, known)
    entries[item_id] = {"name": name, **details}


def _armor(system: Fields) -> Json:
    resistance = {kind: system["armor"][kind].number(0, _MOST) or 0 for kind in ("physical", "supernatural")}
    return {**resistance, "qualities": _qualities(system)}


def _weapon(system: Fields) -> Json:
    weapon = {
        "readied": system["equipped"].flag() and system["readied"].flag(),
        "qualities": _qualities(system),
        "damage": system["damage"].number(0, _MOST) or 0,
        "deadliness": system["deadliness"].number(0, _MOST) or 0,
    }
    skill = system["skill"].word()
    return weapon if skill in {"", "melee"} else weapon | {"skill": identifier(skill, skill)}


def _qualities(system: Fields) -> list[str]:
    qualities = (_QUALITIES.get(each["id"].text() or "") for each in system["properties"])
    return list(dict.fromkeys(filter(None, qualities)))


def _price(item_id: str, name: str, known: Sheet | None) -> Json:
    """Foundry has no field for a technique's cost, and few have one. An item that is added again has a new id."""
    abilities = known.abilities if known else {}
    ability = abilities.get(item_id) or next((each for each in abilities.values() if each.name == name), None)
    return {"cost": ability.cost, "per": ability.per} if ability else {"cost": 0}


def _keep_own_items(sheet: Json, known: Sheet) -> None:
    """Those that were added in Croupier. A sheet with no `imported` cannot tell them from those deleted in Foundry."""
    if not sheet["armor"] and "armor" not in (known.imported or ()):
        sheet["armor"] = to_builtins(known.armor)
    if known.imported is None:
        return
    for name in _LISTS.values():
        names = {entry["name"] for entry in sheet[name].values()}
        for item_id, entry in getattr(known, name).items():
            if item_id not in known.imported and entry.name not in names:
                sheet[name].setdefault(item_id, to_builtins(entry))
