"""The intents that every game has. Like a game's own, they are pure."""

from croupier.tables.common import characters, members, points, running  # noqa: F401 (each registers its intents)
from croupier.tables.common.registry import INTENTS

__all__ = ["INTENTS"]
