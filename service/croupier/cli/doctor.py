"""`croupier doctor`: what is wrong with an installation, and what to change."""

import asyncio
import http.client
import ipaddress
import json
import ssl
import urllib.error
import urllib.request
from collections.abc import AsyncIterator, Iterator
from dataclasses import asdict, dataclass
from typing import Literal
from urllib.parse import urlsplit

import typer

from croupier.cli.access import blocking
from croupier.cli.local import data_folder, find_local
from croupier.cli.logs import without_secrets
from croupier.cli.options import AsJson, DataDir, PublicUrl, RedisUrl
from croupier.cli.output import say_json, say_rows
from croupier.cli.serve import web_address
from croupier.client import Disconnected, connect
from croupier.store.errors import StartupError

_PATIENCE = 10
_UNKNOWN_TOKEN = 4401
_TOO_MANY_TRIES = 4429


@dataclass(frozen=True)
class Finding:
    check: str
    status: Literal["ok", "warning", "problem"]
    message: str


@blocking
async def doctor(
    public_url: PublicUrl = None, redis_url: RedisUrl = None, data_dir: DataDir = None, as_json: AsJson = False
) -> None:
    """Check Redis, the public URL and the WebSocket path, and say what to change.

    With no flags, it checks the service that is running on the data folder. It exits with 1 if it finds a problem.
    """
    folder = data_folder(data_dir)
    if local := find_local(folder):
        redis_url = redis_url or local.redis_url
        public_url = public_url or local.public_url or local.url
    findings = []
    if redis_url:
        findings += [finding async for finding in _check_redis(redis_url)]
    if public_url:
        findings += [finding async for finding in _check_web(web_address(public_url, "--public-url"))]
    if not findings:
        advice = "start `croupier serve`, or pass --data-dir, --public-url or --redis-url"
        findings.append(Finding("service", "problem", f"No service is running on {folder}: {advice}."))
    elif not redis_url:
        findings.append(Finding("redis", "warning", "Not checked: run this beside the service, or pass --redis-url."))
    elif not public_url:
        findings.append(Finding("service", "warning", "Not checked: pass --public-url."))
    if as_json:
        say_json([asdict(finding) for finding in findings])
    else:
        say_rows([(finding.status, finding.check, finding.message) for finding in findings])
    if any(finding.status == "problem" for finding in findings):
        raise typer.Exit(1)


async def _check_redis(url: str) -> AsyncIterator[Finding]:
    from croupier.store.health import inspect  # Here, so that the other commands need not load Redis's client.

    try:
        health = await inspect(url)
    except StartupError as error:
        yield Finding("redis", "problem", without_secrets(str(error)))
        return
    yield Finding(
        "redis", "ok", f"{health.product.title()} {health.version} answers{', as a cluster' * health.cluster}."
    )
    for warning in health.warnings:
        yield Finding("durability", "warning", warning)
    if not health.warnings:
        yield Finding("durability", "ok", "Every action is on disk before it is acknowledged, and nothing is evicted.")


async def _check_web(url: str) -> AsyncIterator[Finding]:
    service = await asyncio.to_thread(_check_service, url)
    yield service
    if service.status == "problem":
        return
    yield await _check_socket(url)
    for finding in await asyncio.to_thread(list, _check_address(url)):
        yield finding


def _check_service(url: str) -> Finding:
    try:
        status, _ = _get(f"{url}/readyz")
    except OSError as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, ssl.SSLCertVerificationError):
            advice = "Browsers will refuse it too, unless they trust its issuer: get a certificate for this name."
        else:
            advice = "Check that the service and any proxy are running, and the name, port and firewall."
        return Finding("service", "problem", f"Cannot reach {url} ({cause}). {advice}")
    if status == 200:
        return Finding("service", "ok", f"{url} is ready.")
    if status == 503:
        advice = "The service cannot reach its Redis, or the proxy cannot reach the service: see their logs."
    elif status >= 500:
        advice = "The proxy cannot reach the service: start it, or correct the proxy's upstream address."
    else:
        advice = "Check the path: a proxy must strip its prefix before passing a request on."
    return Finding("service", "problem", f"{url}/readyz answers {status}. {advice}")


async def _check_socket(url: str) -> Finding:
    """Being turned away in Croupier's own words proves the path in both directions, and risks no key."""
    try:
        async with connect(url, "croupier-doctor"):
            pass
    except Disconnected as error:
        if error.close_code not in (_UNKNOWN_TOKEN, _TOO_MANY_TRIES):
            advice = "A proxy must speak HTTP/1.1 to the service, and pass on the Upgrade and Connection headers."
            return Finding("websocket", "problem", f"{error} {advice}")
    return Finding("websocket", "ok", f"ws{url[4:]}/ws carries frames both ways.")


def _check_address(url: str) -> Iterator[Finding]:
    try:
        named = json.loads(_get(f"{url}/foundry/module.json")[1])["manifest"].removesuffix("/foundry/module.json")
        metrics_status, _ = _get(f"{url}/metrics")
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        advice = "Check that the proxy sends this whole path to Croupier."
        yield Finding("public-url", "problem", f"{url}/foundry/module.json is not the module's manifest. {advice}")
        return
    if named != url:
        yield Finding("public-url", "problem", f"Links point to {named}: start the service with --public-url {url}.")
    elif url.startswith("https:"):
        yield Finding("public-url", "ok", "Links and the module's manifest point here, over TLS.")
    elif _is_loopback(url):
        advice = "For others to join, pass --host and --public-url to `croupier serve`."
        yield Finding("public-url", "warning", f"Links work only on this machine. {advice}")
    else:
        advice = "Beyond a home network, put it behind a proxy with TLS."
        yield Finding("public-url", "warning", f"Tokens travel unencrypted, and https pages cannot connect. {advice}")
    if metrics_status == 200 and (url.startswith("https:") or not _is_loopback(url)):
        yield Finding("metrics", "warning", f"Anyone who can reach {url}/metrics can read it: block it at the proxy.")


def _is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _get(url: str) -> tuple[int, bytes]:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({} if _is_loopback(url) else None))
    try:
        with opener.open(url, timeout=_PATIENCE) as response:
            return response.status, response.read(1 << 20)
    except urllib.error.HTTPError as error:
        return error.code, b""
    except (http.client.HTTPException, ValueError) as error:
        raise OSError("it does not speak HTTP") from error
