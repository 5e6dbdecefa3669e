"""Techniques: their effects, costs, targets and grips, and those that everyone has."""

import pytest

from tests.games.l5r.fights import (
    CUT,
    FLAME,
    MEND,
    afflict,
    armor,
    attack,
    bushi,
    cast,
    check,
    conditions,
    fatigue,
    modifiers,
    resist,
    severities,
    strife_of,
    take_stance,
    teach,
    tire,
)
from tests.games.l5r.plays import BLANK, OPP, ST, S, call, set_strife
from tests.games.table import picked

GRIPS = {"one_hand": {}, "two_hands": {"damage": 2, "deadliness": 1}}


def edit(table, character, **fields):
    table.gm.do("sheet.edit", character=character, sheet=fields)


def foreseen(table, **args):
    return table.ana.preview("check.roll", character="aki", **args)


def test_a_technique_fills_in_what_the_args_and_the_call_leave_out(armed):
    teach(armed, flame=FLAME | {"skill": "fitness"})
    shown = ("action", "ring", "skill", "tn")
    assert picked(foreseen(armed, technique="flame"), *shown) == ("attack", "fire", "fitness", 2)
    assert picked(foreseen(armed, item="flame", ring="air", tn=4), *shown) == ("attack", "air", "fitness", 4)
    called = call(armed, tn=3, action="support", ring="void")
    assert picked(foreseen(armed, technique="flame", roll=called), *shown) == ("support", "void", "fitness", 3)


@pytest.mark.parametrize(
    ("effect", "damage"),
    [
        ({"base": 3}, 4),
        ({"base": "ring", "per_bonus": 2}, 5),
        ({"base": "damage", "per_bonus": 0}, 6),
        ({"base": "deadliness"}, 7),
        ({"base": "honor_rank"}, 5),
        ({"base": "glory_rank"}, 11),
    ],
)
def test_damage_is_the_base_and_so_much_for_each_bonus_success(armed, effect, damage):
    edit(armed, "aki", honor=49, glory=100, weapons={"katana": bushi()["weapons"]["katana"] | {"grips": GRIPS}})
    teach(armed, cut=CUT | {"effect": {"type": "damage", **effect}})
    cast(armed, "cut", ring="fire", item="katana", grip="two_hands", target="oni")
    assert fatigue(armed, "oni") == damage


@pytest.mark.parametrize(
    ("fields", "deadliness"),
    [
        ({}, 5),
        ({"kind": "invocation"}, 3 + 2),
        ({"kind": "kiho"}, 8),
        ({"kind": "invocation", "effect": {"type": "damage", "deadliness": 1}}, 1),
    ],
)
def test_deadliness_follows_the_effect_then_the_kind_then_the_weapon(armed, fields, deadliness):
    teach(armed, cut=CUT | fields)
    rolled = cast(armed, "cut", [ST, ST, S], "fire", item="katana", target="oni")
    assert armed.ana.roll(rolled)["hit"]["deadliness"] == deadliness


def test_each_target_takes_the_hit_through_their_own_armor(armed):
    teach(armed, flame=FLAME)
    edit(armed, "oni", armor=armor(3, supernatural=1))
    rolled = cast(armed, "flame", targets=["oni", "thug", "bo"])
    assert [fatigue(armed, each) for each in ("oni", "thug", "bo")] == [3, 4, 0]
    assert [each.get("amount") for each in armed.gm.roll(rolled)["targets"]] == [3, 4, None]
    seen = armed.ana.roll(rolled)
    assert [each.get("amount") for each in seen["targets"]] == [None] * 3
    assert seen["no_hit"]["key"] == "l5r.labels.no_hit.players"
    armed.gm.undo(roll=rolled)
    assert (fatigue(armed, "oni"), fatigue(armed, "thug")) == (0, 0)


