"""Putting characters on a table, changing them, and taking them away."""

from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import UNSET, Meta, UnsetType, structs
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.entries import ActorDetails
from croupier.engine.model.parsing import completed, given, parse, partial
from croupier.engine.model.references import CharacterId, FreeId
from croupier.engine.model.values import Count, Input, Json, Name, present
from croupier.engine.rules import characters
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.game import AnyGame, game_of
from croupier.engine.rules.intent import Args, PerGame, intent

KindT = TypeVar("KindT")
SheetT = TypeVar("SheetT")
Owners = Annotated[tuple[FreeId, ...], Meta(max_length=limits.USERS)]


class FromActor(Input, frozen=True):
    """What a Foundry actor says beside its sheet. Only a new character takes its points and counters."""

    name: Name
    kind: FreeId
    points: Count | None = None
    counters: Json | None = None


class Put(Args, Generic[KindT, SheetT], frozen=True):
    id: FreeId
    name: Name
    kind: KindT
    sheet: SheetT
    owners: Owners | None = None
    hidden: bool | None = None
    group: Name | UnsetType | None = UNSET
    in_scene: bool | None = None
    source: FromActor | None = None


class PutAll(Args, Generic[KindT, SheetT], frozen=True):
    characters: list[Put[KindT, SheetT]]


class EditCharacter(Args, Generic[KindT, SheetT], frozen=True):
    character: CharacterId
    name: Name | None = None
    kind: KindT | None = None
    sheet: SheetT | None = None
    owners: Owners | None = None
    hidden: bool | None = None
    group: Name | UnsetType | None = UNSET
    in_scene: bool | None = None


class Edit(Args, Generic[SheetT], frozen=True):
    character: CharacterId
    sheet: SheetT


class Remove(Args, frozen=True):
    character: CharacterId


def _with_sheet_changes(generic: Any) -> PerGame:
    return PerGame(lambda game: generic[Literal[game.kinds], partial(game.sheet_type)])


def _sheet_edit_of(game: AnyGame) -> Any:
    generic: Any = Edit
    sheet: type[Input] = game.sheet_type
    return generic[partial(sheet)]


@intent("character.put", "gm")
def put_character(draft: AnyDraft, args: Annotated[Put[Any, Any], _with_sheet_changes(Put)]) -> None:
    """Add a character, or change one. They keep their points, their uses and any field that is omitted."""
    put(draft, args)


@intent("character.import", "gm")
def import_characters(draft: AnyDraft, args: Annotated[PutAll[Any, Any], _with_sheet_changes(PutAll)]) -> None:
    """Put several characters: all of them, or none."""
    for each in args.characters:
        put(draft, each)


@intent("character.edit", "gm")
def edit_character(
    draft: AnyDraft, args: Annotated[EditCharacter[Any, Any], _with_sheet_changes(EditCharacter)]
) -> None:
    """Change only the details, and the sheet's top-level keys, that are given."""
    characters.change_character(draft, args.character, **_details(args))
    sheet = draft.state.sheets[args.character]
    characters.replace_sheet(draft, args.character, replace(sheet, **given(args.sheet)) if args.sheet else sheet)


@intent("sheet.edit", "owner")
def edit_sheet(draft: AnyDraft, args: Annotated[Edit[Any], PerGame(_sheet_edit_of)]) -> None:
    """Replace some of a sheet's top-level keys."""
    sheet = replace(draft.state.sheets[args.character], **given(args.sheet))
    characters.edit_sheet_as_owner(draft, args.character, sheet)


@intent("character.remove", "gm")
def remove_character(draft: AnyDraft, args: Remove) -> None:
    """Remove a character, discarding their open rolls and offers."""
    characters.remove_character(draft, args.character)


def put(draft: AnyDraft, args: Put[Any, Any]) -> None:
    game, source, details = game_of(draft.state), args.source, _details(args)
    if source:
        details["source"] = ActorDetails(source.name, source.kind)
    if old_sheet := draft.state.sheets.get(args.id):
        characters.change_character(draft, args.id, **details)
        characters.replace_sheet(draft, args.id, replace(old_sheet, **given(args.sheet)))
        return
    character, sheet = game.character_type(id=args.id, **details), completed(args.sheet, game.sheet_type, "sheet")
    characters.add_character(draft, character, sheet, source.points if source else None)
    if source and source.counters and game.actors:
        counters = parse(source.counters, game.actors.counters_type, "source.counters")
        game.actors.adopt(draft, args.id, structs.asdict(counters))


def _details(args: Put[Any, Any] | EditCharacter[Any, Any]) -> Json:
    owners = None if args.owners is None else tuple(sorted(set(args.owners)))
    details = present(name=args.name, kind=args.kind, owners=owners, hidden=args.hidden, in_scene=args.in_scene)
    return details if args.group is UNSET else details | {"group": args.group}
