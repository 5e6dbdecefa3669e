"""The field types that intents and stored entries are made of."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from croupier.engine.model import limits

Json = dict[str, Any]

# In Python `$` also matches before a final newline; the lookahead rules that out.
ID_PATTERN = r"^[A-Za-z0-9._-]{1,128}$(?!\n)"

Id = Annotated[str, Meta(pattern=ID_PATTERN)]
Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH, pattern=r"\S")]
Reason = Annotated[str, Meta(max_length=limits.REASON_LENGTH)]
Sentence = Annotated[str, Meta(max_length=limits.REASON_LENGTH, pattern=r"\S")]
Amount = Annotated[int, Meta(ge=1, le=limits.LARGEST_NUMBER)]
Count = Annotated[int, Meta(ge=0, le=limits.LARGEST_NUMBER)]
SignedCount = Annotated[int, Meta(ge=-limits.LARGEST_NUMBER, le=limits.LARGEST_NUMBER)]


class Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A table's entry, or part of one. Defaults are not written, so changing one changes the stored format."""


class Record(Stored, frozen=True, forbid_unknown_fields=False):
    """A value that is written once and never changed, so a field that it does not know can be passed over."""


class Input(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A value that users send. One that is also stored, as a sheet is, must have no `__post_init__`."""


def present(**fields: Any) -> Json:
    """These fields, without those that are None."""
    return {name: value for name, value in fields.items() if value is not None}
