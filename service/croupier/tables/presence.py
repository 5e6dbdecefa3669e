"""Who is at a table, on any process."""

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


decode_presence = json.Decoder(list[Present]).decode
