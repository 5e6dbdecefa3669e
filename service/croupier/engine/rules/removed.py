"""Removed characters whom a roll still names.

Their id may be used again, so such rolls get a new id for them. Their name is kept under it until the rolls are gone.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from croupier.engine.model.references import redirected, references
from croupier.engine.model.state import AnyState, Key
from croupier.engine.rules.draft import AnyDraft


def release_id(draft: AnyDraft, character_id: str) -> None:
    """Give a character who is being removed another id in the entries that name them."""
    key = ("characters", character_id)
    naming = [(place, entry) for place, entry in entries_with_ids(draft.state) if key in references(entry)]
    if not naming:
        return
    removed_id = f"removed.{draft.seq}"
    for place, entry in naming:
        draft.write(place, redirected(entry, key, removed_id))
    draft.write(("removed", removed_id), replace(draft.state.characters[character_id], id=removed_id))


def forget_unnamed(draft: AnyDraft) -> None:
    """Drop the removed characters whom no entry names any more."""
    if not draft.state.removed:
        return
    named = {key for _, entry in entries_with_ids(draft.state) for key in references(entry)}
    for removed_id in draft.state.removed:
        if ("characters", removed_id) not in named:
            draft.remove("removed", removed_id)


def entries_with_ids(state: AnyState) -> Iterator[tuple[Key, Struct]]:
    for section in ("rolls", *state.own):
        for entry_id, entry in state.section(section).items():
            yield (section, entry_id), entry
