"""Each fault that users of similar modules report, shown not to happen."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.foundry.driver import API
from tests.browser.foundry.proxy import self_signed
from tests.browser.foundry.worlds import (
    AKI,
    ANA,
    BEN,
    BO,
    DEPUTY,
    GM,
    LEFT_RONIN,
    LEFT_TOKEN,
    POINTS,
    RIGHT_RONIN,
    RIGHT_TOKEN,
    RONIN,
)
from tests.support import eventually


def cards_of(tab, text):
    return tab.cards.filter(has_text=text)


@pytest.mark.parametrize(("version", "second"), [(13, DEPUTY), (14, GM)], ids=["two GMs", "two tabs"])
def test_two_gms_or_two_tabs_double_no_roll_or_card(new_world, version, second):
    world = new_world(version=version)
    gm = world.pair()
    other = world.join(second, beside=gm if second == GM else None)
    gm.sees_mirrored(AKI)
    gm.intent("check.roll", character=AKI, ring="fire", seize=True, reason="For the gate")
    other.sees(AKI, POINTS, 2)
    expect(cards_of(other, "For the gate")).to_have_count(1)

    gm.leave()
    world.console.do("points.spend", character=AKI, reason="After the handover")
    expect(cards_of(other, "After the handover")).to_have_count(1)
    assert len(world.view["rolls"]) == 1
    assert len(world.foundry.creations) == len(set(world.foundry.creations))
    assert len(other.animations) == 1
    expect(other.notices).to_have_count(0)


def test_a_players_change_counts_with_no_gm_online(new_world):
    world = new_world()
    gm = world.pair()
    ana = world.join(ANA)
    gm.leave()
    ana.enter().reaches("online")

    ana.edit(AKI, {POINTS: 2})
    ana.edit(f"{AKI}.Item.katana", {"system.readied": False})
    ana.sees(AKI, POINTS, 2)
    expect(cards_of(ana, "Aki spends 1 Void point")).to_have_count(1)
    eventually(lambda: not world.sheet(AKI)["weapons"]["katana"]["readied"])
    assert world.causes(AKI) == [("start", 3), ("manual", -1)]


def test_a_player_who_joins_before_the_gm_is_signed_in_when_the_gm_comes(new_world):
    world = new_world(version=14)
    gm = world.pair()
    gm.leave()
    ana = world.open(ANA).reaches("waiting")
    gm.enter()
    ana.reaches("online")
    assert world.view["users"][ANA]["role"] == "player"


def test_players_cannot_read_the_gms_token_from_a_setting(new_world):
    world = new_world()
    gm = world.pair()
    ana = world.join(ANA)
    [gm_token], [own_token] = gm.tokens, ana.tokens
    assert world.foundry.settings["croupier.service"] == {"url": world.link.url, "table": world.table.id}
    stored = ana.page.evaluate("JSON.stringify(localStorage)")
    assert own_token in stored
    assert gm_token not in stored + json.dumps([world.foundry.documents, world.foundry.settings])


def test_a_cached_counter_does_not_overwrite_newer_values_at_login(new_world):
    world = new_world()
    gm = world.pair()
    gm.sees_mirrored(AKI)
    gm.leave()
    world.console.do("gm.points", character=AKI, set=0)

    gm.enter()
    gm.reaches("online").sees(AKI, POINTS, 0)
    expect(gm.disputes).to_have_count(0)
    assert world.causes(AKI) == [("start", 3), ("override", -3)]


def test_two_spends_at_once_count_as_two(new_world):
    world = new_world()
    gm = world.pair()
    first = world.join(ANA)
    second = world.join(ANA, beside=first)
    gm.sees_mirrored(AKI)
    # While Foundry's server is held, no mirror gets through, so both tabs lower the same 3 to 2.
    with world.foundry.lock:
        for tab in (first, second):
            assert tab.value(AKI, POINTS) == 3
            tab.page.evaluate("([id, edit]) => void foundry.utils.fromUuidSync(id).update(edit)", [AKI, {POINTS: 2}])
        world.holds(AKI, "points", 1)
    gm.sees(AKI, POINTS, 1)


def test_a_double_click_pays_once(new_world):
    world = new_world(version=14)
    world.pair()
    ana = world.join(ANA)
    ana.sees_mirrored(AKI)
    twice = "([id, edit]) => Promise.all([0, 1].map(() => foundry.utils.fromUuidSync(id).update(edit)))"
    ana.page.evaluate(twice, [AKI, {POINTS: 2}])
    ana.sees(AKI, POINTS, 2)

    ana.say("/void")
    ana.panel.get_by_role("button", name=re.compile("^Spend")).click()
    ana.panel.locator(".cr-tool [type=submit]").dblclick()
    ana.sees(AKI, POINTS, 1)
    ana.intent("strife.adjust", character=AKI, add=1)  # One connection's intents are handled in order.
    assert world.causes(AKI) == [("start", 3), ("manual", -1), ("manual", -1)]


def test_no_spend_goes_through_at_0_points(new_world):
    world = new_world()
    world.pair()
    ben = world.join(BEN)
    ben.page.evaluate(f"(id) => {API}.spend(foundry.utils.fromUuidSync(id))", BO)
    ben.sees(BO, POINTS, 0)

    ben.edit(BO, {POINTS: -1})
    expect(ben.notices).to_have_text(["Bo has no Void point to spend."])
    assert ben.page.evaluate(f"(id) => {API}.spend(id).catch((error) => error.code)", BO) == "no_points"
    assert ben.value(BO, POINTS) == 0
    assert world.causes(BO) == [("start", 1), ("manual", -1)]


def test_a_hidden_roll_shows_in_3d_dice_only_to_those_in_it(new_world):
    world = new_world()
    gm = world.pair()
    ben = world.join(BEN)
    roll = world.console.do("check.roll", character=AKI, ring="air", secret=True, faces=[3, 5])["roll"]
    world.console.do("check.roll", character=BO, ring="air", reason="In the open", faces=[1, 2])
    for tab in (gm, ben):
        expect(cards_of(tab, "In the open")).to_have_count(1)
    secret, public = ["RingDie 6:3", "RingDie 6:5"], ["RingDie 6:1", "RingDie 6:2"]
    assert ben.animations == [public]
    assert gm.animations == [secret, public]

    world.console.do("gm.reveal", roll=roll)
    expect(cards_of(gm, "Air")).to_have_count(2)
    assert gm.animations == [secret, public]


def test_a_change_hits_the_unlinked_token_and_not_the_sidebar_actor(new_world):
    world = new_world(version=14)
    gm = world.pair()
    for token in (LEFT_TOKEN, RIGHT_TOKEN):
        gm.target(token)
    gm.sees_mirrored(LEFT_RONIN, RIGHT_RONIN)

    world.console.do("points.spend", character=LEFT_RONIN)
    gm.sees(LEFT_RONIN, POINTS, 1)
    gm.edit(RIGHT_RONIN, {POINTS: 3})
    gm.sees(RIGHT_RONIN, POINTS, 3)
    assert (gm.value(RONIN, POINTS), gm.value(LEFT_RONIN, POINTS)) == (2, 1)
    assert RONIN not in world.view["characters"]


@pytest.mark.parametrize("scheme", ["https", "http"])
def test_the_socket_follows_the_services_scheme(new_world, tmp_path, scheme):
    world = new_world(tls=self_signed(tmp_path) if scheme == "https" else None)
    gm = world.open(GM)
    sockets = []
    gm.page.on("websocket", lambda socket: sockets.append(socket.url))
    world.pair(gm)
    assert gm.page.url.startswith(f"{scheme}://")
    assert set(sockets) == {world.link.url.replace("http", "ws") + "/ws"}


def test_a_path_prefix_is_kept(new_world):
    world = new_world(prefix="/games/croupier")
    gm = world.open(GM)
    gm.open_setup()
    gm.pair_by_hand(f"{world.link.url}/foundry/module.json", world.pairing_code())
    gm.reaches("online")
    assert world.foundry.settings["croupier.service"]["url"] == f"{world.link.origin}/games/croupier"


@pytest.mark.parametrize("version", [13, 14])
def test_slash_commands_work_in_both_versions(new_world, version):
    world = new_world(version=version)
    gm = world.pair()
    for send in (gm.say, lambda text: gm.page.evaluate("(text) => ui.chat.processMessage(text)", text)):
        for command in ("/void", "/plot"):
            send(command)
            expect(gm.panel).to_be_visible()
            gm.press("Close window")
    gm.say("/voidwalker")
    expect(cards_of(gm, "/voidwalker")).to_have_count(1)
    expect(cards_of(gm, "/")).to_have_count(1)


def test_reconnects_show_no_notices(new_world):
    world = new_world()
    gm = world.pair()
    for _ in range(4):
        world.cut(gm)
        expect(gm.mark).to_have_text("Croupier: offline")
        world.restore(gm)
    world.console.do("gm.points", character=AKI, set=1)
    gm.sees(AKI, POINTS, 1)
    expect(gm.notices).to_have_count(0)
    expect(gm.page.locator(".application")).to_have_count(0)
