"""Rights, addresses and kinds of server that a host may give as --redis-url."""

import subprocess
from urllib.parse import quote

import pytest

from croupier.store import keys
from croupier.store.errors import StartupError, Unavailable
from croupier.store.health import ACL, FORMAT_VERSION, inspect, require_safe
from croupier.store.store import Store
from croupier.store.table import Commit, Head, StoredTable
from tests.support import RedisServer, Service, Table, croupier, doctor, free_port, samurai
from tests.support.processes import Process


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


def user(redis, rules, password="sesame"):
    """The URL of a user with these rules alone."""
    with redis.client() as client:
        client.execute_command("ACL", "SETUSER", "app", "reset", "on", f">{password}", *rules.split())
    return f"redis://app:{password}@127.0.0.1:{redis.port}"


@pytest.mark.parametrize(
    ("setting", "value"),
    [("appendonly", "no"), ("maxmemory-policy", "allkeys-lru"), ("maxmemory-policy", "volatile-ttl")],
)
async def test_a_redis_that_can_lose_tables_is_known_without_config(tmp_path, setting, value):
    with RedisServer(tmp_path, f"--{setting}", value) as redis, pytest.raises(StartupError) as refusal:
        await require_safe(user(redis, ACL))
    assert f"`{setting} {value}`" in str(refusal.value)


def test_a_stock_redis_is_refused_unless_the_host_accepts_it(tmp_path):
    with RedisServer(tmp_path / "redis", "--appendonly", "no") as redis, redis.client() as client:
        done = croupier("serve", "--port", 0, "--data-dir", tmp_path, "--redis-url", redis.url)
        assert (done.returncode, "--accept-unsafe-redis" in done.stderr, client.dbsize()) == (1, True, 0)
        with Service(tmp_path, "--redis-url", redis.url, "--accept-unsafe-redis") as service:
            assert "appendonly no" in service.log


async def test_a_start_marks_older_data_as_this_format(redis):
    with redis.client() as client:
        client.set(keys.FORMAT, 1)
        store = await Store.open(redis.url, sole_user=True)
        assert client.get(keys.FORMAT) == b"1"
        await store.prepare(None)
        await store.close()
        assert int(client.get(keys.FORMAT)) == FORMAT_VERSION > 1


def test_the_documented_acl_is_enough_for_everything(redis, tmp_path):
    flags = ("--data-dir", tmp_path, "--redis-url", user(redis, ACL))
    with Service(tmp_path, *flags[2:]) as service, Table(service, "l5r") as table:
        table.put("aki", samurai(), "ana")
        table.gm.do("gm.undo", seq=table.ana.do("points.spend", character="aki")["seq"])
        table.gm.do("history.trim", before=3)
        assert croupier("backup", *flags).returncode == 0
        table.ana.do("points.spend", character="aki")
        assert croupier("restore", "--yes", *flags).returncode == 0
        assert table.gm.until("snapshot")["view"]["characters"]["aki"]["points"] == 2
        assert doctor(*flags)[0] == 0
    with redis.client() as client:
        assert {entry["object"] for entry in client.acl_log(100)} <= {"config|get"}


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("~* +@all", "SSUBSCRIBE, SPUBLISH"),
        ("~* &* +@all -@dangerous", "info"),
        ("~* &* +@all -lset", "LSET"),
        ("~* &* +@all -@scripting", "evalsha"),
        ("~other:* &* +@all", "keys"),
    ],
)
async def test_a_missing_right_is_named_at_the_start(redis, rules, named):
    with pytest.raises(StartupError) as refusal:
        await inspect(user(redis, rules))
    assert named in str(refusal.value)
    assert ACL in str(refusal.value)


