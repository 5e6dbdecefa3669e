"""Chat cards, and all that Foundry's server gets to see."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.foundry.worlds import AKI, ANA, BEN, BO, GM, POINTS
from tests.support import eventually

CONCEALED_TN = 739_151  # No id, port or time is likely to hold these digits.
SET_THEMES = """([outer, log]) => {
  for (const each of document.querySelectorAll("body, #interface")) each.className = `themed theme-${outer}`;
  document.getElementById("chat-log").className = `themed theme-${log}`;
}"""
THEME_BY_TEXT = "(element) => getComputedStyle(element).color.match(/[0-9]+/)[0] > 128 ? 'dark' : 'light'"
LAYERS = """[...new Set([...document.styleSheets].filter(({href}) => !href?.endsWith("host.css"))
  .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.layerName ?? "none")))]"""


def stored_cards(world):
    return [json.loads(message["flags"]["croupier"]["card"]) for message in world.foundry.all("ChatMessage")]


def test_foundry_sends_a_player_no_token_concealed_tn_or_secret_roll(new_world):
    world = new_world(version=14)
    gm = world.open(GM)
    code = world.pairing_code()
    gm.open_setup()
    gm.pair_by_hand(world.link.url, code)
    gm.reaches("online")
    ben = world.join(BEN)

    call = gm.intent("check.call", character=BO, tn=CONCEALED_TN, concealed=True)["data"]["roll"]
    world.console.do("check.roll", character=BO, roll=call, ring="air", faces=[3, 5])
    world.console.do("check.keep", roll=call, dice=[1])
    gm.intent("check.roll", character=AKI, ring="earth", skill="tea-lore", secret=True, seize=True, reason="Poison")
    gm.intent("points.spend", character=BO, reason="The last word")
    expect(ben.cards.last).to_contain_text("The last word")
    expect(gm.cards.filter(has_text=f"{CONCEALED_TN:,}")).to_have_count(1)
    expect(ben.cards.filter(has_text="TN concealed")).to_have_count(1)

    sent = "".join(world.foundry.sent[BEN])
    assert "The last word" in sent
    for secret in (
        *gm.tokens,
        *ben.tokens,
        world.console.token,
        code,
        str(CONCEALED_TN),
        f"{CONCEALED_TN:,}",
        "Poison",
        "ea-lore",
        "ea lore",
    ):
        assert secret not in sent + ben.page.content()
    assert [card["roll"]["id"] for card in stored_cards(world) if card["roll"]] == [call]


def test_an_override_in_the_console_shows_on_the_actor_and_in_chat(new_world):
    world = new_world()
    gm = world.pair()
    reason = "<b>Bold</b> [[1d6]] @UUID[Actor.ronin]"
    world.console.do("gm.points", character=BO, set=3, reason=reason)
    gm.sees(BO, POINTS, 3)
    expect(gm.cards.last).to_contain_text("Bo gains 2 Void points by the GM's ruling.")
    expect(gm.cards.last).to_contain_text(reason)
    content = world.foundry.all("ChatMessage")[-1]["content"]
    assert not any(markup in content for markup in ("<b>", "[[", "@UUID"))


def test_a_roll_has_one_card_that_follows_it_and_each_die_is_animated_once(new_world, check_accessibility):
    world = new_world(version=14)
    gm = world.pair()
    roll = world.console.do("check.roll", character=AKI, ring="air", tn=2, traits=[{"trait": "sure"}], faces=[1, 6])[
        "roll"
    ]
    card = gm.cards.filter(has_text="Air")
    expect(card).to_have_count(1)
    world.console.do("check.reroll", roll=roll, dice=[0], faces=[1])
    world.console.do("check.keep", roll=roll, dice=[1], faces=[5])
    world.console.do("check.keep", roll=roll, dice=[2])
    expect(card).to_contain_text("Success")
    check_accessibility(gm.page, ".cr-chat")

    world.console.do("gm.undo", roll=roll)
    expect(card).to_contain_text("This was undone.")
    assert gm.animations == [["RingDie 6:1", "RingDie 6:6"], ["RingDie 6:1"], ["RingDie 6:5"]]


def test_a_card_takes_the_theme_of_the_log_and_every_style_is_in_the_modules_layer(new_world):
    world = new_world()
    gm = world.pair()
    world.check(AKI, [5, 5], tn=1)
    gm.say("/void")
    card = gm.cards.locator(".cr-roll, .cr-static").first
    expect(card).to_contain_text("Success")
    expect(gm.panel.locator(".cr-card").first).to_be_visible()
    for outer, log in [("dark", "light"), ("light", "dark")]:
        gm.page.evaluate(SET_THEMES, [outer, log])
        for shown, theme in [(card, log), (gm.mark, outer), (gm.panel.locator(".cr-card").first, outer)]:
            assert shown.evaluate(THEME_BY_TEXT) == theme
    assert gm.page.evaluate(LAYERS) == ["modules"]


def test_a_card_that_a_player_scribe_may_not_update_is_overlaid_and_later_repaired(new_world):
    world = new_world()
    gm = world.pair()
    ana = world.join(ANA)
    roll = world.console.do("check.roll", character=BO, ring="air", tn=1, faces=[3, 5])["roll"]
    card = ana.cards.filter(has_text="Air")
    expect(card).to_have_count(1)
    gm.leave()

    world.console.do("check.keep", roll=roll, dice=[1])
    world.console.do("points.spend", character=BO, reason="Posted by a player")
    expect(ana.cards.last).to_contain_text("Posted by a player")
    expect(card).to_contain_text("Success")
    assert stored_cards(world)[0]["roll"]["step"] == "keep"
    expect(ana.notices).to_have_count(0)

    gm.enter()
    eventually(lambda: stored_cards(world)[0]["roll"]["step"] == "done")


def test_a_new_scribe_catches_up_on_20_cards_and_posts_no_deleted_one_again(new_world):
    world = new_world()
    gm = world.pair()
    world.console.do("points.spend", character=AKI, reason="Deleted")
    expect(gm.cards.last).to_contain_text("Deleted")
    gm.delete(world.foundry.creations[-1])
    gm.enter().reaches("online")
    world.console.do("points.spend", character=AKI, reason="Kept")
    expect(gm.cards.last).to_contain_text("Kept")
    expect(gm.cards.filter(has_text="Deleted")).to_have_count(0)

    world.cut(gm)
    for number in range(24):
        world.console.do("gm.points", character=BO, set=2 + number % 2, reason=f"Missed {number}")
    world.restore(gm)
    expect(gm.cards.last).to_contain_text("Missed 23")
    expect(gm.cards.filter(has_text="Missed")).to_have_count(20)


@pytest.mark.parametrize("duplicate_ids", ["throw", "overwrite"])
def test_a_card_whose_acknowledgement_was_lost_is_not_posted_again(new_world, duplicate_ids):
    world = new_world(duplicate_ids=duplicate_ids)
    gm = world.pair()
    gm.sees_mirrored(AKI)
    world.link.go_silent()
    world.console.do("check.roll", character=AKI, ring="air")
    expect(gm.cards).to_have_count(1)

    world.cut(gm)
    world.restore(gm)
    world.console.do("points.spend", character=BO)
    expect(gm.cards).to_have_count(2)
    assert len(world.foundry.creations) == 2
    assert len(gm.animations) == 1
    expect(gm.notices).to_have_count(0)
