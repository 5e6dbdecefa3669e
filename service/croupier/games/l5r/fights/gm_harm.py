"""Damage and healing that the GM deals by hand, as for a fall, or for a success that applied nothing."""

from msgspec.structs import replace

from croupier.engine.model.references import CharacterId, RollId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count, Reason
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, intent, needs_one_of
from croupier.games.l5r.checks.parts import BlowSource
from croupier.games.l5r.fights.blow import Blow, can_be_harmed, take_blow
from croupier.games.l5r.fights.healing import Healed, heal
from croupier.games.l5r.sheet import DamageKind
from croupier.games.l5r.state import Check, Draft
from croupier.games.l5r.targets import Targets, targets_of
from croupier.text.message import say


class OnTargets(Args, frozen=True, kw_only=True):
    character: CharacterId | None = None
    characters: Targets = ()
    roll: RollId | None = None  # The finished check that this comes from.
    reason: Reason | None = None

    def __post_init__(self) -> None:
        if bool(self.character) == bool(self.characters):
            raise needs_one_of("character", "characters")


class DealHarm(OnTargets, frozen=True, kw_only=True):
    damage: Count
    kind: DamageKind = "physical"
    deadliness: Count = 0
    razor_edged: bool = False


class Heal(OnTargets, frozen=True, kw_only=True):
    amount: Count
    kind: Healed = "fatigue"


@intent("harm.deal", "gm")
def deal_harm(draft: Draft, args: DealHarm) -> None:
    """Deal damage that no hit carries to one `character`, or several. Gives `roll` if it inflicts a critical strike."""
    targets, check = targets_of(args.character, args.characters), _settled(draft, args.roll)
    for target in targets:
        name = draft.state.characters[target].name
        if not can_be_harmed(draft.state, target):
            draft.emit_for_character(CharacterEvent("blow", say("l5r.events.already_dead", name=name), target))
            continue
        message = say(f"l5r.events.harm.{args.kind}", name=name, count=args.damage)
        draft.emit_for_character(CharacterEvent("blow", message, target, args.reason))
        source = BlowSource(args.deadliness, args.razor_edged)
        if check and check.character != target and check.character in draft.state.characters:
            unholy = check.item is not None and check.item.unholy
            source = replace(source, attacker=check.character, roll=None if check.secret else check.id, unholy=unholy)
        take_blow(draft, target, Blow(args.damage, args.kind, source))


@intent("harm.heal", "gm")
def heal_harm(draft: Draft, args: Heal) -> None:
    """Remove fatigue or strife from one `character`, or several."""
    targets = targets_of(args.character, args.characters)
    _settled(draft, args.roll)
    for target in targets:
        name = draft.state.characters[target].name
        if can_be_harmed(draft.state, target):
            message = say(f"l5r.events.healed.{args.kind}", name=name, count=args.amount)
        else:
            message = say("l5r.events.past_healing", name=name)
        draft.emit_for_character(CharacterEvent("healing", message, target, args.reason))
        heal(draft, target, args.kind, args.amount)


def _settled(draft: Draft, roll_id: str | None) -> Check | None:
    """That check, which no longer says that it applied nothing."""
    if roll_id is None:
        return None
    check = draft.state.rolls[roll_id]
    if check.outcome is None:
        raise Refusal("wrong_step", say("l5r.refusals.no_outcome"))
    draft.put_roll(replace(check, unapplied=None))
    return check
