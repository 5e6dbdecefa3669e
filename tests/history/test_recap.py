"""A recap's story, and how everyone ends. Its sums are in test_history.py."""

import pytest

from tests.support import agent, has, samurai, traits

POOL = traits("team", "skill")


def story(seat, **args):
    return [(line["text"], line.get("reason")) for line in seat.ask("recap", **args)["story"]]


def rows(seat, **args):
    return {each["id"]: each for each in seat.ask("recap", **args)["characters"]}


def attack(table, **args):
    """Aya hits Bun's upper arm or thigh, and both pass."""
    args = {"character": "aya", "against": "bun", "attack": True, "traits": POOL, **args}
    roll = table.gm.do("test.roll", faces=[6, 5, 2][: len(args["traits"])], **args)["roll"]
    table.gm.do("test.react", roll=roll, traits=POOL, faces=[3, 3])
    for character in ("aya", "bun"):
        table.gm.do("test.pass", roll=roll, character=character)
    return roll


def test_the_story_has_rolls_with_reasons_lost_limbs_bail_outs_and_tallies_but_nothing_undone(border):
    gm = border.gm
    gm.do("scene.end")
    gm.do("tally.put", id="score", name="Aya Unit", goal=1)
    attack(border)
    gm.do("gm.undo", seq=gm.do("agent.bail_out", character="cho")["seq"])
    roll = attack(border, reason="From the roof", traits=traits("team", "skill", "mobility"))
    gm.do("test.mark", roll=roll, counter="zone-3.left_arm", amount=10)
    gm.do("scene.end")
    gm.do("agent.score", offer=border.ben.do("agent.bail_out", character="bun")["offer"], tally="score")
    *told, (reached, _) = story(border.ana)
    assert told == [
        ("Aya against Bun: Aya wins by 5, and hits the upper arm or thigh (zone 3).", "From the roof"),
        ("Bun loses a part of the trion body: Left upper arm.", None),
        ("Scene 2 ends.", None),
        ("Bun bails out.", None),
        ("Aya Unit rises by 1, to 1 of 1.", None),
    ]
    assert "Aya Unit" in reached

    now = border.ana.ask("recap")["endings"]
    assert now[1]["text"] == "Bun ends the session with 3 plot points: bailed out, Left upper arm severed."
    gm.do("session.start")
    gm.do("counter.reset", characters=["bun"])
    assert (border.ana.ask("recap", session=1)["endings"], story(border.ana)) == (now, [])


def test_a_test_that_opens_again_is_told_only_as_it_ended(border):
    roll = attack(border, reason="From the roof")
    border.gm.do("test.mark", roll=roll, counter="zone-3.left_arm", amount=10)
    border.gm.do("plot.interfere", roll=roll, character="cho", traits=POOL, faces=[10, 8])
    border.gm.do("test.close", roll=roll)
    assert story(border.ana) == [("Aya against Bun: Cho prevents Aya's attack.", "From the roof")]


def test_the_public_recap_is_a_spectators_whoever_asks(border):
    border.put("spy", agent(), kind="npc", hidden=True, points=2)
    border.gm.do("points.spend", character="spy", reason="Poison")
    attack(border, reason="Betrayal", secret=True)
    watched = border.invite("sam", "spectator").ask("recap")
    for seat, secrets in ((border.gm, ["Poison", "Betrayal"]), (border.ana, ["Betrayal"])):
        assert [each for each in ("Poison", "Betrayal") if each in str(seat.ask("recap"))] == secrets
        assert seat.ask("recap", public=True) | {"ended": None} == watched | {"ended": None}
    assert not [each for each in ("Poison", "Betrayal", "spy") if each in str(watched)]


@pytest.mark.parametrize("is_past", [False, True])
def test_a_recap_ends_on_the_public_balance_of_one_who_spent_while_hidden(l5r, is_past):
    l5r.gm.do("character.edit", character="aki", hidden=True)
    l5r.ana.do("points.spend", character="aki", reason="Unseen")
    l5r.gm.do("character.edit", character="aki", hidden=False)
    if is_past:
        l5r.gm.do("session.start")
    row = rows(l5r.ben, session=1)["aki"]
    has(row, opening=2, spent=0, adjusted=-1, closing=1, reasons=[])
    assert row["series"][-1]["balance"] == 1


def test_a_past_recap_lists_those_who_were_there_and_did_nothing(l5r):
    l5r.gm.do("session.start")
    listed = rows(l5r.ben)
    l5r.gm.do("character.edit", character="aki", hidden=True)
    l5r.gm.do("session.start")
    l5r.gm.do("character.edit", character="aki", hidden=False)
    l5r.put("late", samurai())
    l5r.ben.do("points.spend", character="bo")
    assert (rows(l5r.ben, session=2), list(listed)) == (listed, ["aki", "bo"])


def test_an_l5r_evening_with_no_point_spent_has_a_story(l5r):
    roll = l5r.ana.do("check.roll", character="aki", ring="air", tn=1, faces=[5, 5], reason="Flatter the envoy")["roll"]
    l5r.ana.do("check.keep", roll=roll, dice=[0])
    l5r.gm.do("strife.adjust", character="bo", set=20)
    l5r.ben.do("strife.unmask", character="bo")
    (flattered, reason), (unmasked, _) = story(l5r.ben)
    assert ("Aki succeeds" in flattered, reason, "unmasks" in unmasked) == (True, "Flatter the envoy", True)


def test_a_calls_purpose_is_told_once(l5r):
    l5r.gm.do("check.call", characters=["aki"], tn=1, purpose="The ghost")
    [roll] = l5r.ana.view["rolls"]
    l5r.ana.do("check.roll", character="aki", roll=roll, ring="air", faces=[5, 5])
    l5r.ana.do("check.keep", roll=roll, dice=[0])
    [(told, reason)] = story(l5r.ben)
    assert ("The ghost" in told, reason) == (True, None)


def test_player_characters_come_first_among_the_endings(l5r):
    l5r.put("akuma", samurai(), kind="adversary")
    l5r.gm.do("strife.adjust", character="akuma", set=2)
    assert [each["name"] for each in l5r.gm.ask("recap")["endings"]] == ["Aki", "Bo", "Akuma"]
