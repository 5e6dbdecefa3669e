"""Noticing that a later action would cancel an undo, which would then be announced and change nothing."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from croupier.engine.model.state import AnyState, Key

Path = tuple[str, ...]  # From an entry down to one of its values, by field or key.
BeforeAndAfter = tuple[AnyState, AnyState]  # Before and after.


class UndoneValues:
    """The values that the undone actions had set."""

    def __init__(self) -> None:
        self._paths: dict[Key, set[Path]] = {}
        self._has_roll = False

    def add(self, before: AnyState, after: AnyState, keys: Iterable[Key], *, is_roll: bool) -> None:
        """Of a roll's action only the roll counts: a later roll may well take the same stance, say."""
        self._has_roll |= is_roll
        for key in keys:
            if not is_roll or key[0] == "rolls":
                self._paths.setdefault(key, set()).update(_differences(before.entry(key), after.entry(key)))

    def are_cancelled(self, written: Iterable[Key], original: BeforeAndAfter, replayed: BeforeAndAfter) -> bool:
        """Whether a replayed action sets one of them again, where before it had no need to, or overwrites them all."""
        keys = [key for key in written if key in self._paths]
        for key in keys:
            for path in self._paths[key]:
                was, became, without, now = (_at(state.entry(key), path) for state in (*original, *replayed))
                if was == became == now != without:
                    return True
        if not keys or self._has_roll:
            return False
        return all(original[1].entry(key) == replayed[1].entry(key) for key in self._paths)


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
