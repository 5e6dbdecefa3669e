"""The shapes of a page of history and of a recap."""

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


class BalancePoint(View, frozen=True):
    seq: int
    at: str
    balance: int


class GivenReason(View, frozen=True):
    seq: int
    at: str
    cause: str
    delta: int
    reason: str
    text: str
    key: str | None = None
    params: Json | None = None


class RecapRow(View, frozen=True):
    """`opening + earned - spent + adjusted` is `closing`."""

    id: str
    name: str
    opening: int  # With the session's top-up.
    closing: int
    earned: int
    spent: int
    adjusted: int  # Neither earned nor spent: taken by the GM, by a lower cap or on leaving, or changed unseen.
    lost: int  # At the cap, and so never in the balance.
    series: list[BalancePoint]
    reasons: list[GivenReason]
    reasons_left_out: int
    removed: bool = False


class Recap(View, frozen=True):
    session: int
    sessions: int
    trimmed: bool  # Whether some or all of the session's history is gone.
    started: str | None
    ended: str | None
    characters: list[RecapRow]
