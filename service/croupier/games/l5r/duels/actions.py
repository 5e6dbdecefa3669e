"""A duel's actions that have no check."""

from croupier.games.l5r.fights.conditions import why_cannot_act
from croupier.games.l5r.fights.expiry import note_action
from croupier.games.l5r.sheet import ActionType
from croupier.games.l5r.state import Draft


def take_action(draft: Draft, character_id: str, *types: ActionType) -> None:
    character, sheet = draft.state.characters[character_id], draft.state.sheets[character_id]
    for each in types:
        if refusal := why_cannot_act(character, sheet, each, in_conflict=True):
            raise refusal
    note_action(draft, character_id, *types)
