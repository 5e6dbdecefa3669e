"""A test in words, as far as an audience may know it."""

from collections.abc import Callable, Iterable

from croupier.engine.rules.events import RollEvent
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.state import ACTOR, TROUBLE, Die, Draft, Outcome, Side, Test
from croupier.games.world_trigger.totals import total
from croupier.text.message import Message, say


class SideEvent(RollEvent, frozen=True):
    side: int | None = None


def name_of(character_id: str, sight: Sight) -> str | Message:
    return say("world_trigger.labels.trouble") if character_id == TROUBLE else sight.name(character_id)


def name_within(character_id: str, sight: Sight) -> str | Message:
    """The name as it reads in the middle of a sentence."""
    return say("world_trigger.labels.trouble_within") if character_id == TROUBLE else sight.name(character_id)


def alias_of(test: Test, place: int, sight: Sight) -> str:
    side = test.sides[place]
    if side.character == TROUBLE:
        return TROUBLE
    # The engine numbers hidden characters by their place among the rollers, so those who left come after all of them.
    return sight.alias(side.character, len(test.sides) + place if side.left else test.rollers.index(side.character))


def dice_words(dice: Iterable[Die]) -> list[str]:
    return [f"{die.face} (d{die.size})" for die in dice]


def roll_words(test: Test, side: Side) -> Message:
    return say("world_trigger.labels.roll", dice=dice_words(side.dice), total=total(test, side))


def outcome_words(test: Test, outcome: Outcome, sight: Sight) -> Message:
    if outcome.winner is None:
        actor, interferer = (sight.name(test.sides[place].character) for place in (ACTOR, -1))
        key = (
            "world_trigger.labels.outcome.attack_prevented" if test.attack else "world_trigger.labels.outcome.prevented"
        )
        return say(key, name=interferer, actor=actor)
    name = name_of(test.sides[outcome.winner].character, sight)
    if outcome.zone:
        part = say(f"world_trigger.labels.zone.{outcome.zone}")
        key = "world_trigger.labels.outcome.hit" if outcome.margin else "world_trigger.labels.outcome.tie_hit"
        return say(key, name=name, margin=outcome.margin, part=part, zone=outcome.zone)
    if outcome.margin:
        return say("world_trigger.labels.outcome.won", name=name, margin=outcome.margin)
    return say("world_trigger.labels.outcome.tie", name=name)


def no_die_to_keep(test: Test) -> Message:
    return say("world_trigger.refusals.keep.none_left" if test.ones_count else "world_trigger.refusals.keep.only_ones")


def emit_loose_dice(draft: Draft, test: Test, side: Side) -> None:
    """Their reasons are labels, so they are for those who know the character."""
    for die in (die for die in side.dice if die.loose):
        name, reason = draft.state.characters[side.character].name, die.label or ""
        message = say("world_trigger.events.loose", name=name, size=die.size, reason=reason)
        event = SideEvent("loose", message, test.id, side.character)
        draft.emit_if(lambda sight: sight.sees_roll(test) and sight.knows(side.character), event)


def emit_for_side(
    draft: Draft,
    test: Test,
    character_id: str,
    kind: str,
    words: Message | Callable[[Sight], Message],
    *,
    rolled: bool = False,
    reason: str | None = None,
    side: int | None = None,
) -> None:
    """An event for those who see the test. Its message gets the character's `name`, as each may know it."""
    entered = rolled and draft.dice.entered

    def event_for(sight: Sight) -> SideEvent | None:
        if not sight.sees_roll(test):
            return None
        unnamed = words if isinstance(words, Message) else words(sight)
        message = say(unnamed.key, name=name_of(character_id, sight), **unnamed.params)
        if character_id != TROUBLE and not sight.knows(character_id):
            return SideEvent(kind, message, test.id)
        shown_reason = reason if reason and sight.sees_points(character_id) else None
        return SideEvent(kind, message, test.id, character_id, entered, shown_reason, side)

    draft.emit(event_for)
