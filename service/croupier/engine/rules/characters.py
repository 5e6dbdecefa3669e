"""What adding, changing and removing a character involves, whichever intent does it."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.entries import Character
from croupier.engine.model.merging import rebased
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Input
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.game import AnyGame, game_of
from croupier.engine.rules.offers import drop_offer
from croupier.engine.rules.removed import release_id
from croupier.engine.rules.rolls import discard, open_rolls
from croupier.engine.rules.sheet_changes import changes_in_words, sheet_changes, sheet_label
from croupier.engine.views.sight import SOMEONE, Sight
from croupier.text.message import Message, say

_DETAILS = ("name", "kind", "owners", "hidden", "group", "in_scene")


class SheetEvent(CharacterEvent, frozen=True, kw_only=True):
    fields: list[str]


def add_character(draft: AnyDraft, character: Character, sheet: Input, points: int | None = None) -> None:
    """With no `points`, they get the game's starting points."""
    game = game_of(draft.state)
    if len(draft.state.characters) >= limits.CHARACTERS:
        raise Refusal("limit_reached", say("refusals.characters.full", limit=limits.CHARACTERS))
    draft.put_character(replace(character, since=draft.seq))
    _announce(draft, character, say("events.character.joined", name=character.name))
    replace_sheet(draft, character.id, sheet)
    if points is None:
        points = game.starting_points(draft.state.table, character.kind, sheet)
    cap = game.max_points(character.kind, sheet)
    game.currency.reset(draft, character.id, points if cap is None else min(points, cap), "start")


def change_character(draft: AnyDraft, character_id: str, **changes: Any) -> None:
    """After a change of kind, `replace_sheet` must follow, as the cap may differ."""
    old = draft.state.characters[character_id]
    new = replace(old, **changes)
    draft.put_character(new)
    draft.is_final |= access_of(new) != access_of(old)
    for message in _changes_for_gm(draft, old, new):
        draft.emit_if(lambda sight: sight.is_gm, CharacterEvent("character", message, character_id))
    _announce_presence(draft, old, new)


def replace_sheet(draft: AnyDraft, character_id: str, sheet: Input, message: Message | None = None) -> None:
    """The owners are told `message`, or else which values changed."""
    game, character = game_of(draft.state), draft.state.characters[character_id]
    old, sheet = draft.state.sheets.get(character_id), _as_first_edited(draft, character_id, sheet)
    if sheet != old and len(msgspec.json.encode(sheet)) > limits.SHEET_BYTES:
        message = say("refusals.characters.sheet_size", limit=limits.SHEET_BYTES // 1024, name=character.name)
        raise Refusal("limit_reached", message)
    game.check_character(character, sheet)
    draft.put_sheet(character_id, sheet)
    if old is not None and (fields := changed_keys(old, sheet)):

        @cache  # Wording the changes takes long on a large sheet, and an undo's replay never needs it.
        def event() -> SheetEvent:
            words = message or say(
                "events.sheet", name=character.name, fields=changes_in_words(sheet_changes(game, old, sheet))
            )
            return SheetEvent("sheet", words, character_id, fields=fields)

        draft.emit(lambda sight: event() if sight.owns(character_id) else None)
    cap = game.max_points(character.kind, sheet)
    draft.put_character(replace(character, max_points=cap))
    if cap is not None and character.points > cap:
        game.currency.reset(draft, character_id, cap, "clamp")


def edit_sheet_as_owner(draft: AnyDraft, character_id: str, sheet: Input) -> None:
    sheet = _as_first_edited(draft, character_id, sheet)
    game_of(draft.state).check_owner_edit(draft, draft.state.sheets[character_id], sheet)
    replace_sheet(draft, character_id, sheet)


def remove_character(draft: AnyDraft, character_id: str) -> None:
    game = game_of(draft.state)
    game.before_removal(draft, character_id)
    for roll in open_rolls(draft.state):
        if character_id in roll.rollers:
            discard(draft, roll)
    for offer in draft.state.offers.values():
        if character_id in {offer.character, offer.by}:
            drop_offer(draft, offer)
    for saved in draft.state.saved.values():
        if saved.character == character_id:
            draft.remove("saved", saved.id)
    game.currency.reset(draft, character_id, 0, "removed")
    character = draft.state.characters[character_id]
    _announce(draft, character, say("events.character.left", name=character.name))
    release_id(draft, character_id)
    for section in ("characters", "sheets", "uses", "portraits"):
        draft.remove(section, character_id)


def access_of(character: Character) -> tuple[str, bool, tuple[str, ...]]:
    """All that decides who sees a character."""
    return character.kind, character.hidden, character.owners


def changed_details(old: Character, new: Character) -> list[Message]:
    return [say(f"labels.character.{field}") for field in _DETAILS if getattr(old, field) != getattr(new, field)]


def changed_keys(old: Input, new: Input) -> list[str]:
    return [field for field in new.__struct_fields__ if getattr(old, field) != getattr(new, field)]


def sheet_labels(game: AnyGame, fields: list[str]) -> list[Message]:
    return [sheet_label(game, field) for field in fields]


def _as_first_edited(draft: AnyDraft, character_id: str, sheet: Input) -> Input:
    """A replayed edit changes only the values that it changed the first time, though it sent all five rings, say."""
    first = draft.first_played_on and draft.first_played_on.sheets.get(character_id)
    current = draft.state.sheets.get(character_id)
    return rebased(first, sheet, current) if first and current else sheet


def _changes_for_gm(draft: AnyDraft, old: Character, new: Character) -> Iterator[Message]:
    if new.name != old.name:
        yield say("events.character.renamed", old=old.name, name=new.name)
    if new.kind != old.kind:
        key = "events.character.now_pc" if new.is_player_character else "events.character.now_npc"
        yield say(
            key if new.is_player_character != old.is_player_character else "events.character.new_kind", name=new.name
        )
    if new.owners != old.owners:
        users = draft.state.users
        if owners := [users[each].name if each in users else SOMEONE for each in new.owners]:
            yield say("events.character.owners", name=new.name, owners=owners)
        else:
            yield say("events.character.no_owners", name=new.name)
    if new.group != old.group:
        key = "events.character.grouped" if new.group else "events.character.ungrouped"
        yield say(key, name=new.name, group=new.group or old.group or "")


def _announce_presence(draft: AnyDraft, old: Character, new: Character) -> None:
    """Players hear of a character's coming and going only while that character is not hidden from them."""

    def tell(key: str, may_see: Callable[[Sight], bool]) -> None:
        draft.emit_if(may_see, CharacterEvent("character", say(key, name=new.name), new.id))

    if new.hidden and not old.hidden:
        tell("events.character.hidden", lambda sight: sight.owns(new.id))
    if new.in_scene and not old.in_scene:
        tell("events.character.entered", lambda sight: sight.knows(new.id))
    elif old.in_scene and not new.in_scene:
        tell("events.character.exited", lambda sight: sight.owns(new.id) if old.hidden else sight.knows(new.id))
    elif old.hidden and not new.hidden:
        tell("events.character.shown", lambda sight: sight.knows(new.id) if new.in_scene else sight.owns(new.id))


def _announce(draft: AnyDraft, character: Character, message: Message) -> None:
    """Only their owners are told of a character who is added or removed outside the scene."""
    event = CharacterEvent("character", message, character.id)
    draft.emit_if(lambda sight: sight.knows(character.id) if character.in_scene else sight.owns(character.id), event)
