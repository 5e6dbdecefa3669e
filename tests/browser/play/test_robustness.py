"""Impatient fingers, busy tables, awkward names and dropped connections."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.play.person import (
    MARKUP,
    button,
    card,
    expect_points,
    fill,
    form,
    log,
    open_row,
    pips,
    press,
    region,
)
from tests.browser.play.traffic import take_intents
from tests.support import samurai


def spends(table):
    return [event["delta"] for event in table.gm.ledger("aki") if event["cause"] == "manual"]


def test_a_double_click_is_one_intent_even_when_the_answer_comes_between(l5r, sit):
    gm = sit(l5r.gm)
    button(gm, "Pause").hover()
    for count in (1, 2):
        gm.mouse.down(click_count=count)
        gm.mouse.up(click_count=count)
        expect(button(gm, "Resume")).to_be_visible()
    press(gm, "Give Aki a point")
    expect(pips(card(gm, "Aki"))).to_have_accessible_name("3 of 3 Void points")
    assert take_intents(gm) == [("settings.set", {"paused": True}), ("gm.points", {"character": "aki", "add": 1})]


def test_updates_keep_the_focus_the_caret_and_what_was_typed(l5r, sit):
    ana = sit(l5r.ana, width=390)
    press(ana, "Spend on something else")
    reason = form(ana, "Spend on something else").get_by_label("Reason (optional)")
    reason.fill("For my lord")
    reason.evaluate("(input) => input.setSelectionRange(7, 7)")

    l5r.ben.do("check.roll", character="bo", ring="air")
    l5r.gm.do("complication.offer", character="aki", text="Rain")
    l5r.gm.do("gm.points", character="aki", set=3)
    expect_points(ana, "3 of 3 Void points")

    ana.keyboard.type("late ")
    expect(reason).to_have_value("For my late lord")
    press(ana, "Your move")
    expect(ana.get_by_role("article").filter(has_text="Rain")).to_be_in_viewport()


def test_a_stalled_spend_shows_progress_and_a_second_tap_pays_nothing(l5r, service, new_page):
    held, links = [], []

    def stall(browser_side):
        service_side = browser_side.connect_to_server()
        links.append(service_side)
        browser_side.on_message(lambda text: held.append(text) if '"intent"' in text else service_side.send(text))

    ana = new_page(width=390)
    ana.route_web_socket("**/ws", stall)
    ana.goto(f"{service.url}/#token={l5r.ana.token}")
    press(ana, "Spend on something else", "Spend")
    expect(ana.get_by_role("status").filter(has_text="Sending")).to_be_in_viewport()
    press(ana, "Spend on something else", "Spend on something else")
    fill(form(ana, "Spend on something else"), {"Reason (optional)": "Did that go through?", "Points": 2})
    press(ana, "Spend")
    l5r.gm.do("gm.points", character="aki", set=3)
    expect_points(ana, "3 of 3 Void points")
    (intent,) = held
    links[0].send(intent)
    expect(form(ana, "Spend on something else")).to_have_count(0)
    assert spends(l5r) == [-1]


def test_a_refusal_names_the_control_and_not_the_arg(l5r, sit):
    gm = sit(l5r.gm)
    press(open_row(gm, "Aki"), "More", "Add several")
    fill(gm, {"Copies": 21})
    press(gm, "Add 21 of these")
    expect(gm.get_by_role("alert")).to_have_text("Check “Copies”: it may be at most 20.")


@pytest.mark.parametrize("lost", ["intent", "result"])
def test_a_spend_is_resent_after_a_reconnect_and_paid_once(l5r, service, new_page, lost):
    sent = []

    def relay(browser_side):
        """The first connection breaks as the intent goes out, or as its result comes back."""
        service_side, is_doomed = browser_side.connect_to_server(), not sent

        def outward(text):
            if (frame := json.loads(text))["type"] == "intent":
                sent.append(frame["id"])
                if is_doomed and lost == "intent":
                    return browser_side.close(code=4000)
            return service_side.send(text)

        def inward(text):
            if is_doomed and json.loads(text).get("id") in sent:
                return browser_side.close(code=4000)
            return browser_side.send(text)

        browser_side.on_message(outward)
        service_side.on_message(inward)

    ana = new_page()
    ana.route_web_socket("**/ws", relay)
    ana.goto(f"{service.url}/#token={l5r.ana.token}")
    press(ana, "Spend on something else", "Spend")
    expect(form(ana, "Spend on something else")).to_have_count(0)
    expect_points(ana, "1 of 3 Void points")
    assert sent == [sent[0]] * 2
    assert spends(l5r) == [-1]


def test_long_names_with_markup_stay_text_and_fit_a_phone(l5r, sit):
    name = MARKUP + "W" * 120
    sheet = samurai(traits={"odd": {"name": name, "kind": "passion"}}, abilities={"odd": {"name": name}})
    l5r.put("twin", sheet, "ana", name=name)
    l5r.ana.do("check.roll", character="twin", ring="fire", item="odd", traits=[{"trait": "odd"}], reason=name)
    ana, gm = sit(l5r.ana, width=390), sit(l5r.gm, width=390)
    fill(region(ana, "Your character"), {"Playing": [name]})
    expect(region(ana, "Your character").get_by_role("combobox")).to_have_value("twin")
    for page in (ana, gm):
        expect(log(page)).to_contain_text(name)
        expect(page.locator("img[src=x]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_connection_sends_large_args_in_parts_and_is_final_once_revoked(l5r, service, new_page):
    page = new_page(service.url)
    names = [f"{number} " + '🎲"é' * 60 for number in range(450)]
    characters = [{"id": f"c{n}", "name": name, "kind": "minion", "sheet": samurai()} for n, name in enumerate(names)]
    script = """async ([gmToken, playerToken, json]) => {
        const { Connection } = await import("./web/client/connection.mjs");
        const [gm, player] = [gmToken, playerToken].map((token) => new Connection(location.href, { token }));
        const characters = JSON.parse(json);
        await gm.intent("character.import", { characters });
        const tooLarge = await player.intent("sheet.edit", { characters }).catch((error) => error.code);
        const ended = new Promise((resolve) => player.on("status", resolve));
        await gm.intent("user.revoke", { user: "ana" });
        return [characters.map(({ id }) => gm.view.characters[id].name), tooLarge, await ended];
    }"""
    outcome = page.evaluate(script, [l5r.gm.token, l5r.ana.token, json.dumps(characters)])
    assert outcome == [names, "limit_reached", "refused"]
