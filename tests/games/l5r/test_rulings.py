"""What a check may be, and what comes of it, for characters who are hurt, held, called or unseen."""

import orjson
import pytest

from croupier.engine.render.cache import ViewCache
from croupier.games.l5r.conditions import CONDITIONS
from tests.games.l5r.fights import (
    FLAME,
    MEND,
    afflict,
    answer,
    armor,
    attack,
    barred,
    cast,
    check,
    conditions,
    fatigue,
    modifiers,
    resist,
    severities,
    strife_of,
    strikes,
    suffer,
    take_stance,
    teach,
    tire,
)
from tests.games.l5r.plays import BLANK, OPP, OT, ST, S, call, roll, set_strife
from tests.games.table import picked


def stance(table):
    return table.gm.character("aki")["stance"]


def test_a_roll_with_no_action_takes_the_calls_or_else_other_and_meets_every_rule(table):
    afflict(table, "aki", "dazed", "lightly_wounded_air")
    assert picked(table.ana.roll(check(table.ana, "aki", "air", [S, S])), "action", "tn") == ("other", 3)
    called = call(table, tn=1, action="scheme")
    assert table.ana.moves(called, "check.roll")[0]["args"]["action"] == "scheme"
    assert picked(table.ana.roll(check(table.ana, "aki", "air", [S, S], roll=called)), "action", "tn") == ("scheme", 4)
    strike = table.gm.do("strike.inflict", character="bo", severity=16)["roll"]
    check(table.ben, "bo", "air", [BLANK] * 3, roll=strike)
    assert conditions(table, "bo") == {"dead"}


def test_bleeding_counts_the_symbols_kept_in_any_stance_and_while_resisting(table):
    afflict(table, "aki", "bleeding")
    take_stance(table, "aki", "void")
    check(table.ana, "aki", "void", [ST, OT, S])
    assert (strife_of(table, "aki"), fatigue(table, "aki")) == (0, 2)
    table.gm.do("strike.inflict", character="aki", severity=0)
    resist(table, "aki", [ST, BLANK, BLANK, BLANK])
    assert fatigue(table, "aki") == 3


def test_resisting_does_not_bleed_from_the_strike_that_bleeding_caused_or_that_causes_it(table):
    table.gm.do("strike.inflict", character="aki", severity=8)
    resist(table, "aki", [OT, OT, BLANK])
    assert (conditions(table, "aki"), fatigue(table, "aki")) == ({"bleeding"}, 0)
    tire(table, "aki", 11)
    check(table.ana, "aki", "air", [OT, OT])
    resist(table, "aki", [OT, OT, BLANK])
    assert strikes(table.gm, "aki") == []


def test_the_unconscious_answer_any_call_as_other_and_the_dead_none(table):
    afflict(table, "aki", "unconscious")
    called = call(table, tn=1, action="movement")
    table.ana.refused("wrong_step", "check.roll", character="aki", ring="air", roll=called, action="movement")
    assert table.ana.roll(answer(table.ana, called, [S, S]))["action"] == "other"
    afflict(table, "aki", "dead")
    called = call(table, tn=1)
    assert barred(table.ana.roll(called)) == {"other": "l5r.refusals.unable.dead"}
    table.ana.refused("wrong_step", "check.roll", character="aki", ring="air", roll=called)


@pytest.mark.parametrize("condition", ["unconscious", "dead"])
def test_the_unconscious_and_the_dead_cannot_assist(table, condition):
    afflict(table, "bo", condition)
    table.ana.refused("wrong_step", "check.roll", character="aki", ring="air", assist=["bo"])


def test_in_a_conflict_the_incapacitated_only_answer_calls(table):
    tire(table, "aki", 11)
    table.gm.do("scene.conflict", on=True)
    for action in (None, "other", "initiative"):
        table.ana.refused("wrong_step", "check.roll", character="aki", ring="air", action=action)
    answer(table.ana, call(table, tn=1, action="movement"), [S, S])
    called = call(table, tn=1)
    table.ana.refused("wrong_step", "check.roll", character="aki", roll=called, action="attack")
    answer(table.ana, called, [S, S])


