"""Duels: the staredown, Predict, Center, the finishing blow and the score. Aki and Bo have focus 5 and composure 8."""

import pytest

from croupier.engine.model.codec import encode
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.sealed import without_sealed
from croupier.games.l5r.duels.stored import DUEL
from tests.games.l5r.fights import afflict, attack, bushi, check, fatigue, resist, severities, strikes
from tests.games.l5r.plays import BLANK, SKILL_E, SKILL_S, S
from tests.games.l5r.turns import bid, duel, duelist, order, pass_turns, start_duel, start_turns, strife, turn
from tests.games.table import picked, rokugan
from tests.games.twins import Differs, Twins

MISS = [BLANK] * 3


def compromise(table, character):
    table.gm.do("strife.adjust", character=character, set=9)


def finishing_blow(table, faces=(S, S, S)):
    return check(table.ana, "aki", "fire", faces, "attack", item="katana", tn=2, finishing=True)


def test_a_duel_takes_two_who_are_present_and_orders_only_them(armed):
    armed.gm.refused("invalid", "duel.start", characters=["aki"])
    armed.gm.refused("invalid", "duel.start", characters=["aki", "aki"])
    armed.gm.do("character.edit", character="thug", hidden=True)
    armed.gm.refused("wrong_step", "duel.start", characters=["aki", "thug"])
    start_turns(armed, oni=9)
    start_duel(armed, objective="First blood")
    assert (order(armed.sam), turn(armed.sam), duel(armed.sam)["objective"]) == (
        ["bo", "aki"],
        (1, None),
        "First blood",
    )
    armed.gm.refused("wrong_step", "duel.start", characters=["aki", "oni"])
    armed.gm.do("duel.end")
    assert picked(armed.sam.view["table"], "conflict", "turn") == (True, None)


def test_bids_give_strife_and_initiative_for_one_round(armed):
    start_duel(armed)
    armed.ana.refused("invalid", "duel.bid", character="aki", amount=6)
    armed.gm.refused("wrong_step", "duel.bid", character="oni", amount=0)
    bid(armed, aki=4)
    armed.ana.refused("wrong_step", "duel.bid", character="aki", amount=4)
    assert "Bo" in armed.gm.refused("wrong_step", "turn.next")
    assert [duelist(seat, "aki").get("bid") for seat in armed.seats] == [None, 4, None, None]
    bid(armed, bo=1)
    assert (turn(armed.sam), strife(armed, "aki", "bo"), duelist(armed.sam, "aki")["bid"]) == ((1, "aki"), [5, 2], 4)
    armed.ana.refused("wrong_step", "duel.bid", character="aki", amount=0)
    pass_turns(armed, 2)
    assert (turn(armed.sam), strife(armed, "aki", "bo")) == ((2, None), [7, 4])
    bid(armed, aki=0, bo=0)
    assert turn(armed.sam) == (2, "bo")


def test_the_compromised_make_no_bid(armed):
    armed.gm.do("strife.adjust", character="bo", set=8)
    start_duel(armed)
    armed.ben.refused("wrong_step", "duel.bid", character="bo", amount=0)
    assert duelist(armed.sam, "aki")["may_finish"]
    bid(armed, aki=3)
    assert turn(armed.sam) == (1, "aki")
    compromise(armed, "aki")
    pass_turns(armed, 2)
    assert turn(armed.sam) == (2, "bo")


def test_a_bid_can_be_taken_back_only_while_it_is_sealed(armed):
    start_duel(armed)
    bid(armed, aki=4)
    armed.ana.take_back(armed.seq)
    bid(armed, aki=2, bo=1)
    for seat, seq in ((armed.ana, armed.seq - 1), (armed.ben, armed.seq)):
        with pytest.raises(Refusal):
            seat.take_back(seq)
    armed.gm.undo(armed.seq)
    assert (turn(armed.gm), strife(armed, "aki", "bo"), duelist(armed.gm, "bo")["awaited"]) == ((1, None), [1, 1], True)


