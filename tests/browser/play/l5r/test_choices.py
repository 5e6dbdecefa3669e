"""How long each choice on the form lasts: for good, for the scene, or for one roll."""

from playwright.sync_api import expect

from tests.browser.play.l5r.steps import group, odds, roll_button
from tests.browser.play.l5r.tables import GORO, LAPTOP
from tests.browser.play.person import button, dice, fill, form, press
from tests.browser.play.traffic import take_intents


def test_a_roll_holds_only_what_is_chosen_now(veterans, sit):
    old = {"ring": "water", "skill": "melee", "item": "yari", "action": "attack", "tn": 2, "target": "c7"}
    veterans.ana.do("saved.put", character="c1", name="Thrust", intent="check.roll", args=old)
    veterans.gm.do("character.remove", character="c7")
    ana = sit(veterans.ana, **LAPTOP)
    check, quick = form(ana, "Check"), group(ana, "One-click rolls")

    def sent_by(control):
        """The args that are set. The check is then discarded."""
        control.click()
        expect(dice(ana).first).to_be_visible()
        ((_, args),) = take_intents(ana)
        veterans.gm.ask("history", limit=1)
        (roll,) = (each for each, entry in veterans.gm.held["rolls"].items() if entry["open"])
        veterans.gm.do("gm.discard", roll=roll)
        expect(check).to_be_visible()
        return {name: value for name, value in args.items() if value and name != "character"}

    strike = {"ring": "fire", "skill": "melee", "action": "attack", "item": "katana", "tn": 2, "targets": ["c6"]}
    press(check, "Fire", "Katana", GORO, "Old Knee Wound Adversity", "More options")
    press(group(check, "Assisted by"), "Hida Sugi")
    fill(check, {"TN": 4, "Damage": 2, "Skilled helpers": 1, "Reason (optional)": "Once"})
    check.get_by_label("Secret").check()
    assert sent_by(roll_button(check)).keys() - strike.keys() == {
        "traits",
        "assist",
        "extra",
        "helpers",
        "secret",
        "reason",
    }
    assert sent_by(roll_button(check)) == strike

    press(check, "Bandit 3", "Seize the Moment")
    fill(check, {"Reason (optional)": "For the ferry"})
    expect(quick).to_contain_text("yari (Water) · Attack Bandit 3 · Seize the Moment")
    thrust = strike | {"ring": "water", "item": "yari", "targets": ["c8"], "seize": True, "reason": "For the ferry"}
    assert sent_by(button(quick, "Thrust")) == thrust
    expect(button(check, "Seize the Moment")).to_have_attribute("aria-pressed", "false")

    veterans.gm.do("session.start")
    expect(odds(check)).to_contain_text("the check has no target")
    expect(button(check, "Katana")).to_have_attribute("aria-pressed", "true")
    press(check, GORO)
    fill(check, {"Other skill": ["Courtesy 2"]})
    expect(roll_button(check)).to_have_text("Roll")
    assert sent_by(roll_button(check)) == {"ring": "fire", "skill": "courtesy", "action": "other"}
