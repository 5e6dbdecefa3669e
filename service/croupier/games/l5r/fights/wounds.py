"""What a critical strike does, by its severity (p. 270)."""

from croupier.games.l5r.fights.conditions import put_condition
from croupier.games.l5r.fights.enraged import pay_for_kill
from croupier.games.l5r.fights.gear import harm_armor
from croupier.games.l5r.state import Character, Check, Draft, Strike

_EFFECTS_FROM = (
    (16, ("dead",)),
    (14, ("severely_wounded", "bleeding", "dying_1")),
    (12, ("severely_wounded", "bleeding", "dying_3")),
    (9, ("bleeding", "maimed")),
    (7, ("bleeding", "permanent_injury")),
    (5, ("severely_wounded",)),
    (3, ("lightly_wounded",)),
    (0, ("armor_damaged",)),
)
_BLEEDS_IF_RAZOR_EDGED = range(3, 7)
_WOUNDS = ("lightly_wounded", "severely_wounded")
_SEVERITY_OF_WOUND_ON_SEVERE = 8
_CONDITION_OF = {"bleeding": "bleeding", "dying_3": "dying", "dying_1": "dying", "dead": "dead"}


def effects_of(severity: int, *, razor_edged: bool = False) -> tuple[str, ...]:
    effects = next(effects for lowest, effects in _EFFECTS_FROM if severity >= lowest)
    return (*effects, "bleeding") if razor_edged and severity in _BLEEDS_IF_RAZOR_EDGED else effects


def effects_on(victim: Character, check: Check, effects: tuple[str, ...]) -> tuple[str, ...]:
    """A wound in a ring that is already severely wounded counts as a worse strike."""
    if f"severely_wounded_{check.ring}" not in victim.conditions:
        return effects
    worse = effects_of(_SEVERITY_OF_WOUND_ON_SEVERE)
    return tuple(dict.fromkeys(each for effect in effects for each in (worse if effect in _WOUNDS else (effect,))))


def suffer_strike(draft: Draft, check: Check, strike: Strike, severity: int) -> None:
    victim = draft.state.characters[check.character]
    effects = effects_of(severity, razor_edged=strike.razor_edged)
    for effect in effects:
        if effect in _WOUNDS:
            _wound(draft, victim, check, effect)
    for effect in effects_on(victim, check, effects):
        if effect == "armor_damaged":
            harm_armor(draft, victim.id)
        elif effect in _CONDITION_OF:
            put_condition(draft, victim.id, _CONDITION_OF[effect])
    if strike.on_incapacitated:
        put_condition(draft, victim.id, "unconscious")
    if "dead" in effects and "dead" not in victim.conditions:
        pay_for_kill(draft, strike.attacker)


def _wound(draft: Draft, victim: Character, check: Check, wound: str) -> None:
    light, severe = (f"{each}_{check.ring}" for each in _WOUNDS)
    if severe in victim.conditions:
        put_condition(draft, victim.id, severe, on=False)
    elif wound == "severely_wounded" or light in victim.conditions:
        put_condition(draft, victim.id, light, on=False)
        put_condition(draft, victim.id, severe)
    else:
        put_condition(draft, victim.id, light)