def test_several_targets_give_the_highest_vigilance_and_the_largest_modifier_of_each_cause(armed):
    edit(armed, "thug", vigilance=4, school_rank=4)
    for character in ("oni", "thug"):
        take_stance(armed, character, "air")
    args = {"character": "aki", "ring": "fire", "action": "attack", "tn": "vigilance", "targets": ["oni", "thug"]}
    seen = armed.gm.preview("check.roll", **args)
    assert (seen["tn"], modifiers(seen)) == (6, {"air_stance": 2})


def test_a_spell_takes_nothing_from_a_weapon_that_is_only_at_hand(armed):
    edit(armed, "aki", weapons=bushi("damaged", "razor_edged")["weapons"])
    teach(armed, flame=FLAME)
    seen = armed.ana.roll(cast(armed, "flame", item="katana", target="oni"))
    assert picked(seen, "tn", "item", "item_label") == (2, "flame", None)


def test_a_techniques_cost_and_use_are_paid_with_the_other_costs_or_not_at_all(armed):
    teach(armed, flame=FLAME | {"cost": 2, "per": "scene"})
    armed.ana.refused("no_points", "check.roll", character="aki", technique="flame", seize=True)
    assert foreseen(armed, technique="flame")["costs"] == {"ability": 2}
    rolled = armed.ana.do("check.roll", character="aki", technique="flame", faces=[BLANK] * 3)["roll"]
    assert armed.paid() == [("aki", -2, "ability")]
    armed.ana.do("check.keep", roll=rolled, dice=[0])
    armed.give("aki", 3)
    armed.ana.refused("limit_reached", "check.roll", character="aki", item="flame")


@pytest.mark.parametrize(
    ("code", "args"),
    [
        ("not_found", {"technique": "nothing"}),
        ("not_found", {"technique": "flame", "targets": ["oni", "ghost"]}),
        ("invalid", {"technique": "flame", "targets": ["oni", "oni"]}),
        ("invalid", {"technique": "flame", "target": "oni", "targets": ["oni"]}),
        ("invalid", {"technique": "flame", "targets": ["oni"] * 21}),
        ("invalid", {"technique": "flame", "item": "cut"}),
        ("invalid", {"technique": "cut", "item": "katana", "grip": "two_hands"}),
        ("invalid", {"technique": "flame", "grip": "one_hand"}),
        ("invalid", {"technique": "cut", "target": "oni"}),
        ("invalid", {"technique": "common.calming_breath"}),
        ("invalid", {"technique": "common.guard", "targets": ["bo", "oni"]}),
        ("invalid", {"technique": "common.persuade", "target": "oni", "skill": "melee"}),
        ("invalid", {"technique": "common.challenge"}),
        ("invalid", {"technique": "common.challenge", "target": "aki"}),
    ],
)
def test_bad_input_is_refused_before_anything_is_paid_or_rolled(armed, code, args):
    armed.put("ghost", bushi(), kind="adversary", hidden=True)
    teach(armed, flame=FLAME | {"cost": 1}, cut=CUT | {"cost": 1})
    armed.ana.refused(code, "check.roll", character="aki", ring="fire", **args)


def test_a_critical_is_bought_only_with_a_technique_that_says_so_and_for_one_target(armed):
    teach(armed, cut=CUT | {"tn": 1}, keen=CUT | {"tn": 1, "effect": CUT["effect"] | {"critical": True}})
    rolled = cast(armed, "cut", [S, OPP, OPP], "fire", item="katana", target="oni")
    assert "critical" not in [move["args"]["use"] for move in armed.ana.moves(rolled, "check.opportunity")]
    armed.ana.refused("invalid", "check.opportunity", roll=rolled, use="critical")
    armed.ana.do("hit.land", roll=rolled)
    armed.put("ogre", bushi(), kind="adversary")
    rolled = cast(armed, "keen", [S, OPP, OPP], "fire", item="katana", targets=["oni", "ogre"])
    armed.ana.refused("invalid", "check.opportunity", roll=rolled, use="critical")
    armed.ana.do("check.opportunity", roll=rolled, use="critical", target="ogre")
    assert (severities(armed, "oni"), severities(armed, "ogre")) == ([], [5])


