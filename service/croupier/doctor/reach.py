"""Whether players can reach the service: tried from this machine, as a browser would, with no key."""

import asyncio
import http.client
import ipaddress
import json
import socket
import ssl
import urllib.error
import urllib.request
from collections.abc import Iterable, Iterator
from http import HTTPStatus
from typing import Protocol
from urllib.parse import urlsplit

from croupier.client import Disconnected, connect
from croupier.doctor.finding import Finding, finding
from croupier.store.errors import StorageFull, Unavailable
from croupier.text.message import say

_TIMEOUT_SECONDS = 8
_TURNED_AWAY = (4401, 4429)  # An unknown token, or too many tries.
_TAILNET = (ipaddress.ip_network("100.64.0.0/10"), ipaddress.ip_network("fd7a:115c:a1e0::/48"))
_MANIFEST = "/foundry/module.json"


class Setup(Protocol):
    """The flags of a running service that decide who can reach it."""

    @property
    def public_url(self) -> str | None: ...

    @property
    def trusted_proxies(self) -> tuple[str, ...]: ...


async def check_reach(url: str) -> list[Finding]:
    service = await asyncio.to_thread(_check_service, url)
    if service.status == "problem" and service.key != "doctor.service.not_ready":
        return [service]
    found = [service, await _check_socket(url), *await asyncio.to_thread(list, _check_links(url))]
    if url.startswith("https:") and not _is_loopback(url):
        found += check_route(url, await _addresses_of(url))
    return found


def check_route(url: str, addresses: Iterable[str]) -> list[Finding]:
    """A name that leads to a private address here was not tried by the way that players would take."""
    for address in map(ipaddress.ip_address, addresses):
        if not address.is_global:
            key = "tailnet" if any(address in network for network in _TAILNET) else "private"
            return [finding("route", "warning", say(f"doctor.route.{key}", url=url, address=str(address)))]
    return []


def check_proxy(setup: Setup) -> list[Finding]:
    """Croupier speaks plain HTTP, so an https address means that a proxy or a tunnel stands in front."""
    if (setup.public_url or "").startswith("https:") and not setup.trusted_proxies:
        return [finding("proxy", "warning", say("doctor.proxy.untrusted"))]
    return []


def who_can_reach(url: str, findings: list[Finding]) -> Finding:
    """The answer to "can my players reach this?", given what `check_reach` found."""
    if any(each.status == "problem" for each in findings):
        return finding("reach", "problem", say("doctor.reach.nobody", url=url))
    if _is_loopback(url):
        return finding("reach", "warning", say("doctor.reach.this_computer"))
    if not url.startswith("https:"):
        return finding("reach", "warning", say("doctor.reach.without_https", url=url))
    if any(each.check == "route" for each in findings):
        return finding("reach", "warning", say("doctor.reach.not_known", url=url))
    return finding("reach", "ok", say("doctor.reach.anyone", url=url))


async def _addresses_of(url: str) -> list[str]:
    try:
        found = await asyncio.get_running_loop().getaddrinfo(urlsplit(url).hostname, None, type=socket.SOCK_STREAM)
    except OSError:
        return []  # An HTTP proxy found the name for us.
    return [str(address[0]) for *_, address in found]


def _check_service(url: str) -> Finding:
    try:
        status, body = _get(f"{url}/readyz")
    except OSError as error:
        cause = getattr(error, "reason", error)
        key = "certificate" if isinstance(cause, ssl.SSLCertVerificationError) else "no_answer"
        return finding("service", "problem", say(f"doctor.service.{key}", url=url, cause=str(cause)))
    if status == HTTPStatus.OK:
        return finding("service", "ok", say("doctor.service.ready", url=url))
    if body.decode(errors="replace").strip() in {str(Unavailable.reason), str(StorageFull.reason)}:
        return finding("service", "problem", say("doctor.service.not_ready", url=url))
    key = "no_upstream" if status >= HTTPStatus.INTERNAL_SERVER_ERROR else "wrong_path"
    return finding("service", "problem", say(f"doctor.service.{key}", url=url, status=status))


async def _check_socket(url: str) -> Finding:
    """Being turned away in Croupier's own words proves the path in both directions."""
    try:
        async with connect(url, "croupier-doctor"):
            pass
    except Disconnected as error:
        if error.close_code not in _TURNED_AWAY:
            return finding("websocket", "problem", say("doctor.websocket.blocked", cause=str(error).rstrip(".")))
    return finding("websocket", "ok", say("doctor.websocket.open", url=f"ws{url[4:]}/ws"))


def _check_links(url: str) -> Iterator[Finding]:
    try:
        named = json.loads(_get(url + _MANIFEST)[1])["manifest"].removesuffix(_MANIFEST)
        metrics_status, _ = _get(f"{url}/metrics")
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        yield finding("public-url", "problem", say("doctor.links.no_manifest", url=url + _MANIFEST))
        return
    if named != url:
        yield finding("public-url", "problem", say("doctor.links.elsewhere", url=url, named=named))
    else:
        yield check_address(url)
    if metrics_status == HTTPStatus.OK and (url.startswith("https:") or not _is_loopback(url)):
        yield finding("metrics", "warning", say("doctor.metrics.public", url=f"{url}/metrics"))


def check_address(url: str) -> Finding:
    if url.startswith("https:"):
        return finding("public-url", "ok", say("doctor.links.secure"))
    return finding("public-url", "warning", say("doctor.links.local" if _is_loopback(url) else "doctor.links.plain"))


def _is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _get(url: str) -> tuple[int, bytes]:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({} if _is_loopback(url) else None))
    opener.addheaders = [("User-Agent", "croupier-doctor")]
    try:
        try:
            response = opener.open(url, timeout=_TIMEOUT_SECONDS)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return response.status, response.read(1 << 20)
    except (http.client.HTTPException, ValueError) as error:
        raise OSError("it does not speak HTTP") from error
