"""Questions about what would happen: previews and odds."""

from msgspec import to_builtins

from croupier.api.operation import SEATED, Context, operation
from croupier.api.undo import TakeBack, UndoArgs, list_undone, plan_take_back
from croupier.engine.actions.decide import parse_intent
from croupier.engine.actions.previews import TracedPreview, preview
from croupier.engine.model.parsing import parse
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Id, Input, Json, Name
from croupier.engine.rules.game import game_of
from croupier.tables.work import off_loop_if


class Preview(Input, frozen=True):
    name: Id
    args: Json = {}
    watch: Name | None = None


@operation("query", "preview", SEATED)
async def preview_intent(context: Context, args: Preview) -> Json:
    """What an intent would cost and roll, or its refusal. With `watch`, an update says when that has changed."""
    if args.watch:
        context.login.previews.watch(args.watch, None)
    if args.name in {"gm.undo", "take_back"}:
        return await _preview_undo(context, args)
    table, by = context.table, context.login.viewer
    state, head = table.state, table.head
    intent, parsed = await off_loop_if(context.is_large, parse_intent, game_of(state), args.name, args.args)
    is_slow = context.is_large or table.is_large
    if not args.watch:
        return await off_loop_if(is_slow, preview, state, by, intent, parsed, head.seq + 1)
    traced = await off_loop_if(is_slow, TracedPreview, state, by, intent, parsed, head.seq + 1)
    if table.head == head and not context.is_large:
        context.login.previews.watch(args.watch, traced)
    if isinstance(refusal := traced.answer, Refusal):
        raise Refusal(refusal.code, refusal.message, **refusal.details)
    return traced.as_json()


async def _preview_undo(context: Context, args: Preview) -> Json:
    free: Json = {"cost": 0, "costs": {}, "dice": []}
    async with context.table.reading:
        if args.name == "gm.undo":
            return free | {"actions": to_builtins(await list_undone(context, parse(args.args, UndoArgs)))}
        await plan_take_back(context, parse(args.args, TakeBack))
    return free


@operation("query", "odds", SEATED)
async def odds(context: Context, args: Json) -> Json:
    """The exact odds of a pool. Its args are the game's."""
    game = game_of(context.table.state)
    wanted = game.odds(context.table.state.table, parse(args, game.odds_type))
    return await context.services.calculate(wanted, context.table.id, context.login.user_id)
