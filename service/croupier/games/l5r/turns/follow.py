"""What follows for turns and duels from any action."""

from msgspec.structs import replace

from croupier.games.l5r.duels.center import drop_held_dice
from croupier.games.l5r.duels.duel import follow_duel
from croupier.games.l5r.duels.stored import DUEL
from croupier.games.l5r.fights.conditions import rules_on
from croupier.games.l5r.fights.tags import end_tags
from croupier.games.l5r.state import Character, Draft, State
from croupier.games.l5r.turns.order import takes_part
from croupier.games.l5r.turns.passing import put_turn
from croupier.games.l5r.turns.stored import Turn


def follow_action(draft: Draft) -> None:
    if check := draft.subject:
        drop_held_dice(draft, check)
    _end_guards_of_the_gone(draft)
    if draft.state.entry(DUEL):
        follow_duel(draft)
    if (turn := draft.state.table.turn) and _may_change_order(draft):
        put_turn(draft, _without_removed(draft, turn))
    if turn := draft.state.table.turn:
        for squad in turn.order:
            if len(squad) > 1:
                _share_stance(draft, squad)


def _end_guards_of_the_gone(draft: Draft) -> None:
    """A guard who has died or left the scene has no next turn to end their Guard."""
    changed = (entry for entry in draft.written.values() if isinstance(entry, Character))
    if gone := {each.id for each in changed if each.is_dead or not each.in_scene}:
        end_tags(draft, lambda _, tag: tag.guard in gone)


def _may_change_order(draft: Draft) -> bool:
    """Most actions change no character's place, and sorting a large table for each would be slow."""
    for section, entry_id in draft.written:
        if section in {"sheets", DUEL[0]}:
            return True
        if section == "characters" and _place_of(draft.before, entry_id) != _place_of(draft.state, entry_id):
            return True
    return False


def _place_of(state: State, character_id: str) -> object:
    each = state.characters.get(character_id)
    return each and (takes_part(each), each.initiative, each.unrevealed_initiative, each.kind, each.group)


def _without_removed(draft: Draft, turn: Turn) -> Turn:
    characters = draft.state.characters
    acting = tuple(each for each in turn.acting if each in characters)
    return replace(
        turn,
        character=turn.character if turn.character in characters else next(iter(acting), None),
        acting=acting,
        passed=tuple(each for each in turn.passed if each in characters),
        latest={each: latest for each, latest in turn.latest.items() if each in characters},
    )


def _share_stance(draft: Draft, squad: tuple[str, ...]) -> None:
    """The stance that one minion takes is the whole squad's (p. 317)."""
    before, members = draft.before.characters, [draft.state.characters[each] for each in squad]
    ring = next((each.stance for each in members if each.id in before and each.stance != before[each.id].stance), None)
    for member in members if ring else ():
        if member.stance != ring and not any(rule.holds_stance for rule in rules_on(draft.state, member.id)):
            draft.put_character(replace(member, stance=ring, secret_stance=None))
