"""Counters that the GM names on a sheet, such as trion and body zones."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.references import CharacterId, FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Reason
from croupier.engine.rules.characters import change_character
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Adjustment, Args, intent
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.body import Reading, counters_of, reading_of, severed_areas
from croupier.games.world_trigger.state import Character, Draft
from croupier.text.message import Message, arg, say


class CounterEvent(CharacterEvent, frozen=True, kw_only=True):
    counter: str
    delta: int
    value: int
    cause: str
    max: int | None = None
    retracts: bool = False  # A recap drops what it had told of this roll.


class AdjustCounter(Adjustment, frozen=True, kw_only=True):
    counter: FreeId


class ResetCounters(Args, frozen=True):
    characters: Annotated[tuple[CharacterId, ...], Meta(min_length=1, max_length=limits.CHARACTERS)]
    reason: Reason | None = None


def counter_of(draft: Draft, character_id: str, counter_id: str) -> Reading | None:
    return reading_of(draft.state.characters[character_id], draft.state.sheets[character_id], counter_id)


def require_counter(draft: Draft, character_id: str, counter_id: str) -> Reading:
    if reading := counter_of(draft, character_id, counter_id):
        return reading
    raise Refusal("not_found", say("world_trigger.refusals.counter.no_such", name=draft.name(character_id)))


def set_counter(
    draft: Draft, character_id: str, counter_id: str, value: int, cause: str, reason: str | None = None
) -> int:
    """Move a counter as near to that value as its range allows. Gives how far it moved."""
    character, old = draft.state.characters[character_id], require_counter(draft, character_id, counter_id)
    new = old.at(value)
    if not (delta := new.value - old.value):
        return 0
    _put_used(draft, character, {**character.counters, counter_id: new.used})
    message = _change_in_words(character, old, new)
    event = CounterEvent(
        "counter",
        message,
        character_id,
        reason,
        counter=counter_id,
        delta=delta,
        value=new.value,
        cause=cause,
        max=new.max,
    )

    def event_for(sight: Sight) -> CounterEvent | None:
        if not sight.sees_points(character_id):
            return None
        if not sight.sees_roll(draft.subject):
            return replace(event, cause="hidden", reason=None)
        if cause == "reopened":
            return replace(event, message=say("world_trigger.events.counter.unmarked", change=message), retracts=True)
        return event

    draft.emit(event_for)
    sheet = draft.state.sheets[character_id]
    if new.is_full and counter_id in severed_areas(draft.state.characters[character_id], sheet):
        loss = say("world_trigger.events.severed", name=character.name, counter=new.name)
        draft.emit_if(lambda sight: sight.sees_points(character_id), CharacterEvent("severed", loss, character_id))
    return delta


def _change_in_words(character: Character, old: Reading, new: Reading) -> Message:
    words = {"name": character.name, "counter": new.name}
    if new.max is None:
        return say("world_trigger.events.counter.open", **words, old=old.value, new=new.value)
    return say("world_trigger.events.counter.bounded", **words, old=old.value, new=new.value, max=new.max)


def fit_to_sheet(draft: Draft, character_id: str) -> None:
    """Forget the counters that have left the sheet, and keep the others within their maximum."""
    character = draft.state.characters.get(character_id)
    if character and character.counters:
        counters = counters_of(character, draft.state.sheets[character_id])
        _put_used(draft, character, {key: min(each.used, each.limit) for key, each in counters.items()})


def _put_used(draft: Draft, character: Character, used: Mapping[str, int]) -> None:
    draft.put_character(replace(character, counters={key: count for key, count in used.items() if count}))


@intent("counter.adjust", "owner")
def adjust_counter(draft: Draft, args: AdjustCounter) -> None:
    """Set or add to a counter. Adding stops at 0 and at its maximum."""
    reading = require_counter(draft, args.character, args.counter)
    if args.set is not None and args.set > reading.limit:
        message = say(
            "world_trigger.refusals.counter.too_high", field=arg("set"), counter=reading.name, max=reading.limit
        )
        raise Refusal("invalid", message)
    cause = "override" if draft.by.role == "gm" else "manual"
    set_counter(draft, args.character, args.counter, args.applied_to(reading.value), cause, args.reason)


@intent("counter.reset", "gm")
def reset_counters(draft: Draft, args: ResetCounters) -> None:
    """Put those characters' counters back where they start, as for a new trion body. One who bailed out returns."""
    for character_id in args.characters:
        for key, reading in counters_of(draft.state.characters[character_id], draft.state.sheets[character_id]).items():
            set_counter(draft, character_id, key, reading._replace(used=0).value, "reset", args.reason)
        if draft.state.characters[character_id].bailed_out:
            change_character(draft, character_id, in_scene=True)
