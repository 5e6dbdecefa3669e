"""Sealed values, such as a bid: only their sender may read one before a rule opens it, and not even a GM."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from croupier.engine.model.values import Stored

_LENGTH = 16


class Sealed(Stored, frozen=True):
    """Make one with `Draft.seal`, and keep it in a field of type `Sealed | None`."""

    by: str  # The sender's user id.
    padded: str  # All have one length, because a GM is told the table's size in bytes.

    @classmethod
    def of(cls, user: str, text: str) -> "Sealed":
        assert len(text) <= _LENGTH, "a longer text would show in the table's size"
        return cls(user, text.ljust(_LENGTH))

    @property
    def text(self) -> str:
        return self.padded.rstrip()


def without_sealed(value: Any) -> Any:
    """A stored value as it would be if nothing in it had been sealed yet."""
    if isinstance(value, Sealed):
        return None
    if isinstance(value, Struct):
        return replace(value, **{field: without_sealed(getattr(value, field)) for field in value.__struct_fields__})
    if isinstance(value, tuple):
        return tuple(without_sealed(each) for each in value if not isinstance(each, Sealed))
    if isinstance(value, dict):
        return {key: without_sealed(each) for key, each in value.items() if not isinstance(each, Sealed)}
    return value
