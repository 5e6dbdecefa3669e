"""The frames that tell of one action. Each update is encoded once, and a connection's own fields are added to it."""

from collections.abc import Hashable

import orjson

from croupier.engine.actions.action import Action, iso_time
from croupier.engine.model.values import Json
from croupier.engine.render.cache import ViewDiff
from croupier.engine.rules.events import event_for
from croupier.engine.views.sight import GM, PUBLIC
from croupier.gateway.peer import text_frame
from croupier.history.log import names_roll


class UpdateFrames:
    __slots__ = ("_action", "_changes", "_frames", "_insiders", "_updates")

    def __init__(self, action: Action, changes: ViewDiff) -> None:
        """`changes` must have been built."""
        self._action = action
        self._changes = changes
        self._insiders = set(changes.insiders)
        for event in action.events:
            for variant in event:
                if variant.to is not None:
                    self._insiders.update(variant.to, (GM,))
        self._updates: dict[str, bytes] = {}
        self._frames: dict[Hashable, bytes] = {}

    @property
    def largest(self) -> int:
        return max(map(len, self._updates.values()), default=0)

    def to(self, audience: str, own_fields: Json) -> bytes:
        if audience not in self._insiders:
            audience = PUBLIC
        key = (audience, *own_fields.items()) if own_fields else audience
        if key not in self._frames:
            update = self._updates.get(audience) or self._encode(audience)
            if own_fields:
                update = b"%b,%b" % (update[:-1], orjson.dumps(own_fields)[1:])
            self._frames[key] = text_frame(update)
        return self._frames[key]

    def _encode(self, audience: str) -> bytes:
        action = self._action
        events = [shown for event in action.events if (shown := event_for(event, audience))]
        update = {
            "type": "update",
            "seq": action.seq,
            "action": action.action,
            "events": events,
            "changes": self._changes.of(audience),
        }
        if events:
            update["user"], update["at"] = action.user, iso_time(action.at)
            if names_roll(action, events):
                update["roll"] = action.roll
        encoded = self._updates[audience] = orjson.dumps(update)
        return encoded
