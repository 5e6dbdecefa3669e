"""`croupier invite`"""

from typing import Annotated, Literal

import typer

from croupier.cli.access import Access, blocking
from croupier.cli.options import AsJson, DataDir, TableFlag, Token, Url
from croupier.cli.output import say, say_json


@blocking
async def invite(
    user: Annotated[str, typer.Argument(help="The user's id, such as ana. A known one gets another link.")],
    table: TableFlag = None,
    name: Annotated[str | None, typer.Option(help="The name shown. Default: the one they have, or the id.")] = None,
    role: Annotated[
        Literal["player", "gm", "spectator"] | None, typer.Option(help="Default: the one they have, or player.")
    ] = None,
    as_json: AsJson = False,
    url: Url = None,
    token: Token = None,
    data_dir: DataDir = None,
) -> None:
    """Make a link that lets one person into a table."""
    async with Access.find(url, token, data_dir).as_gm(table) as gm:
        known = gm.view["users"].get(user, {})
        args = {"user": user, "name": name or known.get("name", user), "role": role or known.get("role", "player")}
        minted = (await gm.intent("invite.create", args)).data
        if as_json:
            say_json({"table": gm.view["table"]["id"], **args, "token": minted["token"], "link": minted["link"]})
        else:
            say(f"The link for {args['name']} ({args['role']}) is shown only this once:")
            say(minted["link"])
