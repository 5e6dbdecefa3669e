"""Driving the controls as a user would: by the names that they read, or that a screen reader speaks."""

import re

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=reportError(1)><b>&amp;</b>"


def button(scope, name):
    """The button with this name. Its price or its die may follow, as in "Fire 3" or "Roll 1 point"."""
    literal = re.escape(name).replace("/", "[/]")  # Playwright writes the pattern between slashes.
    return scope.get_by_role("button", name=re.compile(rf"^{literal}( d?\d.*)?$"))


def press(scope, *names):
    for name in names:
        button(scope, name).click()


def form(scope, name):
    return scope.get_by_role("form", name=name, exact=True)


def region(scope, name):
    return scope.get_by_role("region", name=name, exact=True)


def card(scope, name):
    """A roll, an offer, or a character in the GM's list."""
    return scope.get_by_role("article", name=name, exact=True)


def fill(scope, fields):
    """Type a string or number, tick a box for True, or choose the option in a one-item list."""
    for label, value in fields.items():
        field = scope.get_by_label(label, exact=True)
        if isinstance(value, bool):
            field.set_checked(value)
        elif isinstance(value, list):
            field.select_option(label=value[0])
        else:
            field.fill(str(value))


def pick_tool(scope, tool):
    """Press a tool's button, first opening the menus if it is in one."""
    menus = scope.locator(".cr-more[aria-expanded=false]")
    button(scope, tool).or_(menus).first.wait_for()
    while not button(scope, tool).count() and menus.count():
        menus.first.click()
    press(scope, tool)


def use_tool(scope, tool, fields, submit):
    """Open a tool, fill it in and send it. It closes once the service has accepted it."""
    pick_tool(scope, tool)
    opened = form(scope, tool)
    fill(opened, fields)
    opened.locator("[type=submit]").filter(has_text=submit).click()
    expect(opened).to_have_count(0)


def roll_by_hand(page):
    page.get_by_label("I roll real dice").check()


def enter(page, *faces):
    dialog = page.get_by_role("dialog", name="Enter your dice")
    expect(dialog.get_by_role("group")).to_have_count(len(faces))
    for index, face in enumerate(faces):
        dialog.get_by_role("group").nth(index).get_by_role("radio").nth(face - 1).check()
    press(dialog, "Use these faces")


def dice(scope):
    """The dice that can be clicked."""
    return scope.get_by_role("group", name="Dice", exact=True).get_by_role("button")


def pips(scope):
    return scope.locator(".cr-pips").first


def expect_points(page, label):
    expect(pips(region(page, "Your character"))).to_have_accessible_name(label)


def open_row(page, name):
    """Open a character's row in the GM's list, and give it."""
    row = card(page, name)
    row.get_by_role("button", name=name, exact=True).click()
    return row


def log(page):
    return page.get_by_role("log")
