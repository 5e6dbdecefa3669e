"""What can be done on a check, and by whom."""

from msgspec.structs import replace

from croupier.engine.model.values import Json, present
from croupier.engine.views.shapes import Labelled, Move
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks import opportunity
from croupier.games.l5r.checks.assistants import why_cannot_absorb
from croupier.games.l5r.checks.consequences import suggested_keep
from croupier.games.l5r.checks.keep import Keep, allowed_keep, undecided_dice
from croupier.games.l5r.checks.modify import changeable_dice
from croupier.games.l5r.checks.parts import OpportunityUse
from croupier.games.l5r.checks.plan import is_rolling
from croupier.games.l5r.checks.reroll import takes_traits
from croupier.games.l5r.checks.ring import required_ring
from croupier.games.l5r.checks.traits import DISADVANTAGES, owed_reroll
from croupier.games.l5r.choices import BarredMove, Choices, LabelledMove, labelled
from croupier.games.l5r.fights.conditions import action_of_call, why_cannot_act
from croupier.games.l5r.fights.gear import usable_weapons
from croupier.games.l5r.fights.hit import is_spared
from croupier.games.l5r.fights.parry import why_cannot_parry
from croupier.games.l5r.sheet import RINGS, Ring, TraitKind
from croupier.games.l5r.state import Check, State
from croupier.games.l5r.strife import is_compromised
from croupier.games.l5r.techniques.channel import why_cannot_channel
from croupier.text.message import Message, say


class DiceMove(Move, frozen=True):
    dice: list[int]
    min: int
    max: int


class RerollMove(DiceMove, frozen=True):
    trait: TraitKind


class KeepMove(DiceMove, frozen=True):
    suggested: list[int]
    barred_dice: list[int] = []
    barred_reason: Labelled | None = None


class ModifyMove(Move, frozen=True):
    changeable: list[int]  # The dice that can be rerolled or set.
    extra_keep: bool


class ParryMove(Move, frozen=True):
    weapons: list[str]


class OpportunityMove(Move, frozen=True):
    label: Message
    opportunity: int  # Its price. `cost` is in Void points.
    max: int | None = None  # The largest `amount`, if it takes one.
    targets: list[str] | None = None
    rings: list[Ring] | None = None
    needs_reason: bool = False


def check_moves(state: State, check: Check, sight: Sight) -> list[Move]:
    who = check.rollers
    on_roll: Json = {"roll": check.id}
    if check.step == "called":
        return [*_answer(state, check, sight).moves, Move("check.correct", "gm", on_roll, 0)]
    if check.outcome:
        landing = [Move("hit.land", who, on_roll, 0)] if check.step == "spend" else []
        reveal = [Move("gm.reveal", "gm", on_roll, 0)] if check.is_held else []
        return [*_owners_choices(state, check, sight).moves, *_assistants_moves(state, check), *landing, *reveal]
    if not check.is_open:
        return []
    moves: list[Move] = []
    if check.step == "reroll" and (owed := owed_reroll(check)):
        moves.append(RerollMove("check.reroll", who, on_roll, 0, owed.dice, owed.fewest, owed.most, owed.kind))
    if keep := allowed_keep(state, check):
        moves.append(_keep_move(state, check, keep))
        if check.technique and keep.dice and not why_cannot_channel(state, check):
            moves.append(DiceMove("check.channel", who, on_roll, 0, *keep))
    moves += _owners_choices(state, check, sight).moves
    moves += _assistants_moves(state, check)
    if takes_traits(check) and _has_trait_to_add(state, check):
        moves.append(Move("check.traits", who, on_roll, 0))
    modify = ModifyMove("check.modify", who, on_roll, 0, changeable_dice(check), check.is_before_keep)
    moves.append(modify if state.table.settings.players_modify_dice else replace(modify, who="gm"))
    return moves


