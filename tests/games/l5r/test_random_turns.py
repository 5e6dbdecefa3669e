"""Random play in which turns run and duels are fought."""

from collections import Counter

from hypothesis import settings
from hypothesis.stateful import invariant
from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.model.sealed import Sealed
from croupier.engine.views.sight import Viewer
from croupier.games.l5r.duels.stored import DUEL, running_duel
from croupier.games.l5r.sheet import RINGS
from croupier.games.l5r.turns.order import order_of, true_initiative
from tests.games.l5r import test_random_play
from tests.games.l5r.fights import bushi
from tests.games.l5r.turns import start_turns
from tests.games.random_play import SEEDED
from tests.games.twins import Twin

ELEMENTS = [ring for ring in RINGS if ring != "void"]


class TurnPlay(test_random_play.VoidPlay):
    def new_table(self, seed):
        table = super().new_table(seed)
        table.put("goon", bushi(endurance=5), kind="minion", group="Thugs")
        if seed % 3:
            table.gm.do("duel.start", characters=["aki", "bo" if seed % 2 else "oni"], to_the_death=True)
        start_turns(table, aki=6, bo=5, oni=5, thug=4)
        self.ended = Counter()
        return table

    def opening(self):
        return super().opening() if self.maybe(0.3) else self.anything()

    def common(self):
        """The other common moves mostly end the scene, and with it all that this play is for."""
        return super().common() if self.maybe(0.4) else self.anything()

    def anything(self):
        pick, state = self.pick, self.table.state
        duel, now = running_duel(state), state.table.turn
        who = pick.choice(duel.ids) if duel and self.maybe(0.9) else self.someone()
        if duel and duel.step == "staredown" and self.maybe(0.7):
            return "duel.bid", {"character": who, "amount": pick.randrange(7)}
        blow = {"character": who, "item": "katana", "tn": 1, "finishing": True, "ring": pick.choice([None, "fire"])}
        in_duel = [
            ("duel.predict", {"character": who, "ring": pick.choice(ELEMENTS)}),
            ("duel.center", {"character": who, "skill": "fitness"}),
            ("duel.swap", {"roll": self.some("rolls"), "swaps": [{"die": pick.randrange(3), "held": 0}]}),
            ("check.roll", blow),
            ("strife.unmask", {"character": who}),
            (pick.choice(["duel.decline"] * 3 + ["strife.unmask"]), {"character": who}),
            (pick.choice(["duel.end", "duel.dismiss", "turn.next"]), {}),
        ]
        return pick.choice(
            [
                *[("turn.next", {"character": now and now.character})] * 4,
                *[("turn.set", {"character": who, "round": max(1, (now.round if now else 1) + pick.randint(-1, 1))})]
                * 3,
                *[("stance.set", {"character": who, "ring": pick.choice(RINGS)})] * 2,
                *(in_duel if duel else [("duel.start", {"characters": [who, self.someone()]})]),
                ("initiative.set", {"character": who, "value": pick.randrange(9), "group": self.maybe()}),
                ("condition.set", {"character": who, "condition": pick.choice(["dazed", "immobilized"]), "on": True}),
                ("dying.set", {"character": who, "rounds": pick.randrange(3)}),
                (
                    "tag.add",
                    {"character": who, "name": "Cover", "attacked": 1, "until": pick.choice(["turn", "scene"])},
                ),
                ("rest.night", {"characters": [who]}),
                super().anything(),
            ]
        )

    def check_move(self, seat, name, args, seed):
        """Counts the ends of turns by their effect: at a table where all are dazed and idle, each ends that."""
        super().check_move(seat, name, args, seed)
        state = self.table.state
        if state.table.turn is None:
            self.ended.clear()
        elif name in {"turn.next", "turn.set"}:
            dazed = {
                ("characters", each.id): replace(each, conditions=tuple(sorted({*each.conditions, "dazed"})), acted=())
                for each in state.characters.values()
            }
            outcome = self.outcome(state.patched(dazed), seat, name, args, seed)
            for each in () if isinstance(outcome, Refusal) else outcome.state.characters.values():
                self.ended[each.id, each.since, state.table.turn.round] += "dazed" not in each.conditions

    def twins(self, seat, name, args):
        state = self.table.state
        if duel := running_duel(state):
            for place, duelist in enumerate(duel.duelists):
                for field in ("sealed_bid", "prediction"):
                    if sealed := getattr(duelist, field):
                        duelists = [*duel.duelists]
                        duelists[place] = replace(duelist, **{field: Sealed.of(sealed.by, another(sealed.text))})
                        blind = [each for each in self.table.seats if each.viewer != Viewer(sealed.by, "player")]
                        other = state.patched({DUEL: replace(duel, duelists=tuple(duelists))})
                        yield Twin(other, blind, while_alike=shown_of)

    @invariant()
    def a_turn_ends_once(self):
        assert max(self.ended.values(), default=0) <= 1

    @invariant()
    def the_stored_order_is_current(self):
        if now := self.table.state.table.turn:
            assert now.order == order_of(self.table.state, true_initiative)

    @invariant()
    def a_staredown_always_awaits_someone(self):
        if (duel := running_duel(self.table.state)) and duel.step == "staredown":
            assert any(each.is_awaited for each in duel.duelists)


def another(text):
    return str((int(text) + 1) % 5) if text.isdigit() else ELEMENTS[ELEMENTS.index(text) - 1]


def shown_of(state):
    """The bids that have been shown, and the predictions that came true."""
    duel = running_duel(state)
    return duel and [(each.bid, each.barred_ring, each.prediction is None) for each in duel.duelists]


TestTurnPlay = TurnPlay.TestCase
TestTurnPlay.settings = settings(SEEDED, max_examples=12)
