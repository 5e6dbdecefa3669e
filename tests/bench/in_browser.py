"""What only a browser can tell: whether the bots ask what a page asks, the page's load, and the time to a paint."""

import json
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.on_a_phone import on_a_phone
from tests.bench.rig import Service
from tests.browser.chromium import launch
from tests.browser.console.page_load import measure_visits
from tests.browser.play.person import log, press
from tests.support import Seat
from tests.support.processes import PATIENCE

_CHECKED_ACTIONS = 40
_SEAT = 1
# For each game: the buttons that fill in the bots' roll, and those that change it to their variant and back.
_CLICKS = {
    "l5r": (["Fire", "Melee"], {True: "Tactics", False: "Melee"}),
    "world-trigger": ([], {True: "The gunner", False: "The gunner"}),
}
_NOTE_CLICKS = "addEventListener('click', () => (window.clickedAt = Date.now()), true)"
# A task that is queued from an animation frame runs once that frame is painted.
_NOTE_PAINTS = """(log) => new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
  window.paintedAt ??= Date.now();
}))).observe(log, { childList: true, subtree: true })"""


def in_browser(driver, folder, *, rounds):
    with Service(folder / "browser") as service, sync_playwright() as playwright, launch(playwright) as browser:
        tables = dict(zip(_CLICKS, driver.seed(service, len(_CLICKS)), strict=True))
        frames = [_check_bots(driver, service, browser, game, tokens) for game, tokens in tables.items()]
        return {
            "frames_while_others_act": sum(frames),
            **_visits(service, browser, tables["l5r"][_SEAT]),  # The game with more to load.
            "gm": _visits(service, browser, tables["l5r"][0]),
            "click_to_paint_ms": _click_to_paint(service, browser, tables["world-trigger"], rounds),
            "phone": on_a_phone(service, browser, rounds),
        }


def _check_bots(driver, service, browser, game, tokens):
    """A page shares a seat with a bot and makes its choices. Gives how many frames it sent during others' turns."""
    first_clicks, changes = _CLICKS[game]
    load = driver.seat("checked", service, [tokens], kind="pages")
    with browser.new_context(reduced_motion="reduce") as context:
        page = _Page(context, service, tokens[_SEAT])
        for name in first_clicks:
            page.click(name)
        variant, idle_frames = False, 0
        for _ in range(_CHECKED_ACTIONS):
            page.sent.clear()
            plan = driver("plan", name=load.name)
            if plan["variants"][_SEAT] != variant:
                variant = not variant
                page.click(changes[variant])
            played = driver("play_planned", name=load.name)
            page.settle(played["seq"])
            if _sorted(page.sent) != _sorted(played["asked"][_SEAT]):
                raise SystemExit(f"A page sent {page.sent}, but its bot {played['asked'][_SEAT]}. Mend pages.mjs.")
            idle_frames += 0 if plan["character"] == f"c{_SEAT}" else len(page.sent)
    load.close()
    return idle_frames


class _Page:
    """A player's page, and the frames that it sends."""

    def __init__(self, context, service, token):
        self.sent = []
        self._unanswered = set()
        self._seq = 0
        self.page = context.new_page()
        self.page.on("websocket", self._listen)
        self.page.goto(f"{service.url}/#token={token}")
        log(self.page).wait_for()
        self.settle()

    def click(self, name):
        press(self.page, name)
        self.settle()

    def settle(self, seq=0):
        """Until it has that update, and has rendered every answer without asking more."""
        for _ in range(PATIENCE * 30):
            was_quiet, count = self._seq >= seq and not self._unanswered, len(self.sent)
            self.page.evaluate("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))")
            if was_quiet and len(self.sent) == count:
                return
        raise SystemExit("A page never stopped asking.")

    def _listen(self, socket):
        socket.on("framesent", lambda text: self._note_sent(json.loads(text)))
        socket.on("framereceived", lambda text: self._note_received(json.loads(text)))

    def _note_sent(self, frame):
        if "id" in frame:
            self._unanswered.add(frame["id"])
            self.sent.append({"name": frame["name"], "args": frame["args"]})

    def _note_received(self, frame):
        self._unanswered.discard(frame.get("id"))
        self._seq = frame.get("seq", self._seq)


def _sorted(queries):
    """Each page makes up its own names for the previews that it watches."""
    return sorted(json.dumps([query["name"], query["args"] | {"watch": None}], sort_keys=True) for query in queries)


def _visits(service, browser, token):
    loads = zip(("first_visit", "later_visit"), measure_visits(browser, service.url, token), strict=True)
    return {
        name: {"requests": load.requests, "bytes": load.bytes, "seconds": round(load.seconds, 2)}
        for name, load in loads
    }


def _click_to_paint(service, browser, tokens, rounds):
    """From a player's click on Roll until another player's page has painted it."""
    with browser.new_context() as one, browser.new_context() as other, Seat(service, tokens[0]) as gm:
        roller, watcher = _Page(one, service, tokens[2]), _Page(other, service, tokens[3])
        roller.page.evaluate(_NOTE_CLICKS)
        log(watcher.page).evaluate(_NOTE_PAINTS)
        times = []
        for _ in range(rounds):
            seq = gm.do("scene.end", force=True)["seq"]
            roller.settle(seq)
            watcher.settle(seq)
            watcher.page.evaluate("window.paintedAt = undefined")
            press(roller.page, "Roll")
            painted = watcher.page.wait_for_function("() => window.paintedAt", polling=100).json_value()
            times.append(painted - roller.page.evaluate("window.clickedAt"))
    return round(median(times))
