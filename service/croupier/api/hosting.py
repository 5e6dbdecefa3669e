"""Whole tables: creating, listing, exporting, restoring and deleting them. Also the state of the service."""

import contextlib
from collections.abc import Callable
from typing import Annotated, Any, Literal

from msgspec import DecodeError, Meta, json
from msgspec.structs import replace

from croupier.api.access import Invite, mint
from croupier.api.operation import GM_ONLY, HOST, Context, Nothing, Services, operation
from croupier.doctor.finding import Finding, worst_first
from croupier.doctor.reach import check_address, check_proxy, check_reach, who_can_reach
from croupier.doctor.storage import check_storage
from croupier.engine.actions.action import Action, iso_time, new_action_id, now
from croupier.engine.actions.decide import new_table
from croupier.engine.intents.users import device_id
from croupier.engine.model.codec import encode
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Id, Input, Json, Name
from croupier.engine.rules.events import Event, EventVariant
from croupier.engine.views.shapes import View
from croupier.engine.views.sight import THE_HOST
from croupier.games.catalog import GAMES
from croupier.history.archive import Archive, read_archive
from croupier.history.export import export_part
from croupier.store import backup
from croupier.store.backup import Backup
from croupier.store.errors import Damaged, Unavailable
from croupier.store.table import Head, StoredTable
from croupier.tables import tokens
from croupier.tables.cache import Tables
from croupier.tables.live import LiveTable
from croupier.tables.stored_form import encode_state
from croupier.tables.work import off_loop_if
from croupier.text.message import arg, say

GameId: Any = Literal[tuple(GAMES)]

_MANY_ACTIONS = 10_000


class Create(Input, frozen=True):
    name: Name
    game: GameId


class Import(Input, frozen=True):
    text: str
    name: Name | None = None


class OnTable(Input, frozen=True):
    table: Id


class Export(Input, frozen=True):
    table: Id | None = None
    cursor: Annotated[str, Meta(pattern=r"^[0-9]{1,15}(-[0-9]{1,15}){2}$")] | None = None


class HostStatus(View, frozen=True):
    reach: Finding
    findings: list[Finding]
    backup: Backup | None


@operation("intent", "table.create", HOST)
async def create_table(context: Context, args: Create) -> Json:
    """Make a table. Gives `table`, and a `token` and `link` for its GM."""
    table_id = await _claim_table_id(context)
    await store_table(context.services.tables, table_id, first_archive(args.game, args.name))
    return await _gm_link(context, table_id)


