"""Which recent actions to offer an Undo for. It replays nothing, so an undo that it offers may still conflict."""

from collections import deque
from collections.abc import Iterable

from msgspec import Struct

from croupier.engine.actions.action import Action, UndoBy
from croupier.engine.model import limits
from croupier.engine.undo.record import RULES_VERSION
from croupier.engine.views.sight import Viewer


class _Entry(Struct, frozen=True, gc=False):
    seq: int
    user: str
    undo: UndoBy
    subjects: tuple[str, ...]  # Its roll, its offers, and the turn if it moved that.
    ends_scene: bool


class RecentActions:
    """Give it the table's last `UNDO_ACTIONS` actions, oldest first, and then each new one."""

    def __init__(self, actions: Iterable[Action] = ()) -> None:
        self._in_reach: deque[_Entry] = deque()
        self._latest: dict[str, _Entry] = {}  # By user, if they can take it back.
        for action in actions:
            self.advance(action)

    def take_back(self, viewer: Viewer) -> int | None:
        """The seq of the action that this user can take back."""
        entry = self._latest.get(viewer.user)
        return entry.seq if entry and viewer.role != "spectator" else None

    def can_undo(self, seq: int) -> bool:
        """Whether a GM can undo that action, with any that depend on it."""
        for entry in reversed(self._in_reach):
            if entry.seq <= seq:
                return entry.seq == seq and entry.undo != "nobody"
        return False

    @property
    def oldest(self) -> int | None:
        """The first seq that undo still reaches."""
        return self._in_reach[0].seq if self._in_reach else None

    def advance(self, action: Action) -> None:
        if action.rules != RULES_VERSION or action.name == "session.start":
            self._rebuild(())
        elif action.undoes:
            self._rebuild([entry for entry in self._in_reach if entry.seq not in action.undoes])
        elif action.name == "history.trim":
            first_kept = action.events[0][0].event["params"]["seq"]
            self._rebuild([entry for entry in self._in_reach if entry.seq >= first_kept])
        elif action.undo:
            self._add(_Entry(action.seq, action.user, action.undo, _subjects(action), action.name == "scene.end"))
        while self._in_reach and self._in_reach[0].seq <= action.seq - limits.UNDO_ACTIONS:
            oldest = self._in_reach.popleft()
            if self._latest.get(oldest.user) is oldest:
                del self._latest[oldest.user]

    def _rebuild(self, entries: Iterable[_Entry]) -> None:
        self._in_reach, self._latest = deque(), {}
        for entry in entries:
            self._add(entry)

    def _add(self, entry: _Entry) -> None:
        """A later action on the same subject ends the offer to take one back, since that would seldom work."""
        self._in_reach.append(entry)
        subjects = set(entry.subjects)
        for user, earlier in list(self._latest.items()):
            if user == entry.user or entry.ends_scene or not subjects.isdisjoint(earlier.subjects):
                del self._latest[user]
        if entry.undo == "sender":
            self._latest[entry.user] = entry


def _subjects(action: Action) -> tuple[str, ...]:
    if action.events and all(variant.to == () for stored in action.events for variant in stored):
        return ()  # Only GMs were told of it, so it must not change what a player is offered.
    offers = [stored[0].event.get("offer") for stored in action.events]
    turn = "turn" if action.name.startswith("turn.") else None
    return tuple(filter(None, (action.roll, turn, *offers)))
