"""The finishing blow (p. 260): one attack out of turn, the first time that the foe is compromised or unmasks."""

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import intent
from croupier.games.l5r.duels.events import announce_in_duel
from croupier.games.l5r.duels.stored import put_duelist, require_duel, running_duel
from croupier.games.l5r.state import Check, Draft, State
from croupier.games.l5r.strife import OnCharacter, has_just_unmasked, is_compromised
from croupier.text.message import say


def aim_finishing_blow(state: State, character_id: str, targets: tuple[str, ...] = ()) -> str:
    """The foe whom a finishing blow must strike."""
    duel = running_duel(state, character_id)
    if duel is None or not duel.duelist(character_id).may_finish:
        raise Refusal("wrong_step", say("l5r.duel.refusals.no_opening"))
    foe = duel.foe_of(character_id).id
    if targets not in {(), (foe,)}:
        raise Refusal("invalid", say("l5r.duel.refusals.other_target", name=state.characters[foe].name))
    return foe


@intent("duel.decline", "owner")
def decline(draft: Draft, args: OnCharacter) -> None:
    """Let a finishing blow go."""
    aim_finishing_blow(draft.state, args.character)
    put_duelist(draft, replace(require_duel(draft.state).duelist(args.character), may_finish=False))
    _announce(draft, "declined", args.character, args.reason)


def use_opening(draft: Draft, character_id: str, checks: list[Check]) -> None:
    """The blow is made at once or never, so any action that the duelist rolls for uses it up."""
    duelist = require_duel(draft.state).duelist(character_id)
    for check in checks:
        is_new = check.id not in draft.before.rolls and check.step != "called" and check.action != "initiative"
        if duelist.may_finish and check.character == character_id and (is_new or _begins_blow(draft, check)):
            put_duelist(draft, replace(duelist, may_finish=False))


def _begins_blow(draft: Draft, check: Check) -> bool:
    return check.finishing and not draft.before.rolls[check.id].finishing


def give_opening(draft: Draft, character_id: str) -> None:
    """If this action made the duelist compromised or had them unmask, their foe earns the blow."""
    before, state, duel = draft.before, draft.state, require_duel(draft.state)
    duelist, foe = duel.duelist(character_id), duel.foe_of(character_id)
    breaks = is_compromised(state, character_id) and not is_compromised(before, character_id)
    someone_is_dead = any(state.characters[each].is_dead for each in duel.ids)
    if (breaks or has_just_unmasked(draft, character_id)) and not duelist.gave_opening and not someone_is_dead:
        put_duelist(draft, replace(duelist, gave_opening=True))
        put_duelist(draft, replace(foe, may_finish=True))
        _announce(draft, "earned", foe.id)


def _announce(draft: Draft, what: str, character_id: str, reason: str | None = None) -> None:
    characters, foe = draft.state.characters, require_duel(draft.state).foe_of(character_id).id
    message = say(f"l5r.duel.events.finishing.{what}", name=characters[character_id].name, foe=characters[foe].name)
    announce_in_duel(draft, CharacterEvent("finishing", message, character_id, reason))
