import pytest

from tests.games.l5r.fights import afflict, bushi, check, take_stance
from tests.games.l5r.plays import BLANK, OPP, S, call, roll
from tests.games.table import picked

ACTIONS = ("attack", "scheme", "support", "movement", "initiative", "other")


def tn_of(entry):
    return entry["tn"], {each["cause"]: each["amount"] for each in entry["modifiers"]}


def foreseen(seat, **args):
    return tn_of(seat.preview("check.roll", **{"character": "aki", "ring": "air", "action": "attack", "tn": 2, **args}))


@pytest.mark.parametrize(
    ("condition", "amount", "actions"),
    [
        ("dazed", 2, {"attack", "scheme"}),
        ("disoriented", 2, {"movement", "support"}),
        ("silenced", 3, {"scheme"}),
        *((label, 0, set()) for label in ("burning", "intoxicated", "prone")),
    ],
)
def test_a_condition_raises_the_tn_of_its_actions(table, condition, amount, actions):
    afflict(table, "aki", condition)
    for action in ACTIONS:
        expected = (2 + amount, {condition: amount}) if action in actions else (2, {})
        assert foreseen(table.ana, action=action) == expected


@pytest.mark.parametrize(("wounds", "amount"), [(["lightly"], 1), (["severely"], 3), (["lightly", "severely"], 3)])
def test_a_wound_raises_the_tn_of_its_ring_alone(table, wounds, amount):
    afflict(table, "aki", *(f"{wound}_wounded_air" for wound in wounds))
    assert foreseen(table.ana, action="other") == (2 + amount, {"wound": amount})
    assert foreseen(table.ana, ring="fire") == (2, {})


@pytest.mark.parametrize(("rank", "amount"), [(3, 1), (4, 2)])
def test_air_stance_raises_the_tn_of_attacks_and_schemes_against_it(table, rank, amount):
    table.gm.do("sheet.edit", character="oni", sheet={"school_rank": rank})
    take_stance(table, "oni", "air")
    for action in ACTIONS:
        expected = (2 + amount, {"air_stance": amount}) if action in {"attack", "scheme"} else (2, {})
        assert foreseen(table.ana, action=action, target="oni") == expected
    assert foreseen(table.ana, target="bo") == (2, {})
    table.gm.do("scene.conflict", on=False)
    assert foreseen(table.ana, target="oni") == (2, {})


def test_a_damaged_weapon_raises_the_tn_and_a_destroyed_one_cannot_attack(table):
    table.put("aki", bushi("damaged"), "ana")
    assert (foreseen(table.ana, item="katana"), foreseen(table.ana)) == ((3, {"damaged": 1}), (2, {}))
    table.put("aki", bushi("destroyed"), "ana")
    table.ana.refused("invalid", "check.roll", character="aki", ring="air", action="attack", item="katana")
    assert foreseen(table.ana, item="katana", action="other") == (2, {})


def test_modifiers_are_named_in_the_event_and_fixed_when_the_dice_are_rolled(table):
    afflict(table, "aki", "dazed")
    rolled = roll(table, [S, S], action="attack", tn=2)
    assert "at TN 4, counting Dazed +2:" in table.sam.told("rolled")[0]["text"]
    table.ana.do("condition.set", character="aki", condition="dazed", on=False)
    assert tn_of(table.sam.roll(rolled)) == (4, {"dazed": 2})
    table.gm.do("check.modify", roll=rolled, tn=3, reason="A ruling")
    assert table.sam.roll(rolled)["tn"] == 3


def test_modifiers_apply_to_a_called_check_and_are_shown_though_its_tn_is_concealed(table):
    afflict(table, "aki", "dazed")
    called = call(table, tn=3, concealed=True)
    assert foreseen(table.ana, roll=called, tn=None) == (None, {"dazed": 2})
    roll(table, roll=called, action="attack")
    assert [tn_of(seat.roll(called)) for seat in (table.gm, table.ben)] == [(5, {"dazed": 2}), (None, {"dazed": 2})]


def test_a_modifier_is_for_those_who_know_the_character_who_causes_it(table):
    take_stance(table, "oni", "air")
    afflict(table, "aki", "dazed")
    rolled = roll(table, action="attack", target="oni", tn=2, extra={"tn": 1})
    table.gm.do("character.edit", character="oni", hidden=True)
    assert tn_of(table.ben.roll(rolled))[1] == {"dazed": 2, "extra": 1}
    table.gm.do("character.arrange", characters=["aki"], hidden=True)
    table.gm.do("character.arrange", characters=["oni"], hidden=False)
    assert tn_of(table.ben.roll(rolled))[1] == {"air_stance": 1, "extra": 1}


