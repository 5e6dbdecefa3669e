"""A day at court, by clicking alone: an intrigue to its goal, a contest and a challenge."""

from playwright.sync_api import expect

from tests.browser.play.l5r.steps import expect_status, group, keep, roll, roll_button
from tests.browser.play.l5r.tables import BLANK, GORO, LAPTOP, PHONE, RYOKO, SKILL_SUCCESS, ST, SUCCESS
from tests.browser.play.person import (
    button,
    card,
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

SUGI, OGURI = "Hida Sugi", "Yasuki Oguri"


def test_an_intrigue_to_its_goal_a_contest_and_a_challenge(veterans, sit, look):
    gm, ana, ben = sit(veterans.gm, **LAPTOP), sit(veterans.ana, **PHONE), sit(veterans.ben, **PHONE)
    for page in (ana, ben):
        roll_by_hand(page)
    persuade_to_the_goal(gm, ana, ben, look)
    hold_a_contest(gm, ana, ben, look)
    have_a_challenge_declined(gm, ana, look)

    veterans.gm.do("condition.set", character="c3", condition="dying", on=True)
    veterans.gm.do("dying.set", character="c3", rounds=1)
    veterans.gm.do("condition.set", character="c3", condition="lightly_wounded_fire", on=True)
    veterans.gm.do("harm.deal", character="c2", damage=2)
    for condition in ("Dying, 1 round", "Lightly wounded (Fire)"):
        expect(card(gm, "Isawa Aki").get_by_text(condition)).to_be_visible()
    look(gm)
    press(gm, "End the scene")
    for warning in ("Isawa Aki", SUGI):
        expect(gm.get_by_role("dialog")).to_contain_text(warning)
    look(gm)


def persuade_to_the_goal(gm, ana, ben, look):
    use_tool(gm, "New tally", {"Name": "Win the magistrate", "Goal (optional)": 3}, "Add")
    check = form(ana, "Check")
    press(check, "Fire")
    fill(check, {"Technique": ["Persuade"]})
    expect(button(check, "Courtesy")).to_have_attribute("aria-pressed", "true")
    press(check, OGURI, "More options")
    press(group(check, "Assisted by"), SUGI)
    expect(roll_button(check)).to_have_text(f"Persuade {OGURI}")
    roll(ana, check, SUCCESS, SUCCESS, ST, BLANK, SKILL_SUCCESS, BLANK)
    keep(ana)
    expect_status(region(ana, "Your character"), "Strife 1 of 8")
    ben.evaluate("scrollTo(0, 0)")
    look(ben)
    expect(button(ben, "Take 1 strife to cancel 1")).to_be_in_viewport()
    press(ben, "Take 1 strife to cancel 1")
    expect_status(region(ana, "Your character"), "Strife 0 of 8")
    expect_status(region(ben, "Your character"), "Strife 1 of 8")
    look(gm)
    press(gm, "+2 to Win the magistrate")
    expect(group(ben, "Win the magistrate")).to_contain_text("2 of 3")

    press(group(ana, "One-click rolls"), "Again")
    dialog = ana.get_by_role("dialog", name="Enter your dice")
    expect(dialog.get_by_role("group")).to_have_count(5)  # The assistant helped once.
    enter(ana, SUCCESS, SUCCESS, BLANK, BLANK, BLANK)
    keep(ana)
    press(gm, "+1 to Win the magistrate")
    expect(group(ana, "Win the magistrate")).to_contain_text("reached")
    look(ana)


def hold_a_contest(gm, ana, ben, look):
    press(gm, "Call for a check")
    call = form(gm, "Call for a check")
    press(call, RYOKO, SUGI)
    fill(call, {"Skill": ["Games"], "A contest, with a winner": True, "What it is for (optional)": "Go by the pond"})
    press(call, "Call")
    for page, faces in ((ben, (SUCCESS, SUCCESS, BLANK)), (ana, (SUCCESS, SUCCESS, SUCCESS))):
        press(form(page, "Called check"), "Fire")
        roll(page, form(page, "Called check"), *faces)
        keep(page)
    contest = card(gm, "Contest: Games")
    expect(contest.locator(".cr-cell")).to_contain_text([RYOKO, SUGI])
    expect(contest.locator(".l5r-place")).to_have_text(["Winner", "Place 2"])
    expect(log(ben)).to_contain_text(f"{RYOKO} wins Go by the pond")
    look(gm)


def have_a_challenge_declined(gm, ana, look):
    check = form(ana, "Check")
    fill(check, {"Technique": ["Challenge"]})
    press(check, GORO)
    expect(roll_button(check)).to_have_text(f"Challenge {GORO}")
    roll(ana, check, SUCCESS, BLANK, BLANK)
    keep(ana)
    offer = card(gm, f"{RYOKO} challenges {GORO}")
    look(gm)
    press(offer, "Decline")
    expect_points(ana, "3 of 3 Void points")
