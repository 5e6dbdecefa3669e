"""A technique, as an ability. `l5r5e` knows its kind and its check, but not its action, effect or cost."""

import re
from collections.abc import Mapping
from typing import get_args

from msgspec import to_builtins

from croupier.engine.model.values import Json, present
from croupier.engine.rules.actors import Fields, slug
from croupier.games.l5r.sheet import RINGS, SKILL_GROUPS, Ability, TechniqueKind

_WEAPON_SKILLS = {"melee", "ranged", "unarmed"}
_HIGHEST_VIGILANCE = {"@t:vigilance", "@t:vigilance|max"}
# The two that cost a Void point and have no check: their id in the system's packs, their name, and their effect.
_RESOLVES = (
    ("L5RCoreKat000007", "warriors-resolve", {"type": "heal", "base": "honor_rank"}),
    ("L5RCoreShu000037", "courtiers-resolve", {"type": "calm", "base": "glory_rank"}),
)


def read_technique(item: Fields, check: Json, known: Ability | None, last_check: Mapping[str, object]) -> Json:
    """A value follows Foundry's `check` while it is as Foundry last gave it. Any other was told by its owner."""
    ability: Json = to_builtins(known) if known else {"cost": 0}
    ability.pop("name", None)
    for field in ("kind", "ring", "skill", "tn"):
        if ability.get(field) == last_check.get(field):
            ability.pop(field, None)
            ability |= present(**{field: check.get(field)})
    if "effect" not in ability and (effect := _resolve_effect(item)):
        price = {} if ability["cost"] or ability.get("per") else {"cost": 1, "per": "scene"}
        ability |= price | {"effect": effect}
    return ability


def read_check(system: Fields, ranks: Mapping[str, int]) -> Json:
    kind, ring, tn = system["technique_type"].word(), system["ring"].word(), _tn(system["difficulty"].word())
    return present(
        kind=kind if kind in get_args(TechniqueKind) else "other" if kind else None,
        ring=ring if kind == "invocation" and ring in RINGS else None,  # Others have `void` when any ring will do.
        skill=_skill(system["skill"].word(), ranks, has_tn=tn is not None),
        tn=tn,
    )


def _tn(difficulty: str) -> int | str | None:
    """Other formulas, such as the target's focus, are left for the roll to name."""
    if number := re.fullmatch(r"([0-9]{1,2})(\.0*)?", difficulty):
        return int(number[1]) or None
    return "vigilance" if difficulty in _HIGHEST_VIGILANCE else None


def _skill(listed: str, ranks: Mapping[str, int], *, has_tn: bool) -> str | None:
    """Of several skills or groups, the character's best. A choice among weapon skills is left to the weapon."""
    names = [slug(name) for name in listed.split(",") if name.strip()]
    skills = [skill for name in names for skill in SKILL_GROUPS.get(name, (name,))]
    if has_tn and len(skills) > 1 and _WEAPON_SKILLS.issuperset(skills):
        return None
    return max(skills, key=lambda skill: ranks.get(skill, 0), default=None)


def _resolve_effect(item: Fields) -> Json | None:
    """Names are translated, so the id of the pack's entry counts too. Foundry has kept it in two places."""
    origins = (item["_id"], item["_stats"]["compendiumSource"], item["flags"]["core"]["sourceId"])
    ids = {(origin.text() or "").rpartition(".")[2] for origin in origins}
    name = slug(item["name"].name())
    return next((effect for pack_id, english, effect in _RESOLVES if pack_id in ids or name == english), None)
