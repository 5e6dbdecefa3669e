"""The bytes that a table takes up, whose they are, and who may add more."""

from collections.abc import Mapping
from typing import Self

from msgspec import Raw, Struct

from croupier.engine.actions.action import Action
from croupier.engine.model import limits
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Json
from croupier.text.message import say

# Entries by field. JSON's null is one that does not exist.
Fields = Mapping[str, bytes | Raw]

_SHARE = "shares/"  # With a user's id, a field of the table's hash that is not an entry.
_TRIM = "history.trim"
_WARNING_SHARE = 0.8
_ABSENT = Raw(b"null")
# Past either of these, one action on every character would hold up other tables.
_LARGE_CHARACTERS_BYTES = 16 * 1024
_LARGE_SHEETS_BYTES = 256 * 1024


class Usage(Struct, frozen=True):
    size: int  # The entries and the history.
    characters: int
    sheets: int
    shares: dict[str, int]  # By user, the history that they have written since the last trim.

    @classmethod
    def of_stored(cls, size: int, fields: Mapping[str, bytes]) -> Self:
        shares = {field.removeprefix(_SHARE): int(value) for field, value in fields.items() if is_share(field)}
        return cls(size, *_sizes(fields)[1:], shares)

    @property
    def is_large(self) -> bool:
        return self.characters > _LARGE_CHARACTERS_BYTES or self.sheets > _LARGE_SHEETS_BYTES

    def as_json(self) -> Json:
        limit = limits.TABLE_BYTES
        return {"bytes": self.size, "limit": limit, "warning": self.size >= _WARNING_SHARE * limit}

    def after(self, action: Action, record: bytes, written: Fields, replaced: Fields, freed: int = 0) -> "Usage":
        entries, characters, sheets = _sizes(written)
        old_entries, old_characters, old_sheets = _sizes(replaced)
        shares = {} if action.name == _TRIM else self.shares
        return Usage(
            self.size + len(record) + entries - old_entries - freed,
            self.characters + characters - old_characters,
            self.sheets + sheets - old_sheets,
            shares | {action.user: shares.get(action.user, 0) + len(record)},
        )

    def share_field(self, user: str) -> dict[str, bytes]:
        return {_SHARE + user: b"%d" % self.shares[user]}

    def shares_dropped_in(self, after: "Usage") -> list[str]:
        return [_SHARE + user for user in self.shares.keys() - after.shares.keys()]

    def require_room_for_history(self, user: str, *, is_gm: bool) -> None:
        """A player may hold as much as is still free, so some is always left for the others."""
        free = limits.TABLE_BYTES + (limits.GM_RESERVE_BYTES if is_gm else 0) - self.size
        if free < 0:
            raise Refusal("limit_reached", say("refusals.table_full"))
        if not is_gm and self.shares[user] > free:
            raise Refusal("limit_reached", say("refusals.share_full"))

    def require_room_for_sheets(self, *, is_gm: bool) -> None:
        if self.sheets > limits.SHEETS_BYTES + (limits.GM_RESERVE_SHEETS_BYTES if is_gm else 0):
            raise Refusal("limit_reached", say("refusals.sheets_full"))


def is_share(field: str) -> bool:
    return field.startswith(_SHARE)


def _sizes(fields: Fields) -> tuple[int, int, int]:
    """The bytes of all those entries, of the characters among them, and of the sheets."""
    entries = characters = sheets = 0
    for field, entry in fields.items():
        if entry != _ABSENT:
            entries += len(entry)
            if field.startswith("characters/"):
                characters += len(entry)
            elif field.startswith("sheets/"):
                sheets += len(entry)
    return entries, characters, sheets
