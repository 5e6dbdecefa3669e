"""A process or a Redis server that dies. Each test harms a fleet of its own, or mends the shared one."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.processes.wire import resend_until_told, spends, spread_table
from tests.support import has


def test_the_scribes_lease_passes_on_when_its_process_is_killed(fleets):
    """On all three kinds of Redis at once, since most of the time goes in waiting for the lease to run out."""
    with ExitStack() as stack:
        heirs, harmed = [], [fleets(kind) for kind in ("path", "pinned", "cluster")]
        for fleet in harmed:
            table = stack.enter_context(spread_table(fleet.one, fleet.other))
            table.join(table.gm.token, fleet.other, foundry=True).until("duties", scribe=True)
            ben = table.join(table.ben.token, fleet.one, foundry=True, presence=True)
            ben.until("duties", scribe=False)
            heirs.append((ben, table.ana.do("points.spend", character="aki")["seq"]))

        def restart(fleet):
            fleet.other.kill()
            fleet.other.start()

        with ThreadPoolExecutor() as threads:
            list(threads.map(restart, harmed))
        for ben, seq in heirs:
            ben.until("presence", online=["ben", "gm"])
            ben.until("duties", scribe=True)
            has(ben.until("card", seq=seq), fresh=True)


def test_a_process_that_keeps_crashing_does_not_use_up_a_users_connections(fleets):
    fleet = fleets("path")
    with spread_table(fleet.one, fleet.other) as table:
        for _ in range(3):
            fleet.other.kill()
            fleet.other.start()
            tabs = [table.join(table.ana.token, fleet.other, presence=True) for _ in range(4)]
            tabs[-1].until("presence")  # They are now on record in Redis.
        assert table.join(table.ana.token, fleet.one).points("aki") == 2


def test_an_acknowledged_action_and_its_result_survive_killing_redis(fleet, table):
    server, args = fleet.store.server_of(table), {"character": "aki"}
    first = table.ana.result(table.ana.send("points.spend", args, id="before"))
    server.kill()
    try:
        has(table.ana.result(table.ana.send("points.spend", args, id="during"))["error"], code="unavailable")
    finally:
        server.start()
    assert resend_until_told(table.ana, "points.spend", args, "during")["ok"]
    assert resend_until_told(table.ana, "points.spend", args, "before") == first
    assert table.gm.points("aki") == 0
    assert len(spends(table.gm, "aki")) == 2
