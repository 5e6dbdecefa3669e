"""The characters whom one check, or one act of the GM, is aimed at."""

from typing import Annotated

from msgspec import Meta

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.text.message import say

MOST_TARGETS = 20

Targets = Annotated[tuple[CharacterId, ...], Meta(max_length=MOST_TARGETS)]


def targets_of(one: str | None, several: tuple[str, ...]) -> tuple[str, ...]:
    targets = (one, *several) if one else several
    if len(set(targets)) < len(targets):
        raise Refusal("invalid", say("l5r.refusals.targets.twice"))
    if len(targets) > MOST_TARGETS:
        raise Refusal("invalid", say("l5r.refusals.targets.too_many", count=MOST_TARGETS))
    return targets
