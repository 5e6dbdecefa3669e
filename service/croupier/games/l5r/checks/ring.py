"""A check's ring and the stance: which of the two sets the other (p. 251)."""

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.wording import ring_name
from croupier.games.l5r.fights.conditions import action_of_call
from croupier.games.l5r.fights.stance import held_stance, require_free_to_take, stance_seen
from croupier.games.l5r.sheet import Ring
from croupier.games.l5r.state import Check, State
from croupier.games.l5r.turns.order import has_turn, is_anothers_turn
from croupier.text.message import say


def required_ring(state: State, call: Check, sight: Sight) -> Ring | None:
    """The ring that a call leaves no choice about: the one that it names, or else that of a stance that must stay."""
    if call.ring:
        return call.ring
    if action_of_call(state, call) == "initiative":
        return held_stance(state, call.character, sight)
    return stance_seen(state.characters[call.character], sight)


def chooses_stance(state: State, check: Check, call: Check | None, sender: Sight) -> bool:
    """Whether the check's ring is a free choice of stance."""
    stance = stance_seen(state.characters[check.character], sender)
    is_bound = held_stance(state, check.character, sender) or (stance and _keeps_stance(state, check, call))
    return check.stance is not None and not is_bound


def _keeps_stance(state: State, check: Check, call: Check | None) -> bool:
    if call:
        return check.action != "initiative"
    return not has_turn(state, check.character) if check.finishing else is_anothers_turn(state, check.character)


def in_stance(state: State, check: Check, call: Check | None, sender: Sight) -> Check:
    """A check sets the stance. If it is called, or made on another's turn, the stance sets its ring."""
    if not state.table.conflict:
        return check
    who, named = check.character, call.ring if call else None
    stance, held = stance_seen(state.characters[who], sender), held_stance(state, who, sender)
    if held and named:
        return replace(check, stance=held)
    if stance and _keeps_stance(state, check, call):
        if not named and check.ring not in {None, stance}:
            raise Refusal("invalid", say("l5r.refusals.stance.ring", ring=ring_name(stance)))
        return replace(check, ring=named or stance, stance=stance)
    if check.ring:
        require_free_to_take(state, who, check.ring, sender)
    return replace(check, ring=check.ring or held, stance=check.ring or held)
