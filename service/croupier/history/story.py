"""A recap's story: the events that its game names, tallies reached, and rolls with a reason."""

from croupier.engine.actions.action import Action, iso_time
from croupier.engine.model.values import Json
from croupier.engine.rules.events import message_of
from croupier.engine.rules.game import AnyGame
from croupier.history.recap_views import StoryLine
from croupier.text.message import say, worded

MOST_LINES = 1_000

_IN_EVERY_GAME = {"tally_reached"}
_BEGIN_A_ROLL = {"called", "rolled"}


class Story:
    """Give it a session's actions in order, without those that were undone."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._lines: list[tuple[str | None, StoryLine]] = []  # Each with the roll that it came of.
        self._left_out = 0
        self._begun: dict[str, tuple[Json, str]] = {}  # The first event and the reason of each roll that has one.

    def add(self, action: Action, events: list[Json]) -> None:
        for event in events:
            kind, roll = event["type"], event.get("roll") or action.roll
            if event.get("retracts"):
                self._lines = [each for each in self._lines if each[0] != roll]
            if kind in _BEGIN_A_ROLL and roll and (reason := event.get("reason") or _reason_for_paying(events)):
                self._begun[roll] = event, reason
            elif kind == "outcome" and roll in self._begun:
                # A test that opens again ends twice.
                self._lines = [each for each in self._lines if (each[0], each[1].type) != (roll, kind)]
                beginning, reason = self._begun[roll]
                self._tell(action, _with_opponents(event, beginning), roll, reason)
            elif kind in _IN_EVERY_GAME or self._game.in_story(event):
                self._tell(action, event, roll, event.get("reason"))
            elif kind == "scene" and self._lines and self._lines[-1][1].type != kind:
                self._tell(action, event, None, None)

    def told(self) -> tuple[list[StoryLine], int]:
        """The lines, and how many more there would have been."""
        return [line for _, line in self._lines], self._left_out

    def _tell(self, action: Action, event: Json, roll: str | None, reason: str | None) -> None:
        if len(self._lines) >= MOST_LINES:
            self._left_out += event["type"] != "scene"
            return
        words = event["text"], event["key"], event["params"]
        if reason in event["params"].values():
            reason = None  # The sentence already quotes it, as it does a call's purpose.
        self._lines.append((roll, StoryLine(action.seq, iso_time(action.at), event["type"], *words, reason)))


def _with_opponents(outcome: Json, beginning: Json) -> Json:
    """Add both sides to the outcome of an opposed roll, which by itself names only the winner."""
    sides = message_of(beginning).params
    if "other" not in sides:
        return outcome
    return outcome | worded(say("recap.opposed", name=sides["name"], other=sides["other"], outcome=message_of(outcome)))


def _reason_for_paying(events: list[Json]) -> str | None:
    """A roll that cost points has its reason in the event of the spend."""
    return next((event["reason"] for event in events if event["type"] == "points" and event["reason"]), None)
