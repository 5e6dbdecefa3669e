"""The tunnels of the Get started page. nginx stands in: it passes on every path from loopback, with their headers."""

import json
import socket
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from croupier.doctor.finding import Finding
from croupier.doctor.reach import check_route, who_can_reach
from croupier.gateway.limits import FAILED_PAIRINGS_PER_ADDRESS
from tests.deploy.proxies import Nginx, get
from tests.support import Seat, Service, Table, free_port, has

HEADERS = {
    # Replaces any X-Forwarded-For that the visitor sent.
    "tailscale": {
        "X-Forwarded-For": "$remote_addr",
        "X-Forwarded-Host": "$http_host",
        "Tailscale-Funnel-Request": "?1",
    },
    # Appends to it.
    "cloudflare": {"X-Forwarded-For": "$proxy_add_x_forwarded_for", "CF-Connecting-IP": "$remote_addr"},
}
SHARED = {"Host": "$http_host", "X-Forwarded-Proto": "https", "Upgrade": "$http_upgrade", "Connection": "upgrade"}
SITE = """server {{
    listen 443 ssl;
    ssl_certificate /etc/letsencrypt/live/example.org/fullchain.pem;
    ssl_certificate_key /etc/letsencrypt/live/example.org/privkey.pem;
    location / {{ proxy_http_version 1.1; {headers} proxy_pass http://127.0.0.1:{port}; }}
}}"""


def tunnel_to(service, folder, port, maker):
    headers = "".join(f"proxy_set_header {name} {value};" for name, value in (SHARED | HEADERS[maker]).items())
    return Nginx(folder, port, SITE.format(headers=headers, port=service.port))


@pytest.fixture(scope="module", params=HEADERS)
def tunnel(request, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp(request.param), free_port()
    url = f"https://localhost:{port}"
    flags = ("--public-url", url)
    with (
        Service(folder / "data", *flags, SSL_CERT_FILE=folder / "fullchain.pem") as service,
        tunnel_to(service, folder, port, request.param) as proxy,
    ):
        yield SimpleNamespace(url=url, port=port, proxy=proxy, service=service)


def pair_from(address, tunnel, code, **headers):
    """The first frame, or the close code, for a visitor at another of this machine's loopback addresses."""
    plain = socket.create_connection(("127.0.0.1", tunnel.port), source_address=(address, 0))
    options = {"sock": plain, "ssl": tunnel.proxy.tls(), "additional_headers": headers}
    with connect(f"wss://localhost:{tunnel.port}/ws", **options) as visitor:
        pair = {"code": code, "user": "keeper", "name": "Keeper", "world": "w"}
        visitor.send(json.dumps({"type": "hello", "protocol": 1, "pair": pair}))
        try:
            return json.loads(visitor.recv(timeout=30))
        except ConnectionClosed as closed:
            return closed.rcvd.code


def test_the_way_in_is_found_sound_and_metrics_stay_private(tunnel):
    with Seat(tunnel.service, tunnel.service.host_key) as host:
        status = host.ask("host.status")
    found = [Finding(**each) for each in status["findings"]]
    assert {each.check for each in found if each.status == "ok"} >= {"service", "websocket", "public-url"}
    has(status["reach"], key="doctor.reach.this_computer")  # The stand-in's name is localhost.
    assert who_can_reach("https://pc.example.ts.net", found).status == "ok"
    assert {each.check for each in found if each.status != "ok"} <= {"backup", "disk"}
    assert get(tunnel.proxy, f"{tunnel.url}/metrics").status == 404
    assert b"croupier_" in tunnel.service.get("/metrics")


@pytest.mark.parametrize(
    ("address", "warning"),
    [("100.101.102.103", "tailnet"), ("fd7a:115c:a1e0::1", "tailnet"), ("192.168.1.20", "private")],
)
def test_a_name_that_was_tried_only_over_a_private_network_is_not_said_to_work_for_players(address, warning):
    url = "https://pc.example.ts.net"
    found = check_route(url, [address])
    assert [each.key for each in found] == [f"doctor.route.{warning}"]
    assert who_can_reach(url, found).key == "doctor.reach.not_known"


def test_a_visitor_who_guesses_is_stopped_under_any_claimed_address_and_the_gm_still_pairs(tunnel):
    tries = range(FAILED_PAIRINGS_PER_ADDRESS + 1)
    closes = [pair_from("127.0.0.2", tunnel, "wrong-code", **{"X-Forwarded-For": f"192.0.2.{each}"}) for each in tries]
    assert closes == [4401] * FAILED_PAIRINGS_PER_ADDRESS + [4429]
    with Table(tunnel.service, "l5r") as table:
        pairing = table.gm.do("pairing.create")
    assert pairing["url"] == tunnel.url
    has(pair_from("127.0.0.3", tunnel, pairing["code"])["you"], user="keeper", role="gm")


def test_with_no_flags_metrics_are_still_private_and_the_manifest_follows_the_tunnel(service, tmp_path):
    port = free_port()
    with tunnel_to(service, tmp_path, port, "tailscale") as proxy:
        assert get(proxy, f"https://localhost:{port}/metrics").status == 404
        manifest = json.loads(get(proxy, f"https://localhost:{port}/foundry/module.json").body)
    assert manifest["download"].startswith(f"https://localhost:{port}/")
