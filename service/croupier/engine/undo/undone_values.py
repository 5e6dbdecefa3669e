"""Noticing that a later action would cancel an undo, which would then be announced and change nothing."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from croupier.engine.model.merging import parts_of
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
        self._paths: dict[Key, set[Path]] = {}

    def add(self, undone: Played, *, is_roll: bool) -> None:
        """Of an action on a roll, only the roll's values are noted, since a later roll may take the same stance."""
        for key in undone.keys:
            paths = self._paths.setdefault(key, set())
            if not is_roll or key[0] == "rolls":
                paths.update(_differences(undone.before.entry(key), undone.after.entry(key)))

    def are_cancelled(self, original: Played, replayed: Played) -> bool:
        """Whether a later action, played again, takes the undo's effect away: in one value, or altogether."""
        keys = self._paths.keys() & {*original.keys, *replayed.keys}
        if any(_is_set_again(key, path, original, replayed) for key in keys for path in self._paths[key]):
            return True
        # A roll that this action pushed out of the view ends the same either way, but can still be undone.
        if not keys or any(key[0] == "rolls" and original.after.entry(key) is None for key in keys):
            return False
        return all(original.after.entry(key) == replayed.after.entry(key) for key in self._paths)


def _is_set_again(key: Key, path: Path, original: Played, replayed: Played) -> bool:
    """Whether the action sets this value to what the undone one had made it. The first time, that changed nothing."""
    states = original.before, original.after, replayed.before, replayed.after
    was, became, without, now = (_at(state.entry(key), path) for state in states)
    return bool(was == became == now != without)


def _differences(old: Any, new: Any, path: Path = ()) -> Iterator[Path]:
    if old == new:
        return
    was, now = parts_of(old), parts_of(new)
    if was is None or now is None:
        yield path
        return
    for name in was | now:
        yield from _differences(was.get(name), now.get(name), (*path, name))


def _at(value: Any, path: Path) -> Any:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else getattr(value, name, None)
    return value
