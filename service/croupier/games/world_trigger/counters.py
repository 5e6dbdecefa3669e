"""Counters that the GM names on a sheet, such as trion and body zones."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.references import CharacterId, FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Reason
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Adjustment, Args, intent
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.sheet import ZONES, Sheet
from croupier.games.world_trigger.state import Character, Draft
from croupier.text.message import Message, arg, say


class Reading(NamedTuple):
    """A counter with its value."""

    name: str | Message
    max: int | None
    zone: int | None
    used: int  # How far it is from where it starts.

    @property
    def limit(self) -> int:
        return self.max or limits.LARGEST_NUMBER

    @property
    def value(self) -> int:
        return self.used if self.zone else self.limit - self.used

    def at(self, value: int) -> "Reading":
        value = max(0, min(value, self.limit))
        return self._replace(used=value if self.zone else self.limit - value)


class CounterEvent(CharacterEvent, frozen=True, kw_only=True):
    counter: str
    delta: int
    value: int
    cause: str
    max: int | None = None


class AdjustCounter(Adjustment, frozen=True, kw_only=True):
    counter: FreeId


class ResetCounters(Args, frozen=True):
    characters: Annotated[tuple[CharacterId, ...], Meta(min_length=1, max_length=limits.CHARACTERS)]
    reason: Reason | None = None


# A zone that no counter on the sheet stands for is counted under one of these ids, with no maximum.
_PLAIN_ZONES = {f"zone-{zone}": Reading(say(f"world_trigger.labels.zone_name.{zone}"), None, zone, 0) for zone in ZONES}


def counters_of(character: Character, sheet: Sheet) -> dict[str, Reading]:
    """Those on the sheet, then each other zone that has been hit."""
    used = character.counters
    named = {key: Reading(each.name, each.max, each.zone, used.get(key, 0)) for key, each in sheet.counters.items()}
    plain = sorted(key for key in used if key in _PLAIN_ZONES and key not in named)
    return named | {key: _PLAIN_ZONES[key]._replace(used=used[key]) for key in plain}


def counter_of(draft: Draft, character_id: str, counter_id: str) -> Reading | None:
    counters = counters_of(draft.state.characters[character_id], draft.state.sheets[character_id])
    return counters.get(counter_id) or _PLAIN_ZONES.get(counter_id)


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
    words = {"name": character.name, "counter": new.name}
    if new.max is None:
        message = say("world_trigger.events.counter.open", **words, old=old.value, new=new.value)
    else:
        message = say("world_trigger.events.counter.bounded", **words, old=old.value, new=new.value, max=new.max)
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
        return event if sight.sees_roll(draft.subject) else replace(event, cause="hidden", reason=None)

    draft.emit(event_for)
    return delta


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
    """Put all of those characters' counters back where they start, as for a new trion body."""
    for character_id in args.characters:
        for key, reading in counters_of(draft.state.characters[character_id], draft.state.sheets[character_id]).items():
            set_counter(draft, character_id, key, reading._replace(used=0).value, "reset", args.reason)
