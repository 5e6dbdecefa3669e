"""The roster, the two-way mirror, and what happens to sheets while the service is down."""

from playwright.sync_api import expect

from tests.browser.foundry.driver import API
from tests.browser.foundry.worlds import (
    AKI,
    ANA,
    BEN,
    BO,
    GM,
    KATANA,
    LEFT_RONIN,
    LEFT_TOKEN,
    POINTS,
    RIGHT_RONIN,
    RIGHT_TOKEN,
    RONIN,
    STRIFE,
    samurai_actor,
)
from tests.support import eventually, has, samurai

RAZOR_EDGED, DAMAGED = {"id": "L5RCorePro000001", "name": "Tranchant"}, {"id": "L5RCorePro000003", "name": "Damaged"}


def test_a_sheet_edit_is_a_gms_override_or_a_players_spend_or_request(new_world):
    world = new_world()
    gm = world.pair()
    ana = world.join(ANA)
    ana.sees_mirrored(AKI)
    gm.edit(AKI, {POINTS: 2})
    ana.sees(AKI, POINTS, 2)
    ana.edit(AKI, {POINTS: "1", STRIFE: 4, "system.fatigue.value": 3})
    ana.sees(AKI, STRIFE, 4)
    ana.sees(AKI, POINTS, 1)
    ana.sees(AKI, "system.fatigue.value", 3)

    ana.edit(AKI, {POINTS: 3, STRIFE: 4})
    expect(ana.notices).to_contain_text(["Your request has gone to the GM"])
    assert ana.value(AKI, POINTS) == 1
    [offer] = world.view["offers"]
    world.console.do("gm.answer", offer=offer, grant=True)
    ana.sees(AKI, POINTS, 3)
    assert world.causes(AKI) == [("start", 3), ("override", -1), ("manual", -1), ("granted", 2)]


def test_an_imported_character_keeps_the_sheets_points_when_the_gm_says_so(new_world):
    world = new_world()
    world.console.do("character.put", id=BO, name="Bo", kind="pc", sheet=samurai())
    world.pair().sees_mirrored(BO)
    assert world.causes(BO) == [("start", 2), ("override", -1)]


def test_the_roster_follows_tokens_owners_and_items(new_world):
    world = new_world(version=14)
    gm = world.pair()
    ana = world.join(ANA)
    assert set(world.view["characters"]) == {AKI, BO}
    gm.page.evaluate("(scene) => standIn.viewScene(scene)", gm.create("Scene", name="Elsewhere"))
    ana.target(LEFT_TOKEN)
    world.holds(LEFT_RONIN, "name", "Tall ronin")
    gm.edit(RIGHT_TOKEN, {"hidden": True})
    gm.create("Combatant", gm.create("Combat", round=0), token=RIGHT_TOKEN)
    world.holds(RIGHT_RONIN, "hidden", True)
    gm.click_on_sheet(RONIN, skillCatId="martial")
    ana.until(f"(id) => {API}.view.characters[id]?.name === 'A ronin'", RONIN)
    seen = ana.page.evaluate(f"{API}.view.characters")
    assert RIGHT_RONIN not in seen
    assert "Sato" not in str(seen)

    gm.edit(RIGHT_TOKEN, {"hidden": False, "name": "Ambusher"})
    gm.edit(RONIN, {"system.rings.fire": 5})
    gm.edit(BO, {f"ownership.{ANA}": 3})
    gm.create("Item", BO, name="Iron Stance", type="technique", system={})
    gm.delete(LEFT_TOKEN)
    world.holds(RIGHT_RONIN, "name", "Ambusher")
    world.holds(BO, "owners", [ANA, BEN])
    eventually(lambda: world.sheet(BO)["abilities"] and LEFT_RONIN not in world.view["characters"])
    eventually(lambda: world.sheet(RIGHT_RONIN)["rings"]["fire"] == 5)

    [(technique, ability)] = world.sheet(BO)["abilities"].items()
    assert ability["cost"] == 0
    priced = {technique: ability | {"cost": 1, "per": "scene"}}
    world.console.do("character.edit", character=BO, name="Bo the Younger", sheet={"abilities": priced})
    gm.edit(BO, {"system.rings.fire": 4})
    eventually(lambda: world.sheet(BO)["rings"]["fire"] == 4)
    assert (world.view["characters"][BO]["name"], world.sheet(BO)["abilities"]) == ("Bo the Younger", priced)

    for _ in range(2):
        gm.edit(BO, {"system.rings.air": "<b>tall</b>"})
    expect(gm.notices).to_have_count(1)
    expect(gm.notices).to_contain_text("`system.rings.air` should be a whole number from 1 to 9, but is '<b>tall</b>'")


