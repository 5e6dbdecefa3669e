"""Things that a character may do only so often in a scene or a session."""

from typing import NamedTuple

from croupier.engine.model.entries import Period, Uses
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.views.shapes import Move, UseView
from croupier.text.message import Message, say

_NONE_YET = Uses()


class Allowance(NamedTuple):
    key: str
    name: Message
    per: Period | None  # None is no limit.
    times: int = 1

    def left(self, state: AnyState, character_id: str) -> int | None:
        if self.per is None:
            return None
        uses = state.uses.get(character_id, _NONE_YET)
        return max(0, self.times - (uses.scene if self.per == "scene" else uses.session).get(self.key, 0))

    def take(self, draft: AnyDraft, character_id: str) -> None:
        if self.left(draft.state, character_id) == 0:
            message = say(f"refusals.uses.{self.per}", use=self.name, count=self.times, name=draft.name(character_id))
            raise Refusal("limit_reached", message)
        # Counted for both periods, so that a limit which is changed later still holds.
        uses = draft.state.uses.get(character_id, _NONE_YET)
        scene, session = ({**counts, self.key: counts.get(self.key, 0) + 1} for counts in (uses.scene, uses.session))
        draft.write(("uses", character_id), Uses(scene, session))

    def view(self, state: AnyState, character_id: str, move: Move | None = None) -> UseView:
        return UseView(str(self.name), self.name.key, self.name.params, self.per, self.left(state, character_id), move)


def renew(draft: AnyDraft, period: Period) -> None:
    for character_id, uses in draft.state.uses.items():
        draft.write(("uses", character_id), Uses(session=uses.session) if period == "scene" else None)
