"""`croupier backup` and `croupier restore`. They work on Redis directly, so they run on the machine of the service."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from msgspec import to_builtins
from rich.filesize import decimal

from croupier.cli.access import blocking
from croupier.cli.local import data_folder, find_local
from croupier.cli.options import AsJson, DataDir, RedisUrl
from croupier.cli.output import Failure, complain, progress_bar, say, say_json
from croupier.store.errors import StorageFull


@blocking
async def backup(
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A file, or a folder to put one in. Default: backups in the data folder."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    as_json: AsJson = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Save every table, with its links and pairings, as one file. Play can go on meanwhile."""
    # Imported here so that the other commands start quickly.
    from croupier.backups.folder import MANUAL, BackupFolder, new_path
    from croupier.backups.save import back_up
    from croupier.cli.storage import open_store
    from croupier.store.backup import record_latest

    data_dir = data_folder(data_dir)
    async with open_store(data_dir, redis_url, find_local(data_dir)) as store:
        folder = BackupFolder(data_dir)
        path = (output or folder.path).expanduser().resolve()
        try:
            if output is None:
                path.mkdir(mode=0o700, parents=True, exist_ok=True)
            if path.is_dir():
                path = new_path(path, MANUAL)
            elif path.exists() and not (force and path.is_file()):
                raise Failure(f"{path} exists: pass --force to replace a file, or choose another --output.")
            with folder, progress_bar("Backing up") as report:
                made, troubles = await back_up(store, folder, path, progress=report)
        except OSError as error:
            raise Failure(f"Cannot write {path}: {error.strerror}.") from error
        except StorageFull as error:
            raise Failure(f"There is no space for {path}: give --output a folder on another disk.") from error
        await record_latest(store, made)
    if as_json:
        say_json(to_builtins(made))
    else:
        say(f"Checked and saved {made.tables} table{'s' * (made.tables != 1)} as {path} ({decimal(made.bytes)}).")
    _fail_with(troubles)


@blocking
async def restore(
    file: Annotated[
        Path | None, typer.Argument(help="A file from `croupier backup`. Default: the latest in the data folder.")
    ] = None,
    table: Annotated[
        str | None,
        typer.Option("--table", metavar="TABLE", help="Restore only the table with this id, or this name now or then."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    damaged_history: Annotated[
        bool, typer.Option("--damaged-history", help="Also use a copy in which an old action cannot be read.")
    ] = False,
    as_json: AsJson = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Put tables back as they were in a backup, keeping who has access now. The service may be running or not."""
    from croupier.cli.restore import restore_tables

    folder = data_folder(data_dir)
    restored = await restore_tables(file, table, folder, redis_url, ask=not yes, damaged_history=damaged_history)
    if as_json:
        say_json(to_builtins(restored))
    else:
        for reason in restored.passed_over:
            say(reason)
        for each in restored.tables:
            say(f'Restored "{each.name}" ({each.id}) as it was at action {each.seq}, from {each.file}.')
            if each.review_access:
                say("  Its access may have changed since then, so its GM will be asked to review Access.")
        if restored.replaced:
            say(f"What was there before is kept in {restored.replaced}.")
    _fail_with(restored.left_out)


def _fail_with(troubles: Sequence[object]) -> None:
    for trouble in troubles:
        complain(str(trouble))
    if troubles:
        raise typer.Exit(1)