def test_no_id_comes_from_a_name(new_world):
    world = new_world()
    gm = world.pair()
    ana = world.join(ANA)
    npc = samurai_actor("Kachiko the Poisoner", GM, 2) | {"type": "npc", "prototypeToken": {"name": "Old servant"}}
    actor = gm.create("Actor", **npc | {"system": world.foundry.documents[RONIN]["system"]})
    gm.create("Item", actor, name="Kachiko's venom", type="technique", system={})
    token = gm.create("Token", "Scene.gate", name="Old servant", actorId=actor.split(".")[1], actorLink=False)
    ana.target(token)
    servant = f"{token}.{actor}"
    gm.sees_mirrored(servant)
    world.check(servant, [5, 5], tn=1)
    expect(ana.cards).to_contain_text(["Success"])

    seen = ana.page.evaluate(f"Promise.all([{API}.view, {API}.query('history')])")
    assert "Old servant" in str(seen)
    made = [seen, world.foundry.all("ChatMessage"), list(world.sheet(servant)["abilities"])]
    assert "kachiko" not in str(made).lower()


def test_a_weapon_harmed_by_a_parry_reaches_its_item_before_any_sheet_is_sent(new_world):
    world = new_world()
    gm = world.pair()
    gm.sees_mirrored(AKI)
    world.cut(gm)
    roll = world.console.do("strike.inflict", character=AKI, severity=6)["roll"]
    world.console.do("check.roll", character=AKI, roll=roll, ring="air")
    world.console.do("void.parry", roll=roll, weapon="katana")
    gm.edit(KATANA, {"system.readied": False})

    world.restore(gm)
    gm.sees(KATANA, "system.properties", [RAZOR_EDGED, DAMAGED])
    eventually(lambda: not world.sheet(AKI)["weapons"]["katana"]["readied"])
    assert world.sheet(AKI)["weapons"]["katana"]["qualities"] == ["razor_edged", "damaged"]

    gm.edit(KATANA, {"system.properties": [RAZOR_EDGED]})
    eventually(lambda: world.sheet(AKI)["weapons"]["katana"]["qualities"] == ["razor_edged"])
    assert gm.value(KATANA, "system.properties") == [RAZOR_EDGED]


def test_while_the_service_is_down_foundry_works_and_the_gm_settles_sheet_edits_after(new_world, check_accessibility):
    world = new_world()
    gm = world.pair()
    ana = world.join(ANA)
    gm.sees_mirrored(AKI)
    world.cut(gm, ana)
    ana.click_on_sheet(AKI, skillId="melee")
    assert ana.page.evaluate("standIn.systemRollerOpenedFor") == ["melee"]
    assert ana.page.evaluate(f"(id) => {API}.spend(id).catch((error) => error.code)", AKI) == "offline"
    ana.edit(AKI, {POINTS: 1, STRIFE: 5})
    world.console.do("strife.adjust", character=AKI, set=2)

    world.restore(ana, gm)
    expect(gm.disputes.get_by_role("heading", level=2)).to_have_text(["Aki: Void points", "Aki: strife"])
    check_accessibility(gm.page, "#croupier-disputes")
    expect(ana.disputes).to_have_count(0)
    has(world.view["characters"][AKI], points=3, strife=2)
    assert (ana.value(AKI, POINTS), ana.value(AKI, STRIFE)) == (1, 5)

    gm.press("Keep the sheet's: 1", gm.disputes)
    gm.press("Keep Croupier's: 2", gm.disputes)
    expect(gm.disputes).to_have_count(0)
    ana.sees(AKI, STRIFE, 2)
    assert ana.value(AKI, POINTS) == 1
    assert world.causes(AKI) == [("start", 3), ("override", -2)]


def test_an_edit_sent_into_a_dying_connection_stays_on_the_sheet(new_world):
    world = new_world()
    gm = world.pair()
    gm.sees_mirrored(AKI)
    world.link.go_silent()
    gm.edit(AKI, {POINTS: 1})
    world.cut(gm)
    gm.sees(AKI, POINTS, 1)

    gm.enter()
    world.restore(gm)
    expect(gm.disputes).to_contain_text("Keep the sheet's: 1")
