import pytest
from playwright.sync_api import expect

from tests.browser.console.page_load import measure_visits
from tests.browser.console.pages import go, sign_in


@pytest.mark.parametrize(("game", "other"), [("l5r", "world_trigger"), ("border", "l5r")])
def test_a_player_loads_little_and_only_once(browser, service, request, game, other):
    table = request.getfixturevalue(game)
    first, later = measure_visits(browser, service.url, table.ana.token, throttled=False, locale="fr-CA")
    assert 30_000 < first.bytes <= 130_000
    assert first.requests <= 14
    assert not [path for path in first.paths if any(word in path for word in (other, "gm", "screen", "en.json"))]
    assert later.paths == ["/", "/ws"]


def test_the_switch_overrules_the_browsers_language_and_is_remembered(new_page, service, table):
    page = new_page(locale="pt-PT")
    page.route("**/v/*/text/es.json", lambda route: route.fulfill(json={"console": {"screens": {"recap": "Otro"}}}))
    page.goto(f"{service.url}/#token={table.ana.token}")
    expect(page.get_by_role("navigation")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "pt-BR")
    page.get_by_role("banner").get_by_role("combobox").select_option("es")
    expect(page.get_by_role("link", name="Otro")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="Otro")).to_be_visible()


def test_switching_language_keeps_a_form_and_a_link_that_is_shown_once(console, service, table):
    host, gm = console(service.host_key), console(table.gm.token, "Characters")
    host.get_by_role("button", name="New GM link").first.click()
    link = host.get_by_role("textbox", name="GM link").input_value()
    gm.get_by_role("button", name="New character").click()
    gm.get_by_role("textbox", name="Name", exact=True).fill("Half a name")
    for page, kept in ((host, link), (gm, "Half a name")):
        page.get_by_role("banner").get_by_role("combobox").select_option("fr")
        expect(page.get_by_role("banner")).not_to_contain_text("Switch table")
        expect(page.get_by_role("main").get_by_role("textbox").first).to_have_value(kept)
    expect(gm.get_by_role("heading", level=1)).to_have_text("Nouveau personnage")


def test_an_upgrade_reloads_an_open_page_unless_something_was_typed(new_page, service, table):
    def come_back_upgraded(page, sockets):
        def upgraded(route):
            is_check = route.request.method == "HEAD"
            route.fulfill(headers={"Croupier-Build": "newer"}) if is_check else route.continue_()

        page.route(f"{service.url}/", upgraded)
        sockets[-1].close(code=1012)

    page, sockets = new_page(), []
    page.route_web_socket(service.ws_url, lambda socket: (sockets.append(socket), socket.connect_to_server()))
    go(sign_in(page, service, table.ana.token), "Ledger")
    with page.expect_event("load"):
        come_back_upgraded(page, sockets)

    page.get_by_role("searchbox").fill("half a thought")
    come_back_upgraded(page, sockets)
    expect(page.get_by_text("Croupier has been upgraded")).to_be_visible()
    expect(page.get_by_role("searchbox")).to_have_value("half a thought")
