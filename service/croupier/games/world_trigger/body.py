"""A trion body: what its counters read, which of its areas are severed, and when it is time to bail out."""

from typing import NamedTuple

from croupier.engine.model import limits
from croupier.games.world_trigger.sheet import LIMB_ZONES, ZONES, Sheet
from croupier.games.world_trigger.state import Character
from croupier.text.message import Message, say

# Each limb, with the zone of the torso that it hangs from.
LIMBS = {"left_arm": 5, "right_arm": 5, "left_leg": 4, "right_leg": 4}
LIMB_BOXES = {3: 10}  # Where the sheet gives no maximum. The game's page gives only this zone's.

_HEAD, _RELAY = 6, 7


class Reading(NamedTuple):
    """A counter with its value."""

    name: str | Message
    max: int | None
    zone: int | None
    used: int = 0  # How far it is from where it starts.
    limb: str | None = None

    @property
    def limit(self) -> int:
        return self.max or limits.LARGEST_NUMBER

    @property
    def value(self) -> int:
        return self.used if self.zone else self.limit - self.used

    @property
    def is_full(self) -> bool:
        return self.used >= self.limit

    def at(self, value: int) -> "Reading":
        value = max(0, min(value, self.limit))
        return self._replace(used=value if self.zone else self.limit - value)


def zone_id(zone: int, limb: str | None = None) -> str:
    """The id of a counter that every character has, whatever their sheet."""
    return f"zone-{zone}.{limb}" if limb else f"zone-{zone}"


_AREAS = {zone_id(zone): Reading(say(f"world_trigger.labels.zone_name.{zone}"), None, zone) for zone in ZONES} | {
    zone_id(zone, limb): Reading(say(f"world_trigger.labels.limb.{limb}.{zone}"), LIMB_BOXES.get(zone), zone, limb=limb)
    for limb in LIMBS
    for zone in LIMB_ZONES
}


def reading_of(character: Character, sheet: Sheet, counter_id: str) -> Reading | None:
    used = character.counters.get(counter_id, 0)
    if counter := sheet.counters.get(counter_id):
        return Reading(counter.name, counter.max, counter.zone, used, counter.limb or None)
    area = _AREAS.get(counter_id)
    if area and area.zone and (of_zone := sheet.counters.get(zone_id(area.zone))) and of_zone.zone == area.zone:
        area = area._replace(max=of_zone.max)  # Each limb has as many boxes as the sheet gives its zone.
    return area and area._replace(used=used)


def counters_of(character: Character, sheet: Sheet) -> dict[str, Reading]:
    """Those on the sheet, then each other area that has been hit."""
    ids = (*sheet.counters, *sorted(character.counters))
    return {key: reading for key in ids if (reading := reading_of(character, sheet, key))}


def severed_areas(character: Character, sheet: Sheet) -> list[str]:
    """The ids of the areas whose boxes are full, and of all that lie beyond those."""
    areas = _AREAS | counters_of(character, sheet)
    full = [each for each in areas.values() if each.is_full]
    return sorted(key for key, area in areas.items() if any(_severs(cut, area) for cut in full))


def _severs(full: Reading, area: Reading) -> bool:
    if area.limb and area.zone and full.zone:
        return full.zone == LIMBS[area.limb] or (full.limb == area.limb and full.zone >= area.zone)
    # A limb's zone that names no limb counts hits on all four.
    return full is area and area.zone is not None and area.zone not in LIMB_ZONES


def reason_to_bail_out(character: Character, sheet: Sheet) -> Message | None:
    counters = counters_of(character, sheet)
    hit_zones = {each.zone for each in counters.values() if each.used}
    if _RELAY in hit_zones:
        return say("world_trigger.labels.bail_out.relay")
    if _HEAD in hit_zones:
        return say("world_trigger.labels.bail_out.head")
    if any(each.is_full and _is_trion(key, each) for key, each in counters.items()):
        return say("world_trigger.labels.bail_out.trion")
    return None


def _is_trion(counter_id: str, reading: Reading) -> bool:
    return reading.zone is None and "trion" in {counter_id, str(reading.name).strip().casefold()}


def standing(character: Character, sheet: Sheet) -> list[Message]:
    """Each counter that has moved, for a recap."""
    severed = severed_areas(character, sheet)
    moved = {key: each for key, each in counters_of(character, sheet).items() if each.used}
    return [_in_words(each, is_severed=key in severed) for key, each in moved.items()]


def _in_words(reading: Reading, *, is_severed: bool) -> Message:
    if is_severed:
        return say("world_trigger.labels.standing.severed", counter=reading.name)
    if reading.max:
        return say("world_trigger.labels.standing.bounded", counter=reading.name, value=reading.value, max=reading.max)
    return say("world_trigger.labels.standing.open", counter=reading.name, value=reading.value)