def duel_table():
    table = rokugan()
    for character in ("aki", "oni"):
        table.gm.do("sheet.edit", character=character, sheet=bushi())
    return table


def twin_duel(*blind):
    twins = Twins(duel_table, *blind)
    twins.do("gm", "sheet.edit", character="aki", sheet={"focus": 12})
    twins.do("gm", "duel.start", characters=["aki", "oni"])
    twins.do("gm", "turn.next")
    return twins


def assert_stored_alike(twins):
    real, twin = (table.state.entry(DUEL) for table in twins.tables)
    assert real != twin
    assert (len(encode(real)), without_sealed(real)) == (len(encode(twin)), without_sealed(twin))


def test_a_players_sealed_bid_shows_to_nobody_else():
    twins = twin_duel("gm", "ben", "sam")
    twins.do("ana", "duel.bid", character="aki", amount=Differs(0, 11))
    assert_stored_alike(twins)
    twins.do("gm", "duel.bid", character="aki", amount=0)
    twins.do("gm", "turn.next")
    twins.do("gm", "sheet.edit", character="aki", sheet={"focus": 1})
    previews = [table.gm.preview("duel.bid", character="oni", amount=2) for table in twins.tables]
    assert previews[0] == previews[1]
    twins.do("gm", "duel.end")


def test_a_gms_sealed_bid_shows_in_no_view():
    twins = twin_duel("gm", "ana", "sam")
    twins.do("gm", "duel.bid", character="oni", amount=Differs(0, 5))
    twins.do("ana", "duel.bid", character="aki", amount=13)


def test_a_prediction_shows_in_no_preview_refusal_or_undo():
    twins = twin_duel("gm", "ben", "sam")
    twins.do("ana", "duel.bid", character="aki", amount=1)
    twins.do("gm", "duel.bid", character="oni", amount=0)
    twins.do("ana", "duel.predict", character="aki", ring=Differs("fire", "earth"))
    assert_stored_alike(twins)
    twins.do("ana", "turn.next")
    for name in ("check.roll", "stance.set"):
        previews = [table.gm.preview(name, character="oni", ring="fire") for table in twins.tables]
        assert previews[0] == previews[1]
    twins.do("gm", "check.roll", character="oni", ring="fire", item="nothing")
    twins.do("gm", "check.roll", character="oni", ring="fire", faces=[1])
    twins.do("gm", "gm.points", character="oni", set=0)
    twins.do("gm", "check.roll", character="oni", ring="fire", seize=True)
    twins.do("gm", "stance.set", character="oni", ring="water")
    twins.do("gm", "turn.next")
    twins.do("ana", "duel.bid", character="aki", amount=1)
    twins.do("gm", "duel.bid", character="oni", amount=0)
    twins.do("ana", "turn.next")
    twins.do("gm", "stance.set", character="oni", ring="fire")


@pytest.fixture
def predicted(armed):
    """It is Bo's turn in round 1, and Aki has predicted Fire."""
    start_duel(armed)
    bid(armed, aki=3, bo=0)
    armed.ana.refused("invalid", "duel.predict", character="aki", ring="void")
    armed.ana.do("duel.predict", character="aki", ring="fire")
    armed.ana.do("turn.next")
    return armed


def test_a_predicted_check_costs_4_strife_and_nothing_else(predicted):
    table = predicted
    assert table.ben.do("check.roll", character="bo", ring="fire", seize=True) == {"predicted": "fire"}
    assert (strife(table, "bo"), table.points("bo"), table.gm.view["rolls"]) == ([5], 2, {})
    assert [each["type"] for each in table.sam.told()] == ["predicted", "strife"]
    for name in ("check.roll", "stance.set"):
        table.ben.refused("wrong_step", name, character="bo", ring="fire")
    table.ben.do("stance.set", character="bo", ring="air")
    table.ben.do("turn.next")
    table.ben.do("stance.set", character="bo", ring="fire")


