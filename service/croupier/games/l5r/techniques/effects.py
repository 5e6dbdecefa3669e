"""What a successful check does to its targets: a hit, healing, a Guard or a challenge, or why it does nothing."""

from msgspec.structs import replace

from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import Hit, Unapplied
from croupier.games.l5r.checks.wording import emit_for_check
from croupier.games.l5r.fights.healing import Healed, heal
from croupier.games.l5r.fights.hit import land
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
        return None if check.reached else "spared"
    if check.technique:
        return "untold" if check.effect is None else "none" if check.effect == "none" else None
    if check.action == "attack":
        return "no_weapon"
    return "no_attack" if check.item and check.targets else None


def with_hold(state: State, check: Check) -> Check:
    """An effect waits where it would give a secret away: the roll itself, or between player characters, its TN."""

    def is_pc(character_id: str) -> bool:
        return character_id in state.characters and state.characters[character_id].is_player_character

    if check.secret and check.effect in {"guard", "challenge"}:
        return replace(check, held_for=check.reached)
    shows_tn = check.concealed and check.effect in {"damage", "heal", "calm", "guard"} and is_pc(check.character)
    return replace(check, held_for=tuple(filter(is_pc, check.reached)) if shows_tn else ())


def with_effect(state: State, check: Check) -> Check:
    """A check that has just succeeded, with its effect due, waiting, or known to be none."""
    if unapplied := why_unapplied(state, check):
        return replace(check, unapplied=unapplied)
    check = with_hold(state, check)
    if check.effect != "damage":
        return check
    check = replace(check, hit=Hit())
    return replace(check, step="spend", closed_at=None) if check.reached_at_once else check


def apply_due_effect(draft: Draft, check: Check) -> None:
    """For a check that has just succeeded. A hit waits for its opportunities."""
    if check.reached_at_once and not check.unapplied and not (check.hit and check.can_spend):
        _apply(draft, check, check.reached_at_once)


def apply_held_effect(draft: Draft, check: Check) -> None:
    """After a reveal. A hit that still waits for its opportunities will land on all its targets together."""
    if not check.is_held or with_hold(draft.state, check).is_held:
        return
    released = replace(check, held_for=())
    draft.put_roll(released)
    if check.step != "spend":
        _apply(draft, released, check.held_for)


def _apply(draft: Draft, check: Check, recipients: tuple[str, ...]) -> None:
    if check.hit:
        land(draft, check, recipients)
        return
    amount, removed = (check.outcome and check.outcome.amount) or 0, {}
    for recipient in [each for each in recipients if each in draft.state.characters]:
        if healed := HEALED.get(check.effect):
            _announce_healing(draft, check, recipient, healed)
            removed[recipient] = heal(draft, recipient, healed, amount)
        elif check.effect == "guard":
            put_guard(draft, recipient, check.character, amount)
        elif check.effect == "challenge":
            offer_challenge(draft, check, recipient)
    if removed:
        draft.put_roll(replace(check, amounts=check.amounts_with(removed)))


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
            draft.put_roll(replace(check, held_for=()))
