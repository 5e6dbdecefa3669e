"""What the commonest acts cost in clicks, and in frames. The bought critical is counted in the skirmish."""

from playwright.sync_api import expect

from tests.browser.play.clicks import at_most
from tests.browser.play.l5r.steps import expect_status, group, keep, odds, roll_button, set_faces
from tests.browser.play.l5r.tables import BLANK, GORO, LAPTOP, OPPORTUNITY, OT, PHONE, RYOKO, SUCCESS
from tests.browser.play.person import MARKUP, button, card, dice, fill, form, open_row, press, region, use_tool
from tests.browser.play.traffic import take_frames


def test_the_same_strike_again_takes_three_clicks_to_its_outcome(veterans, sit):
    ana = sit(veterans.ana, **LAPTOP)
    check = form(ana, "Check")
    press(check, "Fire", "Katana", GORO, "Save as…")
    fill(ana.get_by_role("dialog"), {"Name": "Iaijutsu cut"})
    press(ana.get_by_role("dialog"), "Save")
    roll_button(check).click()
    expect(dice(ana)).to_have_count(5)
    veterans.gm.until("update", seq=veterans.head + 2)
    (first,) = veterans.gm.view["rolls"]
    veterans.gm.do("gm.discard", roll=first)

    ana.reload()
    for name in ("Fire", "Katana", GORO, "Melee"):
        expect(button(check, name)).to_have_attribute("aria-pressed", "true")
    expect(group(ana, "One-click rolls")).to_contain_text(f"Katana (Fire) · Attack {GORO}")
    attack = card(ana, f"{RYOKO}: Melee (Fire)").first
    with at_most(3, ana):
        press(group(ana, "One-click rolls"), "Again")
        # Each explosion would be one more keep, so these faces have none.
        set_faces(veterans, ana, SUCCESS, SUCCESS, OPPORTUNITY, BLANK, BLANK)
        keep(attack)
        press(attack, "Land the hit")
        expect(group(attack, "Hit")).to_contain_text(f"Hit on {GORO}")

    phone = sit(veterans.ana, **PHONE)
    expect(button(phone, "Iaijutsu cut")).to_have_accessible_description("Choose a target first.")
    press(form(phone, "Check"), "Bandit 3")
    press(phone, "Iaijutsu cut")
    expect(dice(phone)).to_have_count(5)
    expect(phone.locator(".cr-yours")).to_contain_text("Against Bandit 3")


def test_a_school_ability_that_adds_a_kept_die_and_cancelling_strife_take_one_click_each(veterans, sit, look):
    def roll_air():
        return veterans.ana.do("check.roll", character="c1", ring="air", action="other", faces=[OT, BLANK])["roll"]

    first = roll_air()
    ana = sit(veterans.ana, **PHONE)
    check = card(ana, f"{RYOKO}: Air").first
    press(check, "Change dice", "Add a ring die")
    fill(check, {"New ring die": ["success"], "Already kept": True, "Reason": "Way of the Crane"})
    look(ana)
    press(form(check, "Change dice"), "Save as…")
    press(ana.get_by_role("dialog"), "Save")
    expect(button(check, "Way of the Crane")).to_be_visible()
    veterans.gm.do("gm.discard", roll=first)

    roll_air()
    with at_most(1, ana):
        expect(form(ana, "Change dice")).to_have_count(0)
        press(check, "Way of the Crane")
        expect(check.get_by_role("img", name="ring die: success, kept")).to_be_visible()
    dice(check).first.click()
    keep(check)
    expect_status(region(ana, "Your character"), "Strife 1 of 8")
    with at_most(1, ana):
        press(check, "Cancel 1 strife")
        expect_status(region(ana, "Your character"), "Strife 0 of 8")
    expect(check.get_by_role("list", name="Opportunity spent")).to_contain_text("cancels 1 strife")


def test_a_call_to_the_whole_party_takes_four_clicks_and_is_one_card_whose_tn_can_be_corrected(veterans, sit, look):
    gm, ana = sit(veterans.gm, color_scheme="dark", **LAPTOP), sit(veterans.ana, **PHONE)
    with at_most(4, gm):
        press(gm, "Call for a check")
        fill(form(gm, "Call for a check"), {"Skill": ["Fitness"]})
        look(gm)
        press(gm, "Call")
        expect(card(gm, "Group check: Fitness").get_by_text("Not rolled yet")).to_have_count(5)
    press(gm, "End the scene")
    press(gm.get_by_role("dialog"), "End the scene")

    use_tool(gm, "Call for a check", {"Skill": ["Courtesy"], "TN": 5, "What it is for (optional)": MARKUP}, "Call")
    call = card(ana, "Group check: Courtesy")
    expect(call).to_contain_text(MARKUP)
    press(call, "Air")
    expect(odds(call)).to_contain_text("TN 5")
    expect(call.get_by_text(MARKUP)).to_be_in_viewport()
    look(ana)
    use_tool(card(gm, "Group check: Courtesy"), "Correct the TN", {"New TN": 1}, "Set")
    expect(odds(call)).to_contain_text("TN 1")

    calls = {
        each["character"]: roll
        for roll, each in veterans.gm.until("update", seq=veterans.head + 4)["changes"]["rolls"].items()
    }
    for character, face in (("c2", SUCCESS), ("c3", OT)):
        veterans.gm.do("check.roll", character=character, roll=calls[character], ring="air", faces=[face, BLANK])
        veterans.gm.do("check.keep", roll=calls[character], dice=[0])
    expect(group(call, "Hida Sugi")).to_contain_text("Success")
    expect(group(call, "Isawa Aki")).to_contain_text("Failure")
    expect(card(gm, "Group check: Courtesy").locator(".cr-badge")).to_contain_text(["TN 1", "1 of 5 succeeded"])
    look(gm)


def test_a_page_sends_nothing_while_others_act_and_its_own_inputs_stay_the_same(veterans, sit):
    gm, ana = sit(veterans.gm, **LAPTOP), sit(veterans.ana, **LAPTOP)
    for scope, target in ((open_row(gm, GORO), "Hida Sugi"), (ana, GORO)):
        press(form(scope, "Check"), "Fire", "Katana", target)
        expect(odds(scope).filter(has_text="87% TN 2").get_by_role("button")).to_contain_text("93%")
    for page in (gm, ana):
        take_frames(page)

    strike = {"ring": "air", "action": "attack", "item": "katana", "target": "c6", "faces": [SUCCESS, OT]}
    for _ in range(2):
        roll = veterans.ben.do("check.roll", character="c2", **strike)["roll"]
        veterans.ben.do("check.keep", roll=roll, dice=[0, 1])
    veterans.gm.do("harm.deal", character="c6", damage=4)
    veterans.gm.do("gm.points", character="c2", add=1)
    for page in (gm, ana):
        assert take_frames(page, veterans.head) == []

    veterans.gm.do("condition.set", character="c1", condition="dazed", on=True)
    expect(odds(ana)).to_contain_text("Dazed +2")
