from hypothesis.stateful import invariant
from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from tests.games.random_play import SEEDED, Play
from tests.games.table import mikado, picked
from tests.games.twins import Twin
from tests.support.sheets import agent, traits

TRAITS = list(agent()["traits"])
AREAS = ["zone-1.left_leg", "zone-2.left_leg", "zone-4", "zone-6"]


class PlotPlay(Play):
    new_table = staticmethod(mikado)

    def some_sheet(self):
        return agent(
            side_effect={"name": "Keen ears", "per": self.pick.choice(["scene", None])}, counters=self.some_counters()
        )

    def some_counters(self):
        counters = {"trion": {"name": "Trion"}, "hand": {"name": "Hand", "zone": 1}}
        counters |= {f"zone-{zone}": {"name": "Zone", "zone": zone} for zone in (2, 4)}
        return {key: counters[key] | {"max": self.pick.randint(1, 3)} for key in self.few(counters)}

    def some_pool(self):
        chosen = [{"trait": trait, "hinder": trait == "calm" and self.maybe()} for trait in self.few(TRAITS, 5)]
        loose = self.few([{"size": 4, "reason": "Luck"}])
        return {"traits": chosen, "aspects": self.few(self.table.state.section("aspects")), "loose": loose}

    def opening(self):
        against = "trouble" if self.maybe(0.3) else self.someone()
        flags = {"attack": self.maybe(), "secret": self.maybe(0.15)}
        return "test.roll", {"character": self.someone(), "against": against, **flags, **self.some_pool()}

    def anything(self):
        pick, who, roll = self.pick, self.someone(), self.some("rolls")
        on_test = {"roll": roll, "character": who}
        target = pick.choice([{"die": pick.randrange(4)}, {"trouble_die": 4}, {"aspect": self.some("aspects")}])
        return pick.choice(
            [
                ("test.react", {"roll": roll, **self.some_pool()}),
                ("plot.interfere", on_test | self.some_pool()),
                (pick.choice(["test.pass", "plot.keep", "plot.ignore"]), on_test),
                ("plot.complication", {**on_test, "side": pick.randrange(3), **target}),
                ("plot.aspect", {"character": who, "name": pick.choice(["Wire", "Smoke", "Rubble"])}),
                ("aspect.add", {"name": pick.choice(["Wire", "Night"])}),
                (
                    "counter.adjust",
                    {"character": who, "counter": pick.choice(["trion", "hand", *AREAS]), "add": pick.randint(-2, 2)},
                ),
                ("test.mark", {"roll": roll, "counter": pick.choice([None, *AREAS]), "amount": pick.randrange(3)}),
                ("agent.bail_out", {"character": who}),
                ("counter.reset", {"characters": [who]}),
                ("plot.side_effect", {"character": who}),
                (
                    "test.modify",
                    {"roll": roll, "side": pick.randrange(3), "reason": "Wind", "remove": self.few(range(3))},
                ),
                ("trouble.set", {"dice": self.few([4, 4, 4, 6, 12], 5)}),
                ("settings.set", {name: self.maybe() for name in ("ones_count", "ones_feed_trouble")}),
            ]
        )

    def choices_for(self, move, character):
        pick = self.pick
        free_pool = {"traits": traits({"trait": "calm", "hinder": self.maybe()}, "team", "mobility", "meteora")}
        match move["name"]:
            case "test.react":
                return free_pool
            case "plot.interfere":
                return {"character": character, **free_pool}
            case "plot.complication":
                lists = {"trouble_die": "trouble_dice", "die": "dice", "aspect": "aspects"}
                targets = [{field: each} for field, choices in lists.items() for each in move.get(choices, ())]
                return {"character": character, **pick.choice(targets)}
            case "test.modify":
                return {"side": 0, "reason": "Wind", "add": [4], "reclaim": self.maybe()}
            case "agent.score":
                return pick.choice([{}, {"squad": "Squad"}, *({"tally": each} for each in self.table.state.tallies)])
        return {}

    def twins(self, seat, name, args):
        """One whose points are secret has some at one table, and none at the other."""
        state = self.table.state
        if name in {"gm.points", "character.edit", "character.put"}:
            return
        for each in state.characters.values():
            if each.hidden or not each.is_player_character:
                blind = [other for other in self.table.seats[1:] if other.viewer.user not in each.owners]
                yield Twin(state.patched({("characters", each.id): replace(each, points=int(not each.points))}), blind)

    def next_step(self, roll):
        return next((move for move in roll["moves"] if move["name"] in {"test.react", "test.pass"}), None)

    @invariant()
    def a_character_is_the_actor_in_at_most_one_open_test(self):
        actors = [test.sides[0].character for test in self.table.state.rolls.values() if test.is_open]
        assert len(actors) == len(set(actors))

    @invariant()
    def a_test_is_open_only_while_someone_who_has_not_passed_could_spend(self):
        characters = self.table.state.characters
        for test in (each for each in self.table.state.rolls.values() if each.step == "spending"):
            assert any(characters[side.character].points and not side.passed for side in test.character_sides)

    @invariant()
    def no_character_is_both_offered_a_move_and_barred_from_it(self):
        for roll in self.held[self.table.gm]["rolls"].values():
            offered = {(move["name"], who, move["args"].get("side")) for move in roll["moves"] for who in move["who"]}
            assert offered.isdisjoint(picked(each, "name", "character", "side") for each in roll.get("barred", ()))

    @invariant()
    def counters_stay_between_zero_and_their_maximum(self):
        for character in self.held[self.table.gm]["characters"].values():
            assert all(0 <= each["value"] <= each.get("max", 99) for each in character.get("counters", {}).values())

    @invariant()
    def one_who_has_bailed_out_is_not_in_the_scene(self):
        assert not any(each.bailed_out and each.in_scene for each in self.table.state.characters.values())

    @invariant()
    def of_all_who_race_for_a_sides_ones_no_more_win_than_there_are_ones(self):
        for roll in self.held[self.table.gm]["rolls"].values():
            for move in (each for each in roll["moves"] if each["name"] == "plot.complication"):
                ones = sum(die.get("claimable", False) for die in roll["sides"][move["args"]["side"]]["dice"])
                racers = self.pick.sample(move["who"], len(move["who"]))
                claims = [(self.table.gm, move["name"], move["args"] | self.choices_for(move, who)) for who in racers]
                self.race(claims, ones)

    def race(self, claims, ones):
        """All decided from the same view, then handled one after another."""
        state = self.table.state
        for claim in claims:
            outcome = self.outcome(state, *claim)
            if not ones:
                assert outcome.code == "limit_reached"
            elif not isinstance(outcome, Refusal):
                assert outcome.draft.ledger == [(claim[2]["character"], -1, "complication")]
                state, ones = outcome.state, ones - 1


TestPlotPlay = PlotPlay.TestCase
TestPlotPlay.settings = SEEDED