def test_a_tn_is_never_below_one(table):
    assert foreseen(table.ana, extra={"tn": -5}) == (1, {"extra": -5})


def test_with_tn_modifiers_off_only_extra_changes_a_tn(table):
    afflict(table, "aki", "dazed", "lightly_wounded_air")
    table.set(tn_modifiers=False)
    assert foreseen(table.ana, extra={"tn": 1}) == (3, {"extra": 1})


def test_an_afflicted_characters_vigilance_is_one(table):
    afflict(table, "bo", "afflicted")
    assert foreseen(table.ana, action="scheme", target="bo", tn="vigilance") == (1, {})


@pytest.mark.parametrize(
    ("args", "pool"),
    [
        ({"extra": {"ring": 2, "skill": 1}}, (4, 2, 4)),
        ({"extra": {"ring": -1, "skill": -3}}, (1, 0, 1)),
        ({"helpers": {"skilled": 2, "unskilled": 1}}, (3, 3, 5)),
    ],
)
def test_extra_dice_and_helpers_change_the_pool_the_keep_limit_and_the_odds(table, args, pool):
    args |= {"character": "aki", "ring": "air", "skill": "fitness", "action": "other"}
    assert picked(table.ana.preview("check.roll", **args)["odds"], "ring", "skill", "keep") == pool
    seen = table.sam.roll(roll(table, **args))
    kinds = [die["kind"] for die in seen["dice"]]
    assert (kinds.count("ring"), kinds.count("skill"), seen["keep_limit"]) == pool
    for name in args.keys() & {"extra", "helpers"}:
        assert args[name].items() <= seen[name].items()


def test_extra_must_leave_a_ring_die_and_a_pool_that_can_be_rolled(table):
    args = {"character": "aki", "ring": "air", "action": "other"}
    table.ana.refused("invalid", "check.roll", **args, extra={"ring": -2}, helpers={"skilled": 1})
    table.ana.refused("limit_reached", "check.roll", **args, helpers={"unskilled": 1_000_000})


@pytest.mark.parametrize(("change", "expected"), [(2, (7, 7)), (-9, (0, 0))])
def test_extra_changes_damage_and_deadliness(armed, change, expected):
    extra = {"damage": change, "deadliness": change}
    rolled = check(armed.ana, "aki", "fire", [S, S, S], "attack", item="katana", extra=extra)
    assert picked(armed.sam.roll(rolled)["outcome"], "damage", "deadliness") == expected


@pytest.mark.parametrize("args", [{"extra": {"damage": 1}}, {"helpers": {"unskilled": 1}}])
def test_players_modify_dice_governs_extra_and_helpers(table, args):
    table.set(players_modify_dice=False)
    args |= {"character": "aki", "ring": "air", "action": "other"}
    table.ana.refused("forbidden", "check.roll", **args)
    table.gm.do("check.roll", **args)


def test_only_the_gm_lowers_a_called_or_concealed_tn(table):
    called = call(table, tn=3)
    table.gm.do("check.default_tn", tn=3, concealed=True)
    args = {"character": "aki", "ring": "air", "action": "other", "extra": {"tn": -1}}
    for how in ({"roll": called}, {}, {"tn": "vigilance", "target": "oni"}):
        table.ana.refused("forbidden", "check.roll", **args, **how)
    assert foreseen(table.ana, roll=called, tn=None, extra={"tn": 1})[0] == 4
    assert table.gm.preview("check.roll", **args, roll=called)["tn"] == 2


def foresee(table, ring):
    table.ana.do("check.opportunity", roll=check(table.ana, "aki", "void", [OPP, S, S]), use="foresight", ring=ring)


def test_foresight_lowers_the_next_check_if_it_uses_that_ring(table):
    foresee(table, "air")
    assert (foreseen(table.ana), foreseen(table.ana, ring="fire")) == ((1, {"foresight": -1}), (2, {}))
    assert [seat.character("aki").get("foresight") for seat in (table.ana, table.ben)] == [["air"], None]


def test_foresight_ends_with_the_next_check_of_any_kind_or_the_scene(table):
    foresee(table, "air")
    check(table.ana, "aki", "fire", [BLANK] * 3, action=None)
    assert foreseen(table.ana) == (2, {})
    foresee(table, "air")
    table.gm.do("scene.end")
    assert foreseen(table.ana) == (2, {})


def test_resisting_a_strike_neither_uses_nor_ends_foresight(table):
    foresee(table, "air")
    strike = table.gm.do("strike.inflict", character="aki", severity=0, tn=2)["roll"]
    assert tn_of(table.ana.roll(check(table.ana, "aki", "air", [BLANK] * 3, roll=strike))) == (2, {})
    assert foreseen(table.ana) == (1, {"foresight": -1})