@pytest.mark.parametrize("password", ["se/same", "PORT/sesame", "se?same", "se#same"])
async def test_a_password_that_needs_escaping_is_explained_and_not_shown(redis, password):
    password = password.replace("PORT", str(redis.port))
    url = user(redis, ACL, password).replace("//app:", "//localhost:")  # Misread, it would lead to this same server.
    with pytest.raises(StartupError, match="write / as %2F") as refusal:
        await inspect(url)
    assert "same" not in str(refusal.value)
    assert await inspect(f"redis://app:{quote(password, safe='')}@127.0.0.1:{redis.port}")


async def test_a_wrong_password_is_named(redis):
    with pytest.raises(StartupError, match="user and password"):
        await inspect(user(redis, ACL).replace("sesame", "barley"))


async def test_a_sentinel_is_named(tmp_path):
    port = free_port()
    (tmp_path / "sentinel.conf").write_text(f"bind 127.0.0.1\nport {port}\n")
    with Process() as sentinel:
        command = ["redis-server", tmp_path / "sentinel.conf", "--sentinel"]
        sentinel.launch(command, lambda: "Sentinel ID" in sentinel.output, cwd=tmp_path)
        with pytest.raises(StartupError, match="is a Sentinel"):
            await inspect(f"redis://127.0.0.1:{port}")


async def test_a_table_is_played_over_tls_and_an_unknown_authority_is_named(tmp_path):
    port, certificate, key = free_port(), tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)  # noqa: ASYNC221
    tls = ("--tls-port", port, "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no")
    with RedisServer(tmp_path / "redis", *tls):
        url = f"rediss://localhost:{port}"
        with pytest.raises(StartupError, match="ssl_ca_certs"):
            await inspect(url)
        with Service(tmp_path, "--redis-url", f"{url}?ssl_ca_certs={certificate}") as service:
            with Table(service, "l5r") as table:
                table.put("aki", samurai(), "ana", points=1)
                table.gm.do("gm.points", character="aki", add=1)  # By now, commits have their own connection.
                assert table.ben.points("aki") == 2
            assert "WARNING" not in service.log


@pytest.fixture
async def table(redis, request):
    """A table's store with one action, for a user who has every right until the test takes one away."""
    store = await Store.open(user(redis, ACL), sole_user=False)
    table = store.table(request.node.name)
    async for _ in table.create(StoredTable(Head(1, "a"), 0, {"table/": b"{}", "old/x": b"1"}), 0, [b"first"]):
        pass
    yield table
    await store.close()


def every_kind_of_write(entries=1):
    written = {f"new/{number}": b"1" for number in range(entries)}
    heads = Head(1, "a"), Head(2, "b")
    return Commit(*heads, 0, 0, b"second", written, ["old/x"], b"d", {2: b"u"}, "r", b"done", [1], (1, b"opening"))


def contents(redis, table):
    with redis.client() as client:
        return [client.dump(key) for key in table.keys]


@pytest.mark.parametrize("denied", ["rpush", "hset", "hdel", "sadd", "ltrim", "lset"])
async def test_a_right_lost_while_running_fails_a_commit_before_its_first_write(redis, table, denied):
    before = contents(redis, table)
    user(redis, f"{ACL} -{denied}")
    with pytest.raises(Unavailable, match=denied.upper()):
        await table.commit(every_kind_of_write())
    assert contents(redis, table) == before


async def test_a_key_of_another_type_fails_a_commit_before_its_first_write(redis, table):
    with redis.client() as client:
        client.set(table.keys.undone, "text")
    before = contents(redis, table)
    with pytest.raises(Unavailable, match="is not a set"):
        await table.commit(every_kind_of_write())
    assert contents(redis, table) == before


async def test_a_commit_stands_with_no_channel_and_with_more_entries_than_lua_can_unpack(redis, table):
    user(redis, f"{ACL} resetchannels")
    assert await table.commit(every_kind_of_write(entries=5_000))
    stored = await table.load()
    assert (stored.head, len(stored.entries)) == (Head(2, "b"), 5_001)
    assert await table.actions(1, 2) == (1, [b"opening", b"second"])
    await table.delete()
    assert await table.load() is None
