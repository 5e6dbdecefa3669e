"""An actor of Foundry's `cortexprime` system, as a sheet."""

import re
from collections.abc import Iterator

from msgspec import to_builtins

from croupier.engine.model import limits
from croupier.engine.model.values import Json
from croupier.engine.rules.actors import Actor, ActorReader, Fields, item_identifier, slug
from croupier.games.world_trigger.sheet import SIZES, Sheet, Trait
from croupier.games.world_trigger.state import Settings, Table

SIDE_EFFECT = "side_effect"  # Not a category: a set of this kind names the side effect.

# GMs name their own trait sets. The first category with a word that starts one of the label's is taken.
_LABEL_WORDS = {
    SIDE_EFFECT: ("side-effect", "sideeffect"),
    "distinction": ("distinction",),
    "personality": ("personalit",),
    "role": ("role", "position"),
    "support": ("support", "affiliation"),
    "parameter": ("param", "attribute", "stats"),
    "trigger": ("trigger",),
}
_OWN_ID = "_"  # How the ids that the system gives its traits begin.
_NPC_TYPES = re.compile(r"\b(npc|gmc|non-player|extra|mob|boss|scene|neighbou?r|trion-soldier)s?\b")


class CortexReader(ActorReader[Table, Sheet]):
    systems = ("cortexprime", "cortexprime-ext")

    def recognises(self, actor: Fields) -> bool:
        return isinstance(actor.system.value, dict) and "actorType" in actor.system.value

    def read(self, actor: Fields, known: Sheet | None, table: Table | None) -> Actor:
        return _read(actor, known, table)

    def sets(self, actor: Fields, table: Table | None) -> list[Json]:
        labels = dict.fromkeys(map(_label, _in_order(actor.system["actorType"]["traitSets"])))
        return [{"label": label, "category": category_of(label, table)} for label in labels]


def _read(actor: Fields, known: Sheet | None, table: Table | None) -> Actor:
    actor["type"].choice(("character",))
    actor_type = actor.system["actorType"]
    sheet: Json = to_builtins(known) if known else {"traits": {}, "side_effect": _side_effect(actor_type, table)}
    # The system rewrites a collection by deleting it first, so missing sets say nothing about a known sheet.
    if not (known and actor_type and not actor_type["traitSets"]):
        sheet |= _with_traits(actor_type, known or Sheet(), table)
    without_points = actor_type["hasPlotPoints"] and not actor_type["hasPlotPoints"].flag()
    kind = "npc" if without_points or _NPC_TYPES.search(slug(actor_type["name"].word())) else "pc"
    points = actor.system["pp"]["value"].number(-limits.LARGEST_NUMBER, limits.LARGEST_NUMBER)
    return Actor(kind, sheet, points, kind_without_owners="npc")


def _side_effect(actor_type: Fields, table: Table | None) -> Json | None:
    """Only for a new character: afterwards only a GM may change it, and an owner can edit the actor."""
    sets = (each for each in _in_order(actor_type["traitSets"]) if category_of(_label(each), table) == SIDE_EFFECT)
    return next(({"name": name} for each in sets for name, _ in _traits(each)), None)


def _with_traits(actor_type: Fields, known: Sheet, table: Table | None) -> Json:
    """The actor's traits, then those that were added in Croupier."""
    traits: Json = {}
    known_names = {trait_id: trait.name for trait_id, trait in known.traits.items()}
    for trait_set in _in_order(actor_type["traitSets"]):
        if (category := category_of(_label(trait_set), table)) != SIDE_EFFECT:
            for own_id, name, dice in _rollable(trait_set):
                trait_id = item_identifier(own_id, name, traits, known_names)
                if value := _value(category, dice, known.traits.get(trait_id)):
                    traits[trait_id] = {"name": name, "category": category, **value}
    imported = [trait_id for trait_id in traits if not trait_id.startswith(_OWN_ID)]
    in_actor = {(trait["name"].casefold(), trait["category"]) for trait in traits.values()}
    for trait_id, trait in known.traits.items():
        is_from_actor = trait_id.startswith(_OWN_ID) or trait_id in known.imported
        if not is_from_actor and (trait.name.casefold(), trait.category) not in in_actor:
            traits.setdefault(trait_id, to_builtins(trait))
    return {"traits": traits, "imported": imported} if imported or known.imported else {"traits": traits}


def category_of(label: str, table: Table | None) -> str:
    """The GM's word first, then a category of the table's or the game's. Otherwise the label is its own."""
    settings, plain = table.settings if table else Settings(), slug(label)
    for corrected, category in settings.set_categories.items():
        if corrected.strip().casefold() == label.casefold():
            return category
    for category in (*settings.categories, *(settings.other_categories or ())):
        if plain in {slug(category), f"{slug(category)}s"}:
            return category
    for category, words in _LABEL_WORDS.items():
        if any(f"-{word}" in f"-{plain}" for word in words):
            return category
    return plain


def _in_order(collection: Fields) -> list[Fields]:
    """The system keeps a list as an object keyed "0", "1" and so on, whose keys a tool may have shuffled."""
    return [member for _, member in sorted(collection.members(), key=lambda pair: (len(pair[0]), pair[0]))]


def _label(trait_set: Fields) -> str:
    return (trait_set["label"].text() or "Traits")[: limits.NAME_LENGTH]


def _traits(trait_set: Fields) -> Iterator[tuple[str, Fields]]:
    """The traits that can be rolled now, each with the name that the system's sheet shows."""
    if trait_set["shutdown"].flag():
        return
    for trait in _in_order(trait_set["traits"]) + _in_order(trait_set["customTraits"]):
        if not trait["shutdown"].flag():
            label = trait["label"].text() if trait_set["settings"]["hasLabel"].flag() else None
            yield label or trait["name"].required_text(), trait


def _rollable(trait_set: Fields) -> Iterator[tuple[str | None, str, Fields]]:
    """The id, name and dice of each trait and sub-trait. Dice stay in the data when a set's are switched off."""
    settings = trait_set["settings"]
    has_dice = not settings["hasDice"] or settings["hasDice"].flag()
    has_sub_dice = settings["hasSubTraits"].flag() and settings["subTraitsHaveDice"].flag()
    for name, trait in _traits(trait_set):
        own_id = trait["id"].text()
        if has_dice:
            yield own_id, name, trait["dice"]
        for sub_trait in _in_order(trait["subTraits"]) if has_sub_dice else ():
            if label := sub_trait["label"].text():
                yield own_id and f"{own_id}.{slug(label)}", label, sub_trait["dice"]


def _value(category: str, dice: Fields, before: Trait | None) -> Json | None:
    # `cortexprime-ext` keeps a die that is stepped up or down beside its usual size.
    stepped = {key: die for key, die in dice["temporaryValue"].members() if die}
    size = max((_size(stepped.get(key, die)) for key, die in dice["value"].members() if die), default=None)
    if size is None and category != "distinction":
        return None
    # Foundry has no field for a rating, so one stands for as long as it gives the same die.
    if before and before.rating and (before.category, before.size) == (category, size):
        return {"die": before.die, "rating": before.rating}
    return {"die": size}


def _size(die: Fields) -> int:
    size = die.word().removeprefix("d").removesuffix(".0")
    if size not in map(str, SIZES):
        raise die.problem("world_trigger.refusals.actor_die")
    return int(size)
