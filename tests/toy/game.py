"""A whole game, as small as one can be: roll two dice, spend a luck point to roll again, and keep 7 or more."""

from msgspec.structs import replace

from croupier.engine.model.entries import SoloRoll
from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.events import RollEvent
from croupier.engine.rules.game import Game
from croupier.engine.rules.intent import Args, OnRoll, intent
from croupier.engine.rules.points import Currency
from croupier.engine.rules.rolls import new_roll_id
from croupier.engine.rules.uses import Allowance
from croupier.engine.views.shapes import Labelled, Move, View
from croupier.text.message import say, worded

LUCK = Currency("sevens.currency")
DICE = (6, 6)


class Throw(SoloRoll, frozen=True, kw_only=True):
    faces: tuple[int, ...]

    @property
    def result(self):
        return None if self.is_open else say("sevens.wins" if sum(self.faces) >= 7 else "sevens.loses")


class Die(View, frozen=True):
    size: int
    face: int


class ThrowView(View, frozen=True):
    dice: list[Die]
    outcome: Labelled | None


class Start(Args, frozen=True):
    character: CharacterId


@intent("throw", "owner")
def throw(draft, args: Start):
    put(draft, Throw(id=new_roll_id(draft), step="choose", character=args.character, faces=tuple(draft.roll(DICE))))


@intent("rethrow", "owner")
def rethrow(draft, args: OnRoll):
    roll = open_throw(draft, args)
    LUCK.spend(draft, roll.character, {"rethrow": 1}, None)
    put(draft, replace(roll, faces=tuple(draft.roll(DICE))))


@intent("keep", "owner")
def keep(draft, args: OnRoll):
    put(draft, replace(open_throw(draft, args), step="done", closed_at=draft.seq))


def open_throw(draft, args):
    if not (roll := draft.state.rolls[args.roll]).is_open:
        raise Refusal("wrong_step", say("sevens.over"))
    return roll


def put(draft, roll):
    draft.put_roll(roll)
    key, total = "sevens.throws" if roll.is_open else "sevens.keeps", sum(roll.faces)
    draft.emit_for_roll(
        roll, lambda sight: RollEvent("throw", say(key, name=sight.name(roll.character), total=total), roll.id)
    )


class Sevens(Game):
    id = "sevens"
    currency = LUCK
    intents = {each.name: each for each in (throw, rethrow, keep)}
    roll_type = Throw

    def starting_points(self, table, kind, sheet):
        return 1

    def uses_view(self, state, character_id):
        move = Move("throw", [character_id], {"character": character_id}, 0)
        return {"throw": Allowance("throw", say("sevens.moves.throw"), None).view(state, character_id, move)}

    def roll_view(self, state, roll, sight):
        outcome = Labelled(**worded(roll.result)) if roll.step == "done" else None
        return ThrowView([*map(Die, DICE, roll.faces)], outcome)

    def roll_moves(self, state, roll, sight):
        costs = {"keep": 0, "rethrow": 1} if state.characters[roll.character].points else {"keep": 0}
        return [Move(name, [roll.character], {"roll": roll.id}, cost) for name, cost in costs.items()]
