"""A hit: the successful attack that waits for its opportunities to be spent, and then lands as a blow."""

from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.intent import OnRoll, intent
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.wording import emit_for_check
from croupier.games.l5r.fights.blow import Blow, can_be_harmed, take_blow
from croupier.games.l5r.fights.gear import harm_weapon
from croupier.games.l5r.state import BlowSource, Character, Check, Draft, Hit, NoHit, Settings
from croupier.text.message import Message, say


def is_another_players(target: Character, sender: Sight) -> bool:
    return target.is_player_character and not sender.owns(target.id)


def is_armed_attack(settings: Settings, check: Check) -> bool:
    is_armed = check.item is not None and check.item.damage is not None
    return settings.apply_harm and check.action == "attack" and is_armed and check.target is not None


def bar_to_hitting(settings: Settings, check: Check) -> NoHit | None:
    if check.against_another_player and not settings.players_harm_players:
        return "players"
    return "concealed" if check.concealed else None


def with_hit(settings: Settings, check: Check) -> Check:
    """A check that has just succeeded, waiting with the hit that it makes, if any."""
    if not is_armed_attack(settings, check):
        return check
    if no_hit := bar_to_hitting(settings, check):
        return replace(check, no_hit=no_hit)
    return replace(check, hit=Hit(), step="spend", closed_at=None)


def blow_of(check: Check) -> Blow:
    assert check.outcome
    assert check.item
    source = BlowSource(
        deadliness=(check.outcome.deadliness or 0) + check.spent_on("sharpen"),
        razor_edged=check.item.razor_edged,
        attacker=None if check.target == check.character else check.character,
        roll=None if check.secret else check.id,
    )
    return Blow(check.outcome.damage or 0, "physical", source, check.spent_on("pierce"), check.spent_on("critical") > 0)


def land(draft: Draft, check: Check) -> None:
    assert check.target
    attacker, target, blow = check.character, check.target, blow_of(check)
    lands = can_be_harmed(draft.state, target)

    def words(sight: Sight) -> Message:
        key = "l5r.events.hit.landed" if lands else "l5r.events.hit.too_late"
        return say(key, name=sight.name(attacker), target=sight.name(target), count=blow.damage)

    emit_for_check(draft, check, "hit", words)
    fatigue = 0
    if lands:
        # Even when armor stops it all, or the attacker would learn that from being allowed to take it back.
        draft.harmed_another = target != attacker
        before = draft.state.characters[target].fatigue
        if not take_blow(draft, target, blow) and blow.source.razor_edged:
            _chip_edge(draft, check, target)
        fatigue = draft.state.characters[target].fatigue - before
    draft.put_roll(replace(check, hit=Hit(landed=True, fatigue=fatigue), step="done", closed_at=draft.seq))


def _chip_edge(draft: Draft, check: Check, target: str) -> None:
    assert check.item
    attacker = check.character

    def may_learn(sight: Sight) -> bool:
        """It shows that nothing got through. The attacker's owners would see that on the sheet."""
        return sight.owns(attacker) or (sight.knows(attacker) and sight.sees_roll(check) and sight.sees_points(target))

    if event := harm_weapon(draft, attacker, check.item.id):
        draft.emit_if(may_learn, event)


@intent("hit.land", "owner")
def land_hit(draft: Draft, args: OnRoll) -> None:
    """Land a waiting hit. Opportunities that are left can still be spent on other things."""
    check = draft.state.rolls[args.roll]
    if not check.hit_waits:
        raise Refusal("wrong_step", say("l5r.refusals.no_waiting_hit"))
    land(draft, check)
