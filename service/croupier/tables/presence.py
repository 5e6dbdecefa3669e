"""Who is at a table, on any process."""

from collections.abc import Iterable

from msgspec import json

from croupier.engine.model.values import Record


class Present(Record, frozen=True):
    """One connection."""

    connection: str
    since: int
    user: str
    name: str
    in_foundry: bool = False
    is_waiting: bool = False  # To be enrolled.


_decode = json.Decoder(list[Present]).decode


def decode_presence(entries: Iterable[bytes]) -> list[Present]:
    return [present for entry in entries for present in _decode(entry)]
