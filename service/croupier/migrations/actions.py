"""Reading an action that any release stored. The history is never rewritten, so this runs at each read."""

from msgspec.structs import replace

from croupier.engine.actions.action import OPENING, SERVICE, Action, decode_action
from croupier.engine.model.values import Json

# The only events whose key the service itself reads, by how 0.1.0 ended their text.
_KEYS = {" joins the table.": "events.character.joined", " leaves the table.": "events.character.left"}


def read_action(record: bytes) -> Action:
    action = decode_action(record)
    if action.name == OPENING:
        action = replace(action, user=SERVICE)  # 0.1.0 stored it under the author of the last trimmed action.
    for variants in action.events:
        for variant in variants:
            if "key" not in variant.event:
                _add_key(variant.event)
    return action


def _add_key(event: Json) -> None:
    """0.1.0 stored only an event's English."""
    text = event["text"]
    event.update(key="labels.verbatim", params={"text": text})
    for ending, key in _KEYS.items():
        if event["type"] == "character" and text.endswith(ending):
            event.update(key=key, params={"name": text.removesuffix(ending)})
