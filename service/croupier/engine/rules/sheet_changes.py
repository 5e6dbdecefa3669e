"""How two sheets differ, value by value and in words."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import UNSET, Struct

from croupier.engine.model.merging import parts_of
from croupier.engine.model.values import Input
from croupier.engine.rules.game import AnyGame
from croupier.text.message import Message, Param, say

_MOST_NAMED = 6


class ValueChange(NamedTuple):
    """`old` and `new` are None where there is no value, and both are None for a value that is not worth showing."""

    label: Param
    old: Param | None
    new: Param | None
    is_item: bool = False  # Something with a name, such as a weapon, was added or removed.

    @property
    def message(self) -> Message:
        if self.old is None and self.new is None:
            return say("labels.verbatim", text=self.label)
        if self.is_item:
            return say("labels.change.added" if self.old is None else "labels.change.removed", label=self.label)
        if self.new is None:
            return say("labels.change.unset", label=self.label)
        if self.old is None:
            return say("labels.change.to", label=self.label, new=self.new)
        return say("labels.change.from_to", label=self.label, old=self.old, new=self.new)


def sheet_changes(game: AnyGame, old: Input, new: Input) -> list[ValueChange]:
    """A game's catalogue names a field as `sheet.<field>`, and a key of its `rings`, say, as `ring.<key>`."""
    changes: list[ValueChange] = []
    for field in new.__struct_fields__:
        was, now, label = getattr(old, field), getattr(new, field), sheet_label(game, field)
        if not field.startswith("imported"):
            changes += _changes(game, label, field, was, now)
        elif was != now:
            changes.append(ValueChange(label, None, None))  # It lists ids, which no screen shows.
    return changes


def changes_in_words(changes: Sequence[ValueChange]) -> list[Message]:
    """The first few, and how many more there are."""
    if len(changes) <= _MOST_NAMED:
        return [each.message for each in changes]
    named = [each.message for each in changes[: _MOST_NAMED - 1]]
    return [*named, say("labels.change.more", count=len(changes) - len(named))]


def sheet_label(game: AnyGame, field: str) -> Message:
    return game.label(f"sheet.{field}") or say("labels.verbatim", text=field.replace("_", " "))


def value_in_words(game: AnyGame, value: object) -> Param:
    match value:
        case bool():
            return say("labels.on" if value else "labels.off")
        case int():
            return value
        case tuple():
            return [value_in_words(game, each) for each in value] or say("labels.nothing")
        case _:
            return game.label(f"choice.{value}") or str(value).replace("_", " ")


def _changes(game: AnyGame, label: Param, field: str, old: Any, new: Any) -> Iterator[ValueChange]:
    old, new = (None if each is UNSET else each for each in (old, new))
    if old == new:
        return
    if (old is None or new is None) and (name := getattr(old or new, "name", None)):
        yield ValueChange(name, old and name, new and name, is_item=True)
    elif isinstance(old, Struct | dict) or isinstance(new, Struct | dict):
        was, now = parts_of(old) or {}, parts_of(new) or {}
        owner = getattr(old, "name", label)
        for key in (key for key in was | now if was.get(key) != now.get(key)):
            own = game.label(f"{field.removesuffix('s')}.{key}")
            part = own or say("labels.change.part", whole=owner, part=sheet_label(game, key))
            yield from _changes(game, part, key, was.get(key), now.get(key))
    elif field == "name":
        yield ValueChange(label, old, new)
    else:
        was_words, now_words = (
            None if each is None else game.label(f"{field}.{each}") or value_in_words(game, each) for each in (old, new)
        )
        yield ValueChange(label, was_words, now_words)
