"""Void points, by clicking."""

from playwright.sync_api import expect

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
    press,
    region,
    roll_by_hand,
    use_tool,
)
from tests.support import has

REASON = "Reason (optional)"


def test_a_concealed_check_with_an_adversity_then_a_critical_strike_with_a_parry(l5r, sit, check_accessibility):
    gm, ana = sit(l5r.gm), sit(l5r.ana, width=390)
    press(gm, "Call for a check", "Aki", "Bo")
    fill(form(gm, "Call for a check"), {"TN": 4, "Conceal the TN": True, "Ring": ["Fire"]})
    press(gm, "Call")
    expect(region(gm, "Waiting on").get_by_text("to roll a called check")).to_have_count(2)

    check = card(ana, "Aki: Fire")
    expect(check).to_contain_text("TN concealed")
    expect(check.get_by_role("table", name="Chance of success, by TN")).to_be_visible()
    roll_by_hand(ana)
    press(check, "Adversity Adversity", "Roll")
    enter(ana, 5, 5, 1)
    press(check, "Reroll 2 dice")
    enter(ana, 5, 3)
    press(check, "Keep 2 dice")
    expect(check).to_contain_text("Failure")
    expect(check).not_to_contain_text("short")
    expect(card(gm, "Aki: Fire")).to_contain_text("3 short")
    expect_points(ana, "3 of 3 Void points")
    expect(log(gm)).to_contain_text("for failing under an adversity. declared")
    expect(log(gm)).to_contain_text("for a concealed TN, but is at the cap")

    use_tool(gm, "Critical strike", {"Character": ["Aki"], "Severity": 6, "Razor-edged": True}, "Inflict")
    press(form(ana, "Called check"), "Earth", "Roll")
    enter(ana, 1, 1, 1)
    resist = card(ana, "Aki: Fitness (Earth)")
    press(resist, "Shattering Parry")
    fill(resist, {REASON: MARKUP})
    press(resist, "Parry")
    check_accessibility(ana)
    enter(ana, 5, 1, 8)
    expect(resist.get_by_role("status")).to_have_text("2 successes")
    check_accessibility(ana)
    press(resist, "Keep 2 dice")
    expect(resist).to_contain_text("severity 4: lightly wounded and bleeding")
    expect_points(ana, "2 of 3 Void points")
    expect(log(gm)).to_contain_text("Katana, which is damaged")
    expect(log(gm)).to_contain_text(MARKUP)
    check_accessibility(gm)


def test_seizing_the_moment_shows_what_it_buys_and_reaches_every_seat(l5r, sit):
    ana, watcher = sit(l5r.ana), sit(l5r.invite("wen", "spectator"), width=390)
    press(ana, "Air", "Fitness", "Seize the Moment")
    odds = ana.get_by_role("group", name="Chance of success at TN 2")
    expect(odds.get_by_role("paragraph")).to_have_text(["Not seizing 60%", "Seizing 76%"])
    fill(ana, {REASON: "For my brother"})
    press(ana, "Roll 1 point")
    expect(dice(ana)).to_have_count(4)
    expect_points(ana, "1 of 3 Void points")

    seen = card(watcher, "Aki: Fitness (Air)")
    expect(seen).to_contain_text("For my brother")
    expect(seen.get_by_role("img")).to_have_count(4)
    expect(seen.get_by_role("button")).to_have_count(0)


def test_a_plain_check_takes_four_presses_by_keyboard_alone(l5r, sit):
    ana = sit(l5r.ana)
    for name in ("Fire", "Fitness", "Roll"):
        expect(button(ana, name)).to_be_enabled()
        button(ana, name).press("Enter")
    expect(dice(ana)).to_have_count(4)
    assert ana.evaluate("document.activeElement !== document.body")
    ana.get_by_role("button", name="Keep").press("Enter")
    l5r.gm.until("update", seq=l5r.head + 2)
    (check,) = l5r.gm.view["rolls"].values()
    assert any(die["kept"] for die in check["dice"])


