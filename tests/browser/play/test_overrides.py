"""The GM's hand on the table, undo, taking back, and requests."""

from playwright.sync_api import expect

from tests.browser.play.person import MARKUP, button, card, dice, expect_points, fill, log, press, region, use_tool

REASON = "Reason (optional)"


def test_points_and_strife_are_overridden_with_a_reason(l5r, sit):
    gm, ana = sit(l5r.gm), sit(l5r.ana)
    aki = card(gm, "Aki")
    expect(aki).to_contain_text("online")
    fill(aki, {"Reason for + or −": MARKUP})
    press(aki, "Give Aki a point")
    expect_points(ana, "3 of 3 Void points")
    expect(log(ana)).to_contain_text(f"by the GM's ruling. {MARKUP}")
    expect(button(aki, "Give Aki a point")).to_be_disabled()
    press(aki, "Take a point from Aki")
    expect_points(ana, "2 of 3 Void points")
    use_tool(aki, "Set points", {"Points": 0, REASON: "Drained"}, "Set")
    expect_points(ana, "0 of 3 Void points")
    use_tool(aki, "Change strife", {"Strife": 9, REASON: "Insulted"}, "Apply")
    expect(region(ana, "Your character")).to_contain_text("Compromised")
    expect(log(ana)).to_contain_text("Insulted")


def test_the_gm_changes_reveals_and_finishes_a_players_check(l5r, sit):
    gm, ben = sit(l5r.gm), sit(l5r.ben)
    use_tool(gm, "Default TN", {"TN": 3, "Conceal the TN": True}, "Set")
    expect(region(gm, "The scene")).to_contain_text("every check that a player character makes against it earns")
    l5r.ana.do("check.roll", character="aki", ring="fire", secret=True, faces=[1, 1, 3])

    check = card(gm, "Aki: Fire")
    changes = {"Die 1": ["Set to success"], "Die 3": ["Remove"], "New TN": 1, "Reason": "A fair wind"}
    use_tool(check, "Change dice or TN", changes, "Apply")
    expect(card(ben, "Aki: Fire")).to_have_count(0)
    use_tool(check, "Reveal", {}, "Apply")
    expect(card(ben, "Aki: Fire")).to_contain_text("TN 1")

    expect(dice(check)).to_have_count(0)
    press(region(gm, "Waiting on"), "Act for Aki")
    expect(dice(check)).to_have_count(2)
    press(check, "Keep 1 die")
    expect(card(ben, "Aki: Fire")).to_contain_text("Success")


def test_rolls_are_discarded_one_by_one_or_with_the_session_and_play_is_paused(l5r, sit):
    l5r.ana.do("check.roll", character="aki", ring="fire")
    l5r.ben.do("check.roll", character="bo", ring="air")
    gm, ana = sit(l5r.gm), sit(l5r.ana)
    use_tool(card(gm, "Aki: Fire"), "Discard", {REASON: "Wrong ring"}, "Apply")
    expect(card(ana, "Aki: Fire")).to_contain_text("Discarded")
    expect(log(ana)).to_contain_text("Wrong ring")

    press(gm, "Start a new session")
    expect(gm.get_by_role("dialog")).to_contain_text("1 roll is still open")
    press(gm.get_by_role("dialog"), "Start a new session")
    expect(card(ana, "Bo: Air")).to_contain_text("Discarded")

    press(gm, "Pause")
    expect(ana.get_by_text("The table is paused. Players can look")).to_be_visible()
    press(ana, "Spend on something else", "Spend")
    expect(ana.get_by_role("alert").filter(has_text="paused")).to_be_visible()
    press(gm, "Resume")
    expect(ana.get_by_text("The table is paused. Players can look")).to_have_count(0)
    press(ana, "Spend")
    expect_points(ana, "1 of 3 Void points")


def test_an_undo_names_what_depends_on_it_and_offers_to_undo_that_too(l5r, sit, check_accessibility):
    l5r.gm.do("gm.points", character="aki", add=1)
    l5r.ana.do("points.spend", character="aki", amount=3)
    l5r.ben.do("check.roll", character="bo", ring="air", seize=True)
    gm = sit(l5r.gm)
    gm.get_by_role("button", name="Undo: Aki gains 1 Void point").click()
    dialog = gm.get_by_role("dialog")
    fill(dialog, {REASON: MARKUP})
    press(dialog, "Undo")
    expect(dialog.get_by_role("alert")).to_contain_text("Aki spends 3 Void points")
    check_accessibility(gm)
    press(dialog, "Undo all of these")
    expect(card(gm, "Aki").get_by_role("img")).to_have_accessible_name("2 of 3 Void points")
    expect(log(gm).get_by_text("undone", exact=True)).to_have_count(2)
    expect(log(gm)).to_contain_text(MARKUP)

    press(card(gm, "Bo: Air"), "Undo roll")
    press(dialog, "Undo")
    expect(card(gm, "Bo: Air")).to_have_count(0)
    expect(card(gm, "Bo").get_by_role("img")).to_have_accessible_name("2 of 3 Void points")


def test_a_player_takes_back_a_spend_and_asks_for_points(l5r, sit):
    gm, ana = sit(l5r.gm), sit(l5r.ana)
    use_tool(ana, "Spend on something else", {"Points": 2}, "Spend")
    expect_points(ana, "0 of 3 Void points")
    press(ana, "Take back")
    expect_points(ana, "2 of 3 Void points")

    for answer, points in (("Drop", 2), ("Grant", 3)):
        use_tool(ana, "Ask the GM for points", {REASON: MARKUP}, "Ask")
        mine, theirs = (card(page, "Aki asks for 1 Void point") for page in (ana, gm))
        expect(mine).to_contain_text("Waiting for the GM")
        expect(theirs).to_contain_text(MARKUP)
        press(theirs, answer)
        expect(mine).to_have_count(0)
        expect_points(ana, f"{points} of 3 Void points")
