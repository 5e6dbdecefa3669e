"""Steps that many L5R scenarios share."""

from playwright.sync_api import expect

from tests.browser.play.person import dice, enter


def group(scope, name):
    return scope.get_by_role("group", name=name, exact=True)


def odds(scope):
    """The TN, its modifiers and the chance, above Roll."""
    return group(scope, "Chance of success")


def roll_button(scope):
    """It reads "Roll", or names what the roll will do."""
    return scope.locator(".cr-roll-bar:has(.l5r-outlook) [type=submit]")


def roll(page, scope, *faces):
    """Send a form, with real dice."""
    roll_button(scope).click()
    enter(page, *faces)


def set_faces(table, scope, *faces):
    """Have the GM turn the service's dice to known faces, which costs a player no click."""
    expect(dice(scope)).to_have_count(len(faces))
    table.gm.ask("history", limit=1)  # Its answer comes after the roll's update.
    (check,) = (each for each, entry in table.gm.held["rolls"].items() if entry["open"] and entry["dice"])
    changes = [{"die": index, "face": face} for index, face in enumerate(faces)]
    table.gm.do("check.modify", roll=check, set=changes, reason="Known faces")
    expect(scope.locator(f"[data-roll='{check}']")).to_contain_text("Known faces")


def keep(scope):
    """Keep the suggested dice."""
    scope.locator(".l5r-choice").get_by_role("button", name="Keep").click()


def expect_status(scope, reading):
    expect(scope.get_by_role("img", name=reading, exact=True).first).to_be_visible()
