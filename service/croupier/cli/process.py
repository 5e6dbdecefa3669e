"""The life of a service process: Redis first up and last down, and a clean stop on a signal."""

import asyncio
import logging
import signal
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from croupier import __version__
from croupier.backups.losses import explain_choices
from croupier.cli.local import LocalService, announced
from croupier.cli.logs import LogFormat, start_logging, without_secrets
from croupier.cli.output import Failure, say
from croupier.gateway.config import Config
from croupier.gateway.server import Service, running
from croupier.store.disk import Disk
from croupier.store.embedded import embedded_redis
from croupier.store.errors import DataLost, StartupError
from croupier.store.health import require_safe

log = logging.getLogger("croupier")

_OPEN_FILES = 65_536


@dataclass(frozen=True)
class Launch:
    """The flags that concern the process, and not the gateway."""

    folder: Path
    outside_redis: str | None
    accept_data_loss: bool
    accept_unsafe_redis: bool
    open_link: bool


def run_service(config: Config, launch: Launch, *, log_json: bool) -> None:
    log_format = LogFormat(log_json)
    start_logging(log_format)
    try:
        if sys.platform == "win32":
            with suppress(KeyboardInterrupt):
                asyncio.run(_serve(config, launch, log_format))
        else:
            import uvloop

            _raise_open_file_limit()
            uvloop.run(_until_signalled(config, launch, log_format))
    except StartupError as error:
        if not log_json:
            raise Failure(without_secrets(str(error))) from error
        log.error("%s", error)
        sys.exit(1)


async def _until_signalled(config: Config, launch: Launch, log_format: LogFormat) -> None:
    serving = asyncio.create_task(_serve(config, launch, log_format))

    def stop() -> None:
        # Only once: a second Ctrl-C must not cut the drain short and leave Redis behind.
        if not serving.cancelling():
            log.info("Stopping.")
            serving.cancel()

    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Respect nohup.
        numbers.append(signal.SIGHUP)
    for number in numbers:
        asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await serving


async def _serve(config: Config, launch: Launch, log_format: LogFormat) -> None:
    folder, outside_redis = launch.folder, launch.outside_redis
    if outside_redis and not launch.accept_unsafe_redis:
        await require_safe(outside_redis)
    async with AsyncExitStack() as stack:
        redis_url = outside_redis or await _start_redis(stack, launch)
        service = await stack.enter_async_context(running(config, redis_url, sole_user=not outside_redis))
        log_format.host_key = service.host_key
        url = _local_url(config, service)
        local = LocalService(
            url, service.host_key, redis_url, config.public_url, config.trusted_proxies, is_embedded=not outside_redis
        )
        stack.enter_context(announced(local, folder))
        for warning in service.warnings:
            log.warning("%s", warning)
        log.info("Croupier %s is listening at %s.", __version__, local.url)
        if not outside_redis:
            stack.callback(asyncio.create_task(Disk(folder).watch()).cancel)
        _print_links(config, service)
        if launch.open_link:
            # At this machine's own address, which works even while the public one does not.
            link = f"{url}/#{urlsplit(service.host_link).fragment}"
            threading.Thread(target=_open_in_browser, args=[link], daemon=True).start()
        with suppress(asyncio.CancelledError):  # A signal cancels this wait, and the service then stops in order.
            await asyncio.Future()


async def _start_redis(stack: AsyncExitStack, launch: Launch) -> str:
    try:
        return await stack.enter_async_context(embedded_redis(launch.folder, accept_loss=launch.accept_data_loss))
    except DataLost as error:
        raise StartupError(f"{error} {explain_choices(launch.folder, error.cut_file)}") from error


def _local_url(config: Config, service: Service) -> str:
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(config.host, config.host)
    return f"http://{f'[{host}]' if ':' in host else host}:{config.port or urlsplit(service.url).port}"


def _print_links(config: Config, service: Service) -> None:
    """On standard output, apart from the log. A key that the host chose is not repeated."""
    link = service.host_link.partition("#")[0] + "#token=<CROUPIER_HOST_KEY>" if config.host_key else service.host_link
    say()
    say(f"  Host's console (keep it secret)  {link}")
    say(f"  Foundry module's manifest URL    {service.manifest_url}")
    shown = None
    for table, name, role, link in service.demo_links:
        if table != shown:
            say()
            say(f"  {table}")
            shown = table
        say(f"    {f'{name} ({role})':<30} {link}")
    say()


def _open_in_browser(link: str) -> None:
    if not webbrowser.open(link):
        log.warning("Found no browser to open: copy the host's link into one.")


def _raise_open_file_limit() -> None:
    """Each connection is an open file, and the usual soft limit is 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
