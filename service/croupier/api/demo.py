"""One ready table for each game, to try Croupier on."""

from typing import NamedTuple

from croupier.api.access import Invite, mint
from croupier.api.hosting import first_archive, store_table
from croupier.engine.actions.decide import decide, parse_intent
from croupier.engine.model.entries import Role
from croupier.engine.model.values import Json
from croupier.engine.rules.dice import NoDice
from croupier.engine.rules.game import AnyGame
from croupier.engine.undo.record import undo_record_of
from croupier.engine.views.sight import THE_HOST
from croupier.games.catalog import GAMES
from croupier.tables import tokens
from croupier.tables.cache import Tables
from croupier.tables.commit import Plan
from croupier.tables.live import LiveTable


class DemoLink(NamedTuple):
    table: str
    user: str
    role: Role
    link: str


async def set_up_demo(tables: Tables, public_url: str) -> list[DemoLink]:
    """Add the tables unless they are there. Tokens are not kept, so each start makes new links."""
    links = []
    for game in GAMES.values():
        if game.demo is None:
            continue
        name, characters = game.demo
        table_id = f"demo{tokens.digest(game.id)[:6]}"
        await store_table(tables, table_id, first_archive(game.id, name))
        players = [each for each in characters if each["kind"] == game.character_type.player_kind]
        invites = [
            Invite("gm", "GM", "gm"),
            *(Invite(each["id"], f"{each['name']}'s player", "player") for each in players),
        ]
        async with tables.open(table_id) as table:
            if table.head.seq == 1:
                await _put_all(
                    table, game, [each | {"owners": [each["id"]] if each in players else []} for each in characters]
                )
            for invite in invites:
                known = table.state.users.get(invite.user)
                if known and known.revoked:
                    continue
                current = Invite(known.id, known.name, known.role) if known else invite
                _, token = await mint(table, "invite.create", lambda: THE_HOST, current, "Demo link")
                links.append(
                    DemoLink(table.state.table.name, current.name, current.role, f"{public_url}/#token={token}")
                )
    return links


async def _put_all(table: LiveTable, game: AnyGame, characters: list[Json]) -> None:
    args = {"characters": characters}
    intent, parsed = parse_intent(game, "character.import", args)

    async def plan() -> Plan:
        decision = decide(table.state, THE_HOST, intent, parsed, table.head.seq + 1, NoDice())
        return Plan(decision, undo_record_of(table.state, decision, intent.name, args, None))

    await table.act(None, plan)
