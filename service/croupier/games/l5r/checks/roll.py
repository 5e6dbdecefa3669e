"""Rolling a check: its TN, what stands in its way, and all that is paid with it."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.references import CharacterId, FreeId, RollId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Amount, Reason
from croupier.engine.rules.intent import Args, intent
from croupier.engine.rules.rolls import new_roll_id
from croupier.engine.views.sight import GM, Sight
from croupier.games.l5r.checks.modifiers import modifiers_seen, with_modifiers
from croupier.games.l5r.checks.opportunity import close_opportunities
from croupier.games.l5r.checks.outcome import finish, pay_for_concealed_tn
from croupier.games.l5r.checks.pool import Pool, pool_of, rolls_no_dice
from croupier.games.l5r.checks.reroll import at_next_step
from croupier.games.l5r.checks.traits import Exploits, TraitChoices, apply_traits, require_traits
from croupier.games.l5r.checks.wording import check_name, dice_words, emit_for_check, ring_name, skill_name, tn_words
from croupier.games.l5r.dice import SIZES, Die
from croupier.games.l5r.fights.conditions import bar_to_action
from croupier.games.l5r.fights.hit import is_another_players
from croupier.games.l5r.fights.initiative import INITIATIVE_TN
from croupier.games.l5r.fights.stance import require_ring, stance_seen, take_stance_of
from croupier.games.l5r.sheet import Ring, Sheet
from croupier.games.l5r.state import VOID, ActionType, Check, Draft, Extra, Helpers, Item, State
from croupier.games.l5r.strife import vigilance_of
from croupier.text.message import Message, arg, say


class RollCheck(Args, frozen=True):
    character: CharacterId
    ring: Ring | None = None
    skill: FreeId | None = None
    tn: Amount | Literal["vigilance"] | None = None
    roll: RollId | None = None
    target: CharacterId | None = None
    item: FreeId | None = None
    seize: bool = False
    assist: Annotated[tuple[CharacterId, ...], Meta(max_length=limits.CHARACTERS)] = ()
    traits: TraitChoices = ()
    exploit: Exploits = ()
    secret: bool = False
    reason: Reason | None = None
    action: ActionType | None = None
    helpers: Helpers | None = None
    extra: Extra | None = None
    surprised: bool = False


@intent("check.roll", "owner")
def roll_check(draft: Draft, args: RollCheck) -> None:
    """Roll a check, or answer a called one. Gives `roll`."""
    sheet = draft.state.sheets[args.character]
    require_traits(sheet, args.traits)
    check = planned(draft.state, args, Sight(draft.state.characters, draft.by.audience))
    _require_legal(draft, check, args)
    pool = None if rolls_no_dice(draft.state, check) else pool_of(draft.state, check)
    traits, costs = apply_traits(sheet, (), args.traits, args.exploit)
    check = with_modifiers(draft.state, check, Sight(draft.state.characters, GM))
    check = replace(check, id=args.roll or new_roll_id(draft), traits=traits)
    draft.data["roll"] = check.id
    if draft.state.table.settings.concealed_point == "before":
        check = pay_for_concealed_tn(draft, check)
    VOID.spend(draft, args.character, {"seize": int(args.seize), **costs}, args.reason)

    if not check.strike:
        _end_what_waited_for_a_check(draft, args.character)
    if check.in_stance:
        take_stance_of(draft, check)
    if pool:
        _roll_dice(draft, check, pool)
    else:
        finish(draft, check)


def _roll_dice(draft: Draft, check: Check, pool: Pool) -> None:
    kinds = pool.kinds
    faces = draft.roll([SIZES[kind] for kind in kinds])
    dice = tuple(Die(kind, face, entered=draft.dice.entered) for kind, face in zip(kinds, faces, strict=True))
    draft.put_roll(at_next_step(replace(check, dice=dice, keep_limit=pool.keep)))

    def words(sight: Sight) -> Message:
        name, attempt, tn = sight.name(check.character), check_name(check, sight), tn_words(check, sight)
        if modifiers := modifiers_seen(check, sight):
            each = [say("l5r.labels.modified_by", cause=one.label, amount=f"{one.amount:+}") for one in modifiers]
            tn = say("l5r.labels.tn.modified", tn=tn, modifiers=each)
        return say("l5r.events.rolled", name=name, check=attempt, tn=tn, dice=dice_words(dice))

    emit_for_check(draft, check, "rolled", words, rolled=True)


def _end_what_waited_for_a_check(draft: Draft, character_id: str) -> None:
    close_opportunities(draft, character_id)
    character = draft.state.characters[character_id]
    if character.foresight or character.defence:
        draft.put_character(replace(character, foresight=(), defence=None))


def is_rolling(state: State, character_id: str) -> bool:
    return any(
        check.closed_at is None and check.character == character_id and check.step != "called"
        for check in state.rolls.values()
    )


def required_ring(state: State, call: Check, sight: Sight) -> Ring | None:
    """The ring that a call leaves no choice about. A critical strike is resisted in one's stance."""
    return stance_seen(state.characters[call.character], sight) if call.strike else call.ring


