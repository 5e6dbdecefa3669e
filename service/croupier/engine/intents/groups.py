"""Several characters at once: copies, groups, and who is in the scene."""

import itertools
import re
from collections.abc import Collection, Iterator
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from croupier.engine.intents.saved import save
from croupier.engine.model import limits
from croupier.engine.model.parsing import given
from croupier.engine.model.references import CharacterId
from croupier.engine.model.values import Name
from croupier.engine.rules.characters import add_character, change_character
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.intent import Args, intent, needs_any_of


class Arrange(Args, frozen=True):
    characters: Annotated[tuple[CharacterId, ...], Meta(min_length=1, max_length=limits.CHARACTERS)]
    group: Name | UnsetType | None = UNSET
    in_scene: bool | UnsetType = UNSET
    hidden: bool | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.group is self.in_scene is self.hidden is UNSET:
            raise needs_any_of("group", "in_scene", "hidden")


class Copy(Args, frozen=True):
    character: CharacterId
    count: Annotated[int, Meta(ge=1, le=limits.COPIES)] = 1


@intent("character.arrange", "gm")
def arrange(draft: AnyDraft, args: Arrange) -> None:
    """Put characters in a group, in or out of the scene, or in or out of hiding."""
    changes = given(args)
    for character_id in changes.pop("characters"):
        change_character(draft, character_id, **changes)


@intent("character.copy", "gm")
def copy(draft: AnyDraft, args: Copy) -> None:
    """Add numbered copies of a character, with starting points. Gives `characters`."""
    state = draft.state
    model = state.characters[args.character]
    fresh = state.game.character_type(
        id=model.id,
        name=model.name,
        kind=model.kind,
        owners=model.owners,
        hidden=model.hidden,
        group=model.group,
        in_scene=model.in_scene,
    )
    ids = draft.data["characters"] = list(itertools.islice(draft.free_ids("characters", "c"), args.count))
    names = _numbered(model.name, {each.name for each in state.characters.values()})
    for copy_id, name in zip(ids, names, strict=False):
        add_character(draft, replace(fresh, id=copy_id, name=name), state.sheets[model.id])
        if portrait := state.portraits.get(model.id):
            draft.write(("portraits", copy_id), portrait)
        for saved in state.saved.values():
            if saved.character == model.id:
                save(draft, copy_id, saved.name, saved.intent, saved.args)


def _numbered(name: str, taken: Collection[str]) -> Iterator[str]:
    """The free names among "Bandit 2", "Bandit 3" and so on."""
    stem = re.sub(r" \d{1,3}$", "", name)[: limits.NAME_LENGTH - len(" 1000")]
    return (each for number in itertools.count(2) if (each := f"{stem} {number}") not in taken)