@operation("intent", "table.import", HOST)
async def import_table(context: Context, args: Import) -> Json:
    """Restore an export as a new table. Gives what `table.create` gives."""
    archive = await read_archive(context.text or args.text, lambda share: context.progress(int(share * 500), 1000))
    if args.name:
        archive = archive._replace(state=replace(archive.state, table=replace(archive.state.table, name=args.name)))
    table_id = await _claim_table_id(context)
    total = len(archive.records)
    await store_table(
        context.services.tables, table_id, archive, lambda done: context.progress(500 + 500 * done // total, 1000)
    )
    return await _gm_link(context, table_id)


@operation("intent", "table.gm_link", HOST)
async def new_gm_link(context: Context, args: OnTable) -> Json:
    """A way into a table whose GM link is lost: another token for the user `gm`."""
    return await _gm_link(context, args.table)


@operation("intent", "table.delete", HOST | GM_ONLY)
async def delete_table(context: Context, args: OnTable) -> Json:
    """Delete a table and its history for good."""
    store = context.services.tables.store
    try:
        async with _open(context, args.table) as table:
            context.require(HOST | GM_ONLY)
            await table.store.delete()
            table.follow()  # The table then finds that it was deleted, and closes its connections.
    except Damaged:
        context.require(HOST)
        await store.table(args.table).delete()
    await store.unlist_table(args.table)
    return {}


@operation("query", "table.export", HOST | GM_ONLY)
async def export_table(context: Context, args: Export) -> Json:
    """A piece of the export file, as `text`. Ask again with its `cursor` until that is null."""
    async with _open(context, args.table) as table:
        return await export_part(table, args.cursor)


@operation("query", "tables", HOST)
async def list_tables(context: Context, args: Nothing) -> Json:
    """Every table, with who is online, its last activity and its size."""
    store, found = context.services.tables.store, []
    for table_id in await store.table_ids():
        try:
            if row := await _row_of(context.services, table_id):
                found.append(row)
        except (Damaged, DecodeError, LookupError, TypeError):
            unknown = {"name": table_id, "game": "", "seq": 0, "last_at": None, "bytes": 0, "online": []}
            found.append({"id": table_id, **unknown, "damaged": True})
    return {"tables": sorted(found, key=lambda table: (table["name"].casefold(), table["id"]))}


@operation("query", "table.check", HOST)
async def check_table(context: Context, args: OnTable) -> Json:
    """Open a table as it is stored now, and give its `seq`. Its clients are brought up to date, as after a restore."""
    async with context.services.tables.open(args.table) as table:
        return {"seq": table.head.seq}


@operation("query", "host.status", HOST)
async def host_status(context: Context, args: Nothing) -> HostStatus:
    """Whether players can reach the service, all else that `croupier doctor` finds, and the latest backup."""
    setup, store = context.services.config, context.services.tables.store
    # Only an address from the command line is tried. Without one, links use the address that has just worked.
    web = await check_reach(setup.public_url) if setup.public_url else [check_address(context.public_url)]
    findings = worst_first([*web, *check_proxy(setup), *await check_storage(store, thorough=False)])
    latest = None
    with contextlib.suppress(Unavailable):  # It is among the findings.
        latest = await backup.latest(store)
    return HostStatus(who_can_reach(context.public_url, web), findings, latest)


async def _row_of(services: Services, table_id: str) -> Json | None:
    if (summary := await services.tables.store.table(table_id).summary()) is None:
        return None
    head, size, at, stored = summary
    table = json.decode(stored)
    online = {each.user: each.name for each in await services.present_at(table_id) if not each.is_waiting}
    facts = {"seq": head.seq, "last_at": iso_time(at), "bytes": size, "online": sorted(online.values())}
    return {"id": table_id, "name": table["name"], "game": table["game"], **facts}


def first_archive(game_id: str, name: str) -> Archive:
    event = (EventVariant(Event("table", say("events.table.created", name=name)).as_json()),)
    action = Action(1, new_action_id(), now(), THE_HOST.user, "table.create", 1, (event,))
    return Archive(new_table(GAMES[game_id], "", name), [encode(action)], action, [])


async def store_table(
    tables: Tables, table_id: str, archive: Archive, progress: Callable[[int], None] | None = None
) -> None:
    """Write a table, unless one with this id is there already."""
    entries = encode_state(replace(archive.state, table=replace(archive.state.table, id=table_id)))
    # A generator lets the event loop have turns while a long history is summed, which `map` would not.
    history = await off_loop_if(len(archive.records) > _MANY_ACTIONS, sum, (len(each) for each in archive.records))
    size = sum(map(len, entries.values())) + history
    stored = StoredTable(Head(archive.last.seq, archive.last.action), size, entries)
    await tables.store.list_table(table_id)  # First, so that no table can exist unlisted.
    async for done in tables.store.table(table_id).create(stored, archive.last.at, archive.records, archive.undone):
        if progress:
            progress(done)


async def _claim_table_id(context: Context) -> str:
    claim = f"{context.request.digest} {tokens.new_table_id()}".encode()
    digest, table_id = (
        (await context.services.tables.store.claim_creation(tokens.digest(context.request.key), claim)).decode().split()
    )
    if digest != context.request.digest:
        raise Refusal("conflict", say("refusals.id_reused", field=arg("id")))
    return table_id


async def _gm_link(context: Context, table_id: str) -> Json:
    async with context.services.tables.open(table_id) as table:
        await table.refresh()
        invite = _a_gm_of(table.state)
        _, token = await mint(table, context.name, lambda: THE_HOST, invite, "Link from the host")
    return {"table": table_id, "user": invite.user, "device": device_id(tokens.digest(token)), **context.link(token)}


def _a_gm_of(state: AnyState) -> Invite:
    """The user `gm`, or another GM if `gm` was demoted or revoked, since a new link would undo that."""
    gms = {user.id: user.name for user in state.users.values() if user.is_active_gm}
    user_id = "gm" if "gm" in gms else min(gms, default="gm")
    return Invite(user_id, gms.get(user_id, "GM"), "gm")


def _open(context: Context, table_id: str | None) -> contextlib.AbstractAsyncContextManager[LiveTable]:
    """Any table for the host; for a GM, only their own."""
    if context.maybe_login and table_id not in {None, context.table.id}:
        raise Refusal("not_found", say("refusals.no_table"))
    if table_id is None and not context.maybe_login:
        raise Refusal("invalid", say("refusals.needs_table", field=arg("table")))
    return context.services.tables.open(table_id or context.table.id)
