"""Each override is made on the GM's Play screen, and read in the ledger of a player's phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.console.pages import entry, marked, press


@pytest.fixture
def screens(console, table):
    return console(table.gm.token), console(table.ben.token, "Ledger", width=390)


def apply(scope, reason, button="Apply"):
    form = scope.locator(".cr-tool")
    form.get_by_role("textbox", name="Reason").fill(marked(reason))
    press(form, button)
    expect(form).to_have_count(0)


def expect_ruling(ledger, reason, text):
    row = entry(ledger, marked(reason))
    expect(row).to_contain_text(text)
    expect(row.get_by_text("GM", exact=True)).to_be_visible()


def test_points_strife_and_a_pause_are_in_the_ledger_with_who_and_why(screens, table):
    gm, ledger = screens
    aki = gm.get_by_role("article", name=marked("Aki"), exact=True)
    aki.get_by_role("textbox", name="Reason").fill(marked("bravery"))
    press(aki, f"Give {marked('Aki')} a point")
    expect_ruling(ledger, "bravery", "gains 1 Void point")

    press(aki, "Set points")
    aki.get_by_role("spinbutton", name="Points").fill("0")
    apply(aki, "a curse", "Set")
    expect_ruling(ledger, "a curse", "loses 3 Void points")

    press(aki, "Change strife")
    aki.get_by_role("spinbutton", name="Strife").fill("4")
    apply(aki, "an insult")
    expect_ruling(ledger, "an insult", "4")

    table.ana.do("points.request", character="aki", reason=marked("a vow"))
    press(gm, "Grant")
    expect(entry(ledger, "on request")).to_contain_text(marked("a vow"))

    press(gm, "Pause")
    expect(entry(ledger, "pauses the table")).to_be_visible()
    table.ana.refused("wrong_step", "points.spend", character="aki")


def test_the_gm_changes_reveals_finishes_and_discards_players_rolls(screens, table):
    gm, ledger = screens
    roll = table.ana.do("check.roll", character="aki", ring="fire", tn=2, secret=True, faces=[1, 1, 1])["roll"]
    card = gm.locator(f'[data-roll="{roll}"]')
    press(card, "Reveal")
    apply(card, "overheard")
    expect_ruling(ledger, "overheard", "reveals")

    press(card, "Change dice or TN")
    card.get_by_role("combobox", name="Die 1").select_option(label="Set to success")
    card.get_by_role("combobox", name="Die 2").select_option(label="Remove")
    press(card, "Add a skill die")
    card.get_by_role("combobox", name="New skill die").select_option(label="blank")
    card.get_by_role("spinbutton", name="New TN").fill("1")
    apply(card, "a tailwind")
    expect_ruling(ledger, "a tailwind", "TN")

    press(card, f"Act for {marked('Aki')}")
    card.get_by_role("button", name="Keep ").last.click()
    expect(entry(ledger, "succeeds").get_by_text("GM", exact=True)).to_be_visible()
    finished = table.join(table.ana.token).roll(roll)
    assert (finished["tn"], [die["kind"] for die in finished["dice"]]) == (1, ["ring", "ring", "skill"])

    roll = table.ben.do("check.roll", character="bo", ring="air", tn=1, faces=[1, 1])["roll"]
    card = gm.locator(f'[data-roll="{roll}"]')
    press(card, "Discard")
    apply(card, "too soon")
    expect_ruling(ledger, "too soon", "discard")


def test_a_change_of_the_trouble_pool_is_in_the_ledger(console, border):
    before = border.gm.view["table"]["trouble"]
    gm, ledger = console(border.gm.token), console(border.ben.token, "Ledger", width=390)
    press(gm, "Change the trouble pool")
    gm.get_by_role("button", name="d12").click()
    apply(gm, "a gate opens")
    expect_ruling(ledger, "a gate opens", "d12")
    assert border.join(border.ana.token).view["table"]["trouble"] == [*before, 12]


def test_a_player_on_a_phone_asks_for_a_point_and_takes_back_a_spend(console, table):
    phone = console(table.ana.token, width=390, has_touch=True)
    press(phone, "Spend on something else")
    apply(phone, "by mistake", "Spend")
    purse = phone.get_by_role("region", name="Your character")
    expect(purse.get_by_role("img", name="1 of 3")).to_be_in_viewport()
    press(phone, "Take back")
    expect(purse.get_by_role("img", name="2 of 3")).to_be_in_viewport()

    press(phone, "Ask the GM for points")
    apply(phone, "a kindness", "Ask")
    [offer] = table.join(table.gm.token).view["offers"].values()
    assert offer["text"] == marked("a kindness")
