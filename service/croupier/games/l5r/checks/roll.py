"""Rolling a check: what stands in its way, all that is paid with it, and its dice."""

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.events import RollEvent
from croupier.engine.rules.intent import intent
from croupier.engine.rules.rolls import new_roll_id
from croupier.engine.views.sight import GM, Sight
from croupier.games.l5r.checks.assistants import close_absorbing
from croupier.games.l5r.checks.modifiers import modifiers_seen, with_modifiers
from croupier.games.l5r.checks.opportunity import close_opportunities
from croupier.games.l5r.checks.outcome import finish, pay_for_concealed_tn
from croupier.games.l5r.checks.parts import Helpers, Technique
from croupier.games.l5r.checks.plan import RollCheck, planned
from croupier.games.l5r.checks.pool import Pool, pool_of, rolls_no_dice
from croupier.games.l5r.checks.reroll import at_next_step
from croupier.games.l5r.checks.ring import chooses_stance
from croupier.games.l5r.checks.traits import apply_traits, require_traits
from croupier.games.l5r.checks.wording import attempt_words, dice_words, tn_words
from croupier.games.l5r.dice import SIZES, Die
from croupier.games.l5r.duels.predictions import apply_prediction
from croupier.games.l5r.endings import after
from croupier.games.l5r.fights.conditions import drop_channel, why_cannot_act, why_down
from croupier.games.l5r.fights.expiry import note_action
from croupier.games.l5r.fights.stance import require_ring, take_stance_of
from croupier.games.l5r.state import VOID, Check, Draft
from croupier.games.l5r.techniques.backlash import require_ring_unbarred
from croupier.games.l5r.techniques.technique import allowance_of, require_common_terms
from croupier.text.message import arg, say


@intent("check.roll", "owner")
def roll_check(draft: Draft, args: RollCheck) -> None:
    """Roll a check, or answer a called one. A technique's cost and use are paid with it. Gives `roll`."""
    sheet = draft.state.sheets[args.character]
    require_traits(sheet, args.traits)
    sender = Sight(draft.state.characters, draft.by.audience)
    check = planned(draft.state, args, sender)
    is_choice = chooses_stance(draft.state, check, draft.state.rolls.get(args.roll or ""), sender)
    _require_legal(draft, check, args)
    pool = None if rolls_no_dice(draft.state, check) else pool_of(draft.state, check)
    traits, costs = apply_traits(sheet, (), args.traits, args.exploit)
    check = with_modifiers(draft.state, check, Sight(draft.state.characters, GM))
    check = replace(check, id=args.roll or new_roll_id(draft), traits=traits)
    draft.data["roll"] = check.id
    if draft.state.table.settings.concealed_point == "before":
        check = pay_for_concealed_tn(draft, check)
    costs = {"seize": int(args.seize), **costs, "ability": _take_use(draft, check)}
    VOID.spend(draft, args.character, costs, args.reason)

    dice = _rolled(draft, pool) if pool else ()  # A preview stops here.
    _begin(draft, check, joins_channel=bool(pool and pool.held), is_called=args.roll is not None)
    take_stance_of(draft, check)
    if pool:
        _put_rolled(
            draft, replace(check, dice=dice, keep_limit=pool.keep), None if any(costs.values()) else args.reason
        )
    else:
        finish(draft, check)
    note_action(draft, check.character, check.action)
    if check.stance and is_choice:
        apply_prediction(draft, check.character, check.stance)


def _take_use(draft: Draft, check: Check) -> int:
    """Count the use of a sheet's technique, and give its cost."""
    technique = check.technique
    ability = draft.state.sheets[check.character].abilities.get(technique.id) if technique else None
    if technique is None or ability is None:
        return 0
    allowance_of(technique.id, ability).take(draft, check.character)
    return ability.cost


