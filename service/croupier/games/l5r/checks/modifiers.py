"""What raises or lowers a check's TN. Each row says when it counts, by how much, and whose secret it is.

Of each cause, only the largest counts. Those that a condition gives are in that condition's own row.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from croupier.engine.views.shapes import View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.parts import Modifier
from croupier.games.l5r.checks.wording import sees_tn
from croupier.games.l5r.conditions import CONDITIONS, TnChange
from croupier.games.l5r.fights.conditions import condition_name, conditions_of
from croupier.games.l5r.sheet import ACTIONS, ActionType, rank_of
from croupier.games.l5r.state import Character, Check, State
from croupier.text.message import Message, say

_RANK_OF_STRONGER_AIR_STANCE = 4


class ModifierView(View, frozen=True):
    cause: str
    amount: int
    label: Message


def _roller(state: State, check: Check) -> Iterable[str]:
    return (check.character,)


def _targets(state: State, check: Check) -> Iterable[str]:
    return check.targets


def _guards(state: State, check: Check) -> Iterable[str]:
    """A hidden guard protects nobody else, or the TN of an attack would give them away."""
    guards = ((each, tag.guard) for each in check.targets for tag in state.characters[each].tags if tag.guard)
    return [guard for target, guard in guards if guard == target or not state.characters[guard].hidden]


def _air_stance(state: State, check: Check, target: Character) -> int:
    """A stance that a secret roll set protects nobody, or an attack would give it away."""
    if target.stance != "air":
        return 0
    return 2 if state.sheets[target.id].school_rank >= _RANK_OF_STRONGER_AIR_STANCE else 1


def _guard(state: State, check: Check, guard: Character) -> int:
    return max(tag.attacked for each in check.targets for tag in state.characters[each].tags if tag.guard == guard.id)


def _tags(state: State, check: Check, target: Character) -> int:
    return sum(tag.attacked for tag in target.tags if not tag.guard)


def _demeanor(state: State, check: Check, target: Character) -> int:
    if not (check.concealed and check.ring) or target.is_player_character:
        return 0
    return state.sheets[target.id].demeanor.get(check.ring, 0)


def _status(state: State, check: Check, roller: Character) -> int:
    """Persuading is easier with Command from above, Courtesy from below, and another skill among equals (p. 257)."""
    if check.effect != "persuade":
        return 0
    own, suited = rank_of(state.sheets[roller.id].status), {"command": -1, "courtesy": 1}.get(check.skill or "", 0)
    ranks = (rank_of(state.sheets[each].status) for each in check.targets)
    return -all((rank > own) - (rank < own) == suited for rank in ranks)


def _damaged(state: State, check: Check, roller: Character) -> int:
    weapon = state.sheets[roller.id].weapons.get(check.item.id) if check.item else None
    return int(weapon is not None and "damaged" in weapon.qualities)


def _cumbersome(state: State, check: Check, roller: Character) -> int:
    armor = state.sheets[roller.id].armor
    return int(armor is not None and "cumbersome" in armor.qualities)


def _foresight(state: State, check: Check, roller: Character) -> int:
    return -(check.ring in roller.foresight and not check.strike)


class _Rule(NamedTuple):
    actions: tuple[ActionType, ...]
    bearers: Callable[[State, Check], Iterable[str]]  # It is seen by those who know the one whose amount counts.
    amount: Callable[[State, Check, Character], int]
    is_as_secret_as_tn: bool = False


MODIFIERS = {
    "air_stance": _Rule(("attack", "scheme"), _targets, _air_stance),
    "guard": _Rule(("attack",), _guards, _guard),
    "tag": _Rule(("attack",), _targets, _tags),
    "demeanor": _Rule(("scheme",), _targets, _demeanor, is_as_secret_as_tn=True),
    "status": _Rule(ACTIONS, _roller, _status, is_as_secret_as_tn=True),
    "damaged": _Rule(ACTIONS, _roller, _damaged),
    "cumbersome": _Rule(("movement",), _roller, _cumbersome),
    "foresight": _Rule(ACTIONS, _roller, _foresight),
}


def with_modifiers(state: State, check: Check, sight: Sight) -> Check:
    """Only characters whom `sight` knows give one, so that a preview tells of nobody else."""
    modifiers = _largest(_all_modifiers(state, check, sight)) if state.table.settings.tn_modifiers else []
    if check.extra and check.extra.tn:
        modifiers.append(Modifier("extra", check.extra.tn))
    return replace(check, modifiers=tuple(modifiers), tn=final_tn(check.tn, modifiers))


def final_tn(tn: int, modifiers: Iterable[Modifier | ModifierView]) -> int:
    """Modifiers stop at 1, unless the TN began at 0."""
    return max(min(1, tn), tn + sum(each.amount for each in modifiers))


def _all_modifiers(state: State, check: Check, sight: Sight) -> Iterator[Modifier]:
    for cause, rule in MODIFIERS.items():
        if check.action in rule.actions:
            bearers = [state.characters[each] for each in rule.bearers(state, check) if sight.knows(each)]
            for bearer in sorted(bearers, key=lambda each: each.hidden):  # In a tie, one whom all know counts.
                yield Modifier(cause, rule.amount(state, check, bearer), bearer.id)
    for name in conditions_of(state.characters[check.character], state.sheets[check.character]):
        if (change := CONDITIONS[name].tn) and _counts(change, check):
            yield Modifier(change.cause or name, change.amount, check.character)


def _counts(change: TnChange, check: Check) -> bool:
    by_ring = change.ring is not None and change.ring == check.ring
    return by_ring or check.action in change.actions or check.technique_kind in change.techniques


def _largest(modifiers: Iterable[Modifier]) -> list[Modifier]:
    largest: dict[str, Modifier] = {}
    for each in modifiers:
        if each.cause not in largest or each.amount > largest[each.cause].amount:
            largest[each.cause] = each
    return [each for each in largest.values() if each.amount]


def modifiers_seen(check: Check, sight: Sight) -> list[ModifierView]:
    def is_seen(modifier: Modifier) -> bool:
        rule = MODIFIERS.get(modifier.cause)
        if rule and rule.is_as_secret_as_tn and not sees_tn(check, sight):
            return False
        return modifier.by is None or sight.knows(modifier.by)

    return [ModifierView(each.cause, each.amount, _label(each.cause)) for each in check.modifiers if is_seen(each)]


def _label(cause: str) -> Message:
    return condition_name(cause) if cause in CONDITIONS else say(f"l5r.labels.modifier.{cause}")
