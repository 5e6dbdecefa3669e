"""An outsider's try at stopping a test, and the two opponents' pact to ignore it."""

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId, RollId
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.intent import intent
from croupier.games.world_trigger.keep import Spend
from croupier.games.world_trigger.pool import (
    WithPool,
    build_pool,
    pay_for_pool,
    require_traits,
    roll_faces,
    rolled_side,
)
from croupier.games.world_trigger.rolling import after_rolling
from croupier.games.world_trigger.spending import has_public_points, reopen, require_spending, settle
from croupier.games.world_trigger.state import PLOT, TROUBLE, Draft
from croupier.games.world_trigger.totals import is_blocked, prevails
from croupier.games.world_trigger.wording import emit_for_side, roll_words
from croupier.text.message import say


class Interfere(WithPool, frozen=True, kw_only=True):
    roll: RollId
    character: CharacterId


@intent("plot.interfere", "owner")
def interfere(draft: Draft, args: Interfere) -> None:
    """Roll a pool to prevent a test between two other characters."""
    test, who = draft.state.rolls[args.roll], args.character
    require_traits(draft.state, who, args)
    require_spending(draft, test, who)
    if is_blocked(test):
        raise Refusal("wrong_step", say("world_trigger.refusals.interfere.blocked"))
    if who in test.opponents or TROUBLE in test.opponents:
        raise Refusal("invalid", say("world_trigger.refusals.interfere.not_outsider"))
    pool = build_pool(draft.state, who, args, test)
    if test.place_of(who) is not None:
        raise Refusal("limit_reached", say("world_trigger.refusals.interfere.twice", name=draft.name(who)))
    PLOT.spend(draft, who, {"interfere": 1}, args.reason)
    pay_for_pool(draft, who, pool, args.reason)

    side = rolled_side(draft, who, pool, roll_faces(draft, pool.sizes, args))
    test = replace(test, sides=(*test.sides, side), consents=())
    key = "world_trigger.events.interfered.prevails" if prevails(test) else "world_trigger.events.interfered.fails"
    emit_for_side(draft, test, who, "interfered", say(key, roll=roll_words(test, side)), rolled=True)
    reopen(draft, after_rolling(draft, test, len(test.sides) - 1))


@intent("plot.ignore", "owner")
def ignore(draft: Draft, args: Spend) -> None:
    """Agree to ignore an interference. When both opponents have, each pays a point."""
    test, who = draft.state.rolls[args.roll], args.character
    require_spending(draft, test, who)
    if not is_blocked(test):
        raise Refusal("wrong_step", say("world_trigger.refusals.ignore.none"))
    if who not in test.opponents:
        raise Refusal("invalid", say("world_trigger.refusals.ignore.outsider"))
    place = test.opponents.index(who)
    if place in test.consents:
        raise Refusal("wrong_step", say("world_trigger.refusals.ignore.twice", name=draft.name(who)))
    PLOT.require(draft, who, 1)
    test = replace(test, consents=(*test.consents, place))
    if not test.is_ignored:
        emit_for_side(draft, test, who, "consented", say("world_trigger.events.consented"))
        settle(draft, replace(test, consent_reason=args.reason))
        return
    for opponent in (draft.state.characters[each] for each in test.opponents):
        # A refusal would tell the second that the first, whose points are secret, has spent their last since agreeing.
        if opponent.points or has_public_points(opponent):
            PLOT.spend(draft, opponent.id, {"ignore": 1}, args.reason if opponent.id == who else test.consent_reason)
    emit_for_side(draft, test, who, "ignored", say("world_trigger.events.ignored"))
    reopen(draft, test)
