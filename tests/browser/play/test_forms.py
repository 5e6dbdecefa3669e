"""Sheets and settings."""

from playwright.sync_api import expect

from tests.browser.play.person import MARKUP, button, fill, form, press
from tests.support import has


def add_row(sheet, adder, name, fields):
    press(sheet, adder)
    sheet.page.keyboard.insert_text(name)  # The new row's name has the focus.
    fill(sheet.get_by_role("group", name=name, exact=True), fields)


def new_sheet(page):
    page.get_by_role("link", name="Characters").click()
    page.get_by_role("button", name="New character").click()
    return form(page, "Character sheet")


def saved(table, sheet):
    """Save, and give what the table was told."""
    press(sheet, "Save")
    expect(sheet).to_have_count(0)
    return table.gm.until("update", seq=table.head + 1)["changes"]


def test_a_samurai_is_made_in_a_form(l5r, sit, check_accessibility):
    gm = sit(l5r.gm, width=390)
    sheet = new_sheet(gm)
    fill(sheet, {"Name": "Akī", "Void": 4, "Melee": 3, "A skill of your own": "Tea ceremony"})
    press(sheet, "Ben", "Add the skill")
    add_row(sheet, "Add a trait", MARKUP, {"Kind": ["Anxiety"]})
    add_row(sheet, "Add a weapon", "Ōtsuchi", {"Damage": 8})
    press(sheet, "Durable")
    add_row(sheet, "Add an ability", "竜", {"Void points": 2, "Limit": ["Once a session"]})
    check_accessibility(gm)
    assert gm.evaluate("document.documentElement.scrollWidth") == 390

    changes = saved(l5r, sheet)
    has(changes["characters"]["aki-2"], name="Akī", owners=["ben"], points=2, max_points=4)
    made = changes["sheets"]["aki-2"]
    assert made["skills"] == {"melee": 3, "tea-ceremony": 1}
    assert list(made["traits"].values()) == [{"name": MARKUP, "kind": "anxiety"}]
    has(made["weapons"]["otsuchi"], damage=8, readied=True, qualities=["durable"])
    assert list(made["abilities"].values()) == [{"name": "竜", "cost": 2, "per": "session"}]


def test_an_agent_is_made_in_a_form(border, sit):
    sheet = new_sheet(sit(border.gm))
    fill(sheet, {"Name": "Trouble", "Kind": ["Non-player character"], "Hidden from other players": True})
    add_row(sheet, "Add a trait", "Trion", {"Category": ["Parameters"], "Or rating": 12})
    expect(sheet.get_by_label("Die", exact=True)).to_have_value("12")
    add_row(sheet, "Add a trait", "Hound", {"Category": ["Trigger Skills"], "Die": ["d6"]})
    press(sheet, "Add a side effect")
    fill(sheet.get_by_role("group", name="Side effect"), {"Name": MARKUP, "Limit": ["No limit"]})

    changes = saved(border, sheet)
    has(changes["characters"]["trouble-2"], kind="npc", hidden=True)
    made = changes["sheets"]["trouble-2"]
    has(made["traits"]["trion"], category="parameter", rating=12)
    has(made["traits"]["hound"], category="trigger", die=6)
    assert made["side_effect"] == {"name": MARKUP, "points": 1, "per": None}


def test_an_owners_edit_keeps_what_changed_meanwhile(l5r, sit):
    ana = sit(l5r.ana)
    press(ana, "Edit the sheet")
    sheet = form(ana, "Character sheet")
    fill(sheet, {"Readied": False})
    press(sheet.get_by_role("group", name="Passion"), "Remove")
    chipped = {"name": "Katana", "readied": True, "qualities": ["damaged"]}
    l5r.gm.do("sheet.edit", character="aki", sheet={"skills": {"games": 2}, "weapons": {"katana": chipped}})
    expect(button(ana, "Games")).to_be_visible()

    edited = saved(l5r, sheet)["sheets"]["aki"]
    assert edited["skills"] == {"games": 2}
    has(edited["weapons"]["katana"], readied=False, qualities=["damaged"])
    assert "passion" not in edited["traits"]


def open_settings(page):
    """Gives a function that finds a setting by its label."""
    page.get_by_role("link", name="Settings").click()
    return lambda label: page.get_by_role("group", name=label, exact=True)


def choose(setting, choice):
    press(setting, choice)
    expect(button(setting, choice)).to_have_attribute("aria-pressed", "true")


def settings_of(table):
    return table.join(table.gm.token).held["table"]["settings"]


def test_every_void_point_setting_is_saved_at_once(l5r, sit):
    setting = open_settings(sit(l5r.gm))
    choose(setting("Players may roll real dice"), "Off")
    choose(setting("Void points in a new session"), "Top up to the start")
    choose(setting("When a concealed TN pays its point"), "With the roll")
    choose(setting("Unknown vigilance earns a point"), "On")
    choose(setting("Complications in a session"), "No limit")
    choose(setting("Players may change their own dice"), "Off")
    assert settings_of(l5r) == {
        "paused": False,
        "physical_dice": False,
        "void_reset": "at_least_start",
        "concealed_point": "before",
        "vigilance_pays": True,
        "complications_per_session": None,
        "players_modify_dice": False,
    }


def test_presets_and_every_plot_point_setting(border, sit, check_accessibility):
    gm = sit(border.gm, color_scheme="dark")
    setting = open_settings(gm)
    press(setting("Free categories"), "Personality")
    expect(gm.get_by_role("alert").filter(has_text="categories")).to_be_visible()
    choose(setting("Mode"), "Border Agent")
    choose(setting("House rules"), "Cortex conventions")
    fill(gm, {"A category of your own": "Old bonds", "Trait set in Foundry": MARKUP, "Counts as": ["Role"]})
    press(setting("Free categories"), "Add")
    press(setting("Foundry’s trait sets"), "Add")
    press(setting("Trouble pool at the start of a session"), "Add a d4")
    setting("Points at the start of a session").get_by_role("spinbutton").fill("2")
    choose(setting("Who wins a tie"), "The actor")
    choose(setting("At most one point for a roll’s 1s"), "On")
    check_accessibility(gm)
    has(
        settings_of(border),
        categories=["distinction", "personality", "old-bonds"],
        ones_count=False,
        ones_feed_trouble=True,
        one_point_per_roll=True,
        ties="actor",
        session_points=2,
        trouble_start=[4, 6, 6],
        set_categories={MARKUP: "role"},
    )
