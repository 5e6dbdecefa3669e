"""What a group already uses in an `l5r5e` world: the toolbox, add-ons, effects, conditions and the tracker."""

import pytest
from playwright.sync_api import expect

from tests.browser.foundry.driver import API
from tests.browser.foundry.worlds import (
    AKI,
    AKI_TOKEN,
    ANA,
    ARMOR,
    BO,
    FATIGUE,
    GM,
    KATANA,
    LEFT_RONIN,
    LEFT_TOKEN,
    POINTS,
    RIGHT_RONIN,
    RIGHT_TOKEN,
    RONIN,
    STRIFE,
    full_kit,
)
from tests.support import eventually, has, samurai

CONCEALED_TN = 739_151
ADD_ON = "l5r5e-combat-helper"
TOKENS = {AKI: AKI_TOKEN, LEFT_RONIN: LEFT_TOKEN, RIGHT_RONIN: RIGHT_TOKEN}
STRIKE = {"action": "attack", "skill": "melee", "item": "katana", "tn": 2, "faces": [5, 5, 1, 1]}


def has_default(world, tn, *, concealed):
    wanted = {"default_tn": tn, "default_concealed": concealed}
    eventually(lambda: wanted.items() <= world.view["table"].items(), f"the table to have {wanted}")


def roll_and_discard(tab, actor, **click):
    tab.click_on_sheet(actor, **click)
    return discarded(tab)


def discarded(tab, **how):
    """Roll what the form holds, and put the form away."""
    roll = tab.roll(**how)
    tab.world.console.do("gm.discard", roll=roll["id"])
    tab.press("Close window")
    return roll


def test_the_toolbox_sets_the_tn_and_its_buttons_act_once(new_world):
    world = new_world()
    gm = world.pair()
    ana = world.join(ANA)
    gm.page.evaluate("standIn.openToolbox()")
    for tn in (3, 4):
        gm.use_toolbox("change_difficulty")
        has_default(world, tn, concealed=False)
    has(roll_and_discard(ana, AKI, skillId="courtesy"), tn=4, ring="void")
    has(roll_and_discard(ana, AKI, skillId="melee", itemUuid=KATANA), tn=4, action="attack")
    has(roll_and_discard(ana, AKI, skillsList="melee", difficulty="1"), tn=1)

    gm.use_toolbox("toggle_hide_difficulty")
    has_default(world, 4, concealed=True)
    expect(gm.question).to_contain_text("sends it to every browser")
    gm.question.get_by_label("Concealed TN").fill(str(CONCEALED_TN))
    gm.press("Conceal it in Croupier", gm.question)
    has_default(world, CONCEALED_TN, concealed=True)
    has(roll_and_discard(ana, AKI, skillId="melee", itemUuid=KATANA), tn=CONCEALED_TN, concealed=True)
    assert str(CONCEALED_TN) not in "".join(world.foundry.sent[ANA])

    world.console.do("check.default_tn", tn=3, concealed=False)
    eventually(lambda: gm.setting("l5r5e.initiative-difficulty-hidden") is False)
    assert gm.setting("l5r5e.initiative-difficulty-value") == 3
    gm.use_toolbox("toggle_hide_difficulty")
    has_default(world, 3, concealed=True)

    scene = world.view["table"]["scene"]
    gm.toggle(BO, "exhausted")
    for actor in (AKI, BO):
        gm.edit(actor, {STRIFE: 7})
        gm.sees(actor, STRIFE, 7)
    gm.edit(RONIN, {STRIFE: 7})
    eventually(lambda: world.sheet(BO)["exhausted"])
    world.console.do("condition.set", character=AKI, condition="bleeding", on=True)
    gm.use_toolbox("scene_end", button="right", click_count=2)
    warning = gm.page.get_by_role("dialog", name="End the scene")
    expect(warning).to_contain_text("Aki")
    gm.press("End the scene", warning)
    gm.sees(RONIN, STRIFE, 4)
    assert [(gm.value(each, STRIFE), gm.value(each, FATIGUE)) for each in (AKI, BO)] == [(4, 5), (7, 9)]
    assert world.view["table"]["scene"] == scene + 1

    expect(gm.notices).to_have_count(1)
    gm.use_toolbox("sleep", button="right")
    expect(gm.notices).to_have_count(2)
    world.holds(AKI, "fatigue", 1)
    world.holds(BO, "fatigue", 5)
    eventually(lambda: not world.sheet(BO)["exhausted"])

    gm.use_toolbox("reset_void")
    ana.sees(AKI, POINTS, 2)
    has(world.console.ledger(AKI)[-1], delta=-1, reason="Reset Void, in the toolbox")
    assert world.causes(BO) == [("start", 1)]  # A left click leaves out those whose player is away.
    expect(gm.question).to_have_count(0)


