"""How a player learns that the table waits for them."""

import re

from playwright.sync_api import expect

from tests.browser.play.person import fill, press
from tests.browser.play.traffic import take_frames
from tests.support import traits

POOL = traits("team", "skill")
# A headless browser has no speaker and no desktop, and its page always has the focus.
NOTE_ALERTS = """() => {
  window.alerts = [];
  // As on iOS, a context plays only once a gesture has resumed it.
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    async resume() {
      if (window.event?.type === "click") this.state = "running";
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    start() {
      if (this.context.state === "running" && !alerts.includes("sound")) alerts.push("sound");
    }
    stop() {}
  };
  window.Notification = class {
    static requestPermission = async () => "granted";
    constructor(title, { body }) {
      alerts.push(`${title}: ${body}`);
    }
  };
  document.hasFocus = () => false;
}"""


def test_the_title_and_a_badge_say_so_on_any_screen_and_alerts_once_switched_on(border, sit):
    def attack():
        roll = border.ben.do("test.roll", character="bun", against="aya", traits=POOL)["roll"]
        take_frames(ana, border.head)
        return roll

    ana = sit(border.ana)
    ana.evaluate(NOTE_ALERTS)
    play = ana.get_by_role("navigation").get_by_role("link", name="Play")
    ana.get_by_role("link", name="Ledger").click()
    roll = attack()
    expect(ana).to_have_title(re.compile("Your move.*Ledger"))
    expect(play).to_have_accessible_name("Play: 1 waiting")
    assert ana.evaluate("alerts") == []
    border.gm.do("gm.discard", roll=roll)
    expect(ana).to_have_title(re.compile("^Ledger"))

    play.click()
    press(ana, "Alerts")
    fill(ana, {"Play a sound when it is my move": True, "Notify me of my move while I am in another window": True})
    ana.reload()
    ana.get_by_role("log").wait_for()
    ana.evaluate(NOTE_ALERTS)
    ana.get_by_role("heading", name="Just happened").click()
    border.gm.do("gm.points", character="aya", add=1)
    attack()
    assert ana.evaluate("alerts") == ["sound", "Your move: Test table"]
