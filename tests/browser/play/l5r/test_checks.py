"""Void points on a check, by clicking."""

from playwright.sync_api import expect

from tests.browser.play.l5r.steps import expect_status, group, keep, odds, roll, roll_button
from tests.browser.play.l5r.tables import BLANK, ET, OPPORTUNITY, PHONE, SKILL_SUCCESS, ST, SUCCESS
from tests.browser.play.person import (
    MARKUP,
    button,
    card,
    dice,
    enter,
    expect_points,
    fill,
    form,
    log,
    open_row,
    press,
    region,
    roll_by_hand,
    use_tool,
)
from tests.support import has

REASON = "Reason (optional)"


def test_a_concealed_call_with_an_adversity_then_a_critical_strike_with_a_parry(l5r, sit, look):
    gm, ana = sit(l5r.gm), sit(l5r.ana, **PHONE)
    press(gm, "Call for a check")
    use_tool(gm, "Default TN", {"TN": 4, "Conceal the TN": True}, "Set")
    press(gm, "Call for a check")
    call = form(gm, "Call for a check")
    expect(call.get_by_label("TN", exact=True)).to_have_value("4")
    expect(call.get_by_label("Conceal the TN")).to_be_checked()
    fill(call, {"Ring": ["Fire"]})
    press(call, "Aki", "Call")

    check = card(ana, "Aki: Fire")
    expect(check).to_contain_text("This check uses Fire 3.")
    by_tn = odds(check).get_by_role("listitem")
    expect(by_tn.nth(1)).to_have_text("TN 2 56%")
    l5r.gm.do("condition.set", character="aki", condition="lightly_wounded_fire", on=True)
    expect(by_tn.first).to_have_text("TN 1 56%")
    look(ana)
    roll_by_hand(ana)
    ana.reload()
    press(check, "Adversity Adversity")
    roll(ana, check, SUCCESS, SUCCESS, BLANK)
    press(check, "Reroll 2 dice")
    enter(ana, SUCCESS, OPPORTUNITY)
    press(check, "Keep 2 dice")
    expect(check).to_contain_text("Failure")
    expect(check).not_to_contain_text("short")
    expect(card(gm, "Aki: Fire")).to_contain_text("4 short")
    expect_points(ana, "3 of 3 Void points")

    use_tool(gm, "Inflict a critical strike", {"Character": ["Aki"], "Severity": 6, "Razor-edged": True}, "Inflict")
    press(form(ana, "Called check"), "Earth")
    roll(ana, form(ana, "Called check"), BLANK, BLANK, BLANK)
    resist = card(ana, "Aki: Fitness (Earth)")
    press(resist, "Shattering Parry")
    fill(resist, {REASON: MARKUP})
    press(resist, "Parry")
    look(ana)
    enter(ana, SUCCESS, BLANK, SKILL_SUCCESS)
    expect(resist.get_by_role("status")).to_have_text("2 successes")
    keep(resist)
    expect(resist).to_contain_text("Final severity 4")
    expect_points(ana, "2 of 3 Void points")
    expect(region(ana, "Other moves").get_by_text("Lightly wounded (Earth)")).to_be_visible()
    expect(button(ana, "Katana Damaged")).to_be_visible()
    look(ana)


def test_a_seized_check_by_keyboard_alone_shows_what_the_point_buys_and_reaches_every_seat(l5r, sit):
    ana, watcher = sit(l5r.ana), sit(l5r.invite("wen", "spectator"), **PHONE)
    for name in ("Air", "Fitness", "Seize the Moment"):
        button(ana, name).press("Enter")
    expect(odds(ana)).to_have_text("60% 76% TN 2 Seize the Moment 1 point 76%", use_inner_text=True)
    fill(ana, {REASON: "For my brother"})
    button(ana, "Roll 1 point").press("Enter")
    expect(dice(ana)).to_have_count(4)
    expect_points(ana, "1 of 3 Void points")
    assert ana.evaluate("document.activeElement !== document.body")

    seen = card(watcher, "Aki: Fitness (Air)")
    expect(seen).to_contain_text("For my brother")
    expect(group(seen, "Dice").get_by_role("img")).to_have_count(4)
    expect(seen.get_by_role("button")).to_have_count(0)
    ana.get_by_role("button", name="Keep").press("Enter")
    expect(seen).to_contain_text("kept")


