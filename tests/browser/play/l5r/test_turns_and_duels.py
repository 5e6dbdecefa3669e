"""Turns and a duel, played by clicking alone."""

from playwright.sync_api import expect

from tests.browser.play.clicks import at_most
from tests.browser.play.l5r.steps import expect_status, group, keep, odds, roll, roll_button
from tests.browser.play.l5r.tables import BLANK, GORO, LAPTOP, PHONE, RYOKO, SKILL_SUCCESS, SUCCESS, veteran
from tests.browser.play.person import (
    MARKUP,
    button,
    card,
    enter,
    fill,
    form,
    log,
    open_row,
    pick_tool,
    press,
    region,
    roll_by_hand,
    use_tool,
)

SUGI = "Hida Sugi"


def expect_turn(page, round_number, name):
    expect(region(page, "Turns").get_by_role("status")).to_contain_text(f"Round {round_number}")
    expect(region(page, "Turns").get_by_role("status")).to_contain_text(name)


def test_three_rounds_with_a_guard_a_dazed_and_a_dying_character(veterans, sit, look):
    gm, ana = sit(veterans.gm, **LAPTOP), sit(veterans.ana, **PHONE)
    roll_by_hand(ana)
    set_the_skirmish_up(gm)
    guard_in_round_one(gm, ana, look)

    expect_turn(ana, 2, RYOKO)
    expect(log(ana)).to_contain_text(f"{SUGI} no longer has: Guarded by")
    expect(card(gm, SUGI)).to_contain_text("Dying, 1 round")
    use_tool(ana, "Add a tag", {"Effect": MARKUP, "TN of attacks on them": 1}, "Add")
    expect(button(ana, f"End {MARKUP}")).to_be_visible()
    press(ana, "End turn")
    expect_turn(ana, 2, GORO)
    look(ana)
    for name in (GORO, "Red Hand bandits", SUGI):
        expect_turn(gm, 2, name)
        press(gm, "Next turn")

    expect(button(ana, f"End {MARKUP}")).to_have_count(0)
    for name in (RYOKO, GORO, "Red Hand bandits", SUGI):
        expect_turn(gm, 3, name)
        press(gm, "Next turn")
    expect(card(gm, SUGI)).to_contain_text("Dead")
    press(gm, "End the conflict")
    expect(region(ana, "Turns")).to_have_count(0)
    pick_tool(gm, "A night's rest")
    press(form(gm, "A night's rest"), "Rest")
    expect(log(ana)).to_contain_text("A night's rest for")


def set_the_skirmish_up(gm):
    press(gm, "Start a conflict")
    for name, initiative in ((RYOKO, 9), ("Bandit 2", 4), (SUGI, 2), (GORO, 7)):
        row = open_row(gm, name)
        use_tool(row, "Set initiative", {"Initiative": initiative}, "Set")
        if name == SUGI:
            press(row, "Conditions", "Dying")
            use_tool(row, "Rounds to live", {"Rounds": 3}, "Set")
    press(row, "Conditions", "Dazed")
    press(gm, "Start turns")


def guard_in_round_one(gm, ana, look):
    expect_turn(ana, 1, "Your move")
    check = form(ana, "Check")
    fill(check, {"Technique": ["Guard"]})
    press(check, "Fire", SUGI)
    roll(ana, check, SUCCESS, BLANK, BLANK, BLANK)
    keep(ana)
    expect(button(ana, "End my turn")).to_be_in_viewport(ratio=1)
    with at_most(1, ana):
        press(ana, "End my turn")
    expect_turn(ana, 1, GORO)
    expect(button(ana, "End turn").or_(button(ana, "End my turn"))).to_have_count(0)

    attack = form(card(gm, GORO), "Check")
    press(attack, "Fire", "Katana", SUGI)
    for words in ("TN 5", "Dazed +2", "Guard +1"):
        expect(odds(attack)).to_contain_text(words)
    look(gm)
    press(gm, "Next turn")
    expect(log(ana)).to_contain_text(f"{GORO} loses a condition: Dazed")
    for name in ("Red Hand bandits", SUGI):
        expect_turn(gm, 1, name)
        press(gm, "Next turn")


