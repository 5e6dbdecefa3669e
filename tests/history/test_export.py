import json
import re
from pathlib import Path
from random import Random

import pytest

from tests.support import Seat, Service, Table, has, samurai
from tests.support.exports import attempt_import, exported, imported, lengthened
from tests.support.fuzz import mangled


@pytest.fixture
def host(service):
    with Seat(service, service.host_key) as seat:
        yield seat


@pytest.fixture
def played(l5r):
    l5r.put("spy", samurai(), kind="adversary", hidden=True)
    l5r.gm.do("gm.undo", seq=l5r.ana.do("points.spend", character="aki", reason="Two\nlines\u2028and 雪")["seq"])
    l5r.gm.do("check.call", character="bo", tn=4, concealed=True)
    l5r.ana.do("check.roll", character="aki", ring="air", seize=True, faces=[5, 1, 1])
    return l5r


def test_an_export_restores_whole_and_holds_no_token(played, host):
    text, history = exported(played.gm), played.gm.history()
    assert "digest" not in text
    with Seat(played.service, imported(host, text)["token"]) as gm:
        for section in ("characters", "sheets", "rolls", "uses"):
            assert gm.view[section] == played.gm.view[section]
        assert gm.history()[:-1] == history
        with Seat(played.service, gm.do("invite.create", user="ana", name="Ana", role="player")["token"]) as ana:
            assert ana.history() == played.ana.history()
            roll = next(key for key, roll in ana.view["rolls"].items() if roll["character"] == "aki")
            ana.do("check.keep", roll=roll, dice=[0])


def test_a_table_from_an_export_offers_no_undo_that_it_would_refuse(played, host):
    with Seat(played.service, imported(host, exported(played.gm))["token"]) as gm:
        assert not any(row["undoable"] for row in gm.ask("history", undoable=True)["actions"])
        assert (gm.snapshot["take_back"], gm.snapshot["undo_from"]) == (None, gm.seq + 1)
        gm.do("gm.undo", seq=gm.do("gm.points", character="bo", add=1)["seq"])


def test_a_long_export_comes_in_pieces_and_its_import_shows_progress(played, host):
    table = imported(host, lengthened(exported(played.gm), 5_000))["table"]
    assert any('"progress"' in frame for frame in host.frames)
    first = host.ask("table.export", table=table)
    has(first, done=0, total=5_001)
    assert exported(host, table=table).count('\n{"action"') == 5_001


def test_an_export_saved_by_a_windows_editor_still_opens(played, host):
    assert imported(host, "\ufeff" + exported(played.gm).replace("\n", "\r\n") + "\r\n")["token"]


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda lines: ["{}", *lines[1:]], "not a Croupier table export"),
        (lambda lines: [lines[0].replace('"version":2', '"version":3'), *lines[1:]], "format 3"),
        (
            lambda lines: [line.replace('"void_reset":"keep"', '"void_reset":7') for line in lines],
            "line 2: “settings › void reset” holds a value",
        ),
        (lambda lines: [line.replace('"name":"Aki","kind"', '"kind"') for line in lines], "line 3: “name” is missing"),
        (lambda lines: [*lines[:3], lines[3][:20], *lines[4:]], "line 4: that line is cut short"),
        (lambda lines: [lines[0], *lines[2:]], "own entry is missing"),
        (lambda lines: [line.replace('"game":"l5r"', '"game":"go"') for line in lines], "the game 'go'"),
        (lambda lines: lines[:-1], "cut short"),
        (lambda lines: lines[:-4] + lines[-3:], "missing"),
        (lambda lines: [line.replace('"points":1', '"points":3') for line in lines], "does not sum"),
    ],
)
def test_a_damaged_export_is_refused_with_its_cause_and_makes_no_table(played, host, damage, complaint):
    played.gm.do("table.rename", name=f"Only {played.id}")
    error = attempt_import(host, "\n".join(damage(exported(played.gm).split("\n")[:-1])))["error"]
    assert (error["code"], complaint in error["message"]) == ("invalid", True), error
    assert [table["id"] for table in host.ask("tables")["tables"] if played.id in table["name"]] == [played.id]


def test_a_mangled_export_is_refused_or_opens(played, host):
    lines = [json.loads(line) for line in exported(played.gm).split("\n")[:-1]]
    pick = Random(1)
    for _ in range(150):
        at = pick.randrange(len(lines))
        text = "\n".join(map(json.dumps, [*lines[:at], mangled(lines[at], pick), *lines[at + 1 :]]))
        result = attempt_import(host, text)
        if result["ok"]:
            with Seat(played.service, result["data"]["token"]) as gm:
                assert gm.history()
                assert gm.ask("recap")
        else:
            has(result["error"], code="invalid")


def test_a_restore_takes_under_three_times_the_size_of_its_file(tmp_path):
    def peak_bytes():
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{service.process.pid}/status").read_text())[1]) * 1024

    with Service(tmp_path) as service, Table(service, "l5r") as table, Seat(service, service.host_key) as host:
        table.put("aki", samurai(), "ana")
        table.ana.do("strife.adjust", character="aki", add=1, reason="One character of four bytes: 🎲")
        text, before = lengthened(exported(table.gm), 40_000), peak_bytes()
        imported(host, text)
        assert peak_bytes() - before < 3 * len(text)


def test_an_export_and_the_tables_size_hold_no_sealed_value(service):
    found = []
    for bid in (0, 5):
        with Table(service, "l5r") as table:
            table.put("aki", samurai(), "ana")
            table.put("oni", samurai(), kind="adversary")
            table.gm.do("duel.start", characters=["aki", "oni"])
            for character in ("aki", "oni"):
                table.gm.do("initiative.set", character=character, value=3)
            table.gm.do("turn.next")
            table.ana.do("duel.bid", character="aki", amount=bid)
            duels = [line for line in exported(table.gm).splitlines() if line.startswith('{"entry":"duels/')]
            found.append((duels, table.gm.ask("usage")["bytes"]))
    assert found[0][0]
    assert found[0] == found[1]
