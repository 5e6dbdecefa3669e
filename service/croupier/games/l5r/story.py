"""What a recap tells of an L5R session, beside its Void points."""

from croupier.engine.model.values import Json
from croupier.engine.views.sight import Sight
from croupier.games.l5r.fights.conditions import condition_name, worst_first
from croupier.games.l5r.sheet import Sheet
from croupier.games.l5r.state import Character
from croupier.text.message import Message, say

_TOLD_EVENTS = frozenset({"unmasked", "backlash", "affliction", "contest", "duel", "finishing"})
_TOLD_CONDITIONS = frozenset({"dying", "dead"})


def in_story(event: Json) -> bool:
    if event["type"] == "outcome":
        return bool(event["params"].get("outcome", {}).get("key") == "l5r.labels.strike_outcome")
    if event["type"] == "condition":
        return event["on"] and event["condition"] in _TOLD_CONDITIONS
    return event["type"] in _TOLD_EVENTS or event["key"].startswith("l5r.events.challenge.")


def standing(character: Character, sheet: Sheet, sight: Sight) -> list[Message]:
    """How a character ends the session. It is empty for one who is unhurt."""
    if character.is_dead:
        return [condition_name("dead")]
    rounds = character.dying_rounds
    words = [
        say("l5r.labels.standing.dying", count=rounds) if each == "dying" and rounds else condition_name(each)
        for each in worst_first(character, sheet)
    ]
    if character.strife and sight.sees_points(character.id):
        words.append(say("l5r.labels.standing.strife", strife=character.strife, limit=sheet.full_composure))
    if character.fatigue and sight.sees_points(character.id):
        words.append(say("l5r.labels.standing.fatigue", fatigue=character.fatigue, limit=sheet.full_endurance))
    return words
