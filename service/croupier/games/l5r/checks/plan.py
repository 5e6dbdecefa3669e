"""From the args of a roll to the check that they ask for. A call comes first, then the args, then the technique."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.references import CharacterId, FreeId, RollId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count, Reason
from croupier.engine.rules.intent import Args
from croupier.engine.rules.rolls import open_rolls
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import Extra, Helpers
from croupier.games.l5r.checks.ring import in_stance
from croupier.games.l5r.checks.squad import squad_of, with_squad
from croupier.games.l5r.checks.traits import Exploits, TraitChoices
from croupier.games.l5r.checks.wording import ring_name, skill_name
from croupier.games.l5r.duels.finishing import aim_finishing_blow
from croupier.games.l5r.fights.conditions import action_of_call, why_down
from croupier.games.l5r.fights.hit import is_spared
from croupier.games.l5r.fights.initiative import INITIATIVE_TN
from croupier.games.l5r.sheet import Ability, ActionType, GripName, Ring, Sheet
from croupier.games.l5r.state import Check, State
from croupier.games.l5r.strife import vigilance_of
from croupier.games.l5r.targets import Targets, targets_of
from croupier.games.l5r.techniques.common import COMMON_ABILITIES, COMMON_WEAPONS
from croupier.games.l5r.techniques.technique import ability_of, item_of, technique_of, uses_weapon, weapon_of
from croupier.text.message import arg, say

_NO_TECHNIQUE = Ability("")


class RollCheck(Args, frozen=True):
    character: CharacterId
    ring: Ring | None = None
    skill: FreeId | None = None
    tn: Count | Literal["vigilance"] | None = None
    roll: RollId | None = None
    target: CharacterId | None = None
    targets: Targets = ()
    item: FreeId | None = None
    grip: GripName | None = None
    technique: FreeId | None = None
    seize: bool = False
    assist: Annotated[tuple[CharacterId, ...], Meta(max_length=limits.CHARACTERS)] = ()
    squad: bool = False
    traits: TraitChoices = ()
    exploit: Exploits = ()
    secret: bool = False
    reason: Reason | None = None
    action: ActionType | None = None
    helpers: Helpers | None = None
    extra: Extra | None = None
    surprised: bool = False
    finishing: bool = False


def planned(state: State, args: RollCheck, sender: Sight) -> Check:
    """The check before its modifiers, traits and dice."""
    sheet, targets = state.sheets[args.character], targets_of(args.target, args.targets)
    if args.finishing:
        targets = (aim_finishing_blow(state, args.character, targets),)
    weapon_id, technique_id = _weapon_and_technique(sheet, args)
    item = item_of(sheet, weapon_id, args.grip)
    ability = ability_of(sheet, technique_id) if technique_id else _NO_TECHNIQUE
    if technique_id and not uses_weapon(technique_id, ability):
        item = None
    call = state.rolls[args.roll] if args.roll else None
    if call and call.step != "called":
        raise Refusal("wrong_step", say("l5r.refusals.not_called"))
    if is_rolling(state, args.character, sender):
        raise Refusal("wrong_step", say("l5r.refusals.finish_first", name=sender.name(args.character)))

    check = _answer(state, call, args, sender) if call else _unprompted(state, args, ability, targets)
    bare_handed = COMMON_WEAPONS.get(item.id) if item else None
    check = replace(
        check,
        action=check.action or args.action or ("attack" if args.finishing else ability.action) or "other",
        finishing=args.finishing,
        ring=check.ring or args.ring or ability.ring or None,
        skill=check.skill or args.skill or ability.skill or (bare_handed and bare_handed.skill) or None,
    )
    check = in_stance(state, check, call, sender)
    return replace(
        check,
        secret=args.secret or check.secret,
        targets=targets,
        spared=tuple(each for each in targets if is_spared(state, args.character, each, sender)),
        item=item,
        technique=technique_of(sheet, technique_id, check.ring, item) if technique_id else None,
        assist=args.assist,
        seized=args.seize,
        reason=args.reason,
        helpers=_helpers(state, args, check.skill, sender),
        extra=None if args.extra == Extra() else args.extra,
        surprised=args.surprised,
    )


def is_rolling(state: State, character_id: str, sight: Sight) -> bool:
    """Whether they have an open check that `sight` may know of."""
    return any(
        check.character == character_id and check.step != "called" and sight.sees_roll(check)
        for check in open_rolls(state)
    )


def _weapon_and_technique(sheet: Sheet, args: RollCheck) -> tuple[str | None, str | None]:
    """An `item` that names an ability is the technique."""
    if args.item is None or weapon_of(sheet, args.item) or args.item not in sheet.abilities | COMMON_ABILITIES:
        return args.item, args.technique
    if args.technique not in {None, args.item}:
        raise Refusal("invalid", say("l5r.refusals.technique.two", field=arg("item")))
    return None, args.item


def _answer(state: State, call: Check, args: RollCheck, sender: Sight) -> Check:
    if call.character != args.character:
        raise Refusal("invalid", say("l5r.refusals.called_for_another", name=sender.name(call.character)))
    # Right or wrong, a player's guess at a concealed TN gets the same answer.
    if args.tn is not None and ((call.concealed and not sender.is_gm) or args.tn != call.tn):
        raise Refusal("invalid", say("l5r.refusals.tn_is_set", field=arg("tn")))
    if call.ring and args.ring not in {None, call.ring}:
        raise Refusal("invalid", say("l5r.refusals.other_ring", ring=ring_name(call.ring)))
    if call.skill and args.skill not in {None, call.skill}:
        raise Refusal("invalid", say("l5r.refusals.other_skill", skill=skill_name(call.skill)))
    action = action_of_call(state, call)
    if action and args.action not in {None, action}:
        down = None if call.strike else why_down(state.characters[call.character], state.sheets[call.character])
        raise down or Refusal("invalid", say("l5r.refusals.other_action", action=say(f"l5r.labels.action.{action}")))
    return replace(call, action=action)


def _unprompted(state: State, args: RollCheck, ability: Ability, targets: tuple[str, ...]) -> Check:
    table, wanted = state.table, (ability.tn or None) if args.tn is None else args.tn
    if isinstance(wanted, int):
        tn, concealed, pays = wanted, False, False
    elif wanted is None and (args.action or ability.action) == "initiative":
        tn, concealed, pays = INITIATIVE_TN, False, False
    elif wanted is None:
        tn, concealed, pays = table.default_tn, table.default_concealed, True
    elif not targets:
        raise Refusal("invalid", say("l5r.refusals.needs_target", field=arg("target")))
    else:
        tn, pays = max(vigilance_of(state, each) for each in targets), table.settings.vigilance_pays
        concealed = any(
            not each.is_player_character or each.hidden for each in map(state.characters.__getitem__, targets)
        )
    return Check(
        id="", step="called", character=args.character, tn=tn, concealed=concealed, owes_point=concealed and pays
    )


def _helpers(state: State, args: RollCheck, skill: str | None, sender: Sight) -> Helpers | None:
    helpers = args.helpers or Helpers()
    if args.squad:
        squad = [each for each in squad_of(state, args.character, sender) if each not in args.assist]
        helpers = with_squad(state, helpers, squad, skill)
    return None if helpers == Helpers() else helpers