def test_waking_before_resisting_takes_the_blow_as_fatigue(table):
    table.gm.do("sheet.edit", character="aki", sheet={"armor": armor(2)})
    afflict(table, "aki", "unconscious")
    table.gm.do("harm.deal", character="aki", damage=6, deadliness=5)
    assert severities(table, "aki") == [15]
    table.ana.do("void.wake", character="aki")
    assert (severities(table, "aki"), fatigue(table, "aki"), conditions(table, "aki")) == ([], 4, set())
    table.ana.take_back(table.seq)
    assert (severities(table, "aki"), fatigue(table, "aki")) == ([15], 0)


def test_one_who_wakes_incapacitated_keeps_the_strike_less_ten(table):
    tire(table, "aki", 8)
    afflict(table, "aki", "unconscious")
    for deadliness in (4, 5):
        table.gm.do("harm.deal", character="aki", damage=3, deadliness=deadliness)
    table.ana.do("void.wake", character="aki")
    assert (severities(table, "aki"), fatigue(table, "aki")) == ([5], 11)


def test_waking_after_the_roll_to_resist_changes_nothing(table):
    afflict(table, "aki", "unconscious")
    strike = table.gm.do("harm.deal", character="aki", damage=3, deadliness=1)["roll"]
    roll(table, roll=strike)
    table.ana.do("void.wake", character="aki")
    assert (table.ana.roll(strike)["strike"]["severity"], fatigue(table, "aki")) == (11, 0)


def test_a_called_check_keeps_the_stance_and_resolves_in_it(table):
    take_stance(table, "aki", "void")
    called = call(table, tn=1)
    table.ana.refused("invalid", "check.roll", character="aki", ring="air", roll=called)
    assert table.ana.roll(answer(table.ana, called, [S, S, S]))["ring"] == "void"
    outcome = table.ana.roll(answer(table.ana, call(table, tn=1, ring="fire"), [ST, ST, ST]))["outcome"]
    assert (picked(outcome, "bonus", "strife"), stance(table)) == ((2, 0), "void")
    answer(table.ana, call(table, action="initiative"), [S, S])
    assert stance(table) == "air"


def test_one_with_no_stance_takes_that_of_a_called_check(table):
    table.gm.do("scene.conflict", on=True)
    answer(table.ana, call(table, tn=1), [S, S], "water")
    assert stance(table) == "water"


def test_the_immobilized_neither_move_nor_change_stance(table):
    take_stance(table, "aki", "earth")
    afflict(table, "aki", "immobilized")
    table.ana.refused("wrong_step", "check.roll", character="aki", ring="earth", action="movement")
    table.ana.refused("wrong_step", "check.roll", character="aki", ring="air")
    table.ana.refused("wrong_step", "stance.set", character="aki", ring="air")
    answer(table.ana, call(table, action="initiative", ring="air"), [S, S])
    check(table.ana, "aki", "earth", [S, S], "attack")
    assert stance(table) == "earth"


def test_a_hit_under_a_concealed_tn_lands_and_its_damage_is_as_secret(armed):
    rolled = attack(armed, [S, S, S], tn="vigilance")
    assert (fatigue(armed, "oni"), armed.ana.told("hit")[0]["text"]) == (5, "Aki hits Oni.")
    assert [seat.roll(rolled)["hit"].get("damage") for seat in (armed.ana, armed.gm)] == [None, 5]


