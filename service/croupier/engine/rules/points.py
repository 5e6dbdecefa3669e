"""Points and their ledger. Every change of a balance goes through `Currency.change`."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import Event
from croupier.engine.views.sight import Sight
from croupier.text.message import Message, is_key, say


class PointsEvent(Event, frozen=True):
    character: str
    name: str
    delta: int
    balance: int
    cause: str
    reason: str | None
    lost: int = 0
    declared: bool = False


@dataclass(frozen=True)
class Currency:
    """One game's points.

    Under `keys`, its catalogue has their `name`, an `amount` of them, and a sentence for each of its own causes in
    `gain`, `loss` and `capped`. What it leaves out is taken from the engine's.
    """

    keys: str = "currency"
    declared: frozenset[str] = frozenset()  # The causes of gains that a player claims, with nothing to check them by.

    @property
    def name(self) -> Message:
        return say(f"{self.keys}.name", count=1)

    def amount(self, count: int) -> Message:
        return say(f"{self.keys}.amount", count=count)

    def require(self, draft: AnyDraft, character_id: str, cost: int) -> None:
        character = draft.state.characters[character_id]
        if character.points >= cost:
            return
        if not Sight(draft.state.characters, draft.by.audience).sees_points(character_id):
            raise Refusal("no_points", say("refusals.points.cannot_pay", name=draft.name(character_id)))
        if not character.points:
            raise Refusal("no_points", say("refusals.points.none", name=character.name, currency=self.name))
        raise Refusal(
            "no_points",
            say("refusals.points.too_few", price=self.amount(cost), name=character.name, points=character.points),
        )

    def spend(self, draft: AnyDraft, character_id: str, costs: Mapping[str, int], reason: str | None) -> None:
        """Pay all of `costs`, by cause, or none of them."""
        self.require(draft, character_id, sum(costs.values()))
        for cause, cost in costs.items():
            if cost:
                self.change(draft, character_id, -cost, cause, reason)

    def gain(self, draft: AnyDraft, character_id: str, amount: int, cause: str, reason: str | None = None) -> None:
        """What does not fit under the cap is lost. A character who can hold no points gains none."""
        character = draft.state.characters[character_id]
        if not amount or character.max_points == 0:
            return
        kept = amount if character.max_points is None else min(amount, character.max_points - character.points)
        self.change(draft, character_id, kept, cause, reason, lost=amount - kept)

    def reset(self, draft: AnyDraft, character_id: str, balance: int, cause: str) -> None:
        if delta := balance - draft.state.characters[character_id].points:
            self.change(draft, character_id, delta, cause)

    def change(
        self, draft: AnyDraft, character_id: str, delta: int, cause: str, reason: str | None = None, *, lost: int = 0
    ) -> None:
        character = draft.state.characters[character_id]
        balance = character.points + delta
        draft.put_character(replace(character, points=balance))
        draft.ledger.append((character_id, delta, cause))
        declared = cause in self.declared and draft.by.role != "gm"

        def event_for(sight: Sight) -> PointsEvent | None:
            if not sight.sees_points(character_id):
                return None
            if sight.sees_roll(draft.subject):
                event = self.event(character_id, character.name, delta, balance, cause, reason, lost)
                return replace(event, declared=True) if declared else event
            return self.event(character_id, character.name, delta, balance, "hidden") if delta else None

        draft.emit(event_for)

    def event(
        self,
        character_id: str,
        name: str,
        delta: int,
        balance: int,
        cause: str,
        reason: str | None = None,
        lost: int = 0,
    ) -> PointsEvent:
        if lost and delta:
            message = say("currency.partly_lost", name=name, points=self.amount(delta), count=lost)
        else:
            change = "capped" if lost else "gain" if delta >= 0 else "loss"
            keys = (f"{self.keys}.{change}.{cause}", f"currency.{change}.{cause}", f"currency.{change}.plain")
            message = say(next(filter(is_key, keys)), name=name, points=self.amount(lost or abs(delta)))
        return PointsEvent("points", message, character_id, name, delta, balance, cause, reason or None, lost)
