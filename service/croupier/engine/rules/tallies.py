"""Tallies: named counts that the GM keeps. A tally can be hidden, or have a goal that is secret until it is reached."""

from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.entries import Tally
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import Event
from croupier.engine.views.shapes import TallyView
from croupier.engine.views.sight import Sight
from croupier.text.message import Message, say


class TallyEvent(Event, frozen=True):
    tally: str
    name: str
    value: int
    reason: str | None = None


def tally_view(tally: Tally, sight: Sight) -> TallyView | None:
    has_gm_fields = tally.hidden or tally.secret_goal or tally.counted
    if has_gm_fields and sight.is_gm:
        return TallyView(tally.id, tally.name, tally.value, tally.goal, tally.hidden, tally.secret_goal, tally.counted)
    return None if tally.hidden else TallyView(tally.id, tally.name, tally.value, _goal_seen(tally, sight))


def put_tally(draft: AnyDraft, tally: Tally) -> None:
    old = draft.state.tallies.get(tally.id)
    if old is None and len(draft.state.tallies) >= limits.TALLIES:
        raise Refusal("limit_reached", say("refusals.tallies.full", limit=limits.TALLIES))
    draft.write(("tallies", tally.id), tally)
    if old:
        draft.is_final |= (old.hidden, old.secret_goal) != (tally.hidden, tally.secret_goal)

    def event_for(sight: Sight) -> TallyEvent | None:
        was, now = old and tally_view(old, sight), tally_view(tally, sight)
        if now is None or now == was:
            return None
        key = "events.tally.changed" if was else "events.tally.started"
        message = say(key, name=tally.name, value=_count(tally, sight))
        return TallyEvent("tally", message, tally.id, tally.name, tally.value)

    draft.emit(event_for)
    _announce_goal(draft, old, tally)


def add_to_tally(draft: AnyDraft, tally_id: str, amount: int, reason: str | None = None) -> None:
    """Add a signed amount. The count stops at 0 and at `LARGEST_NUMBER`."""
    old = draft.state.tallies[tally_id]
    tally = replace(old, value=min(max(0, old.value + amount), limits.LARGEST_NUMBER))
    if tally == old:
        return
    draft.write(("tallies", tally_id), tally)

    def event_for(sight: Sight) -> TallyEvent | None:
        if tally.hidden and not sight.is_gm:
            return None
        key = "events.tally.rose" if amount > 0 else "events.tally.fell"
        message = say(key, name=tally.name, amount=abs(tally.value - old.value), value=_count(tally, sight))
        return TallyEvent("tally", message, tally_id, tally.name, tally.value, reason or None)

    draft.emit(event_for)
    _announce_goal(draft, old, tally)


def remove_tally(draft: AnyDraft, tally_id: str) -> None:
    tally = draft.state.tallies[tally_id]
    draft.remove("tallies", tally_id)
    _tell(draft, tally, "tally", say("events.tally.removed", name=tally.name, value=tally.value))


def _announce_goal(draft: AnyDraft, old: Tally | None, tally: Tally) -> None:
    if tally.goal and tally.is_reached and not (old and old.is_reached):
        draft.must_repeat(tally.id)  # The recap tells this action as the one that reached the goal.
        _tell(draft, tally, "tally_reached", say("events.tally.reached", name=tally.name, goal=tally.goal))


def _tell(draft: AnyDraft, tally: Tally, event_type: str, message: Message) -> None:
    event = TallyEvent(event_type, message, tally.id, tally.name, tally.value)
    draft.emit_if(lambda sight: not tally.hidden or sight.is_gm, event)


def _goal_seen(tally: Tally, sight: Sight) -> int | None:
    return tally.goal if not tally.secret_goal or tally.is_reached or sight.is_gm else None


def _count(tally: Tally, sight: Sight) -> int | Message:
    goal = _goal_seen(tally, sight)
    return tally.value if goal is None else say("labels.out_of", value=tally.value, goal=goal)
