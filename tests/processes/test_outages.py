"""A Redis that is frozen, down, full, older than it was, or no longer the master."""

import asyncio
import shutil

import pytest

from croupier.store.errors import Unavailable
from croupier.store.store import Store
from tests.processes.stores import command, frozen
from tests.processes.wire import closing, hello, readiness, resend_until_told, spends, spread_table
from tests.support import RedisServer, eventually, free_port, has

SPEND = {"character": "aki"}


@pytest.fixture
def fleet(fleets):
    return fleets("path")


@pytest.fixture
def redis(fleet):
    return fleet.store.servers[0]


def test_a_frozen_redis_gives_unavailable_and_a_resend_tells(fleet, table, redis):
    tabs = [table.ana, *(table.join(table.ana.token, fleet.other) for _ in range(3))]
    with frozen(redis):
        for tab in tabs:
            tab.send("points.spend", SPEND, id="unsure")
        newcomer = hello(fleet.one, token=table.ben.token)
        assert readiness(fleet.one) == 503
        for tab in tabs:
            error = tab.result("unsure")["error"]
            has(error, code="unavailable")
            assert error["retry_after"] > 0
        assert closing(newcomer)[0].code == 1013
    assert resend_until_told(table.ana, "points.spend", SPEND, "unsure")["ok"]
    assert table.gm.points("aki") == 1
    assert [event["balance"] for event in table.ana.events] == [1]


def test_readiness_follows_redis_and_health_does_not(fleet, redis):
    redis.kill()
    try:
        assert readiness(fleet.one) == 503
        assert fleet.one.get("/healthz") == b"ok\n"
    finally:
        redis.start()
    eventually(lambda: readiness(fleet.one) == 200)


def test_a_full_redis_is_still_read_and_takes_no_half_action(fleet, table, redis):
    command(redis, "CONFIG SET", "maxmemory", 1)
    try:
        has(table.ana.result(table.ana.send("points.spend", SPEND, id="no-room"))["error"], code="unavailable")
        newcomer = table.join(table.gm.token, fleet.other)
        assert newcomer.points("aki") == 2
        assert spends(newcomer, "aki") == []
    finally:
        command(redis, "CONFIG SET", "maxmemory", 0)
    assert resend_until_told(table.ana, "points.spend", SPEND, "no-room")["ok"]
    assert len(spends(table.gm, "aki")) == 1


def test_an_older_copy_of_redis_gives_every_client_a_fresh_snapshot(fleet, table, redis, tmp_path):
    files = redis.folder / "appendonlydir"
    with frozen(redis):
        shutil.copytree(files, tmp_path / "copy")
    copied = table.head
    newcomer = table.invite("cy")
    table.ana.do("points.spend", **SPEND)
    assert table.gm.points("aki") == 1
    redis.kill()
    shutil.rmtree(files)
    shutil.copytree(tmp_path / "copy", files)
    redis.start()
    for seat in (table.gm, table.ana, table.ben):
        assert seat.until("snapshot", seq=copied)["view"]["characters"]["aki"]["points"] == 2
    assert closing(newcomer.socket)[0].code == 4401


def test_a_history_that_regrew_to_the_same_seq_is_noticed(fleet, redis):
    with spread_table(fleet.one, fleet.other) as table:
        keys = command(redis, "KEYS", f"*{table.id}*")
        older = {key: command(redis, "DUMP", key) for key in keys}
        lost = table.ana.do("points.spend", **SPEND)["seq"]
        assert table.gm.points("aki") == 1
        for key, dump in older.items():  # No connection breaks, so nothing warns the processes.
            command(redis, "RESTORE", key, 0, dump, "REPLACE")
        assert table.gm.do("gm.points", character="aki", set=3)["seq"] == lost
        assert table.ana.until("snapshot", seq=lost)["view"]["characters"]["aki"]["points"] == 3


async def test_a_master_that_became_a_replica_is_let_go(tmp_path):
    """So that an address which follows the master, as hosted services have, leads to the new one."""
    with RedisServer(tmp_path / "old") as old, RedisServer(tmp_path / "new", "--repl-diskless-sync-delay", 0) as new:
        master = old

        async def forward(reader, writer):
            from_redis, to_redis = await asyncio.open_connection("127.0.0.1", master.port)
            await asyncio.gather(_pour(reader, to_redis), _pour(from_redis, writer))

        async with await asyncio.start_server(forward, "127.0.0.1", port := free_port()):
            store = await Store.open(f"redis://127.0.0.1:{port}", sole_user=True)
            await store.list_table("before")
            command(old, "REPLICAOF", "127.0.0.1", new.port)
            master = new
            with pytest.raises(Unavailable, match="read only"):
                await store.list_table("after")
            await store.list_table("after")
            assert await store.table_ids() == ["after"]
            await store.close()
        old.kill()  # Or its master would wait for it to catch up before stopping.


async def _pour(reader, writer):
    while chunk := await reader.read(65_536):
        writer.write(chunk)
    writer.close()
