"""What leaves the console holds no secret, and what stays on it follows a restore."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.browser.console.pages import download, go, press, sign_in
from tests.browser.layout import layout_faults
from tests.support import Service, Table, croupier, samurai


def test_what_is_saved_or_copied_is_the_players_view_and_mentions_nobody(console, table, check_accessibility):
    table.put("kachiko-the-poisoner", samurai(), name="Old servant")
    table.gm.do("points.spend", character="kachiko-the-poisoner")
    table.put("ghost", samurai(), kind="adversary", hidden=True, name="Ghost")
    table.gm.do("points.spend", character="ghost", reason="Haunting")
    table.gm.do("tally.put", id="favor", name="Favor", goal=1)
    table.gm.do("tally.add", tally="favor", add=1)
    for reason in ("@everyone <@123> ||spoiler||\n# loud https://example.org", "*" * 2000, "word 😀 " * 280):
        table.gm.do("gm.points", character="aki", set=0)
        table.gm.do("gm.points", character="aki", set=1, reason=reason)

    gm = console(table.gm.token, "Recap", width=390)
    expect(gm.get_by_role("region", name="What happened")).to_contain_text("Favor")
    expect(gm.get_by_text("Haunting")).to_be_visible()
    saved, secret = (download(gm, name)[1].decode() for name in ("Save as Markdown", "Save with secrets"))
    assert [[word in text for word in ("Favor", "Ghost", "Haunting", "kachiko")] for text in (saved, secret)] == [
        [True, False, False, False],
        [True, True, True, False],
    ]

    press(gm, "Copy for Discord")
    dialog = gm.get_by_role("dialog")
    expect(dialog.get_by_role("button", name="Copy part 2")).to_be_visible()
    check_accessibility(gm)
    assert not [fault for fault in layout_faults(gm) if "planted" not in fault]
    parts = [field.input_value() for field in dialog.get_by_role("textbox").all()]
    assert all(0 < len(part.encode("utf-16-le")) // 2 < 2000 for part in parts)
    whole = "\n".join(parts)
    assert (whole.count(r"\*"), whole.count("😀"), "Old servant" in whole) == (2000, 280, True)
    assert not re.search(r"@\w|://|(?<!\\)[|<*]|^# |Ghost|Haunting", whole, re.MULTILINE)

    data = download(console(table.ana.token, "Ledger"), "Save as CSV")[1].decode("utf-8-sig")
    named = {(row["Character"], row["Character id"]) for row in csv.DictReader(io.StringIO(data, newline=""))}
    assert ("kachiko" in data, len(named), len(dict(named)), len(set(dict(named).values()))) == (False, 4, 4, 4)


def test_an_open_recap_and_ledger_follow_a_restore(new_page, tmp_path):
    with Service(tmp_path / "data") as service, Table(service, "l5r") as table:
        table.put("aki", samurai(), "ana")
        table.ana.do("points.spend", character="aki", reason="Kept")
        assert croupier("backup", "--data-dir", tmp_path / "data", "-o", tmp_path / "before.zip").returncode == 0
        table.gm.do("session.start")
        table.put("late", samurai())
        table.gm.do("points.spend", character="late", reason="Discarded")
        recap, ledger = (go(sign_in(new_page(), service, table.gm.token), screen) for screen in ("Recap", "Ledger"))
        ledger.get_by_role("combobox", name="Session").select_option(label="Session 2")
        ledger.get_by_role("combobox", name="Character").select_option(label="Late")
        for page in (recap, ledger):
            expect(page.get_by_role("main")).to_contain_text("Discarded")

        restored = croupier("restore", tmp_path / "before.zip", "--data-dir", tmp_path / "data", "--yes")
        assert restored.returncode == 0, restored.stderr
        for page in (recap, ledger):
            expect(page.get_by_role("main")).to_contain_text("Kept")
            expect(page.get_by_role("main")).not_to_contain_text("Discarded")
        assert b"Kept" in download(recap, "Save as Markdown")[1]
        expect(ledger.get_by_role("link", name="Open Access")).to_have_count(0)

        # With the table gone, nothing vouches for the access that the backup gives.
        table.join(table.gm.token).do("table.delete", table=table.id)
        assert croupier("restore", tmp_path / "before.zip", "--data-dir", tmp_path / "data", "--yes").returncode == 0
        page = sign_in(new_page(), service, table.gm.token)
        page.get_by_role("link", name="Open Access").click()
        press(page, "I have checked")
        expect(page.get_by_role("link", name="Open Access")).to_have_count(0)
