"""A table in memory: the real rules and views, with no store or socket."""

from random import Random

import orjson
import pytest

from croupier.engine.actions.action import Action
from croupier.engine.actions.decide import decide, new_table, parse_intent
from croupier.engine.actions.previews import preview
from croupier.engine.model.codec import encode
from croupier.engine.model.parsing import parse
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import TABLE
from croupier.engine.render.cache import view_keys
from croupier.engine.render.entries import entry_view
from croupier.engine.rules.dice import GivenDice, RandomDice
from croupier.engine.rules.events import event_for
from croupier.engine.rules.rolls import aged_out
from croupier.engine.undo.allowed import Past
from croupier.engine.undo.record import decode_undo_record, fixed_record, undo_record_of
from croupier.engine.undo.replay import UndoRequest
from croupier.engine.views.sight import PUBLIC, Sight, Viewer
from croupier.games.catalog import GAMES
from tests.support.sheets import agent, samurai


def whole_view(state, audience):
    """Built afresh for this audience alone, with none of the cache's sharing."""
    view = {section: {} for section in state.section_names}
    gone = {("rolls", roll) for roll, audiences in aged_out(state).items() if {audience, PUBLIC} & audiences}
    sight = Sight(state.characters, audience)
    for key in view_keys(state):
        if key not in gone and (entry := entry_view(state, key, sight)):
            place, name = (view, "table") if key == TABLE else (view[key[0]], key[1])
            place[name] = orjson.loads(entry)
    return view


class Table:
    """Ana and Ben are players, and Sam watches."""

    def __init__(self, game_id, seed=0):
        self.game = GAMES[game_id]
        self.state = new_table(self.game, "table", "A table")
        self.random = Random(seed)
        self.decisions = []
        self.records, self.actions = {}, {}  # By seq, as the service keeps them for undo.
        self.gm, self.sam = Seat(self, "gm", "gm"), Seat(self, "sam", "spectator")
        self.ana, self.ben = Seat(self, "ana", "player"), Seat(self, "ben", "player")
        self.seats = (self.gm, self.ana, self.ben, self.sam)

    @property
    def seq(self):
        return len(self.decisions)

    @property
    def past(self):
        return Past(self.state, self.seq, self.records, self.actions)

    def commit(self, decision, *records):
        """The last record is the action's own."""
        self.state, own = decision.state, records[-1]
        self.decisions.append(decision)
        self.records |= {each.seq: decode_undo_record(encode(each)) for each in records}
        session, events = decision.state.table.session, tuple(decision.events)
        self.actions[own.seq] = Action(own.seq, "id", 0, own.user, own.name, session, events, decision.draft.roll_id)

    def put(self, character, sheet, *owners, kind="pc", points=None, **more):
        self.gm.do("character.put", id=character, name=character.title(), kind=kind, sheet=sheet, owners=owners, **more)
        if points is not None:
            self.give(character, points)

    def give(self, character, points):
        self.gm.do("gm.points", character=character, set=points)

    def set(self, **settings):
        self.gm.do("settings.set", **settings)

    def points(self, *characters):
        balances = tuple(self.state.characters[each].points for each in characters)
        return balances if len(balances) > 1 else balances[0]

    def paid(self):
        """The latest action's ledger, as (character, delta, cause)."""
        return [(each["character"], each["delta"], each["cause"]) for each in self.gm.told("points")]

    def odds(self, **args):
        odds = self.game.odds(self.state.table, parse(args, self.game.odds_type))
        return odds.calculate(*odds.arguments)


class Seat:
    def __init__(self, table, user, role):
        self.table = table
        self.viewer = Viewer(user, role)

    def decide(self, name, args, dice):
        table = self.table
        return decide(table.state, self.viewer, *parse_intent(table.game, name, args), table.seq + 1, dice)

    def do(self, name, /, faces=None, **args):
        """`faces` loads the service's own dice, so it needs no permission."""
        table = self.table
        dice = RandomDice(table.random) if faces is None else GivenDice(faces, entered=False)
        decision = self.decide(name, args, dice)
        assert faces is None or len(decision.draft.rolled) == len(faces)
        self.commit(name, args, decision)
        return decision.data

    def commit(self, name, args, decision):
        state = self.table.state
        intent, parsed = parse_intent(self.table.game, name, args)
        acting_for = parsed.acting_for(state) if intent.who == "owner" else None
        self.table.commit(decision, undo_record_of(state, decision, name, args, acting_for))

    def undo(self, seq=None, *, roll=None, dependents=()):
        """The seqs that were undone."""
        past, request = self.table.past, UndoRequest(self.viewer, None, dependents)
        return self._commit_undo("gm.undo", past.undo_roll(request, roll) if roll else past.undo_action(request, seq))

    def take_back(self, seq):
        return self._commit_undo("take_back", self.table.past.take_back(self.viewer, seq))

    def _commit_undo(self, name, replay):
        undo = replay.result()
        self.table.commit(undo.decision, *undo.records, fixed_record(self.table.seq + 1, name, self.viewer.user))
        return undo.undone

    def refused(self, code, name, /, **args):
        """The refusal's message. No die may have been rolled."""
        before = self.table.random.getstate()
        with pytest.raises(Refusal) as caught:
            self.do(name, **args)
        assert caught.value.code == code, str(caught.value)
        assert self.table.random.getstate() == before
        return str(caught.value)

    def preview(self, name, /, **args):
        table = self.table
        return preview(table.state, self.viewer, *parse_intent(table.game, name, args), table.seq + 1)

    @property
    def view(self):
        return whole_view(self.table.state, self.viewer.audience)

    def roll(self, roll):
        state = self.table.state
        return orjson.loads(entry_view(state, ("rolls", roll), Sight(state.characters, self.viewer.audience)) or "null")

    def character(self, character):
        return self.view["characters"][character]

    def moves(self, roll, name):
        return [move for move in self.roll(roll)["moves"] if move["name"] == name]

    def told(self, kind=None):
        """The latest action's events, as this seat heard them."""
        return [event for event in self._events(self.table.decisions[-1:]) if kind in {None, event["type"]}]

    @property
    def history(self):
        return self._events(self.table.decisions)

    def _events(self, decisions):
        events = (event_for(event, self.viewer.audience) for decision in decisions for event in decision.events)
        return [event for event in events if event]


def rokugan(seed=0):
    """Ana plays Aki and Ben plays Bo, with 2 of 3 Void points each. Oni is an adversary."""
    table = Table("l5r", seed)
    table.put("aki", samurai(), "ana")
    table.put("bo", samurai(), "ben")
    table.put("oni", samurai(), kind="adversary")
    return table


def mikado(seed=0):
    """Ana plays Aya and Ben plays Bun. The GM plays the PC Cho and the NPC Dio. All have 3 plot points."""
    table = Table("world-trigger", seed)
    table.put("aya", agent(side_effect={"name": "Keen ears"}), "ana", points=3)
    table.put("bun", agent(), "ben", points=3)
    table.put("cho", agent(), points=3)
    table.put("dio", agent(), kind="npc", points=3)
    return table


def picked(entry, *fields):
    return tuple(entry.get(field) for field in fields)
