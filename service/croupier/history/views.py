"""The shapes of a page of history."""

from croupier.engine.model.values import Json
from croupier.engine.views.shapes import View


class HistoryRow(View, frozen=True):
    seq: int
    action: str
    at: str
    user: str
    user_name: str
    session: int
    events: list[Json]
    name: str | None = None  # The intent's, for a GM.
    roll: str | None = None
    undone: bool = False
    undoable: bool | None = None


class HistoryPage(View, frozen=True):
    actions: list[HistoryRow]
    more: bool
    removed: dict[str, str] = {}  # The last name of each character in these rows who has left, by id.
