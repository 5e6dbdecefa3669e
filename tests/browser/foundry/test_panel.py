"""The panel as a Foundry window: its size and place, its keys, and its ways to the hotbar and the chat."""

from playwright.sync_api import expect

from tests.browser.foundry.worlds import AKI, ANA, BO, KATANA, LEFT_TOKEN, full_kit
from tests.support import eventually, has

MOVE = "(place) => foundry.applications.instances.get('croupier-play').setPosition(place)"
KEEPS_KEYS = "(buttons) => buttons.every((each) => each.form || each.dataset.keyboardFocus === 'true')"


def test_the_panel_leaves_the_map_in_sight_shows_roll_and_keeps_its_place(new_world):
    world = new_world()
    world.foundry.documents |= full_kit(AKI)
    gm = world.pair()
    ana = world.join(ANA)
    assert [len(world.sheet(AKI)[each]) for each in ("abilities", "traits", "weapons")] == [12, 7, 4]
    for tab in (ana, gm):
        tab.target(LEFT_TOKEN)
        tab.click_on_sheet(AKI, skillId="melee", itemUuid=KATANA)
        expect(tab.roll_button).to_be_enabled()
        expect(tab.roll_button).to_be_in_viewport(ratio=1)
        assert tab.panel.bounding_box()["width"] <= 1280 / 3
        assert tab.page.locator(".croupier button").evaluate_all(KEEPS_KEYS)

    # Space presses the focused button, and does not pause the game.
    gm.mark.get_by_role("button").first.press("Space")
    expect(gm.panel).to_have_count(0)
    assert not gm.page.evaluate("game.paused")

    place = {"left": 20, "top": 60, "width": 500, "height": 600}
    ana.page.evaluate(MOVE, place)
    eventually(lambda: ana.setting("croupier.panel") == place)
    ana.enter().reaches("online").say("/void")
    assert ana.panel.bounding_box() == {"x": 20, "y": 60, "width": 500, "height": 600}


def test_a_named_roll_goes_to_the_hotbar_and_its_card_has_a_sound_a_portrait_and_a_link(new_world):
    world = new_world()
    gm = world.pair()
    ana = world.join(ANA)
    args = {
        "ring": "fire",
        "skill": "melee",
        "item": "katana",
        "tn": 3,
        "action": "other",
        "traits": [{"trait": "sure"}],
    }
    ana.intent("saved.put", character=AKI, name="Crescent cut", intent="check.roll", args=args)
    ana.say("/void")
    slot = ana.page.get_by_label("Hotbar slot 1")
    ana.panel.get_by_role("button", name="Crescent cut", exact=True).drag_to(slot)
    ana.until("game.user.hotbar[1]")
    ana.press("Close window")
    slot.click()
    roll = ana.roll()
    has(roll, ring="fire", skill="melee", item="katana", tn=3)
    assert [each["trait"] for each in roll["traits"]] == ["sure"]
    expect(gm.cards.locator(".cr-chat-actor img")).to_have_attribute("src", "portrait.svg")
    expect(gm.cards.locator("a.content-link")).to_have_attribute("data-uuid", KATANA)
    assert gm.page.evaluate("standIn.sounds") == ["sounds/dice.wav"]

    ana.leave()
    world.cut(gm)
    for number in range(6):
        world.check(BO, [1, 5], tn=1, reason=f"Missed {number}")
    world.restore(gm)
    expect(gm.cards.filter(has_text="Missed")).to_have_count(6)
    assert len(gm.animations) == len(gm.page.evaluate("standIn.sounds")) == 1
