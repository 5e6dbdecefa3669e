"""`croupier doctor`: what is wrong with an installation, and what to change."""

import logging
from pathlib import Path

import typer

from croupier.cli.access import blocking
from croupier.cli.local import data_folder, find_local
from croupier.cli.logs import without_secrets
from croupier.cli.options import AsJson, DataDir, PublicUrl, RedisUrl
from croupier.cli.output import say_json, say_rows
from croupier.cli.serve import web_address
from croupier.store.errors import StartupError

Row = tuple[str, str, str]  # The status, the check and the message.


@blocking
async def doctor(
    public_url: PublicUrl = None, redis_url: RedisUrl = None, data_dir: DataDir = None, as_json: AsJson = False
) -> None:
    """Check the storage, every table, the backups and the way in for players, and say what to change.

    With no flags, it checks the service that is running on the data folder. It exits with 1 if it finds a problem.
    """
    # Imported here so that the other commands start quickly.
    from croupier.doctor.reach import check_proxy, check_reach

    folder = data_folder(data_dir)
    embedded_in = None
    if local := find_local(folder):
        embedded_in = folder if local.is_embedded and not redis_url else None
        redis_url = redis_url or local.redis_url
        public_url = public_url or local.public_url or local.url
    rows = await _check_storage(redis_url, embedded_in, is_served=bool(local)) if redis_url else []
    if public_url:
        web = await check_reach(web_address(public_url, "--public-url")) + (check_proxy(local) if local else [])
        rows += [(each.status, each.check, each.text) for each in web]
    if not rows:
        advice = "start `croupier serve`, or pass --data-dir, --public-url or --redis-url"
        rows.append(("problem", "service", f"No service is running on {folder}: {advice}."))
    elif not redis_url:
        rows.append(("warning", "redis", "Not checked: run this beside the service, or pass --redis-url."))
    elif not public_url:
        rows.append(("warning", "service", "Not checked: pass --public-url."))
    if as_json:
        say_json([{"check": check, "status": status, "message": message} for status, check, message in rows])
    else:
        say_rows(rows)
    if any(status == "problem" for status, _, _ in rows):
        raise typer.Exit(1)


async def _check_storage(redis_url: str, embedded_in: Path | None, *, is_served: bool) -> list[Row]:
    from croupier.doctor.storage import check_disk, check_storage
    from croupier.store.disk import Disk
    from croupier.store.store import Store

    logging.disable(logging.ERROR)  # Loading a damaged table logs what is among the findings.
    try:
        store = await Store.open(redis_url, sole_user=embedded_in is not None)
    except StartupError as error:
        disk = [check_disk(Disk(embedded_in))] if embedded_in else []  # A full one may be why Redis is down.
        return [
            *((each.status, each.check, each.text) for each in disk),
            ("problem", "redis", without_secrets(str(error))),
        ]
    try:
        rows: list[Row] = [(each.status, each.check, each.text) for each in await check_storage(store, thorough=True)]
        if store.health.unsafe and not is_served:
            rows.append(("problem", "redis", "A service refuses this Redis unless it is given --accept-unsafe-redis."))
        return rows
    finally:
        await store.close()
