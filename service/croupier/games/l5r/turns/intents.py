"""Moving the turn on, and setting an initiative by hand."""

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Amount, Count
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, intent
from croupier.games.l5r.duels.staredown import open_staredown
from croupier.games.l5r.duels.stored import running_duel
from croupier.games.l5r.state import Draft, Initiative
from croupier.games.l5r.turns.order import fellow_minions, order_of, takes_part, true_initiative
from croupier.games.l5r.turns.passing import (
    begin_next_turn,
    begin_turn,
    current_turn,
    end_turn,
    go_to_round,
    next_place,
    put_turn,
)
from croupier.games.l5r.turns.stored import LatestTurn
from croupier.text.message import say


class SetInitiative(Args, frozen=True):
    character: CharacterId
    value: Count | None
    group: bool = False


class NextTurn(Args, frozen=True):
    character: CharacterId | None = None
    round: Count | None = None

    def acting_for(self, state: AnyState) -> str | None:
        return state.table.turn.character if state.table.turn else None


class SetTurn(Args, frozen=True):
    character: CharacterId | None
    round: Amount


@intent("initiative.set", "gm")
def set_initiative(draft: Draft, args: SetInitiative) -> None:
    """Set an initiative, or clear it with null. With `group`, a minion's whole group gets it."""
    named = draft.state.characters[args.character]
    fellows = fellow_minions(draft.state, named) if args.group else []
    for character in [named, *filter(takes_part, fellows)]:
        if character.unrevealed_initiative or true_initiative(character) != args.value:
            _put_initiative(draft, character.id, args.value)


def _put_initiative(draft: Draft, character_id: str, value: int | None) -> None:
    character = draft.state.characters[character_id]
    ring = character.initiative.ring if character.initiative else None  # It is still the first stance.
    initiative = None if value is None else Initiative(value, ring, roll="")
    draft.put_character(replace(character, initiative=initiative, unrevealed_initiative=None))
    if value is None:
        message = say("l5r.turn.events.no_initiative", name=character.name)
    else:
        message = say("l5r.turn.events.initiative", name=character.name, initiative=value)
    draft.emit_if(lambda sight: sight.knows(character_id), CharacterEvent("initiative", message, character_id))


@intent("turn.next", "owner")
def next_turn(draft: Draft, args: NextTurn) -> None:
    """End this turn and start the next, or start round 1. `character` and `round`, if given, must be this turn's."""
    turn = current_turn(draft)
    _require_turns_can_move(draft)
    if args.round not in {None, turn.round} or args.character not in {None, *turn.acting}:
        raise Refusal("wrong_step", say("l5r.turn.refusals.moved_on"))
    if not order_of(draft.state, true_initiative):
        raise Refusal("wrong_step", say("l5r.turn.refusals.no_initiative"))
    end_turn(draft)
    if not (turn.round and next_place(draft)) and _opens_staredown(draft, turn.round + 1):
        return
    begin_next_turn(draft)


@intent("turn.set", "gm")
def set_turn(draft: Draft, args: SetTurn) -> None:
    """Go to any turn, as Foundry's tracker does. Going on ends this turn, and going back ends nothing."""
    turn, duel = current_turn(draft), running_duel(draft.state)
    if (args.round, args.character) == (turn.round, turn.character):
        return
    _require_turns_can_move(draft)
    if duel and args.character not in duel.ids:
        raise Refusal("invalid", say("l5r.duel.refusals.not_in_it"))
    if args.round == turn.round and args.character in turn.acting:
        put_turn(draft, replace(turn, character=args.character))
        return
    if not _goes_back(draft, args):
        end_turn(draft)
    if args.round != turn.round and _opens_staredown(draft, args.round):
        return
    order = order_of(draft.state, true_initiative)
    place = next((each for each in order if args.character in each), None)
    if place:
        earlier = tuple(each for ahead in order[: order.index(place)] for each in ahead)
        put_turn(draft, replace(current_turn(draft), passed=earlier))
    begin_turn(draft, args.character, place or ((args.character,) if args.character else ()))


def _require_turns_can_move(draft: Draft) -> None:
    if not draft.state.table.conflict:
        raise Refusal("wrong_step", say("l5r.turn.refusals.no_conflict"))
    if (duel := running_duel(draft.state)) and duel.step == "staredown":
        names = [draft.name(each.id) for each in duel.duelists if each.is_awaited]
        raise Refusal("wrong_step", say("l5r.duel.refusals.bids_first", names=names))


def _opens_staredown(draft: Draft, round_number: int) -> bool:
    """Goes to that round. In a duel a new one opens with the staredown, which starts its first turn."""
    if opens := go_to_round(draft, round_number) and running_duel(draft.state) is not None:
        open_staredown(draft, round_number)
    return opens


def _goes_back(draft: Draft, args: SetTurn) -> bool:
    """Within a round, that is to someone whose turn is over, or who was skipped and has the higher initiative."""
    turn, characters = current_turn(draft), draft.state.characters
    if args.round != turn.round or args.character is None or turn.character is None:
        return args.round < turn.round
    if turn.latest.get(args.character) == LatestTurn(turn.round, is_over=True):
        return True
    wanted, now = (true_initiative(characters[each]) for each in (args.character, turn.character))
    return args.character in turn.passed and wanted is not None and now is not None and wanted > now