def test_damage_is_applied_once_by_whichever_the_gm_chooses(new_world):
    world = new_world(version=14, add_ons=[ADD_ON])
    gm = world.pair()
    expect(gm.question).to_contain_text("only one should")
    gm.target(LEFT_TOKEN)
    gm.sees_mirrored(AKI, LEFT_RONIN)

    def strike(fatigue):
        world.check(AKI, **STRIKE, target=LEFT_RONIN, reason=f"Up to {fatigue}")
        card = gm.cards.filter(has_text=f"Up to {fatigue}")
        expect(card.last).to_contain_text("Success")
        expect(card).to_have_count(1)
        gm.sees(LEFT_RONIN, FATIGUE, fatigue)

    strike(fatigue=4)  # With no answer yet, Croupier applies it.
    gm.press("Combat Helper", gm.question)
    eventually(lambda: not world.view["table"]["settings"]["apply_harm"])
    strike(fatigue=8)

    world.console.do("settings.set", apply_harm=True)
    gm.press("Croupier", gm.question)
    expect(gm.question).to_have_count(0)
    assert gm.setting(f"{ADD_ON}.l5r5eCombatHelper") is False
    strike(fatigue=12)
    has(world.view["characters"][LEFT_RONIN], fatigue=12)
    gm.sees_statuses(LEFT_RONIN, "incapacitated")

    gm.edit(LEFT_TOKEN, {"hidden": True})
    world.holds(LEFT_RONIN, "hidden", True)
    world.check(LEFT_RONIN, [5, 5], tn=1)
    world.check(BO, [4, 5], tn=1)
    read = "game.messages.contents.at(-1)"
    gm.until(f"{read}.speaker.actor === 'bo' && {read}.rolls[0]?.l5r5e?.rnkEnded")
    has(gm.page.evaluate(f"{read}.rolls[0].l5r5e.summary"), totalSuccess=2, totalBonus=1, strife=1)
    assert gm.page.evaluate(f"{read}.rolls[0].l5r5e.strifeApplied") == 1
    gm.sees(BO, STRIFE, 1)
    assert {each["speaker"].get("actor") for each in world.foundry.all("ChatMessage")} <= {"aki", "bo", None}


def test_a_technique_opens_with_its_action_the_readied_weapon_and_every_target(new_world):
    world = new_world()
    world.foundry.documents |= full_kit(AKI)
    world.foundry.documents[RONIN]["system"]["void_points"] = {"value": 0, "max": 1}
    gm = world.pair()
    ana = world.join(ANA)
    kata = {"itemUuid": f"{AKI}.Item.kit0", "ringId": "void", "skillsList": "melee", "difficulty": "2"}
    has(roll_and_discard(ana, AKI, skillId="melee", itemUuid=f"{AKI}.Item.kit18"), item="kit18")  # It is not readied.
    gm.toggle(AKI, "dazed")
    gm.edit(AKI, {"system.stance": "water"})
    ana.target(LEFT_TOKEN, RIGHT_TOKEN)
    gm.sees_mirrored(LEFT_RONIN, RIGHT_RONIN)
    world.holds(LEFT_RONIN, "points", 2)  # Half its Void ring, since its sheet's points are blank.

    ana.click_on_sheet(AKI, **kata)
    ana.press("Save", ana.page.get_by_role("dialog", name="What does Way of the Heron do?"))
    expect(ana.roll_button).to_contain_text("Attack")
    roll = discarded(ana)
    has(roll, technique="kit0", item="katana", action="attack", ring="water", skill="melee", tn=4)
    assert [each["id"] for each in roll["targets"]] == [LEFT_RONIN, RIGHT_RONIN]

    # What its owner told outlasts a sync, and leads over what the sheet says.
    ana.intent("ability.tell", character=AKI, ability="kit0", tn=3)
    gm.toggle(AKI, "dazed")
    ana.edit(AKI, {"system.rings.fire": 4})
    eventually(lambda: world.sheet(AKI)["rings"]["fire"] == 4)
    world.holds(AKI, "conditions", None)
    has(roll_and_discard(ana, AKI, **kata), technique="kit0", tn=3)

    # No add-on is given a hit that Croupier has applied, whether or not Croupier knows of it.
    world.check(AKI, **STRIKE, technique="kit0", targets=[LEFT_RONIN, RIGHT_RONIN], reason="Both")
    expect(gm.cards.filter(has_text="Both")).to_contain_text(["Success"])
    for each in (LEFT_RONIN, RIGHT_RONIN):
        gm.sees(each, FATIGUE, 4)
    assert not any(roll.get("l5r5e") for each in world.foundry.all("ChatMessage") for roll in each["rolls"])


