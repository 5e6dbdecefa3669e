"""Real Chromium, one browser context for each user. A page error or a breach of the page's policy fails the test."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PATIENCE_MS = 20_000
REPORT_POLICY_BREACHES = """
addEventListener("securitypolicyviolation", (event) =>
  reportError(new Error(`Content security policy: ${event.violatedDirective} blocked ${event.blockedURI}`)));
"""


# Playwright's synchronous API holds the thread's event loop, so it must stop before any asyncio test starts.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """`new_page(url=None, width=1280, height=900, **context_options)` is one more user's browser."""
    contexts, errors = [], []

    def open_page(url=None, width=1280, height=900, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, reduced_motion="reduce", **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_POLICY_BREACHES)
        context.on("weberror", lambda event: errors.append(event.error.stack or event.error.message))
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def check_accessibility():
    """`check_accessibility(page, selector="html")` fails on anything that axe-core rates serious or critical."""

    def check(page, selector="html"):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text())
        # Preloading fetches style sheets in ways that the page's policy forbids.
        run = "(selector) => axe.run(selector, {preload: false, resultTypes: ['violations']}).then((r) => r.violations)"
        serious = [
            f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
            for violation in page.evaluate(run, selector)
            if violation["impact"] in {"serious", "critical"}
            for node in violation["nodes"]
        ]
        assert not serious, "\n".join(serious)

    return check
