"""Which entries of a view may look different after an action. This is what a game's views may depend on."""

from collections.abc import Collection, Iterable
from operator import attrgetter

from croupier.engine.model.state import TABLE, AnyState, Key

_OF_A_CHARACTER = ("characters", "sheets", "uses")
_NAMING_CHARACTERS = ("characters", "rolls", "offers", "saved")
_identity = attrgetter("name", "kind", "hidden", "owners", "in_scene")

# For each live roll, the characters whose changes can change its moves.
LiveRolls = dict[str, tuple[str, ...]]


def live_rolls(state: AnyState, known: LiveRolls, changed: Iterable[Key]) -> LiveRolls:
    """`known`, with the rolls among those entries looked at again."""
    live = known.copy()
    for section, roll_id in changed:
        if section != "rolls":
            continue
        if (roll := state.rolls.get(roll_id)) and roll.is_live:
            live[roll_id] = roll.depends_on
        else:
            live.pop(roll_id, None)
    return live


def stale_keys(
    before: AnyState, after: AnyState, changed: Collection[Key], was_live: LiveRolls, live: LiveRolls
) -> set[Key]:
    stale = set(changed)
    involved: set[str] = set()  # The characters whose live rolls may have other moves now.
    all_live_rolls = can_pay_changed = identity_changed = False
    for section, entry_id in changed:
        if section == "rolls":
            involved.update(was_live.get(entry_id, ()), live.get(entry_id, ()))
        elif section == "characters":
            involved.add(entry_id)
            old, new = before.characters.get(entry_id), after.characters.get(entry_id)
            if old and new and _identity(old) == _identity(new):
                can_pay_changed |= bool(old.points) != bool(new.points)
            else:
                stale.update((each, entry_id) for each in (*_OF_A_CHARACTER, "portraits"))
                identity_changed = True
        elif section in _OF_A_CHARACTER:
            involved.add(entry_id)
            if section == "sheets":
                stale.update((each, entry_id) for each in _OF_A_CHARACTER)
        elif section == "table" or section in after.game.sections:
            all_live_rolls = True
            if before.table.settings != after.table.settings:
                stale.update(("uses", character_id) for character_id in after.characters)
    if identity_changed:
        stale.add(TABLE)
        stale.update((each, other) for each in (*_NAMING_CHARACTERS, *after.own) for other in after.section(each))
    for roll_id, characters in live.items():
        if (
            all_live_rolls
            or not involved.isdisjoint(characters)
            or (can_pay_changed and after.rolls[roll_id].invites_outsiders)
        ):
            stale.add(("rolls", roll_id))
    return stale
