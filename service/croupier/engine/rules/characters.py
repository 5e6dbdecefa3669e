"""What adding, changing and removing a character involves, whichever intent does it."""

from typing import Any

import msgspec
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import Character
from croupier.engine.model.values import Input
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.game import AnyGame, game_of
from croupier.engine.rules.offers import drop_offer
from croupier.engine.rules.removed import release_id
from croupier.engine.rules.rolls import discard
from croupier.text.message import Message, say

_DETAILS = ("name", "kind", "owners", "hidden", "group", "in_scene")


class SheetEvent(CharacterEvent, frozen=True, kw_only=True):
    fields: list[str]


def add_character(draft: AnyDraft, character: Character, sheet: Input, points: int | None = None) -> None:
    """With no `points`, they get the game's starting points."""
    game = game_of(draft.state)
    if len(draft.state.characters) >= limits.CHARACTERS:
        raise Refusal("limit_reached", say("refusals.characters.full", limit=limits.CHARACTERS))
    release_id(draft, character.id)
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
    draft.changes_access |= access_of(new) != access_of(old)
    if fields := changed_details(old, new):
        message = say("events.character.changed", name=new.name, fields=fields)
        draft.emit_if(lambda sight: sight.is_gm, CharacterEvent("character", message, character_id))


def replace_sheet(draft: AnyDraft, character_id: str, sheet: Input) -> None:
    game, character = game_of(draft.state), draft.state.characters[character_id]
    old = draft.state.sheets.get(character_id)
    if sheet != old and len(msgspec.json.encode(sheet)) > limits.SHEET_BYTES:
        message = say("refusals.characters.sheet_size", limit=limits.SHEET_BYTES // 1024, name=character.name)
        raise Refusal("limit_reached", message)
    game.check_character(character, sheet)
    draft.put_sheet(character_id, sheet)
    if old is not None and (fields := changed_keys(old, sheet)):
        message = say("events.sheet", name=character.name, fields=sheet_labels(game, fields))
        draft.emit_if(lambda sight: sight.owns(character_id), SheetEvent("sheet", message, character_id, fields=fields))
    cap = game.max_points(character.kind, sheet)
    draft.put_character(replace(character, max_points=cap))
    if cap is not None and character.points > cap:
        game.currency.reset(draft, character_id, cap, "clamp")


def edit_sheet_as_owner(draft: AnyDraft, character_id: str, sheet: Input) -> None:
    game_of(draft.state).check_owner_edit(draft, draft.state.sheets[character_id], sheet)
    replace_sheet(draft, character_id, sheet)


def remove_character(draft: AnyDraft, character_id: str) -> None:
    game = game_of(draft.state)
    game.before_removal(draft, character_id)
    for roll in draft.state.rolls.values():
        if roll.is_open and character_id in roll.rollers:
            discard(draft, roll)
    for offer in draft.state.offers.values():
        if offer.character == character_id:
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
    return [game.label(f"sheet.{field}") or say("labels.verbatim", text=field.replace("_", " ")) for field in fields]


def _announce(draft: AnyDraft, character: Character, message: Message) -> None:
    """One who is not in the scene comes and goes without the other players being told."""
    event = CharacterEvent("character", message, character.id)
    draft.emit_if(lambda sight: sight.knows(character.id) if character.in_scene else sight.owns(character.id), event)
