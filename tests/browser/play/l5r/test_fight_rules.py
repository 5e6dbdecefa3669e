"""The rarer rules of a fight, each reached through the controls."""

from playwright.sync_api import expect

from tests.browser.play.l5r.steps import expect_status, group, keep, odds, roll, roll_button
from tests.browser.play.l5r.tables import BLANK, GORO, LAPTOP, OPPORTUNITY, OT, PHONE, RYOKO, ST, SUCCESS
from tests.browser.play.person import (
    MARKUP,
    button,
    card,
    dice,
    expect_points,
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
from tests.browser.play.traffic import take_intents


def test_waking_unmasking_and_an_enraged_kill(veterans, sit, look):
    gm, ana = sit(veterans.gm, **PHONE), sit(veterans.ana, **LAPTOP)
    me, urgent = region(ana, "Your character"), region(ana, f"Urgent moves for {RYOKO}")
    row = open_row(gm, RYOKO)
    press(row, "Conditions", "Unconscious")
    look(gm)
    press(ana, "Conditions", "Fire 3")
    expect(button(ana, "Unconscious")).to_have_accessible_description("Only the GM clears this.")
    expect(form(ana, "Check").get_by_role("status")).to_contain_text("is unconscious, and can only answer")
    use_tool(urgent, "Wake up", {}, "Wake")
    expect_points(ana, "1 of 3 Void points")
    expect(me).not_to_contain_text("Unconscious")

    press(ana, "Enraged")
    press(ana, "Strife 0 of 8")
    fill(form(ana, "Change strife"), {"Strife": 9})
    press(ana, "Set")
    expect(me).to_contain_text("Compromised")
    roll_by_hand(ana)
    press(form(ana, "Check"), "Yumi", "Bandit 3")
    roll(ana, form(ana, "Check"), ST, SUCCESS, SUCCESS, 8, 8)
    expect(card(ana, f"{RYOKO}: Ranged (Fire)")).to_contain_text("is compromised, and cannot keep a die that shows")
    expect(dice(ana)).to_have_count(4)
    look(ana)
    veterans.gm.do("fatigue.adjust", character="c8", set=1)
    press(ana, "Change dice", "Add a ring die")
    fill(ana, {"New ring die": ["success"], "Already kept": True, "Reason": "Hawk’s eye"})
    press(form(ana, "Change dice"), "Apply")
    expect(form(ana, "Change dice")).to_have_count(0)
    keep(ana)
    expect(group(ana, "Hit")).to_contain_text("Now: Dead")
    expect_points(ana, "2 of 3 Void points")
    expect(odds(ana)).to_contain_text("the check has no target")
    expect(button(group(ana, "One-click rolls"), "Again")).to_have_accessible_description("Choose a target first.")

    use_tool(urgent, "Unmask", {"Reason (optional)": MARKUP}, "Clear all strife")
    expect_status(me, "Strife 0 of 8")
    expect(log(gm)).to_contain_text(MARKUP)
    veterans.gm.do("strife.adjust", character="c1", set=9)
    expect(button(ana, "Unmask")).to_have_accessible_description(f"{RYOKO} has already unmasked in this scene.")


def test_each_use_of_an_opportunity_is_a_click_on_the_card(veterans, sit, look):
    veterans.gm.do("scene.conflict", on=True)
    veterans.gm.do("fatigue.adjust", character="c1", set=2)
    veterans.gm.do("strife.adjust", character="c2", set=3)
    ana = sit(veterans.ana, **PHONE)

    def rolled(ring, faces, **args):
        roll = veterans.ana.do("check.roll", **{"character": "c1", "ring": ring, "action": "other"} | args, faces=faces)
        veterans.ana.do("check.keep", roll=roll["roll"], dice=[0, 1])
        return ana.locator(f"[data-roll='{roll['roll']}']")

    def spend(check, *names, says):
        press(check, *names)
        expect(ana.get_by_role("list", name="Opportunity spent").first).to_contain_text(says)

    water = rolled("water", [OT, OPPORTUNITY])
    spend(water, "Remove 1 fatigue", says="removes 1 fatigue")
    spend(water, "Remove 2 of your strife", says="removes 2 strife")
    spend(rolled("earth", [OT, BLANK]), "Hida Sugi", says="Hida Sugi removes 2 strife")
    spend(rolled("fire", [OT, BLANK, BLANK]), GORO, says=f"{GORO} gains 2 strife")
    void = rolled("void", [OPPORTUNITY, OPPORTUNITY, BLANK])
    spend(void, "Air", says="if it uses Air")
    use_tool(void, "Something else", {"What happens?": MARKUP}, "Spend")
    expect(void).to_contain_text(MARKUP)
    press(form(ana, "Check"), "Air")
    expect(odds(ana)).to_contain_text("Foresight −1")

    veterans.gm.do("stance.set", character="c6", ring="earth")
    args = {"action": "attack", "item": "katana", "target": "c6", "tn": 1, "skill": "melee"}
    attack = veterans.ana.do("check.roll", character="c1", ring="water", faces=[BLANK, BLANK, 10, 10], **args)["roll"]
    keep(ana)
    check = ana.locator(f"[data-roll='{attack}']")
    expect(button(check, "Critical strike")).to_have_accessible_description(
        "A target in Earth stance cannot be given a critical strike with opportunities."
    )
    expect(button(check, "Land the hit")).to_be_in_viewport(ratio=1)
    look(ana)
    press(check, "+1 deadliness", "Ignore 1 resistance")
    expect(group(check, "Hit")).to_contain_text(f"Hit on {GORO} 5 damage, deadliness 6, ignores 1 resistance")
    assert veterans.gm.until("update", seq=veterans.head + 3)["changes"]["characters"]["c6"]["fatigue"] == 4


def test_the_gm_rolls_for_a_squad_edits_a_sheet_deals_damage_and_switches_the_rules_off(veterans, sit, look):
    gm = sit(veterans.gm, **LAPTOP)
    press(gm, "Call for initiative", "Call")
    press(gm, "Roll for 7 NPCs")
    expect(card(gm, "Initiative").get_by_text("Not rolled yet")).to_have_count(5)
    expect(card(gm, "Initiative").locator(".l5r-outcome")).to_have_count(7)
    press(gm, "End the scene")
    press(gm.get_by_role("dialog"), "End the scene")

    bandit = open_row(gm, "Bandit 2")
    press(bandit, "Earth 2", "Katana", RYOKO, "More options")
    fill(bandit, {"Skilled helpers": 2, "TN change": 1})
    expect(odds(bandit)).to_contain_text("Adjustment +1")
    look(gm)
    roll_button(bandit).click()
    squad = card(gm, "Bandit 2: Melee (Earth)")
    expect(squad).to_contain_text("2 assistants")
    expect(squad).to_contain_text("Keep up to 4 dice.")
    use_tool(squad, "Discard", {}, "Apply")

    oguri = open_row(gm, "Yasuki Oguri")
    pick_tool(oguri, "Edit the sheet")
    press(oguri, "Wear armor")
    fill(
        form(oguri, "Character sheet"), {"Endurance": 3, "Focus": 9, "School rank": 4, "Physical": 3, "Supernatural": 1}
    )
    look(gm)
    veterans.gm.do("character.edit", character="c11", sheet={"abilities": {"kata": {"name": "Kata", "cost": 1}}})
    take_intents(gm)
    press(oguri, "Save")
    expect_status(oguri, "Fatigue 0 of 3")
    armor = {"name": "Armor", "physical": 3, "supernatural": 1, "qualities": []}
    changed = {"endurance": 3, "focus": 9, "school_rank": 4, "armor": armor}
    assert take_intents(gm) == [("character.edit", {"character": "c11", "sheet": changed})]
    pick_tool(oguri, "Deal damage")
    press(oguri, "Supernatural")
    fill(form(oguri, "Deal damage"), {"Damage": 5})
    press(oguri, "Deal")
    expect_status(oguri, "Fatigue 4 of 3")
    expect_status(oguri, "Incapacitated")
    pick_tool(region(gm, "The scene"), "Deal damage")
    expect(form(gm, "Deal damage").get_by_label("Damage", exact=True)).to_have_value("5")
    press(form(gm, "Deal damage"), "Bandit 3", "Bandit 4", "Deal")
    for name in ("Bandit 3", "Bandit 4"):
        expect_status(card(gm, name), "Fatigue 5 of 5")

    veterans.gm.do("condition.set", character="c1", condition="dazed", on=True)
    ana = sit(veterans.ana, color_scheme="dark", **LAPTOP)
    press(form(ana, "Check"), "Fire", "Katana", GORO)
    expect(odds(ana)).to_contain_text("Dazed +2")
    gm.get_by_role("link", name="Settings").click()
    take_intents(gm)
    for setting in ("Stances, wounds and conditions change the TN", "Attacks deal their harm"):
        press(group(gm, setting), "Off")
        expect(button(group(gm, setting), "Off")).to_have_attribute("aria-pressed", "true")
    assert take_intents(gm) == [("settings.set", {"tn_modifiers": False}), ("settings.set", {"apply_harm": False})]
    look(gm)
    expect(odds(ana)).not_to_contain_text("Dazed")
    roll_by_hand(ana)
    roll(ana, form(ana, "Check"), SUCCESS, SUCCESS, BLANK, BLANK, BLANK)
    keep(ana)
    expect(card(ana, f"{RYOKO}: Melee (Fire)")).to_contain_text("4 damage deadliness 5")
    expect(group(ana, "Hit")).to_have_count(0)
