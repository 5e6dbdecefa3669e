"""`croupier import`: characters from Foundry's actor exports."""

from pathlib import Path
from typing import Annotated

import typer

from croupier.cli.access import Access, blocking
from croupier.cli.files import read_file
from croupier.cli.options import AsJson, DataDir, TableFlag, Token, Url
from croupier.cli.output import Failure, progress_bar, say, say_json, say_rows
from croupier.client import Json


@blocking
async def import_actors(
    files: Annotated[list[Path], typer.Argument(help="Files from Export Data on a Foundry actor.")],
    table: TableFlag = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only show what the files hold. Needs no service.")
    ] = False,
    as_json: AsJson = False,
    url: Url = None,
    token: Token = None,
    data_dir: DataDir = None,
) -> None:
    """Add or update characters from Foundry actor exports: all of them, or none."""
    characters = _read(files)
    if not dry_run:
        async with Access.find(url, token, data_dir).as_gm(table) as gm:
            characters = _read(files, gm.view["table"]["game"])  # Again, to name a file that is for another game.
            with progress_bar("Importing") as report:
                await gm.intent("character.import", {"characters": characters}, progress=report)
    if as_json:
        say_json(characters)
        return
    say_rows([("ID", "NAME", "KIND"), *((each["id"], each["name"], each["kind"]) for each in characters)])
    count = f"{len(characters)} character{'' if len(characters) == 1 else 's'}"
    say(f"Read {count}, and imported nothing." if dry_run else f"Imported {count}.")


def _read(files: list[Path], game_id: str | None = None) -> list[Json]:
    # Imported here so that the other commands need not load the rules.
    from croupier.rules.catalog import GAMES
    from croupier.rules.refusal import Refusal
    from croupier.tables.actor_files import read_actor_file

    found: dict[str, tuple[Path, Json]] = {}
    with progress_bar("Reading") as report:
        for done, path in enumerate(files, 1):
            try:
                characters = read_actor_file(read_file(path), str(path), GAMES[game_id] if game_id else None)
            except Refusal as refusal:
                raise Failure(refusal.message) from refusal
            for character in characters:
                first_path, first = found.setdefault(character["id"], (path, character))
                if first != character:
                    raise Failure(f'{first_path} and {path} hold different characters with the id "{first["id"]}".')
            report(done, len(files))
    return [character for _, character in found.values()]
