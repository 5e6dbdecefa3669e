import json
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.console.pages import choose_files, confirm, download, drop_files, entry, go, marked, press, sign_in
from tests.support import Seat, Service, Table, croupier, samurai
from tests.support.exports import exported


def delete(page, button):
    press(page, button)
    page.get_by_label("to confirm").fill("delete")
    confirm(page, "Delete for good")


def test_a_gms_export_restores_whole_on_another_service_and_a_backup_shows_there(console, new_page, table, tmp_path):
    table.ana.do("points.spend", character="aki", reason=marked("remembered"))
    name, data = download(console(table.gm.token, "Table"), "Export this table")
    assert name.endswith(".croupier.jsonl")
    assert table.gm.token.encode() not in data

    with Service(tmp_path) as other:
        host = sign_in(new_page(), other, other.host_key)
        choose_files(host, "Restore an export", {"cut.croupier.jsonl": data[: len(data) // 2]})
        expect(host.get_by_role("alert")).to_contain_text("cut.croupier.jsonl was not restored")
        expect(host.get_by_role("heading", name="No tables yet")).to_be_visible()

        drop_files(host, {name: data})
        press(host, "Open as GM")
        assert croupier("backup", "--data-dir", other.data_dir).returncode == 0
        press(host, "Switch table")
        press(host, "Open: All tables")
        expect(host.get_by_text("The latest backup was made just now, and holds 1 table")).to_be_visible()
        press(host, f"Open: {marked('Table')}")
        expect(go(host, "Table").get_by_text("The host's latest backup was made just now")).to_be_visible()
        expect(entry(go(host, "Ledger"), marked("remembered"))).to_contain_text(marked("Ana"))
        expect(go(host, "Characters").get_by_role("region", name="The party")).to_contain_text(marked("Aki"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor_restores_the_same(console, service, table, encoding):
    reason = "Sōma \N{REPLACEMENT CHARACTER} 文"
    table.ana.do("points.spend", character="aki", reason=reason)
    host = console(service.host_key)
    choose_files(host, "Restore an export", {"a.jsonl": exported(table.gm).replace("\n", "\r\n").encode(encoding)})
    press(host, "Open as GM")
    expect(entry(go(host, "Ledger"), reason)).to_be_visible()


def test_an_export_saved_in_an_older_encoding_is_refused_and_not_misread(console, service, table):
    table.ana.do("points.spend", character="aki", reason="déjà vu")
    host = console(service.host_key)
    choose_files(host, "Restore an export", {"a.jsonl": exported(table.gm).encode("cp1252", "replace")})
    expect(host.get_by_role("alert")).to_contain_text("a.jsonl is not a text file in UTF-8 or UTF-16")


def test_the_host_reads_a_games_title_in_their_own_language(new_page, service, table):
    host = new_page(f"{service.url}/#token={service.host_key}", locale="fr")
    expect(host.get_by_role("listitem").filter(has_text="La Légende des Cinq Anneaux").first).to_be_visible()


def test_the_host_creates_a_table_gets_back_into_it_exports_it_and_deletes_it(console, new_page, service):
    name = marked(secrets.token_hex(4))
    host = console(service.host_key)
    press(host, "New table")
    host.get_by_label("Table name").fill(name)
    host.get_by_label("Game").select_option(value="world-trigger")
    confirm(host, "Create")
    link = host.get_by_role("textbox", name="GM link")
    first = link.input_value()

    press(host, f"New GM link: {name}")
    expect(link).not_to_have_value(first)
    gm = new_page(link.input_value())
    expect(gm.get_by_role("heading", name="Set up your table")).to_be_visible()
    host.reload()
    expect(host.get_by_role("listitem").filter(has_text=name)).to_contain_text("Online")
    assert b"world-trigger" in download(host, f"Export: {name}")[1]

    delete(host, f"Delete: {name}")
    expect(host.get_by_text(name)).to_have_count(0)
    expect(gm.get_by_role("alert")).to_contain_text("deleted")


def test_a_gm_renames_trims_and_deletes_their_table(console, table):
    table.ana.do("points.spend", character="aki", reason="long ago")
    table.gm.do("session.start")
    table.ana.do("points.spend", character="aki", reason="lately")
    page = console(table.gm.token, "Table")
    table.gm.do("table.rename", name="By another GM")
    expect(page.get_by_label("Table name")).to_have_value("By another GM")
    page.get_by_label("Table name").fill(marked("Renamed"))
    press(page, "Rename")
    expect(page.get_by_role("banner")).to_contain_text(marked("Renamed"))

    press(page, "Trim history…")
    page.get_by_label("Keep").select_option(label="Session 2 and later")
    confirm(page, "Trim")
    expect(entry(go(page, "Ledger"), "lately")).to_be_visible()
    expect(entry(page, "long ago")).to_have_count(0)
    assert sum(event["delta"] for event in table.gm.ledger("aki")) == 0

    delete(go(page, "Table"), "Delete table…")
    expect(page.get_by_role("alert")).to_contain_text("deleted")


def test_a_nearly_full_table_warns_its_gm_until_there_is_room_again(new_page, service, table):
    # Filling a table takes minutes, so the snapshot is edited on its way. The later measurement is the service's own.
    def relay(browser_side):
        def nearly_full(text):
            frame = json.loads(text)
            if frame["type"] == "snapshot":
                frame["usage"] |= {"bytes": 60 * 2**20, "warning": True, "trouble": {"text": "The disk is full."}}
            if frame["type"] != "beat":
                browser_side.send(json.dumps(frame))

        browser_side.connect_to_server().on_message(nearly_full)

    page = new_page()
    page.route_web_socket(service.ws_url, relay)
    warning = sign_in(page, service, table.gm.token).get_by_text("This table holds 60 MiB of the 64 MiB")
    expect(page.get_by_role("alert")).to_have_text("The disk is full.")
    page.get_by_role("link", name="then trim it").click()
    expect(page.get_by_text("KiB of 64 MiB used")).to_be_visible()
    expect(warning).to_have_count(0)


def test_the_host_is_told_who_can_reach_the_service_and_tells_namesake_tables_apart(console, service):
    name = secrets.token_hex(4)
    with Table(service, "l5r", name) as kept, Table(service, "l5r", name) as doomed:
        host = console(service.host_key)
        expect(host.get_by_role("region", name="Can my players reach this?")).to_contain_text("only on this computer")
        press(host, f"New GM link: {name} ({kept.id})")
        expect(host.get_by_role("textbox", name="GM link")).to_have_count(1)
        press(host, f"New GM link: {name} ({doomed.id})")
        expect(host.get_by_role("textbox", name="GM link")).to_have_count(2)
        press(host, f"Delete: {name} ({doomed.id})")
        dialog = host.get_by_role("dialog", name=f"Delete {name} ({doomed.id})?")
        dialog.get_by_label("to confirm").fill("no")
        press(dialog, "Delete for good")
        expect(dialog.get_by_role("alert")).to_contain_text("Nothing was deleted")
        dialog.get_by_label("to confirm").fill("Delete")
        confirm(host, "Delete for good")
        expect(host.get_by_role("button", name=f"Delete: {name}", exact=True)).to_be_visible()
        kept.gm.do("session.start")


def test_a_new_tables_checklist_ticks_itself_off(console, service):
    with Seat(service, service.host_key) as host:
        token = host.do("table.create", name="New", game="l5r")["token"]
    page = console(token)
    checklist = page.get_by_role("region", name="Set up your table")
    done = checklist.get_by_role("listitem").filter(has_text="Done.")
    expect(checklist.get_by_role("link")).to_have_count(2)
    with Seat(service, token) as gm:
        gm.do("character.put", id="aki", name="Aki", kind="pc", sheet=samurai())
        expect(done).to_contain_text(["Add characters"])
        gm.do("invite.create", user="sam", name="Sam", role="spectator")
        call = gm.do("check.call", character="aki", tn=2)["roll"]
        expect(page.locator(f"[data-roll={call}]")).to_be_visible()
        expect(done).to_have_count(1)
        gm.do("invite.create", user="ana", name="Ana", role="player")
        expect(done).to_have_count(2)
        gm.do("check.roll", character="aki", ring="air")
    expect(checklist).to_have_count(0)
