"""From a sheet's weapon and ability to the numbers that a check carries."""

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.uses import Allowance
from croupier.engine.views.shapes import View
from croupier.games.l5r.checks.parts import Item, Technique
from croupier.games.l5r.fights.gear import usable_weapons
from croupier.games.l5r.sheet import Ability, ActionType, Effect, Grip, GripName, Ring, Sheet, Weapon, rank_of
from croupier.games.l5r.state import Check
from croupier.games.l5r.techniques.common import (
    CALMING_BREATH,
    COMMON_ABILITIES,
    COMMON_TECHNIQUES,
    COMMON_WEAPONS,
    name_of,
)
from croupier.text.message import arg, say

_KINDS_WITHOUT_WEAPON = ("invocation", "maho", "ritual", "shuji")
_DEADLINESS_OF_KIHO = 8  # p. 270


class Guess(View, frozen=True):
    action: ActionType
    effect: Effect


def ability_of(sheet: Sheet, ability_id: str) -> Ability:
    if ability := COMMON_ABILITIES.get(ability_id) or sheet.abilities.get(ability_id):
        return ability
    raise Refusal("not_found", say("l5r.refusals.no_ability", id=ability_id))


def weapon_of(sheet: Sheet, weapon_id: str) -> Weapon | None:
    return COMMON_WEAPONS.get(weapon_id) or sheet.weapons.get(weapon_id)


def allowance_of(ability_id: str, ability: Ability) -> Allowance:
    return Allowance(f"ability:{ability_id}", name_of(ability_id, ability.name), ability.per)


def item_of(sheet: Sheet, weapon_id: str | None, grip_name: GripName | None) -> Item | None:
    if weapon_id is None:
        if grip_name:
            raise Refusal("invalid", say("l5r.refusals.grip.no_weapon", field=arg("grip")))
        return None
    weapon = weapon_of(sheet, weapon_id)
    if weapon is None:
        raise Refusal("not_found", say("l5r.refusals.no_item", id=weapon_id))
    grip = (weapon.grips or {}).get(grip_name) if grip_name else Grip()
    if grip is None:
        raise Refusal("invalid", say(f"l5r.refusals.grip.{grip_name}", weapon=name_of(weapon_id, weapon.name)))
    return Item(
        weapon_id,
        weapon.name,
        damage=max(0, weapon.damage + grip.damage),
        deadliness=max(0, weapon.deadliness + grip.deadliness),
        razor_edged="razor_edged" in weapon.qualities,
        unholy="unholy" in weapon.qualities,
        grip=grip_name,
    )


def uses_weapon(ability_id: str, ability: Ability) -> bool:
    """A weapon that is only at hand must not lend a spell its edge, or its penalty for being damaged."""
    if ability.effect and ability.effect.needs_weapon:
        return True
    return ability_id not in COMMON_TECHNIQUES and ability.kind not in _KINDS_WITHOUT_WEAPON


def guess(ability: Ability) -> Guess:
    """What a technique probably does, by its kind and skill."""
    if ability.skill == "medicine" or (ability.kind == "invocation" and ability.ring == "water"):
        return Guess("support", Effect("heal", base="ring"))
    if ability.kind in {"invocation", "maho"}:
        return Guess("attack", Effect("damage", base="ring", damage_kind="supernatural"))
    if ability.skill in {"melee", "ranged", "unarmed"} or (ability.kind == "kata" and not ability.skill):
        return Guess("attack", Effect("damage", base="damage"))
    return Guess("scheme" if ability.kind == "shuji" else "support", Effect("none"))


def technique_of(sheet: Sheet, ability_id: str, ring: Ring | None, item: Item | None) -> Technique:
    ability, common = ability_of(sheet, ability_id), COMMON_TECHNIQUES.get(ability_id)
    told = ability.effect or None
    if told and told.needs_weapon and item is None:
        raise Refusal("invalid", say("l5r.refusals.technique.needs_weapon", technique=ability.name))
    effect = told if told and (common or told.type != "none") else guess(ability).effect
    ring_value = sheet.rings.value(ring) if ring else 0
    bases = {
        "ring": ring_value,
        "damage": item.damage if item else 0,
        "deadliness": item.deadliness if item else 0,
        "honor_rank": rank_of(sheet.honor),
        "glory_rank": rank_of(sheet.glory),
    }
    usual_deadliness = {"invocation": ring_value, "kiho": _DEADLINESS_OF_KIHO}.get(
        ability.kind or "", bases["deadliness"]
    )
    return Technique(
        ability_id,
        ability.name,
        kind=ability.kind or None,
        effect=(common and common.effect) or (told.type if told else None),
        base=effect.base if isinstance(effect.base, int) else bases[effect.base],
        per_bonus=effect.per_bonus,
        bonus_step=common.bonus_step if common else 1,
        damage_kind=effect.damage_kind,
        deadliness=usual_deadliness if effect.deadliness is None else effect.deadliness,
        deadlier_by_strife=ability.kind == "invocation" and effect.deadliness is None,
        critical=effect.critical,
    )


def require_common_terms(sheet: Sheet, check: Check, technique: Technique) -> None:
    """What a technique that everyone has asks of its check."""
    common = COMMON_TECHNIQUES.get(technique.id)
    if common is None:
        return
    problems = {
        "no_check": technique.id == CALMING_BREATH,
        "needs_target": len(check.targets) < common.fewest_targets,
        "one_target": len(check.targets) > common.most_targets,
        "not_oneself": common.fewest_targets and check.character in check.targets,
        "social_skill": common.skills and check.skill not in common.skills,
        "readied_weapon": common.needs_readied_weapon and not usable_weapons(sheet),
    }
    for problem, applies in problems.items():
        if applies:
            name = name_of(technique.id, technique.name)
            raise Refusal("invalid", say(f"l5r.refusals.technique.{problem}", technique=name))
