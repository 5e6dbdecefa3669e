"""What only a Redis Cluster does."""

from contextlib import ExitStack

import pytest

from croupier.store.health import inspect
from tests.processes.stores import command, fleet_on, frozen
from tests.processes.wire import resend_until_told, spends, spread_table
from tests.support import Seat, croupier, has

SPEND = {"character": "aki"}


@pytest.fixture
def fleet(fleets):
    return fleets("cluster")


@pytest.fixture
def tables(fleet):
    """A table on each master."""
    with ExitStack() as stack:
        found = {}
        while len(found) < len(fleet.store.servers):
            table = stack.enter_context(spread_table(fleet.one, fleet.other))
            found[fleet.store.server_of(table)] = table
        yield found


def test_tables_land_on_all_three_masters_and_each_stays_on_one(fleet, tables):
    for home, table in tables.items():
        table.ana.do("points.spend", **SPEND)
        assert table.gm.points("aki") == 1
        assert [server for server in fleet.store.servers if command(server, "KEYS", f"*{table.id}*")] == [home]
    with Seat(fleet.other, fleet.other.host_key) as host:
        assert {table.id for table in tables.values()} <= {each["id"] for each in host.ask("tables")["tables"]}


def test_a_frozen_master_holds_up_only_its_own_tables(tables):
    (server, stuck), *others = tables.items()
    with frozen(server):
        stuck.ana.send("points.spend", SPEND, id="unsure")
        has(stuck.ana.result("unsure")["error"], code="unavailable")
        for _, table in others:
            table.ana.do("points.spend", **SPEND)
            assert table.gm.points("aki") == 1
    assert resend_until_told(stuck.ana, "points.spend", SPEND, "unsure")["ok"]
    assert stuck.gm.points("aki") == 1


def test_a_table_is_played_on_while_its_slot_moves(fleet, table):
    source = fleet.store.server_of(table)
    target = next(server for server in fleet.store.servers if server is not source)
    fleet.store.move(table, target, lambda: table.ana.result(table.ana.send("points.spend", SPEND, id="moving")))
    assert resend_until_told(table.ana, "points.spend", SPEND, "moving")["ok"]
    table.gm.do("gm.points", character="bo", set=0)
    assert table.ana.points("bo") == 0
    assert len(spends(table.gm, "aki")) == 1
    assert command(source, "KEYS", f"*{table.id}*") == []


def test_after_a_failover_to_a_replica_that_lagged_clients_resync_to_what_survived(tmp_path):
    with fleet_on("cluster", tmp_path) as fleet, spread_table(fleet.one, fleet.other) as table:
        master = fleet.store.server_of(table)
        replica = fleet.store.add_replica(master)
        survived = table.head
        command(master, "ACL", "SETUSER", "default", "-psync", "-sync")
        command(master, "CLIENT", "KILL", "TYPE", "replica")
        table.ana.do("points.spend", **SPEND)
        assert table.gm.points("aki") == 1
        master.kill()
        command(replica, "CLUSTER", "FAILOVER", "TAKEOVER")
        for seat in (table.gm, table.ana):
            assert seat.until("snapshot", seq=survived)["view"]["characters"]["aki"]["points"] == 2
        assert resend_until_told(table.ana, "points.spend", SPEND | {"amount": 2}, "after")["ok"]
        assert table.gm.points("aki") == 0


async def test_every_masters_durability_is_checked(fleet):
    careless = fleet.store.servers[-1]
    command(careless, "CONFIG SET", "appendfsync", "everysec")
    try:
        health = await inspect(fleet.store.url)
    finally:
        command(careless, "CONFIG SET", "appendfsync", "always")
    assert health.cluster
    [warning] = health.warnings
    assert f":{careless.port} has `appendfsync everysec`" in str(warning)


def test_a_backup_moves_a_table_to_a_cluster_and_is_made_from_one(fleet, service, l5r, tmp_path):
    def run(*arguments):
        done = croupier(*arguments)
        assert done.returncode == 0, done.stderr

    spend = l5r.ana.do("points.spend", **SPEND)["seq"]
    cluster = ("--redis-url", fleet.store.url, "--data-dir", tmp_path)
    run("backup", "--data-dir", service.data_dir, "-o", tmp_path / "moved.zip")
    run("restore", tmp_path / "moved.zip", "--table", l5r.id, *cluster)
    run("backup", *cluster)
    with Seat(fleet.one, l5r.gm.token) as gm:
        gm.do("gm.undo", seq=spend)
        assert gm.points("aki") == 2
        run("restore", "--table", l5r.id, "--yes", *cluster)
        # Each of the two restores is an action.
        assert gm.until("snapshot", seq=spend + 2)["view"]["characters"]["aki"]["points"] == 1
