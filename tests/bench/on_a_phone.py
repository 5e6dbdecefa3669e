"""What play costs a slow phone, at a table of 14 with large sheets. Alone: `python -m tests.bench.on_a_phone`."""

import json
import tempfile
import time
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.rig import Service
from tests.browser.chromium import launch
from tests.browser.play.person import button, log, open_row, region
from tests.browser.play.tables import full_table, veteran
from tests.browser.play.traffic import WATCH, take_frames
from tests.support import traits

SLOWDOWN = 4
_PAUSE_SECONDS = 0.4
_TAPS = {"l5r": ["Fire", "Command", "Water", "Fitness"], "world-trigger": ["Mobility", "Hound", "Skill", "Viper"]}
_GM_PLAYS = {"l5r": "Bandit 2", "world-trigger": "Scout 2"}
# A task that is queued from an animation frame runs once that frame is painted.
_PAINTED = "new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))"
_TIME_TAPS = f"""addEventListener("click", ({{ timeStamp }}) => {{
  window.tapMs = {_PAINTED}.then(() => performance.now() - timeStamp);
}}, true)"""


def on_a_phone(service, browser, rounds, slowdown=SLOWDOWN):
    """Medians in ms, by game and role. An action's cost is the CPU time of the page's main thread."""
    return {game: _measure(service, browser, game, rounds, slowdown) for game in _TAPS}


def _measure(service, browser, game, rounds, slowdown):
    with full_table(service, game, veteran(game)) as table:
        table.gm.do("character.copy", character="c12", count=2)
        table.gm.do("character.edit", character="c3", owners=["ben"])
        for _ in range(4):  # Fills the feed.
            list(_others_play(table, game))
        results = {}
        for role, seat in (("player", table.ana), ("gm", table.gm)):
            with _phone(browser, service, seat) as (page, devtools):
                form = open_row(page, _GM_PLAYS[game]) if role == "gm" else region(page, "Make a roll")
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                taps = [_tap_ms(page, button(form, name)) for _ in range(max(1, rounds // 4)) for name in _TAPS[game]]
                costs = [cost for _ in range(max(1, rounds // 4)) for cost in _costs_ms(page, devtools, table, game)]
                results[role] = {
                    "others_action_ms": round(median(costs), 1),
                    "tap_to_paint_ms": round(median(taps), 1),
                    "slowest_tap_ms": round(max(taps), 1),
                }
        return results


@contextmanager
def _phone(browser, service, seat):
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True) as context:
        context.add_init_script(WATCH + _TIME_TAPS)
        page = context.new_page()
        page.goto(f"{service.url}/#token={seat.token}")
        log(page).wait_for()
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        yield page, devtools


def _others_play(table, game):
    """One roll of Ben's, from start to end. Yields after each action."""
    if game == "l5r":
        roll = table.ben.do("check.roll", character="c2", ring="air", skill="fitness", tn=2, faces=[3] * 5)["roll"]
        yield
        yield table.ben.do("check.keep", roll=roll, dice=[0, 1])
        yield table.gm.do("strife.adjust", character="c2", add=1)
        yield table.gm.do("strife.adjust", character="c2", set=0)
    else:
        pool = traits("team", "skill", "gunner")
        roll = table.ben.do("test.roll", character="c2", against="c3", traits=pool, faces=[6, 5, 2])["roll"]
        yield
        yield table.ben.do("test.react", roll=roll, traits=pool, faces=[2, 3, 4])
        yield table.gm.do("test.close", roll=roll)


def _costs_ms(page, devtools, table, game):
    """Each action is followed by a pause, since a script that waited for the page would be counted too."""

    def cpu_ms():
        seconds = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
        return 1000 * (seconds["TaskDuration"] - seconds["DevToolsCommandDuration"])

    before = cpu_ms()
    for _ in _others_play(table, game):
        time.sleep(_PAUSE_SECONDS)
        after = cpu_ms()
        yield after - before
        before = after
    take_frames(page, table.head)


def _tap_ms(page, control):
    """By its place on the screen, because `Locator.tap` runs checks of its own in the page while the tap is handled."""
    control.tap(trial=True)
    box = control.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    take_frames(page)
    return page.evaluate("tapMs")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Service(folder) as running, sync_playwright() as playwright:
        print(json.dumps(on_a_phone(running, launch(playwright), 20), indent=2))
