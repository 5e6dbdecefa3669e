"""A session in sum: its story, each character's points over time with the reasons given, and how everyone ends."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from croupier.engine.actions.action import OPENING, Action, events_for, iso_time
from croupier.engine.model.entries import Character
from croupier.engine.model.values import Json
from croupier.engine.rules.endings import endings
from croupier.engine.rules.game import game_of
from croupier.engine.views.sight import Sight
from croupier.history.departures import JOINED, PastCharacters
from croupier.history.log import TimeSlice, action_at, actions_between, oldest_seq, pages, session_bounds
from croupier.history.recap_views import BalancePoint, Ending, GivenReason, Recap, RecapRow
from croupier.history.story import Story
from croupier.migrations.actions import read_action
from croupier.tables.live import LiveTable

# Of the series and of the reasons: the most for one character, and for all of them together.
_MOST_POINTS, _MOST_POINTS_IN_ALL = 500, 6_000
_MOST_REASONS, _MOST_REASONS_IN_ALL = 1_000, 3_000
_OPENING_CAUSES = {"start", "session", "opening"}
_NOT_PLAY = _OPENING_CAUSES | {"removed", "clamp", "undo"}
_TAKEN_BY_GM = {"override"}


@dataclass
class _Account:
    name: str
    opening: int
    closing: int
    earned: int = 0
    spent: int = 0
    lost: int = 0
    series: list[tuple[int, int, int]] = field(default_factory=list)
    reasons: list[GivenReason] = field(default_factory=list)
    reasons_given: int = 0
    has_played: bool = False
    is_removed: bool = False

    def add(self, action: Action, event: Json, *, undone: bool) -> None:
        cause, delta, self.closing, self.name = event["cause"], event["delta"], event["balance"], event["name"]
        self.series.append((action.seq, action.at, self.closing))
        if cause in _OPENING_CAUSES and not self.has_played:
            self.opening = self.closing
            return
        self.has_played = True
        if undone or action.undoes or cause in _NOT_PLAY:
            return
        self.earned += max(0, delta)
        self.spent += 0 if cause in _TAKEN_BY_GM else max(0, -delta)
        self.lost += event.get("lost", 0)
        if event["reason"]:
            self.reasons_given += 1
            if len(self.reasons) < _MOST_REASONS:
                said = event["reason"], event["text"], event["key"], event["params"]
                self.reasons.append(GivenReason(action.seq, iso_time(action.at), cause, delta, *said))

    def row(self, character_id: str, most_points: int, most_reasons: int) -> RecapRow:
        stride = len(self.series) // most_points + 1
        reasons = self.reasons[:most_reasons]
        return RecapRow(
            id=character_id,
            name=self.name,
            opening=self.opening,
            closing=self.closing,
            earned=self.earned,
            spent=self.spent,
            adjusted=self.closing - (self.opening + self.earned - self.spent),
            lost=self.lost,
            series=[BalancePoint(seq, iso_time(at), balance) for seq, at, balance in self.series[::-stride][::-1]],
            reasons=reasons,
            reasons_left_out=self.reasons_given - len(reasons),
            removed=self.is_removed,
        )


class _Session:
    """What one audience can read of a session, gathered action by action."""

    def __init__(self, past: PastCharacters) -> None:
        self.past = past
        self.accounts: dict[str, _Account] = {}
        self.story = Story(game_of(past.state))
        self.times: list[int] = []  # Of the first and the last action.

    def add(self, action: Action, *, undone: bool) -> None:
        events = self.past.events(action)
        if events and action.name != OPENING:
            self.times[1:] = [action.at]
        if not undone and not action.undoes:
            self.story.add(action, events)
        for event in (event for event in events if event["type"] == "points"):
            departure = self.past.departed(event, action.seq)
            if departure and departure.never_joined:
                continue
            before = event["balance"] - event["delta"]
            account = self.account(event["character"], event["name"], before, is_removed=departure is not None)
            account.add(action, event, undone=undone)

    def account(self, character_id: str, name: str, balance: int, *, is_removed: bool = False) -> _Account:
        """A character's account, opened with that balance if they have none."""
        return self.accounts.setdefault(character_id, _Account(name, balance, balance, is_removed=is_removed))

    def close(self, ending: Json, seq: int) -> None:
        """Take the closing balance from an ending, as points may have moved while the character was hidden."""
        is_removed = self.past.departed(ending, seq) is not None
        account = self.account(ending["character"], ending["name"], ending["points"], is_removed=is_removed)
        if account.series and account.closing != ending["points"]:
            account.series.append((seq, self.times[-1] if self.times else account.series[-1][1], ending["points"]))
        account.closing = ending["points"]


