"""Undo against seeded random play in both games, with the same moves as the rules' state machines make."""

from random import Random

import orjson
import pytest
from msgspec.structs import replace

from croupier.engine.actions.action import Action
from croupier.engine.actions.decide import decide, parse_intent
from croupier.engine.model.codec import encode
from croupier.engine.model.refusal import Refusal
from croupier.engine.render.cache import ViewCache
from croupier.engine.rules.dice import GivenDice, RandomDice
from croupier.engine.rules.events import event_for
from croupier.engine.undo.allowed import Past
from croupier.engine.undo.record import RULES_VERSION, decode_undo_record, fixed_record, undo_record_of
from croupier.engine.undo.replay import UndoRequest
from croupier.engine.views.sight import GM, PUBLIC, Viewer
from tests.games.l5r.test_random_play import VoidPlay
from tests.games.table import whole_view
from tests.games.world_trigger.test_random_play import PlotPlay

THE_GM = Viewer("gm", "gm")
GAMES = pytest.mark.parametrize("machine", [VoidPlay, PlotPlay])
SEEDS = range(12)
SECRET = "Zanzibar"


class Evening:
    """A table with the undo data that the service would keep for it."""

    def __init__(self, machine, seed):
        self.player = machine()
        self.player.sit_down(seed)
        self.player.attempt = self.attempt
        self.table, self.pick = self.player.table, Random(seed)
        self.start, self.seq = self.table.state, 100
        self.records, self.actions, self.played = {}, {}, {}

    @property
    def past(self):
        return Past(self.table.state, self.seq, self.records, self.actions)

    def play(self, moves):
        for _ in range(moves):
            state, known = self.table.state, self.player.views.state
            changed = [key for key in {*known.keys(), *state.keys()} if known.entry(key) is not state.entry(key)]
            self.player.send(self.player.views.diff_to(state, changed))
            self.player.play(self.pick.choice(["listed"] * 4 + ["opening"] * 2 + ["anything", "common"]), self.seq)

    def attempt(self, seat, name, args):
        state = self.table.state
        try:
            intent, parsed = parse_intent(self.table.game, name, args)
            decision = decide(state, seat.viewer, intent, parsed, self.seq + 1, RandomDice(self.pick))
        except Refusal:
            return
        if decision.is_action:
            self.commit(decision, [undo_record_of(state, decision, name, args, None)])
            self.played[self.seq] = (seat.viewer, intent, parsed, decision.draft)

    def commit(self, decision, records):
        self.seq += 1
        self.table.state = decision.state
        self.records |= {each.seq: decode_undo_record(encode(each)) for each in records}
        self.actions[self.seq] = Action(
            self.seq, "id", 0, records[-1].user, records[-1].name, 1, tuple(decision.events)
        )

    def undo(self, seq):
        undo = self.past.undo_action(
            UndoRequest(THE_GM, f"Because of {SECRET}" if self.mentions_secret(seq) else None), seq
        ).result()
        self.commit(undo.decision, [*undo.records, fixed_record(self.seq + 1, "gm.undo", "gm")])
        del self.played[seq]
        return undo.decision

    def hide_someone(self):
        table = self.table
        model = next(each for each in table.state.characters.values() if each.kind != "pc")
        sheet = whole_view(table.state, GM)["sheets"][model.id]
        table.gm.do("character.put", id=SECRET.lower(), name=SECRET, kind=model.kind, sheet=sheet, hidden=True)
        self.player.common = lambda: ("gm.points", {"character": SECRET.lower(), "set": 2})

    def mentions_secret(self, seq):
        return SECRET.encode() in encode(self.actions[seq])

    def from_the_start(self, without=None):
        """The table after all that is in force, and the first action that then fails or pays otherwise."""
        state = self.start
        for seq, (viewer, intent, parsed, draft) in self.played.items():
            if seq == without:
                continue
            try:
                again = decide(
                    state, viewer, intent, parsed, seq, GivenDice([face for _, face in draft.rolled], entered=False)
                )
            except Refusal:
                return state, seq
            if (again.draft.rolled, sorted(again.draft.ledger)) != (draft.rolled, sorted(draft.ledger)):
                return state, seq
            state = again.state
        return state, None

    def some_action(self):
        return self.pick.choice(list(self.played)[-8:])


@GAMES
def test_doing_then_undoing_restores_the_table(machine):
    undone = 0
    for seed in SEEDS:
        evening = Evening(machine, seed)
        for _ in range(30):
            before, seq = evening.table.state, evening.seq
            evening.play(1)
            if (
                evening.seq > seq
                and evening.records[evening.seq].status == "undoable"
                and evening.table.state.table.session == before.table.session
            ):
                assert evening.past.undo_action(UndoRequest(THE_GM), evening.seq).result().decision.state == before
                undone += 1
    assert undone > 100