def test_a_duel_to_its_finishing_blow(veterans, sit, look):
    veterans.gm.do("character.edit", character="c2", sheet=veteran())
    gm, ana, ben = (
        sit(veterans.gm, **LAPTOP),
        sit(veterans.ana, **PHONE),
        sit(veterans.ben, color_scheme="dark", **PHONE),
    )
    for page in (ana, ben):
        roll_by_hand(page)
    face_off(gm, ana, ben)
    stare_down(veterans, gm, ana, ben, look)
    predict_and_center(ana, ben, look)
    finish(gm, ana, ben, look)

    pick_tool(card(gm, "Duel"), "End the duel")
    press(form(gm, "End the duel"), SUGI, "Show the score")
    expect(card(ana, "Duel")).to_contain_text(f"An absolute victory for {SUGI}")
    expect(region(card(ana, "Duel"), SUGI)).to_contain_text("20 Winner")
    look(gm)
    press(gm, "Put the score away")
    expect(card(ben, "Duel")).to_have_count(0)


def face_off(gm, ana, ben):
    pick_tool(gm, "Start a duel")
    start = form(gm, "Start a duel")
    fill(start, {"Objective": "First blood"})
    press(start, RYOKO, SUGI, "Start the duel")
    press(ana, "Your move")
    expect(button(ana, "Roll initiative")).to_be_in_viewport()
    for page, first in ((ana, SUCCESS), (ben, BLANK)):
        press(page, "Roll initiative")
        press(form(page, "Check"), "Fire")
        roll(page, form(page, "Check"), first, BLANK, BLANK, BLANK)
        keep(page)
    expect(card(gm, "Duel")).to_contain_text("Both are ready")
    press(gm, "Begin the staredown")


def stare_down(table, gm, ana, ben, look):
    with at_most(3, ana), at_most(3, ben):
        press(card(ana, "Duel"), "4", "Seal a bid of 4")
        expect(region(card(ana, "Duel"), RYOKO)).to_contain_text("Sealed: you bid 4")
        for page in (gm, ben):
            expect(region(card(page, "Duel"), RYOKO).locator(".l5r-slip")).to_have_text("Sealed")
        expect(card(gm, "Duel")).to_contain_text(f"Waiting for a bid from {SUGI}")
        press(card(ben, "Duel"), "1")
        look(ben)
        exported = table.gm.ask("table.export", table=table.id)["text"]
        assert '"duels/duel"' in exported
        assert "sealed_bid" not in exported
        press(ben, "Seal a bid of 1")
        expect(region(card(gm, "Duel"), RYOKO)).to_contain_text("10 Initiative, bid 4")
        press(card(ana, "Duel"), "Predict")


def predict_and_center(ana, ben, look):
    press(group(ana, "Seal a stance"), "Fire")
    expect(card(ana, "Duel")).to_contain_text("Predicts Fire")
    expect(region(card(ben, "Duel"), RYOKO)).to_contain_text("Has sealed a prediction")
    press(ana, "End turn")

    press(card(ben, "Duel"), "Strike")
    expect(roll_button(form(ben, "Check"))).to_contain_text(f"Attack {RYOKO}")
    roll(ben, form(ben, "Check"), *[SUCCESS] * 3, BLANK, BLANK)
    expect(card(ben, "Duel").get_by_text("Fire stance was predicted")).to_be_in_viewport()
    press(card(ben, "Duel"), "Center")
    look(ben)
    press(group(ben, "Center on"), "Melee")
    enter(ben, SKILL_SUCCESS, BLANK)
    expect(card(ana, "Duel")).to_contain_text("Holds for Melee")
    press(ben, "End turn")


def finish(gm, ana, ben, look):
    press(card(ben, "Duel"), "Seal a bid of 0")
    press(card(ana, "Duel"), "2")
    expect(card(ana, "Duel")).to_contain_text("strife 9 of 8: compromised")
    press(ana, "Seal a bid of 2")
    expect(card(ana, "Duel")).to_contain_text(f"A finishing blow for {SUGI}")
    expect(button(ana, "End turn")).to_have_count(0)
    look(ben)
    press(card(ben, "Duel"), f"Finishing blow on {RYOKO}")
    roll(ben, form(ben, "Check"), SUCCESS, SUCCESS, BLANK, BLANK, BLANK)
    expect(group(ben, "Swap it for")).to_be_visible()
    look(ben)
    group(ben, "Swap it for").get_by_role("button").last.click()
    expect(ben.locator(".l5r-choice")).to_contain_text("3 successes")
    keep(ben)
    expect(card(ana, f"{RYOKO}: Fitness")).to_contain_text("Severity 11")
    roll(ana, form(ana, "Called check"), *[BLANK] * 4)
    keep(ana)
    expect_status(card(gm, RYOKO), "Fatigue 0 of 10")
    expect(card(gm, "Duel")).to_contain_text("Bleeding")
