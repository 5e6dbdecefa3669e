"""A page sends nothing while others act, and asks again only when what it shows rests on something that changed."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.person import button, open_row, press, region
from tests.browser.play.tables import full_table
from tests.browser.play.traffic import take_frames
from tests.support import agent, traits

GM_PLAYS = {"l5r": "Bandit 2", "world-trigger": "Scout 2"}
OTHER_DICE = {
    "l5r": {"skills": {"fitness": 3}},
    "world-trigger": {"traits": agent()["traits"] | {"team": {"name": "Team", "category": "support", "die": 4}}},
}


def others_play_l5r(table):
    roll = table.ben.do("check.roll", character="c2", ring="air", seize=True, faces=[4, 4, 2])["roll"]
    table.ben.do("check.keep", roll=roll, dice=[0, 1])
    table.gm.do("check.call", characters=["c2", "c3"], tn=3)


def others_play_world_trigger(table):
    pool = traits("team", "skill", "gunner")
    roll = table.ben.do("test.roll", character="c2", against="c3", attack=True, traits=pool, faces=[9, 8, 1])["roll"]
    table.ben.do("test.react", roll=roll, traits=pool, faces=[2, 3, 4])
    table.ben.do("plot.keep", roll=roll, character="c2")
    table.gm.do("test.close", roll=roll)
    table.gm.do("test.mark", roll=roll)
    table.gm.do("aspect.add", name="Rain")


@pytest.mark.parametrize(
    ("game", "choices", "others_play"),
    [("l5r", ["Fire", "Fitness"], others_play_l5r), ("world-trigger", ["Mobility"], others_play_world_trigger)],
)
def test_no_frame_is_sent_while_others_act(service, sit, game, choices, others_play):
    with full_table(service, game) as table:
        table.gm.do("character.edit", character="c3", owners=["ben"])
        gm, ana, watcher = (sit(seat) for seat in (table.gm, table.ana, table.invite("wen", "spectator")))
        press(region(ana, "Make a roll"), *choices, "Roll")
        ana.locator("[data-roll]").wait_for()
        table.gm.do("scene.end", force=True)
        expect(button(ana, "Again").first).to_be_enabled()
        press(open_row(gm, GM_PLAYS[game]), *choices)
        for page in (gm, ana, watcher):
            assert take_frames(page, table.head)

        others_play(table)
        table.gm.do("gm.points", character="c2", set=1)
        table.ben.do("take_back", seq=table.ben.do("points.spend", character="c2", amount=1)["seq"])
        table.ben.do("points.request", character="c2", amount=1)
        table.gm.do("gm.undo", seq=table.gm.do("gm.points", character="c2", add=1)["seq"])
        table.gm.do("character.edit", character="c5", name="Renamed")
        table.invite("cy")
        assert [take_frames(page, table.head) for page in (gm, ana, watcher)] == [[], [], []]

        table.gm.do("character.edit", character="c1", sheet=OTHER_DICE[game])
        assert {frame["name"] for frame in take_frames(ana, table.head)} == {"preview", "odds"}
        assert take_frames(gm, table.head) == []


def test_the_odds_of_a_pool_are_asked_for_once(service, sit):
    with full_table(service, "l5r") as table:
        ana = sit(table.ana)
        take_frames(ana, table.head)
        asked = []
        for ring in ("Fire", "Air", "Fire"):
            press(region(ana, "Make a roll"), ring)
            asked.append({frame["name"] for frame in take_frames(ana, table.head)})
        assert ("odds" in asked[1], asked[2]) == (True, {"preview"})