def _begin(draft: Draft, check: Check, *, joins_channel: bool, is_called: bool) -> None:
    """End what lasted until the character's next check or action. Resisting a critical strike is neither."""
    who = check.character
    old = draft.state.characters[who]
    new = replace(old if check.strike else after("check", old), last_ring=check.ring or old.last_ring)
    if new != old or joins_channel:
        draft.put_character(replace(new, channel=None) if joins_channel else new)
    if check.strike:
        return
    close_opportunities(draft, who)
    if not check.secret:  # Assistants would learn of a secret roll from losing their move.
        close_absorbing(draft, who)
    if check.action == "other" and not is_called:
        drop_channel(draft, who)


def _rolled(draft: Draft, pool: Pool) -> tuple[Die, ...]:
    kinds = pool.kinds_to_roll
    faces = draft.roll([SIZES[kind] for kind in kinds])
    return (*(Die(kind, face, entered=draft.dice.entered) for kind, face in zip(kinds, faces, strict=True)), *pool.held)


def _put_rolled(draft: Draft, check: Check, reason: str | None) -> None:
    """`reason` is left out when a spend carries it."""
    who, entered = check.character, draft.dice.entered
    draft.put_roll(at_next_step(check))

    def event_for(sight: Sight) -> RollEvent:
        name, attempt, tn = sight.name(who), attempt_words(check, sight), tn_words(check, sight)
        if modifiers := modifiers_seen(check, sight):
            each = [say("l5r.labels.modified_by", cause=one.label, amount=f"{one.amount:+}") for one in modifiers]
            tn = say("l5r.labels.tn.modified", tn=tn, modifiers=each)
        message = say("l5r.events.rolled", name=name, check=attempt, tn=tn, dice=dice_words(check.dice))
        return RollEvent(
            "rolled", message, check.id, who, entered, reason if reason and sight.sees_points(who) else None
        )

    draft.emit_for_roll(check, event_for)


def _require_legal(draft: Draft, check: Check, args: RollCheck) -> None:
    state, who = draft.state, check.character
    _require_allowed_changes(draft, check, args)
    call, in_conflict = state.rolls.get(args.roll or ""), state.table.conflict
    action = check.action or "other"
    if refusal := why_cannot_act(state.characters[who], state.sheets[who], action, in_conflict=in_conflict, call=call):
        raise refusal
    for assistant in check.assist:
        if refusal := why_down(state.characters[assistant], state.sheets[assistant]):
            raise refusal
    if check.surprised and action != "initiative":
        raise Refusal("invalid", say("l5r.refusals.surprised", field=arg("surprised")))
    if check.finishing and (action != "attack" or check.effect != "damage"):
        raise Refusal("invalid", say("l5r.refusals.finishing"))
    if check.contest and check.secret:
        raise Refusal("invalid", say("l5r.refusals.secret_contest"))
    if check.ring:
        require_ring(draft, who, check.ring)
    weapon = state.sheets[who].weapons.get(check.item.id) if check.item else None
    if weapon and "destroyed" in weapon.qualities and (action == "attack" or check.effect == "damage"):
        raise Refusal("invalid", say("l5r.refusals.destroyed_weapon", weapon=weapon.name))
    if check.technique:
        _require_usable(draft, check, check.technique)


def _require_allowed_changes(draft: Draft, check: Check, args: RollCheck) -> None:
    if args.tn == 0 and not args.roll and draft.by.role != "gm":
        raise Refusal("invalid", say("l5r.refusals.tn_zero", field=arg("tn")))
    if (check.extra or args.helpers not in {None, Helpers()}) and not draft.state.table.settings.players_modify_dice:
        draft.require_gm(say("l5r.refusals.modify.only_gm"))
    if check.extra and check.extra.tn < 0 and (args.roll or check.concealed):
        draft.require_gm(say("l5r.refusals.extra.only_gm_lowers"))


def _require_usable(draft: Draft, check: Check, technique: Technique) -> None:
    character, sheet = draft.state.characters[check.character], draft.state.sheets[check.character]
    if technique.effect not in {None, "none"}:
        if check.strike:
            raise Refusal("invalid", say("l5r.refusals.technique.on_strike"))
        if refusal := why_down(character, sheet):
            raise refusal
    require_common_terms(sheet, check, technique)
    require_ring_unbarred(character, check)