def test_late_traits_rerolls_changed_dice_and_explosions(l5r, sit):
    l5r.ana.do("check.roll", character="aki", ring="air", faces=[BLANK, ET])
    ana = sit(l5r.ana)
    roll_by_hand(ana)
    check = card(ana, "Aki: Air")
    press(check, "Add a trait", "Adversity Adversity", "Turn", "Apply 1 point", "Skip the reroll", "Back to the reroll")
    expect(button(check, "Reroll 0 dice")).to_be_disabled()
    dice(check).first.click()
    press(check, "Reroll 1 die")
    enter(ana, ST)
    expect(dice(check).first).to_have_accessible_name("ring die: success + strife, was blank, by hand")

    press(check, "Change dice", "Add a skill die")
    expect(check.get_by_label("Keep more dice")).to_be_visible()
    fill(check, {"New skill die": ["opportunity"], "Reason": MARKUP})
    press(check, "Apply")
    expect(dice(check)).to_have_count(3)
    dice(check).last.click()  # One too many, so the first makes way.
    expect(check.get_by_role("status")).to_have_text("1 success 1 opportunity 1 strife")
    press(check, "Keep 2 dice")
    enter(ana, SUCCESS)
    expect(check).to_contain_text("Your explosive successes rolled more dice.")
    press(check, "Change dice")
    expect(button(check, "Add a ring die")).to_be_visible()
    expect(check.get_by_label("Keep more dice")).to_have_count(0)
    press(check, "Keep 1 die")
    expect(check).to_contain_text("Success 2 successes")
    expect(check).to_contain_text(MARKUP)


def test_every_option_of_a_check_reaches_the_service(l5r, sit, look):
    ana = sit(l5r.ana, **PHONE)
    press(ana, "Water", "Katana", "Passion Passion", "Invert earns a point", "More options", "As a distinction")
    press(group(ana, "Target"), "Bo")
    press(group(ana, "Assisted by"), "Bo")
    press(ana, "Seize the Moment")
    fill(ana, {"Other skill": ["Unarmed"], "The TN is the target’s vigilance": True, "Skill dice": 1})
    ana.get_by_label("Secret").check()
    expect(button(ana, "Attack Bo 2 points")).to_be_enabled()
    for choice in ("Secret", "1 assistant", "Skill dice +1", "Passion, turned", "Against vigilance"):
        expect(odds(ana)).to_contain_text(choice)
    look(ana)
    l5r.gm.do("gm.points", character="aki", set=1)
    expect(form(ana, "Check").get_by_role("status")).to_have_text("That costs 2 Void points, and Aki has only 1.")
    expect(roll_button(ana)).to_be_disabled()
    press(ana, "Seize the Moment Too few points")
    expect(button(ana, "Seize the Moment Too few points")).to_be_disabled()
    press(ana, "Attack Bo 1 point")
    (check,) = l5r.gm.until("update", seq=l5r.head + 1)["changes"]["rolls"].values()
    has(check, ring="water", skill="unarmed", item="katana", target="bo", assist=["bo"], secret=True, tn=2)
    has(check["extra"], skill=1)
    assert [trait["kind"] for trait in check["traits"]] == ["anxiety", "distinction"]


def test_abilities_stances_and_complications(l5r, sit):
    gm, ana = sit(l5r.gm), sit(l5r.ana)
    me, aki = region(ana, "Your character"), open_row(gm, "Aki")
    press(ana, "Resolve")
    press(ana.get_by_role("dialog", name="What does Resolve do?"), "Save")
    fill(form(ana, "Resolve"), {REASON: "Not yet"})
    press(form(ana, "Resolve"), "Use")
    expect_points(ana, "1 of 3 Void points")
    expect(button(ana, "Resolve")).to_have_accessible_description("0 left this scene")

    press(gm, "Start a conflict")
    press(group(ana, "Stance"), "Void")
    expect_status(aki, "Void stance")
    expect(button(form(ana, "Check"), "Void 3")).to_have_attribute("aria-pressed", "true")

    use_tool(aki, "Offer a complication", {"What goes wrong?": MARKUP}, "Offer")
    expect(card(ana, "A complication for Aki")).to_contain_text(MARKUP)
    press(ana, "It affects me")
    expect_points(ana, "2 of 3 Void points")
    expect_status(me, "Strife 3 of 8")
    button(ana, "Remove 1 strife from Aki").click(click_count=3)
    expect_status(me, "Strife 0 of 8")
    expect(log(gm)).to_contain_text(MARKUP)

    press(gm, "End the scene")
    expect(button(ana, "Resolve")).to_be_enabled()
    expect(me).not_to_contain_text("stance")
