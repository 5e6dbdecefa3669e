"""Initiative: the number that a check gives a character, and who may see it."""

from msgspec.structs import replace

from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import Outcome
from croupier.games.l5r.state import Character, Check, Draft, Initiative, State
from croupier.games.l5r.strife import vigilance_of

INITIATIVE_TN = 1


def initiative_of(state: State, check: Check, outcome: Outcome) -> int:
    base = vigilance_of(state, check.character) if check.surprised else state.sheets[check.character].full_focus
    return base + 1 + outcome.bonus if outcome.success else base


def put_initiative(draft: Draft, check: Check, value: int) -> None:
    character = draft.state.characters[check.character]
    initiative = Initiative(value, check.ring, check.id, check.secret, check.concealed)
    if check.secret:
        draft.put_character(replace(character, unrevealed_initiative=initiative))
    elif check.concealed:
        draft.put_character(replace(character, initiative=None, unrevealed_initiative=initiative))
    else:
        draft.put_character(replace(character, initiative=initiative, unrevealed_initiative=None))


def reveal_initiative(draft: Draft, check: Check) -> None:
    unrevealed = draft.state.characters[check.character].unrevealed_initiative
    if unrevealed and unrevealed.roll == check.id:
        put_initiative(draft, check, unrevealed.value)


def sees_unrevealed_initiative(character: Character, sight: Sight) -> bool:
    unrevealed = character.unrevealed_initiative
    return unrevealed is not None and (sight.is_gm if unrevealed.concealed else sight.owns(character.id))


def initiative_seen(character: Character, sight: Sight) -> int | None:
    seen = character.unrevealed_initiative if sees_unrevealed_initiative(character, sight) else character.initiative
    return seen.value if seen else None
