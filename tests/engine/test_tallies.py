import pytest

from croupier.engine.model.refusal import Refusal
from tests.games.table import mikado, rokugan
from tests.games.twins import Differs, Twins
from tests.support import has


def texts(seat):
    return [event["text"] for event in seat.told()]


@pytest.mark.parametrize("new_table", [rokugan, mikado])
def test_a_tally_counts_to_its_goal_and_lasts_until_it_is_removed(new_table):
    table = new_table()
    table.gm.do("tally.put", id="score", name="Momentum", goal=5)
    table.ana.refused("forbidden", "tally.add", tally="score", add=1)
    table.gm.do("tally.add", tally="score", add=2)
    assert texts(table.sam) == ["Momentum rises by 2, to 2 of 5."]
    table.gm.do("session.start")
    table.gm.do("tally.put", id="score", name="The duke's favour")
    table.gm.do("tally.add", tally="score", add=4)
    assert table.sam.view["tallies"] == {"score": {"id": "score", "name": "The duke's favour", "value": 6, "goal": 5}}
    assert [event["type"] for event in table.sam.told()] == ["tally", "tally_reached"]
    table.gm.do("tally.add", tally="score", add=-9)
    assert texts(table.sam) == ["The duke's favour falls by 6, to 0 of 5."]
    table.gm.do("tally.remove", tally="score")
    assert table.sam.view["tallies"] == {}
    table.gm.undo(table.seq)
    has(table.sam.view["tallies"]["score"], value=0)


def test_players_cannot_tell_a_secret_goal_until_it_is_reached():
    twins = Twins(rokugan, "ana", "sam")
    twins.do("gm", "tally.put", id="score", name="Momentum", goal=Differs(4, None), secret_goal=True)
    twins.do("gm", "tally.add", tally="score", add=3)
    twins.do("gm", "tally.put", id="score", name="Momentum", goal=Differs(5, 12))
    has(twins.real.gm.view["tallies"]["score"], goal=5, secret_goal=True)
    twins.real.gm.do("tally.add", tally="score", add=2)
    assert texts(twins.real.ana)[-1] == "Momentum reaches its goal of 5."


def test_a_hidden_tally_is_unknown_to_players_until_it_is_shown():
    table = mikado()
    unknown = table.ana.refused("not_found", "tally.add", tally="alarm", add=1)
    table.gm.do("tally.put", id="alarm", name="Alarm", goal=1, hidden=True)
    table.gm.do("tally.add", tally="alarm", add=1)
    assert table.ana.refused("not_found", "tally.add", tally="alarm", add=1) == unknown
    assert "Alarm" not in str((table.ana.view, table.ana.history))
    table.gm.do("tally.put", id="alarm", name="Alarm", hidden=False)
    assert texts(table.ana) == ["New tally: Alarm, at 1 of 1."]


def test_a_roll_counts_once_and_takes_its_share_with_it_when_undone():
    table = rokugan()
    table.gm.do("tally.put", id="score", name="Momentum")
    roll = table.ana.do("check.roll", character="aki", ring="air", faces=[5, 5])["roll"]
    table.gm.refused("wrong_step", "tally.add", tally="score", add=1, roll=roll)
    table.ana.do("check.keep", roll=roll, dice=[0, 1])
    table.gm.do("tally.add", tally="score", add=1, roll=roll)
    table.gm.refused("wrong_step", "tally.add", tally="score", add=1, roll=roll)
    assert [seat.view["tallies"]["score"].get("counted") for seat in (table.gm, table.ana)] == [[roll], None]
    table.gm.undo(roll=roll)
    has(table.gm.view["tallies"]["score"], value=0, counted=None)


def test_a_table_holds_thirty_tallies():
    table = mikado()
    for number in range(30):
        table.gm.do("tally.put", id=f"t{number}", name="Score")
    table.gm.refused("limit_reached", "tally.put", id="more", name="Score")
    table.gm.do("tally.put", id="t0", name="Renamed")


@pytest.mark.parametrize("adds", [(2, 3), (3, -2, 3)], ids=["no-longer-reached", "now-reached"])
def test_an_undo_does_not_change_whether_a_later_action_reached_the_goal(adds):
    table = mikado()
    table.gm.do("tally.put", id="score", name="Score", goal=5)
    for add in adds:
        table.gm.do("tally.add", tally="score", add=add)
    with pytest.raises(Refusal) as conflict:
        table.gm.undo(table.seq - 1)
    assert conflict.value.details["seq"] == table.seq
