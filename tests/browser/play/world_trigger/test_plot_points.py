"""Plot points, by clicking."""

from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.play.clicks import at_most
from tests.browser.play.person import (
    MARKUP,
    button,
    card,
    enter,
    expect_points,
    fill,
    form,
    log,
    open_row,
    pips,
    press,
    roll_by_hand,
    use_tool,
)
from tests.browser.play.traffic import take_intents
from tests.support import agent, traits

POOL = traits("team", "skill")


def test_an_aspect_a_complication_and_an_ignored_interference(border, sit, check_accessibility):
    third = border.invite("cy")
    border.put("cho", agent(), "cy", points=0)
    ana, ben, cy = sit(border.ana), sit(border.ben, width=390), sit(third, color_scheme="dark")
    for page in (ana, ben, cy):
        roll_by_hand(page)

    use_tool(ana, "Create an aspect", {"Name of the aspect": MARKUP}, "Create")
    press(form(ana, "Test"), "Bun", "Clear", "Team", "Asteroid", MARKUP, "Attack Bun")
    enter(ana, 7, 5, 2)

    anas, bens, cys = (card(page, "Aya against Bun") for page in (ana, ben, cy))
    expect(anas).to_contain_text("Waiting for Bun to react.")
    expect(form(ben, "Test")).to_have_count(0)
    press(bens, "Clear", "Team", "Skill", "Gunner")
    expect(bens).to_contain_text("to reach the 12 that you need")
    check_accessibility(ben)
    press(bens, "React")
    ben.get_by_role("dialog").wait_for()
    assert layout_faults(ben) == []
    enter(ben, 9, 4, 1)
    expect(button(bens, "Keep another die, for 14")).to_be_visible()

    press(anas, "Claim Bun’s 1", "d10 showing 9 Team", "Activate the complication")
    expect(cys.get_by_role("img", name="Team: d10 showing 9, removed")).to_be_visible()

    expect(button(cys, "Interfere")).to_have_accessible_description("It needs a plot point.")
    border.gm.do("gm.points", character="cho", set=3)
    expect(button(cys, "Interfere")).to_be_enabled()
    press(cys, "Interfere", "Clear", "Team", "Skill", "Roll to interfere 1 point")
    enter(cy, 10, 8)
    expect(anas).to_contain_text("Cho’s interference prevails")
    check_accessibility(cy)

    border.gm.do("gm.points", character="bun", set=0)
    expect(anas).to_contain_text("Both sides must pay, and Bun cannot.")
    expect(button(bens, "Ignore the interference")).to_have_accessible_description("It needs a plot point.")
    assert layout_faults(ben) == []
    border.gm.do("gm.points", character="bun", set=4)
    press(anas, "Ignore the interference")
    expect(bens).to_contain_text("Aya has agreed.")
    press(bens, "Ignore the interference")
    expect(cys).to_contain_text("Both sides paid to ignore Cho’s interference.")

    ben.evaluate("scrollTo(0, 0)")
    expect(button(bens, "Pass")).to_be_in_viewport()
    press(bens, "Pass")
    press(cys, "Pass")
    expect(anas).to_contain_text("lower torso")
    for page, points in ((ana, 0), (ben, 3), (cy, 2)):
        expect_points(page, f"{points} plot points")


def test_a_pool_against_the_trouble_pool_with_every_way_to_earn_and_real_dice(border, sit):
    ana = sit(border.ana)
    roll_by_hand(ana)
    press(ana, "Keen ears earns a point", "Use")
    expect_points(ana, "4 plot points")

    pool = form(ana, "Test")
    press(pool, "Gunner", "Team", "Disadvantage", "Extra traits", "Meteora", "Mobility")
    expect(button(pool, "Roll 2 points")).to_be_visible()
    expect(pool).to_contain_text("Without the paid dice")
    press(pool, "Combine Asteroid + Meteora the better die, free", "Roll 1 point")

    dialog = ana.get_by_role("dialog")
    own = ["Aya: Calm: d4", "Aya: Skill: d8", "Aya: Asteroid + Meteora: d8", "Aya: Mobility: d6"]
    expect(dialog.locator("legend")).to_have_text([*own, "The trouble pool: d6", "The trouble pool: d6"])
    border.gm.do("trouble.set", dice=[4, 6])
    enter(ana, 1, 5, 4, 3, 6, 2)
    expect(dialog.get_by_role("alert")).to_contain_text("The dice changed")
    expect(dialog.get_by_role("radio", checked=True)).to_have_count(5)
    dialog.get_by_role("group", name="The trouble pool: d4").get_by_role("radio").first.check()
    press(dialog, "Use these faces")
    expect_points(ana, "5 plot points")

    test = card(ana, "Aya against the trouble pool")
    expect(test.locator(".wt-total")).to_have_text(["Total 9", "Total 7"])
    fill(test, {"Reason (optional)": "One more shot"})
    press(test, "Keep another die, for 12")
    log(ana).get_by_role("button", name="Aya against the trouble pool").click()
    expect(log(ana)).to_contain_text("One more shot")
    press(test, "Claim the trouble pool’s 1", "d6", "Activate the complication")
    expect(ana.get_by_role("group", name="Trouble pool", exact=True).get_by_role("img")).to_have_count(1)
    press(test, "Pass")
    expect(test.locator(".wt-outcome")).to_contain_text("Aya wins")
    expect_points(ana, "3 plot points")


