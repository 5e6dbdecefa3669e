"""A data folder that release 0.1.0 left in the middle of play opens whole, and play goes on."""

import pytest

from tests.migrations.old_tables import GAMES, OldTable, seen_under, unpack
from tests.support import Service, doctor, has, traits

SEEN = seen_under("0.1.0")


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    unpack("0.1.0", folder := tmp_path_factory.mktemp("0.1.0"))
    with Service(folder, CROUPIER_HOST_KEY=None) as service:
        yield service


@pytest.fixture(scope="module")
def tables(upgraded):
    opened = {game: OldTable(upgraded, SEEN[game]) for game in GAMES}
    yield opened
    for table in opened.values():
        table.close()


@pytest.mark.parametrize("game", GAMES)
def test_every_user_sees_what_they_saw_and_no_more_entries(tables, game):
    assert tables[game].losses() == []


def test_the_host_key_holds_and_the_revoked_stay_out(upgraded, knock, closing):
    assert upgraded.host_key == SEEN["host_key"]
    for game in GAMES:
        assert closing(knock(upgraded, token=SEEN[game]["revoked"])).code == 4401


def test_the_doctor_reads_it_all_and_the_first_start_backs_it_up(upgraded):
    code, found = doctor("--data-dir", upgraded.data_dir)
    assert code == 0
    assert found.keys() >= {"ok tables", "ok backup"}
    assert "warning data" not in found


def test_the_paired_world_still_lets_its_users_in(upgraded, tables, knock):
    table = tables["l5r"]
    browser = knock(upgraded, enrol={"table": table.id, "user": "dee", "name": "Dee"})
    vouch = {"request": browser.read()["request"], "user": "dee", "name": "Dee", "role": "player"}
    table.seats["keeper"].refused("forbidden", "enrol.vouch", world="another", **vouch)
    table.seats["keeper"].do("enrol.vouch", world="winter-court", **vouch)
    has(browser.read()["you"], user="dee", role="player")


def test_the_open_checks_and_offers_are_played_out(tables):
    ids, (gm, ana, ben, *_) = tables["l5r"].ids, tables["l5r"].seats.values()
    assert (ana.points("aki"), ben.points("bo")) == (1, 1)

    ana.do("check.keep", roll=ids["keeping"], dice=[0, 1])
    gm.do("check.reroll", roll=ids["rerolling"], dice=[0, 1], faces=[1, 1])
    gm.do("check.keep", roll=ids["rerolling"], dice=[0])
    ben.do("check.roll", character="bo", roll=ids["called"], faces=[5, 5])
    ben.do("check.keep", roll=ids["called"], dice=[0, 1])
    gm.do("check.roll", character="ninja", roll=ids["strike"], ring="earth", faces=[5, 5, 1])
    gm.do("check.keep", roll=ids["strike"], dice=[0, 1])
    outcomes = [gm.roll(ids[name])["outcome"]["success"] for name in ("keeping", "rerolling", "called", "strike")]
    assert outcomes == [True, False, False, True]
    assert ben.points("bo") == 2, "a concealed TN earns a point"

    gm.do("complication.answer", offer=ids["complication"], affected=True)
    granted = gm.do("gm.answer", offer=ids["request"], grant=True)
    assert (ana.points("aki"), ben.points("bo"), gm.view["offers"]) == (2, 3, {})
    gm.do("gm.undo", seq=granted["seq"])
    assert ana.points("aki") == 1
    ben.refused("limit_reached", "void.ability", character="bo", ability="resolve")
    gm.do("scene.end", force=True)
    ben.do("void.ability", character="bo", ability="resolve")
    assert gm.ask("recap", session=1)["characters"]


def test_the_open_tests_and_offers_are_played_out(tables):
    ids, (gm, ana, ben, *_) = tables["world-trigger"].ids, tables["world-trigger"].seats.values()
    ben.do("plot.keep", roll=ids["rolled"], character="bun")
    ana.do("test.react", roll=ids["reacting"], traits=traits("team", "skill"), faces=[9, 8])
    for name, totals in (("rolled", [15, 14]), ("reacting", [7, 17])):
        if gm.roll(ids[name])["open"]:
            gm.do("test.close", roll=ids[name])
        assert [side["total"] for side in gm.roll(ids[name])["sides"]] == totals
    assert ben.points("bun") == 2
    gm.do("gm.answer", offer=ids["request"], grant=True)
    assert ben.points("bun") == 3
    assert [aspect["name"] for aspect in gm.view["aspects"].values()] == ["Thick fog"]
