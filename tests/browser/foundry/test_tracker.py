"""Turns, played from Foundry's tracker."""

from playwright.sync_api import expect

from tests.browser.foundry.driver import API
from tests.browser.foundry.worlds import (
    AKI,
    AKI_TOKEN,
    ANA,
    GM,
    LEFT_RONIN,
    LEFT_TOKEN,
    RIGHT_RONIN,
    RIGHT_TOKEN,
)
from tests.support import eventually

TOKENS = {AKI: AKI_TOKEN, LEFT_RONIN: LEFT_TOKEN, RIGHT_RONIN: RIGHT_TOKEN}
NAMES = {AKI: "Aki", LEFT_RONIN: "Tall ronin", RIGHT_RONIN: "Short ronin"}


def gather(gm):
    """A Combat of three that has not begun, with initiatives typed into the tracker."""
    combat = gm.create("Combat", round=0)
    for token in TOKENS.values():
        gm.create("Combatant", combat, token=token)
    gm.sees_mirrored(*TOKENS)
    for character, initiative in zip(TOKENS, (9, 7, 5), strict=True):
        set_initiative(gm, character, initiative)
        gm.world.holds(character, "initiative", initiative)


def set_initiative(tab, character, value):
    field = tab.tracker.get_by_label(f"Initiative of {NAMES[character]}")
    field.evaluate("(field, value) => Object.assign(field, {value}).dispatchEvent(new Event('change'))", str(value))


def tracker_is_at(tab, round, character):
    expect(tab.tracker).to_contain_text(f"Round {round}")
    expect(tab.tracker.locator("[aria-current=true]")).to_have_text([NAMES[character]] if character else [])


def both_are_at(tab, round, character):
    wanted = {"round": round, "character": character}
    eventually(lambda: tab.world.view["table"]["turn"] == wanted, f"the turn to be {wanted}")
    tracker_is_at(tab, round, character)


def test_a_skirmish_is_played_from_the_tracker(new_world):
    world = new_world()
    gm = world.pair()
    second = world.join(GM, beside=gm)
    ana = world.join(ANA)
    gather(gm)
    gm.toggle(AKI, "dazed")
    world.holds(AKI, "conditions", ["dazed"])
    world.console.do("dying.set", character=RIGHT_RONIN, rounds=5)

    # End turn in the panel moves the tracker, and the condition that it ends leaves the token.
    gm.press("Begin combat", gm.tracker)
    both_are_at(ana, 1, AKI)
    rounds_to_live = world.view["characters"][RIGHT_RONIN]["dying_rounds"]
    ana.press("End turn")  # Her turn has opened her panel.
    both_are_at(gm, 1, LEFT_RONIN)
    ana.sees_statuses(AKI)
    expect(ana.cards.filter(has_text="Dazed")).to_have_count(1)

    # A turn that is played again after going back does not end again.
    gm.toggle(AKI, "dazed")
    world.holds(AKI, "conditions", ["dazed"])
    second.press("Previous turn", second.tracker)
    both_are_at(gm, 1, AKI)
    gm.press("Next turn", gm.tracker)
    both_are_at(second, 1, LEFT_RONIN)
    assert world.view["characters"][AKI]["conditions"] == ["dazed"]

    # An initiative edited on either side reaches the other, and the turn stays where it is.
    set_initiative(second, RIGHT_RONIN, 12.5)
    world.holds(RIGHT_RONIN, "initiative", 12)
    world.console.do("initiative.set", character=RIGHT_RONIN, value=6)
    expect(ana.tracker.get_by_label("Initiative of Short ronin")).to_have_value("6")
    both_are_at(ana, 1, LEFT_RONIN)

    # The tracker moves on while the service is away, and both of the GM's tabs come back.
    world.cut(gm, second, ana)
    for round, character in [(1, RIGHT_RONIN), (2, AKI)]:
        gm.press("Next turn", gm.tracker)
        tracker_is_at(gm, round, character)
    world.restore(second, gm, ana)
    both_are_at(ana, 2, AKI)
    expect(ana.cards.filter(has_text="Round 2.")).to_have_count(1)
    for button, round, character in [("Previous turn", 1, RIGHT_RONIN), ("Next turn", 2, AKI)]:
        second.press(button, second.tracker)
        both_are_at(gm, round, character)
    second.leave()
    gm.enter().reaches("online")

    # The tracker's order leads, so a hidden combatant gets a turn, unnamed for players.
    gm.edit(LEFT_TOKEN, {"hidden": True})
    world.holds(LEFT_RONIN, "hidden", True)
    ana.press("End turn")
    both_are_at(gm, 2, LEFT_RONIN)
    ana.until(f"{API}.view.table.turn.character === null")
    ana.sees_statuses(AKI)

    # A turn that ends outside Foundry moves the tracker, and so does undoing that.
    seq = world.console.do("turn.next")["seq"]
    both_are_at(gm, 2, RIGHT_RONIN)
    world.console.do("gm.undo", seq=seq)
    both_are_at(gm, 2, LEFT_RONIN)

    assert world.view["characters"][RIGHT_RONIN]["dying_rounds"] == rounds_to_live - 1
    gm.press("End combat", gm.tracker)
    ana.until(f"!{API}.view.table.conflict")
    for tab in (gm, ana):
        expect(tab.notices).to_have_count(0)


def test_turns_that_start_at_the_table_begin_the_combat_and_a_duel_leads_the_tracker(new_world):
    world = new_world(version=14)
    gm = world.pair()
    gather(gm)
    world.console.do("scene.conflict", on=True)
    world.console.do("turn.next")
    both_are_at(gm, 1, AKI)
    gm.press("Previous turn", gm.tracker)  # Back to before the first round, which ends no conflict.
    gm.press("Begin combat", gm.tracker)
    gm.press("End combat", gm.tracker)
    gm.until(f"!{API}.view.table.conflict")

    gather(gm)
    gm.press("Begin combat", gm.tracker)
    both_are_at(gm, 1, AKI)
    world.console.do("duel.start", characters=[AKI, LEFT_RONIN])
    if world.view["duels"]["duel"]["step"] == "ready":
        world.console.do("turn.next")
    round = world.view["table"]["turn"]["round"]
    both_are_at(gm, round, None)
    for character, amount in [(AKI, 0), (LEFT_RONIN, 3)]:
        world.console.do("duel.bid", character=character, amount=amount)
    both_are_at(gm, round, LEFT_RONIN)
    gm.press("Next turn", gm.tracker)
    expect(gm.notices).to_contain_text(["In a duel, Croupier keeps the turns"])
    both_are_at(gm, round, LEFT_RONIN)
