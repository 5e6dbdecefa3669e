import pytest

from croupier.engine.model import limits
from tests.games.l5r.fights import armor, attack, barred, bushi, check, fatigue, severities, take_stance, tire
from tests.games.l5r.plays import BLANK, OPP, OT, ST, S, roll, set_strife, step, strife
from tests.games.table import picked

ONE_MORE_DIE = {"extra": {"ring": 1}}


def spend(table, rolled, use, **args):
    table.ana.do("check.opportunity", roll=rolled, use=use, **args)


def refused(table, code, rolled, use, **args):
    table.ana.refused(code, "check.opportunity", roll=rolled, use=use, **args)


def uses(seat, rolled):
    return {move["args"]["use"]: move for move in seat.moves(rolled, "check.opportunity")}


def with_two(table, ring):
    """A finished check that kept 2 opportunities and no strife."""
    return check(table.ana, "aki", ring, [OPP, OPP, BLANK][: 3 if ring in {"fire", "void"} else 2])


@pytest.mark.parametrize(
    ("ring", "own"),
    [("air", []), ("water", ["steady"]), ("earth", ["reassure"]), ("fire", ["inflame"]), ("void", ["foresight"])],
)
def test_each_ring_has_its_own_uses_and_no_other_rings(table, ring, own):
    rolled = with_two(table, ring)
    assert list(uses(table.ana, rolled)) == [*own, "other"]
    for use in {"calm", "steady", "recover", "reassure", "inflame", "foresight", "pierce", "critical"} - {*own}:
        refused(table, "invalid", rolled, use, target="oni", ring="air")


def test_uses_are_listed_for_owners_and_what_is_left_is_shown_to_all(table):
    rolled = with_two(table, "void")
    assert picked(uses(table.gm, rolled)["foresight"], "opportunity", "cost", "max", "rings") == (
        (1, 0, None, ["air", "earth", "fire", "water"])
    )
    assert picked(uses(table.ana, rolled)["other"], "max", "needs_reason") == (2, True)
    assert picked(table.ben.roll(rolled), "moves", "opportunity_left") == ([], 2)
    table.ben.refused("forbidden", "check.opportunity", roll=rolled, use="other", reason="Mine")


def test_calm_removes_only_strife_that_the_kept_dice_gave(table):
    set_strife(table, 3)
    rolled = check(table.ana, "aki", "fire", [OT, OT, OPP], traits=[{"trait": "anxiety"}])
    assert (strife(table), uses(table.ana, rolled)["calm"]["max"]) == (8, 2)
    refused(table, "invalid", rolled, "calm", amount=3)
    spend(table, rolled, "calm", amount=2)
    assert (strife(table), table.sam.roll(rolled)["opportunity_left"], list(uses(table.ana, rolled))) == (
        (6, 1, ["inflame", "other"])
    )
    refused(table, "invalid", rolled, "calm")


def test_too_few_opportunities_is_a_limit(table):
    rolled = check(table.ana, "aki", "air", [OT, ST])
    refused(table, "limit_reached", rolled, "calm", amount=2)
    spend(table, rolled, "calm")
    refused(table, "limit_reached", rolled, "calm")
    assert table.ana.roll(rolled)["moves"] == []


def test_steady_removes_two_strife_once_a_check_and_takes_no_amount(table):
    set_strife(table, 5)
    rolled = with_two(table, "water")
    refused(table, "invalid", rolled, "steady", amount=1)
    spend(table, rolled, "steady")
    assert (strife(table), list(uses(table.ana, rolled)), barred(table.ana.roll(rolled))) == (3, ["other"], {})
    refused(table, "limit_reached", rolled, "steady")


def test_recover_removes_one_fatigue_in_a_conflict(table):
    tire(table, "aki", 4)
    table.gm.do("scene.conflict", on=True)
    spend(table, with_two(table, "water"), "recover")
    assert fatigue(table, "aki") == 3


@pytest.mark.parametrize(
    ("ring", "use", "target", "after"), [("earth", "reassure", "bo", 1), ("fire", "inflame", "oni", 5)]
)
def test_reassure_and_inflame_change_anothers_strife_by_two(table, ring, use, target, after):
    table.gm.do("strife.adjust", character=target, set=3)
    rolled = with_two(table, ring)
    refused(table, "invalid", rolled, use)
    refused(table, "invalid", rolled, use, target="aki")
    spend(table, rolled, use, target=target)
    assert table.gm.character(target)["strife"] == after
    assert bool(table.ana.told("strife")) == (target == "bo")
    assert target.title() in table.sam.roll(rolled)["spent"][0]["text"]


def test_a_player_inflames_another_players_character_only_where_the_table_allows(table):
    rolled = with_two(table, "fire")
    assert [uses(seat, rolled)["inflame"]["targets"] for seat in (table.ana, table.gm)] == [["oni"], ["bo", "oni"]]
    refused(table, "forbidden", rolled, "inflame", target="bo")
    table.set(players_harm_players=True)
    spend(table, rolled, "inflame", target="bo")


