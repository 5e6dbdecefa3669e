import pytest

from croupier.engine.render.cache import ViewCache
from tests.games.l5r.plays import BLANK, play, set_strife, strife
from tests.games.table import picked
from tests.support.sheets import samurai
from tests.support.sheets import traits as using

RINGS = {"air": 2, "earth": 3, "fire": 1, "water": 1, "void": 2}


@pytest.mark.parametrize(("ring", "start"), [(1, 1), (2, 1), (3, 2), (4, 2), (9, 5)])
def test_a_character_starts_with_half_the_void_ring_rounded_up(table, ring, start):
    table.put("new", samurai(void=ring))
    assert table.paid() == [("new", start, "start")]
    assert table.gm.character("new")["max_points"] == ring


def test_only_rings_are_required_and_composure_follows_them(table):
    table.put("new", {"rings": RINGS})
    assert picked(table.gm.character("new"), "composure", "strife", "compromised", "stance") == (8, 0, False, None)


@pytest.mark.parametrize(
    "sheet",
    [
        {},
        {"rings": {**RINGS, "air": 0}},
        {"rings": {**RINGS, "air": 10}},
        {"rings": RINGS, "skills": {"melee": 10}},
        {"rings": RINGS, "traits": {"odd": {"name": "Odd", "kind": "quirk"}}},
        {"rings": RINGS, "abilities": {"odd": {"name": "Odd", "per": "day"}}},
    ],
)
def test_a_sheet_out_of_range_is_invalid(table, sheet):
    table.gm.refused("invalid", "character.put", id="new", name="New", kind="pc", sheet=sheet)


@pytest.mark.parametrize(("amount", "compromised"), [(8, False), (9, True)])
def test_compromised_is_strife_above_composure(table, amount, compromised):
    set_strife(table, amount)
    assert table.ben.character("aki")["compromised"] is compromised


def test_a_gain_at_the_cap_is_lost(table):
    table.give("aki", 3)
    play(table, [BLANK, BLANK], [0], traits=using("adversity"))
    assert picked(*table.ben.told("points"), "cause", "delta", "lost", "balance") == ("adversity", 0, 1, 3)


def test_a_gain_that_passes_the_cap_keeps_what_fits(table):
    table.ana.do("sheet.edit", character="aki", sheet={"rings": {**RINGS, "void": 4}})
    table.give("aki", 3)
    offer = table.ana.do("points.request", character="aki", amount=3)["offer"]
    table.gm.do("gm.answer", offer=offer, grant=True)
    assert picked(*table.ben.told("points"), "delta", "lost", "balance") == (1, 2, 4)


def test_lowering_the_void_ring_clamps_points_and_raising_it_adds_none(table):
    table.ana.do("sheet.edit", character="aki", sheet={"rings": {**RINGS, "void": 1}})
    assert table.paid() == [("aki", -1, "clamp")]
    table.ana.do("sheet.edit", character="aki", sheet={"rings": {**RINGS, "void": 5}})
    assert picked(table.ana.character("aki"), "points", "max_points") == (1, 5)


def test_a_minion_has_no_points_and_gains_none(table):
    table.put("aki", samurai(), "ana", kind="minion")
    play(table, [BLANK, BLANK], [0], traits=using("adversity", "anxiety"))
    assert (table.paid(), table.points("aki")) == ([], 0)
    table.ana.refused("no_points", "check.roll", character="aki", ring="air", seize=True)


@pytest.mark.parametrize(
    ("name", "args", "cause"),
    [
        ("points.spend", {}, "manual"),
        ("void.ability", {"ability": "resolve"}, "ability"),
        ("check.roll", {"ring": "air", "seize": True}, "seize"),
        ("check.roll", {"ring": "air", "exploit": ["passion"]}, "exploit"),
        ("check.roll", {"ring": "air", "traits": [{"trait": "anxiety", "turn": True}]}, "turn"),
    ],
)
def test_every_spend_carries_its_reason_into_the_ledger(table, name, args, cause):
    table.ana.do(name, character="aki", reason="For my sister", **args)
    assert picked(*table.sam.told("points"), "cause", "delta", "reason") == (cause, -1, "For my sister")


def test_the_reason_for_an_adversarys_spend_is_as_private_as_its_points(table):
    table.gm.do("check.roll", character="oni", ring="air", seize=True, reason="It is the heir")
    assert "heir" in str(table.gm.view)
    assert "heir" not in str([table.ana.view, table.ana.history])


@pytest.mark.parametrize(
    ("per", "renewal"), [("scene", "scene.end"), ("scene", "session.start"), ("session", "session.start")]
)
def test_an_ability_keeps_its_limit_until_it_is_renewed(table, per, renewal):
    table.put("aki", samurai(abilities={"kata": {"name": "Kata", "per": per}}))
    table.gm.do("void.ability", character="aki", ability="kata")
    table.gm.refused("limit_reached", "void.ability", character="aki", ability="kata")
    table.gm.do(renewal)
    table.gm.do("void.ability", character="aki", ability="kata")
    assert table.points("aki") == 0


