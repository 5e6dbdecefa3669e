"""Time the console on a table of 50,000 actions: `python -m tests.browser.console.measure`."""

import os
import tempfile
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.console.pages import choose_files, confirm, download, entry, go, press, sign_in
from tests.support import RedisServer, Service, Table, samurai

SESSIONS, ACTIONS_A_SESSION = 100, 500


def play_campaign(table):
    """The oldest action has a reason that no other has, so a search for it reads the whole history."""
    table.put("aki", samurai(), "ana")
    table.gm.do("points.spend", character="aki", reason="a needle")
    table.ana.close()
    table.ben.close()
    for _ in range(SESSIONS):
        table.gm.do("session.start")
        rulings = [{"character": "aki", "set": n % 3, "reason": "A day on the road"} for n in range(ACTIONS_A_SESSION)]
        for sent in [table.gm.send("gm.points", args) for args in rulings]:
            assert table.gm.result(sent)["ok"]


@contextmanager
def timed(step):
    start = time.perf_counter()
    yield
    print(f"{step}: {time.perf_counter() - start:.2f} s (load {os.getloadavg()[0]:.1f})", flush=True)


def measure(page, service, table):
    sign_in(page, service, table.gm.token)
    with timed("open the ledger"):
        go(page, "Ledger").locator(".entry").first.wait_for()
    with timed("show a new action"):
        table.gm.do("gm.points", character="aki", set=3, reason="the newest")
        entry(page, "the newest").wait_for()
    with timed("turn a page"):
        press(page, "Older")
        entry(page, "the newest").wait_for(state="detached")
    with timed("save the CSV"):
        download(page, "Save as CSV")
    with timed("find the oldest action by a word"):
        page.get_by_role("searchbox").fill("needle")
        entry(page, "a needle").wait_for()
    with timed("open a recap"):
        go(page, "Recap").locator(".chart").wait_for()
    with timed("export"):
        name, data = download(go(page, "Table"), "Export this table")
    with timed("trim"):
        press(page, "Trim history…")
        page.get_by_label("Keep").select_option(value="recent")
        confirm(page, "Trim")
    sign_in(page, service, service.host_key)
    with timed(f"restore {len(data) / 2**20:.0f} MiB"):
        choose_files(page, "Restore an export", {name: data})
        page.get_by_role("button", name="Open as GM").wait_for()


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(folder, "--appendfsync", "no") as redis,
        Service(folder, "--redis-url", redis.url) as service,
        Table(service, "l5r") as table,
        sync_playwright() as playwright,
    ):
        play_campaign(table)
        print(f"{table.head:,} actions", flush=True)
        page = launch(playwright).new_page()
        page.set_default_timeout(300_000)
        expect.set_options(timeout=300_000)
        measure(page, service, table)


if __name__ == "__main__":
    main()
