"""The GM's hand on any game's table: points, rulings, the scene, undo, taking back, and requests."""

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
    use_tool,
)

REASON = "Reason (optional)"
FIRE = {"character": "aki", "ring": "fire", "faces": [1, 1, 3]}


def roll_card(page, roll):
    return page.locator(f"[data-roll='{roll['roll']}']")


def test_three_quick_clicks_give_three_points_and_a_change_can_have_a_reason(border, sit):
    gm, ana = sit(border.gm), sit(border.ana)
    button(gm, "Give Aya a point").click(click_count=3)
    expect_points(ana, "6 plot points")

    aya = open_row(gm, "Aya")
    press(aya, "More", "Change points", "Set to")
    fill(aya.get_by_role("form", name="Change points"), {"Points": 0, REASON: MARKUP})
    press(aya, "Apply")
    expect(log(ana)).to_contain_text(f"by the GM's ruling. {MARKUP}")
    expect(button(aya, "Take a point from Aya")).to_be_disabled()
    expect(button(ana, "Spend on something else")).to_have_accessible_description("No points left")


def test_the_gm_reveals_stands_in_for_and_discards_a_players_roll(l5r, sit):
    roll = l5r.ana.do("check.roll", secret=True, **FIRE)
    gm, ben = sit(l5r.gm), sit(l5r.ben)
    expect(roll_card(ben, roll)).to_have_count(0)
    use_tool(roll_card(gm, roll), "Reveal", {}, "Apply")
    expect(roll_card(ben, roll).locator(".cr-waiting")).to_contain_text("Aki")

    expect(roll_card(gm, roll)).not_to_contain_text("Your move")
    press(gm, "Act for Aki")
    expect(roll_card(gm, roll)).to_contain_text("Your move")
    use_tool(roll_card(gm, roll), "Discard", {REASON: "Wrong ring"}, "Apply")
    line = log(ben).get_by_role("button", name="Discarded")
    expect(log(ben)).not_to_contain_text("Wrong ring")
    line.click()
    expect(log(ben)).to_contain_text("Wrong ring")


def test_ending_the_scene_warns_of_what_it_drops_and_a_new_session_ends_undo(l5r, sit):
    l5r.ana.do("check.roll", **FIRE)
    l5r.ben.do("points.request", character="bo", amount=1, reason="For the poem")
    gm = sit(l5r.gm)
    dialog = gm.get_by_role("dialog")
    press(gm, "End the scene")
    expect(dialog).to_contain_text("1 roll is still open")
    expect(dialog.get_by_role("listitem")).to_have_text("Bo asks for 1 Void point For the poem")
    press(dialog, "End the scene")
    expect(gm.get_by_role("heading", name="Session 1, scene 2")).to_be_visible()
    press(gm, "End the scene")
    expect(gm.get_by_role("heading", name="Session 1, scene 3")).to_be_visible()

    undo_buttons = gm.get_by_role("button", name="Undo")
    expect(undo_buttons.first).to_be_visible()
    press(gm, "More", "Start a new session")
    press(dialog, "Start a new session")
    expect(gm.get_by_role("heading", name="Session 2, scene 1")).to_be_visible()
    expect(undo_buttons).to_have_count(0)


def test_a_pause_is_in_sight_on_a_scrolled_phone_and_leaves_no_error_behind(l5r, sit):
    ana = sit(l5r.ana, width=390, height=700)
    press(ana, "Spend on something else")
    l5r.gm.do("settings.set", paused=True)
    expect(button(ana, "Spend")).to_be_disabled()
    notice = ana.get_by_role("status").filter(has_text="paused").first
    expect(notice).to_be_in_viewport()
    notice.click(trial=True)  # Nothing covers it.

    form(ana, "Spend on something else").evaluate("(form) => form.requestSubmit()")
    refusal = ana.get_by_role("alert").filter(has_text="paused")
    expect(refusal).to_be_visible()
    l5r.gm.do("settings.set", paused=False)
    expect(refusal).to_have_count(0)
    press(ana, "Spend")
    expect_points(ana, "1 of 3 Void points")


def test_an_undo_lists_all_that_depends_on_it_and_undoes_all_or_nothing(l5r, sit, check_accessibility):
    l5r.gm.do("gm.points", character="aki", add=1)
    for amount in (1, 2):
        l5r.ana.do("points.spend", character="aki", amount=amount)
    roll = l5r.ben.do("check.roll", character="bo", ring="air", seize=True)
    gm = sit(l5r.gm)
    undo, dialog = gm.get_by_role("button", name="Undo: Aki gains 1 Void point"), gm.get_by_role("dialog")
    undo.click()
    expect(dialog.get_by_role("listitem").last).to_contain_text("Aki spends")
    dependents = dialog.get_by_role("listitem").count()
    check_accessibility(gm)
    press(dialog, "Cancel")
    assert not any(row.get("undone") for row in l5r.gm.history())

    undo.click()
    fill(dialog, {REASON: MARKUP})
    press(dialog, "Undo all of these")
    expect(log(gm).get_by_text("undone", exact=True)).to_have_count(1 + dependents)
    expect(log(gm)).to_contain_text(MARKUP)
    assert [row["name"] for row in l5r.gm.history()].count("gm.undo") == 1

    press(roll_card(gm, roll), "Undo roll")
    press(dialog, "Undo")
    expect(roll_card(gm, roll)).to_have_count(0)
    expect(pips(card(gm, "Bo"))).to_have_accessible_name("2 of 3 Void points")


def test_a_player_takes_back_a_spend_and_asks_for_points(l5r, sit):
    gm, ana = sit(l5r.gm), sit(l5r.ana)
    use_tool(ana, "Spend on something else", {"Points": 2}, "Spend")
    expect_points(ana, "0 of 3 Void points")
    press(ana, "Take back")
    expect_points(ana, "2 of 3 Void points")
    expect(button(ana, "Take back")).to_have_count(0)

    for answer, points in (("Drop", 2), ("Grant", 3)):
        use_tool(ana, "Ask the GM for points", {REASON: MARKUP}, "Ask")
        mine, theirs = (card(page, "Aki asks for 1 Void point") for page in (ana, gm))
        expect(mine).to_contain_text("Waiting for the GM")
        expect(theirs).to_contain_text(MARKUP)
        press(theirs, answer)
        expect(mine).to_have_count(0)
        expect_points(ana, f"{points} of 3 Void points")


def test_a_rename_reaches_the_open_page(l5r, sit):
    ana = sit(l5r.ana)
    l5r.gm.do("user.set", user="ana", name="Anabel")
    expect(ana.get_by_role("banner")).to_contain_text("Anabel")
