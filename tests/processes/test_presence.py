"""Who is online, and who is the scribe, across processes."""

from croupier.store.keys import LEASES, TableKeys
from tests.processes.stores import command, deaf
from tests.support import Seat, eventually, has


def test_presence_follows_a_player_on_the_other_process(fleet, table):
    ben = table.join(table.ben.token, presence=True)
    ben.until("presence", online=["ana", "ben", "gm"])
    with Seat(fleet.one, fleet.one.host_key) as host:
        [listed] = [each for each in host.ask("tables")["tables"] if each["id"] == table.id]
    assert listed["online"] == ["Ana", "Ben", "GM"]
    table.ana.close()
    ben.until("presence", online=["ben", "gm"])


def test_presence_that_redis_lost_is_written_again(fleet, table):
    server, key = fleet.store.server_of(table), TableKeys.of(table.id).presence
    eventually(lambda: command(server, "HLEN", key) == 2)
    with deaf(server):
        command(server, "DEL", key)
    table.join(table.ben.token, presence=True).until("presence", online=["ana", "ben", "gm"])
    eventually(lambda: command(server, "HLEN", key) == 2)


def test_a_process_whose_lease_has_ended_takes_a_new_one_and_says_again_who_is_there(fleet, table):
    server, key = fleet.store.server_of(table), TableKeys.of(table.id).presence
    eventually(lambda: command(server, "HLEN", key) == 2)
    old = set(command(server, "HKEYS", key))
    with fleet.store.client() as client:
        client.delete(LEASES)
    eventually(lambda: len(new := set(command(server, "HKEYS", key))) == 2 and not new & old)
    table.join(table.ben.token, presence=True).until("presence", online=["ana", "ben", "gm"])


def test_a_gm_on_the_other_process_takes_over_as_scribe_and_hands_back(fleet, table):
    ana = table.join(table.ana.token, fleet.other, foundry=True)
    ana.until("duties", scribe=True, mirror=["aki"])
    gm = table.join(table.gm.token, fleet.one, foundry=True)
    gm.until("duties", scribe=True, mirror=["aki", "bo"])
    ana.until("duties", scribe=False, mirror=[])
    gm.close()
    ana.until("duties", scribe=True, mirror=["aki"])


def test_a_new_scribe_on_the_other_process_posts_only_what_the_last_did_not(fleet, table):
    gm = table.join(table.gm.token, fleet.one, foundry=True)
    gm.until("duties", scribe=True)
    ana = table.join(table.ana.token, fleet.other, foundry=True)
    ana.until("duties", scribe=False)
    posted = gm.until("card", seq=table.ana.do("points.spend", character="aki")["seq"])
    gm.ask("scribe.posted", seq=posted["seq"])
    unposted = gm.until("card", seq=table.ana.do("points.spend", character="aki")["seq"])
    gm.close()
    ana.until("duties", scribe=True)
    assert '"type":"card"' not in "".join(ana.frames)
    has(ana.until("card", id=posted["id"]), fresh=False)
    has(ana.until("card", id=unposted["id"]), fresh=True)
