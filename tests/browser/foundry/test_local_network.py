"""Chrome's permission to reach the local network. Both names lead to loopback; a flag makes one count as public."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.conftest import PATIENCE_MS
from tests.browser.foundry.driver import World
from tests.browser.foundry.proxy import self_signed
from tests.browser.foundry.site import Browsers
from tests.browser.foundry.worlds import GM


@pytest.fixture
def public_page(service, site, tmp_path):
    """A GM's tab on a public https Foundry, and the service's public name, which leads to a local address."""
    world = World(service, site, None, tls=self_signed(tmp_path))
    page, link = (proxy.origin.removeprefix("https://") for proxy in (world.front, world.link))
    flags = [f"--ip-address-space-overrides={page}=public,{link}=local", "--host-resolver-rules=MAP *.test 127.0.0.1"]
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch(playwright, *flags)
        world.browsers, world.origin = Browsers(browser), world.origin.replace("127.0.0.1", "foundry.test")
        yield world.open(GM), world.link.url.replace("127.0.0.1", "tailnet.test")
        browser.close()
    world.close()


def set_permission(tab, setting):
    session = tab.page.context.browser.new_browser_cdp_session()
    [context] = session.send("Target.getBrowserContexts")["browserContextIds"]
    permission = {"name": "local-network"}
    session.send("Browser.setPermission", {"permission": permission, "setting": setting, "browserContextId": context})


def test_a_dismissed_or_denied_permission_is_named_with_its_cure(public_page):
    gm, url = public_page
    findings, code = gm.setup.get_by_role("status"), gm.world.pairing_code()
    gm.open_setup()
    gm.pair_by_hand(url, code)  # A headless browser dismisses the question.
    expect(findings).to_contain_text("choose Allow when the browser asks")

    set_permission(gm, "denied")
    gm.press("Test connection", gm.setup)
    expect(findings).to_contain_text("allow Local network access")

    set_permission(gm, "granted")
    gm.pair_by_hand(url, code)
    gm.reaches("online")
    gm.world.cut(gm)
    gm.press("Test connection", gm.setup)
    expect(findings).to_contain_text("Nothing answers")