def barred_moves(state: State, check: Check, sight: Sight) -> list[BarredMove]:
    if check.step == "called":
        return _answer(state, check, sight).barred
    return _owners_choices(state, check, sight).barred if check.strike or check.hit_waits else []


def _answer(state: State, call: Check, sight: Sight) -> Choices:
    choices, who, action = Choices(), call.character, action_of_call(state, call)
    if not is_rolling(state, who, sight):
        fixed = present(character=who, ring=required_ring(state, call, sight), skill=call.skill, action=action)
        refusal = why_cannot_act(state.characters[who], state.sheets[who], action or "other", call=call)
        choices.add(Move("check.roll", [who], {"roll": call.id} | fixed, 0), refusal)
    return choices


def _assistants_moves(state: State, check: Check) -> list[Move]:
    return [
        LabelledMove("check.absorb", [each], {"roll": check.id, "character": each}, 0, label=say("l5r.labels.absorb"))
        for each in check.assist
        if not why_cannot_absorb(state, check, each)
    ]


def _keep_move(state: State, check: Check, keep: Keep) -> KeepMove:
    move = KeepMove("check.keep", check.rollers, {"roll": check.id}, 0, *keep, suggested_keep(state, check, keep))
    barred = [index for index in undecided_dice(check) if index not in keep.dice]
    if not barred:
        return move
    if is_compromised(state, check.character):
        reason = say("l5r.refusals.keep.compromised", name=state.characters[check.character].name)
    else:
        reason = say("l5r.refusals.keep.explosions")
    return replace(move, barred_dice=barred, barred_reason=labelled(reason))


def _has_trait_to_add(state: State, check: Check) -> bool:
    """A point can always exploit. Without one it takes a trait that is not in play, or an advantage to invert."""
    spent = {each.trait for each in check.traits if each.turned or each.kind in DISADVANTAGES}
    return bool(state.characters[check.character].points or state.sheets[check.character].traits.keys() - spent)


def _owners_choices(state: State, check: Check, sight: Sight) -> Choices:
    """Only owners get these: a parry shows the sheet, and opportunities end with a next check that may be secret."""
    choices, who = Choices(), check.character
    if check.strike and check.is_before_keep and sight.owns(who):
        parry = ParryMove("void.parry", [who], {"roll": check.id}, 1, usable_weapons(state.sheets[who]))
        choices.add(parry, why_cannot_parry(state, who))
    if check.can_spend and sight.owns(who):
        for use, terms in opportunity.USES.items():
            if opportunity.fits(state, check, use) and (move := _opportunity_move(state, check, use, sight)):
                choices.add(move, opportunity.why_cannot_spend(state, check, use, terms.price))
    return choices


def _opportunity_move(state: State, check: Check, use: OpportunityUse, sight: Sight) -> OpportunityMove | None:
    terms = opportunity.USES[use]
    targets = _targets(state, check, use, sight) if terms.on_another else None
    if targets == []:
        return None
    if opportunity.chooses_target(check, use):
        targets = [
            each
            for each in opportunity.open_to_critical(state, check)
            if each in state.characters and sight.knows(each)
        ]
        if not targets and opportunity.open_to_critical(state, check):
            return None
    most = min(check.opportunity_left, check.strife_to_cancel) if use == "calm" else check.opportunity_left
    return OpportunityMove(
        "check.opportunity",
        check.rollers,
        {"roll": check.id, "use": use},
        0,
        label=opportunity.use_name(use),
        opportunity=terms.price,
        max=most if terms.each else None,
        targets=targets,
        rings=[ring for ring in RINGS if ring != check.ring] if use == "foresight" else None,
        needs_reason=use == "other",
    )


def _targets(state: State, check: Check, use: OpportunityUse, sight: Sight) -> list[str]:
    return sorted(
        other.id
        for other in state.characters.values()
        if other.id != check.character
        and other.in_scene
        and sight.knows(other.id)
        and (use != "inflame" or not is_spared(state, check.character, other.id, sight))
    )
