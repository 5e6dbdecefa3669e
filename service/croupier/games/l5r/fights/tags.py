"""Tags and Guards on a character: putting them, ending them, and who sees them."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from croupier.engine.rules.events import CharacterEvent
from croupier.engine.views.shapes import View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.state import Character, Draft, Tag
from croupier.text.message import Message, say


class TagView(View, frozen=True):
    id: str
    label: Message
    attacked: int
    until: Literal["turn", "scene"]
    cause: Literal["guard", "tag"]


def put_tag(draft: Draft, character_id: str, name: str, attacked: int, until: Literal["turn", "scene"]) -> str:
    """Gives its id."""
    return _put(draft, character_id, Tag(f"t{draft.seq}", name, attacked, until))


def put_guard(draft: Draft, character_id: str, guard: str, amount: int) -> None:
    _put(draft, character_id, Tag(f"t{draft.seq}", "", amount, "turn", guard))


def _put(draft: Draft, character_id: str, tag: Tag) -> str:
    character = draft.state.characters[character_id]
    draft.put_character(replace(character, tags=(*character.tags, tag)))
    _announce(draft, character, tag, "raises" if tag.attacked else "on")
    return tag.id


def drop_tag(draft: Draft, character_id: str, tag_id: str) -> None:
    end_tags(draft, lambda character, tag: (character.id, tag.id) == (character_id, tag_id))


def end_tags(draft: Draft, ends: Callable[[Character, Tag], bool]) -> None:
    for character in draft.state.characters.values():
        if character.tags and (ended := [tag for tag in character.tags if ends(character, tag)]):
            draft.put_character(replace(character, tags=tuple(tag for tag in character.tags if tag not in ended)))
            for tag in ended:
                _announce(draft, character, tag, "off")


def _announce(draft: Draft, character: Character, tag: Tag, change: str) -> None:
    def event_for(sight: Sight) -> CharacterEvent | None:
        if not (sight.knows(character.id) and sees_tag(tag, sight)):
            return None
        label = _label(character, tag, sight)
        if change == "raises":
            message = say("l5r.events.tag.raises", name=character.name, tag=label, amount=f"{tag.attacked:+}")
        else:
            message = say(f"l5r.events.tag.{change}", name=character.name, tag=label)
        return CharacterEvent("guard" if tag.guard else "tag", message, character.id)

    draft.emit(event_for)


def sees_tag(tag: Tag, sight: Sight) -> bool:
    """A Guard is the guard's secret."""
    return tag.guard is None or sight.knows(tag.guard)


def _label(character: Character, tag: Tag, sight: Sight) -> Message:
    if tag.guard is None:
        return say("labels.verbatim", text=tag.name)
    if tag.guard == character.id:
        return say("l5r.labels.common.guard")
    return say("l5r.labels.guarded_by", name=sight.name(tag.guard))


def tags_seen(character: Character, sight: Sight) -> list[TagView]:
    return [
        TagView(tag.id, _label(character, tag, sight), tag.attacked, tag.until, "guard" if tag.guard else "tag")
        for tag in character.tags
        if sees_tag(tag, sight)
    ]
