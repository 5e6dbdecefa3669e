"""The weapons and techniques that everyone has, as rows of the same kind as a sheet's own."""

from typing import NamedTuple

from croupier.games.l5r.checks.parts import EffectType
from croupier.games.l5r.sheet import SKILL_GROUPS, Ability, Effect, Weapon
from croupier.games.l5r.targets import MOST_TARGETS
from croupier.text.message import Message, say

CALMING_BREATH = "common.calming_breath"

COMMON_WEAPONS = {  # p. 237
    "common.punch": Weapon("Punch", readied=True, damage=1, deadliness=2, skill="unarmed"),
    "common.kick": Weapon("Kick", readied=True, damage=2, deadliness=1, skill="unarmed"),
    "common.bite": Weapon("Bite", readied=True, damage=0, deadliness=3, skill="unarmed"),
}


class CommonTechnique(NamedTuple):
    """A sheet's kind of entry, with what no sheet can say."""

    ability: Ability
    effect: EffectType | None = None  # In place of the ability's `type`.
    bonus_step: int = 1
    fewest_targets: int = 0
    most_targets: int = MOST_TARGETS
    skills: tuple[str, ...] = ()  # The check must use one of these.
    needs_readied_weapon: bool = False


COMMON_TECHNIQUES = {
    "common.guard": CommonTechnique(  # p. 264
        Ability("Guard", cost=0, action="support", skill="tactics", tn=1, effect=Effect("none", base=1)),
        "guard",
        bonus_step=2,
        most_targets=1,
        needs_readied_weapon=True,
    ),
    CALMING_BREATH: CommonTechnique(Ability("Calming Breath", cost=0, action="support")),  # p. 263
    "common.first_aid": CommonTechnique(  # p. 157
        Ability(
            "First Aid", cost=0, action="support", ring="water", skill="medicine", tn=2, effect=Effect("heal", base=1)
        )
    ),
    "common.persuade": CommonTechnique(  # p. 257
        Ability("Persuade", cost=0, action="scheme", tn="vigilance", effect=Effect("none", base=1)),
        "persuade",
        bonus_step=2,
        fewest_targets=1,
        skills=SKILL_GROUPS["social"],
    ),
    "common.challenge": CommonTechnique(  # p. 263
        Ability("Challenge", cost=0, action="scheme", skill="command", tn=1, effect=Effect("none")),
        "challenge",
        fewest_targets=1,
        most_targets=1,
    ),
}
COMMON_ABILITIES = {key: common.ability for key, common in COMMON_TECHNIQUES.items()}


def name_of(entry_id: str, name: str) -> Message:
    """A weapon's or a technique's name. Those that everyone has are in the catalogue."""
    is_common = entry_id in COMMON_WEAPONS or entry_id in COMMON_TECHNIQUES
    return say(f"l5r.labels.{entry_id}") if is_common else say("labels.verbatim", text=name)