def test_the_gm_changes_both_sides_dice_at_once_while_play_goes_on(border, sit, check_accessibility):
    three = traits("team", "skill", "gunner")
    roll = border.ana.do("test.roll", character="aya", against="bun", traits=three, faces=[6, 5, 1])["roll"]
    border.ben.do("test.react", roll=roll, traits=three, faces=[4, 3, 2])
    gm = sit(border.gm)
    roll_by_hand(gm)
    test = card(gm, "Aya against Bun")
    press(test, "Change dice")
    change = form(test, "Change dice")
    aya, bun = (change.get_by_role("group", name=name, exact=True) for name in ("Aya", "Bun"))
    for side, die, choice in ((aya, 0, "Set to 10"), (aya, 2, "Set to 7"), (bun, 0, "Set to 9"), (bun, 1, "Remove")):
        side.get_by_role("group", name="Dice to change").get_by_role("button", name="showing").nth(die).click()
        press(side, choice)
    press(aya, "Add a d12")
    expect(change.get_by_label("Take back what the corrected 1 earned")).to_be_checked()
    border.ben.do("plot.complication", roll=roll, character="bun", side=0, die=0)
    expect(aya.get_by_role("button", name="showing")).to_have_count(2)
    fill(change, {"Reason": MARKUP})
    check_accessibility(gm)
    expect(pips(card(gm, "Aya"))).to_have_accessible_name("4 plot points")
    press(change, "Apply")
    expect(gm.get_by_role("dialog").locator("legend")).to_have_text(["Aya: d12"])
    enter(gm, 8)
    expect(test.locator(".wt-total")).to_have_text(["Total 15", "Total 11"])
    expect(pips(card(gm, "Aya"))).to_have_accessible_name("3 plot points")
    assert [name for name, _ in take_intents(gm)] == ["test.modify"]


def test_a_test_says_whom_it_awaits_and_ends_when_a_last_point_goes_elsewhere(border, sit):
    border.put("foe", agent(), kind="npc", points=1)
    roll = border.ana.do("test.roll", character="aya", against="foe", traits=POOL, faces=[6, 5])["roll"]
    ana = sit(border.ana, width=390)
    test = card(ana, "Aya against Foe")
    expect(test).to_contain_text("Waiting for the GM (for Foe) to react.")
    border.gm.do("test.react", roll=roll, traits=POOL, faces=[4, 3])
    expect(button(test, "Pass")).to_be_visible()
    expect(test).not_to_contain_text("Waiting for")
    use_tool(ana, "Spend on something else", {"Points": 3}, "Spend")
    expect(test.locator(".wt-outcome")).to_contain_text("Aya wins by 4")


def test_the_gm_sets_the_scene_and_its_rules_and_is_warned_at_its_end(border, sit):
    border.gm.do("settings.set", session_points=3, trouble_start=[8, 8])
    gm = sit(border.gm)
    with at_most(1, gm):
        press(gm, "2d10: Hard")
    expect(button(gm, "2d10: Hard")).to_have_attribute("aria-pressed", "true")
    press(gm, "Change the trouble pool", "Add a d4")
    button(gm, "Take out a d10").first.click()
    fill(form(gm, "Change the trouble pool"), {"Reason (optional)": "A gate opens"})
    press(gm, "Apply")
    expect(log(gm)).to_contain_text("The trouble pool now holds d4 and d10. A gate opens")
    use_tool(gm, "Scene aspects", {"Name of the aspect": "Fog"}, "Add")

    roll_by_hand(gm)
    press(open_row(gm, "Cho"), "Clear", "Team", "Fog", "Roll")
    enter(gm, 9, 2, 1, 5)
    press(gm, "Pass")
    expect(gm.locator(".wt-outcome")).to_be_visible()
    press(gm, "End the scene")
    dialog = gm.get_by_role("dialog")
    expect(dialog).to_contain_text("The aspect Fog will end.")
    expect(dialog).to_contain_text("One rolled 1 is still unclaimed")
    press(dialog, "Cancel")

    take_intents(gm)
    gm.get_by_role("link", name="Settings").click()
    press(gm, "Cortex conventions")
    assert take_intents(gm) == [("settings.set", {"ones_count": False, "ones_feed_trouble": True})]
    button(gm, "Add a d4").evaluate("async (add) => { for (const _ of [1, 2, 3]) await add.click(); }")
    assert take_intents(gm)[-1] == ("settings.set", {"trouble_start": [4, 4, 4, 8, 8]})

    press(gm, "Role")
    gm.get_by_label("A category of your own").fill("Gear")
    gm.keyboard.press("Enter")
    for mode, has_gear in (("Trigger On!", "true"), ("Border Agent", "false"), ("Trigger On!", "true")):
        press(gm, mode)
        expect(button(gm, mode)).to_have_attribute("aria-pressed", "true")
        expect(button(gm, "Gear")).to_have_attribute("aria-pressed", has_gear)
