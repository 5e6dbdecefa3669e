"""Finds and starts Chromium. CROUPIER_CHROMIUM names another one."""

import os
import shutil

# The headless shell comes first: it builds no browser window, so the tests take about 40% less time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def launch(playwright, *flags):
    names = (os.environ.get("CROUPIER_CHROMIUM", ""), *NAMES)
    path = next(filter(None, map(shutil.which, names)), None)  # None is Playwright's own download.
    return playwright.chromium.launch(executable_path=path, args=[*QUIET_FLAGS, *flags])