def test_targets_are_those_in_the_scene_whom_the_owner_knows(table):
    rolled = with_two(table, "earth")
    table.gm.do("character.edit", character="oni", hidden=True)
    assert uses(table.ana, rolled)["reassure"]["targets"] == ["bo"]
    refused(table, "not_found", rolled, "reassure", target="oni")
    table.gm.do("character.edit", character="bo", in_scene=False)
    assert list(uses(table.ana, rolled)) == ["other"]


def test_foresight_names_another_ring(table):
    rolled = with_two(table, "void")
    refused(table, "invalid", rolled, "foresight")
    refused(table, "invalid", rolled, "foresight", ring="void")


def test_any_other_use_needs_a_reason_and_is_only_recorded(table):
    rolled = with_two(table, "air")
    refused(table, "invalid", rolled, "other", reason=" ")
    before = table.gm.view["characters"]
    spend(table, rolled, "other", amount=2, reason="I notice the seal")
    assert [picked(each, "use", "amount", "reason") for each in table.sam.roll(rolled)["spent"]] == [
        ("other", 2, "I notice the seal")
    ]
    assert (table.sam.told("opportunity")[0]["reason"], table.gm.view["characters"]) == ("I notice the seal", before)


def test_opportunities_open_with_the_outcome(table):
    refused(table, "wrong_step", roll(table, [OPP, OPP]), "other", reason="Early")


@pytest.mark.parametrize(
    ("name", "args"),
    [("check.roll", {"character": "aki", "ring": "air"}), ("scene.end", {}), ("session.start", {})],
)
def test_opportunities_end_with_the_next_check_or_the_scene(table, name, args):
    rolled = with_two(table, "air")
    table.gm.do(name, **args)
    refused(table, "wrong_step", rolled, "other", reason="Late")
    assert table.ana.roll(rolled)["moves"] == []


def test_opportunities_end_when_their_character_is_removed(table):
    rolled = with_two(table, "air")
    table.gm.do("character.remove", character="aki")
    table.gm.refused("wrong_step", "check.opportunity", roll=rolled, use="other", reason="Late")


def test_a_secret_next_check_ends_them_unseen(table):
    rolled = with_two(table, "air")
    before = table.ben.view
    roll(table, secret=True)
    assert (table.ben.view, uses(table.ana, rolled)) == (before, {})


def test_resisting_a_strike_is_not_the_next_check(table):
    rolled = with_two(table, "air")
    check(table.ana, "aki", "air", [BLANK] * 3, roll=table.gm.do("strike.inflict", character="aki", severity=0)["roll"])
    spend(table, rolled, "other", reason="Still mine")


def test_a_roll_stays_in_view_while_its_opportunities_can_be_spent(table):
    rolled = with_two(table, "air")
    for _ in range(limits.CLOSED_ROLLS_SHOWN + 1):
        check(table.ben, "bo", "air", [BLANK, BLANK])
    assert rolled in table.ana.view["rolls"]
    check(table.ana, "aki", "air", [BLANK, BLANK])
    assert rolled not in table.ana.view["rolls"]


def test_pierce_ignores_one_physical_resistance_each(armed):
    armed.gm.do("sheet.edit", character="oni", sheet={"armor": armor(3)})
    rolled = attack(armed, [S, OPP, OPP], ring="water", tn=1, **ONE_MORE_DIE)
    spend(armed, rolled, "pierce")
    spend(armed, rolled, "pierce")
    assert fatigue(armed, "oni") == 3


def test_piercing_more_than_the_resistance_adds_no_damage(armed):
    spend(armed, attack(armed, [S, OPP], ring="water", tn=1), "pierce")
    assert fatigue(armed, "oni") == 4


def test_sharpen_needs_a_razor_edge_and_adds_deadliness_even_after_the_critical_is_bought(armed):
    rolled = attack(armed, [S, OPP, BLANK], tn=1)
    refused(armed, "invalid", rolled, "sharpen")
    armed.ana.do("hit.land", roll=rolled)
    armed.put("aki", bushi("razor_edged"), "ana")
    rolled = attack(armed, [S, OPP, OPP, OPP], tn=1, **ONE_MORE_DIE)
    spend(armed, rolled, "critical")
    assert (step(armed, rolled), severities(armed, "oni")) == ("spend", [])
    spend(armed, rolled, "sharpen")
    assert picked(armed.sam.roll(rolled)["hit"], "state", "deadliness", "critical") == ("landed", 6, True)
    assert severities(armed, "oni") == [6]


def test_a_critical_takes_two_opportunities(armed):
    rolled = attack(armed, [S, S, OPP])
    refused(armed, "limit_reached", rolled, "critical")
    assert barred(armed.ana.roll(rolled)) == {"critical": "l5r.refusals.opportunity.few"}


def test_earth_stance_bars_a_bought_critical(armed):
    take_stance(armed, "oni", "earth")
    rolled = attack(armed, [S, OPP, OPP], tn=1)
    refused(armed, "invalid", rolled, "critical")
    assert "critical" not in uses(armed.ana, rolled)
    assert barred(armed.ana.roll(rolled)) == {"critical": "l5r.refusals.opportunity.earth_stance"}
