"""Random play, legal and not, and all that must hold after every move in any game."""

from collections import Counter, deque
from contextlib import contextmanager
from random import Random

import orjson
from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from croupier.engine.actions.decide import parse_intent
from croupier.engine.actions.previews import TracedPreview
from croupier.engine.model.refusal import Refusal
from croupier.engine.render.cache import ViewCache
from croupier.engine.rules.dice import RandomDice
from croupier.engine.rules.events import event_for
from croupier.tables.stored_form import decode_state, encode_state
from tests.games.twins import assert_alike, preview_of, undo_by

SEEDED = settings(
    max_examples=20,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    # Each move is picked by a seed, so shrinking finds no simpler example, and it takes minutes.
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


class Play(RuleBasedStateMachine):
    """A game's machine gives its table, and makes up its intents as (name, args)."""

    def new_table(self, seed): ...

    def some_sheet(self): ...

    def opening(self):
        """An intent that may start a roll."""

    def anything(self):
        """Any of the game's intents, with little care for whether it is legal."""

    def choices_for(self, move, character):
        """Legal values for the args that a listed move leaves open."""

    def next_step(self, roll):
        """The listed move that brings a roll closer to its end."""

    def check_move(self, seat, name, args, seed):
        """The game's own promises about a move that is about to be made."""

    def twins(self, seat, name, args):
        """A `Twin` for each of the game's secrets, against which to try a move that is about to be made."""
        return ()

    def teardown(self):
        note("\n".join(["The moves that were tried:", *getattr(self, "tried", ())]))

    @initialize(seed=st.integers(0, 2**32))
    def sit_down(self, seed):
        self.table = self.new_table(seed)
        self.pick = Random(seed)
        self.views = ViewCache(self.table.state)
        self.held = {seat: seat.view for seat in self.table.seats}
        self.tried = []
        self.watched = deque(maxlen=3)
        self.ledger = Counter()
        for decision in self.table.decisions:
            self.book(decision)

    @rule(kind=st.sampled_from(["listed"] * 5 + ["opening"] * 2 + ["anything"] * 2 + ["common"]), salt=st.integers())
    def play(self, kind, salt):
        self.pick.seed(f"{self.pick.random()}/{salt}")
        moves = [each for each in self.listed_moves() if each[0]["name"] != "gm.discard"]
        if kind == "listed" and moves:
            self.attempt(*self.filled(*self.pick.choice(moves)))
            return
        name, args = {"anything": self.anything, "common": self.common}.get(kind, self.opening)()
        seat = self.pick.choice([*self.table.seats, *[self.seat_of(args.get("character"))] * 8])
        self.attempt(seat, name, {key: value for key, value in args.items() if value is not None})

    def common(self):
        pick, who = self.pick, self.someone()
        character = self.table.state.characters.get(who)
        return pick.choice(
            [
                ("points.spend", {"character": who}),
                ("points.request", {"character": who, "amount": 2}),
                ("gm.points", {"character": who, "set": pick.randrange(5)}),
                ("gm.reveal", {"roll": self.some("rolls")}),
                ("gm.discard", {"roll": self.some("rolls")}),
                (pick.choice(["scene.end", "session.start"]), {"force": self.maybe()}),
                ("character.edit", {"character": who, "in_scene": self.maybe(0.7), "hidden": self.maybe(0.3)}),
                ("saved.put", {"character": who, "name": "Usual", "intent": self.opening()[0], "args": {}}),
                ("portrait.set", {"character": who, "image": "data:image/png;base64,AAAA"}),
                (
                    "tally.put",
                    {"id": "score", "name": "Score", "goal": 3, "hidden": self.maybe(0.2), "secret_goal": self.maybe()},
                ),
                (
                    "tally.add",
                    {
                        "tally": "score",
                        "add": pick.choice([-1, 2]),
                        "roll": self.some("rolls") if self.maybe() else None,
                    },
                ),
                ("character.remove", {"character": who if self.maybe(0.3) else "nobody"}),
                (
                    "character.put",
                    {
                        "id": who,
                        "name": who.title(),
                        "kind": character.kind if character else "pc",
                        "sheet": self.some_sheet(),
                        "hidden": self.maybe(),
                    },
                ),
            ]
        )

    def attempt(self, seat, name, args):
        table, seed = self.table, self.pick.random()
        self.tried.append(f"{table.seq + 1}. {seat.viewer.user}: {name} {args}")
        self.check_move(seat, name, args, seed)
        outcome = self.outcome(table.state, seat, name, args, seed)
        for twin in self.twins(seat, name, args):
            self.compare(twin, outcome, seat, name, args, seed)
        reloaded = self.outcome(decode_state(encode_state(table.state)), seat, name, args, seed)
        if isinstance(outcome, Refusal):
            assert reloaded.as_json() == outcome.as_json()
            return
        assert (reloaded.state, reloaded.data) == (outcome.state, outcome.data)
        assert sorted(map(repr, reloaded.events)) == sorted(map(repr, outcome.events))
        if self.maybe(0.3):
            self.watched.append(
                (seat, TracedPreview(table.state, seat.viewer, *parse_intent(table.game, name, args), 0))
            )
        seat.commit(name, args, outcome)
        self.check_watched_previews(outcome.changes)
        self.book(outcome)
        self.send(self.views.diff_to(outcome.state, outcome.changes))

    def compare(self, twin, real, seat, name, args, seed):
        state, twin_args = self.table.state, twin.args or args
        if seat in twin.blind:
            assert preview_of(state, seat, name, args) == preview_of(twin.state, seat, name, twin_args)
        other = self.outcome(twin.state, seat, name, twin_args, seed)
        if not (isinstance(real, Refusal) or isinstance(other, Refusal)):
            if twin.while_alike and twin.while_alike(real.state) != twin.while_alike(other.state):
                return
            if seat in twin.blind:
                assert undo_by(state, name, args, real) == undo_by(twin.state, name, twin_args, other)
        assert_alike(real, other, twin.blind, seat)

    def check_watched_previews(self, changed):
        """A preview stays as it was until an entry that it read changes."""
        for place, (seat, old) in enumerate(list(self.watched)):
            new = TracedPreview(self.table.state, seat.viewer, old.intent, old.args, 0)
            assert old.rests_on(changed, self.table.state) or new.as_json() == old.as_json(), (
                old.intent.name,
                old.args,
            )
            self.watched[place] = seat, new

    def outcome(self, state, seat, name, args, seed=0):
        """What an intent would come to in that state. A refusal must have rolled no die."""
        source = Random(seed)
        with self.supposing(state):
            try:
                return seat.decide(name, args, RandomDice(source))
            except Refusal as refusal:
                refused = refusal
        assert source.getstate() == Random(seed).getstate()
        assert str(refused).endswith(".")
        return refused

    @contextmanager
    def supposing(self, state):
        real, self.table.state = self.table.state, state
        try:
            yield
        finally:
            self.table.state = real

    def book(self, decision):
        for event in (event_for(each, self.table.gm.viewer.audience) for each in decision.events):
            if event["type"] == "points":
                self.ledger[event["character"]] += event["delta"]
                assert event["balance"] == self.ledger[event["character"]] >= 0

    def send(self, changes):
        self.views = changes.accept()
        for seat, view in self.held.items():
            update = orjson.loads(orjson.dumps(changes.of(seat.viewer.audience)))
            view["table"] = update.pop("table", view["table"])
            for section, entries in update.items():
                view[section] = {key: entry for key, entry in (view[section] | entries).items() if entry is not None}

    def listed_moves(self):
        """Each listed move with each who may make it, as shown to the seat that would."""
        for seat, view in self.held.items():
            for entry in (*view["rolls"].values(), *view["offers"].values()):
                for move in entry["moves"]:
                    for character in [None] if move["who"] == "gm" else move["who"]:
                        if seat is self.seat_of(character):
                            yield move, character

    def filled(self, move, character):
        return self.seat_of(character), move["name"], move["args"] | self.choices_for(move, character)

    def seat_of(self, character_id):
        character = self.table.state.characters.get(character_id)
        return getattr(self.table, character.owners[0]) if character and character.owners else self.table.gm

    def some(self, section):
        """The id of one of the latest entries, or now and then of none."""
        latest = list(self.table.state.section(section))[-4:]
        return self.pick.choice(latest) if latest and self.maybe(0.95) else "nothing"

    def someone(self):
        return self.some("characters")

    def maybe(self, chance=0.5):
        return self.pick.random() < chance

    def few(self, items, most=2):
        return self.pick.sample(list(items), self.pick.randint(0, min(most, len(items))))

    @invariant()
    def points_stay_between_zero_and_the_cap(self):
        for character in self.table.state.characters.values():
            assert character.points >= 0
            assert character.max_points is None or character.points <= character.max_points

    @invariant()
    def the_ledger_sums_to_the_balance(self):
        assert self.ledger == Counter({each.id: each.points for each in self.table.state.characters.values()})

    @invariant()
    def storing_and_reloading_changes_nothing(self):
        assert decode_state(encode_state(self.table.state)) == self.table.state

    @invariant()
    def updates_and_cached_views_equal_a_fresh_view(self):
        for seat, view in self.held.items():
            assert view == orjson.loads(orjson.dumps(self.views.whole(seat.viewer.audience))) == seat.view

    @invariant()
    def every_listed_move_is_accepted_at_its_cost(self):
        for move, character in self.listed_moves():
            outcome = self.outcome(self.table.state, *self.filled(move, character))
            assert not isinstance(outcome, Refusal), (move, character, str(outcome))
            spent = -sum(delta for who, delta, _ in outcome.draft.ledger if who == character and delta < 0)
            assert spent >= move["cost"] or move["name"] == "plot.ignore"  # A first consent pays later.

    @invariant()
    def open_rolls_can_always_be_finished_without_the_gm(self):
        table = self.table
        with self.supposing(table.state):
            for turn in range(200):
                rolls = [table.gm.roll(roll.id) for roll in table.state.rolls.values() if roll.is_open]
                if not rolls:
                    return
                move = next(filter(None, map(self.next_step, rolls)))
                table.state = self.outcome(table.state, *self.filled(move, move["who"][0]), seed=turn).state
        raise AssertionError("The open rolls never end.")
