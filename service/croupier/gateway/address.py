"""Where a request comes from, and where its sender thinks the service is."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address

from websockets.datastructures import Headers

Network = IPv4Network | IPv6Network

# Proxies and tunnels add these, and a visitor cannot take them off.
_FORWARDING = ("X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "Forwarded", "X-Real-IP", "Via")
_HOST = re.compile(r"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")


def proxies_trusted_by_default(listening_on: str) -> tuple[str, ...]:
    """Visitors reach a service on loopback only through a proxy or a tunnel on the same machine."""
    try:
        is_loopback = ip_address(listening_on).is_loopback
    except ValueError:
        is_loopback = listening_on == "localhost"
    return ("127.0.0.1", "::1") if is_loopback else ()


def client_address(peer: str, headers: Headers, trusted: Sequence[Network]) -> str:
    """The nearest hop that is not a trusted proxy. An IPv6 client counts as its /64, which it can roam at will."""
    hops = [hop.strip() for header in headers.get_all("X-Forwarded-For") for hop in header.split(",")]
    found = peer
    for hop in reversed([*hops, peer]):
        try:
            address = ip_address(hop)
        except ValueError:
            break
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        found = str(address if address.version == 4 else IPv6Network((int(address), 64), strict=False))
        if not any(address in network for network in trusted):
            break
    return found


def is_forwarded(headers: Headers) -> bool:
    """Whether a proxy or a tunnel passed the request on. Its sender may be anyone, even if it comes from loopback."""
    return any(name in headers for name in _FORWARDING)


def url_as_asked(headers: Headers) -> str | None:
    """Any sender is believed, because the answer goes only into that sender's own links."""
    hosts = headers.get_all("Host")
    scheme = "https" if headers.get_all("X-Forwarded-Proto") == ["https"] else "http"
    return f"{scheme}://{hosts[0]}" if len(hosts) == 1 and _HOST.fullmatch(hosts[0]) else None
