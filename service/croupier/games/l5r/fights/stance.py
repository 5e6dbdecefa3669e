"""Conflicts, and the stances that count only during one."""

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.events import CharacterEvent, Event
from croupier.engine.rules.intent import Args, intent
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.wording import ring_name
from croupier.games.l5r.duels.predictions import apply_prediction, require_open_stance
from croupier.games.l5r.endings import after
from croupier.games.l5r.fights.conditions import rules_on
from croupier.games.l5r.fights.tags import end_tags
from croupier.games.l5r.sheet import Ring
from croupier.games.l5r.state import Character, Check, Draft, SecretStance, State
from croupier.text.message import say


class SetConflict(Args, frozen=True):
    on: bool


class SetStance(Args, frozen=True):
    character: CharacterId
    ring: Ring


class ConflictEvent(Event, frozen=True):
    on: bool


class StanceEvent(CharacterEvent, frozen=True, kw_only=True):
    ring: Ring


@intent("scene.conflict", "gm")
def set_conflict(draft: Draft, args: SetConflict) -> None:
    """Start or end a conflict. Its end clears every stance and initiative."""
    put_conflict(draft, on=args.on)


def put_conflict(draft: Draft, *, on: bool) -> None:
    if on == draft.state.table.conflict:
        return
    draft.put_table(replace(draft.state.table, conflict=True) if on else after("conflict", draft.state.table))
    for character in draft.state.characters.values():
        changed = _in_opening_stance(character) if on else after("conflict", after("turn", character))
        if changed != character:
            draft.put_character(changed)
    draft.announce(
        ConflictEvent("conflict", say("l5r.events.conflict.begins" if on else "l5r.events.conflict.ends"), on)
    )
    if not on:
        end_tags(draft, lambda _, tag: tag.until == "turn")


def _in_opening_stance(character: Character) -> Character:
    """Initiative is often rolled just before the conflict starts, and its ring is the first stance."""
    for initiative in (character.initiative, character.unrevealed_initiative):
        if initiative and initiative.ring:
            character = _in_stance(character, initiative.ring, initiative.roll if initiative.secret else None)
    return character


def _in_stance(character: Character, ring: Ring, secret_roll: str | None = None) -> Character:
    if secret_roll:
        return replace(character, secret_stance=SecretStance(ring, secret_roll))
    return replace(character, stance=ring, secret_stance=None)


def take_stance_of(draft: Draft, check: Check) -> None:
    """A check in another ring than its stance changes nothing. A public one shows a stance that was secret."""
    if check.stance and check.stance == check.ring:
        character = draft.state.characters[check.character]
        draft.put_character(_in_stance(character, check.stance, check.id if check.secret else None))


def reveal_stance(draft: Draft, check: Check) -> None:
    character = draft.state.characters[check.character]
    if (secret := character.secret_stance) and secret.roll == check.id:
        draft.put_character(_in_stance(character, secret.ring))


def stance_seen(character: Character, sight: Sight) -> Ring | None:
    return character.true_stance if character.secret_stance and sight.owns(character.id) else character.stance


def require_ring(draft: Draft, character_id: str, ring: Ring) -> None:
    if not draft.state.sheets[character_id].rings.value(ring):
        raise Refusal("invalid", say("l5r.refusals.ring_is_zero", name=draft.name(character_id), ring=ring_name(ring)))


def held_stance(state: State, character_id: str, sight: Sight) -> Ring | None:
    """The stance that a condition keeps the character in."""
    is_held = any(rule.holds_stance for rule in rules_on(state, character_id))
    return stance_seen(state.characters[character_id], sight) if is_held else None


def require_free_to_take(state: State, character_id: str, ring: Ring, sender: Sight) -> None:
    if (held := held_stance(state, character_id, sender)) and held != ring:
        message = say("l5r.refusals.stance.held", name=sender.name(character_id), ring=ring_name(held))
        raise Refusal("wrong_step", message)
    require_open_stance(state, character_id, ring)


@intent("stance.set", "owner")
def set_stance(draft: Draft, args: SetStance) -> None:
    """Take a stance in a conflict."""
    if not draft.state.table.conflict:
        raise Refusal("wrong_step", say("l5r.refusals.no_conflict"))
    require_ring(draft, args.character, args.ring)
    require_free_to_take(draft.state, args.character, args.ring, Sight(draft.state.characters, draft.by.audience))
    character = draft.state.characters[args.character]
    draft.put_character(_in_stance(character, args.ring))
    message = say("l5r.events.stance", name=character.name, ring=ring_name(args.ring))
    event = StanceEvent("stance", message, character.id, ring=args.ring)
    draft.emit_if(lambda sight: sight.knows(character.id), event)
    apply_prediction(draft, character.id, args.ring)
