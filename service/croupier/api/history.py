"""The history: reading it, summing it up, and trimming it."""

from msgspec.structs import replace

from croupier.api.operation import GM_ONLY, SEATED, Context, Nothing, Seq, fixed_plan, operation
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Amount, Input, Json, present
from croupier.engine.rules.events import Event
from croupier.engine.views.sight import PUBLIC
from croupier.history.recap import recap
from croupier.history.recap_views import Recap
from croupier.history.search import Search, history_page
from croupier.history.trim import opening_before
from croupier.history.views import HistoryPage
from croupier.store import backup
from croupier.tables.commit import Plan, Result
from croupier.text.message import say


class AskRecap(Input, frozen=True):
    session: Amount | None = None
    public: bool = False  # Only what every player may see.


class Trim(Input, frozen=True):
    before: Seq


@operation("query", "history", SEATED)
async def history(context: Context, args: Search) -> HistoryPage:
    """A page of actions, oldest first; with no cursor, the latest. Filters keep the actions with a matching event."""
    async with context.table.reading:
        return await history_page(context.table, context.login.viewer.audience, args)


@operation("query", "recap", SEATED)
async def session_recap(context: Context, args: AskRecap) -> Recap:
    """A session (the current one by default): its story, each character's points, and how everyone ends."""
    latest = context.table.state.table.session
    if args.session and args.session > latest:
        raise Refusal("not_found", say("refusals.history.no_session", latest=latest))
    async with context.table.reading:
        audience = PUBLIC if args.public else context.login.viewer.audience
        return await recap(context.table, audience, args.session or latest)


@operation("query", "usage", GM_ONLY)
async def usage(context: Context, args: Nothing) -> Json:
    """How much of its storage the table has used, and when the host last made a backup (`backup_at`)."""
    latest = await backup.latest(context.services.tables.store)
    return context.table.usage | present(backup_at=latest and latest.at)


@operation("intent", "history.trim", GM_ONLY)
async def trim(context: Context, args: Trim) -> Result:
    """Delete the actions before a seq for good, leaving opening balances. Export the table first."""
    table = context.table

    async def plan() -> Plan:
        by = context.as_gm()
        if args.before > table.head.seq + 1:
            raise Refusal("not_found", say("refusals.no_such.actions"))
        opening, freed = await opening_before(table, args.before)
        event = Event("trim", say("events.trim", seq=args.before))
        return replace(
            fixed_plan(table, by, context.name, lambda draft: draft.announce(event)), opening=opening, freed=freed
        )

    return await table.act(context.request, plan)
