"""What a successful check does to its targets: a hit, healing, a Guard or a challenge, or why it does nothing."""

from msgspec.structs import replace

from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import Hit, Unapplied
from croupier.games.l5r.checks.wording import emit_for_check
from croupier.games.l5r.fights.healing import Healed, heal
from croupier.games.l5r.fights.hit import land, struck_by
from croupier.games.l5r.fights.tags import put_guard
from croupier.games.l5r.state import Check, Draft, State
from croupier.games.l5r.techniques.challenge import offer_challenge
from croupier.text.message import Message, say

HEALED: dict[str | None, Healed] = {"heal": "fatigue", "calm": "strife"}


def why_unapplied(state: State, check: Check) -> Unapplied | None:
    """Why a success would apply nothing, where its roller may expect that it does."""
    if check.effect == "damage":
        if not state.table.settings.apply_harm:
            return "harm_off"
        if not check.targets:
            return "no_target"
        return None if struck_by(check) else "spared"
    if check.technique:
        return "untold" if check.effect is None else "none" if check.effect == "none" else None
    if check.action == "attack":
        return "no_weapon"
    return "no_attack" if check.item and check.targets else None


def waits_for_reveal(state: State, check: Check) -> bool:
    """Whether the effect would give a secret away: the roll itself, or between player characters, its TN."""
    if check.secret and check.effect in {"guard", "challenge"}:
        return True
    if not check.concealed or check.effect not in {"damage", "heal", "calm", "guard"}:
        return False

    def is_pc(character_id: str) -> bool:
        return character_id in state.characters and state.characters[character_id].is_player_character

    reached = struck_by(check) if check.effect == "damage" else check.recipients
    return is_pc(check.character) and any(map(is_pc, reached))


def with_effect(state: State, check: Check) -> Check:
    """A check that has just succeeded, with its effect due, waiting, or known to be none."""
    if unapplied := why_unapplied(state, check):
        return replace(check, unapplied=unapplied)
    check = replace(check, is_held=waits_for_reveal(state, check))
    if check.effect != "damage":
        return check
    return replace(check, hit=Hit()) if check.is_held else replace(check, hit=Hit(), step="spend", closed_at=None)


def is_due(check: Check) -> bool:
    """Whether a check that has just ended has an effect to apply now. A hit waits for its opportunities."""
    if check.hit:
        return not (check.is_held or check.can_spend)
    has_effect = check.effect in {"heal", "calm", "guard", "challenge"}
    return has_effect and not check.is_held and check.outcome is not None and check.outcome.success


def apply_effect(draft: Draft, check: Check) -> None:
    if check.hit:
        land(draft, check)
        return
    amount = (check.outcome and check.outcome.amount) or 0
    present = [each for each in check.recipients if each in draft.state.characters]
    removed = {}
    for recipient in present:
        if healed := HEALED.get(check.effect):
            _announce_healing(draft, check, recipient, healed)
            removed[recipient] = heal(draft, recipient, healed, amount)
        elif check.effect == "guard":
            put_guard(draft, recipient, check.character, amount)
        elif check.effect == "challenge":
            offer_challenge(draft, check, recipient)
    amounts = tuple(removed.get(each, 0) for each in check.recipients) if removed else ()
    draft.put_roll(replace(check, amounts=amounts, is_held=False))


def _announce_healing(draft: Draft, check: Check, recipient: str, healed: Healed) -> None:
    def words(sight: Sight) -> Message:
        name = sight.name(check.character)
        if recipient == check.character:
            return say(f"l5r.events.heals_self.{healed}", name=name)
        return say(f"l5r.events.heals.{healed}", name=name, target=sight.name(recipient))

    emit_for_check(draft, check, "healing", words)


def cancel_held_effects(draft: Draft, character_id: str | None = None) -> None:
    """For one character or for all, so that a later reveal applies nothing."""
    for check in draft.state.rolls.values():
        if check.is_held and character_id in {None, check.character}:
            draft.put_roll(replace(check, is_held=False))
