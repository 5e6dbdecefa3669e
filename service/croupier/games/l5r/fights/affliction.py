"""What an affliction does when its bearer becomes compromised, by the ring that they last rolled (p. 271)."""

from croupier.engine.rules.events import CharacterEvent
from croupier.games.l5r.checks.parts import BlowSource
from croupier.games.l5r.fights.conditions import put_condition
from croupier.games.l5r.fights.strike import cause_strike
from croupier.games.l5r.state import VOID, Draft
from croupier.text.message import say

_SEVERITY_IN_WATER = 5


def give_way_to_affliction(draft: Draft, character_id: str) -> None:
    character, check = draft.state.characters[character_id], draft.subject
    if character.is_dead:
        return
    message = say(f"l5r.events.affliction.{character.last_ring or 'no_ring'}", name=character.name)
    draft.emit_for_character(CharacterEvent("affliction", message, character_id))
    match character.last_ring:
        case "void":
            VOID.reset(draft, character_id, 0, "afflicted")
        case "fire":
            put_condition(draft, character_id, "enraged")
        case "water" if draft.state.table.settings.apply_harm:
            is_secret = check is not None and check.secret and check.character == character_id
            cause_strike(draft, character_id, BlowSource(_SEVERITY_IN_WATER, secret=is_secret))
