"""Complications: claiming another side's 1 to take away a die or an aspect."""

from msgspec.structs import replace

from croupier.engine.model.references import FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count
from croupier.engine.rules.intent import intent, needs_one_of
from croupier.engine.rules.rolls import require_dice
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.aspect import destroy_aspect
from croupier.games.world_trigger.keep import Spend
from croupier.games.world_trigger.sheet import Size
from croupier.games.world_trigger.spending import reopen, require_spending
from croupier.games.world_trigger.state import ASPECTS, PLOT, TROUBLE, Draft, Side, Test
from croupier.games.world_trigger.totals import total
from croupier.games.world_trigger.trouble import remove_trouble
from croupier.games.world_trigger.wording import dice_words, emit_for_side, name_within
from croupier.text.message import Message, arg, say


class Claim(Spend, frozen=True, kw_only=True):
    side: Count
    trouble_die: Size | None = None
    aspect: FreeId | None = None  # Checked by the rule, so that whoever loses a race for it is told why.
    die: Count | None = None

    def __post_init__(self) -> None:
        if [self.trouble_die, self.aspect, self.die].count(None) != 2:
            raise needs_one_of("trouble_die", "aspect", "die")


@intent("plot.complication", "owner")
def complicate(draft: Draft, args: Claim) -> None:
    """Claim a 1 on another side: remove a trouble die, destroy an aspect, or remove one of that side's dice."""
    test = draft.state.rolls[args.roll]
    _require_legal(draft, test, args)
    PLOT.spend(draft, args.character, {"complication": 1}, args.reason)
    side = _claimed(test.sides[args.side], args.die)

    def words(sight: Sight) -> Message:
        other = name_within(side.character, sight)
        if args.die is None:
            return say("world_trigger.events.claimed", other=other)
        die = dice_words([side.dice[args.die]])
        return say("world_trigger.events.claimed_die", other=other, die=die, total=total(test, side))

    emit_for_side(draft, test, args.character, "complication", words, side=args.side)
    # The trouble pool and the aspects are public, even when the test is secret.
    if args.trouble_die:
        remove_trouble(draft, [args.trouble_die])
    if args.aspect:
        destroy_aspect(draft, args.aspect)
    reopen(draft, test.with_side(args.side, side))


def _claimed(side: Side, removing: int | None) -> Side:
    """The side with one 1 claimed: the die that is removed, if that is one, so that the others stay open."""
    dice = list(side.dice)
    ones = [index for index, die in enumerate(dice) if die.one == "open"]
    claimed = removing if removing is not None and removing in ones else ones[0]
    dice[claimed] = replace(dice[claimed], one="claimed")
    if removing is not None:
        dice[removing] = replace(dice[removing], removed=True)
    return replace(side, dice=tuple(dice))


def _require_legal(draft: Draft, test: Test, args: Claim) -> None:
    side = test.sides[args.side] if args.side < len(test.sides) else None
    # Whoever loses the race for a 1 is told just that, even if the winner took the very thing that they wanted.
    too_late = side is not None and not side.has_open_one and any(die.one for die in side.dice)
    if args.aspect and args.aspect not in ASPECTS.of(draft.state) and not too_late:
        raise Refusal("not_found", say("world_trigger.refusals.claim.no_aspect", id=args.aspect))
    require_spending(draft, test, args.character)
    if side is None:
        raise Refusal("invalid", say("world_trigger.refusals.no_side", side=args.side, sides=len(test.sides)))
    if side.left:
        raise Refusal("wrong_step", say("world_trigger.refusals.side_left"))
    _require_claimant(draft, test, side, args)
    if too_late:
        raise Refusal("limit_reached", say("world_trigger.refusals.claim.taken"))
    if args.trouble_die and args.trouble_die not in draft.state.table.trouble:
        raise Refusal("invalid", say("world_trigger.refusals.claim.no_trouble_die", size=args.trouble_die))
    if args.die is not None and side.dice[args.die].removed:
        raise Refusal("invalid", say("world_trigger.refusals.claim.removed"))
    if not side.has_open_one:
        raise Refusal("limit_reached", say("world_trigger.refusals.claim.no_one"))


def _require_claimant(draft: Draft, test: Test, side: Side, args: Claim) -> None:
    if side.character == TROUBLE:
        if not draft.state.characters[args.character].is_player_character:
            raise Refusal("invalid", say("world_trigger.refusals.claim.only_pc"))
        if args.trouble_die is None:
            raise Refusal("invalid", say("world_trigger.refusals.claim.needs_trouble_die", field=arg("trouble_die")))
        return
    if side.character == args.character:
        raise Refusal("invalid", say("world_trigger.refusals.claim.own"))
    if test.place_of(args.character) is None:
        raise Refusal("invalid", say("world_trigger.refusals.claim.outsider"))
    if args.trouble_die:
        raise Refusal("invalid", say("world_trigger.refusals.claim.not_trouble"))
    if args.die is not None:
        require_dice([args.die], len(side.dice))
