"""What ends as turns and rounds pass, or with a night's rest, and the actions that keep a condition going."""

from msgspec.structs import replace

from croupier.games.l5r.conditions import TURN_ACTIONS, Rule
from croupier.games.l5r.endings import after
from croupier.games.l5r.fights.conditions import drop_channel, end_conditions, put_condition, put_dying_rounds
from croupier.games.l5r.fights.tags import end_tags
from croupier.games.l5r.sheet import ActionType
from croupier.games.l5r.state import Draft
from croupier.games.l5r.turns.order import has_turn, turns_are_running


def note_action(draft: Draft, character_id: str, *actions: ActionType | None) -> None:
    """Record an action, which loses any channelled dice. Where nobody counts turns, a public one ends their Guard."""
    taken = [action for action in TURN_ACTIONS if action in actions]
    if not taken:
        return
    drop_channel(draft, character_id)
    if not turns_are_running(draft.state):
        if not (draft.subject and draft.subject.secret):
            end_tags(draft, lambda _, tag: tag.guard == character_id)
    elif has_turn(draft.state, character_id):
        character = draft.state.characters[character_id]
        draft.put_character(replace(character, acted=tuple(sorted({*character.acted, *taken}))))


def start_turn(draft: Draft, character_id: str) -> None:
    end_tags(draft, lambda bearer, tag: tag.until == "turn" and (tag.guard or bearer.id) == character_id)


def end_turn(draft: Draft, character_id: str) -> None:
    character = draft.state.characters[character_id]

    def wears_off(rule: Rule) -> bool:
        return bool(rule.ends_after_turn_without) and set(rule.ends_after_turn_without).isdisjoint(character.acted)

    draft.put_character(after("turn", character))
    end_conditions(draft, character_id, wears_off)
    if character.dying_rounds == 0:
        put_condition(draft, character_id, "dead")
        put_condition(draft, character_id, "dying", on=False)


def start_round(draft: Draft, rounds: int) -> None:
    for character in draft.state.characters.values():
        if character.dying_rounds and not character.is_dead:
            put_dying_rounds(draft, character.id, max(0, character.dying_rounds - rounds))


def rest(draft: Draft, character_id: str) -> None:
    end_conditions(draft, character_id, lambda rule: rule.ends_with == "rest")
