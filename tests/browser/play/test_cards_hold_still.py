"""While others act, nothing moves under the pointer, and what waits for a user stays in sight."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.person import button, card, expect_points, fill, form, log, open_row, press, region, use_tool
from tests.browser.play.tables import full_table, veteran
from tests.browser.play.traffic import take_frames, take_intents
from tests.support import samurai, traits

POOL = traits("team", "skill")
PHONE = {"width": 390, "height": 700}


def attack(seat, character, against, faces=(9, 8)):
    return seat.do("test.roll", character=character, against=against, attack=True, traits=POOL, faces=faces)["roll"]


def roll_card(page, roll):
    return page.locator(f"[data-roll='{roll}']")


def centre(control):
    box = control.bounding_box()
    return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)


def test_new_cards_queue_behind_the_one_that_the_gm_is_answering(service, sit, check_accessibility):
    with full_table(service, "world-trigger") as table:
        table.gm.do("character.edit", character="c3", owners=["ben"])
        gm = sit(table.gm)
        first = attack(table.ana, "c1", "c4")
        react = button(roll_card(gm, first), "React")
        take_frames(gm, table.head)
        spot = centre(react)
        second, third = attack(table.ben, "c2", "c5"), attack(table.ben, "c3", "c6")
        queued = gm.locator(".cr-folded").filter(has_text="Your move")
        expect(queued).to_have_count(2)
        expect(gm).to_have_title(re.compile("3"))
        assert centre(react) == spot
        check_accessibility(gm)

        corner = roll_card(gm, first).bounding_box()["y"]
        react.click()
        expect(button(roll_card(gm, second), "React")).to_be_visible()
        assert [args["roll"] for _, args in take_intents(gm)] == [first]
        assert roll_card(gm, first).bounding_box()["y"] == pytest.approx(corner, abs=1)
        queued.click()
        expect(button(roll_card(gm, third), "React")).to_be_visible()
        expect(roll_card(gm, second)).to_have_count(0)


def test_a_player_with_two_characters_answers_one_card_at_a_time_and_sees_whose_points_it_takes(l5r, sit):
    l5r.put("chie", samurai(), "ana", points=1)
    ana = sit(l5r.ana, **PHONE)
    fill(ana, {"Playing": ["Chie"]})
    l5r.gm.do("check.call", characters=["aki", "chie"], skill="fitness", tn=2)
    expect(region(ana, "Chie: Fitness").get_by_role("img", name="1 of 3 Void points")).to_be_visible()
    expect(form(ana, "Called check")).to_have_count(1)


def test_a_success_that_applied_nothing_stays_on_the_gms_screen_after_later_results(l5r, sit):
    l5r.put("aki", samurai(abilities={"gust": {"name": "Gust", "cost": 0}}), "ana")
    gm = sit(l5r.gm)
    rolls = []
    for seat, args in ((l5r.ana, {"character": "aki", "technique": "gust"}), (l5r.ben, {"character": "bo"})):
        rolls.append(seat.do("check.roll", ring="air", tn=1, faces=[5, 5], **args)["roll"])
        seat.do("check.keep", roll=rolls[-1], dice=[0])
    take_frames(gm, l5r.head)
    for roll in rolls:
        expect(roll_card(gm, roll)).to_be_visible()


def test_the_second_half_of_a_double_tap_lands_on_nothing(l5r, sit):
    """iOS reports each of the two as a single click."""
    for seat, character in ((l5r.ana, "aki"), (l5r.ben, "bo")):
        seat.do("points.request", character=character, amount=1)
    gm = sit(l5r.gm)
    spot = centre(button(gm, "Grant"))
    gm.clock.install()
    gm.clock.pause_at("2100-01-01")
    gm.mouse.click(*spot)
    expect(gm.locator("[data-card]")).to_have_count(1)
    assert centre(button(gm, "Grant")) == spot
    gm.mouse.click(*spot)
    assert gm.evaluate("sent.filter(({ type }) => type === 'intent').length") == 1
    gm.clock.run_for(500)
    gm.mouse.click(*spot)
    expect(gm.locator("[data-card]")).to_have_count(0)


def test_a_phone_holds_its_form_and_shows_what_its_user_did(service, sit):
    with full_table(service, "world-trigger", veteran("world-trigger")) as table:
        table.gm.do("character.edit", character="c3", owners=["ana"])
        table.gm.do("gm.points", character="c1", set=4)
        ana = sit(table.ana, **PHONE)
        chip = button(region(ana, "Make a roll"), "Hound")
        chip.click()
        take_frames(ana)
        spot = centre(chip)
        on_soma = attack(table.gm, "c4", "c3")
        table.gm.do("tally.put", id="score", name="Score")
        take_frames(ana, table.head)
        assert centre(chip) == pytest.approx(spot, abs=1)
        expect_points(ana, "4 plot points")

        press(ana, "Your move")
        expect(button(roll_card(ana, on_soma), "React")).to_be_in_viewport()
        expect(roll_card(ana, on_soma).get_by_role("img", name="1 plot point")).to_be_visible()
        table.gm.do("gm.discard", roll=on_soma)
        take_frames(ana, table.head)
        attack(table.gm, "c4", "c3")
        expect_points(ana, "1 plot point")  # The bar follows the agent who is awaited.
        table.gm.do("scene.end", force=True)

        fill(ana, {"Playing": ["Mio Hoshino-Vandenberghe the Younger"]})
        others = attack(table.ben, "c2", "c5")
        table.gm.do("test.react", roll=others, traits=POOL, faces=[2, 3])
        press(roll_card(ana, others), "Interfere", "Roll to interfere")
        expect(roll_card(ana, others).get_by_text("interferes").first).to_be_in_viewport()

        use_tool(ana, "Spend on something else", {}, "Spend")
        take_back = region(ana, "Your character").get_by_role("button", name="Take back")
        expect(take_back).to_be_in_viewport()
        take_back.click()
        expect(ana.get_by_role("dialog")).to_contain_text("spends 1 plot point")
        press(ana.get_by_role("dialog"), "Take back")
        expect(take_back).to_have_count(0)

        table.gm.do("test.close", roll=others)
        table.gm.do("session.start", force=True)
        ana.reload()
        expect(log(ana)).to_contain_text("Session 2")
        expect(ana.locator("[data-card]")).to_have_count(0)
        expect(region(ana, "Make a roll").locator("[type=submit]")).to_be_in_viewport(ratio=0.99)
        sizes = "(fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize))"
        assert min(ana.locator("input, select").evaluate_all(sizes)) >= 16


def test_the_gms_screen_lists_the_party_first_and_follows_the_newest_line(l5r, sit):
    long_name = "Armoured Trion Soldier of the Second Wave from Aftokrator 12"
    l5r.put("foe", samurai(), kind="minion", name=long_name, group="Ambush")
    for number in range(12):
        l5r.gm.do("gm.points", character="aki", set=number % 2, reason="A reason that takes a line or two " * 3)
    gm = sit(l5r.gm, height=600)
    expect(region(gm, "Characters").get_by_role("heading", level=3)).to_have_text(["The party", "Ambush"])
    expect(card(gm, long_name).get_by_text("12", exact=True)).to_be_in_viewport(ratio=0.99)

    expect(log(gm)).to_contain_text("A reason")
    log(gm).evaluate("(log) => { log.onscroll = () => (window.hasScrolled = true); log.scrollTop = 200; }")
    gm.wait_for_function("() => window.hasScrolled")
    l5r.ben.do("points.spend", character="bo", amount=1, reason="The newest")
    expect(log(gm).get_by_text("The newest")).to_be_in_viewport()

    row = open_row(gm, "Bo")
    expect(button(row, "Edit the sheet")).to_have_count(0)
    press(row, "More", "Edit the sheet")
    expect(form(gm, "Character sheet")).to_be_visible()


def test_the_nearest_theme_class_decides_the_colours(l5r, sit):
    ana = sit(l5r.ana, color_scheme="dark")
    nest = """(themes) => {
      let inner = document.body;
      for (const className of [...themes, "croupier"]) {
        inner = inner.appendChild(Object.assign(document.createElement("div"), { className }));
      }
      const { color, colorScheme } = getComputedStyle(inner);
      return [colorScheme, Number(color.match(/\\d+/)[0]) > 128];
    }"""
    assert ana.evaluate(nest, []) == ana.evaluate(nest, ["theme-light", "theme-dark"]) == ["dark", True]
    assert ana.evaluate(nest, ["theme-dark", "theme-light"]) == ["light", False]


def test_a_phone_shows_anothers_dice_once_they_are_scrolled_to_and_then_holds_them(service, sit):
    with full_table(service, "world-trigger", veteran("world-trigger")) as table:
        ana = sit(table.ana, has_touch=True, is_mobile=True, **PHONE)
        first = attack(table.ben, "c2", "c5")
        expect(ana.locator(f"[data-card='{first}']").get_by_role("button", expanded=False)).to_contain_text("in play")
        expect(roll_card(ana, first)).to_have_count(0)

        ana.evaluate("scrollTo(0, document.querySelector('.cr-others').offsetTop - 500)")
        expect(roll_card(ana, first)).to_be_in_viewport()
        log(ana).scroll_into_view_if_needed()
        expect(roll_card(ana, first)).to_have_count(1)

        ana.evaluate("scrollTo(0, 0)")
        expect(roll_card(ana, first)).to_have_count(0)
        ana.locator(".cr-latest").tap()
        expect(roll_card(ana, first)).to_be_in_viewport(ratio=0.9)