def test_healing_reaches_its_targets_or_else_the_roller_and_never_the_dead(armed):
    teach(armed, mend=MEND, soothe=MEND | {"effect": {"type": "calm", "base": 1}})
    for character in ("aki", "bo", "oni"):
        tire(armed, character, 5)
    afflict(armed, "oni", "dead")
    rolled = cast(armed, "mend", [S, S], targets=["bo", "oni"])
    assert [fatigue(armed, each) for each in ("aki", "bo", "oni")] == [5, 2, 5]
    assert picked(armed.ben.roll(rolled), "effect", "no_hit") == ("heal", None)
    set_strife(armed, 4)
    assert armed.ana.roll(cast(armed, "soothe", [S, S]))["targets"] == [{"id": "aki", "name": "Aki", "amount": 2}]
    cast(armed, "common.first_aid", [S, S])
    assert (strife_of(armed, "aki"), fatigue(armed, "aki")) == (2, 4)


def test_a_technique_with_no_check_applies_its_effect_to_its_user(armed):
    teach(armed, resolve={"cost": 1, "per": "scene", "effect": {"type": "heal", "base": "honor_rank"}}, mend=MEND)
    edit(armed, "aki", honor=45)
    tire(armed, "aki", 11)
    uses = armed.ana.view["uses"]["aki"]
    armed.ana.do("void.ability", **uses["ability:resolve"]["move"]["args"])
    assert (armed.paid(), fatigue(armed, "aki")) == ([("aki", -1, "ability")], 7)
    armed.ana.do("void.ability", character="aki", ability="mend")
    assert (uses["ability:mend"]["move"], fatigue(armed, "aki")) == (None, 7)


def test_an_owner_tells_what_a_technique_does_from_a_guess(armed):
    teach(armed, spark={"kind": "invocation", "ring": "fire", "tn": 2, "per": "scene"})
    preview = armed.ana.preview("ability.tell", character="aki", ability="spark")
    guess = {"action": preview["action"], "effect": preview["effect"]}
    armed.ben.refused("forbidden", "ability.tell", character="aki", ability="spark", **guess)
    armed.ana.refused("not_found", "ability.tell", character="aki", ability="common.guard", **guess)
    armed.ana.do("ability.tell", character="aki", ability="spark", per=None, tn=None, **guess)
    assert [each["text"] for each in armed.ana.told()] == ["Aki's sheet now says what Spark does."]
    told = armed.ana.view["sheets"]["aki"]["abilities"]["spark"]
    assert (told["per"], "tn" in told, told["ring"]) == (None, False, "fire")
    cast(armed, "spark", target="oni")
    assert fatigue(armed, "oni") == 4


@pytest.mark.parametrize(
    ("why", "args", "amount"),
    [
        ("untold", {"technique": "spark", "target": "oni"}, 4),
        ("none", {"technique": "ward"}, 1),
        ("no_target", {"technique": "flame"}, 4),
        ("no_weapon", {"action": "attack", "target": "oni"}, 1),
        ("no_attack", {"item": "katana", "target": "oni"}, 5),
    ],
)
def test_a_success_that_applies_nothing_says_so_and_the_gm_can_deal_it_once(armed, why, args, amount):
    teach(armed, flame=FLAME, spark={"kind": "invocation"}, ward={"effect": {"type": "none"}})
    assert foreseen(armed, ring="fire", **args)["no_hit"]["key"] == f"l5r.labels.unapplied.{why}"
    rolled = check(armed.ana, "aki", "fire", [S, S, S], **args)
    assert picked(armed.ana.roll(rolled)["unapplied"], "key", "amount") == (f"l5r.labels.unapplied.{why}", None)
    assert armed.gm.roll(rolled)["unapplied"]["amount"] == amount
    armed.gm.do("harm.deal", characters=["oni", "thug"], damage=amount, roll=rolled)
    assert (fatigue(armed, "oni"), fatigue(armed, "thug"), armed.gm.roll(rolled).get("unapplied")) == (
        amount,
        amount,
        None,
    )


