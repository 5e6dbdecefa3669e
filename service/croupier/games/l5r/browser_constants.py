"""What the controls need of the rules' tables. `python -m tests.wire_types` writes it to `controls/constants.mjs`."""

from typing import Literal, get_args, get_origin, get_type_hints

from msgspec import to_builtins

from croupier.games.l5r import sheet
from croupier.games.l5r.conditions import CONDITIONS
from croupier.games.l5r.dice import FACES
from croupier.games.l5r.techniques.common import COMMON_TECHNIQUES, COMMON_WEAPONS

_EFFECT = get_type_hints(sheet.Effect)

CONSTANTS = {
    "RINGS": sheet.RINGS,
    "ACTIONS": sheet.ACTIONS,
    "SKILL_GROUPS": sheet.SKILL_GROUPS,
    "WEAPON_SKILLS": ("melee", "ranged", "unarmed"),
    "FACES": FACES,
    "TRAIT_KINDS": get_args(sheet.TraitKind),
    "ADVANTAGES": get_args(sheet.Advantage),
    "QUALITIES": sheet.QUALITIES,
    "GRIPS": get_args(sheet.GripName),
    "DAMAGE_KINDS": get_args(sheet.DamageKind),
    "TECHNIQUE_KINDS": get_args(sheet.TechniqueKind),
    "EFFECT_TYPES": get_args(_EFFECT["type"]),
    "EFFECT_BASES": next(get_args(each) for each in get_args(_EFFECT["base"]) if get_origin(each) is Literal),
    "NO_EFFECT": to_builtins(sheet.Effect("none")),
    "COMMON_WEAPONS": to_builtins(COMMON_WEAPONS),
    "COMMON_ABILITIES": {
        key: to_builtins(each.ability) | {"does": each.effect, "most_targets": each.most_targets, "skills": each.skills}
        for key, each in COMMON_TECHNIQUES.items()
        if each.ability.has_check
    },
    "CONDITIONS": list(CONDITIONS),
    "SETTABLE_CONDITIONS": [name for name, rule in CONDITIONS.items() if rule.settable],
    "DOWN_CONDITIONS": [name for name, rule in CONDITIONS.items() if rule.is_down],
    "OUT_OF_THE_FIGHT": [name for name, rule in CONDITIONS.items() if rule.cleared_by_gm or rule.stops_defending],
}