async def recap(table: LiveTable, audience: str, session: int) -> Recap:
    past = PastCharacters(table, audience)
    state, read = past.state, _Session(past)
    first, last = await session_bounds(table, session)
    last = min(last, past.head.seq)
    oldest = await oldest_seq(table)
    is_trimmed = any(
        action.name == OPENING and action.session >= session for action in await actions_between(table, oldest, oldest)
    )
    await past.read_back_to(first)
    sight = past.sight_at(past.head.seq + 1)
    known = [each for each in state.characters.values() if sight.sees_points(each.id)]
    ends = [each.as_json() for each in endings(state, sight)] if session == state.table.session else []
    # A session that was trimmed whole has only the opening balances, which do not describe it.
    if not (is_trimmed and last <= oldest):
        await _read_actions(table, read, first, last)
        ends = ends or await _recorded_endings(table, past, last + 1)
    for ending in (each for each in ends if "points" in each):
        read.close(ending, last + 1)
    idle = [each for each in known if each.is_player_character and each.id not in read.accounts and each.since < first]
    for character, balance in await _last_balances(table, sight, idle, first):
        read.account(character.id, character.name, balance)
    for character in (each for each in known if each.id in read.accounts):
        read.accounts[character.id].name = character.name

    started, ended = (iso_time(read.times[0]), iso_time(read.times[-1])) if read.times else (None, None)
    told = [_ending(each) for each in ends]
    rows = await _rows(read.accounts)
    return Recap(session, state.table.session, is_trimmed, started, ended, rows, *read.story.told(), told)


async def _read_actions(table: LiveTable, read: _Session, first: int, last: int) -> None:
    async for records in pages(table, first, last):
        actions, time_slice = [], TimeSlice()
        for record in records:
            actions.append(read_action(record))
            await time_slice.pause()
        undone = await table.store.undone([action.seq for action in actions if action.name != OPENING])
        for action in actions:
            read.add(action, undone=action.seq in undone)
            await time_slice.pause()


async def _recorded_endings(table: LiveTable, past: PastCharacters, seq: int) -> list[Json]:
    """How characters ended a session, from the action at `seq` that started the next."""
    action = await action_at(table, seq) if seq <= past.head.seq else None
    return [event for event in past.events(action) if event["type"] == "ending"] if action else []


def _ending(event: Json) -> Ending:
    return Ending(event["name"], event["text"], event["params"].get("standing", []), event["params"].get("points"))


async def _last_balances(
    table: LiveTable, sight: Sight, characters: list[Character], before: int
) -> list[tuple[Character, int]]:
    """What the audience last saw of each one's points before that seq. One whom they had not met is left out."""
    wanted = {each.id: each for each in characters}
    found: list[tuple[Character, int]] = []
    time_slice = TimeSlice()
    async for records in pages(table, 1, before - 1 if wanted else 0, backwards=True):
        for record in records:
            for event in reversed(events_for(read_action(record), sight)):
                if event.get("character") in wanted and (event["type"] == "points" or event["key"] == JOINED):
                    found.append((wanted.pop(event["character"]), event.get("balance", 0)))
            if not wanted:
                return found
            await time_slice.pause()
    return found


async def _rows(accounts: dict[str, _Account]) -> list[RecapRow]:
    most_points = _fair_share((len(each.series) for each in accounts.values()), _MOST_POINTS, _MOST_POINTS_IN_ALL)
    most_reasons = _fair_share((len(each.reasons) for each in accounts.values()), _MOST_REASONS, _MOST_REASONS_IN_ALL)
    rows, time_slice = [], TimeSlice()
    for character_id, account in accounts.items():
        rows.append(account.row(character_id, most_points, most_reasons))
        await time_slice.pause()
    return rows


def _fair_share(lengths: Iterable[int], most_each: int, most_in_all: int) -> int:
    """How long each list may be. What short lists do not use goes to the long ones."""
    ordered = sorted(lengths)
    for done, length in enumerate(ordered):
        share = most_in_all // (len(ordered) - done)
        if length > share:
            return max(1, min(share, most_each))
        most_in_all -= length
    return most_each
