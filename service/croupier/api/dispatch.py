"""Everything that a client can ask for, and the way from a name to its answer."""

from collections.abc import Sequence
from random import SystemRandom

from croupier.api import access, foundry, history, hosting, previews, qr, undo
from croupier.api.operation import SEATED, Answer, Context, Kind, operations_in
from croupier.engine.actions.decide import decide, parse_intent
from croupier.engine.intents.catalog import intents_of
from croupier.engine.model.parsing import parse
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Json
from croupier.engine.rules.dice import GivenDice, RandomDice
from croupier.engine.rules.game import game_of
from croupier.engine.undo.record import undo_record_of
from croupier.games.catalog import GAMES
from croupier.tables.commit import Plan, Result
from croupier.tables.work import off_loop_if
from croupier.text.message import arg, say

OPERATIONS = operations_in(access, foundry, history, hosting, previews, qr, undo)

_SYSTEM_DICE = RandomDice(SystemRandom())


async def perform(context: Context, kind: Kind, args: Json, faces: Sequence[int] | None) -> Answer:
    if faces is not None and (kind == "query" or (faces and context.name in OPERATIONS)):
        raise Refusal("invalid", say("refusals.needless_faces", field=arg("faces")))
    operation = OPERATIONS.get(context.name)
    if operation and operation.kind == kind:
        parsed = await off_loop_if(context.is_large, parse, args, operation.args)
        if context.maybe_login and (_needs_refresh(context, kind) or context.role not in operation.roles):
            await context.table.refresh()  # Another process may have just changed the table, or the sender's role.
        context.require(operation.roles)
        return await operation.handle(context, parsed)
    if kind == "intent" and context.maybe_login:
        return await _play(context, args, faces)
    if kind == "intent" and any(context.name in intents_of(game) for game in GAMES.values()):
        context.require(SEATED)
    raise Refusal("invalid", say(f"refusals.no_operation.{kind}", field=arg("name"), name=context.name[:64]))


def _needs_refresh(context: Context, kind: Kind) -> bool:
    """Pages send a few queries all the time, and a process with its own Redis already holds all that those need."""
    return kind == "query" and (context.table.store.shared or context.name not in {"preview", "odds", "scribe.posted"})


async def _play(context: Context, args: Json, faces: Sequence[int] | None) -> Result:
    table = context.table
    intent, parsed = await off_loop_if(context.is_large, parse_intent, game_of(table.state), context.name, args)
    dice = _SYSTEM_DICE if faces is None else GivenDice(faces)

    def plan() -> Plan:
        state = table.state
        decision = decide(state, context.login.viewer, intent, parsed, table.head.seq + 1, dice)
        acting_for = parsed.acting_for(state) if intent.who == "owner" else None
        return Plan(decision, undo_record_of(state, decision, context.name, args, acting_for))

    return await table.act(context.request, lambda: off_loop_if(context.is_large or table.is_large, plan))
