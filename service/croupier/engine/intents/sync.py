"""Characters that come from Foundry's actors. A file and a sync follow one rule: what was set in Croupier stays."""

from typing import Any

from msgspec import UNSET, UnsetType

from croupier.engine.intents.characters import FromActor, Owners, Put, put
from croupier.engine.model.entries import Character, Table
from croupier.engine.model.parsing import parse
from croupier.engine.model.references import CharacterId, FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Input, Json, Name
from croupier.engine.rules.actors import Actor, Fields, system_of
from croupier.engine.rules.characters import edit_sheet_as_owner
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.game import AnyGame, game_of
from croupier.engine.rules.intent import Args, intent
from croupier.text.message import say


class SyncActor(Args, frozen=True):
    id: FreeId
    actor: Json
    name: Name | None = None
    owners: Owners | None = None
    hidden: bool | None = None
    adopt: bool = False
    group: Name | UnsetType | None = UNSET
    in_scene: bool | None = None


class SyncSheet(Args, frozen=True):
    character: CharacterId
    actor: Json


@intent("actor.sync", "gm")
def sync_actor(draft: AnyDraft, args: SyncActor) -> None:
    """Put a character from a Foundry actor. With `adopt`, a new one keeps the actor's points."""
    name, actor, sheet = _read(draft, args.id, args.actor)
    kind = actor.kind if args.owners else actor.kind_without_owners or actor.kind
    source = source_of(args.name or name, actor._replace(kind=kind), adopt=args.adopt)
    name, kind = name_and_kind(source, actor, draft.state.characters.get(args.id))
    put(draft, Put(args.id, name, kind, sheet, args.owners, args.hidden, args.group, args.in_scene, source))


@intent("sheet.sync", "owner")
def sync_sheet(draft: AnyDraft, args: SyncSheet) -> None:
    """Replace a character's sheet from their Foundry actor."""
    edit_sheet_as_owner(draft, args.character, _read(draft, args.character, args.actor)[2])


def source_of(name: str, actor: Actor, *, adopt: bool) -> FromActor:
    if not adopt:
        return FromActor(name, actor.kind)
    return FromActor(name, actor.kind, actor.points and max(0, actor.points), dict(actor.counters) or None)


def name_and_kind(source: FromActor, actor: Actor, known: Character | None) -> tuple[str, str]:
    """The name and the kind each follow the actor, unless they were changed in Croupier."""
    if known is None:
        return source.name, source.kind
    last = known.source
    follows_kind = last and known.kind == last.kind and not actor.kind_without_owners
    return source.name if last and known.name == last.name else known.name, source.kind if follows_kind else known.kind


def read_actor(game: AnyGame, data: object, known_sheet: Any, table: Table | None) -> tuple[str, Actor]:
    """One actor's name and values. Its sheet is plain data that the game's sheet type accepts."""
    fields, reader = Fields(data), game.actors
    if reader is None:
        raise Refusal("invalid", say("refusals.actor.no_reader", game=game.title))
    if (system := system_of(fields)) and system not in reader.systems:
        raise Refusal(
            "invalid", say("refusals.actor.other_system", system=system[:64], game=game.title, wanted=reader.systems[0])
        )
    name = fields["name"].name()
    if not reader.recognises(fields):
        raise Refusal("invalid", say("refusals.actor.other_shape", name=name, system=reader.systems[0]))
    actor = reader.read(fields, known_sheet, table)
    parse(actor.sheet, game.sheet_type, "sheet")
    return name, actor


def _read(draft: AnyDraft, character_id: str, data: Json) -> tuple[str, Actor, Input]:
    state = draft.state
    name, actor = read_actor(game_of(state), data, state.sheets.get(character_id), state.table)
    return name, actor, parse(actor.sheet, state.game.sheet_type, "actor")
