"""Tallies on everyone's screen, a group card's own tools, and copying a result."""

from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.play.person import MARKUP, button, fill, press, region, use_tool


def tally(page, name):
    return region(page, "Tallies").get_by_role("group", name=name, exact=True)


def test_the_gm_keeps_a_tally_and_a_secret_goal_shows_only_once_it_is_reached(border, sit, check_accessibility):
    gm, ana = sit(border.gm), sit(border.ana, width=390)
    use_tool(gm, "New tally", {"Name": MARKUP, "Goal (optional)": 3, "Keep the goal secret": True}, "Add")
    use_tool(gm, "New tally", {"Name": "Alarm", "Hide from players": True}, "Add")
    button(gm, f"Add 1 to {MARKUP}").click(click_count=2)
    expect(tally(gm, MARKUP)).to_contain_text("2 of 3")
    expect(region(ana, "Tallies")).to_have_text(f"{MARKUP}2")
    press(gm, f"Add 1 to {MARKUP}")
    expect(tally(ana, MARKUP)).to_contain_text("reached3 of 3")
    for page in (gm, ana):
        check_accessibility(page, ".cr-tallies")
        assert layout_faults(page) == []

    dialog = gm.get_by_role("dialog")
    tally(gm, "Alarm").get_by_role("button", name="Alarm hidden").click()
    fill(dialog, {"Hide from players": False})
    press(dialog, "Save")
    expect(tally(ana, "Alarm")).to_be_visible()
    press(tally(gm, "Alarm"), "Alarm")
    press(dialog, "Remove")
    expect(tally(ana, "Alarm")).to_have_count(0)


def test_a_group_card_is_revealed_copied_and_undone_as_one(l5r, sit):
    l5r.gm.do("character.edit", character="bo", name="@everyone *Bo*")
    l5r.gm.do("check.call", characters=["aki", "bo"], tn=1, concealed=True)
    for seat, character in ((l5r.ana, "aki"), (l5r.ben, "bo")):
        (roll,) = (key for key, each in l5r.join(seat.token).view["rolls"].items() if each["character"] == character)
        seat.do("check.roll", character=character, roll=roll, ring="air", faces=[4, 4])
        seat.do("check.keep", roll=roll, dice=[0])
    gm = sit(l5r.gm, permissions=["clipboard-read", "clipboard-write"])
    group = gm.locator("[data-rolls]")
    expect(button(group, "Reveal all")).to_be_visible()
    expect(button(group, "Copy")).to_have_count(0)
    use_tool(group, "Reveal all", {}, "Apply")

    press(group, "Copy")
    expect(group.get_by_role("status")).to_have_text("Copied")
    copied = gm.evaluate("navigator.clipboard.readText()")
    assert "**Aki: " in copied
    assert "@\u200beveryone \\*Bo\\*" in copied

    press(group, "Undo the call")
    gm.get_by_role("dialog").locator("[type=submit]").click()
    expect(group).to_have_count(0)
