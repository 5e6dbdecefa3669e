"""One table, played through two processes."""

from tests.processes.stores import command, deaf
from tests.processes.wire import spends
from tests.support import Seat, Table, agent, has, traits

SPEND = {"character": "aki"}


def test_processes_that_start_together_agree_on_the_host_key(fleet):
    assert fleet.one.host_key == fleet.other.host_key


def test_a_check_is_called_on_one_process_and_made_on_the_other(fleet, table):
    roll = table.gm.do("check.call", character="aki", tn=1)["roll"]
    table.ana.do("check.roll", character="aki", roll=roll, ring="air", faces=[5, 1])
    table.ana.do("check.keep", roll=roll, dice=[0])
    assert table.ben.roll(roll)["outcome"]["success"]
    for seat in (table.gm, table.ana, table.ben):
        for service in (fleet.one, fleet.other):
            assert table.join(seat.token, service).view == seat.view


def test_a_test_is_rolled_on_one_process_and_answered_on_the_other(fleet):
    with Table(fleet.one, "world-trigger") as table:
        table.put("aya", agent(), "ana", points=0)
        table.put("bun", agent(), "ben", points=0)
        ben, pool = table.join(table.ben.token, fleet.other), traits("team", "skill")
        roll = table.ana.do("test.roll", character="aya", against="bun", traits=pool, faces=[3, 3])["roll"]
        ben.do("test.react", roll=roll, traits=pool, faces=[7, 7])
        assert [side["total"] for side in table.ana.roll(roll)["sides"]] == [6, 14]
        assert ben.roll(roll)["outcome"] == table.ana.roll(roll)["outcome"]


def test_a_secret_stays_hidden_on_the_other_process(table):
    table.ben.do("check.roll", character="bo", ring="air", secret=True, reason="a-hidden-motive")
    assert table.ana.view["rolls"] == {}
    assert "a-hidden-motive" not in "".join(table.ana.frames)
    assert "a-hidden-motive" in str(table.gm.view)


def test_racing_tabs_spend_each_point_once(fleet, table):
    tabs = [table.join(table.ana.token, service) for service in (fleet.one, fleet.other) * 3]
    for _ in range(5):
        table.gm.do("gm.points", character="aki", set=3)
        sent = [(tab, tab.send("points.spend", SPEND)) for tab in tabs]
        results = [tab.result(frame_id) for tab, frame_id in sent]
        assert sorted(result.get("error", {}).get("code", "ok") for result in results) == 3 * ["no_points"] + 3 * ["ok"]
    assert len(spends(table.gm, "aki")) == 15
    assert [tab.points("aki") for tab in tabs] == [0] * 6


def test_one_id_sent_to_both_processes_at_once_is_one_action(fleet, table):
    tabs = [table.ana, table.join(table.ana.token, fleet.one)]
    for click in ("first", "second"):
        for tab in tabs:
            tab.send("points.spend", SPEND, id=click)
        here, there = (tab.result(click) for tab in tabs)
        assert here["ok"]
        assert here == there
    assert len(spends(table.gm, "aki")) == 2


def test_a_resent_spend_of_the_last_point_gets_its_first_result_from_another_process(fleet, table):
    args = SPEND | {"amount": 2}
    first = table.ana.result(table.ana.send("points.spend", args, id="once"))
    tab = table.join(table.ana.token, fleet.one)
    assert first["ok"]
    assert tab.result(tab.send("points.spend", args, id="once")) == first
    has(tab.result(tab.send("points.spend", SPEND, id="once"))["error"], code="conflict")


def test_an_action_from_one_process_is_undone_on_the_other(table):
    table.gm.do("gm.undo", seq=table.ana.do("points.spend", **SPEND)["seq"])
    assert table.ana.points("aki") == 2


def test_a_process_that_has_not_heard_of_a_gain_does_not_refuse_to_spend_it(fleet, table):
    with deaf(fleet.store.server_of(table)):
        table.gm.do("gm.points", character="aki", set=3)
        table.ana.do("points.spend", **SPEND, amount=3)
    assert table.gm.points("aki") == 0


def test_what_was_missed_without_a_subscription_arrives_as_updates(fleet, table):
    with deaf(fleet.store.server_of(table)):
        for points in (0, 1, 3):
            table.gm.do("gm.points", character="aki", set=points)
    assert table.ana.points("aki") == 3
    assert [event["balance"] for event in table.ana.events] == [0, 1, 3]


def test_a_process_that_missed_too_much_sends_a_snapshot(fleet, table):
    with deaf(fleet.store.server_of(table)):
        sent = [table.gm.send("gm.points", SPEND | {"set": turn % 2}) for turn in range(110)]
        assert all(table.gm.result(frame_id)["ok"] for frame_id in sent)
    assert table.ana.view == table.join(table.ana.token).view


def test_play_goes_on_when_redis_forgets_its_scripts(fleet, table):
    command(fleet.store.server_of(table), "SCRIPT FLUSH")
    table.ana.do("points.spend", **SPEND)
    assert table.gm.points("aki") == 1


def test_a_resent_creation_makes_no_second_table_on_another_process(fleet):
    made = []
    for service in (fleet.one, fleet.other):
        with Seat(service, service.host_key) as host:
            made.append(host.result(host.send("table.create", {"name": "Twice", "game": "l5r"}, id="twice"))["data"])
            assert [each["id"] for each in host.ask("tables")["tables"] if each["name"] == "Twice"] == [
                made[0]["table"]
            ]
    assert made[0]["table"] == made[1]["table"]


def test_an_export_from_one_process_is_restored_on_the_other(fleet, table):
    table.ana.do("points.spend", **SPEND)
    text, cursor = "", None
    while cursor or not text:
        part = table.gm.ask("table.export", **{"cursor": cursor} if cursor else {})
        text, cursor = text + part["text"], part["cursor"]
    with Seat(fleet.other, fleet.other.host_key) as host:
        token = host.do("table.import", text=text)["token"]
    with Seat(fleet.one, token) as gm:
        assert gm.points("aki") == 1
        assert gm.ledger("aki") == table.gm.ledger("aki")
