"""Active Effects. An export holds an actor's values as they are stored, before its effects change them."""

import operator
from collections.abc import Callable, Iterator
from functools import reduce

from croupier.engine.model import limits
from croupier.engine.rules.actors import Fields

_MOST = limits.LARGEST_NUMBER
# In the order of their numbers before Foundry 14, which is also the order in which they apply.
_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "multiply": operator.mul,
    "add": operator.add,
    "subtract": operator.sub,
    "downgrade": min,
    "upgrade": max,
    "override": lambda _, value: value,
}


class Effects:
    """An actor's enabled effects."""

    def __init__(self, actor: Fields) -> None:
        self._system = actor.system
        self._effects = [effect for effect in _effects_on(actor) if not effect["disabled"].flag()]
        self._changes: dict[str, list[Fields]] = {}
        for effect in self._effects:
            for change in effect["changes"] or effect["system"]["changes"]:
                _, _, path = (change["key"].text() or "").partition(".")
                self._changes.setdefault(path, []).append(change)

    @property
    def statuses(self) -> set[str]:
        listed = {status.word() for effect in self._effects for status in effect["statuses"]}
        return listed | {effect["flags"]["core"]["statusId"].word() for effect in self._effects}  # Before Foundry 11.

    def number(self, path: str, low: int = 0, high: int = _MOST, *, required: bool = False) -> int:
        """The number at a dotted path under `system`, as the actor's own sheet shows it. Missing is 0."""
        field = reduce(operator.getitem, path.split("."), self._system)
        value = field.required_number(low, high) if required else field.number(low, high) or 0
        for change in sorted(self._changes.get(path, ()), key=_priority):
            operation = _OPERATIONS.get(_mode(change))
            if operation and (operand := change["value"].number(-_MOST, _MOST)) is not None:
                value = max(-_MOST, min(operation(value, operand), _MOST))
        return max(low, min(value, high))


def _effects_on(actor: Fields) -> Iterator[Fields]:
    yield from actor["effects"]
    # Older versions of Foundry copy an item's effects to the actor, with the item as their origin.
    copied = {(effect["origin"].text() or "").rpartition(".")[2] for effect in actor["effects"]}
    for item in actor["items"]:
        if item["effects"] and item["_id"].text() not in copied:
            yield from (effect for effect in item["effects"] if not effect["transfer"] or effect["transfer"].flag())


def _mode(change: Fields) -> str:
    if change["type"]:
        return change["type"].word()
    number = change["mode"].number(0, len(_MODES) - 1)
    return "add" if number is None else _MODES[number]


def _priority(change: Fields) -> int:
    if (priority := change["priority"].number(-_MOST, _MOST)) is not None:
        return priority
    mode = _mode(change)
    return 10 * _MODES.index(mode if mode in _MODES else "add")
