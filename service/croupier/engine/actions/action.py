"""An action as the history keeps it, for good."""

import os
import time
from typing import Literal

from msgspec import json

from croupier.engine.model.values import Json, Record
from croupier.engine.rules.events import StoredEvent, past_event_for
from croupier.engine.views.sight import Sight

UndoBy = Literal["sender", "gm", "nobody"]

OPENING = "history.opening"  # The name of the record that stands for all that was trimmed.
SERVICE = "@service"  # The author of that record.

_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
_TO_LETTERS = bytes(_LETTERS[byte % len(_LETTERS)] for byte in range(256))


class Action(Record, frozen=True):
    seq: int
    action: str
    at: int  # Milliseconds since 1970.
    user: str
    name: str
    session: int
    events: tuple[StoredEvent, ...]
    roll: str | None = None
    undoes: tuple[int, ...] = ()
    undo: UndoBy | None = None  # None if an undo passes over it, as it does over an invitation.
    rules: int = 0  # The version of the rules in its undo record, or 0 if it has none.


# For what this release has just written. `migrations.actions.read_action` reads what any release stored.
decode_action = json.Decoder(Action).decode


def events_for(action: Action, sight: Sight) -> list[Json]:
    """The events of a past action that an audience may read."""
    return [event for stored in action.events if (event := past_event_for(stored, sight, action.seq))]


def new_action_id() -> str:
    """Sixteen letters and digits, which is also what Foundry takes as a chat message's id."""
    return os.urandom(16).translate(_TO_LETTERS).decode()


def now() -> int:
    return time.time_ns() // 1_000_000


def iso_time(at: int) -> str:
    return time.strftime(f"%Y-%m-%dT%H:%M:%S.{at % 1000:03}Z", time.gmtime(at // 1000))
