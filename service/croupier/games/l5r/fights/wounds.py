"""What a critical strike does, by its severity (p. 270)."""

from croupier.games.l5r.checks.parts import Strike
from croupier.games.l5r.fights.conditions import put_condition, put_dying_rounds
from croupier.games.l5r.fights.enraged import pay_for_kill
from croupier.games.l5r.fights.gear import harm_armor, next_armor_wear
from croupier.games.l5r.state import Check, Draft, State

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
_ROUNDS_TO_LIVE = {"dying_3": 3, "dying_1": 1}
_CONDITIONS = ("bleeding", "afflicted", "unconscious", "dead")


def effects_of(severity: int, *, razor_edged: bool = False) -> tuple[str, ...]:
    """The rulebook's table, for any victim."""
    effects = next(effects for lowest, effects in _EFFECTS_FROM if severity >= lowest)
    return (*effects, "bleeding") if razor_edged and severity in _BLEEDS_IF_RAZOR_EDGED else effects


def effects_on(state: State, check: Check, strike: Strike, effects: tuple[str, ...]) -> tuple[str, ...]:
    """What the table's effects come to on this victim, with the wounds and the armor that they have."""
    conditions = state.characters[check.character].conditions
    light, severe = (f"{each}_{check.ring}" for each in _WOUNDS)
    real: list[str] = []
    for effect in effects:
        if effect == "armor_damaged":
            wear = next_armor_wear(state.sheets[check.character].armor)
            real += [f"armor_{wear}"] if wear else []
        elif effect in _WOUNDS and severe in conditions:
            real += effects_of(_SEVERITY_OF_WOUND_ON_SEVERE)
        else:
            real.append("severely_wounded" if effect in _WOUNDS and light in conditions else effect)
    if strike.unholy:
        real.append("afflicted")
    if strike.on_incapacitated and "dead" not in real and "unconscious" not in conditions:
        real.append("unconscious")
    return tuple(dict.fromkeys(real))


def suffer_strike(draft: Draft, check: Check, strike: Strike, severity: int, effects: tuple[str, ...]) -> None:
    """`effects` are those of `effects_on`."""
    victim = draft.state.characters[check.character]
    if not set(_WOUNDS).isdisjoint(effects_of(severity)):
        for wound in _WOUNDS:  # The new wound, or the injury that it became, replaces the old one in that ring.
            put_condition(draft, victim.id, f"{wound}_{check.ring}", on=wound in effects)
    for effect in effects:
        if is_on_armor(effect):
            harm_armor(draft, victim.id)
        elif rounds := _ROUNDS_TO_LIVE.get(effect):
            put_dying_rounds(
                draft, victim.id, rounds if victim.dying_rounds is None else min(rounds, victim.dying_rounds)
            )
        elif effect in _CONDITIONS:
            put_condition(draft, victim.id, effect)
    if "dead" in effects and not victim.is_dead:
        pay_for_kill(draft, strike.attacker)


def is_on_armor(effect: str) -> bool:
    return effect.startswith("armor_")
