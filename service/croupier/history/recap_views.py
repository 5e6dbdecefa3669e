"""The shapes of a recap."""

from croupier.engine.model.values import Json
from croupier.engine.views.shapes import View
from croupier.text.message import Message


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
    key: str
    params: Json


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


class StoryLine(View, frozen=True):
    seq: int
    at: str
    type: str  # The event's.
    text: str
    key: str
    params: Json
    reason: str | None = None


class Ending(View, frozen=True):
    """How one character is as the session ends, or now if it is still going on."""

    name: str
    text: str
    standing: list[Message]  # Such as "dying".
    points: Message | None = None  # A player character's.


class Recap(View, frozen=True):
    session: int
    sessions: int
    trimmed: bool  # Whether some or all of the session's history is gone.
    started: str | None
    ended: str | None
    characters: list[RecapRow]
    story: list[StoryLine]
    story_left_out: int
    endings: list[Ending]
