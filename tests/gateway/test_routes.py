import gzip
import http.client
import io
import json
import re
import zipfile

import pytest

from croupier.api.dispatch import OPERATIONS
from croupier.engine.intents.catalog import intents_of
from croupier.games.catalog import GAMES
from croupier.text.catalogue import flattened


def fetch(service, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", service.port)
    connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    return response


def test_the_console_has_a_strict_policy_and_can_be_cached(service):
    page = fetch(service, "/")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert fetch(service, "/web/console/icon.svg").headers["Content-Security-Policy"] == "default-src 'none'"
    assert fetch(service, "/", If_None_Match=page.headers["ETag"]).status == 304
    assert fetch(service, "/", "HEAD").headers["Content-Length"] == str(len(page.body))


@pytest.mark.parametrize(
    "path", ["/web/../gateway/hub.py", "/games/%2e%2e/pyproject.toml", "/web/console/", "/nothing"]
)
def test_only_listed_files_are_served(service, path):
    assert fetch(service, path).status == 404


def test_the_manifest_points_back_at_the_address_that_was_asked(service):
    manifest = json.loads(fetch(service, "/foundry/module.json", Host="club.example:30100").body)
    assert manifest["download"] == "http://club.example:30100/foundry/module.zip"
    archive = zipfile.ZipFile(io.BytesIO(fetch(service, "/foundry/module.zip", Host="club.example:30100").body))
    assert json.loads(archive.read("module.json")) == manifest
    assert {*manifest["esmodules"], *(each["path"] for each in manifest["languages"])} <= set(archive.namelist())


def test_the_schema_describes_every_intent_and_query(service):
    schema = json.loads(service.get("/protocol.json"))
    assert schema["intents"].keys() | schema["queries"].keys() == OPERATIONS.keys()
    for game in GAMES.values():
        intents = schema["games"][game.id]["intents"]
        assert intents.keys() == intents_of(game).keys()
        assert all(
            each["description"] and each["args"]["$ref"].split("/")[-1] in schema["$defs"] for each in intents.values()
        )


def test_metrics_count_intents_and_name_no_table(l5r):
    l5r.ana.refused("no_points", "points.spend", character="aki", amount=3)
    metrics = l5r.service.get("/metrics").decode()
    for name in (
        "connections ",
        'intents_total{result="ok"}',
        'intents_total{result="no_points"}',
        "commit_seconds_count",
        "resyncs_total",
    ):
        assert f"\ncroupier_{name}" in metrics
    assert l5r.id not in metrics
    assert "Test table" not in metrics


def test_files_are_compressed_on_request_and_versioned_ones_are_cached_for_good(service):
    page = fetch(service, "/")
    assert page.headers["Cache-Control"] == "no-cache"
    paths = re.findall(r'(?:src|href)="([^"]+)"', page.body.decode())
    assert len(paths) >= 3
    for path in paths:
        assert path.startswith(f"v/{page.headers['Croupier-Build']}/")
        plain, packed = (fetch(service, f"/{path}", Accept_Encoding=each) for each in ("gzip;q=0", "br, gzip"))
        assert gzip.decompress(packed.body) == plain.body
        assert packed.headers["ETag"] != plain.headers["ETag"]
        assert "immutable" in packed.headers["Cache-Control"]
    stale = fetch(service, "/v/000000000000/web/console/main.mjs")
    assert (stale.status, stale.headers["Cache-Control"]) == (404, "no-cache")


def test_every_language_has_every_english_key(service):
    english, french = (dict(flattened(json.loads(service.get(f"/text/{each}.json")))) for each in ("en", "fr"))
    assert english.keys() <= french.keys()
    assert any(key.startswith("l5r.") for key in english)
