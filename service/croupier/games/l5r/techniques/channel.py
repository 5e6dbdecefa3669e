"""Channelling (pp. 189-190): holding an invocation's dice for the next one of that ring."""

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.intent import intent
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.keep import require_legal_keep
from croupier.games.l5r.checks.reroll import ChooseDice
from croupier.games.l5r.checks.wording import dice_words, emit_for_check, ring_name
from croupier.games.l5r.dice import Die
from croupier.games.l5r.fights.lasting_harm import suffer_conditions
from croupier.games.l5r.state import Channel, Check, Draft, State
from croupier.text.message import Message, say


def why_cannot_channel(state: State, check: Check) -> Refusal | None:
    if check.technique_kind != "invocation" or check.strike:
        return Refusal("invalid", say("l5r.refusals.channel.no_invocation"))
    if not check.is_before_keep:
        return Refusal("wrong_step", say("l5r.refusals.channel.not_now"))
    if not state.table.conflict and any(die.held for die in check.dice):
        return Refusal("wrong_step", say("l5r.refusals.channel.once"))
    return None


@intent("check.channel", "owner")
def channel(draft: Draft, args: ChooseDice) -> None:
    """In place of an invocation's keep: end it with no outcome, and hold those dice for the next of its ring."""
    check = draft.state.rolls[args.roll]
    if refusal := why_cannot_channel(draft.state, check):
        raise refusal
    require_legal_keep(draft, check, args.dice)
    if not args.dice:
        raise Refusal("invalid", say("l5r.refusals.keep.too_few"))
    assert check.ring
    ring, chosen = check.ring, [check.dice[index] for index in sorted(args.dice)]
    held = tuple(Die(die.kind, die.face, entered=die.entered, held=True) for die in chosen)
    draft.put_character(replace(draft.state.characters[check.character], channel=Channel(ring, held)))
    shown = tuple(replace(die, kept=False, held=index in args.dice) for index, die in enumerate(check.dice))
    check = replace(check, dice=shown, step="done", closed_at=draft.seq, channelled=True, owes_point=False, pledged=())
    draft.put_roll(check)

    def words(sight: Sight) -> Message:
        name = sight.name(check.character)
        return say("l5r.events.channelled", name=name, ring=ring_name(ring), dice=dice_words(held))

    emit_for_check(draft, check, "channelled", words)
    suffer_conditions(draft, check)
