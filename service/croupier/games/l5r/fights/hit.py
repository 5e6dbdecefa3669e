"""A hit: the successful attack that waits for its opportunities to be spent, and then lands on each target."""

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.intent import OnRoll, intent
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import BlowSource, Hit, Item
from croupier.games.l5r.checks.wording import emit_for_check, sees_tn
from croupier.games.l5r.duels.stored import are_duelling
from croupier.games.l5r.fights.blow import Blow, can_be_harmed, take_blow
from croupier.games.l5r.fights.gear import harm_weapon
from croupier.games.l5r.state import Check, Draft, State
from croupier.text.message import Message, say


def is_spared(state: State, attacker: str, target: str, sender: Sight) -> bool:
    """Whether the target is another player's character, whom the attacker's player may not harm outside a duel."""
    if state.table.settings.players_harm_players or not state.characters[target].is_player_character:
        return False
    return not sender.owns(target) and not are_duelling(state, attacker, target)


def blow_of(check: Check, target: str | None = None) -> Blow:
    """With no `target`, it has a bought critical strike whoever that is for."""
    assert check.outcome
    deadliness = (check.outcome.deadliness or 0) + check.spent_on("sharpen")
    source = BlowSource(
        deadliness=2 * deadliness + check.outcome.bonus if check.finishing else deadliness,
        razor_edged=check.item is not None and check.item.razor_edged,
        attacker=None if target == check.character else check.character,
        roll=None if check.secret else check.id,
        unholy=check.item is not None and check.item.unholy,
        secret_cause="finishing" if check.finishing and check.concealed else None,
    )
    critical = check.finishing or any(
        each.use == "critical" and (not target or each.target in {None, target}) for each in check.spent
    )
    return Blow(check.outcome.damage or 0, check.damage_kind, source, check.spent_on("pierce"), critical)


def land(draft: Draft, check: Check, targets: tuple[str, ...]) -> None:
    fatigue, through = {}, {}
    for target in targets:
        lands = can_be_harmed(draft.state, target)
        _announce(draft, check, target, lands=lands)
        if lands:
            # Even when armor stops it all, or the attacker would learn that from being allowed to take it back.
            draft.harmed_another |= target != check.character
            before = draft.state.characters[target].fatigue
            through[target] = take_blow(draft, target, blow_of(check, target))
            fatigue[target] = draft.state.characters[target].fatigue - before
    is_stopped = targets == check.reached and through and not any(through.values())
    if is_stopped and check.item and check.item.razor_edged and not check.finishing:
        _chip_edge(draft, check, check.item)
    landed = replace(check, hit=Hit(landed=True), amounts=check.amounts_with(fatigue))
    draft.put_roll(replace(landed, step="done", closed_at=check.closed_at or draft.seq))


def _announce(draft: Draft, check: Check, target: str, *, lands: bool) -> None:
    def words(sight: Sight) -> Message:
        name, victim = sight.name(check.character), sight.name(target)
        if not lands:
            return say("l5r.events.hit.too_late", name=name, target=victim)
        if check.finishing:
            return say("l5r.events.hit.finishing", name=name, target=victim)
        if not sees_tn(check, sight):
            return say("l5r.events.hit.concealed", name=name, target=victim)
        return say("l5r.events.hit.landed", name=name, target=victim, count=blow_of(check).damage)

    emit_for_check(draft, check, "hit", words)


def _chip_edge(draft: Draft, check: Check, weapon: Item) -> None:
    attacker = check.character

    def may_learn(sight: Sight) -> bool:
        """A chipped edge shows that nothing got through. The attacker's owners would see it on the sheet."""
        return sight.owns(attacker) or (
            sight.knows(attacker) and sight.sees_roll(check) and all(map(sight.sees_points, check.targets))
        )

    if event := harm_weapon(draft, attacker, weapon.id):
        draft.emit_if(may_learn, event)


@intent("hit.land", "owner")
def land_hit(draft: Draft, args: OnRoll) -> None:
    """Land a waiting hit. Opportunities that are left can still be spent on other things."""
    check = draft.state.rolls[args.roll]
    if not check.hit_waits:
        raise Refusal("wrong_step", say("l5r.refusals.no_waiting_hit"))
    if check.step != "spend":
        raise Refusal("wrong_step", say("l5r.labels.no_hit.concealed"))
    land(draft, check, check.reached_at_once)
