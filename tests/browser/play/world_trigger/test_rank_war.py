"""Three squads in a fight: what a round costs, what stays in sight, and the counters."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.play.clicks import at_most
from tests.browser.play.person import button, card, fill, form, log, open_row, press, region
from tests.browser.play.traffic import take_intents
from tests.browser.play.world_trigger.rank_war import AGENTS, ID_OF, NAMES, seat_squads
from tests.support import Table, has, traits

ROUND_CLICKS = 71
MIO = AGENTS[0]


@pytest.fixture
def war(service):
    """Ana plays Mio, and the GM all the others."""
    with Table(service, "world-trigger") as table:
        seat_squads(table, {MIO: "ana"})
        yield table


def test_a_round_of_nine_attacks_takes_few_clicks(war, sit, check_accessibility):
    """It is a first round: no form remembers anything yet, and each attacker picks a parameter."""
    gm, ana = sit(war.gm, height=800), sit(war.ana, width=390, height=760, color_scheme="dark")
    page_of = {name: ana if name == MIO else gm for name in AGENTS}
    with at_most(ROUND_CLICKS, gm, ana):
        for actor, reactor in zip(AGENTS, AGENTS[3:] + AGENTS[:3], strict=True):
            title = f"{actor} against {reactor}"
            press(form(ana if actor == MIO else open_row(gm, actor), "Test"), reactor, "Mobility", f"Attack {reactor}")
            press(card(page_of[reactor], title), "React")
            for page in {page_of[actor], page_of[reactor]}:
                card(page, title).get_by_role("button", name="Pass").click()
            test = card(page_of[reactor], title)
            expect(test.locator(".wt-outcome")).to_be_visible()
            if "hits the" in test.inner_text():
                test.get_by_role("button", name="Mark: ").first.click()
                expect(test).to_contain_text("The hit is marked")

    tests = war.join(war.gm.token).view["rolls"].values()
    assert [(test["attack"], test["step"], len(test["sides"][0]["dice"])) for test in tests] == [(True, "done", 5)] * 9
    assert all("Defense" in [die["label"] for die in test["sides"][1]["dice"]] for test in tests)

    open_row(gm, AGENTS[-1])  # Closes it.
    gm.evaluate("scrollTo(0, 0)")
    for name in (*NAMES, title):
        expect(card(gm, name)).to_be_in_viewport(ratio=0.99)
    for page in (gm, ana):
        check_accessibility(page)
        assert layout_faults(page) == []


def test_a_pool_is_remembered_repeated_and_saved_for_another_device(war, sit):
    ana = sit(war.ana, width=390)
    test = form(ana, "Test")
    press(test, "Border Agent")
    expect(button(test, "Asteroid")).to_have_count(0)
    press(test, "Confidence", "Loose die")
    fill(test, {"What the die is for": "A borrowed map"})
    press(test, "Add a d10")
    expect(test.get_by_role("group", name="The dice in this pool").get_by_role("img")).to_have_count(3)
    press(test, "Save as…")
    fill(ana.get_by_role("dialog"), {"Name": "Bluff"})
    press(ana.get_by_role("dialog"), "Save")
    press(test, "Roll")
    rolled = card(ana, f"{MIO} against the trouble pool").first
    expect(rolled).to_contain_text("Loose d10: A borrowed map")
    press(rolled, "Pass")
    _, (_, first), _ = take_intents(ana)
    has(first, mode="border_agent", traits=traits("counts-every-bullet", "confidence"))

    ana.reload()
    expect(button(test, "Confidence")).to_have_attribute("aria-pressed", "true")
    laptop = sit(war.ana)
    for page, name, loose in ((ana, "Again", None), (laptop, "Bluff", first["loose"])):
        with at_most(1, page):
            press(region(page, "Make a roll"), name)
        press(page, "Pass")
        (_, args), _ = take_intents(page)
        assert {"loose": None} | args == first | {"loose": loose}


def test_one_off_choices_last_one_roll_and_a_target_one_scene(war, sit):
    rival, scout = AGENTS[3], NAMES[9]
    ana = sit(war.ana, width=390)
    test, section = form(ana, "Test"), region(ana, "Make a roll")

    def rolled(scope, name):
        press(scope, name)
        expect(test).to_have_count(0)
        war.gm.do("gm.discard", roll=war.gm.history()[-1]["roll"])
        expect(test).to_be_visible()
        return take_intents(ana)[-1][1]

    press(test, rival, "Save as…")
    fill(ana.get_by_role("dialog"), {"Name": "Volley"})
    press(ana.get_by_role("dialog"), "Save")
    press(test, "Disadvantage", "Extra traits", "Meteora")
    fill(test, {"Attack": False, "Secret": True})
    expect(test.locator(".cr-roll-bar")).to_contain_text("Secret")
    unusual = rolled(test, f"Roll against {rival} 1 point")
    assert (unusual["attack"], unusual["secret"], len(unusual["traits"])) == (False, True, 6)
    usual = rolled(test, f"Attack {rival}")
    assert (usual["attack"], usual.get("secret"), "hinder" in str(usual), len(usual["traits"])) == (
        True,
        None,
        False,
        5,
    )

    press(test, scout)
    fill(test, {"Reason (optional)": "Covering fire"})
    expect(section).to_contain_text(f"Attack {scout} with")
    has(rolled(section, "Volley"), against=ID_OF[scout], attack=True, reason="Covering fire")
    war.gm.do("scene.end")
    expect(button(test, "Trouble pool")).to_have_attribute("aria-pressed", "true")
    has(rolled(section, "Again"), against="trouble", attack=False)


def test_the_gm_names_counters_and_a_hit_is_marked_on_them(war, sit, check_accessibility):
    gm, ana = sit(war.gm, color_scheme="dark"), sit(war.ana)
    press(gm, "Add a character")
    sheet = form(gm, "Character sheet")
    sheet.get_by_label("Name", exact=True).first.fill("Rookie")
    press(sheet, "Add trion", "Add the body zones")
    fill(sheet.get_by_role("group", name="Solo", exact=True), {"Die": ["d10"]})
    fill(sheet.get_by_role("group", name="Head", exact=True), {"Maximum": 3, "Name": "Skull"})
    check_accessibility(gm)
    press(sheet, "Save")
    ((_, rookie),) = take_intents(gm)
    dice = {trait["name"]: trait["die"] for trait in rookie["sheet"]["traits"].values()}
    has(dice, Solo=10, Buddy=8, Team=6)
    assert " ".join(list(dice)[3:]) == (
        "Command Defense Mobility Skill Intellect Dependability Assertiveness Sensitivity Confidence"
    )

    pool = traits("team", "skill")
    roll = war.ana.do("test.roll", character=ID_OF[MIO], against=rookie["id"], attack=True, traits=pool, faces=[10, 6])
    war.gm.do("test.react", roll=roll["roll"], traits=pool, faces=[2, 2])
    test = card(gm, f"{MIO} against Rookie")
    press(test, "Close the test")
    fill(test, {"Amount": 2})
    press(test, "Mark: Skull")
    expect(card(gm, "Rookie").get_by_role("img", name="Hit: Skull")).to_be_visible()
    expect(log(ana).get_by_role("button", name=f"{MIO} against Rookie")).to_contain_text("16 to 4: head")

    fill(form(ana, "Trion"), {"Amount": -5})
    expect(button(ana, "Restore")).to_be_disabled()
    fill(form(ana, "Trion"), {"Amount": 200, "Reason (optional)": "Meteora"})
    press(ana, "Use up")
    expect(card(gm, MIO).get_by_role("img", name="Trion: 1,300 of 1,500")).to_be_visible()
    ana.get_by_role("link", name="Ledger").click()
    for text in ("Skull", "Meteora"):
        expect(ana.get_by_role("main")).to_contain_text(text)

    press(gm, "Restore all trion bodies")
    expect(gm.get_by_role("dialog")).to_contain_text(f"{MIO} and Rookie")
    press(gm.get_by_role("dialog"), "Restore all trion bodies")
    expect(card(gm, MIO).get_by_role("img", name="Trion: 1,500 of 1,500")).to_be_visible()
    expect(gm.get_by_role("img", name="Hit: ")).to_have_count(0)


def test_an_agent_loses_an_arm_and_bails_out_and_a_squad_scores(war, sit, check_accessibility):
    gm, ana = sit(war.gm), sit(war.ana, width=390, height=760)
    ren, pool = AGENTS[3], traits("solo", "skill")

    def hit(*faces):
        args = {"character": ID_OF[ren], "against": ID_OF[MIO], "attack": True, "traits": pool}
        roll = war.gm.do("test.roll", faces=faces, **args)["roll"]
        war.ana.do("test.react", roll=roll, traits=pool, faces=[2, 2])
        war.gm.do("test.pass", roll=roll, character=ID_OF[ren])
        expect(ana.locator(f"[data-roll={roll}]")).to_be_visible()
        return ana.locator(f"[data-roll={roll}]")

    test = hit(5, 4)
    open_row(gm, MIO)
    press(gm, f"Pass for {MIO}")
    expect(ana).to_have_title(re.compile("Your move"))
    press(gm, "End the scene")
    expect(gm.get_by_role("dialog")).to_contain_text(f"The hit on {MIO}’s upper arm or thigh is not marked")
    press(gm.get_by_role("dialog"), "Cancel")
    fill(test, {"Amount": 10})
    check_accessibility(ana)
    assert layout_faults(ana) == []
    press(test, "Mark: Left upper arm")
    expect(card(gm, MIO).get_by_role("img", name="Hit: Left upper arm (severed)")).to_be_visible()

    test = hit(3, 2)
    press(test, "Pass")
    expect(button(test, "Mark: Left hand")).to_be_disabled()
    press(test, "No damage")

    war.gm.do("counter.adjust", character=ID_OF[MIO], counter="trion", set=0)
    expect(ana.get_by_text("No trion is left.")).to_be_visible()
    press(ana, "Stay")
    expect(ana.get_by_text("No trion is left.")).to_have_count(0)
    test = hit(6, 6)
    press(test, "Pass")
    expect(test.get_by_label("Amount")).to_have_value("10")
    press(test, "Mark: Lower torso")
    with at_most(2, ana, gm):
        press(ana, "Bail out")
        press(card(gm, f"{MIO} bailed out. Who scores?"), "+1 to Hayashi Unit")
    expect(log(ana)).to_contain_text(f"{MIO} bails out.")
    expect(log(ana)).to_contain_text("Hayashi Unit")
    assert [(each["name"], each["value"]) for each in war.join(war.ana.token).view["tallies"].values()] == [
        ("Hayashi Unit", 1)
    ]
    assert layout_faults(ana) == []
