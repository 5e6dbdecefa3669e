"""An assistant takes 1 strife to cancel one of a check's strife symbols (p. 26)."""

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.intent import OnRoll, intent
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.wording import emit_for_check
from croupier.games.l5r.fights.conditions import why_down
from croupier.games.l5r.state import Check, Draft, State
from croupier.games.l5r.strife import change_strife
from croupier.text.message import Message, say


class Absorb(OnRoll, frozen=True):
    character: CharacterId


def why_cannot_absorb(state: State, check: Check, assistant: str) -> Refusal | None:
    if assistant not in check.assist or assistant not in state.characters:
        return Refusal("invalid", say("l5r.refusals.absorb.no_assistant"))
    if assistant in (*check.pledged, *check.absorbed):
        return Refusal("limit_reached", say("l5r.refusals.absorb.once"))
    if check.outcome:
        has_strife = check.can_absorb and check.strife_to_cancel > 0
    else:
        in_play = (die for index, die in enumerate(check.dice) if die.kept or index >= check.choose_from)
        has_strife = check.is_open and sum("T" in die.symbols for die in in_play) > len(check.pledged)
    if not has_strife:
        return Refusal("wrong_step", say("l5r.refusals.absorb.no_strife"))
    return why_down(state.characters[assistant], state.sheets[assistant])


@intent("check.absorb", "owner")
def absorb(draft: Draft, args: Absorb) -> None:
    """As an assistant, take 1 strife to cancel one of the check's. Before the keep, it is taken only if one is kept."""
    check = draft.state.rolls[args.roll]
    if refusal := why_cannot_absorb(draft.state, check, args.character):
        raise refusal
    if check.outcome is None:
        draft.put_roll(replace(check, pledged=(*check.pledged, args.character)))
        _announce(draft, check, args.character, "l5r.events.absorbed.pledged")
        return
    draft.put_roll(replace(check, absorbed=(*check.absorbed, args.character)))
    take_strife_for(draft, check, args.character)
    change_strife(draft, check.character, -1, "assisted")


def take_strife_for(draft: Draft, check: Check, assistant: str) -> None:
    _announce(draft, check, assistant, "l5r.events.absorbed.taken")
    change_strife(draft, assistant, 1, "assisting")


def _announce(draft: Draft, check: Check, assistant: str, key: str) -> None:
    def words(sight: Sight) -> Message:
        return say(key, name=sight.name(assistant), roller=sight.name(check.character))

    emit_for_check(draft, check, "absorbed", words)


def close_absorbing(draft: Draft, character_id: str | None = None) -> None:
    """End the time for it, on one character's finished checks or on all."""
    for check in draft.state.rolls.values():
        if check.can_absorb and character_id in {None, check.character}:
            draft.put_roll(replace(check, can_absorb=False))
