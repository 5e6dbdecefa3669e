"""`croupier table ...`"""

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.filesize import decimal

from croupier.cli.access import Access, blocking, find_table
from croupier.cli.files import streamed_text
from croupier.cli.options import AsJson, DataDir, Token, Url
from croupier.cli.output import Failure, one_line, progress_bar, say, say_json, say_rows
from croupier.client import Refused
from croupier.client.wire import Json
from croupier.engine.model.limits import EXPORT_BYTES
from croupier.store.private_file import replacing

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Create, list, move and delete tables.")

Table = Annotated[str, typer.Argument(help="The table's id or name.")]


@app.command()
@blocking
async def create(
    name: Annotated[str, typer.Argument(help="What the table is called.")],
    game: Annotated[str, typer.Option(help="The game's id. A wrong one lists them.")],
    as_json: AsJson = False,
    url: Url = None,
    token: Token = None,
    data_dir: DataDir = None,
) -> None:
    """Make a table, and print its GM's link."""
    from croupier.games.catalog import GAMES  # Here, so that the other commands need not load the rules.

    if game not in GAMES:
        raise Failure(f'There is no game "{game}": choose {" or ".join(GAMES)}.')
    async with Access.find(url, token, data_dir).as_host() as host:
        created = await host.intent("table.create", {"name": name, "game": game})
    _print_gm_link(created.data, "Created the table", as_json)


@app.command("list")
@blocking
async def list_tables(as_json: AsJson = False, url: Url = None, token: Token = None, data_dir: DataDir = None) -> None:
    """Show every table, with its size, last action and who is online."""
    async with Access.find(url, token, data_dir).as_host() as host:
        tables = (await host.query("tables"))["tables"]
    if as_json:
        say_json(tables)
    elif tables:
        say_rows([("ID", "NAME", "GAME", "ACTIONS", "SIZE", "LAST ACTION", "ONLINE"), *map(_row, tables)])
    else:
        say("There are no tables yet. Make one with `croupier table create`.")


def _row(table: Json) -> tuple[str, ...]:
    last = f"{datetime.fromisoformat(table['last_at']).astimezone():%Y-%m-%d %H:%M}" if table["last_at"] else ""
    size = decimal(table["bytes"])
    return table["id"], table["name"], table["game"], str(table["seq"]), size, last, ", ".join(table["online"])


@app.command()
@blocking
async def export(
    table: Table,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write. Default: ID.croupier.jsonl.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    as_json: AsJson = False,
    url: Url = None,
    token: Token = None,
    data_dir: DataDir = None,
) -> None:
    """Save a table, with its history and no tokens, as one file."""
    async with Access.find(url, token, data_dir).connect() as client:
        found = await find_table(client, table)
        path = output or Path(f"{found['id']}.croupier.jsonl")
        if path.exists() and not path.is_file():
            raise Failure(f"{path} is not an ordinary file: give --output a file's name.")
        if path.exists() and not force:
            raise Failure(f"{path} exists: pass --force to replace it, or choose another --output.")
        args = {"table": found["id"]} if client.you["role"] == "host" else {}
        try:
            with replacing(path.resolve()) as file, progress_bar("Exporting") as report:
                while True:
                    page = await client.query("table.export", args)
                    file.write(page["text"].encode())
                    report(page["done"], page["total"])
                    if page["cursor"] is None:
                        break
                    args["cursor"] = page["cursor"]
                size = file.tell()
        except OSError as error:
            raise Failure(f"Cannot write {path}: {error.strerror}.") from error
    if as_json:
        say_json({"table": found["id"], "file": str(path), "bytes": size})
    else:
        say(f'Saved "{found["name"]}" as {path} ({decimal(size)}).')


@app.command("import")
@blocking
async def import_table(
    file: Annotated[Path, typer.Argument(help="A file from `croupier table export` or the console.")],
    name: Annotated[str | None, typer.Option(help="A new name for the table.")] = None,
    as_json: AsJson = False,
    url: Url = None,
    token: Token = None,
    data_dir: DataDir = None,
) -> None:
    """Restore an exported table as a new one, and print its GM's link."""
    with streamed_text(file, EXPORT_BYTES) as text:
        args = {"text": text} if name is None else {"text": text, "name": name}
        async with Access.find(url, token, data_dir).as_host() as host:
            try:
                with progress_bar("Importing") as report:
                    restored = await host.intent("table.import", args, progress=report)
            except Refused as refusal:
                raise Failure(f"{file}: {refusal}") from refusal
    _print_gm_link(restored.data, "Restored it as the table", as_json)


@app.command()
@blocking
async def delete(
    table: Table,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    as_json: AsJson = False,
    url: Url = None,
    token: Token = None,
    data_dir: DataDir = None,
) -> None:
    """Delete a table and its history for good."""
    access = Access.find(url, token, data_dir)
    async with access.connect() as client:
        found = await find_table(client, table)
    if not yes:
        if not sys.stdin.isatty():
            raise Failure("Deleting a table cannot be undone: pass --yes to go ahead.")
        typer.confirm(one_line(f'Delete "{found["name"]}" ({found["id"]}) for good?'), abort=True, err=True)
    async with access.connect() as client:  # Anew, as the question may have waited for long.
        await client.intent("table.delete", {"table": found["id"]})
    if as_json:
        say_json({"table": found["id"]})
    else:
        say(f'Deleted "{found["name"]}" ({found["id"]}).')


@app.command("gm-link")
@blocking
async def gm_link(
    table: Table, as_json: AsJson = False, url: Url = None, token: Token = None, data_dir: DataDir = None
) -> None:
    """Make a new GM's link, for a table whose link is lost."""
    async with Access.find(url, token, data_dir).as_host() as host:
        args = {"table": (await find_table(host, table))["id"]}
        minted = await host.intent("table.gm_link", args)
    _print_gm_link(args | minted.data, "Made a link to the table", as_json)


def _print_gm_link(data: Json, done: str, as_json: bool) -> None:
    if as_json:
        say_json({key: data[key] for key in ("table", "token", "link")})
    else:
        say(f"{done} {data['table']}. The GM's link is shown only this once:")
        say(data["link"])
