"""Target numbers: the GM's call for a check, and the default for checks that name none."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.references import CharacterId, FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count, Sentence
from croupier.engine.rules.events import Event
from croupier.engine.rules.intent import Args, OnRoll, intent, needs_one_of
from croupier.engine.rules.rolls import caused_roll_id, new_roll_id, require_room
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.wording import check_name, emit_for_check, tn_words
from croupier.games.l5r.fights.initiative import INITIATIVE_TN
from croupier.games.l5r.fights.stance import require_ring
from croupier.games.l5r.sheet import ActionType, Ring
from croupier.games.l5r.state import Check, Draft, State
from croupier.text.message import Message, arg, say


class Call(Args, frozen=True):
    character: CharacterId | None = None
    tn: Count | None = None
    concealed: bool = False
    ring: Ring | None = None
    skill: FreeId | None = None
    characters: Annotated[tuple[CharacterId, ...], Meta(max_length=limits.OPEN_ROLLS)] = ()
    action: ActionType | None = None
    purpose: Sentence | None = None
    contest: bool = False

    def __post_init__(self) -> None:
        if bool(self.character) == bool(self.characters):
            raise needs_one_of("character", "characters")
        if self.tn is None and self.action != "initiative":
            raise Refusal("invalid", say("l5r.refusals.needs_tn", field=arg("tn")))
        if self.contest and len(set(self.characters)) < 2:
            raise Refusal("invalid", say("l5r.refusals.lone_contest", field=arg("characters")))


class CorrectTn(OnRoll, frozen=True):
    tn: Count


class DefaultTn(Args, frozen=True):
    tn: Count
    concealed: bool = False


@intent("check.call", "gm")
def call_check(draft: Draft, args: Call) -> None:
    """Ask one `character` for a check, or several `characters` as a group. Gives `roll`, and for a group `rolls`."""
    called = [args.character] if args.character else list(dict.fromkeys(args.characters))
    tn, roll_ids = INITIATIVE_TN if args.tn is None else args.tn, []
    for character_id in called:
        if args.ring:
            require_ring(draft, character_id, args.ring)
        require_room(draft)
        check = Check(
            id=caused_roll_id(draft) if len(called) > 1 else new_roll_id(draft),
            step="called",
            character=character_id,
            tn=tn,
            call_tn=tn,
            concealed=args.concealed,
            owes_point=args.concealed,
            ring=args.ring,
            skill=args.skill,
            action=args.action,
            purpose=args.purpose,
            group=f"g{draft.seq}" if len(called) > 1 else None,
            contest="open" if args.contest else None,
        )
        _put_call(draft, check, "called", args.purpose)
        roll_ids.append(check.id)
    if args.characters:
        draft.data |= {"roll": roll_ids[0], "rolls": roll_ids}


@intent("check.correct", "gm")
def correct_tn(draft: Draft, args: CorrectTn) -> None:
    """Change a call's TN, for all in its group who have not rolled yet."""
    checks = group_of(draft.state, draft.state.rolls[args.roll])
    if not any(each.step == "called" for each in checks):
        raise Refusal("wrong_step", say("l5r.refusals.not_called"))
    if checks[0].group:
        draft.roll_id = None  # The correction belongs to the call, so undoing one member's roll leaves it.
    for check in checks:
        if check.step != "called":
            draft.put_roll(replace(check, call_tn=args.tn))
        elif check.tn != args.tn:
            _put_call(draft, replace(check, tn=args.tn, call_tn=args.tn), "corrected")


def _put_call(draft: Draft, call: Check, event: str, reason: str | None = None) -> None:
    def words(sight: Sight) -> Message:
        key = "l5r.events.called" if event == "called" else "l5r.events.corrected"
        return say(key, name=sight.name(call.character), check=check_name(call, sight), tn=tn_words(call, sight))

    draft.put_roll(call)
    emit_for_check(draft, call, event, words, reason=reason)


def group_of(state: State, check: Check) -> list[Check]:
    """This check, then the others that the same call asked for."""
    others = (each for each in state.rolls.values() if each.group == check.group and each.id != check.id)
    return [check, *sorted(others, key=lambda each: each.id)] if check.group else [check]


def with_tn_revealed(state: State, check: Check) -> list[Check]:
    """A group shares its TN. A check that is rolled with its TN known has earned nothing."""
    return [
        replace(each, concealed=False, owes_point=each.owes_point and each.step != "called")
        for each in group_of(state, check)
        if each is check or each.concealed
    ]


@intent("check.default_tn", "gm")
def set_default_tn(draft: Draft, args: DefaultTn) -> None:
    """Set the TN of checks that name none."""
    draft.put_table(replace(draft.state.table, default_tn=args.tn, default_concealed=args.concealed))

    def event_for(sight: Sight) -> Event:
        if args.concealed and not sight.is_gm:
            return Event("default_tn", say("l5r.events.default_tn.unknown"))
        key = "l5r.events.default_tn.concealed" if args.concealed else "l5r.events.default_tn.open"
        return Event("default_tn", say(key, tn=args.tn))

    draft.emit(event_for)