def test_between_player_characters_an_effect_waits_for_the_reveal(armed):
    armed.set(players_harm_players=True)
    rolled = attack(armed, [S, S, OPP], "bo", tn=None, roll=call(armed, tn=1, concealed=True))
    assert (armed.ana.roll(rolled)["hit"]["state"], fatigue(armed, "bo")) == ("held", 0)
    armed.ana.refused("wrong_step", "hit.land", roll=rolled)
    armed.gm.do("gm.reveal", **armed.gm.moves(rolled, "gm.reveal")[0]["args"])
    armed.gm.do("gm.reveal", roll=rolled)
    assert (armed.ana.roll(rolled)["hit"]["state"], fatigue(armed, "bo")) == ("landed", 5)
    teach(armed, mend=MEND)
    healed, forgotten = (cast(armed, "mend", [S, S], target="bo", roll=call(armed, tn=2, concealed=True)) for _ in "ab")
    assert fatigue(armed, "bo") == 5
    armed.gm.do("gm.reveal", roll=healed)
    armed.gm.do("scene.end")
    armed.gm.do("gm.reveal", roll=forgotten)
    assert fatigue(armed, "bo") == 3


def hit_both(table, faces):
    """Aki cuts at Bo and the Oni, under a concealed TN of 1."""
    table.set(players_harm_players=True)
    return attack(table, faces, None, targets=["bo", "oni"], tn=None, roll=call(table, tn=1, concealed=True))


def test_only_the_player_characters_among_the_targets_wait_for_the_reveal(armed):
    rolled = hit_both(armed, [S, S, BLANK])
    assert (fatigue(armed, "bo"), fatigue(armed, "oni")) == (0, 5)
    assert [each.get("amount") for each in armed.gm.roll(rolled)["targets"]] == [None, 5]
    armed.gm.do("gm.reveal", roll=rolled)
    assert (fatigue(armed, "bo"), fatigue(armed, "oni")) == (5, 5)
    assert [each["amount"] for each in armed.gm.roll(rolled)["targets"]] == [5, 5]
    teach(armed, mend=MEND)
    healed = cast(armed, "mend", [S, S], targets=["bo", "oni"], roll=call(armed, tn=2, concealed=True))
    assert (fatigue(armed, "bo"), fatigue(armed, "oni")) == (5, 3)
    armed.gm.do("gm.reveal", roll=healed)
    assert (fatigue(armed, "bo"), fatigue(armed, "oni")) == (3, 3)


def test_a_critical_is_bought_only_on_a_target_whom_the_hit_has_yet_to_reach(armed):
    rolled = hit_both(armed, [S, OPP, OPP])
    armed.ana.do("hit.land", roll=rolled)
    armed.ana.refused("invalid", "check.opportunity", roll=rolled, use="critical", target="oni")
    armed.ana.do("check.opportunity", roll=rolled, use="critical", target="bo")
    armed.gm.do("gm.reveal", roll=rolled)
    assert (severities(armed, "bo"), severities(armed, "oni")) == ([5], [])


def test_a_reveal_leaves_a_hit_waiting_for_its_opportunities(armed):
    rolled = hit_both(armed, [S, OPP, OPP])
    armed.gm.do("gm.reveal", roll=rolled)
    assert (armed.ana.roll(rolled)["hit"]["state"], fatigue(armed, "bo")) == ("waiting", 0)
    armed.ana.do("hit.land", roll=rolled)
    assert (fatigue(armed, "bo"), fatigue(armed, "oni")) == (4, 4)


@pytest.mark.parametrize("ending", ["gm.discard", "scene.end"])
def test_a_reveal_lands_no_part_of_a_cancelled_hit(armed, ending):
    rolled = hit_both(armed, [S, OPP, OPP])
    armed.gm.do(ending, **{"roll": rolled} if ending == "gm.discard" else {"force": True})
    armed.gm.do("gm.reveal", roll=rolled)
    assert (armed.ana.roll(rolled)["hit"]["state"], fatigue(armed, "bo")) == ("cancelled", 0)


