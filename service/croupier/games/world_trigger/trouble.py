"""The GM's trouble pool."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.values import Reason
from croupier.engine.rules.events import Event
from croupier.engine.rules.intent import Args, intent
from croupier.engine.rules.rolls import require_pool_size
from croupier.games.world_trigger.sheet import SIZES, Size
from croupier.games.world_trigger.state import Draft, Table
from croupier.text.message import say

_FEWEST_ROLLED = 2


class SetTrouble(Args, frozen=True):
    dice: tuple[Size, ...]
    reason: Reason | None = None


class TroubleEvent(Event, frozen=True):
    dice: list[int]
    reason: str | None = None


@intent("trouble.set", "gm")
def set_trouble(draft: Draft, args: SetTrouble) -> None:
    """Replace the trouble pool."""
    require_pool_size(len(args.dice))
    put_trouble(draft, args.dice, args.reason)


def trouble_to_roll(table: Table) -> tuple[int, ...]:
    return (SIZES[0],) * (_FEWEST_ROLLED - len(table.trouble)) + table.trouble


def feed_trouble(draft: Draft, sizes: Sequence[int]) -> int:
    """Add those dice, until the pool is full. Gives how many were added."""
    trouble = draft.state.table.trouble
    added = sizes[: limits.POOL_DICE - len(trouble)]
    put_trouble(draft, (*trouble, *added))
    return len(added)


def remove_trouble(draft: Draft, sizes: Iterable[int]) -> None:
    put_trouble(draft, (Counter(draft.state.table.trouble) - Counter(sizes)).elements())


def put_trouble(draft: Draft, sizes: Iterable[int], reason: str | None = None) -> None:
    trouble = tuple(sorted(sizes))
    if trouble != draft.state.table.trouble:
        draft.put_table(replace(draft.state.table, trouble=trouble))
        message = say("world_trigger.events.trouble", dice=[f"d{size}" for size in trouble] or say("labels.nothing"))
        draft.announce(TroubleEvent("trouble", message, list(trouble), reason))