def test_the_gm_heals_several_at_once(armed):
    tire(armed, "aki", 5)
    tire(armed, "bo", 1)
    set_strife(armed, 3)
    armed.gm.refused("invalid", "harm.heal", characters=["aki", "aki"], amount=2)
    armed.gm.refused("wrong_step", "harm.heal", character="aki", amount=2, roll=call(armed, tn=2))
    armed.gm.do("harm.heal", characters=["aki", "bo"], amount=2)
    armed.gm.do("harm.heal", character="aki", amount=1, kind="strife")
    assert (fatigue(armed, "aki"), fatigue(armed, "bo"), strife_of(armed, "aki")) == (3, 0, 2)


def test_the_feed_names_the_technique_or_the_calls_purpose(armed):
    teach(armed, flame=FLAME)
    cast(armed, "flame", [BLANK] * 3)
    assert armed.ben.told("outcome")[0]["text"] == "Aki fails with Flame: 0 successes, 2 short."
    armed.ana.do("check.roll", character="aki", ring="air", roll=call(armed, tn=1, purpose="Swim"), faces=[S, S])
    assert armed.ben.told("rolled")[0]["text"].startswith("Aki rolls Air for “Swim” at TN 1")


@pytest.mark.parametrize(("weapon", "numbers"), [("punch", (1, 2)), ("kick", (2, 1)), ("bite", (0, 3))])
def test_everyone_can_strike_unarmed(armed, weapon, numbers):
    seen = armed.ana.roll(attack(armed, item=f"common.{weapon}"))
    assert (seen["skill"], picked(seen["hit"], "damage", "deadliness")) == ("unarmed", numbers)


def test_bare_hands_cannot_parry(armed):
    strike = armed.gm.do("strike.inflict", character="aki", severity=3)["roll"]
    armed.ana.do("check.roll", character="aki", ring="air", roll=strike)
    armed.ana.refused("invalid", "void.parry", roll=strike, weapon="common.punch")


def test_an_unholy_weapons_critical_strike_afflicts(armed):
    edit(armed, "aki", weapons=bushi("unholy")["weapons"])
    for target in ("oni", "thug"):
        rolled = attack(armed, [S, OPP, OPP], target, tn=1)
        armed.ana.do("check.opportunity", roll=rolled, use="critical")
    assert armed.gm.roll(resist(armed, "oni"))["outcome"]["effects"] == ["severely_wounded", "afflicted"]
    assert "afflicted" in conditions(armed, "oni") & conditions(armed, "thug")


def test_cumbersome_armor_hinders_movement(armed):
    edit(armed, "aki", armor=armor(4, "cumbersome"))
    seen = [modifiers(foreseen(armed, ring="air", action=action)) for action in ("movement", "attack")]
    assert seen == [{"cumbersome": 1}, {}]


@pytest.mark.parametrize(
    ("intent", "args"), [("condition.set", {"condition": "dead", "on": True}), ("character.edit", {"in_scene": False})]
)
def test_a_guard_ends_when_the_guard_dies_or_leaves(armed, intent, args):
    cast(armed, "common.guard", ring="fire", target="bo")
    assert armed.ben.character("bo")["tags"]
    armed.gm.do(intent, character="aki", **args)
    assert "tags" not in armed.ben.character("bo")