def planned(state: State, args: RollCheck, sender: Sight) -> Check:
    """The check that these args ask for, before its modifiers, traits and dice."""
    item = _item(state.sheets[args.character], args.item)
    call = state.rolls[args.roll] if args.roll else None
    if call and call.step != "called":
        raise Refusal("wrong_step", say("l5r.refusals.not_called"))
    if is_rolling(state, args.character):
        raise Refusal("wrong_step", say("l5r.refusals.finish_first", name=sender.name(args.character)))
    check = _answer(state, call, args, sender) if call else _unprompted(state, args)
    return replace(
        check,
        secret=args.secret or check.secret,
        in_stance=state.table.conflict,
        target=args.target,
        against_another_player=args.target is not None and is_another_players(state.characters[args.target], sender),
        item=item,
        assist=args.assist,
        seized=args.seize,
        reason=args.reason,
        action=args.action,
        helpers=None if args.helpers == Helpers() else args.helpers,
        extra=None if args.extra == Extra() else args.extra,
        surprised=args.surprised,
    )


def _require_legal(draft: Draft, check: Check, args: RollCheck) -> None:
    character, sheet = draft.state.characters[check.character], draft.state.sheets[check.character]
    if args.extra is not None and not check.action:
        raise Refusal("invalid", say("l5r.refusals.extra.needs_action", field=arg("extra"), action=arg("action")))
    if (check.extra or check.helpers) and not draft.state.table.settings.players_modify_dice:
        draft.require_gm(say("l5r.refusals.modify.only_gm"))
    if check.extra and check.extra.tn < 0 and (args.roll or check.concealed):
        draft.require_gm(say("l5r.refusals.extra.only_gm_lowers"))
    if check.action and (refusal := bar_to_action(character, sheet, check.action, resists=check.strike is not None)):
        raise refusal
    if check.strike and check.action not in {None, "other"}:
        raise Refusal("invalid", say("l5r.refusals.other_action", action=say("l5r.labels.action.other")))
    if check.surprised and check.action != "initiative":
        raise Refusal("invalid", say("l5r.refusals.surprised", field=arg("surprised")))
    if check.ring:
        require_ring(draft, character.id, check.ring)
    weapon = sheet.weapons.get(args.item or "")
    if check.action == "attack" and weapon and "destroyed" in weapon.qualities:
        raise Refusal("invalid", say("l5r.refusals.destroyed_weapon", weapon=weapon.name))


def _item(sheet: Sheet, item_id: str | None) -> Item | None:
    if item_id is None:
        return None
    if weapon := sheet.weapons.get(item_id):
        return Item(item_id, weapon.name, weapon.damage, weapon.deadliness, "razor_edged" in weapon.qualities)
    if ability := sheet.abilities.get(item_id):
        return Item(item_id, ability.name)
    raise Refusal("not_found", say("l5r.refusals.no_item", id=item_id))


def _answer(state: State, call: Check, args: RollCheck, sender: Sight) -> Check:
    if call.character != args.character:
        raise Refusal("invalid", say("l5r.refusals.called_for_another", name=sender.name(call.character)))
    # Right or wrong, a player's guess at a concealed TN gets the same answer.
    if args.tn is not None and ((call.concealed and not sender.is_gm) or args.tn != call.tn):
        raise Refusal("invalid", say("l5r.refusals.tn_is_set", field=arg("tn")))
    ring = required_ring(state, call, sender)
    if ring and args.ring not in {None, ring}:
        raise Refusal("invalid", say("l5r.refusals.other_ring", ring=ring_name(ring)))
    if call.skill and args.skill not in {None, call.skill}:
        raise Refusal("invalid", say("l5r.refusals.other_skill", skill=skill_name(call.skill)))
    if call.action and args.action not in {None, call.action}:
        raise Refusal("invalid", say("l5r.refusals.other_action", action=say(f"l5r.labels.action.{call.action}")))
    return replace(call, ring=ring or args.ring, skill=call.skill or args.skill)


def _unprompted(state: State, args: RollCheck) -> Check:
    table = state.table
    if args.tn is None and args.action != "initiative":
        tn, concealed, pays = table.default_tn, table.default_concealed, True
    elif args.tn != "vigilance":
        tn, concealed, pays = args.tn or INITIATIVE_TN, False, False
    elif args.target is None:
        raise Refusal("invalid", say("l5r.refusals.needs_target", field=arg("target")))
    else:
        target = state.characters[args.target]
        tn = vigilance_of(state, target.id)
        concealed, pays = target.kind != "pc" or target.hidden, table.settings.vigilance_pays
    return Check(
        id="",
        step="called",
        character=args.character,
        tn=tn,
        concealed=concealed,
        owes_point=concealed and pays,
        ring=args.ring,
        skill=args.skill,
    )
