"""The order of turns (p. 250), and whose turn it is."""

from collections.abc import Callable

from croupier.games.l5r.duels.stored import running_duel
from croupier.games.l5r.state import Character, State
from croupier.games.l5r.turns.stored import Order

_KINDS = ("pc", "adversary", "minion")


def turns_are_running(state: State) -> bool:
    return state.table.turn is not None


def has_turn(state: State, character_id: str) -> bool:
    return state.table.turn is not None and character_id in state.table.turn.acting


def is_anothers_turn(state: State, character_id: str) -> bool:
    turn = state.table.turn
    return turn is not None and bool(turn.acting) and character_id not in turn.acting


def takes_part(character: Character) -> bool:
    return character.in_scene and not character.hidden and not character.is_dead


def true_initiative(character: Character) -> int | None:
    initiative = character.unrevealed_initiative or character.initiative
    return initiative.value if initiative else None


def public_initiative(character: Character) -> int | None:
    return character.initiative.value if character.initiative else None


def fellow_minions(state: State, character: Character) -> list[Character]:
    """The other minions of a minion's group."""
    if character.kind != "minion" or character.group is None:
        return []
    return [
        each
        for each in state.characters.values()
        if each.group == character.group and each.kind == "minion" and each.id != character.id
    ]


def order_of(state: State, initiative: Callable[[Character], int | None]) -> Order:
    """Those who take part and have an initiative, or in a duel its two. Minions of a group who tie are a squad."""
    present = {each.id: each for each in state.characters.values() if takes_part(each)}
    if duel := running_duel(state):
        duelists = (each for each in duel.duelists if each.id in present)
        values = {each.id: (initiative(present[each.id]) or 0) + (each.bid or 0) for each in duelists}
        return tuple((each,) for each in _ranked(state, values))
    values = {each.id: value for each in present.values() if (value := initiative(each)) is not None}
    groups = {each.id: each.group for each in present.values() if each.kind == "minion" and each.group}
    # A minion with no initiative of its own goes with the best of its group.
    best = {groups[each]: values[each] for each in sorted(values, key=values.__getitem__) if each in groups}
    values = {each: best[group] for each, group in groups.items() if group in best} | values
    places: dict[object, list[str]] = {}
    for each in _ranked(state, values):
        places.setdefault((groups[each], values[each]) if each in groups else each, []).append(each)
    return tuple(map(tuple, places.values()))


def _ranked(state: State, initiatives: dict[str, int]) -> list[str]:
    def rank(character_id: str) -> tuple[int, int, int, int, str]:
        character, honor = state.characters[character_id], state.sheets[character_id].honor
        return -initiatives[character_id], honor, _KINDS.index(character.kind), character.since, character_id

    return sorted(initiatives, key=rank)
