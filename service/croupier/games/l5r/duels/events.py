"""Telling the table what happens in a duel."""

from croupier.engine.rules.events import Event
from croupier.games.l5r.duels.stored import require_duel
from croupier.games.l5r.state import Draft


def announce_in_duel(draft: Draft, event: Event) -> None:
    """Duelists are never hidden, but the event leaves the players' history if one is hidden later."""
    duelists = require_duel(draft.state).ids
    draft.emit_if(lambda sight: all(map(sight.knows, duelists)), event)
