"""Undo and take-back of what a fight adds."""

import pytest

from croupier.engine.undo.replay import UndoRequest
from tests.engine.test_undo_properties import THE_GM, Evening
from tests.games.l5r.fights import armor, bushi, check, strikes
from tests.games.l5r.plays import BLANK, OPP, S
from tests.games.l5r.test_random_play import VoidPlay


@pytest.fixture
def fight(l5r):
    l5r.put("aki", bushi("razor_edged"), "ana")
    l5r.gm.do("character.put", id="oni", name="Oni", kind="adversary", sheet=bushi())
    l5r.gm.do("settings.set", physical_dice=True)
    return l5r


def attack(table, faces):
    return check(table.ana, "aki", "fire", faces, "attack", item="katana", target="oni", tn=1)


def everyone(table):
    table.gm.ask("history", limit=1)  # Reads up to the latest update.
    return {section: dict(table.gm.view[section]) for section in ("characters", "sheets", "rolls")}


def test_undoing_an_attack_undoes_the_strike_that_it_caused_and_its_wound(fight):
    before = everyone(fight)
    rolled = attack(fight, [S, OPP, OPP])
    fight.ana.do("check.opportunity", roll=rolled, use="critical")
    check(fight.gm, "oni", "air", [BLANK] * 3, roll=strikes(fight.ana, "oni")[0]["id"])
    assert fight.gm.character("oni")["conditions"] == ["bleeding", "severely_wounded_air"]
    fight.gm.do("gm.undo", roll=rolled)
    assert everyone(fight) == before


def test_an_undo_may_change_what_fatigue_a_later_blow_leaves_but_not_whether_it_strikes(fight):
    def blow(damage):
        return fight.gm.do("harm.deal", character="oni", damage=damage, deadliness=3)["seq"]

    first, second = blow(2), blow(11)
    fight.gm.do("gm.undo", seq=first)
    assert fight.gm.character("oni")["fatigue"] == 11
    blow(1)
    fight.gm.refused("conflict", "gm.undo", seq=second)


def test_an_undo_that_would_change_a_later_condition_is_a_conflict(fight):
    fight.gm.do("character.edit", character="oni", kind="minion")
    prone = fight.gm.do("condition.set", character="oni", condition="prone", on=True)["seq"]
    first, _ = (fight.gm.do("harm.deal", character="oni", damage=6)["seq"] for _ in range(2))
    fight.gm.refused("conflict", "gm.undo", seq=first)
    fight.gm.do("gm.undo", seq=prone)
    assert fight.gm.character("oni")["conditions"] == ["unconscious", "incapacitated"]


def test_what_harmed_another_cannot_be_taken_back_even_if_armor_stopped_it(fight):
    fight.gm.do("sheet.edit", character="oni", sheet={"armor": armor(9)})
    rolled = attack(fight, [S, OPP, OPP])
    fight.ana.do("take_back", seq=fight.ana.do("check.opportunity", roll=rolled, use="sharpen")["seq"])
    for name, args in (("hit.land", {}), ("check.opportunity", {"use": "inflame", "target": "oni"})):
        fight.ana.refused("invalid", "take_back", seq=fight.ana.do(name, roll=rolled, **args)["seq"])


def test_undoing_one_roll_of_a_group_leaves_the_call_and_the_others(fight):
    for_aki, for_oni = fight.gm.do("check.call", characters=["aki", "oni"], tn=2)["rolls"]
    check(fight.ana, "aki", "air", [S, S], roll=for_aki)
    check(fight.gm, "oni", "air", [S, S], roll=for_oni)
    fight.gm.do("gm.undo", roll=for_aki)
    assert [fight.gm.roll(each)["step"] for each in (for_aki, for_oni)] == ["called", "done"]


def test_in_random_play_undoing_a_roll_restores_everyone_it_touched():
    touched_another = 0
    for seed in range(30):
        evening = Evening(VoidPlay, seed)
        evening.play(12)
        table, player, before = evening.table, evening.player, evening.table.state
        args = player.some_attack()
        evening.attempt(table.gm, "check.roll", args)
        rolled = f"r{evening.seq}"
        if table.state is before:
            continue
        for _ in range(12):
            new_rolls = [table.gm.roll(each) for each in table.state.rolls if each not in before.rolls]
            if moves := [move for roll in new_rolls for move in roll["moves"] if move["name"] != "gm.discard"]:
                evening.attempt(*player.filled(move := evening.pick.choice(moves), move["who"][0]))
        others = before.characters.keys() - {args["character"]}
        touched_another += any(table.state.characters[each] != before.characters[each] for each in others)
        assert evening.past.undo_roll(UndoRequest(THE_GM), rolled).result().decision.state == before
    assert touched_another > 5
