"""A fight, played by clicking alone."""

from playwright.sync_api import expect

from tests.browser.play.clicks import at_most
from tests.browser.play.l5r.steps import expect_status, group, keep, odds, roll, roll_button
from tests.browser.play.l5r.tables import (
    BLANK,
    GORO,
    LAPTOP,
    PHONE,
    RYOKO,
    SKILL_BOTH,
    SKILL_EXPLOSIVE,
    SKILL_SUCCESS,
    ST,
    SUCCESS,
)
from tests.browser.play.person import button, card, enter, expect_points, form, open_row, press, region, roll_by_hand


def test_a_skirmish_from_initiative_to_a_minions_defeat(veterans, sit, look):
    gm, ana = sit(veterans.gm, **LAPTOP), sit(veterans.ana, color_scheme="dark", **PHONE)
    for page in (gm, ana):
        roll_by_hand(page)
    roll_initiative(gm, ana)
    strike_against_air_stance_and_buy_a_critical(gm, ana, look)
    parry(gm, ana, look)
    strike_back_wounded(gm, ana, look)
    do_not_defend(ana, look)
    defeat_a_minion(gm, ana, look)


def roll_initiative(gm, ana):
    press(gm, "Call for initiative")
    press(form(gm, "Call for initiative"), RYOKO, GORO, "Bandit 2", "Call")
    press(form(ana, "Called check"), "Fire")
    roll(ana, form(ana, "Called check"), SUCCESS, SUCCESS, BLANK, BLANK)
    keep(ana)

    initiative = card(gm, "Initiative")
    press(region(initiative, "Bandit 2: Tactics"), "Water")
    expect(odds(initiative)).to_have_text("No dice are rolled.")
    press(initiative, "Roll")
    press(region(initiative, f"{GORO}: Tactics"), "Air")
    roll(gm, initiative, SUCCESS, BLANK, BLANK)
    keep(initiative)
    turns = region(ana, "In turn order").get_by_role("listitem")
    for place, (name, score) in enumerate([(RYOKO, 7), (GORO, 6), ("Bandit 2", 5)]):
        expect(turns.nth(place)).to_contain_text(name)
        expect_status(turns.nth(place), f"Initiative {score}")


def strike_against_air_stance_and_buy_a_critical(gm, ana, look):
    check = form(ana, "Check")
    press(check, "Katana")
    expect(check.get_by_label("Action")).to_have_value("attack")
    expect(button(check, "Melee")).to_have_attribute("aria-pressed", "true")
    expect(odds(check)).to_contain_text("TN 2")
    press(check, GORO)
    expect(odds(check)).to_contain_text("TN 3")
    expect(odds(check)).to_contain_text("Air stance +1")
    expect(roll_button(check)).to_be_in_viewport(ratio=1)
    look(ana)
    roll(ana, check, ST, BLANK, BLANK, SKILL_BOTH, SKILL_BOTH)
    keep(ana)

    attack = card(ana, f"{RYOKO}: Melee (Fire)")
    expect(group(attack, "Hit")).to_contain_text(f"About to hit {GORO}")
    expect(button(attack, "Cancel 1 strife")).to_be_enabled()
    look(ana)
    with at_most(1, gm, ana):
        press(attack, "Critical strike")
        expect(card(gm, f"{GORO}: Fitness")).to_contain_text("Severity 5")
    expect(group(attack, "Hit")).to_contain_text("5 damage, deadliness 5")
    expect(attack).not_to_contain_text("fatigue")
    expect_status(card(gm, GORO), "Fatigue 3 of 10")


def parry(gm, ana, look):
    roll(gm, form(gm, "Called check"), BLANK, BLANK, BLANK)
    resist = card(gm, f"{GORO}: Fitness (Air)")
    press(resist, "Shattering Parry", "Katana")
    look(gm)
    press(resist, "Parry")
    expect(group(gm.get_by_role("dialog"), f"{GORO}, die 3: skill die")).to_be_visible()
    enter(gm, SUCCESS, BLANK, BLANK)
    expect(button(resist, "Shattering Parry")).to_have_accessible_description(
        f"{GORO} has used Shattering Parry this session."
    )
    keep(resist)
    effects = card(ana, f"{GORO}: Fitness (Air)").get_by_role("list", name="Final severity 4")
    expect(effects.get_by_role("listitem")).to_contain_text(["lightly wounded", "bleeding"])


def strike_back_wounded(gm, ana, look):
    check = form(open_row(gm, GORO), "Check")
    press(check, "Katana Damaged", RYOKO)
    for words in ("TN 4", "Wound +1", "Damaged weapon +1"):
        expect(odds(check)).to_contain_text(words)
    expect(roll_button(check)).to_be_in_viewport(ratio=1)
    look(gm)
    press(check, "Grandmother’s lacquered yari")
    expect(odds(check)).to_contain_text("TN 3")
    roll(gm, check, SUCCESS, BLANK, SKILL_EXPLOSIVE, BLANK)
    attack = card(gm, f"{GORO}: Melee (Air)")
    keep(attack)
    enter(gm, SKILL_SUCCESS)
    expect(attack).to_contain_text("Your explosive successes rolled more dice.")
    keep(attack)
    expect_status(region(ana, "Your character"), "Fatigue 3 of 10")


def do_not_defend(ana, look):
    expect(region(ana, f"Urgent moves for {RYOKO}")).to_contain_text("The last blow gave 3 fatigue.")
    press(ana, "Do not defend", "Take the strike")
    expect_status(region(ana, "Your character"), "Fatigue 0 of 10")
    expect_points(ana, "1 of 3 Void points")
    expect(card(ana, f"{RYOKO}: Fitness").get_by_text("Severity 3")).to_be_in_viewport()
    look(ana)
    roll(ana, form(ana, "Called check"), SUCCESS, BLANK, BLANK, BLANK)
    keep(ana)
    expect(card(ana, f"{RYOKO}: Fitness (Fire)")).to_contain_text("armor damaged")


def defeat_a_minion(gm, ana, look):
    check = form(ana, "Check")
    press(check, "Bandit 2")
    roll(ana, check, SUCCESS, ST, BLANK, SKILL_SUCCESS, BLANK)
    keep(ana)
    expect(group(ana, "Hit").first).to_contain_text("Hit on Bandit 2")
    expect(group(ana, "Hit").first).to_contain_text("Now: Unconscious")
    expect(card(gm, "Bandit 2").get_by_role("img", name="Unconscious")).to_be_visible()
    expect(button(check, "Bandit 2")).to_have_count(0)
    look(gm)
