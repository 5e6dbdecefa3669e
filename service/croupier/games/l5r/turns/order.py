"""The order of turns (p. 250), and whose turn it is."""

from collections.abc import Callable, Collection

from croupier.games.l5r.state import Character, State

Order = tuple[tuple[str, ...], ...]  # Each place holds one character, or the minions of a squad.

_KINDS = ("pc", "adversary", "minion")


def turns_are_running(state: State) -> bool:
    return state.table.turn is not None


def has_turn(state: State, character_id: str) -> bool:
    return state.table.turn is not None and character_id in state.table.turn.acting


def is_anothers_turn(state: State, character_id: str) -> bool:
    turn = state.table.turn
    return turn is not None and bool(turn.acting) and character_id not in turn.acting


def takes_part(character: Character) -> bool:
    return character.in_scene and not character.hidden and "dead" not in character.conditions


def true_initiative(character: Character) -> int | None:
    initiative = character.unrevealed_initiative or character.initiative
    return initiative.value if initiative else None


def public_initiative(character: Character) -> int | None:
    return character.initiative.value if character.initiative else None


def minions_with(state: State, character: Character) -> list[Character]:
    """The other minions of a minion's group who take part."""
    if character.kind != "minion" or character.group is None:
        return []
    return [
        each
        for each in state.characters.values()
        if each.group == character.group and each.kind == "minion" and each.id != character.id and takes_part(each)
    ]


def order_of(state: State, characters: Collection[Character], initiative: Callable[[Character], int | None]) -> Order:
    """Those who take part and have an initiative. Minions of one group with the same initiative are a squad."""
    ranked = sorted(
        (-value, state.sheets[each.id].honor, _KINDS.index(each.kind), each.since, each.id)
        for each in characters
        if takes_part(each) and (value := initiative(each)) is not None
    )
    places: dict[object, list[str]] = {}
    for value, *_, character_id in ranked:
        character = state.characters[character_id]
        is_grouped = character.kind == "minion" and character.group is not None
        places.setdefault((character.group, value) if is_grouped else character_id, []).append(character_id)
    return tuple(map(tuple, places.values()))