def test_traits_rerolls_changed_dice_and_explosions(l5r, sit):
    roll = l5r.ana.do("check.roll", character="aki", ring="air", faces=[1, 6])["roll"]
    ana = sit(l5r.ana)
    roll_by_hand(ana)
    check = card(ana, "Aki: Air")
    press(check, "Add a trait", "Adversity Adversity", "Turn", "Apply 1 point", "Skip the reroll", "Back to the reroll")
    expect(button(check, "Reroll 0 dice")).to_be_disabled()
    dice(check).first.click()
    press(check, "Reroll 1 die")
    enter(ana, 4)
    expect(dice(check).first).to_have_accessible_name("ring die: success + strife, was blank, by hand")

    press(check, "Change dice", "Add a skill die")
    fill(check, {"New skill die": ["opportunity"], "Reason": MARKUP})
    press(check, "Apply")
    expect(dice(check)).to_have_count(3)
    dice(check).last.click()  # One too many, so the first makes way.
    expect(check.get_by_role("status")).to_have_text("1 success, 1 opportunity, 1 strife")
    press(check, "Keep 2 dice")
    enter(ana, 5)
    press(check, "Keep 1 die")
    expect(check).to_contain_text("Success 2 successes")
    expect(check).to_contain_text(MARKUP)
    assert [die["kept"] for die in l5r.gm.until("update", seq=l5r.head + 5)["changes"]["rolls"][roll]["dice"]] == [
        False,
        True,
        True,
        True,
    ]


def test_every_option_of_a_check_reaches_the_service(l5r, sit):
    ana = sit(l5r.ana)
    press(
        ana,
        "Water",
        "Passion Passion",
        "Invert earns a point",
        "More options",
        "Bo",
        "As a distinction",
        "Seize the Moment",
    )
    fill(ana, {"Other skill": ["Tactics"], "Weapon or ability": ["Katana"], "Target": ["Bo"]})
    ana.get_by_label("The TN is the target’s vigilance").check()
    ana.get_by_label("Secret").check()
    expect(button(ana, "Roll 2 points")).to_be_enabled()
    l5r.gm.do("gm.points", character="aki", set=1)
    expect(form(ana, "Check").get_by_role("status")).to_have_text("That costs 2 Void points, and Aki has only 1.")
    expect(button(ana, "Roll")).to_be_disabled()
    press(ana, "Seize the Moment", "Roll 1 point")
    (check,) = l5r.gm.until("update", seq=l5r.head + 1)["changes"]["rolls"].values()
    has(check, ring="water", skill="tactics", item="katana", target="bo", assist=["bo"], secret=True, tn=2)
    assert [trait["kind"] for trait in check["traits"]] == ["anxiety", "distinction"]


def test_abilities_stances_and_complications(l5r, sit):
    gm, ana = sit(l5r.gm), sit(l5r.ana)
    use_tool(ana, "Resolve", {REASON: "Not yet"}, "Use")
    expect_points(ana, "1 of 3 Void points")
    press(ana, "Resolve")
    expect(form(ana, "Resolve")).to_contain_text("0 left this scene")
    expect(card(gm, "Aki")).to_contain_text("Resolve 0 left")

    press(gm, "Start a conflict")
    press(ana, "Take a stance")
    press(ana.get_by_role("group", name="Stance"), "Void")
    expect(card(gm, "Aki")).to_contain_text("Void stance")

    use_tool(gm, "Offer a complication", {"Character": ["Aki"], "What goes wrong?": MARKUP}, "Offer")
    expect(card(ana, "A complication for Aki")).to_contain_text(MARKUP)
    press(ana, "Be affected: gain a point, take strife")
    expect_points(ana, "2 of 3 Void points")
    expect(region(ana, "Your character")).to_contain_text("Strife 3/8")
    use_tool(ana, "Change strife", {"Change": ["Set to"], "Strife": 0}, "Apply")
    expect(region(ana, "Your character")).to_contain_text("Strife 0/8")

    press(gm, "End the scene")
    expect(card(gm, "Aki")).to_contain_text("Resolve 1 left")
    expect(card(gm, "Aki")).not_to_contain_text("stance")
