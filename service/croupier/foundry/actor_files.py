"""Foundry's "Export Data" files, and the actors in them, as characters."""

import json
import re
import secrets
from collections.abc import Collection, Iterator
from typing import Any

import orjson
from msgspec.structs import asdict, replace

from croupier.engine.intents.sync import name_and_kind, read_actor, source_of
from croupier.engine.model import limits
from croupier.engine.model.entries import Character
from croupier.engine.model.parsing import parse
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import ID_PATTERN, Input, Json, present
from croupier.engine.rules.actors import Fields, slug, system_of
from croupier.engine.rules.characters import changed_details, changed_keys, sheet_labels
from croupier.engine.rules.game import AnyGame, game_of
from croupier.engine.rules.sheet_changes import sheet_changes
from croupier.engine.views.shapes import View
from croupier.games.catalog import GAMES
from croupier.text.message import Message, Param, say

_FOUNDRY_IDS = ("Actor.", "Scene.", "Compendium.")


class OverwrittenValue(View, frozen=True):
    """Each is a number, a text or a message. `old` is None for what is added, and `new` for what is removed."""

    label: Message
    old: Any
    new: Any


class ImportChanges(View, frozen=True):
    new: bool
    fields: list[Message]
    values: list[OverwrittenValue]


def read_actor_file(
    data: bytes, file_name: str, state: AnyState | None = None, *, starting_values: bool = False
) -> list[Json]:
    """`character.put` args for each actor in a file. With no table, the first actor decides the game."""
    game = game_of(state) if state else None
    characters: dict[str, Json] = {}
    place: Param = file_name
    try:
        actors = _actors_in(data)
        for number, found in enumerate(actors, 1):
            place = file_name if len(actors) == 1 else say("refusals.file.place", file=file_name, number=number)
            game = game or _game_of(Fields(found))
            own_id = _own_id(Fields(found))
            if own_id in characters:
                raise Refusal("invalid", say("refusals.file.same_id", name=characters[own_id]["name"]))
            character_id = own_id or _id_by_name(state, Fields(found)["name"].name(), characters)
            characters[character_id] = _put_args(game, state, character_id, found, adopt=not starting_values)
    except Refusal as refusal:
        raise Refusal(refusal.code, say("refusals.file.problem", place=place, problem=refusal.message)) from None
    return list(characters.values())


def changes_from(state: AnyState, character: Json) -> ImportChanges:
    """What putting a character from `read_actor_file` would change."""
    known = state.characters.get(character["id"])
    if known is None:
        return ImportChanges(new=True, fields=[], values=[])
    game, old = game_of(state), state.sheets[known.id]
    renamed = replace(known, name=character["name"], kind=character["kind"])
    read = parse(character["sheet"], game.sheet_type)
    new = replace(old, **{field: getattr(read, field) for field in character["sheet"]})
    fields = changed_details(known, renamed) + sheet_labels(game, changed_keys(old, new))
    return ImportChanges(False, fields, [*_details(game, known, renamed), *_sheet_values(game, old, new)])


def _details(game: AnyGame, old: Character, new: Character) -> Iterator[OverwrittenValue]:
    if old.name != new.name:
        yield OverwrittenValue(say("labels.character.name"), old.name, new.name)
    if old.kind != new.kind:
        kinds = (say(f"{game.id.replace('-', '_')}.kinds.{each.kind}") for each in (old, new))
        yield OverwrittenValue(say("labels.character.kind"), *kinds)


def _sheet_values(game: AnyGame, old: Input, new: Input) -> Iterator[OverwrittenValue]:
    assert game.actors
    for change in sheet_changes(game, game.actors.spelled_out(old), game.actors.spelled_out(new)):
        if (change.old, change.new) != (None, None):
            was, now = (_as_message(each) if isinstance(each, list) else each for each in (change.old, change.new))
            yield OverwrittenValue(_as_message(change.label), was, now)


def _as_message(words: Param) -> Message:
    return words if isinstance(words, Message) else say("labels.verbatim", text=words)


def _put_args(game: AnyGame, state: AnyState | None, character_id: str, data: object, *, adopt: bool) -> Json:
    known = state.characters.get(character_id) if state else None
    name, actor = read_actor(game, data, state and state.sheets.get(character_id), state.table if state else None)
    source = source_of(name, actor, adopt=adopt and known is None)
    name, kind = name_and_kind(source, actor, known)
    return {"id": character_id, "name": name, "kind": kind, "sheet": actor.sheet, "source": present(**asdict(source))}


def _actors_in(data: bytes) -> list[Any]:
    if not data.strip():
        raise Refusal("invalid", say("refusals.file.empty"))
    try:
        # Unlike orjson, this reads what editors on Windows save: a byte order mark, or UTF-16.
        found = json.loads(data)
        orjson.dumps(found)  # What cannot be written could be neither sent nor stored.
    except UnicodeDecodeError as error:
        raise Refusal("invalid", say("refusals.file.not_unicode", byte=error.start)) from None
    except json.JSONDecodeError as error:
        raise Refusal(
            "invalid", say("refusals.file.not_json", problem=error.msg, line=error.lineno, column=error.colno)
        ) from None
    except (ValueError, RecursionError, orjson.JSONEncodeError):
        raise Refusal("invalid", say("refusals.file.unusable")) from None
    actors = found if isinstance(found, list) else [found]
    if not actors:
        raise Refusal("invalid", say("refusals.file.no_actor"))
    if len(actors) > limits.CHARACTERS:
        raise Refusal("limit_reached", say("refusals.file.too_many", limit=limits.CHARACTERS))
    return actors


def _game_of(actor: Fields) -> AnyGame:
    system = system_of(actor)
    readers = {game: game.actors for game in GAMES.values() if game.actors}
    for game, reader in readers.items():
        if system in reader.systems if system else reader.recognises(actor):
            return game
    known = [reader.systems[0] for reader in readers.values()]
    if system:
        raise Refusal("invalid", say("refusals.file.other_system", system=system[:64], known=known))
    raise Refusal("invalid", say("refusals.file.no_system", known=known))


def _id_by_name(state: AnyState | None, name: str, taken: Collection[str]) -> str:
    """For an actor with no id: the character last read from such an actor, or a new id that does not tell the name."""
    for known in sorted(state.characters.values(), key=lambda each: (each.since, each.id)) if state else ():
        is_its = known.source.name == name if known.source else known.id == slug(name)
        if is_its and known.id not in taken and not known.id.startswith(_FOUNDRY_IDS):
            return str(known.id)
    return f"c{len(taken):03}{secrets.token_hex(6)}"  # The count keeps a file's namesakes in their order.


def _own_id(actor: Fields) -> str | None:
    """The actor's UUID, which is also the id that the Foundry module gives the character."""
    short_id = actor["_id"].text()
    candidates = (actor["_stats"]["exportSource"]["uuid"].text(), short_id and f"Actor.{short_id}")
    return next((each for each in candidates if each and re.match(ID_PATTERN, each)), None)
