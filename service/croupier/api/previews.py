"""Questions about what would happen: previews and odds."""

from croupier.api.operation import SEATED, Context, operation
from croupier.api.undo import TakeBack, UndoArgs, plan_take_back, plan_undo
from croupier.engine.actions.decide import parse_intent, preview
from croupier.engine.model.parsing import parse
from croupier.engine.model.values import Id, Input, Json
from croupier.engine.rules.game import game_of
from croupier.tables.work import off_loop_if


class Preview(Input, frozen=True):
    name: Id
    args: Json = {}


@operation("query", "preview", SEATED)
async def preview_intent(context: Context, args: Preview) -> Json:
    """What an intent would cost and roll, or its refusal."""
    table = context.table
    if args.name not in {"gm.undo", "take_back"}:
        state, by, seq = table.state, context.login.viewer, table.head.seq + 1
        return await off_loop_if(
            context.is_large or table.is_large,
            lambda: preview(state, by, *parse_intent(game_of(state), args.name, args.args), seq),
        )
    async with table.reading:
        if args.name == "gm.undo":
            await plan_undo(context, parse(args.args, UndoArgs))
        else:
            await plan_take_back(context, parse(args.args, TakeBack))
    return {"cost": 0, "costs": {}, "dice": []}


@operation("query", "odds", SEATED)
async def odds(context: Context, args: Json) -> Json:
    """The exact odds of a pool. Its args are the game's."""
    game = game_of(context.table.state)
    wanted = game.odds(context.table.state.table, parse(args, game.odds_type))
    return await context.services.calculate(wanted, context.table.id, context.login.user_id)
