"""Shattering Parry (pp. 36, 270)."""

from msgspec.structs import replace

from croupier.engine.model.references import FreeId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Reason
from croupier.engine.rules.intent import OnRoll, intent
from croupier.engine.rules.uses import Allowance
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.reroll import at_next_step, rerolled
from croupier.games.l5r.checks.wording import dice_words, emit_for_check
from croupier.games.l5r.choices import why_cannot_pay
from croupier.games.l5r.fights.gear import harm_weapon, next_wear, usable_weapons
from croupier.games.l5r.state import VOID, Draft, State
from croupier.games.l5r.techniques.common import COMMON_WEAPONS
from croupier.text.message import Message, say

PARRY = Allowance("parry", say("l5r.labels.use.parry"), "session")


class Parry(OnRoll, frozen=True):
    weapon: FreeId
    reason: Reason | None = None


def why_cannot_parry(state: State, character_id: str) -> Refusal | None:
    character = state.characters[character_id]
    if not PARRY.left(state, character_id):
        return Refusal("limit_reached", say("l5r.refusals.parry.used", name=character.name))
    if not usable_weapons(state.sheets[character_id]):
        return Refusal("invalid", say("l5r.refusals.parry.unarmed", name=character.name))
    return why_cannot_pay(character)


@intent("void.parry", "owner")
def parry(draft: Draft, args: Parry) -> None:
    """Shattering Parry: reroll the whole resist check, and harm a readied weapon."""
    check = draft.state.rolls[args.roll]
    sheet = draft.state.sheets.get(check.character)
    if args.weapon in COMMON_WEAPONS:
        raise Refusal("invalid", say("l5r.refusals.parry.bare_hands"))
    if sheet is None or args.weapon not in sheet.weapons:
        raise Refusal("not_found", say("l5r.refusals.no_weapon", id=args.weapon))
    if check.strike is None or not check.is_before_keep:
        raise Refusal("wrong_step", say("l5r.refusals.parry.not_now"))
    weapon = sheet.weapons[args.weapon]
    if args.weapon not in usable_weapons(sheet):
        raise Refusal("invalid", say("l5r.refusals.parry.weapon", weapon=weapon.name))
    PARRY.take(draft, check.character)
    VOID.spend(draft, check.character, {"parry": 1}, args.reason)

    dice = rerolled(draft, check.dice, range(len(check.dice)))
    harm_weapon(draft, check.character, args.weapon)
    draft.put_roll(at_next_step(replace(check, dice=dice, strike=replace(check.strike, parried=True))))

    def words(sight: Sight) -> Message:
        name = sight.name(check.character)
        if not sight.knows(check.character):
            return say("l5r.events.parried.unknown", name=name, dice=dice_words(dice))
        wear = next_wear(weapon.qualities)
        return say(f"l5r.events.parried.{wear}", name=name, weapon=weapon.name, dice=dice_words(dice))

    emit_for_check(draft, check, "parried", words, rolled=True)
