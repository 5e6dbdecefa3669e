"""What a pool's form needs to know before the roll: which dice cost, whose each is, and what it is up against."""

from msgspec.structs import replace

from croupier.engine.views.shapes import View
from croupier.games.world_trigger.interference import Interfere
from croupier.games.world_trigger.pool import Pool, build_pool
from croupier.games.world_trigger.rolling import React, RollTest
from croupier.games.world_trigger.state import ACTOR, TROUBLE, State
from croupier.games.world_trigger.totals import to_beat, total
from croupier.games.world_trigger.trouble import trouble_to_roll
from croupier.text.message import Message, say


class PoolOdds(View, frozen=True):
    """The args to ask the query `odds` with."""

    dice: tuple[int, ...]
    against: tuple[int, ...] | None = None
    ones_count: bool | None = None


class PoolPreview(View, frozen=True):
    odds: PoolOdds
    owners: list[Message]  # Whose each die is, in the order of the faces.
    paid: list[str]  # The traits that cost a point.
    free_odds: PoolOdds | None = None  # Without those.
    needs: int | None = None
    wins_ties: bool = False


def preview_pool(state: State, args: object) -> PoolPreview | None:
    if isinstance(args, RollTest):
        pool = build_pool(state, args.character, args)
        if args.against != TROUBLE:
            return _preview(state, args.character, pool, PoolOdds(pool.sizes))
        preview = _preview(state, args.character, pool, PoolOdds(pool.sizes, trouble_to_roll(state.table)))
        return replace(preview, wins_ties=state.table.settings.ties == "actor")
    if not isinstance(args, React | Interfere):
        return None
    test = state.rolls[args.roll]
    if isinstance(args, React):
        who, needs = args.acting_for(state), total(test, test.sides[ACTOR]) + (test.ties == "actor")
    else:
        who, needs = args.character, to_beat(test) + 1
    pool = build_pool(state, who, args, test)
    return replace(_preview(state, who, pool, PoolOdds(pool.sizes, ones_count=test.ones_count)), needs=needs)


def _preview(state: State, character_id: str, pool: Pool, odds: PoolOdds) -> PoolPreview:
    name = state.characters[character_id].name
    owners = [say("world_trigger.labels.die_of", name=name, label=die.label or "") for die in pool.dice]
    owners += [say("world_trigger.labels.trouble")] * len(odds.against or ())
    free = tuple(die.size for die in pool.dice if not die.paid_trait)
    free_odds = replace(odds, dice=free) if free and pool.paid_traits else None
    return PoolPreview(odds, owners, pool.paid_traits, free_odds)
