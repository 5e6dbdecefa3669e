"""Events: what rules emit, and how one is stored with a variant for each audience that saw it differently."""

from collections.abc import Callable, Mapping
from typing import Any, Self

from msgspec import to_builtins

from croupier.engine.model.entries import Character, User
from croupier.engine.model.values import Json, Record
from croupier.engine.views.shapes import View
from croupier.engine.views.sight import GM, PUBLIC, Sight
from croupier.text.message import Message, Param


class Event(View, frozen=True):
    type: str
    message: Message  # Sent as `text`, `key` and `params`.

    def as_json(self) -> Json:
        fields: Json = to_builtins(self)
        message = fields.pop("message")
        return {"type": self.type, "text": str(self.message), **message, **fields}


class CharacterEvent(Event, frozen=True):
    character: str
    reason: str | None = None


class RollEvent(Event, frozen=True):
    """Each field of a subclass needs a default, which is sent to those who do not know the rollers."""

    roll: str
    character: str | None = None
    entered: bool = False
    reason: str | None = None

    def without_details(self) -> Self:
        return type(self)(self.type, self.message, self.roll)


EventFor = Callable[[Sight], Event | None]


class EventVariant(Record, frozen=True):
    event: Json  # As sent. It stays JSON, because any release may have written it.
    needs: tuple[str, ...] = ()  # What a reader must still be granted; see `Sight.still_grants`.
    to: tuple[str, ...] | None = None  # The players who were sent it; None is everyone.


# The fullest variant comes first, and is the GM's.
StoredEvent = tuple[EventVariant, ...]


def record(build: EventFor, characters: Mapping[str, Character], users: Mapping[str, User]) -> StoredEvent:
    """Build an event for the public, and again only for those who would have got another answer."""
    sight = Sight(characters, PUBLIC)
    public = _variant(build, sight)
    if not sight.insiders:
        return (public,) if public else ()
    private = {insider: _variant(build, Sight(characters, insider)) for insider in sight.insiders}
    variants = [EventVariant(full.event, full.needs, ())] if (full := private[GM]) else []
    for user, variant in sorted(private.items()):
        is_player = user != GM and not (user in users and users[user].role == "spectator")
        if variant is None or variant == public or not is_player:
            continue
        last = variants[-1]
        if (last.event, last.needs) == (variant.event, variant.needs):
            variants[-1] = EventVariant(variant.event, variant.needs, (*(last.to or ()), user))
        else:
            variants.append(EventVariant(variant.event, variant.needs, (user,)))
    return (*variants, public) if public else tuple(variants)


def _variant(build: EventFor, sight: Sight) -> EventVariant | None:
    event = build(sight)
    return None if event is None else EventVariant(event.as_json(), tuple(map(":".join, sight.granted)))


def event_for(event: StoredEvent, audience: str) -> Json | None:
    """What an audience is sent as the event happens."""
    for variant in event:
        if variant.to is None or audience == GM or audience in variant.to:
            return variant.event
    return None


def past_event_for(event: StoredEvent, sight: Sight, seq: int) -> Json | None:
    """What an audience may read later: what it could see at `seq`, and still may."""
    for variant in event:
        was_sent = variant.to is None or sight.is_among(variant.to)
        if was_sent and all(sight.still_grants(grant, seq) for grant in variant.needs):
            return variant.event
    return None


def message_of(sent: Json) -> Message:
    """A stored event's words, to quote in another message."""
    return Message(sent["key"], {name: _as_param(value) for name, value in sent["params"].items()})


def _as_param(value: Any) -> Param:
    if isinstance(value, list | tuple):
        return [_as_param(item) for item in value]
    return message_of(value) if isinstance(value, dict) else value
