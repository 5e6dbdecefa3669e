"""The history: reading it, summing it up, and trimming it."""

from typing import Annotated

from msgspec import Meta

from croupier.rules.refusal import Refusal
from croupier.rules.sight import Sight
from croupier.rules.values import Amount, Form, Id, Json, Name
from croupier.tables.action import decode_action
from croupier.tables.history import action_view, pages, session_bounds, told, user_name
from croupier.tables.live import Plan, Result
from croupier.tables.operations.registry import GM_ONLY, SEATED, Call, fixed_plan, operation
from croupier.tables.operations.undoing import Seq
from croupier.tables.recap import recap
from croupier.tables.trim import opening_before

Cursor = Annotated[int, Meta(ge=0, le=2**48)]

_MOST_ACTIONS = 500
_PAGE_BYTES = 512 * 1024


class AskHistory(Form, frozen=True):
    after: Cursor | None = None
    before: Cursor | None = None
    limit: Amount = 50
    character: Id | None = None
    type: Id | None = None
    session: Amount | None = None
    text: Name | None = None

    def __post_init__(self) -> None:
        if self.after is not None and self.before is not None:
            raise ValueError("give `after` or `before`, not both")

    def matches(self, event: Json, user_name: str) -> bool:
        return (
            self.character in {None, event.get("character")}
            and self.type in {None, event["type"]}
            and (
                self.text is None
                or self.text.casefold() in f"{event['text']} {event.get('reason') or ''} {user_name}".casefold()
            )
        )


class AskRecap(Form, frozen=True):
    session: Amount | None = None


class Trim(Form, frozen=True):
    before: Seq


class Posted(Form, frozen=True):
    seq: Seq


class Nothing(Form, frozen=True):
    pass


@operation("query", "history", SEATED)
async def history(call: Call, args: AskHistory) -> Json:
    """A page of actions, oldest first; with no cursor, the latest. Filters keep the actions with a matching event."""
    table, audience = call.table, call.seat.viewer.audience
    first, last = await session_bounds(table, args.session) if args.session else (1, table.head.seq)
    first, last = max(first, (args.after or 0) + 1), last if args.before is None else min(last, args.before - 1)
    sight = Sight(table.state.characters, audience)
    # Ids need no escaping in JSON, so most records can be passed over without decoding them.
    marks = [
        f'"{field}":"{value}"'.encode()
        for field, value in (("character", args.character), ("type", args.type))
        if value
    ]
    found: list[Json] = []
    size, more = 0, False
    async for records in pages(table, first, last, backwards=args.after is None):
        for record in records:
            if not all(mark in record for mark in marks):
                continue
            action = decode_action(record)
            events = told(action, sight)
            if not any(args.matches(event, user_name(table.state, action)) for event in events):
                continue
            if more := len(found) >= min(args.limit, _MOST_ACTIONS) or size > _PAGE_BYTES:
                break
            found.append(action_view(action, events, table.state, audience))
            size += sum(len(event["text"]) + len(event.get("reason") or "") for event in events)
        if more:
            break
    undone = await table.store.undone([action["seq"] for action in found])
    found.sort(key=lambda action: action["seq"])
    return {
        "actions": [action | {"undone": True} if action["seq"] in undone else action for action in found],
        "more": more,
    }


@operation("query", "recap", SEATED)
async def session_recap(call: Call, args: AskRecap) -> Json:
    """Each character's points through a session (the current one by default), with the reasons given."""
    latest = call.table.state.table.session
    if args.session and args.session > latest:
        raise Refusal("not_found", f"The latest session is number {latest}.")
    return await recap(call.table, call.seat.viewer.audience, args.session or latest)


@operation("query", "scribe.posted", SEATED)
async def scribe_posted(call: Call, args: Posted) -> Json:
    """As the table's scribe, say that the cards up to a seq are in the chat."""
    if not call.is_scribe:
        raise Refusal("forbidden", "This connection is not the table's scribe.")
    if await call.table.store.posted(args.seq) < args.seq <= call.table.head.seq:
        await call.table.store.mark_posted(args.seq)
    return {}


@operation("query", "usage", GM_ONLY)
async def usage(call: Call, args: Nothing) -> Json:
    """How much of its storage the table has used."""
    return call.table.usage


@operation("intent", "history.trim", GM_ONLY)
async def trim(call: Call, args: Trim) -> Result:
    """Delete the actions before a seq for good, leaving opening balances. Export the table first."""
    table = call.table

    async def plan() -> Plan:
        by = call.as_gm()
        if args.before > table.head.seq + 1:
            raise Refusal("not_found", "There is no such action at this table.")
        opening, freed = await opening_before(table, args.before)
        text = f"The GM trims the history before action {args.before}."
        return fixed_plan(table, by, call.name, lambda draft: draft.announce("trim", text))._replace(
            opening=opening, freed=freed
        )

    return await table.act(call.request, plan)
