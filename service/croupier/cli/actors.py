"""`croupier import`: characters from Foundry's actor exports."""

import base64
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from croupier.cli.access import Access, blocking
from croupier.cli.files import read_file
from croupier.cli.options import AsJson, DataDir, TableFlag, Token, Url
from croupier.cli.output import Failure, one_line, progress_bar, say, say_json, say_rows
from croupier.client import Client
from croupier.client.wire import Json

_LONGEST_NAME = 200


@blocking
async def import_actors(
    files: Annotated[list[Path], typer.Argument(help="Files from Export Data on a Foundry actor.")],
    table: TableFlag = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only show what the files hold. Needs no service.")
    ] = False,
    starting_values: Annotated[
        bool, typer.Option("--starting-values", help="Give new characters starting points, not the file's.")
    ] = False,
    prepared: Annotated[
        bool,
        typer.Option("--prepared", help="Keep new NPCs hidden and out of the scene, so that players are not told."),
    ] = False,
    as_json: AsJson = False,
    url: Url = None,
    token: Token = None,
    data_dir: DataDir = None,
) -> None:
    """Add or update characters from Foundry actor exports: all of them, or none."""
    if dry_run:
        characters = await _gather(files, partial(_read_here, starting_values, prepared))
    else:
        async with Access.find(url, token, data_dir).as_gm(table) as gm:
            characters = await _gather(files, partial(_read_at_table, gm, starting_values, prepared))
            with progress_bar("Importing") as report:
                await gm.intent("character.import", {"characters": characters}, progress=report)
    if as_json:
        say_json(characters)
        return
    say_rows([("ID", "NAME", "KIND"), *((each["id"], each["name"], each["kind"]) for each in characters)])
    count = f"{len(characters)} character{'' if len(characters) == 1 else 's'}"
    say(f"Read {count}, and imported nothing." if dry_run else f"Imported {count}.")


async def _gather(files: list[Path], read: Callable[[Path], Awaitable[list[Json]]]) -> list[Json]:
    found: dict[str, tuple[Path, Json]] = {}
    with progress_bar("Reading") as report:
        for done, path in enumerate(files, 1):
            earlier = [each for _, each in found.values()]
            for character in await read(path):
                if not character["id"].startswith("Actor.") and any(_is_copy(character, each) for each in earlier):
                    continue
                first_path, first = found.setdefault(character["id"], (path, character))
                if first != character:
                    raise Failure(f'{first_path} and {path} hold different characters with the id "{first["id"]}".')
            report(done, len(files))
    return [character for _, character in found.values()]


def _is_copy(character: Json, other: Json) -> bool:
    """An actor with no id of its own gets another each time that it is read."""
    return character | {"id": other["id"]} == other


async def _read_here(starting_values: bool, prepared: bool, path: Path) -> list[Json]:
    # Imported here so that the other commands need not load the rules.
    from croupier.engine.model.refusal import Refusal
    from croupier.foundry.actor_files import read_actor_file

    try:
        characters = read_actor_file(read_file(path), str(path), starting_values=starting_values)
    except Refusal as refusal:
        raise Failure(str(refusal)) from refusal
    return [_as_prepared(each) if prepared else each for each in characters]


async def _read_at_table(gm: Client, starting_values: bool, prepared: bool, path: Path) -> list[Json]:
    """The service reads it, as the table's game and settings decide what an actor means."""
    name, data = one_line(str(path))[-_LONGEST_NAME:], base64.b64encode(read_file(path)).decode()
    args: Json = {"file": name, "data": data, "starting_values": starting_values}
    read = await gm.query("actor.read", args)
    return [
        _as_prepared(each) if prepared and read["changes"][each["id"]]["new"] else each for each in read["characters"]
    ]


def _as_prepared(character: Json) -> Json:
    return character if character["kind"] == "pc" else character | {"hidden": True, "in_scene": False}
