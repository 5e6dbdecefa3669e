"""Center (p. 260): skill dice rolled ahead, to be swapped into the next check with that skill."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.references import CharacterId, FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count, Input
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, OnRoll, intent
from croupier.engine.rules.rolls import require_dice
from croupier.engine.views.sight import GM, Sight
from croupier.games.l5r.checks.plan import is_rolling
from croupier.games.l5r.checks.reroll import at_next_step
from croupier.games.l5r.checks.wording import dice_words, emit_for_check, face_words, skill_name
from croupier.games.l5r.dice import SIZES, Die
from croupier.games.l5r.duels.actions import take_action
from croupier.games.l5r.duels.events import announce_in_duel
from croupier.games.l5r.duels.stored import require_duel
from croupier.games.l5r.state import Check, Draft
from croupier.games.l5r.turns.stored import Centered
from croupier.text.message import say


class Center(Args, frozen=True):
    character: CharacterId
    skill: FreeId


class Swap(Input, frozen=True):
    die: Count
    held: Count


class SwapDice(OnRoll, frozen=True):
    swaps: Annotated[tuple[Swap, ...], Meta(min_length=1, max_length=limits.POOL_DICE)]


@intent("duel.center", "owner")
def center(draft: Draft, args: Center) -> None:
    """In Void stance, roll a skill's dice and hold them. `duel.swap` puts any of them into its next check."""
    require_duel(draft.state, args.character)
    character, skill = draft.state.characters[args.character], skill_name(args.skill)
    if character.true_stance != "void":
        raise Refusal("wrong_step", say("l5r.duel.refusals.not_void", name=character.name))
    if is_rolling(draft.state, character.id, Sight(draft.state.characters, GM)):
        raise Refusal("wrong_step", say("l5r.refusals.finish_first", name=character.name))
    if not (rank := draft.state.sheets[character.id].skills.get(args.skill, 0)):
        raise Refusal("invalid", say("l5r.duel.refusals.no_rank", name=character.name, skill=skill))
    take_action(draft, character.id, "support")
    faces = tuple(draft.roll([SIZES["skill"]] * rank))
    draft.put_character(replace(draft.state.characters[character.id], centered=Centered(args.skill, faces)))
    dice = dice_words(Die("skill", face) for face in faces)
    message = say("l5r.duel.events.centered", name=character.name, skill=skill, dice=dice)
    announce_in_duel(draft, CharacterEvent("centered", message, character.id))


@intent("duel.swap", "owner")
def swap_dice(draft: Draft, args: SwapDice) -> None:
    """Before the keep, replace rolled dice with those that Center holds."""
    check = draft.state.rolls[args.roll]
    character = draft.state.characters.get(check.character)
    if not (check.is_before_keep and character and character.centered and character.centered.skill == check.skill):
        raise Refusal("wrong_step", say("l5r.duel.refusals.nothing_held"))
    held, taken = character.centered.faces, [swap.held for swap in args.swaps]
    require_dice([swap.die for swap in args.swaps], len(check.dice))
    require_dice(taken, len(held))
    dice, changes = list(check.dice), []
    for swap in args.swaps:
        new = Die("skill", held[swap.held], kept=dice[swap.die].kept)
        changes.append(say("l5r.labels.change.face", old=face_words(dice[swap.die]), new=face_words(new)))
        dice[swap.die] = new
    left = tuple(face for index, face in enumerate(held) if index not in taken)
    draft.put_character(replace(character, centered=replace(character.centered, faces=left) if left else None))
    draft.put_roll(at_next_step(replace(check, dice=tuple(dice))))
    emit_for_check(
        draft,
        check,
        "modified",
        lambda sight: say("l5r.duel.events.swapped", name=sight.name(check.character), changes=changes),
    )


def drop_held_dice(draft: Draft, check: Check) -> None:
    """Held dice are for one check, and go once its dice have been kept."""
    character = draft.state.characters.get(check.character)
    if character and character.centered and character.centered.skill == check.skill:
        earlier = draft.before.rolls.get(check.id)
        if earlier and earlier.is_before_keep and not check.is_before_keep and check.step != "discarded":
            draft.put_character(replace(character, centered=None))
