"""Techniques, told and used by clicking alone, and what they cost in clicks."""

from playwright.sync_api import expect

from tests.browser.play.clicks import at_most
from tests.browser.play.l5r.steps import expect_status, group, keep, odds, roll, roll_button, set_faces
from tests.browser.play.l5r.tables import (
    BLANK,
    GORO,
    LAPTOP,
    OPPORTUNITY,
    PHONE,
    RYOKO,
    SKILL_SUCCESS,
    ST,
    SUCCESS,
    veteran,
)
from tests.browser.play.person import (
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
)

SUGI = "Hida Sugi"
SPELL = {"kind": "invocation", "skill": "theology", "tn": 2, "cost": 0}
FLAME = SPELL | {
    "name": "Crown of Embers",
    "ring": "fire",
    "action": "attack",
    "effect": {"type": "damage", "base": "ring", "damage_kind": "supernatural"},
}


def teach(table):
    """Ana gets a kata and a grip, and Ben's character three invocations, of which one has been told."""
    sheet = veteran()
    sheet["abilities"]["cut"] = {"name": "Heron’s Cut", "kind": "kata", "skill": "melee", "tn": 2, "cost": 0}
    sheet["abilities"]["omen"] = {"name": "Read the omen", "cost": 0, "per": "session"}
    sheet["weapons"]["katana"]["grips"] = {"two_hands": {"deadliness": 2}}
    table.gm.do("character.edit", character="c1", sheet=sheet)
    spells = {
        "flame": FLAME,
        "rain": SPELL | {"name": "Mending Rain", "ring": "water"},
        "stone": SPELL | {"name": "Falling Stone", "ring": "earth"},
    }
    table.gm.do("character.edit", character="c2", sheet={"abilities": spells, "skills": {"theology": 1}})


def test_a_kata_a_channelled_invocation_with_a_backlash_a_heal_and_a_void_point(veterans, sit, look):
    teach(veterans)
    gm, ana, ben = sit(veterans.gm, **LAPTOP), sit(veterans.ana, **PHONE), sit(veterans.ben, **LAPTOP)
    for page in (ana, ben):
        roll_by_hand(page)
    tell_and_use_a_kata(gm, ana, look)
    apply_an_untold_invocation_by_hand(gm, ben, look)
    channel_into_a_backlash(gm, ben, look)
    heal_for_a_void_point(gm, ben, look)
    tell_one_that_needs_no_check(gm, ana)


def tell_and_use_a_kata(gm, ana, look):
    check = form(ana, "Check")
    press(check, "Fire", "Katana", "Two hands Deadliness +2")
    fill(check, {"Technique": ["Heron’s Cut"]})
    asked = ana.get_by_role("dialog", name="What does Heron’s Cut do?")
    for guess in ("It deals damage", "Weapon’s damage", "Physical"):
        expect(button(asked, guess)).to_have_attribute("aria-pressed", "true")
    look(ana)
    press(asked, "Weapon’s deadliness", "Save")
    for chosen in ("Heron’s Cut", "Katana"):
        expect(button(check, chosen)).to_have_attribute("aria-pressed", "true")
    press(check, GORO)
    expect(roll_button(check)).to_have_text(f"Attack {GORO}")
    look(ana)
    roll(ana, check, SUCCESS, SUCCESS, BLANK, SKILL_SUCCESS, BLANK)
    keep(ana)
    expect(group(card(ana, f"{RYOKO}: Heron’s Cut (Fire)"), "Hit")).to_contain_text("8 damage, deadliness 7")
    expect_status(card(gm, GORO), "Fatigue 6 of 10")


def apply_an_untold_invocation_by_hand(gm, ben, look):
    check = form(ben, "Check")
    press(check, "Falling Stone")
    press(ben.get_by_role("dialog"), "Not now")
    press(check, "Bandit 2", "Bandit 3")
    roll(ben, check, SUCCESS, SUCCESS, BLANK)
    keep(ben)
    expect(card(ben, f"{SUGI}: Falling Stone (Earth)")).to_contain_text("Nothing is applied")
    offer = card(gm, f"{SUGI}: Falling Stone (Earth)")
    press(offer, "Deal damage")
    expect(offer.get_by_label("Damage", exact=True)).to_have_value("2")
    look(gm)
    press(offer, "Deal")
    for bandit in ("Bandit 2", "Bandit 3"):
        expect_status(card(gm, bandit), "Fatigue 2 of 5")
    expect(log(gm)).not_to_contain_text("Nothing applied")


def channel_into_a_backlash(gm, ben, look):
    check = form(ben, "Check")
    press(check, "Crown of Embers")
    expect(roll_button(check)).to_have_text("Attack Bandit 2 and Bandit 3")
    roll(ben, check, ST, ST, BLANK, BLANK)
    press(ben, "Channel 2 dice")
    expect(group(check, "Channelled dice").get_by_role("img")).to_have_count(2)

    press(check, "Crown of Embers")
    look(ben)
    roll(ben, check, ST, BLANK)
    expect(dice(ben)).to_have_count(4)
    warning = ben.get_by_role("list", name="What these dice will do")
    dice(ben).first.click()
    expect(warning).to_have_text("Strife 0 → 2")
    dice(ben).first.click()
    expect(warning).to_contain_text("Backlash: 3 fatigue")
    look(ben)
    keep(ben)
    expect_status(region(ben, "Your character"), "Fatigue 3 of 10")
    expect(region(ben, "Your character")).to_contain_text("No Fire invocations")
    for bandit in ("Bandit 2", "Bandit 3"):
        expect_status(card(gm, bandit), "Fatigue 6 of 5")
    look(gm)