def test_a_predicted_stance_is_not_kept_and_cannot_be_taken_back(armed):
    start_duel(armed)
    armed.ben.do("stance.set", character="bo", ring="fire")
    armed.ana.do("duel.predict", character="aki", ring="fire")
    armed.ben.do("stance.set", character="bo", ring="fire")
    assert (armed.sam.character("bo")["stance"], strife(armed, "bo")) == (None, [5])
    with pytest.raises(Refusal, match="sealed"):
        armed.ben.take_back(armed.seq)


def test_a_check_in_a_stance_that_is_no_choice_is_not_predicted(armed):
    start_duel(armed)
    bid(armed, aki=3, bo=0)
    armed.ben.do("stance.set", character="bo", ring="fire")
    armed.ana.do("duel.predict", character="aki", ring="fire")
    check(armed.ben, "bo", "fire", MISS)
    assert (strife(armed, "bo"), duelist(armed.ana, "aki")["prediction"]) == ([1], "fire")


def test_a_prediction_lasts_until_the_end_of_the_predictors_next_turn(predicted):
    pass_turns(predicted)
    bid(predicted, aki=0, bo=0)
    pass_turns(predicted)
    assert (turn(predicted.gm), duelist(predicted.sam, "aki")["predicts_until"]) == ((2, "aki"), 2)
    pass_turns(predicted)
    assert "predicts_until" not in duelist(predicted.sam, "aki")


def test_center_holds_dice_for_the_next_check_with_that_skill(armed):
    armed.gm.do("sheet.edit", character="aki", sheet={"skills": {"melee": 2}})
    start_duel(armed)
    armed.ana.refused("wrong_step", "duel.center", character="aki", skill="melee")
    armed.ana.do("stance.set", character="aki", ring="void")
    armed.ana.refused("invalid", "duel.center", character="aki", skill="games")
    armed.ana.do("duel.center", character="aki", skill="melee", faces=[SKILL_E, SKILL_S])
    other = check(armed.ana, "aki", "void", MISS)
    armed.ana.refused("wrong_step", "duel.swap", roll=other, swaps=[{"die": 0, "held": 0}])
    armed.gm.do("duel.end")
    roll = armed.ana.do("check.roll", character="aki", ring="air", skill="melee", faces=[BLANK] * 4)["roll"]
    armed.ana.refused("invalid", "duel.swap", roll=roll, swaps=[{"die": 0, "held": 1}, {"die": 1, "held": 1}])
    armed.ana.do("duel.swap", roll=roll, swaps=[{"die": 0, "held": 1}])
    assert picked(armed.sam.roll(roll)["dice"][0], "kind", "face") == ("skill", SKILL_S)
    assert armed.sam.character("aki")["centered"]["faces"] == [SKILL_E]
    armed.ana.do("check.keep", roll=roll, dice=[0])
    assert "centered" not in armed.sam.character("aki")


def test_the_unconscious_can_neither_predict_nor_center(armed):
    start_duel(armed)
    armed.ana.do("stance.set", character="aki", ring="void")
    afflict(armed, "aki", "unconscious")
    armed.ana.refused("wrong_step", "duel.predict", character="aki", ring="air")
    armed.ana.refused("wrong_step", "duel.center", character="aki", skill="fitness")


def test_a_finishing_blows_severity_is_as_secret_as_its_tn(armed):
    start_duel(armed, "oni")
    compromise(armed, "oni")
    blow = check(armed.ana, "aki", "fire", [S, S, S], item="katana", tn="vigilance", finishing=True)
    assert severities(armed, "oni") == [12]
    assert [each["strike"]["severity"] for each in strikes(armed.ana, "oni")] == [None]
    assert "deadliness" not in armed.ana.roll(blow)["hit"]
    armed.gm.do("gm.reveal", roll=blow)
    assert armed.ana.roll(blow)["hit"]["deadliness"] == 12


