"""The GM changing a test's dice."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count, Input, Sentence
from croupier.engine.rules.intent import OnRoll, intent, needs_any_of
from croupier.engine.rules.rolls import SetFace, require_dice, require_face, require_pool_size
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger.pool import points_for_ones
from croupier.games.world_trigger.sheet import Size
from croupier.games.world_trigger.spending import reopen
from croupier.games.world_trigger.state import PLOT, TROUBLE, Die, Draft, Side, Test
from croupier.games.world_trigger.totals import total
from croupier.games.world_trigger.trouble import remove_trouble
from croupier.games.world_trigger.wording import SideEvent, dice_words, name_within
from croupier.text.message import say


class SideChange(Input, frozen=True):
    side: Count
    set: tuple[SetFace, ...] = ()
    add: tuple[Size, ...] = ()
    remove: tuple[Count, ...] = ()

    def __post_init__(self) -> None:
        if not (self.set or self.add or self.remove):
            raise needs_any_of("set", "add", "remove")


class Modify(OnRoll, frozen=True):
    side: Count
    reason: Sentence
    set: tuple[SetFace, ...] = ()
    add: tuple[Size, ...] = ()
    remove: tuple[Count, ...] = ()
    also: Annotated[tuple[SideChange, ...], Meta(max_length=limits.CHARACTERS)] = ()
    reclaim: bool = False

    def __post_init__(self) -> None:
        if len({change.side for change in self.changes}) < len(self.changes):
            raise Refusal("invalid", say("world_trigger.refusals.modify.twice"))

    @property
    def changes(self) -> tuple[SideChange, ...]:
        return SideChange(self.side, self.set, self.add, self.remove), *self.also


@intent("test.modify", "gm")
def modify(draft: Draft, args: Modify) -> None:
    """Set, add or remove dice on one side, and `also` on others. `reclaim` takes back what a corrected 1 earned."""
    test, changes = draft.state.rolls[args.roll], args.changes
    for change in changes:
        _require_legal(test, change)
    faces = iter(draft.roll([size for change in changes for size in change.add]))
    for change in changes:
        old = test.sides[change.side]
        new = _changed(old, change, faces, entered=draft.dice.entered)
        _emit(draft, test, change, new, args.reason)
        if args.reclaim and old.character != TROUBLE:
            _reclaim(draft, old, new, args.reason)
        test = test.with_side(change.side, new)
    if test.step == "reacting":
        draft.put_roll(test)
    else:
        reopen(draft, test)


def _changed(side: Side, change: SideChange, faces: Iterator[int], *, entered: bool) -> Side:
    """A 1 that comes of it earns nothing and cannot be claimed."""
    dice = list(side.dice)
    for each in change.set:
        if each.face != dice[each.die].face:
            dice[each.die] = replace(dice[each.die], face=each.face, entered=False, one=None)
    for index in change.remove:
        dice[index] = replace(dice[index], removed=True, one=None)
    added = zip(change.add, islice(faces, len(change.add)), strict=True)
    dice += [Die(size, face, entered=entered) for size, face in added]
    return replace(side, dice=tuple(dice), fed=tuple(index for index in side.fed if dice[index].one))


def _reclaim(draft: Draft, old: Side, new: Side, reason: str) -> None:
    """A point that has been spent since is not owed."""
    earned = points_for_ones(old) - points_for_ones(new)
    if taken := min(earned, draft.state.characters[old.character].points):
        PLOT.change(draft, old.character, -taken, "override", reason)
    remove_trouble(draft, [old.dice[index].size for index in old.fed if index not in new.fed])


def _emit(draft: Draft, test: Test, change: SideChange, new: Side, reason: str) -> None:
    old = test.sides[change.side]
    parts = [
        say("world_trigger.labels.change.face", die=dice_words([old.dice[each.die]]), face=each.face)
        for each in change.set
    ]
    if change.add:
        parts.append(say("world_trigger.labels.change.added", dice=dice_words(new.dice[len(old.dice) :])))
    if change.remove:
        removed = dice_words(old.dice[index] for index in change.remove)
        parts.append(say("world_trigger.labels.change.removed", dice=removed))

    def event_for(sight: Sight) -> SideEvent:
        name = name_within(new.character, sight)
        message = say("world_trigger.events.modified", name=name, changes=parts, total=total(test, new))
        return SideEvent("modified", message, test.id, reason=reason, side=change.side)

    draft.emit_for_roll(test, event_for)


def _require_legal(test: Test, change: SideChange) -> None:
    if not test.can_change:
        raise Refusal("wrong_step", say("world_trigger.refusals.modify.over"))
    if change.side >= len(test.sides):
        raise Refusal("invalid", say("world_trigger.refusals.no_side", side=change.side, sides=len(test.sides)))
    side = test.sides[change.side]
    if side.left:
        raise Refusal("wrong_step", say("world_trigger.refusals.side_left"))
    if not side.dice:
        raise Refusal("wrong_step", say("world_trigger.refusals.modify.not_rolled"))
    named = [*(each.die for each in change.set), *change.remove]
    require_dice(named, len(side.dice))
    if any(side.dice[index].removed for index in named):
        raise Refusal("invalid", say("world_trigger.refusals.modify.removed"))
    for each in change.set:
        require_face(each.face, side.dice[each.die].size)
    require_pool_size(len(side.dice) + len(change.add))