def test_prepared_values_fatigue_and_conditions_agree_on_both_sides(new_world):
    world = new_world()
    # Bo is at the table already, with no fatigue and no conditions.
    world.console.do("character.put", id=BO, name="Bo", kind="pc", sheet=samurai())
    gm = world.open(GM)
    gm.toggle(BO, "prone")
    gm.press("Croupier: not paired", gm.mark)
    gm.press("Take the game's starting points", gm.setup)
    gm.pair_by_hand(world.link.url, world.pairing_code())
    ana = world.join(ANA)
    world.holds(BO, "conditions", ["prone"])
    for actor in (AKI, BO):
        world.holds(actor, "fatigue", 9)
        assert gm.value(actor, FATIGUE) == 9

    ana.edit(AKI, {"system.modifiers.character.composure": 2})
    world.holds(AKI, "composure", 10)
    effect = gm.create("ActiveEffect", AKI, changes=[{"key": "system.modifiers.character.composure", "value": "2"}])
    world.holds(AKI, "composure", 12)
    ana.edit(AKI, {STRIFE: 11, FATIGUE: 2})
    ana.sees(AKI, STRIFE, 11)
    ana.sees(AKI, FATIGUE, 2)
    has(world.view["characters"][AKI], compromised=False, fatigue=2)
    gm.delete(effect)
    world.holds(AKI, "compromised", True)
    for strife, statuses in ((12, ["compromised"]), (0, [])):
        world.console.do("strife.adjust", character=AKI, set=strife)
        ana.sees(AKI, STRIFE, strife)
        ana.sees_statuses(AKI, *statuses)

    world.console.do("settings.set", paused=True)
    ana.edit(AKI, {STRIFE: 20})
    expect(ana.notices).to_contain_text(["paused"])
    ana.sees_statuses(AKI)
    assert ana.value(AKI, STRIFE) == 0
    world.console.do("settings.set", paused=False)

    ana.toggle(AKI, "dazed")
    world.holds(AKI, "conditions", ["dazed"])
    world.console.do("condition.set", character=AKI, condition="dead", on=True)
    ana.sees_statuses(AKI, "dazed", "dead")
    for status in ("dead", "dazed"):  # Only the GM clears the first.
        ana.toggle(AKI, status)
    ana.sees_statuses(AKI, "dead")
    gm.toggle(AKI, "dead")
    world.holds(AKI, "conditions", None)
    expect(gm.disputes).to_have_count(0)


HOLD_SYNCS = """() => {
  const { send } = WebSocket.prototype;
  window.heldSyncs = [];
  WebSocket.prototype.send = function (frame) {
    if (/"(actor|sheet).sync"/.test(frame) && frame.includes("Aki")) heldSyncs.push([this, frame]);
    else send.call(this, frame);
  };
  window.releaseSyncs = () => {
    WebSocket.prototype.send = send;
    for (const [socket, frame] of heldSyncs) socket.send(frame);
  };
}"""


def test_armor_is_damaged_by_a_strike_that_crosses_an_edit_and_is_repaired_on_the_sheet(new_world):
    world = new_world()
    gm = world.pair()
    gm.sees_mirrored(AKI, BO)
    ana = world.join(ANA)
    for tab in (gm, ana):
        tab.page.evaluate(HOLD_SYNCS)
    ana.edit(AKI, {"system.social.glory": 77})
    for tab in (gm, ana):
        tab.until("heldSyncs.some(([, frame]) => frame.includes('77'))")
    roll = world.console.do("strike.inflict", character=AKI, severity=1)["roll"]
    world.check(AKI, [1, 1, 1], roll=roll, action="other")
    for tab in (gm, ana):
        tab.page.evaluate("releaseSyncs()")
        tab.intent("sheet.edit", character=AKI, sheet={})  # Answered after the sync.
        has(world.sheet(AKI), glory=77)
        assert world.sheet(AKI)["armor"]["qualities"] == ["damaged"]
    gm.sees(ARMOR, "system.properties", [{"id": "L5RCorePro000003", "name": "Damaged"}])
    eventually(lambda: "damaged" in ana.value(AKI, "flags.croupier.mirrored.items"))  # It is written last.
    ana.edit(ARMOR, {"system.properties": []})
    eventually(lambda: world.sheet(AKI)["armor"]["qualities"] == [])
    expect(gm.disputes).to_have_count(0)


