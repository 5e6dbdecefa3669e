import json

from playwright.sync_api import expect

from tests.browser.console.pages import Line, actor_file, choose_files, confirm, drop_files, go, marked, press, sign_in
from tests.support import has, samurai


def character_named(table, name):
    view = table.join(table.gm.token).view
    [character] = [each for each in view["characters"].values() if each["name"] == name]
    return character, view["sheets"][character["id"]]


def test_a_samurai_is_made_edited_hidden_and_removed_in_forms(console, table):
    name = marked("Chie")
    page, ana = console(table.gm.token, "Characters"), console(table.ana.token)
    press(page, "New character")
    page.get_by_role("textbox", name="Name", exact=True).fill(name)
    page.get_by_role("spinbutton", name="Void", exact=True).fill("4")
    press(page, marked("Ben"))
    # Neither an update nor a look at another screen wipes the form.
    table.ana.do("points.spend", character="aki")
    go(page, "Ledger").get_by_role("link", name="Characters").click()
    press(page, "Save")
    expect(page.get_by_role("listitem").filter(has_text=name)).to_contain_text(f"Played by {marked('Ben')}")

    press(page, f"Edit: {name}")
    press(page, "Add a trait")
    page.keyboard.type(marked("Limp"))
    press(page, "Save")
    expect(ana.get_by_role("region", name="The party")).to_contain_text(name)
    press(page, f"More: {name}")
    press(page, f"Hide: {name}")
    expect(ana.get_by_role("region", name="The party")).not_to_contain_text(name)
    character, sheet = character_named(table, name)
    has(character, max_points=4, owners=["ben"], hidden=True)
    assert [trait["name"] for trait in sheet["traits"].values()] == [marked("Limp")]

    press(page, f"Remove: {name}")
    confirm(page, "Remove")
    expect(page.get_by_text(name)).to_have_count(0)


def test_actors_are_imported_from_any_screen_after_a_list_of_what_changes(console, table):
    page = console(table.gm.token)
    drop_files(page, {"a.json": actor_file(marked("Émi"), "e"), "b.json": actor_file("文", "f", "utf-16")})
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text([marked("Émi"), "文"])
    confirm(page, "Import")
    expect(page.get_by_text("Imported 2 characters.")).to_be_visible()

    choose_files(page, "Import from Foundry", {"a.json": actor_file(marked("Émi"), "e", "utf-8-sig", fire=5)})
    change = page.get_by_role("dialog").get_by_role("row").filter(has_text="Fire").get_by_role("cell")
    expect(change).to_have_text(["2", "5"])
    table.gm.do(
        "sheet.edit", character=character_named(table, marked("Émi"))[0]["id"], sheet={"rings": samurai()["rings"]}
    )
    press(page.get_by_role("dialog"), "Import")
    expect(change).to_have_text(["3", "5"])
    confirm(page, "Import")
    assert character_named(table, marked("Émi"))[1]["rings"]["fire"] == 5

    for name, is_fresh, points in (("Worn", False, 0), ("Fresh", True, 2)):
        choose_files(page, "Import from Foundry", {"a.json": actor_file(name, name.lower(), points=0)})
        page.get_by_label("starting values").set_checked(is_fresh)
        confirm(page, "Import")
        has(character_named(table, name)[0], points=points)

    heard = len(table.ana.history())
    bandit = json.loads(actor_file("Bandit", "bandit")) | {"type": "npc"}
    choose_files(page, "Import from Foundry", {"a.json": json.dumps(bandit).encode()})
    confirm(page, "Import")
    expect(page.get_by_text("Prepared in secret")).to_be_visible()
    assert len(table.ana.history()) == heard

    # One bad file stops the whole import, and every fault is named.
    files = {
        "good.json": actor_file("Good", "g"),
        "twin.json": actor_file("Good", "g", fire=4),
        "<b>ring.json": actor_file("Bad", "b", fire="hot"),
        "empty.json": b"",
    }
    before = table.head
    choose_files(page, "Import from Foundry", files)
    for fault in ("Nothing was imported", "good.json and twin.json", "<b>ring.json", "rings.fire", "empty.json"):
        expect(page.get_by_role("alert")).to_contain_text(fault)
    assert table.head == before


def test_bandits_are_prepared_copied_and_grouped_unseen_and_then_brought_in(console, table):
    page = console(table.gm.token, "Characters")
    heard = len(table.ana.history())
    press(page, "Prepare an NPC")
    page.get_by_role("textbox", name="Name", exact=True).fill("Bandit")
    press(page, "Save")
    press(page, "More: Bandit")
    press(page, "Move to a group…: Bandit")
    page.get_by_label("Group name").fill(marked("Gang"))
    confirm(page, "Save")
    press(page, "Add five of these: Bandit")
    gang = page.get_by_role("region", name=marked("Gang"))
    expect(gang.get_by_text("Prepared in secret")).to_have_count(6)

    press(page, f"Edit group: {marked('Gang')}")
    press(page.get_by_role("dialog"), "Bandit 6")
    confirm(page, "Save")
    expect(page.get_by_role("region", name="Everyone else")).to_contain_text("Bandit 6")
    assert len(table.ana.history()) == heard

    press(page, f"Bring all in: {marked('Gang')}")
    expect(gang.get_by_role("button", pressed=True)).to_have_count(5)
    assert len(table.join(table.ana.token).view["characters"]) == 2 + 5


def test_forms_send_only_what_changed_and_a_new_character_never_has_an_old_id(console, table):
    table.put("aki", samurai(abilities={"kata": {"name": "Kata"}}), "ana", name="Aki")
    edit = table.gm.do("sheet.edit", character="aki", sheet={"skills": {"courtesy": 3}})["seq"]
    page = console(table.gm.token, "Characters")
    press(page, "More: Aki")
    press(page, "Hide: Aki")
    expect(page.get_by_text("Hidden from players")).to_be_visible()
    table.gm.do("gm.undo", seq=edit)
    assert character_named(table, "Aki")[1]["skills"] == samurai()["skills"]

    ids = set()
    for _ in range(2):
        press(page, "New character")
        page.get_by_role("textbox", name="Name", exact=True).fill("文")
        press(page, "Save")
        press(page, "More: 文")
        ids.add(character_named(table, "文")[0]["id"])
        press(page, "Remove: 文")
        confirm(page, "Remove")
    assert len(ids) == 2

    press(page, "Edit: Aki")
    table.gm.do("character.remove", character="aki")
    expect(page.get_by_role("alert")).to_contain_text("Aki is no longer at the table")
    expect(page.get_by_role("button", name="New character")).to_be_visible()

    go(page, "Settings")
    press(page.get_by_role("group", name="Players may roll real dice"), "Off")
    expect(go(page, "Ledger").locator(".entry").first).to_contain_text("physical dice to off")


def test_on_a_stalled_connection_each_button_shows_that_it_waits_and_counts_once(new_page, service, table):
    page = new_page()
    line = Line(page, service)
    go(sign_in(page, service, table.gm.token), "Characters")
    press(page, f"More: {marked('Aki')}")
    with line.stalled():
        for _ in range(2):
            press(page, f"Duplicate: {marked('Aki')}")
        expect(page.locator("button[aria-busy]")).to_have_text("Duplicate")
        go(page, "Access")
        for name in ("Ana", "Ben", "Ana"):
            press(page, f"New link: {marked(name)}")
        expect(page.locator("button[aria-busy]")).to_have_count(2)
    expect(page.get_by_role("textbox", name="Link for")).to_have_count(2)
    view = table.join(table.gm.token).view
    assert (len(view["characters"]), len(view["users"]["ana"]["devices"])) == (3, 2)
