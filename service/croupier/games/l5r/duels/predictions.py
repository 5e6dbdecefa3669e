"""Predict (p. 260): a sealed guess at the stance that the foe will choose."""

from typing import Literal

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, intent
from croupier.games.l5r.checks.wording import ring_name
from croupier.games.l5r.duels.actions import take_action
from croupier.games.l5r.duels.events import announce_in_duel
from croupier.games.l5r.duels.stored import put_duelist, require_duel, running_duel
from croupier.games.l5r.sheet import Ring
from croupier.games.l5r.state import Draft, State
from croupier.games.l5r.strife import change_strife
from croupier.text.message import say

_STRIFE_IF_PREDICTED = 4


class Predict(Args, frozen=True):
    character: CharacterId
    ring: Literal["air", "earth", "fire", "water"]


class PredictedEvent(CharacterEvent, frozen=True, kw_only=True):
    ring: Ring


@intent("duel.predict", "owner")
def predict(draft: Draft, args: Predict) -> None:
    """Seal the stance that the foe will choose. It holds until the end of the predictor's next turn."""
    duelist = require_duel(draft.state, args.character).duelist(args.character)
    take_action(draft, args.character, "attack", "scheme")
    latest = draft.state.table.turn.latest.get(args.character) if draft.state.table.turn else None
    until = latest.round + 1 if latest else 1
    put_duelist(draft, replace(duelist, prediction=draft.seal(args.ring), predicts_until=until))
    message = say("l5r.duel.events.predicts", name=draft.name(args.character))
    announce_in_duel(draft, CharacterEvent("sealed", message, args.character))


def require_open_stance(state: State, character_id: str, ring: Ring) -> None:
    if (duel := running_duel(state, character_id)) and duel.duelist(character_id).barred_ring == ring:
        raise Refusal("wrong_step", say("l5r.duel.refusals.predicted", ring=ring_name(ring)))


def apply_prediction(draft: Draft, character_id: str, ring: Ring) -> None:
    """Call it last in an intent that chooses a stance: if the foe predicted that one, it replaces all the intent did.

    By then the intent has passed its refusals and rolled its dice, so neither tells a right guess from a wrong one.
    """
    duel = running_duel(draft.state, character_id)
    if duel is None or draft.is_preview:
        return
    predictor = duel.foe_of(character_id)
    draft.must_repeat(predictor.predicts_until)  # So that an undo's conflicts do not depend on the sealed ring.
    if predictor.prediction is None or predictor.prediction.text != ring:
        return
    draft.rewind()
    draft.showed_sealed = True
    put_duelist(draft, replace(predictor, prediction=None, predicts_until=0))
    put_duelist(draft, replace(require_duel(draft.state).duelist(character_id), barred_ring=ring))
    character, foe = (draft.state.characters[each] for each in (character_id, predictor.id))
    if character.stance == ring:
        draft.put_character(replace(character, stance=None))
    message = say("l5r.duel.events.predicted", name=character.name, foe=foe.name, ring=ring_name(ring))
    announce_in_duel(draft, PredictedEvent("predicted", message, character_id, ring=ring))
    change_strife(draft, character_id, _STRIFE_IF_PREDICTED, "predicted")
    draft.data["predicted"] = ring
