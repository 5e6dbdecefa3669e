"""Plot points, by clicking."""

from playwright.sync_api import expect

from tests.browser.play.person import (
    MARKUP,
    button,
    card,
    enter,
    expect_points,
    fill,
    form,
    log,
    press,
    roll_by_hand,
    use_tool,
)
from tests.support import agent, traits


def test_three_players_play_an_aspect_a_complication_and_an_ignored_interference(border, sit, check_accessibility):
    third = border.invite("cy")
    border.put("cho", agent(), "cy")
    ana, ben, cy = sit(border.ana), sit(border.ben, width=390), sit(third, color_scheme="dark")
    for page in (ana, ben, cy):
        roll_by_hand(page)

    use_tool(ana, "Create an aspect", {"Name of the aspect": MARKUP}, "Create")
    press(form(ana, "Test"), "Team", "Asteroid", MARKUP)
    fill(ana, {"Against": ["Bun"], "Attack": True})
    press(ana, "Roll")
    enter(ana, 7, 5, 2)

    anas, bens, cys = (card(page, "Aya against Bun") for page in (ana, ben, cy))
    press(bens, "Team", "Skill", "Gunner")
    expect(bens.get_by_role("group", name="Chance of the 12 or more that you need")).to_be_visible()
    check_accessibility(ben)
    press(bens, "React")
    enter(ben, 9, 4, 1)
    expect(button(bens, "Keep another die, for 14")).to_be_visible()

    press(anas, "Claim Bun’s 1", "d10 showing 9 Team", "Activate the complication")
    expect(cys.get_by_role("img", name="Team: d10 showing 9, removed")).to_be_visible()

    press(cys, "Interfere", "Team", "Skill", "Roll to interfere 1 point")
    enter(cy, 10, 8)
    expect(anas).to_contain_text("Cho’s interference prevails")
    check_accessibility(cy)
    press(anas, "Ignore the interference")
    expect(bens).to_contain_text("Aya has agreed.")
    press(bens, "Ignore the interference")
    expect(cys).to_contain_text("Both sides paid to ignore Cho’s interference.")

    press(bens, "Pass")
    press(cys, "Pass")
    expect(anas).to_contain_text("lower torso")
    for page, points in ((ana, 0), (ben, 3), (cy, 2)):
        expect_points(page, f"{points} plot points")


def test_a_pool_against_the_trouble_pool_with_every_way_to_earn(border, sit):
    ana = sit(border.ana)
    roll_by_hand(ana)
    press(ana, "Keen ears earns a point", "Use")
    expect_points(ana, "4 plot points")

    press(ana, "Calm", "As a disadvantage d4, earns a point", "Asteroid", "Meteora", "Skill", "Mobility")
    expect(button(ana, "Roll 2 points")).to_be_visible()
    odds = ana.get_by_role("group", name="Chance to beat the trouble pool")
    expect(odds.get_by_role("paragraph")).to_contain_text(["Free dice", "With paid dice"])
    press(ana, "Combine Asteroid + Meteora the better die, free", "Roll 1 point")
    enter(ana, 1, 5, 4, 3, 6, 1)
    expect_points(ana, "5 plot points")

    test = card(ana, "Aya against the trouble pool")
    fill(test, {"Reason (optional)": "One more shot"})
    press(test, "Keep another die, for 12")
    expect(log(ana)).to_contain_text("One more shot")
    press(test, "Claim the trouble pool’s 1", "d6", "Activate the complication")
    expect(ana.get_by_role("group", name="Trouble pool", exact=True).get_by_role("img")).to_have_count(1)
    press(test, "Pass")
    expect(test).to_contain_text("Aya wins")
    expect_points(ana, "3 plot points")


def test_the_gm_reacts_changes_dice_closes_and_sets_the_trouble_pool(border, sit, check_accessibility):
    border.ana.do("test.roll", character="aya", against="cho", traits=traits("team", "skill"), faces=[6, 5])
    gm = sit(border.gm)
    roll_by_hand(gm)
    test = card(gm, "Aya against Cho")
    press(test, "Team", "Skill", "React")
    enter(gm, 4, 3)

    press(test, "Change dice", "Add a d12")
    fill(test, {"Whose dice": ["Cho"], "Die 1": ["Set to 10"], "Die 2": ["Remove"], "Reason": MARKUP})
    check_accessibility(gm)
    press(test, "Apply")
    enter(gm, 7)
    expect(log(gm)).to_contain_text(f"for a total of 17. {MARKUP}")
    press(test, "Close the test")
    expect(test).to_contain_text("Cho wins")

    press(gm, "Change the trouble pool", "Add a d10")
    button(gm, "Take out a d6").first.click()
    fill(form(gm, "Change the trouble pool"), {"Reason (optional)": "A gate opens"})
    press(gm, "Apply")
    expect(log(gm)).to_contain_text("The trouble pool now holds d6 and d10. A gate opens")
