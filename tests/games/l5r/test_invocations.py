"""Channelling, backlash, and what is said and suggested before a keep."""

import pytest

from tests.games.l5r.fights import FLAME, MEND, afflict, cast, check, fatigue, severities, strife_of, strikes, teach
from tests.games.l5r.plays import BLANK, ET, OT, SKILL_S, ST, S, call, roll, set_strife, shown
from tests.games.table import picked


@pytest.fixture
def shrine(armed):
    teach(armed, flame=FLAME | {"skill": "fitness"}, mend=MEND, curse={"kind": "maho", "ring": "fire", "tn": 1})
    return armed


def invoke(table, faces, technique="flame", **args):
    return roll(table, faces, ring=None, technique=technique, **args)


def channel(table, faces=(ST, S, BLANK, SKILL_S), dice=(0, 3)):
    rolled = invoke(table, faces)
    table.ana.do("check.channel", roll=rolled, dice=dice)
    return rolled


def holds_dice(table):
    return "channel" in table.ana.character("aki")


def test_channelled_dice_join_the_next_invocation_of_their_ring(shrine):
    rolled = channel(shrine)
    assert picked(shrine.ben.roll(rolled), "step", "outcome", "channelled") == ("done", None, True)
    assert strife_of(shrine, "aki") == 0
    rolled = invoke(shrine, [S, BLANK], targets=["oni", "thug"])
    assert shown(shrine, rolled) == [S, BLANK, ST, SKILL_S]
    shrine.ana.do("check.keep", roll=rolled, dice=[0, 2, 3])
    assert (fatigue(shrine, "oni"), strife_of(shrine, "aki"), holds_dice(shrine)) == (4, 1, False)


def test_the_odds_count_the_faces_of_channelled_dice(shrine):
    channel(shrine, (S, S, BLANK, BLANK), (0, 1))
    odds = shrine.odds(**shrine.ana.preview("check.roll", character="aki", technique="flame")["odds"])["success"]
    assert (odds["2"], odds["3"]) == pytest.approx((1, 1 - (3 / 6) * (5 / 12)))


def test_channelling_keeps_to_the_limit_and_outside_a_conflict_to_once_in_a_row(shrine):
    shrine.ana.refused("invalid", "check.channel", roll=(plain := roll(shrine, [S, S])), dice=[0])
    shrine.gm.do("gm.discard", roll=plain)
    rolled = invoke(shrine, [S, S, S, SKILL_S])
    shrine.ana.refused("invalid", "check.channel", roll=rolled, dice=[0, 1, 2, 3])
    shrine.ana.do("check.channel", roll=rolled, dice=[0])
    rolled = invoke(shrine, [S, S, SKILL_S])
    assert not shrine.ana.moves(rolled, "check.channel")
    shrine.ana.refused("wrong_step", "check.channel", roll=rolled, dice=[0])
    shrine.gm.do("scene.conflict", on=True)
    shrine.ana.do("check.channel", roll=rolled, dice=[0, 3])
    assert len(shrine.ana.character("aki")["channel"]["dice"]) == 2


@pytest.mark.parametrize(
    ("then", "kept"),
    [
        (lambda table: check(table.ana, "aki", "air", [S, S]), False),
        (lambda table: cast(table, "mend", [S, S]), False),
        (lambda table: table.ana.do("void.ability", character="aki", ability="common.calming_breath"), False),
        (lambda table: table.gm.do("scene.end"), False),
        (lambda table: afflict(table, "aki", "dazed"), False),
        (lambda table: afflict(table, "aki", "silenced"), False),
        (lambda table: afflict(table, "aki", "unconscious"), False),
        (lambda table: afflict(table, "aki", "prone"), True),
        (lambda table: check(table.ana, "aki", "air", [S, S], roll=call(table, tn=1)), True),
    ],
)
def test_what_loses_channelled_dice(shrine, then, kept):
    channel(shrine)
    then(shrine)
    assert holds_dice(shrine) == kept


def test_three_strife_symbols_are_a_backlash_even_in_void_stance(shrine):
    cast(shrine, "flame", [ST, ST, S, BLANK])
    assert fatigue(shrine, "aki") == 0
    shrine.gm.do("scene.conflict", on=True)
    rolled = cast(shrine, "flame", [ST, OT, ST, BLANK], "void")
    assert (fatigue(shrine, "aki"), strife_of(shrine, "aki")) == (3, 2)
    assert shrine.ben.roll(rolled)["backlash"]["key"] == "l5r.labels.backlash.void"
    shrine.ana.refused("wrong_step", "check.roll", character="aki", technique="flame", ring="void")
    cast(shrine, "mend", [S, S])
    shrine.gm.do("scene.end")
    cast(shrine, "flame", [BLANK] * 4, "void")


def test_a_backlash_from_maho_is_a_strike_as_severe_and_as_private_as_the_strife(shrine):
    teach(shrine, "oni", curse={"kind": "maho", "tn": 1})
    shrine.gm.do("strife.adjust", character="oni", set=2)
    check(shrine.gm, "oni", "fire", [ST] * 3, technique="curse")
    assert (severities(shrine, "oni"), fatigue(shrine, "oni")) == ([5], 0)
    assert strikes(shrine.ana, "oni")[0]["strike"]["severity"] is None


def test_a_keeps_preview_says_what_those_dice_will_do(shrine):
    set_strife(shrine, 6)
    afflict(shrine, "aki", "bleeding")
    rolled = invoke(shrine, [ST, ST, ET, SKILL_S])

    def said(*dice):
        return [each["text"] for each in shrine.ana.preview("check.keep", roll=rolled, dice=dice)["consequences"]]

    assert (said(3), said(0, 3)) == ([], ["Strife 6 → 7", "Bleeding: 1 damage"])
    assert [line.split(":")[0] for line in said(0, 1, 2)] == ["Strife 6 → 9", "Backlash", "Bleeding"]
    assert said(0, 1, 2)[0].endswith("compromised")


@pytest.mark.parametrize(
    ("strife", "faces", "args", "suggested"),
    [
        (0, [S, S, ST], {}, [0, 1, 2]),
        (8, [S, S, ST], {}, [0, 1]),
        (8, [S, BLANK, ST], {}, [0, 2]),
        (8, [BLANK, BLANK, ST], {}, [0]),
        (8, [S, S, ST], {"action": "attack", "item": "katana", "target": "oni"}, [0, 1, 2]),
        (8, [S, S, ST], {"tn": "vigilance", "target": "oni"}, [0, 1, 2]),
    ],
)
def test_the_suggested_keep_avoids_harm_where_that_does_as_well(shrine, strife, faces, args, suggested):
    set_strife(shrine, strife)
    (move,) = shrine.ana.moves(roll(shrine, faces, ring="fire", **args), "check.keep")
    assert move["suggested"] == suggested


def test_the_suggested_keep_avoids_a_backlash_with_as_many_successes(shrine):
    (move,) = shrine.ana.moves(invoke(shrine, [ST, ST, ET, SKILL_S]), "check.keep")
    assert move["suggested"] == [0, 2, 3]