def test_a_secret_rolls_stance_protects_nobody_until_it_is_revealed(armed):
    armed.gm.do("scene.conflict", on=True)
    secret = check(armed.gm, "oni", "air", [S, S], secret=True)
    assert armed.ana.roll(attack(armed))["tn"] == 2
    armed.gm.do("gm.reveal", roll=secret)
    assert armed.ana.roll(attack(armed))["tn"] == 3
    check(armed.gm, "oni", "earth", [S, S], secret=True)
    armed.ana.do("check.opportunity", roll=attack(armed, [S, OPP, OPP], tn=1, extra={"tn": -1}), use="critical")


def test_only_those_who_see_its_points_learn_that_an_npc_was_surprised(table):
    rolled = check(table.gm, "oni", "air", [S, S], "initiative", surprised=True)
    assert [seat.roll(rolled).get("surprised") for seat in (table.gm, table.ana)] == [True, None]


def test_the_gm_can_call_tn_zero(table):
    table.ana.refused("invalid", "check.roll", character="aki", ring="air", tn=0)
    seen = table.ana.roll(answer(table.ana, call(table, tn=0), [BLANK, BLANK]))
    assert (seen["tn"], seen["outcome"]["success"]) == (0, True)
    afflict(table, "aki", "lightly_wounded_air")
    assert table.ana.roll(answer(table.ana, call(table, tn=0), [BLANK, BLANK]))["tn"] == 1


def test_a_martial_skill_can_recover_outside_a_conflict(table):
    tire(table, "aki", 2)
    table.ana.refused("invalid", "check.opportunity", roll=check(table.ana, "aki", "water", [OPP, S]), use="recover")
    table.ana.do("check.opportunity", roll=check(table.ana, "aki", "water", [OPP, S], skill="melee"), use="recover")
    assert fatigue(table, "aki") == 1


def test_a_strikes_effects_say_what_really_happened(table):
    assert [suffer(table, "bo", 3) for _ in "ab"] == [["lightly_wounded"], ["severely_wounded"]]
    table.gm.do("sheet.edit", character="oni", sheet={"armor": armor(2, "durable")})
    assert [suffer(table, "oni", 0) for _ in "abc"] == [["armor_worn"], ["armor_damaged"], ["armor_destroyed"]]
    assert [seat.told("outcome")[0]["text"].rpartition(": ")[2] for seat in (table.gm, table.ana)] == (
        ["armor destroyed.", "no wound."]
    )
    assert suffer(table, "oni", 0) == []


def test_a_dying_character_keeps_the_fewer_rounds(table):
    rounds = []
    for severity, ring in ((12, "air"), (14, "earth"), (12, "water")):
        table.gm.do("strike.inflict", character="bo", severity=severity)
        resist(table, "bo", ring=ring)
        rounds.append(table.ana.character("bo")["dying_rounds"])
    table.gm.do("condition.set", character="bo", condition="dying", on=False)
    assert (rounds, table.ana.character("bo").get("dying_rounds")) == ([3, 1, 1], None)


def test_silence_also_hinders_an_invocation_once(table):
    teach(table, flame=FLAME, jibe={"kind": "shuji", "action": "scheme"}, cut={"kind": "kata"})
    afflict(table, "aki", "silenced")
    seen = [
        table.ana.preview("check.roll", character="aki", ring="air", technique=each)
        for each in ("flame", "jibe", "cut")
    ]
    assert list(map(modifiers, seen)) == [{"silenced": 3}, {"silenced": 3}, {}]


def test_burning_hurts_after_each_action_but_not_after_other_checks(table):
    table.gm.do("sheet.edit", character="aki", sheet={"armor": armor(5), "endurance": 2})
    afflict(table, "aki", "burning")
    check(table.ana, "aki", "air", [S, S])
    check(table.ana, "aki", "air", [S, S], "movement")
    assert (strife_of(table, "aki"), fatigue(table, "aki")) == (3, 3)
    answer(table.ana, call(table, tn=1, action="support"), [S, S])
    assert severities(table, "aki") == [5]


