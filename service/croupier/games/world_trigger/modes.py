"""The two modes of play, each with the categories that give a free trait."""

from typing import Literal

Mode = Literal["trigger_on", "border_agent"]

MODES: dict[Mode, tuple[str, ...]] = {
    "trigger_on": ("distinction", "support", "parameter", "trigger", "role"),
    "border_agent": ("distinction", "personality"),
}

_ONLY_TRIGGER_ON = set(MODES["trigger_on"]) - set(MODES["border_agent"])


def mode_of(categories: tuple[str, ...]) -> Mode:
    """The mode that a table's `categories` stand for."""
    is_social = "personality" in categories and _ONLY_TRIGGER_ON.isdisjoint(categories)
    return "border_agent" if is_social else "trigger_on"
