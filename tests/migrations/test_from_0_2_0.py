"""What release 0.2.0 wrote in the middle of a fight opens whole and is played out: a folder, a backup and exports."""

from contextlib import closing

import pytest

from tests.migrations.old_tables import GAMES, WRITTEN, OldTable, seen_under, unpack
from tests.support import Seat, Service, croupier, has, traits
from tests.support.exports import imported

SEEN = seen_under("0.2.0")
FILES = WRITTEN / "0.2.0"


def from_export(service, game):
    with Seat(service, service.host_key) as host:
        tokens = {"gm": imported(host, (FILES / f"{game}.croupier.jsonl").read_text())["token"]}
    with Seat(service, tokens["gm"]) as gm:
        for user in ("ana", "ben"):
            tokens[user] = gm.do("invite.create", user=user, name=user.title(), role="player")["token"]
    return OldTable(service, SEEN[game], tokens)


@pytest.fixture(scope="module", params=["folder", "backup", "export"])
def tables(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "folder":
        unpack("0.2.0", folder)
    elif request.param == "backup":
        restored = croupier("restore", FILES / "backup.zip", "--data-dir", folder, "--yes")
        assert restored.returncode == 0, restored.stderr
    with Service(folder, CROUPIER_HOST_KEY=None) as service:
        is_export = request.param == "export"
        opened = {game: from_export(service, game) if is_export else OldTable(service, SEEN[game]) for game in GAMES}
        for table in opened.values():
            table.is_copy = is_export
        yield opened
        for table in opened.values():
            table.close()


@pytest.mark.parametrize("game", GAMES)
def test_every_user_sees_what_they_saw_and_no_more_entries(tables, game):
    # By today's rules, a call shows the ring of its character's stance, and no test waits for an NPC's spend.
    expected = ["/ring: None is now", "/waiting_on: ['bun', 'cho']"]
    expected += ["/view/table/id", "/devices"] if tables[game].is_copy else []
    assert [each for each in tables[game].losses() if not any(part in each for part in expected)] == []


def test_the_skirmish_is_played_out(tables):
    ids, (gm, ana, ben, *_) = tables["l5r"].ids, tables["l5r"].seats.values()
    gm.do("hit.land", roll=ids["waiting"])
    ana.do("check.keep", roll=ids["keeping"], dice=[0, 1, 2])
    assert [gm.character(each)["fatigue"] for each in ("aki", "bo", "ronin", "monk")] == [4, 4, 3, 3]
    has(ben.roll(ids["keeping"]), tn=3, target="ronin")

    ben.do("check.keep", roll=ids["bare"], dice=[0, 1])
    gm.do("check.roll", character="ronin", ring="air", roll=ids["called"], faces=[5, 5])
    gm.do("check.keep", roll=ids["called"], dice=[0, 1])
    assert [gm.roll(ids[name])["outcome"]["success"] for name in ("bare", "called")] == [True, False]
    gm.do("check.roll", character="monk", ring="earth", roll=ids["strike"], faces=[1, 1, 1])
    kept = gm.do("check.keep", roll=ids["strike"], dice=[0])
    assert "lightly_wounded_earth" in gm.character("monk")["conditions"]
    gm.do("gm.undo", seq=kept["seq"])
    gm.refused("limit_reached", "gm.undo", roll=ids["keeping"])  # Other rules decided its first step.
    gm.do("scene.end", force=True)
    assert gm.ask("recap")["characters"]


def test_the_rank_war_is_played_out(tables):
    ids, (gm, ana, ben, *_) = tables["world-trigger"].ids, tables["world-trigger"].seats.values()
    gm.do("test.mark", roll=ids["unmarked"])
    gm.refused("wrong_step", "test.mark", roll=ids["marked"])
    ben.do("plot.keep", roll=ids["spending"], character="bun")
    ana.do("test.react", roll=ids["reacting"], traits=traits("team", "skill"), faces=[9, 8])
    for name, totals in (("spending", [15, 6]), ("reacting", [7, 17])):
        assert [side["total"] for side in gm.roll(ids[name])["sides"]] == totals
    assert gm.ask("recap")["characters"]


def test_the_first_action_stores_the_migrated_table(tmp_path):
    unpack("0.2.0", tmp_path)
    with Service(tmp_path, CROUPIER_HOST_KEY=None) as service:
        with closing(OldTable(service, SEEN["l5r"])) as table:
            table.seats["gm"].do("table.rename", name="Renamed")
            views = {user: seat.view for user, seat in table.seats.items()}
        service.stop()
        service.start()
        with closing(OldTable(service, SEEN["l5r"])) as table:
            assert {user: seat.view for user, seat in table.seats.items()} == views
