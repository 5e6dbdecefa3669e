"""Named rolls and changes of dice, kept at the table so that they follow a player between devices."""

from msgspec import json

from croupier.engine.model import limits
from croupier.engine.model.entries import SavedIntent
from croupier.engine.model.parsing import parse, partial
from croupier.engine.model.references import CharacterId, FreeId, SavedId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Json, Name
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.game import game_of
from croupier.engine.rules.intent import Args, intent
from croupier.text.message import Message, arg, say


class Save(Args, frozen=True):
    character: CharacterId
    name: Name
    intent: FreeId
    args: Json


class RemoveSaved(Args, frozen=True):
    saved: SavedId


@intent("saved.put", "owner")
def put_saved(draft: AnyDraft, args: Save) -> None:
    """Name one of the game's intents with some of its args, replacing any of that name. Gives `saved`."""
    game = game_of(draft.state)
    if args.intent not in game.intents:
        raise Refusal("invalid", say("refusals.no_intent", field=arg("intent"), game=game.title, name=args.intent))
    parse(args.args, partial(game.intents[args.intent].args))
    if len(json.encode(args.args)) > limits.SAVED_BYTES:
        raise Refusal("limit_reached", say("refusals.saved.size", limit=limits.SAVED_BYTES // 1024))
    draft.data["saved"] = save(draft, args.character, args.name, args.intent, args.args)
    _tell_owners(draft, args.character, say("events.saved.put", name=draft.name(args.character), saved=args.name))


@intent("saved.remove", "owner")
def remove_saved(draft: AnyDraft, args: RemoveSaved) -> None:
    """Forget a named intent."""
    saved = draft.state.saved[args.saved]
    draft.remove("saved", saved.id)
    _tell_owners(
        draft, saved.character, say("events.saved.removed", name=draft.name(saved.character), saved=saved.name)
    )


def save(draft: AnyDraft, character_id: str, name: str, intent_name: str, args: Json) -> str:
    own = {each.name: each.id for each in draft.state.saved.values() if each.character == character_id}
    if name not in own and len(own) >= limits.SAVED_PER_CHARACTER:
        message = say("refusals.saved.full", name=draft.name(character_id), limit=limits.SAVED_PER_CHARACTER)
        raise Refusal("limit_reached", message)
    saved_id = own.get(name) or next(draft.free_ids("saved", "s"))
    saved = SavedIntent(id=saved_id, character=character_id, name=name, intent=intent_name, args=args)
    draft.write(("saved", saved_id), saved)
    return saved_id


def _tell_owners(draft: AnyDraft, character_id: str, message: Message) -> None:
    draft.emit_if(lambda sight: sight.owns(character_id), CharacterEvent("saved", message, character_id))
