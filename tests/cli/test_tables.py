import json
import os
import secrets
import shutil
from pathlib import Path

import pytest
from websockets import ConnectionClosed

from tests.support import Seat, Table, free_port, has, traits

FORMAT_1 = Path(__file__).with_name("format-1")


def test_a_table_is_created_listed_relinked_and_deleted_with_no_key(shell, service):
    name = f"Winter Court {secrets.token_hex(4)}"
    created = shell.json("table", "create", name, "--game", "l5r")
    assert created["link"] == f"{service.url}/#token={created['token']}"
    [listed] = [table for table in shell.json("table", "list") if table["id"] == created["table"]]
    has(listed, name=name, game="l5r")

    with Seat(service, shell.run("table", "gm-link", name).partition("#token=")[2].strip()) as gm:
        assert gm.snapshot["you"]["role"] == "gm"
        assert "--yes" in shell.fails("table", "delete", name)
        shell.run("table", "delete", name, "--yes")
        with pytest.raises(ConnectionClosed):
            gm.until("the end")
    assert "There is no table" in shell.fails("table", "gm-link", created["table"])


def test_a_wrong_game_lists_the_right_ones(shell):
    assert "world-trigger" in shell.fails("table", "create", "Chess club", "--game", "chess")


def test_a_name_that_two_tables_share_deletes_neither(shell, service):
    name = f"Twins [red] {secrets.token_hex(4)}"
    with Table(service, "l5r", name) as one, Table(service, "l5r", name) as other:
        complaint = shell.fails("table", "delete", name, "--yes")
        assert one.id in complaint
        assert other.id in complaint
        assert shell.run("table", "list").count(name) == 2


def test_an_invitation_by_the_host_works_and_leaves_no_gm_token(shell, l5r):
    devices = l5r.gm.view["users"]["gm"]["devices"]
    invited = shell.json("invite", "cy", "--table", l5r.id, "--name", "Cy", "--role", "spectator")
    assert l5r.join(invited["token"]).snapshot["you"] == {"user": "cy", "name": "Cy", "role": "spectator"}
    assert "user" in shell.fails("invite", "not an id", "--table", l5r.id)
    assert l5r.join(l5r.gm.token).view["users"]["gm"]["devices"] == devices


def test_a_gm_link_is_enough_from_another_machine_and_a_second_invitation_keeps_the_role(shell, service, l5r, tmp_path):
    l5r.invite("dee", role="spectator")
    link = f"{service.url}/#token={l5r.gm.token}"
    has(shell.json("invite", "dee", "--url", link, "--data-dir", tmp_path), name="Dee", role="spectator", table=l5r.id)


def test_a_token_that_may_not_is_told_which_one_may(shell, l5r, border):
    assert "Only the host" in shell.fails("table", "list", "--token", l5r.gm.token)
    assert "Only a GM" in shell.fails("invite", "cy", "--token", l5r.ana.token)
    assert l5r.id in shell.fails("table", "delete", border.id, "--yes", "--token", l5r.gm.token)


def test_the_key_in_the_data_folder_goes_to_no_other_address(shell, tmp_path):
    elsewhere = f"http://127.0.0.1:{free_port()}"
    assert "--token" in shell.fails("table", "list", "--url", elsewhere)
    assert f"Cannot open a WebSocket at {elsewhere}" in shell.fails("table", "list", "--url", elsewhere, "--token", "x")
    assert "No service is running" in shell.fails("table", "list", "--data-dir", tmp_path)


@pytest.mark.parametrize("copy", [shutil.copy, os.link])
def test_a_copy_of_a_running_folder_does_not_lead_to_the_live_tables(shell, service, l5r, tmp_path, copy):
    copy(service.data_dir / "service.json", tmp_path / "service.json")
    assert "No service is running" in shell.fails("table", "delete", l5r.id, "--yes", "--data-dir", tmp_path)
    l5r.gm.do("scene.end")


def test_an_export_restores_whole_even_after_windows_has_saved_it(shell, service, l5r, tmp_path):
    l5r.ana.do("check.roll", character="aki", ring="air", tn=1, seize=True, reason="決闘 🎲", faces=[5, 1, 1])
    file = tmp_path / shell.json("table", "export", l5r.id)["file"]
    text = file.read_text()
    assert l5r.gm.token not in text
    file.write_text(text, encoding="utf-16", newline="\r\n")
    with Seat(service, shell.json("table", "import", file, "--name", "Restored")["token"]) as gm:
        assert gm.view["table"]["name"] == "Restored"
        assert gm.view["rolls"] == l5r.gm.view["rolls"]
        assert gm.ledger("aki") == l5r.gm.ledger("aki")


def test_an_export_replaces_a_file_only_when_told_and_only_whole(shell, service, l5r, tmp_path):
    file = tmp_path / "backup"
    file.write_text("the last backup")
    export = ("table", "export", l5r.id, "-o", file)
    assert "--force" in shell.fails(*export)
    assert "Cannot write" in shell.fails(*export, "--force", largest_file=200, PYTHONDONTWRITEBYTECODE=1)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"backup": "the last backup"}
    shell.run(*export, "--force", "--token", l5r.gm.token)
    assert "Aki" in file.read_text()


def test_an_export_that_was_cut_short_is_named_and_makes_no_table(shell, tmp_path):
    lines = (FORMAT_1 / "l5r.croupier.jsonl").read_text().splitlines(keepends=True)
    (tmp_path / "cut.jsonl").write_text("".join(lines[:-2]))
    assert "cut.jsonl" in shell.fails("table", "import", "cut.jsonl", "--name", "Cut short")
    assert "Cut short" not in shell.run("table", "list")


def test_a_file_past_its_limit_is_refused_unread(shell, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2 << 30)
    for command in (("table", "import"), ("import", "--dry-run")):
        assert "huge is too large" in shell.fails(*command, "huge")
    assert "too large" in shell.fails("import", "--dry-run", "/dev/zero")


@pytest.mark.parametrize(
    ("game", "character", "move", "args"),
    [
        ("l5r", "aki", "check.keep", {"dice": [0]}),
        ("world-trigger", "aya", "test.react", {"traits": traits("team", "skill", "asteroid"), "faces": [2, 2, 2]}),
    ],
)
def test_a_format_1_export_still_opens_and_plays_on(shell, service, game, character, move, args):
    """Never write these files anew: they stand for the backups that hosts already hold."""
    restored = shell.json("table", "import", FORMAT_1 / f"{game}.croupier.jsonl")
    with Seat(service, restored["token"]) as gm:
        ledger = gm.ledger(character)
        assert "For the record" in json.dumps(ledger)
        assert gm.points(character) == sum(event["delta"] for event in ledger) == 1
        [roll] = [roll["id"] for roll in gm.view["rolls"].values() if roll["open"]]
        step = gm.roll(roll)["step"]
        gm.do(move, roll=roll, **args)
        assert gm.roll(roll)["step"] != step
