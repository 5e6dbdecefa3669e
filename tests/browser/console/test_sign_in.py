from playwright.sync_api import expect

from tests.browser.console.pages import confirm, entry, go, marked, press, sign_in
from tests.support import Service, Table, samurai


def test_the_secret_leaves_the_address_and_a_reload_keeps_the_seat(console, table):
    page = console(table.gm.token)
    assert table.gm.token not in page.url
    go(page, "Ledger").reload()
    expect(page.get_by_role("heading", name="Ledger", level=1)).to_be_visible()
    page.go_back()
    assert table.gm.token not in page.url


def test_one_browser_holds_several_tables_and_forgets_one_in_every_tab(console, service, table, border):
    page = console(table.gm.token)
    sign_in(page, service, border.ana.token)
    expect(page.get_by_role("banner")).to_contain_text("Test table")
    other_tab = sign_in(page.context.new_page(), service, border.ana.token)
    press(page, "Switch table")
    press(page, "Forget: Test table")
    confirm(page, "Forget")
    expect(other_tab.get_by_role("heading", name="Your tables")).to_be_visible()
    border.gm.do("table.rename", name="Renamed")
    for tab in (page, other_tab):
        assert border.ana.token not in tab.evaluate("JSON.stringify([localStorage, sessionStorage])")
    press(page, f"Open: {marked('Table')}")
    expect(page.get_by_role("banner")).to_contain_text(marked("Table"))


def test_with_no_link_or_a_bad_one_the_page_says_whom_to_ask(new_page, service, table):
    page = new_page(service.url)
    expect(page.get_by_text("Ask your GM for an invite link")).to_be_visible()
    for link, shown in (
        (service.url, page.get_by_text("not a whole link")),
        (f"{service.url}/#token=mistyped", page.get_by_role("heading", name="This link no longer works")),
        (f" {service.url}/#token={table.ana.token} ", page.get_by_text(f"{marked('Ana')} · Player")),
    ):
        page.get_by_label("Paste a link").fill(link)
        press(page, "Sign in")
        expect(shown).to_be_visible()


def test_the_console_says_when_it_is_cut_off_and_comes_back_by_itself(new_page, tmp_path):
    with Service(tmp_path) as service:
        with Table(service, "l5r") as table:
            table.put("aki", samurai(), "ana")
        page = go(sign_in(new_page(), service, table.gm.token), "Ledger")
        service.stop()
        expect(page.get_by_text("Reconnecting…", exact=True)).to_be_visible()
        service.start()
        with table.join(table.ana.token) as ana:
            ana.do("points.spend", character="aki", reason=marked("meanwhile"))
        expect(entry(page, marked("meanwhile"))).to_be_visible()
        expect(page.get_by_text("Connected", exact=True)).to_be_visible()


def test_a_user_of_safari_is_offered_their_own_link_which_signs_another_browser_in(new_page, service, table):
    page = new_page(width=390)
    page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})")
    page.goto(f"{service.url}/#token={table.ana.token}")
    press(page.get_by_role("main"), "Your link")
    expect(page.get_by_role("dialog")).to_contain_text("seven days")
    link = page.get_by_role("textbox", name="Your own link").input_value()
    expect(new_page(link).get_by_role("banner")).to_contain_text("Ana")
    page.reload()
    expect(page.get_by_role("button", name="Your link")).to_have_count(1)
