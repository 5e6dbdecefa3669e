"""The steps of `croupier restore`: choose the copies, reach a Redis, ask, and tell the running service."""

import secrets
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import typer
from msgspec import Struct

from croupier.backups.choice import Choice
from croupier.backups.file import local_time
from croupier.backups.folder import BackupFolder
from croupier.backups.restore import live_names, restore
from croupier.cli.access import Access
from croupier.cli.local import LocalService, find_local
from croupier.cli.output import Failure, one_line, progress_bar
from croupier.cli.storage import open_store
from croupier.client import ClientError
from croupier.store.embedded import embedded_redis, rebuilding
from croupier.store.embedded.folder import DataFolder
from croupier.store.errors import DataLost, FolderInUse
from croupier.store.store import Store


class RestoredTable(Struct):
    id: str
    name: str
    seq: int  # Its last action in the backup.
    file: str
    at: str
    review_access: bool


class Restored(Struct):
    file: str
    at: str
    tables: list[RestoredTable]
    replaced: str | None  # Where what was there before is kept.
    passed_over: list[str]  # Why, for each later backup or copy that could not be used.
    left_out: list[str]  # Why, for each table that could not be restored.


async def restore_tables(
    file: Path | None, wanted: str | None, data_dir: Path, redis_url: str | None, *, ask: bool, damaged_history: bool
) -> Restored:
    local, aside = find_local(data_dir), None
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(BackupFolder(data_dir))
        choice = Choice(folder, file, damaged_history=damaged_history)
        if wanted is None:
            choice.take_all()
        if redis_url or local:
            store = await stack.enter_async_context(open_store(data_dir, redis_url, local))
        else:
            if file is None and choice.manifests[0].outside_redis and not DataFolder(data_dir).marker.exists():
                raise Failure(
                    "These backups are of an outside Redis: pass --redis-url. To move to the embedded one, name a file."
                )
            store, aside = await _start_redis(stack, data_dir, is_one_table=wanted is not None)
        names = await live_names(store)
        if wanted is not None:
            choice.take_one(wanted, names)
        if ask:
            _confirm(choice, names, aside)
        with progress_bar("Restoring") as report:
            kept_in, to_review = await restore(store, folder, choice.copies, report)
    tables = [
        RestoredTable(table.id, table.name, table.seq, str(copy.file.path), copy.at, table.id in to_review)
        for copy in choice.copies
        for table in [copy.table]
    ]
    if local and redis_url in (None, local.redis_url):
        await _update_clients(local, tables)
    replaced = str(aside or kept_in) if aside or kept_in else None
    return Restored(tables[0].file, tables[0].at, tables, replaced, choice.passed_over, choice.left_out)


async def _start_redis(stack: AsyncExitStack, data_dir: Path, *, is_one_table: bool) -> tuple[Store, Path | None]:
    """Run the folder's Redis. If its data is damaged, run an empty one, and also give where that data will be put."""
    aside = None
    try:
        url = await stack.enter_async_context(embedded_redis(data_dir))
    except FolderInUse as error:
        raise Failure(
            f"A service is starting or stopping on {data_dir}, or another restore runs: try again."
        ) from error
    except DataLost as error:
        if is_one_table:
            raise Failure(f"The whole data folder is damaged, so leave out --table. {error}") from error
        aside = data_dir / f"damaged-{secrets.token_hex(4)}"
        url = await stack.enter_async_context(rebuilding(data_dir, aside))
    store = await Store.open(url, sole_user=True)
    stack.push_async_callback(store.close)
    return store, aside


def _confirm(choice: Choice, names: dict[str, str], aside: Path | None) -> None:
    """Ask, unless nothing is replaced."""
    changes = [
        f'"{names[copy.table.id]}" will go back to {local_time(copy.at)}'
        for copy in choice.copies
        if copy.table.id in names
    ]
    if aside:
        consequence = (
            f"The data in {aside.parent} is damaged, and will be set aside and replaced from the backup of "
            f"{local_time(choice.copies[0].at)}."
        )
    elif changes:
        consequence = f"{', '.join(changes)}, losing what was played since."
    else:
        return
    consequence = " ".join([*choice.passed_over, *choice.left_out, consequence])
    if not sys.stdin.isatty():
        raise Failure(f"{consequence} Pass --yes to go ahead.")
    typer.confirm(one_line(f"{consequence} Go ahead?"), abort=True, err=True)


async def _update_clients(local: LocalService, tables: list[RestoredTable]) -> None:
    with suppress(ClientError):  # Otherwise they are brought up to date within 20 seconds.
        async with Access(local.url, local.host_key).connect() as host:
            for table in tables:
                await host.query("table.check", {"table": table.id})
