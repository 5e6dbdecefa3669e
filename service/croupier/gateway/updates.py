"""The frames that tell of one action. Each is encoded once, for all who get the same."""

from collections.abc import Hashable

from croupier.engine.actions.action import Action, iso_time
from croupier.engine.model.values import Json
from croupier.engine.render.cache import Entries, ViewDiff, by_section
from croupier.engine.rules.events import event_for
from croupier.gateway.peer import framed
from croupier.history.log import names_roll


class UpdateFrames:
    def __init__(self, action: Action, changes: ViewDiff) -> None:
        self._action = action
        self._changes = changes
        self._has_secret_events = any(event[0].to is not None for event in action.events)
        self._updates: dict[Hashable, Json] = {}  # Both are keyed by what they hold.
        self._frames: dict[Hashable, bytes] = {}

    @property
    def largest(self) -> int:
        return max(map(len, self._frames.values()), default=0)

    def to(self, audience: str, own_fields: Json) -> bytes:
        entries = self._changes.entries(audience)
        seen = (entries, *map(id, self._events(audience))) if self._has_secret_events else entries
        if (frame := self._frames.get(contents := (seen, *own_fields.items()))) is None:
            if seen not in self._updates:
                self._updates[seen] = self._update(self._events(audience), entries)
            frame = self._frames[contents] = framed(self._updates[seen] | own_fields)
        return frame

    def _events(self, audience: str) -> list[Json]:
        return [shown for event in self._action.events if (shown := event_for(event, audience))]

    def _update(self, events: list[Json], entries: Entries) -> Json:
        action = self._action
        update = {
            "type": "update",
            "seq": action.seq,
            "action": action.action,
            "events": events,
            "changes": by_section(entries),
        }
        if events:
            update["user"], update["at"] = action.user, iso_time(action.at)
            if names_roll(action, events):
                update["roll"] = action.roll
        return update
