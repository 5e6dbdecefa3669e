"""The games that Croupier plays."""

from croupier.engine.rules.game import AnyGame
from croupier.games.l5r.game import L5R
from croupier.games.world_trigger.game import WorldTrigger
from croupier.text.message import add_game_text

GAMES: dict[str, AnyGame] = {}


def register(game: AnyGame) -> None:
    GAMES[game.id] = game
    add_game_text(game.folder)


register(L5R())
register(WorldTrigger())