def test_intoxication_doubles_the_strife_of_rules_but_not_of_corrections(table):
    afflict(table, "aki", "intoxicated")
    table.ana.do("strife.adjust", character="aki", add=3)
    rolled = check(table.ana, "aki", "water", [OT, ST])
    assert strife_of(table, "aki") == 7
    table.ana.do("check.opportunity", roll=rolled, use="steady")
    assert strife_of(table, "aki") == 3
    set_strife(table, 7)
    table.gm.do("scene.end")
    assert strife_of(table, "aki") == 4


@pytest.mark.parametrize(
    ("ring", "points", "gained", "strike"),
    [("void", 0, set(), []), ("fire", 2, {"enraged"}, []), ("water", 2, set(), [5]), ("air", 2, set(), [])],
)
def test_an_affliction_takes_hold_by_the_last_ring_on_becoming_compromised(table, ring, points, gained, strike):
    afflict(table, "aki", "afflicted")
    check(table.ana, "aki", ring, [S] * (3 if ring in {"void", "fire"} else 2))
    set_strife(table, 9)
    assert table.ben.told("affliction")[0]["key"] == f"l5r.events.affliction.{ring}"
    set_strife(table, 10)
    assert (table.points("aki"), conditions(table, "aki"), severities(table, "aki")) == (
        (points, {"afflicted", *gained}, strike)
    )


def test_a_scenes_end_ends_the_passing_conditions_and_leaves_the_rest(table):
    given = {name for name, rule in CONDITIONS.items() if rule.settable}
    afflict(table, "aki", *sorted(given))
    table.gm.do("scene.end")
    assert given - conditions(table, "aki") == {"dazed", "disoriented", "immobilized", "prone", "silenced", "enraged"}


def test_exhausted_is_a_condition_that_the_sheet_holds(table):
    afflict(table, "aki", "exhausted")
    assert table.ana.view["sheets"]["aki"]["exhausted"]
    table.ana.do("sheet.edit", character="aki", sheet={"exhausted": False})
    assert conditions(table, "aki") == set()


def test_before_a_scenes_end_the_gm_is_told_what_it_drops_and_who_needs_care(armed):
    afflict(armed, "oni", "bleeding", "dying", "prone")
    armed.gm.do("harm.deal", character="bo", damage=1)
    attack(armed, [S, S, OPP])
    armed.gm.do("duel.start", characters=["aki", "bo"])
    for name in ("scene.end", "session.start"):
        assert [each["text"] for each in armed.gm.preview(name, force=True)["losses"]] == [
            "Oni still needs care: Dying, Bleeding.",
            "A duel is still being fought. End it first to score its objective.",
            "Bo can still choose not to defend.",
            "Aki's hit has not landed.",
            "Aki has 1 opportunity to spend.",
        ]


def test_the_gms_new_tn_drops_the_modifiers_that_it_no_longer_counts(table):
    afflict(table, "aki", "lightly_wounded_air")
    rolled = roll(table, extra={"tn": 1})
    table.gm.do("check.modify", roll=rolled, tn=2, reason="Easier")
    assert picked(table.ana.roll(rolled), "tn", "modifiers", "extra") == (2, [], None)


def test_a_waiting_hit_depends_on_its_target(armed):
    rolled = attack(armed, [S, OPP, OPP], tn=1)
    views = ViewCache(armed.state)
    views.whole("ana")
    armed.gm.do("scene.conflict", on=True)
    views = views.diff_to(armed.state, armed.decisions[-1].changes).accept()
    views.whole("ana")
    armed.gm.do("stance.set", character="oni", ring="earth")
    update = orjson.loads(orjson.dumps(views.diff_to(armed.state, armed.decisions[-1].changes).of("ana")))
    assert barred(update["rolls"][rolled]) == {"critical": "l5r.refusals.opportunity.earth_stance"}
