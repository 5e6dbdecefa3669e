"""`croupier serve`: its flags, checked before anything starts."""

import ipaddress
import math
import os
from typing import Annotated
from urllib.parse import urlsplit

import typer

from croupier.cli.local import data_folder
from croupier.cli.options import DataDir, PublicUrl, RedisUrl
from croupier.cli.output import Failure


def serve(
    host: Annotated[
        str, typer.Option(envvar="CROUPIER_HOST", help="The address to listen on; 0.0.0.0 for all.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar=["CROUPIER_PORT", "PORT"], min=0, max=65535, help="The port to listen on.")
    ] = 30100,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
    public_url: PublicUrl = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="CROUPIER_TRUSTED_PROXY",
            metavar="ADDRESS",
            help="A proxy, or a network of them, whose X-Forwarded-For is believed. May be repeated. "
            "On loopback, the default is a proxy on this machine.",
        ),
    ] = None,
    demo: Annotated[
        bool, typer.Option("--demo", envvar="CROUPIER_DEMO", help="Add a ready table for each game; print its links.")
    ] = False,
    log_json: Annotated[
        bool, typer.Option("--log-json", envvar="CROUPIER_LOG_JSON", help="Log one JSON object a line.")
    ] = False,
    open_link: Annotated[bool, typer.Option("--open", help="Open the host's link in a browser.")] = False,
    keep_backups: Annotated[
        int,
        typer.Option(
            envvar="CROUPIER_KEEP_BACKUPS",
            min=0,
            help="For how many days that had play to keep automatic backups; 0 makes none.",
        ),
    ] = 14,
    accept_data_loss: Annotated[
        bool,
        typer.Option(
            "--accept-data-loss", envvar="CROUPIER_ACCEPT_DATA_LOSS", help="Start although a data file was cut short."
        ),
    ] = False,
    accept_unsafe_redis: Annotated[
        bool,
        typer.Option(
            "--accept-unsafe-redis",
            envvar="CROUPIER_ACCEPT_UNSAFE_REDIS",
            help="Use an outside Redis that has no append-only file, or that evicts keys.",
        ),
    ] = False,
) -> None:
    """Run the service until Ctrl-C.

    CROUPIER_HOST_KEY sets the host's key; otherwise the first start makes one. CROUPIER_RATE_LIMIT is the frames a
    second that one user may send (default 20; 0 turns the limit off).
    """
    # Imported here so that the other commands start quickly.
    from croupier.backups.schedule import Schedule
    from croupier.cli.process import Launch, run_service
    from croupier.gateway.address import proxies_trusted_by_default
    from croupier.gateway.config import Config

    if public_url and not port:
        raise Failure("--public-url needs a fixed --port for it to lead to.")
    folder = data_folder(data_dir)
    config = Config(
        host=host,
        port=port,
        public_url=web_address(public_url, "--public-url") if public_url else None,
        trusted_proxies=_proxies(trusted_proxy or []) or proxies_trusted_by_default(host),
        host_key=os.environ.get("CROUPIER_HOST_KEY", "").strip() or None,
        rate_limit=_rate_limit(Config.rate_limit),
        demo=demo,
        backups=Schedule(folder, keep_backups),
    )
    launch = Launch(folder, redis_url, accept_data_loss, accept_unsafe_redis, open_link)
    run_service(config, launch, log_json=log_json)


def web_address(url: str, flag: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or any(mark in url for mark in "?#@ "):
        raise Failure(f"{flag} must be a plain http or https address, such as https://example.org/croupier.")
    return url.rstrip("/")


def _proxies(given: list[str]) -> tuple[str, ...]:
    proxies = tuple(word for entry in given for word in entry.replace(",", " ").split())
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy, strict=False)
        except ValueError:
            raise Failure(f'--trusted-proxy takes an IP address or a network like 10.0.0.0/8, not "{proxy}".') from None
    return proxies


def _rate_limit(default: float) -> float:
    given = os.environ.get("CROUPIER_RATE_LIMIT", "").strip()
    try:
        rate = float(given or default)
    except ValueError:
        rate = math.nan
    if not 0 <= rate < math.inf:
        raise Failure(f'CROUPIER_RATE_LIMIT must be a number of frames a second, or 0 for no limit, not "{given}".')
    return rate
