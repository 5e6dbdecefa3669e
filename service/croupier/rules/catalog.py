"""The games that Croupier plays."""

from croupier.rules.game import AnyGame
from croupier.rules.l5r.game import L5R
from croupier.rules.world_trigger.game import WorldTrigger

GAMES: dict[str, AnyGame] = {game.id: game for game in (L5R(), WorldTrigger())}
