"""Noticing that a later action would cancel an undo, which would then be announced and change nothing."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from croupier.engine.model.state import AnyState, Key

Path = tuple[str, ...]  # From an entry down to one of its values, by field or key.


class Played(NamedTuple):
    """One playing of an action."""

    before: AnyState
    after: AnyState
    keys: Collection[Key]  # The entries that it wrote.


class UndoneValues:
    """The values that the undone actions had set."""

    def __init__(self) -> None:
        self.has_roll = False
        self._paths: dict[Key, set[Path]] = {}

    def add(self, undone: Played, *, is_roll: bool) -> None:
        """Of a roll's action, only the roll's own values must stay undone: a later roll may take the same stance."""
        self.has_roll |= is_roll
        for key in undone.keys:
            paths = self._paths.setdefault(key, set())
            if not is_roll or key[0] == "rolls":
                paths.update(_differences(undone.before.entry(key), undone.after.entry(key)))

    def are_cancelled(self, original: Played, replayed: Played) -> bool:
        """Whether a later action, played again, takes the undo's effect away: in one value, or altogether."""
        keys = self._paths.keys() & {*original.keys, *replayed.keys}
        if any(_is_set_again(key, path, original, replayed) for key in keys for path in self._paths[key]):
            return True
        if not keys or any(key[0] == "rolls" and original.after.entry(key) is None for key in keys):
            return False  # An old roll that leaves the view can still be struck from the history.
        return all(original.after.entry(key) == replayed.after.entry(key) for key in self._paths)


def _is_set_again(key: Key, path: Path, original: Played, replayed: Played) -> bool:
    """The action left this value alone the first time, because it was as wanted, and now puts it back."""
    states = original.before, original.after, replayed.before, replayed.after
    was, became, without, now = (_at(state.entry(key), path) for state in states)
    return bool(was == became == now != without)


def _differences(old: Any, new: Any, path: Path = ()) -> Iterator[Path]:
    if old == new:
        return
    if isinstance(old, Struct) and type(old) is type(new):
        names: Iterable[str] = old.__struct_fields__
    elif isinstance(old, dict) and isinstance(new, dict):
        names = {*old, *new}
    else:
        yield path
        return
    for name in names:
        yield from _differences(_at(old, (name,)), _at(new, (name,)), (*path, name))


def _at(value: Any, path: Path) -> Any:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else getattr(value, name, None)
    return value