def heal_for_a_void_point(gm, ben, look):
    check = form(ben, "Check")
    press(check, "Mending Rain")
    asked = ben.get_by_role("dialog")
    expect(button(asked, "It heals fatigue")).to_have_attribute("aria-pressed", "true")
    fill(asked, {"Void points": 1})
    press(asked, "Save")
    expect(roll_button(check)).to_have_text("Heal yourself 1 point")
    roll(ben, check, SUCCESS, SUCCESS, BLANK)
    expect_points(ben, "1 of 3 Void points")
    keep(ben)
    healing = card(gm, f"{SUGI}: Mending Rain (Water)")
    expect(group(healing, "Healing")).to_contain_text(f"{SUGI} removes 2 fatigue")
    expect(healing).not_to_contain_text("Against")
    expect(log(gm)).to_contain_text("Mending Rain")
    look(ben)


def tell_one_that_needs_no_check(gm, ana):
    fill(form(ana, "Check"), {"Technique": ["Rising Heron Style 1"]})
    asked = ana.get_by_role("dialog")
    fill(asked, {"It needs a check": False})
    press(asked, "It removes strife", "Save")
    press(ana, f"Give {RYOKO} 1 strife")
    expect_status(card(gm, RYOKO), "Strife 1 of 8")
    press(region(ana, "Other moves"), "Rising Heron Style 1")
    expect_status(card(gm, RYOKO), "Strife 0 of 8")

    press(region(ana, "Other moves"), "Read the omen")
    expect(asked.get_by_label("It needs a check")).not_to_be_checked()
    expect(button(asked, "Nothing that Croupier applies")).to_have_attribute("aria-pressed", "true")
    press(asked, "Save")
    expect(region(ana, "Other moves")).to_contain_text("Nothing is applied: this technique's effect is played")
    press(form(ana, "Read the omen"), "Use")
    expect(log(gm)).to_contain_text(f"{RYOKO} uses Read the omen")


def test_what_techniques_a_squad_and_a_stat_block_cost_in_clicks(veterans, sit, look):
    teach(veterans)
    veterans.ana.do(
        "ability.tell", character="c1", ability="cut", action="attack", effect={"type": "damage", "base": "damage"}
    )
    gm, ana, ben = sit(veterans.gm, **LAPTOP), sit(veterans.ana, **PHONE), sit(veterans.ben, **LAPTOP)

    with at_most(7, ben, gm):
        press(form(ben, "Check"), "Crown of Embers", "Yasuki Oguri", "鈴木 太郎", "Bandit 4")
        roll_button(ben).click()
        set_faces(veterans, ben, SUCCESS, SUCCESS, OPPORTUNITY, BLANK)
        keep(ben)
        press(ben, "Land the hit")
        for name, endurance in (("Yasuki Oguri", 10), ("鈴木 太郎", 10), ("Bandit 4", 5)):
            expect_status(card(gm, name), f"Fatigue 3 of {endurance}")

    press(form(ana, "Check"), "Fire", "Heron’s Cut", GORO)
    roll_button(ana).click()
    set_faces(veterans, ana, SUCCESS, SUCCESS, BLANK, BLANK, BLANK)
    keep(ana)
    expect_status(card(gm, GORO), "Fatigue 2 of 10")
    with at_most(3, ana, gm):
        press(group(ana, "One-click rolls"), "Again")
        set_faces(veterans, ana, SUCCESS, SUCCESS, OPPORTUNITY, BLANK, BLANK)
        keep(ana)
        press(ana, "Land the hit")
        expect_status(card(gm, GORO), "Fatigue 4 of 10")

    bandit = form(open_row(gm, "Bandit 2"), "Check")
    press(bandit, "Earth", "Katana", RYOKO)
    with at_most(2, gm):  # Alone, it is the one click on Roll.
        press(bandit, "With the squad (2)")
        expect(odds(bandit)).to_contain_text("The squad helps")
        roll_button(bandit).click()
        expect(card(gm, "Bandit 2: Melee (Earth)")).to_contain_text("2 assistants")

    pick_tool(region(gm, "Characters"), "Prepare an NPC")
    sheet = form(gm, "Character sheet")
    rings = {"Air": 3, "Earth": 4, "Fire": 3, "Water": 1, "Void": 3}
    attributes = {"Endurance": 14, "Composure": 9, "Focus": 5, "Vigilance": 3}
    groups = {"Artisan": 1, "Martial": 3, "Scholar": 1, "Social": 2, "Trade": 1}
    with at_most(16, gm, typing=True) as effort:
        fill(sheet, {"Name": "The ferryman"} | rings | attributes | groups)
    assert effort.typed == 15
    press(sheet, "Single skills")
    sheet.get_by_label("A skill of your own").fill("Poling")
    sheet.get_by_label("A skill of your own").press("Enter")
    fill(sheet, {"Honor": 35, "To Fire": -2})
    look(gm)
    press(sheet, "Save")
    expect(sheet).to_have_count(0)
    veterans.gm.ask("history", limit=1)
    (ferryman,) = (each for each in veterans.gm.held["sheets"].values() if each["endurance"] == 14)
    assert len(ferryman["skills"]) == 25
    assert (ferryman["skills"]["tactics"], ferryman["skills"]["poling"]) == (3, 1)
    assert (ferryman["honor"], ferryman["demeanor"]) == (35, {"fire": -2})