def test_a_scenes_end_does_not_renew_a_per_session_ability(table):
    table.put("aki", samurai(abilities={"kata": {"name": "Kata", "per": "session"}}))
    table.gm.do("void.ability", character="aki", ability="kata")
    table.gm.do("scene.end")
    table.gm.refused("limit_reached", "void.ability", character="aki", ability="kata")


def test_an_ability_with_no_limit_pays_its_cost_each_time(table):
    table.put("aki", samurai(void=5, abilities={"kata": {"name": "Kata", "cost": 2}}), points=5)
    for _ in range(2):
        table.gm.do("void.ability", character="aki", ability="kata")
    assert "costs 2" in table.gm.refused("no_points", "void.ability", character="aki", ability="kata")


def test_an_ability_that_could_not_be_paid_is_not_used_up(table):
    table.give("aki", 0)
    table.ana.refused("no_points", "void.ability", character="aki", ability="resolve")
    assert table.ana.view["uses"]["aki"]["ability:resolve"]["left"] == 1


def test_strife_is_set_or_added_to_and_never_below_zero(table):
    for change, expected in [({"set": 5}, 5), ({"add": 2}, 7), ({"add": -9}, 0)]:
        table.ana.do("strife.adjust", character="aki", reason="Unmasking", **change)
        assert picked(*table.ben.told("strife"), "strife", "reason") == (expected, "Unmasking")
    table.ana.refused("invalid", "strife.adjust", character="aki", set=1, add=1)
    table.ana.refused("invalid", "strife.adjust", character="aki")


@pytest.mark.parametrize(("before", "exhausted", "after"), [(9, False, 4), (3, False, 3), (9, True, 9)])
def test_a_scenes_end_lowers_strife_to_half_of_composure_unless_exhausted(table, before, exhausted, after):
    table.put("aki", samurai(composure=7, exhausted=exhausted))
    set_strife(table, before)
    table.gm.do("scene.end")
    assert strife(table) == after


@pytest.mark.parametrize(
    ("reset", "after"), [(None, (0, 3)), ("keep", (0, 3)), ("start", (2, 2)), ("at_least_start", (2, 3))]
)
def test_a_new_session_applies_the_void_reset(table, reset, after):
    table.set(**{"void_reset": reset} if reset else {})
    table.give("aki", 0)
    table.give("bo", 3)
    table.gm.do("session.start")
    assert table.points("aki", "bo") == after
    assert {cause for _, _, cause in table.paid()} <= {"session"}


def offer(table, seat=None):
    return (seat or table.gm).do("complication.offer", character="aki", text="A rival arrives")["offer"]


@pytest.mark.parametrize(("affected", "after"), [(True, (3, 3)), (False, (2, 0))])
def test_a_complication_gives_a_point_and_three_strife_only_if_chosen(table, affected, after):
    table.ana.do("complication.answer", offer=offer(table), affected=affected)
    assert picked(table.ana.character("aki"), "points", "strife") == after
    assert table.ana.view["offers"] == {}


def test_only_the_owner_answers_a_complication_and_only_once(table):
    waiting = offer(table, table.ana)
    table.ben.refused("forbidden", "complication.answer", offer=waiting, affected=True)
    table.ana.do("complication.answer", offer=waiting, affected=True)
    table.ana.refused("not_found", "complication.answer", offer=waiting, affected=True)


def test_a_request_for_points_cannot_be_answered_as_a_complication(table):
    request = table.ana.do("points.request", character="aki")["offer"]
    table.ana.refused("invalid", "complication.answer", offer=request, affected=True)


@pytest.mark.parametrize("allowed", [0, 1, 2])
def test_complications_offered_are_counted_per_character_and_session(table, allowed):
    table.set(complications_per_session=allowed)
    for _ in range(allowed):
        table.ana.do("complication.answer", offer=offer(table), affected=False)
    table.gm.do("scene.end")
    table.gm.refused("limit_reached", "complication.offer", character="aki", text="One more")
    assert table.gm.view["uses"]["bo"]["complication"]["left"] == allowed
    table.gm.do("session.start")
    assert table.gm.view["uses"]["aki"]["complication"]["left"] == allowed


def test_complications_can_be_unlimited_and_a_scenes_end_drops_them(table):
    table.set(complications_per_session=None)
    assert {offer(table) for _ in range(3)} == set(table.ana.view["offers"])
    table.gm.do("scene.end")
    assert table.ana.view["offers"] == {}


@pytest.mark.parametrize("counter", ["strife", "fatigue"])
def test_a_gms_adjustment_is_an_override_and_an_owners_is_manual(table, counter):
    for seat, cause in [(table.gm, "override"), (table.ana, "manual")]:
        seat.do(f"{counter}.adjust", character="aki", add=1)
        assert picked(*table.ben.told(counter), "cause") == (cause,)


def test_the_limit_on_complications_is_redrawn_with_its_setting(table):
    views = ViewCache(table.state)
    views.whole("ana")
    table.set(complications_per_session=3)
    changes = views.diff_to(table.state, table.decisions[-1].changes)
    assert ("uses", "aki") in dict(changes.entries("ana"))
