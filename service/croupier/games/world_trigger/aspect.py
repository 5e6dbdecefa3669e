"""Aspects: a d6 that anyone may use until the scene ends."""

import unicodedata

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Name, Reason
from croupier.engine.rules.events import Event
from croupier.engine.rules.intent import Args, intent
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.state import ASPECTS, PLOT, Aspect, AspectId, Draft
from croupier.text.message import say

MOST_ASPECTS = 100


class AspectEvent(Event, frozen=True):
    aspect: str
    character: str | None = None


class CreateAspect(Args, frozen=True):
    character: CharacterId
    name: Name
    reason: Reason | None = None


class AddAspect(Args, frozen=True):
    name: Name


class RemoveAspect(Args, frozen=True):
    aspect: AspectId


@intent("plot.aspect", "owner")
def create_aspect(draft: Draft, args: CreateAspect) -> None:
    """Create a minor aspect. Gives `aspect`."""
    aspect = _put_aspect(draft, args.name, args.character)
    PLOT.spend(draft, args.character, {"aspect": 1}, args.reason)

    def event_for(sight: Sight) -> AspectEvent:
        message = say("world_trigger.events.aspect.created", name=sight.name(args.character), aspect=aspect.name)
        return AspectEvent("aspect", message, aspect.id, sight.alias(args.character))

    draft.emit(event_for)


@intent("aspect.add", "gm")
def add_aspect(draft: Draft, args: AddAspect) -> None:
    """Give the scene an aspect, free. Gives `aspect`."""
    aspect = _put_aspect(draft, args.name, None)
    draft.announce(AspectEvent("aspect", say("world_trigger.events.aspect.added", aspect=aspect.name), aspect.id))


@intent("aspect.remove", "gm")
def remove_aspect(draft: Draft, args: RemoveAspect) -> None:
    """Take an aspect out of the scene."""
    destroy_aspect(draft, args.aspect)


def destroy_aspect(draft: Draft, aspect_id: str) -> None:
    message = say("world_trigger.events.aspect.destroyed", aspect=ASPECTS.of(draft.state)[aspect_id].name)
    draft.remove(ASPECTS.name, aspect_id)
    draft.announce(AspectEvent("aspect_destroyed", message, aspect_id))


def _put_aspect(draft: Draft, name: str, character_id: str | None) -> Aspect:
    aspects = ASPECTS.of(draft.state).values()
    if twin := next((each for each in aspects if _plain(each.name) == _plain(name)), None):
        raise Refusal("invalid", say("world_trigger.refusals.aspect.twin", aspect=twin.name))
    if len(aspects) >= MOST_ASPECTS:
        raise Refusal("limit_reached", say("world_trigger.refusals.aspect.full", limit=MOST_ASPECTS))
    aspect = Aspect(id=f"a{draft.seq}", name=name, character=character_id)
    draft.write((ASPECTS.name, aspect.id), aspect)
    draft.data["aspect"] = aspect.id
    return aspect


def _plain(name: str) -> list[str]:
    """Two names that differ only in case or spacing are the same name."""
    return unicodedata.normalize("NFKC", name).casefold().split()
