"""Getting in and being shut out, when the GM is on another process."""

from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from croupier.gateway.limits import CONNECTIONS_PER_TABLE, CONNECTIONS_PER_USER
from croupier.store.keys import TableKeys
from tests.processes.stores import command, deaf
from tests.processes.wire import closing, hello, next_frame
from tests.support import Seat, eventually, has, samurai


def enrolling(service, table):
    socket = hello(service, enrol={"table": table.id, "user": "cy", "name": "Cy"})
    return socket, next_frame(socket)


def wait_until_known(table, service):
    """Wait until the GM's process has heard of every connection made to `service`. This takes two seats."""
    watcher = table.join(table.gm.token, presence=True)
    table.join(table.gm.do("invite.create", user="last", name="Last", role="spectator")["token"], service)
    while "last" not in watcher.until("presence")["online"]:
        pass


def test_a_pairing_code_works_once_among_all_processes(fleet, table):
    pair = {"code": table.gm.do("pairing.create")["code"], "user": "keeper", "name": "Keeper", "world": "w"}
    with hello(fleet.other, pair=pair) as first:
        has(next_frame(first)["you"], user="keeper", role="gm")
    assert closing(hello(fleet.one, pair=pair))[0].code == 4401


def test_a_browser_waiting_on_one_process_is_approved_from_the_other(fleet, table):
    gm = table.join(table.gm.token, presence=True)
    socket, waiting = enrolling(fleet.other, table)
    with socket:
        gm.until("presence", waiting=[{"user": "cy", "name": "Cy"}])
        gm.do("enrol.approve", code=waiting["code"], role="player")
        token = next_frame(socket)["token"]
    has(table.join(token).snapshot["you"], user="cy", role="player")


def test_a_paired_gm_vouches_for_a_browser_on_the_other_process(fleet, table):
    pair = {"code": table.gm.do("pairing.create")["code"], "user": "keeper", "name": "Keeper", "world": "w"}
    with hello(fleet.one, pair=pair) as pairing:
        keeper = table.join(next_frame(pairing)["token"])
    socket, waiting = enrolling(fleet.other, table)
    with socket:
        keeper.do("enrol.vouch", request=waiting["request"], user="cy", name="Cy", role="player", world="w")
        has(next_frame(socket)["you"], user="cy", role="player")


def test_revoking_a_user_closes_their_sockets_everywhere(fleet, table):
    tabs = [table.ana, table.join(table.ana.token, fleet.one)]
    table.gm.do("user.revoke", user="ana")
    assert [closing(tab.socket)[0].code for tab in tabs] == [4401, 4401]
    assert closing(hello(fleet.other, token=table.ana.token))[0].code == 4401


def test_a_process_that_missed_a_revocation_lets_nothing_in_or_out(fleet, table):
    with deaf(fleet.store.server_of(table)):
        table.gm.do("user.revoke", user="ana")
        table.gm.do("gm.points", character="aki", set=3, reason="after-she-left")
        table.ana.send("points.spend", {"character": "aki"})
        close, received = closing(table.ana.socket)
    assert close.code == 4401
    assert "after-she-left" not in received
    assert table.gm.ledger("aki")[-1]["balance"] == 3


def test_a_process_that_missed_a_demotion_shows_no_later_secret(fleet, table):
    table.gm.do("user.set", user="ana", role="gm")
    has(table.ana.until("snapshot")["you"], role="gm")
    with deaf(fleet.store.server_of(table)):
        table.gm.do("user.set", user="ana", role="spectator")
        table.put("traitor", samurai(), hidden=True)
        table.ana.refused("forbidden", "gm.points", character="aki", set=0)
    assert "traitor" not in "".join(table.ana.frames).lower()


def test_a_users_connections_are_counted_over_all_processes(fleet, table):
    for _ in range(CONNECTIONS_PER_USER - 1):
        table.join(table.ana.token, fleet.other)
    wait_until_known(table, fleet.other)
    assert closing(hello(fleet.one, token=table.ana.token))[0].code == 4429

    def gets_in():
        with hello(fleet.one, token=table.ana.token) as socket, suppress(ConnectionClosed):
            return next_frame(socket)

    table.ana.close()
    eventually(gets_in, "the seat to be free")


def test_a_tables_connections_are_counted_over_all_processes(fleet, table):
    seated = len([table.gm, table.ana, table.ben])
    for number in range(CONNECTIONS_PER_TABLE - seated - 2):
        if number % CONNECTIONS_PER_USER == 0:
            token = table.gm.do("invite.create", user=f"guest{number}", name="Guest", role="spectator")["token"]
        table.join(token, fleet.other)
    wait_until_known(table, fleet.other)
    assert closing(hello(fleet.one, token=table.ben.token))[0].code == 4429


def test_deleting_a_table_closes_it_everywhere_and_leaves_none_of_it(fleet, table):
    server = fleet.store.server_of(table)
    assert command(server, "KEYS", f"*{table.id}*")
    with Seat(fleet.one, fleet.one.host_key) as host:
        host.do("table.delete", table=table.id)
        assert table.id not in [each["id"] for each in host.ask("tables")["tables"]]
    assert [closing(seat.socket)[0].code for seat in (table.gm, table.ana, table.ben)] == [4401] * 3
    assert closing(hello(fleet.other, token=table.ana.token))[0].code == 4401
    mark = TableKeys.of(table.id).fate  # It tells other processes that the table was deleted and not lost.
    eventually(lambda: command(server, "KEYS", f"*{table.id}*") == [mark.encode()], "the table's keys to go")
    assert command(server, "TTL", mark) > 0
