"""The games that Croupier plays."""

from croupier.rules.game import AnyGame
from croupier.rules.l5r.game import L5R
from croupier.rules.state import AnyState
from croupier.rules.world_trigger.game import WorldTrigger

GAMES: dict[str, AnyGame] = {game.id: game for game in (L5R(), WorldTrigger())}

# Raise this when a rule changes. Undo replays actions, so it stops at those decided by other rules.
RULES_VERSION = 1


def game_of(state: AnyState) -> AnyGame:
    return GAMES[state.table.game]
