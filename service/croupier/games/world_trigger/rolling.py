"""Rolling a test: the actor's pool, then the reactor's or the trouble pool."""

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId, RollId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.rules.intent import intent
from croupier.engine.rules.rolls import new_roll_id, open_rolls
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.pool import (
    Pool,
    PoolDie,
    WithPool,
    build_pool,
    earn_for_ones,
    pay_for_pool,
    require_traits,
    roll_faces,
    rolled_side,
)
from croupier.games.world_trigger.spending import end_earlier_spends, settle
from croupier.games.world_trigger.state import ACTOR, REACTOR, TROUBLE, Draft, SideId, Test
from croupier.games.world_trigger.trouble import trouble_to_roll
from croupier.games.world_trigger.wording import emit_for_side, emit_loose_dice, name_within, roll_words
from croupier.text.message import Message, say


class RollTest(WithPool, frozen=True, kw_only=True):
    character: CharacterId
    against: SideId
    attack: bool = False
    secret: bool = False


class React(WithPool, frozen=True, kw_only=True):
    roll: RollId

    def acting_for(self, state: AnyState) -> str:
        return str(state.rolls[self.roll].sides[REACTOR].character)


@intent("test.roll", "owner")
def roll_test(draft: Draft, args: RollTest) -> None:
    """Roll a pool against a character, who then reacts, or against the trouble pool. Gives `roll`."""
    table = draft.state.table
    require_traits(draft.state, args.character, args)
    if any(test.sides[ACTOR].character == args.character for test in open_rolls(draft.state)):
        raise Refusal("wrong_step", say("world_trigger.refusals.finish_first", name=draft.name(args.character)))
    if args.against == args.character:
        raise Refusal("invalid", say("world_trigger.refusals.against_self"))
    if args.attack and draft.state.characters[args.character].bailed_out:
        raise Refusal("wrong_step", say("world_trigger.refusals.bail_out.no_attack", name=draft.name(args.character)))
    pool = build_pool(draft.state, args.character, args)
    roll_id = new_roll_id(draft)
    pay_for_pool(draft, args.character, pool, args.reason)

    trouble = Pool(tuple(map(PoolDie, trouble_to_roll(table))) if args.against == TROUBLE else ())
    faces = roll_faces(draft, pool.sizes + trouble.sizes, args)
    actor = rolled_side(draft, args.character, pool, faces[: len(pool.dice)])
    reactor = rolled_side(draft, args.against, trouble, faces[len(pool.dice) :])
    test = Test(
        id=roll_id,
        step="spending" if trouble.dice else "reacting",
        secret=args.secret,
        sides=(actor, reactor),
        attack=args.attack,
        reason=args.reason,
        mode=args.mode,
        ties=table.settings.ties,
        ones_count=table.settings.ones_count,
    )

    def words(sight: Sight) -> Message:
        key = "world_trigger.events.attacked" if args.attack else "world_trigger.events.rolled"
        return say(key, other=name_within(args.against, sight), roll=roll_words(test, actor))

    emit_for_side(draft, test, args.character, "rolled", words, rolled=True, reason=_unpaid_reason(pool, args))
    if trouble.dice:
        answer = say("world_trigger.events.trouble_rolled", roll=roll_words(test, reactor))
        emit_for_side(draft, test, TROUBLE, "reacted", answer, rolled=True)
    settle(draft, after_rolling(draft, test, ACTOR))


@intent("test.react", "owner")
def react(draft: Draft, args: React) -> None:
    """Roll the reactor's pool."""
    test = draft.state.rolls[args.roll]
    who = test.sides[REACTOR].character
    require_traits(draft.state, who, args)
    if test.step != "reacting":
        raise Refusal("wrong_step", say("world_trigger.refusals.not_reacting"))
    pool = build_pool(draft.state, who, args, test)
    pay_for_pool(draft, who, pool, args.reason)

    side = rolled_side(draft, who, pool, roll_faces(draft, pool.sizes, args))
    test = replace(test.with_side(REACTOR, side), step="spending")
    words = say("world_trigger.events.reacted", roll=roll_words(test, side))
    emit_for_side(draft, test, who, "reacted", words, rolled=True, reason=_unpaid_reason(pool, args))
    settle(draft, after_rolling(draft, test, REACTOR))


def _unpaid_reason(pool: Pool, args: WithPool) -> str | None:
    """A reason stands with the spend if there is one, and otherwise with the roll."""
    return None if pool.paid_traits else args.reason


def after_rolling(draft: Draft, test: Test, place: int) -> Test:
    side = test.sides[place]
    emit_loose_dice(draft, test, side)
    earner = earn_for_ones(draft, side)
    end_earlier_spends(draft, side.character, test)
    return test.with_side(place, earner)
