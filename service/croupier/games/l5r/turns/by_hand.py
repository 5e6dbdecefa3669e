"""What users set by hand for turns to count down or end: tags and the rounds left to the dying. Also a night's rest."""

from typing import Annotated, Literal

from msgspec import Meta

from croupier.engine.model import limits
from croupier.engine.model.references import CharacterId, FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count, Name, SignedCount
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, intent
from croupier.engine.views.sight import Sight
from croupier.games.l5r.fights import expiry
from croupier.games.l5r.fights.conditions import put_dying_rounds
from croupier.games.l5r.fights.fatigue import change_fatigue
from croupier.games.l5r.fights.tags import drop_tag, put_tag, sees_tag
from croupier.games.l5r.state import Draft
from croupier.text.message import say

_MOST_TAGS = 20


class AddTag(Args, frozen=True):
    character: CharacterId
    name: Name
    until: Literal["turn", "scene"]
    attacked: SignedCount = 0


class RemoveTag(Args, frozen=True):
    character: CharacterId
    tag: FreeId


class SetDying(Args, frozen=True):
    character: CharacterId
    rounds: Count


class Rest(Args, frozen=True):
    characters: Annotated[tuple[CharacterId, ...], Meta(min_length=1, max_length=limits.CHARACTERS)]


@intent("tag.add", "owner")
def add_tag(draft: Draft, args: AddTag) -> None:
    """Note an effect until the character's next turn or the scene's end. Gives `tag`."""
    if args.attacked and not draft.state.table.settings.players_modify_dice:
        draft.require_gm(say("l5r.turn.refusals.only_gm_tags"))
    character = draft.state.characters[args.character]
    if sum(tag.guard is None for tag in character.tags) >= _MOST_TAGS:
        raise Refusal("limit_reached", say("l5r.turn.refusals.too_many_tags", name=character.name, limit=_MOST_TAGS))
    draft.data["tag"] = put_tag(draft, character.id, args.name, args.attacked, args.until)


@intent("tag.remove", "owner")
def remove_tag(draft: Draft, args: RemoveTag) -> None:
    """End a tag, or a Guard, early."""
    sender, tags = Sight(draft.state.characters, draft.by.audience), draft.state.characters[args.character].tags
    tag = next((each for each in tags if each.id == args.tag and sees_tag(each, sender)), None)
    if tag is None:
        raise Refusal("not_found", say("l5r.turn.refusals.no_tag"))
    if tag.attacked < 0 and not draft.state.table.settings.players_modify_dice:
        draft.require_gm(say("l5r.turn.refusals.only_gm_tags"))
    drop_tag(draft, args.character, tag.id)


@intent("dying.set", "gm")
def set_dying(draft: Draft, args: SetDying) -> None:
    """Make a character dying, with that many rounds left. At 0, the end of their turn kills them."""
    character = draft.state.characters[args.character]
    if character.is_dead:
        raise Refusal("wrong_step", say("l5r.refusals.unable.dead", name=character.name))
    put_dying_rounds(draft, character.id, args.rounds)


@intent("rest.night", "gm")
def rest(draft: Draft, args: Rest) -> None:
    """A night's rest removes fatigue equal to twice the Water ring, and ends exhaustion (p. 269)."""
    for character_id in dict.fromkeys(args.characters):
        if not draft.state.characters[character_id].is_dead:
            _rest(draft, character_id)


def _rest(draft: Draft, character_id: str) -> None:
    message = say("l5r.turn.events.rest", name=draft.state.characters[character_id].name)
    draft.emit_for_character(CharacterEvent("rest", message, character_id))
    change_fatigue(draft, character_id, -2 * draft.state.sheets[character_id].rings.water, "rest")
    expiry.rest(draft, character_id)
