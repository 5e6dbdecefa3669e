"""The GM's list of characters, sheets and portraits, in any game."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.play.clicks import at_most
from tests.browser.play.person import button, card, fill, form, log, open_row, press, region, use_tool
from tests.browser.play.tables import full_table
from tests.browser.play.traffic import take_intents
from tests.support import has, samurai, traits


def rows(page):
    return region(page, "Characters").get_by_role("article")


@pytest.mark.parametrize(("game", "scheme"), [("l5r", "light"), ("world-trigger", "dark")])
def test_a_full_table_fits_a_laptop_and_a_phone(service, sit, check_accessibility, game, scheme):
    with full_table(service, game) as table:
        if game == "l5r":
            roll = table.ana.do("check.roll", character="c1", ring="fire", skill="fitness")
        else:
            roll = table.ana.do("test.roll", character="c1", against="trouble", traits=traits("team", "skill"))
        gm = sit(table.gm, height=800, color_scheme=scheme)
        expect(rows(gm)).to_have_count(12)
        newest = gm.locator(f"[data-roll='{roll['roll']}']")
        for each in (*rows(gm).all(), newest):
            expect(each).to_be_in_viewport(ratio=0.99)

        last = open_row(gm, rows(gm).last.get_attribute("aria-label"))
        expect(last.locator("[type=submit]")).to_be_in_viewport(ratio=0.99)
        expect(newest).to_be_in_viewport(ratio=0.5)
        ben = sit(table.ben, width=390, height=700, color_scheme="dark" if scheme == "light" else "light")
        expect(region(ben, "Make a roll").locator("[type=submit]")).to_be_in_viewport(ratio=0.99)
        for page in (gm, ben):
            check_accessibility(page)
            assert layout_faults(page) == []


def test_npcs_are_prepared_copied_grouped_and_brought_in_unannounced(l5r, sit):
    gm, ana = sit(l5r.gm), sit(l5r.ana)
    press(gm, "Prepare an NPC")
    fill(form(gm, "Character sheet"), {"Name": "山賊", "Group": "Ambush"})
    press(gm, "Save", "Not in this scene (1)")
    bandit = open_row(gm, "山賊")
    with at_most(3, gm):
        press(bandit, "Duplicate", "Add several", "Add 5 of these")
    expect(rows(gm)).to_have_count(9)
    l5r.gm.do("gm.points", character="aki", add=1, reason="Meanwhile")
    expect(log(ana)).to_contain_text("Meanwhile")
    assert "山賊" not in ana.content()

    press(gm, "Bring in and show: Ambush")
    expect(button(gm, "Leave the scene: Ambush")).to_be_visible()
    assert len(l5r.join(l5r.ana.token).view["characters"]) == 9
    use_tool(bandit, "Group", {"Name of the group": "Chiefs"}, "Save")
    press(gm, "Leave the scene: Ambush")
    expect(button(gm, "Not in this scene (6)")).to_be_visible()


def test_a_new_character_never_gets_an_id_that_was_used_before(l5r, sit):
    gm = sit(l5r.gm)
    ids = set()
    for _ in range(2):
        press(gm, "Add a character")
        fill(form(gm, "Character sheet"), {"Name": "Иван"})
        press(gm, "Save")
        expect(card(gm, "Иван")).to_be_visible()
        ((_, added),) = take_intents(gm)
        ids.add(added["id"])
        l5r.gm.do("character.remove", character=added["id"])
        expect(card(gm, "Иван")).to_have_count(0)
    assert len(ids) == 2


def test_a_sheet_sends_only_what_changed_and_keeps_what_changed_meanwhile(l5r, sit):
    gm = sit(l5r.gm)
    aki = open_row(gm, "Aki")
    press(aki, "More", "Edit the sheet")
    sheet = form(gm, "Character sheet")
    sheet.get_by_role("spinbutton", name="Fire", exact=True).fill("5")
    rings = samurai()["rings"] | {"air": 4}
    l5r.gm.do("character.edit", character="aki", name="Akiko", sheet={"rings": rings, "skills": {"games": 2}})
    expect(card(gm, "Akiko")).to_be_visible()
    press(sheet, "Save")
    expect(sheet).to_have_count(0)
    press(card(gm, "Akiko"), "More")
    press(gm, "Hide from players", "Show to players")
    assert take_intents(gm) == [
        ("character.edit", {"character": "aki", "sheet": {"rings": rings | {"fire": 5}}}),
        ("character.arrange", {"characters": ["aki"], "hidden": True}),
        ("character.arrange", {"characters": ["aki"], "hidden": False}),
    ]
    has(l5r.join(l5r.gm.token).view["sheets"]["aki"], skills={"games": 2})


def test_a_large_picture_becomes_a_portrait_and_another_file_is_refused(l5r, sit):
    ana, ben = sit(l5r.ana), sit(l5r.ben)
    noise = ana.evaluate("""() => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 900 });
        const pixels = new ImageData(600, 900);
        pixels.data.forEach((_, index) => (pixels.data[index] = (index * index) % 251));
        canvas.getContext("2d").putImageData(pixels, 0, 0);
        return canvas.toDataURL().split(",")[1];
    }""")

    def choose(name, content):
        with ana.expect_file_chooser() as chooser:
            press(ana, "Choose a picture")
        chooser.value.set_files({"name": name, "mimeType": "image/png", "buffer": content})

    press(ana, "Portrait")
    choose("notes.png", b"Not a picture")
    expect(ana.get_by_role("alert")).to_contain_text("notes.png is not a picture")
    choose("aki.png", base64.b64decode(noise))
    shown = region(ben, "The party").locator("img")
    expect(shown).to_have_js_property("naturalWidth", 128)
    ana.get_by_role("button", name="Remove", exact=True).click()
    expect(shown).to_have_count(0)