def test_the_highest_guard_counts_until_the_guard_acts_again(armed):
    def guarded():
        return modifiers(armed.gm.preview("check.roll", character="oni", ring="air", action="attack", target="bo"))

    check(armed.ben, "bo", "fire", [S, S, BLANK], technique="common.guard")
    assert guarded() == {"guard": 1}
    cast(armed, "common.guard", ring="fire", target="bo")
    assert guarded() == {"guard": 2}
    attack(armed)
    assert guarded() == {"guard": 1}
    armed.gm.do("character.remove", character="aki")
    armed.gm.do("scene.end")
    assert guarded() == {}
    edit(armed, "bo", weapons={})
    armed.ben.refused("invalid", "check.roll", character="bo", ring="air", technique="common.guard")


@pytest.mark.parametrize(("before", "after"), [((5, 11), (4, 10)), ((4, 6), (4, 5)), ((5, 5), (4, 5))])
def test_a_calming_breath_lowers_what_is_above_half(armed, before, after):
    armed.gm.do("scene.conflict", on=True)
    set_strife(armed, before[0])
    tire(armed, "aki", before[1])
    (move,) = armed.ana.character("aki")["moves"]
    armed.ana.do(move["name"], **move["args"])
    assert (strife_of(armed, "aki"), fatigue(armed, "aki")) == after
    afflict(armed, "aki", "unconscious")
    armed.ana.refused("wrong_step", move["name"], **move["args"])


@pytest.mark.parametrize(
    ("statuses", "helped"),
    [((10, 29), {"command"}), ((40, 99), {"courtesy"}), ((30, 39), {"games"}), ((10, 40), set())],
)
def test_persuading_is_easier_with_the_skill_that_suits_every_targets_status(armed, statuses, helped):
    for character, status in zip(("aki", "oni", "thug"), (35, *statuses), strict=True):
        edit(armed, character, status=status)
    args = {"character": "aki", "ring": "air", "technique": "common.persuade", "targets": ["oni", "thug"]}
    tns = {
        skill: armed.gm.preview("check.roll", **args, skill=skill)["tn"] for skill in ("command", "courtesy", "games")
    }
    assert tns == {skill: 2 - (skill in helped) for skill in tns}


def test_demeanor_counts_under_a_concealed_tn_and_is_as_secret(armed):
    edit(armed, "oni", demeanor={"fire": -1}, status=50)
    assert armed.gm.preview("check.roll", character="aki", ring="fire", action="scheme", target="oni", tn=2)["tn"] == 2
    rolled = cast(armed, "common.persuade", ring="fire", skill="games", target="oni")
    assert picked(armed.ana.roll(rolled), "modifiers", "tally") == ([], None)
    assert (modifiers(armed.gm.roll(rolled)), armed.gm.roll(rolled)["tally"]) == ({"demeanor": -1}, 2)
    armed.gm.do("gm.reveal", roll=rolled)
    assert modifiers(armed.ana.roll(rolled)) == {"demeanor": -1}


@pytest.mark.parametrize(("accept", "paid"), [(True, []), (False, [("aki", 1, "challenge")])])
def test_a_declined_challenge_gives_the_challenger_a_point(armed, accept, paid):
    cast(armed, "common.challenge", [BLANK] * 2, "air", target="bo")
    assert armed.gm.view["offers"] == {}
    cast(armed, "common.challenge", [S, S], "air", target="bo")
    (offer,) = armed.ben.view["offers"].values()
    move = next(move for move in offer["moves"] if move["args"]["accept"] == accept)
    armed.ana.refused("forbidden", move["name"], **move["args"])
    armed.ben.do(move["name"], **move["args"])
    assert (armed.paid(), armed.gm.view["offers"]) == (paid, {})


def test_a_minions_squad_helps_with_those_who_stand(armed):
    for number in range(5):
        sheet = bushi(skills={"melee": int(number < 2)})
        armed.put(f"m{number}", sheet, kind="minion", group="Bandits", in_scene=number != 3)
    afflict(armed, "m4", "unconscious")
    seen = armed.gm.preview("check.roll", character="m0", ring="air", skill="melee", squad=True)
    assert (seen["squad"], picked(seen["odds"], "ring", "skill", "keep")) == (2, (3, 2, 4))
