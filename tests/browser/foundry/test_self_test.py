"""The self-test passes in the stand-in, leaves nothing behind, and each of its lines can fail."""

import copy

from playwright.sync_api import expect

from tests.browser.foundry.worlds import AKI, ANA, BO, GM

OPEN = "void new (game.settings.menus.get('croupier.self_test').type)().render({force: true})"
BREAK = """async (lines) => {
  const {FAULTS} = await import("./faults.mjs");
  globalThis.mends = lines.map((line) => FAULTS[line]());
}"""
OUTCOMES = "(rows) => Object.fromEntries(rows.map(({dataset}) => [dataset.check, dataset.outcome]))"
LOADED = "performance.getEntriesByType('resource').some(({name}) => name.includes('croupier/self-test/'))"
CATCH_COPY = "document.execCommand = () => (globalThis.copied = document.querySelector('textarea').value)"
FOUNDRY_LINES = 16


def run(gm):
    """Each line's outcome."""
    window = gm.page.locator("#croupier-self-test")
    window.get_by_role("button", name="Run").dispatch_event("click")
    expect(window.locator("[data-check=clean_up]")).to_be_visible()
    return window.locator("[data-check]").evaluate_all(OUTCOMES)


def lines_that(outcome, lines):
    return {line for line, each in lines.items() if each == outcome}


def failures_with(gm, faults):
    """The lines that fail while each tab has its faults."""
    for tab, lines in faults.items():
        tab.page.evaluate(BREAK, sorted(lines))
    failed = lines_that("failed", run(gm))
    for tab in faults:
        tab.page.evaluate("mends.reverse().forEach((mend) => mend())")
    return failed


def test_it_touches_nothing_reports_no_secret_and_each_line_can_fail(new_world, check_accessibility):
    world = new_world()
    gm = world.pair()
    gm.sees_mirrored(AKI, BO)
    assert not gm.page.evaluate(LOADED)
    gm.page.evaluate(OPEN)
    assert lines_that("not_run", run(gm)) == {"socket", "sender", "player_message_id"}

    ana = world.join(ANA)
    ana.intent("sheet.edit", character=AKI, sheet={})  # The sheets that a new connection sends come before this.
    documents, view = copy.deepcopy((world.foundry.documents, world.view))
    lines = run(gm)
    assert lines_that("passed", lines) == set(lines)
    assert len(lines) == FOUNDRY_LINES + 5
    assert (world.foundry.documents, world.view) == (documents, view)
    expect(gm.notices).to_have_count(0)
    expect(gm.page.locator(".application")).to_have_count(1)
    check_accessibility(gm.page, "#croupier-self-test")

    gm.page.evaluate(f"void ({CATCH_COPY})")
    gm.press("Copy the report", gm.page)
    gm.until("globalThis.copied")
    report = gm.page.evaluate("copied")
    assert "Foundry 13.0, l5r5e 1.0" in report
    assert report.count("Passed: ") == len(lines)
    for secret in (*gm.tokens, world.table.id, "127.0.0.1", "test-world", GM, "Mara", "Ana"):
        assert secret not in report

    # The faults come in two rounds, since some would hide others.
    later = {"service", "socket", "gm_message_id", "silence"}
    world.foundry.sender_ids = False
    first = {gm: set(lines) - later - {"sender", "player_message_id"}, ana: {"player_message_id"}}
    assert failures_with(gm, first) == set(lines) - later
    world.cut(gm)
    consequences = {"sender", "player_message_id", "duplicate_id"}
    assert failures_with(gm, {gm: later - {"service"}}) == later | consequences
    assert world.foundry.documents == documents  # With what the run that could not clean up had left.


def test_its_lines_for_cortexprime_pass_and_can_fail(new_world):
    gm = new_world("cortexprime", version=14).open(GM)
    gm.page.evaluate(OPEN)
    lines = run(gm)
    assert lines_that("failed", lines) == set()
    assert len(lines_that("passed", lines)) == FOUNDRY_LINES + 2 - 4  # It is not paired, and has no player.
    faults = {"cortex_sheet", "cortex_pool"}
    assert failures_with(gm, {gm: faults}) == faults