def test_a_finishing_blow_is_earned_once_and_strikes_for_twice_the_deadliness(armed):
    blow = {"character": "aki", "ring": "fire", "item": "katana", "finishing": True}
    armed.ana.refused("wrong_step", "check.roll", **blow)
    start_duel(armed)
    bid(armed, aki=0, bo=0)
    armed.ana.refused("wrong_step", "check.roll", **blow)
    compromise(armed, "bo")
    armed.ana.refused("invalid", "check.roll", **blow, target="oni")
    armed.ben.refused("wrong_step", "check.roll", **blow | {"character": "bo"})
    finishing_blow(armed)
    assert (severities(armed, "bo"), fatigue(armed, "bo")) == ([11], 0)
    armed.ben.do("strife.unmask", character="bo")
    armed.ana.refused("wrong_step", "check.roll", **blow)


@pytest.mark.parametrize(
    "then",
    [("turn.next", {}), ("duel.decline", {"character": "aki"}), ("check.roll", {"character": "aki", "ring": "air"})],
)
def test_a_finishing_blow_that_is_not_made_at_once_is_lost(armed, then):
    compromise(armed, "bo")
    start_duel(armed)
    bid(armed, aki=0)
    armed.ben.do("strife.unmask", character="bo")
    assert duelist(armed.sam, "aki")["may_finish"]
    armed.gm.do(then[0], **then[1])
    assert "may_finish" not in duelist(armed.sam, "aki")


def test_the_score_counts_each_deed(armed):
    start_duel(armed, to_the_death=True)
    bid(armed, aki=3, bo=0)
    attack(armed, target="bo")
    check(armed.ben, "bo", "fire", [S, S, S], "attack", item="katana", target="aki", tn=2)
    armed.ana.do("void.undefended", character="aki")
    resist(armed, "aki", [S, BLANK, BLANK, BLANK], "fire")
    compromise(armed, "bo")
    armed.ben.do("strife.unmask", character="bo")
    finishing_blow(armed)  # With no bonus, as Aki is wounded.
    resist(armed, "bo", [BLANK] * 4, "fire")
    afflict(armed, "bo", "dead")
    assert "score" not in duelist(armed.gm, "aki")
    armed.gm.refused("invalid", "duel.end", achieved="oni")
    armed.gm.do("duel.end", achieved="aki")
    assert duelist(armed.sam, "aki")["points"] == {"objective": 6, "fatigue": 4, "severity": 10, "kill": 14}
    assert duelist(armed.sam, "bo")["points"] == {"first_strike": 3, "severity": 4, "unmasked": -2}
    assert armed.sam.told("duel")[0]["text"] == "Aki wins the duel against Bo absolutely, 34 to 5."
    assert not armed.sam.view["table"]["conflict"]
    armed.gm.do("duel.dismiss")
    assert duel(armed.sam) is None


@pytest.mark.parametrize(("lead", "margin"), [(0, "draw"), (1, "narrow"), (2, "clear"), (3, "absolute")])
def test_the_lead_gives_the_margin(armed, lead, margin):
    start_duel(armed)
    attack(armed, target="bo", extra={"damage": lead - 4})
    armed.gm.do("scene.conflict", on=False)
    assert picked(duel(armed.sam), "margin", "winner") == (margin, "aki" if lead else None)


@pytest.mark.parametrize(
    "then",
    [
        ("scene.end", {}),
        ("character.remove", {"character": "oni"}),
        ("character.edit", {"character": "oni", "hidden": True}),
    ],
)
def test_a_duel_goes_with_its_scene_or_its_duelist(armed, then):
    start_duel(armed, "oni")
    bid(armed, aki=2)
    armed.gm.do(then[0], **then[1])
    assert (duel(armed.gm), turn(armed.gm)) == (None, None)
