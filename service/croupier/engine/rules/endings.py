"""How everyone is as a session ends. It is recorded, since a recap of that session cannot work it out later."""

from functools import partial

from croupier.engine.model.entries import Character
from croupier.engine.model.state import AnyState
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.game import game_of
from croupier.engine.views.sight import Sight
from croupier.text.message import say


class EndingEvent(CharacterEvent, frozen=True, kw_only=True):
    name: str
    points: int | None = None  # For a player character.


def announce_endings(draft: AnyDraft) -> None:
    for character in _present(draft.state):
        draft.emit(partial(_ending, draft.state, character))


def endings(state: AnyState, sight: Sight) -> list[EndingEvent]:
    """What `announce_endings` would tell that audience now."""
    return [event for character in _present(state) if (event := _ending(state, character, sight))]


def _present(state: AnyState) -> list[Character]:
    """Player characters first."""
    present = (each for each in state.characters.values() if each.is_player_character or each.in_scene)
    return sorted(present, key=lambda each: (not each.is_player_character, each.name, each.id))


def _ending(state: AnyState, character: Character, sight: Sight) -> EndingEvent | None:
    if not sight.knows(character.id):
        return None
    game, name = game_of(state), character.name
    standing = game.standing(character, state.sheets[character.id], sight)
    if not character.is_player_character:
        message = say("recap.ending.npc", name=name, standing=standing)
        return EndingEvent("ending", message, character.id, name=name) if standing else None
    points = game.currency.amount(character.points)
    if standing:
        message = say("recap.ending.with_standing", name=name, points=points, standing=standing)
    else:
        message = say("recap.ending.plain", name=name, points=points)
    return EndingEvent("ending", message, character.id, name=name, points=character.points)
