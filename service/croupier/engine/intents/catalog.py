"""The intents that a table of each game takes: the common ones, and its own."""

from dataclasses import replace
from functools import cache

from croupier.engine.intents import characters, groups, points, portraits, saved, sync, table, tallies, users
from croupier.engine.rules.game import AnyGame
from croupier.engine.rules.intent import Intent, intents_in

_COMMON = intents_in(characters, groups, points, portraits, saved, sync, table, tallies, users)


@cache
def intents_of(game: AnyGame) -> dict[str, Intent]:
    return {name: _shaped_for(game, intent) for name, intent in {**_COMMON, **game.intents}.items()}


def _shaped_for(game: AnyGame, intent: Intent) -> Intent:
    per_game = getattr(intent.args, "__metadata__", None)
    return replace(intent, args=per_game[0].shape(game)) if per_game else intent
