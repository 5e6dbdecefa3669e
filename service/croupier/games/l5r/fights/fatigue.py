"""Fatigue, and being incapacitated by it."""

from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.events import Event
from croupier.engine.rules.intent import Adjustment, intent
from croupier.engine.views.sight import Sight
from croupier.games.l5r.fights.conditions import announce_condition, is_incapacitated
from croupier.games.l5r.state import Draft
from croupier.text.message import arg, say


class FatigueEvent(Event, frozen=True):
    character: str
    delta: int
    fatigue: int
    cause: str
    reason: str | None


def change_fatigue(draft: Draft, character_id: str, delta: int, cause: str, reason: str | None = None) -> None:
    old, sheet = draft.state.characters[character_id], draft.state.sheets[character_id]
    new = replace(old, fatigue=max(0, old.fatigue + delta))
    if new.fatigue == old.fatigue:
        return
    draft.put_character(new)
    message = say("l5r.events.fatigue", name=old.name, old=old.fatigue, new=new.fatigue)
    event = FatigueEvent("fatigue", message, character_id, new.fatigue - old.fatigue, new.fatigue, cause, reason)

    def event_for(sight: Sight) -> FatigueEvent | None:
        if not sight.sees_points(character_id):
            return None
        return event if sight.sees_roll(draft.subject) else replace(event, cause="hidden", reason=None)

    draft.emit(event_for)
    if is_incapacitated(new, sheet) != is_incapacitated(old, sheet):
        announce_condition(draft, new, "incapacitated", on=is_incapacitated(new, sheet))


@intent("fatigue.adjust", "owner")
def adjust_fatigue(draft: Draft, args: Adjustment) -> None:
    """Set or add to fatigue. Removing more than there is leaves 0."""
    fatigue = draft.state.characters[args.character].fatigue
    if (wanted := args.applied_to(fatigue)) > max(fatigue, limits.LARGEST_NUMBER):
        raise Refusal("invalid", say("l5r.refusals.too_much_fatigue", limit=limits.LARGEST_NUMBER, field=arg("add")))
    cause = "override" if draft.by.role == "gm" else "manual"
    change_fatigue(draft, args.character, wanted - fatigue, cause, args.reason)