@GAMES
def test_an_allowed_undo_equals_the_history_without_it_and_a_refused_one_changes_nothing(machine):
    allowed = conflicts = 0
    for seed in SEEDS:
        evening = Evening(machine, seed)
        evening.play(10)
        for _ in range(15):
            evening.play(3)
            seq, before, kept = evening.some_action(), evening.table.state, encode(evening.records)
            expected, first_broken = evening.from_the_start(without=seq)
            refusal = None
            try:
                decision = evening.undo(seq)
            except Refusal as error:
                refusal = error
            if refusal:
                assert (evening.table.state, encode(evening.records)) == (before, kept)
                if refusal.code == "conflict":
                    conflicts += 1
                    assert seq < refusal.details["seq"] <= (first_broken or evening.seq)
                continue
            allowed += 1
            assert (evening.table.state, first_broken) == (expected, None)
            told = {
                event["character"]: event["delta"]
                for event in (event_for(each, GM) for each in decision.events)
                if event["type"] == "points"
            }
            points = [{key: each.points for key, each in state.characters.items()} for state in (before, expected)]
            moved = {key: points[1].get(key, 0) - points[0].get(key, 0) for key in points[0] | points[1]}
            assert told == {key: delta for key, delta in moved.items() if delta}
    assert allowed > 30
    assert conflicts > 10


@GAMES
def test_no_undo_shows_a_player_a_secret(machine):
    involving = 0
    for seed in SEEDS:
        evening = Evening(machine, seed)
        table = evening.table
        evening.hide_someone()
        evening.play(10)
        for _ in range(15):
            evening.play(3)
            views, seq = ViewCache(table.state), evening.some_action()
            try:
                decision = evening.undo(seq)
            except Refusal:
                continue
            involving += evening.mentions_secret(seq)
            changes = views.diff_to(decision.state, decision.changes)
            views = changes.accept()
            for audience in ("ana", "ben", PUBLIC):
                sent = orjson.dumps([changes.of(audience), [event_for(event, audience) for event in decision.events]])
                assert SECRET.lower().encode() not in sent.lower()
                assert orjson.loads(orjson.dumps(views.whole(audience))) == whole_view(decision.state, audience)
    assert involving > 10


@GAMES
def test_no_action_shows_a_player_a_hidden_character_or_a_secret_roll(machine):
    secrets_kept = 0
    for seed in SEEDS:
        evening = Evening(machine, seed)
        evening.hide_someone()
        views = ViewCache(evening.table.state)
        for _ in range(40):
            before, seq = evening.table.state, evening.seq
            evening.play(1)
            if evening.seq == seq:
                continue
            state = evening.table.state
            changes = views.diff_to(
                state, {key for key in (*before.keys(), *state.keys()) if before.entry(key) != state.entry(key)}
            )
            views = changes.accept()
            sent = orjson.dumps(
                [changes.of(PUBLIC), [event_for(each, PUBLIC) for each in evening.actions[evening.seq].events]]
            )
            secret = [roll.id for roll in state.rolls.values() if roll.secret and roll.id not in before.rolls]
            assert not any(
                word.encode() in sent.lower() for word in (SECRET.lower(), *(f'"{each}"' for each in secret))
            )
            secrets_kept += bool(secret) or evening.mentions_secret(evening.seq)
    assert secrets_kept > 50


@GAMES
def test_an_undo_with_its_dependents_equals_the_history_without_them_all(machine):
    chains = 0
    for seed in SEEDS:
        evening = Evening(machine, seed)
        for _ in range(8):
            evening.play(8)
            if not evening.played:
                continue
            seq = evening.some_action()
            try:
                evening.past.undo_action(UndoRequest(THE_GM), seq).result()
                continue
            except Refusal as refusal:
                dependents = [each["seq"] for each in refusal.details.get("dependents", ())]
            if dependents:
                undo = evening.past.undo_action(UndoRequest(THE_GM, None, dependents), seq).result()
                assert undo.undone == [seq, *dependents]
                evening.commit(undo.decision, [*undo.records, fixed_record(evening.seq + 1, "gm.undo", "gm")])
                evening.played = {
                    each: play for each, play in evening.played.items() if evening.records[each].is_in_play
                }
                assert evening.from_the_start() == (evening.table.state, None)
                chains += 1
    assert chains > 5


def test_undo_stops_at_an_action_that_other_rules_decided():
    evening = Evening(VoidPlay, 0)
    for _ in range(3):
        evening.attempt(evening.table.gm, "strife.adjust", {"character": "aki", "add": 1})
    middle = evening.seq - 1
    evening.records[middle] = replace(evening.records[middle], rules=RULES_VERSION - 1)
    for seq in (middle - 1, middle):
        with pytest.raises(Refusal, match="rules were upgraded"):
            evening.undo(seq)
    assert evening.undo(middle + 1).state.characters["aki"].strife == 2
