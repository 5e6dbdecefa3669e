"""How an intent is declared: its name, who may send it, the shape of its args, and its rule."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Literal, get_origin

from croupier.engine.model.references import CharacterId, RollId, references, require_declared_ids
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Count, Input, Reason, SignedCount
from croupier.text.message import arg, say

Who = Literal["gm", "owner"]


class Args(Input, frozen=True):
    """Each entry that these name by a typed id must exist, and be visible to the sender, before the rule runs."""

    def acting_for(self, state: AnyState) -> str | None:
        """The character whose owners may send an `owner` intent."""
        if character_id := getattr(self, "character", None):
            return str(character_id)
        for section, entry_id in references(self):
            if section == "rolls":
                return str(state.rolls[entry_id].rollers[0])
            if section in {"offers", "saved"}:
                return str(state.section(section)[entry_id].character)
        return None


class OnRoll(Args, frozen=True):
    roll: RollId


class Adjustment(Args, frozen=True):
    character: CharacterId
    set: Count | None = None
    add: SignedCount | None = None
    reason: Reason | None = None

    def __post_init__(self) -> None:
        if (self.set is None) == (self.add is None):
            raise needs_one_of("set", "add")

    def applied_to(self, value: int) -> int:
        return value + (self.add or 0) if self.set is None else self.set


def needs_one_of(*fields: str) -> Refusal:
    return Refusal("invalid", say("refusals.arg.one_of", fields=[*map(arg, fields)]))


def needs_any_of(*fields: str) -> Refusal:
    return Refusal("invalid", say("refusals.arg.any_of", fields=[*map(arg, fields)]))


@dataclass(frozen=True)
class PerGame:
    """As `Annotated` metadata on a rule's args: their real type, which depends on the table's game."""

    shape: Callable[[Any], Any]


@dataclass(frozen=True)
class Intent:
    name: str
    who: Who
    args: Any
    rule: Callable[..., None]

    @property
    def summary(self) -> str:
        return inspect.getdoc(self.rule) or ""


def intent(name: str, who: Who) -> Callable[[Callable[..., None]], Intent]:
    """Makes a rule an intent. Its last parameter gives the args' type, and its docstring goes into the schema."""

    def declare(rule: Callable[..., None]) -> Intent:
        *_, args = inspect.signature(rule).parameters.values()
        shape = getattr(args.annotation, "__origin__", args.annotation)
        require_declared_ids(get_origin(shape) or shape)
        return Intent(name, who, args.annotation, rule)

    return declare


def intents_in(*modules: ModuleType) -> dict[str, Intent]:
    return {each.name: each for module in modules for each in vars(module).values() if isinstance(each, Intent)}
