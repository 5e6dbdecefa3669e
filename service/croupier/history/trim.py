"""Trimming: old history gives way to one record of opening balances, so that every ledger still sums."""

from collections.abc import Mapping

from croupier.engine.actions.action import OPENING, SERVICE, Action
from croupier.engine.model.codec import encode
from croupier.engine.model.entries import Character
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.rules.events import StoredEvent, record
from croupier.engine.rules.game import game_of
from croupier.engine.rules.points import PointsEvent
from croupier.engine.views.sight import GM, Sight
from croupier.history.departures import PastCharacters
from croupier.history.log import TimeSlice, pages
from croupier.migrations.actions import read_action
from croupier.tables.live import LiveTable
from croupier.text.message import say


async def opening_before(table: LiveTable, seq: int) -> tuple[Action, int]:
    """The record that can replace all before `seq`, and the bytes that it saves."""
    latest: dict[str, StoredEvent] = {}
    last, size, time_slice = None, 0, TimeSlice()
    async for records in pages(table, 1, seq - 1):
        size += sum(map(len, records))
        for last in map(read_action, records):
            latest |= {
                event[0].event["character"]: event for event in last.events if event[0].event["type"] == "points"
            }
            await time_slice.pause()
    if last is None or last.name == OPENING:
        raise Refusal("invalid", say("refusals.history.nothing_to_trim"))
    async with table.reading:
        past = PastCharacters(table, GM)
        await past.read_back_to(last.seq)
    characters, events = past.sight_at(last.seq).characters, []
    for change in latest.values():
        if change[0].event["balance"]:
            events.append(_opening(past.state, characters, change))
            await time_slice.pause()
    opening = Action(last.seq, last.action, last.at, SERVICE, OPENING, last.session, tuple(events))
    return opening, size - len(encode(opening))


def _opening(state: AnyState, characters: Mapping[str, Character], last_change: StoredEvent) -> StoredEvent:
    """A balance, for those who were told of it and may still see it."""
    change = last_change[0].event
    character_id, balance = change["character"], change["balance"]
    was_public = last_change[-1].to is None
    insiders = [user for variant in last_change for user in variant.to or ()]

    def event_for(sight: Sight) -> PointsEvent | None:
        if (was_public or sight.is_among(insiders)) and sight.still_grants(f"sees_points:{character_id}"):
            return game_of(state).currency.event(character_id, change["name"], balance, balance, "opening")
        return None

    return record(event_for, characters, state.users)