def test_a_computed_tn_is_worked_out_or_asked_of_the_gm(new_world):
    world = new_world(version=14)
    gm = world.pair()
    ana = world.join(ANA)
    gm.edit(RIGHT_RONIN, {"system.vigilance": 5, "system.focus": 6, "system.social.status": 10})
    item = gm.create("Item", AKI, name="Cutting remark", type="technique", system={"skill": "courtesy,melee"})
    eventually(lambda: world.sheet(AKI)["abilities"])
    ana.intent("ability.tell", character=AKI, ability=item.split(".")[-1], effect={"type": "none"}, action="scheme")
    technique = {"itemUuid": item, "skillsList": "courtesy,melee", "ringId": "fire"}

    ana.click_on_sheet(AKI, difficulty="@S:focus", **technique)
    expect(ana.roll_button).to_be_enabled()
    expect(ana.panel.locator(".cr-roll-form")).not_to_contain_text("Fitness")
    has(discarded(ana), tn=5, concealed=False, skill="melee")
    ana.target(LEFT_TOKEN, RIGHT_TOKEN)
    world.holds(RIGHT_RONIN, "name", "Short ronin")
    has(roll_and_discard(ana, AKI, difficulty="@T:vigilance|max", **technique), tn=5, concealed=True)
    for formula, tn in [("@T:vigilance|min", 3), ("@T:vigilance|max(statusRank)", 3), ("@T:focus|max", 6)]:
        ana.click_on_sheet(AKI, difficulty=formula, **technique)
        has(discarded(ana, called=True), tn=tn, concealed=True)

    ana.click_on_sheet(AKI, difficulty="@T:patience", **technique)
    gm.press("Decline", gm.question)
    expect(ana.notices.last).to_contain_text("The GM has set no TN")
    expect(ana.panel).to_have_count(0)
    ana.click_on_sheet(AKI, difficulty="@T:patience", **technique)
    gm.question.get_by_role("spinbutton").fill("7")
    gm.press("Call for the check", gm.question)
    has(discarded(ana, called=True), tn=7, concealed=True, ring="fire", skill="melee")

    gm.leave()
    ana.until("!game.users.activeGM")
    ana.click_on_sheet(AKI, difficulty="@T:focus", **technique)
    expect(ana.notices.last).to_contain_text("no GM is here")


@pytest.mark.parametrize("version", [13, 14])
def test_an_unprepared_characters_initiative_opens_as_surprised(new_world, version):
    world = new_world(version=version)
    world.foundry.documents[AKI]["system"]["prepared"] = False
    has(roll_and_discard(world.pair(), AKI, skillId="tactics", isInitiativeRoll=True), surprised=True)


def test_initiative_reaches_the_tracker_with_its_stance_and_its_void_point(new_world):
    world = new_world()
    gm = world.pair()
    ana = world.join(ANA)
    combat = gm.create("Combat", round=0)
    combatants = {actor: gm.create("Combatant", combat, token=token) for actor, token in TOKENS.items()}
    gm.sees_mirrored(*combatants)

    def finish(tab, actor):
        roll = tab.roll()
        has(roll, character=actor, action="initiative", skill="tactics")
        world.console.do("check.keep", roll=roll["id"], dice=[0], **blank_explosion(roll))
        if (kept := world.view["rolls"][roll["id"]])["open"]:
            world.console.do("check.keep", roll=roll["id"], dice=[len(kept["dice"]) - 1])
        if roll["secret"]:
            expect(gm.notices).to_contain_text(["is secret"])
            assert gm.value(combatants[actor], "initiative") is None
            world.console.do("gm.reveal", roll=roll["id"])
        gm.sees(combatants[actor], "initiative", world.view["characters"][actor]["initiative"])

    ana.page.evaluate("standIn.rollAll()")
    ana.press("Water")
    ana.press("Seize the Moment")
    finish(ana, AKI)
    ana.sees(AKI, "system.stance", "water")
    assert world.causes(AKI) == [("start", 3), ("seize", -1)]

    gm.page.evaluate("standIn.rollAll()")
    finish(gm, LEFT_RONIN)
    gm.set_roll_mode("gm")
    finish(gm, RIGHT_RONIN)

    gm.press("Begin combat", gm.tracker)
    ana.until(f"{API}.view.table.conflict")
    world.holds(AKI, "stance", "water")
    ana.edit(AKI, {"system.stance": "earth"})
    world.holds(AKI, "stance", "earth")
    world.console.do("stance.set", character=AKI, ring="fire")
    ana.sees(AKI, "system.stance", "fire")
    gm.delete(combat)
    gm.until(f"!{API}.view.table.conflict")
    expect(gm.disputes).to_have_count(0)


def blank_explosion(roll):
    """The dice are real, so the first may explode."""
    return {"faces": [1]} if "E" in roll["dice"][0]["symbols"] else {}
