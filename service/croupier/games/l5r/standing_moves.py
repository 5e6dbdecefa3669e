"""The moves that a character has outside a roll. Each comes with its words, so a screen needs to know none of them."""

from collections.abc import Callable, Iterator

from croupier.engine.model.refusal import Refusal
from croupier.games.l5r.choices import Choices, LabelledMove, why_cannot_pay
from croupier.games.l5r.fights.conditions import rules_of, why_cannot_act, why_down
from croupier.games.l5r.fights.waking import can_wake
from croupier.games.l5r.sheet import Sheet
from croupier.games.l5r.state import Character
from croupier.games.l5r.strife import is_past_composure, why_cannot_unmask
from croupier.games.l5r.techniques.ability import calmed_by_breath
from croupier.games.l5r.techniques.common import CALMING_BREATH
from croupier.text.message import say

# Each move that the character has, with the reason if it cannot be taken now.
Offered = Iterator[tuple[LabelledMove, Refusal | None]]


class UndefendedMove(LabelledMove, frozen=True, kw_only=True):
    fatigue: int  # What is given back.
    deadliness: int


def _not_defending(character: Character, sheet: Sheet) -> Offered:
    if character.max_points and (defence := character.defence) and not character.is_dead:
        fatigue, deadliness = defence.fatigue, defence.source.deadliness
        move = UndefendedMove(
            "void.undefended",
            [character.id],
            {"character": character.id},
            1,
            label=say("l5r.labels.move.undefended.label"),
            hint=say("l5r.labels.move.undefended.hint", fatigue=fatigue, deadliness=deadliness),
            button=say("l5r.labels.move.undefended.button"),
            prompt=say("l5r.labels.move.undefended.prompt", count=fatigue),
            urgent=True,
            fatigue=fatigue,
            deadliness=deadliness,
        )
        yield move, why_cannot_pay(character)


def _waking(character: Character, sheet: Sheet) -> Offered:
    if character.max_points and can_wake(character, sheet):
        yield _urgent_move("void.wake", "wake", character, 1), why_cannot_pay(character)


def _unmasking(character: Character, sheet: Sheet) -> Offered:
    if is_past_composure(character, sheet):
        yield _urgent_move("strife.unmask", "unmask", character, 0), why_cannot_unmask(character)


def _calming_breath(character: Character, sheet: Sheet) -> Offered:
    if any(calmed_by_breath(character, sheet)) and not why_down(character, sheet):
        args: dict[str, str | int | bool] = {"character": character.id, "ability": CALMING_BREATH}
        yield LabelledMove("void.ability", [character.id], args, 0, label=say(f"l5r.labels.{CALMING_BREATH}")), None


def _forbidden_actions(character: Character, sheet: Sheet) -> Offered:
    for action in dict.fromkeys(action for rule in rules_of(character, sheet) for action in rule.forbids):
        if refusal := why_cannot_act(character, sheet, action):
            args: dict[str, str | int | bool] = {"character": character.id, "action": action}
            yield LabelledMove("check.roll", [character.id], args, 0, label=say(f"l5r.labels.action.{action}")), refusal


def _urgent_move(name: str, key: str, character: Character, cost: int) -> LabelledMove:
    label, hint, button = (say(f"l5r.labels.move.{key}.{part}") for part in ("label", "hint", "button"))
    return LabelledMove(
        name, [character.id], {"character": character.id}, cost, label=label, hint=hint, button=button, urgent=True
    )


_MOVES: tuple[Callable[[Character, Sheet], Offered], ...] = (
    _not_defending,
    _waking,
    _unmasking,
    _calming_breath,
    _forbidden_actions,
)


def standing_choices(character: Character, sheet: Sheet) -> Choices:
    choices = Choices()
    for offered in _MOVES:
        for move, refusal in offered(character, sheet):
            choices.add(move, refusal)
    return choices
