"""Changing a check by hand, for school abilities, techniques and the GM's rulings."""

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count, Input, Sentence
from croupier.engine.rules.intent import OnRoll, intent, needs_any_of
from croupier.engine.rules.rolls import SetFace, require_dice, require_face, require_pool_size
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import Extra
from croupier.games.l5r.checks.reroll import at_next_step
from croupier.games.l5r.checks.wording import dice_words, emit_for_check, face_words, sees_tn
from croupier.games.l5r.dice import SIZES, Die, DieKind
from croupier.games.l5r.state import Check, Draft
from croupier.text.message import Message, say

_NOTES_SHOWN = 10


class AddDie(Input, frozen=True):
    kind: DieKind
    face: Count | None = None
    kept: bool = False


class Modify(OnRoll, frozen=True):
    reason: Sentence
    reroll: tuple[Count, ...] = ()
    set: tuple[SetFace, ...] = ()
    add: tuple[AddDie, ...] = ()
    remove: tuple[Count, ...] = ()
    extra_keep: Count = 0
    tn: Count | None = None

    def __post_init__(self) -> None:
        if not (self.reroll or self.set or self.add or self.remove or self.extra_keep or self.tn is not None):
            raise needs_any_of("reroll", "set", "add", "remove", "extra_keep", "tn")


@intent("check.modify", "owner")
def modify(draft: Draft, args: Modify) -> None:
    """Change a rolled check's dice or keep limit. Only a GM may change its `tn`, or `remove` dice."""
    check = draft.state.rolls[args.roll]
    _require_legal(draft, check, args)
    rerolls = sorted(args.reroll)
    kinds = [check.dice[index].kind for index in rerolls] + [die.kind for die in args.add if die.face is None]
    faces = iter(draft.roll([SIZES[kind] for kind in kinds]))
    dice = list(check.dice)
    for index in rerolls:
        dice[index] = dice[index].turned_to(next(faces), entered=draft.dice.entered)
    for change in args.set:
        dice[change.die] = dice[change.die].turned_to(change.face)
    added = [
        Die(die.kind, die.face or next(faces), kept=die.kept, entered=draft.dice.entered and not die.face)
        for die in args.add
    ]
    changed = replace(
        check,
        dice=(*(die for index, die in enumerate(dice) if index not in args.remove), *added),
        choose_from=check.choose_from - sum(index < check.choose_from for index in args.remove),
        keep_limit=check.keep_limit + args.extra_keep,
        notes=(*check.notes, args.reason)[-_NOTES_SHOWN:],
    )
    draft.put_roll(at_next_step(changed if args.tn is None else _with_new_tn(changed, args.tn)))

    turned = (*rerolls, *(change.die for change in args.set))
    changes = [
        say("l5r.labels.change.face", old=face_words(check.dice[index]), new=face_words(dice[index]))
        for index in turned
    ]
    if added:
        changes.append(say("l5r.labels.change.added", dice=dice_words(added)))
    if args.remove:
        changes.append(say("l5r.labels.change.removed", dice=dice_words(dice[index] for index in args.remove)))
    if args.extra_keep:
        changes.append(say("l5r.labels.change.keep", count=args.extra_keep))

    def words(sight: Sight) -> Message:
        tn = []
        if args.tn is not None:
            tn = [
                say("l5r.labels.change.tn", tn=args.tn)
                if sees_tn(check, sight)
                else say("l5r.labels.change.concealed_tn")
            ]
        return say("l5r.events.modified", name=sight.name(check.character), changes=changes + tn)

    emit_for_check(draft, check, "modified", words, reason=args.reason)


def _with_new_tn(check: Check, tn: int) -> Check:
    """The GM's TN is final, so no modifier counts in it."""
    extra = replace(check.extra or Extra(), tn=0)
    return replace(check, tn=tn, modifiers=(), extra=None if extra == Extra() else extra)


def changeable_dice(check: Check) -> list[int]:
    """Those that count, or may yet. Changing one that a keep passed over would do nothing."""
    return [index for index, die in enumerate(check.dice) if die.kept or index >= check.choose_from]


def _require_legal(draft: Draft, check: Check, args: Modify) -> None:
    if args.tn is not None or args.remove:
        draft.require_gm(say("l5r.refusals.modify.gm_part"))
    if not draft.state.table.settings.players_modify_dice:
        draft.require_gm(say("l5r.refusals.modify.only_gm"))
    if check.step not in {"reroll", "keep", "explode"}:
        raise Refusal("wrong_step", say("l5r.refusals.modify.not_now"))
    require_dice([*args.reroll, *(change.die for change in args.set), *args.remove], len(check.dice))
    if args.extra_keep and not check.is_before_keep:
        raise Refusal("wrong_step", say("l5r.refusals.modify.keep_is_made"))
    if not {*args.reroll, *(change.die for change in args.set)} <= set(changeable_dice(check)):
        raise Refusal("invalid", say("l5r.refusals.modify.dropped_die"))
    for change in args.set:
        require_face(change.face, SIZES[check.dice[change.die].kind])
    for die in args.add:
        if die.face is not None:
            require_face(die.face, SIZES[die.kind])
    if args.add:
        require_pool_size(len(check.dice) + len(args.add) - len(args.remove))
