"""A session in sum: each character's points over time, and the reasons that were given."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from croupier.engine.actions.action import Action, decode_action, iso_time
from croupier.engine.model.values import Json
from croupier.history.departures import PastCharacters
from croupier.history.log import OPENING, TimeSlice, actions_between, oldest_seq, pages, session_bounds
from croupier.history.views import BalancePoint, GivenReason, Recap, RecapRow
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
                said = event["reason"], event["text"], event.get("key"), event.get("params")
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


async def recap(table: LiveTable, audience: str, session: int) -> Recap:
    past = PastCharacters(table, audience)
    state = past.state
    first, last = await session_bounds(table, session)
    last = min(last, past.head.seq)
    oldest = await oldest_seq(table)
    is_trimmed = any(
        action.name == OPENING and action.session >= session for action in await actions_between(table, oldest, oldest)
    )
    # Opening balances alone say nothing of the session that they end.
    accounts, times = ({}, []) if is_trimmed and last <= oldest else await _accounts(table, past, first, last)
    sight = past.sight_at(past.head.seq + 1)
    for character in state.characters.values():
        if not sight.sees_points(character.id):
            continue
        if character.id in accounts:
            accounts[character.id].name = character.name
        elif character.is_player_character and session == state.table.session:
            accounts[character.id] = _Account(character.name, character.points, character.points)

    most_points = _fair_share((len(each.series) for each in accounts.values()), _MOST_POINTS, _MOST_POINTS_IN_ALL)
    most_reasons = _fair_share((len(each.reasons) for each in accounts.values()), _MOST_REASONS, _MOST_REASONS_IN_ALL)
    rows, time_slice = [], TimeSlice()
    for character_id, account in accounts.items():
        rows.append(account.row(character_id, most_points, most_reasons))
        await time_slice.pause()
    started, ended = (iso_time(times[0]), iso_time(times[-1])) if times else (None, None)
    return Recap(session, state.table.session, is_trimmed, started, ended, rows)


async def _accounts(
    table: LiveTable, past: PastCharacters, first: int, last: int
) -> tuple[dict[str, _Account], list[int]]:
    """Each character's account, and the times of the first and last action that the audience can read."""
    accounts: dict[str, _Account] = {}
    times: list[int] = []
    await past.read_back_to(first)
    async for records in pages(table, first, last):
        actions, time_slice = [], TimeSlice()
        for record in records:
            actions.append(decode_action(record))
            await time_slice.pause()
        undone = await table.store.undone([action.seq for action in actions if action.name != OPENING])
        for action in actions:
            events = past.events(action)
            if events and action.name != OPENING:
                times[1:] = [action.at]
            for event in (event for event in events if event["type"] == "points"):
                departure = past.departed(event, action.seq)
                if departure and departure.never_joined:
                    continue
                if (account := accounts.get(event["character"])) is None:
                    before = event["balance"] - event["delta"]
                    account = _Account(event["name"], before, before, is_removed=departure is not None)
                    accounts[event["character"]] = account
                account.add(action, event, undone=action.seq in undone)
            await time_slice.pause()
    return accounts, times


def _fair_share(lengths: Iterable[int], most_each: int, most_in_all: int) -> int:
    """How long each list may be. What short lists do not use goes to the long ones."""
    ordered = sorted(lengths)
    for done, length in enumerate(ordered):
        share = most_in_all // (len(ordered) - done)
        if length > share:
            return max(1, min(share, most_each))
        most_in_all -= length
    return most_each
