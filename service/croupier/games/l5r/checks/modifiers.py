"""What raises or lowers a check's TN. A check with no `action` gets none of it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from croupier.engine.views.shapes import View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.fights.stance import stance_seen
from croupier.games.l5r.state import Check, Modifier, ModifierCause, State
from croupier.text.message import Message, say

_FROM_CONDITIONS: dict[ModifierCause, tuple[int, tuple[str, ...]]] = {
    "dazed": (2, ("attack", "scheme")),
    "disoriented": (2, ("movement", "support")),
    "silenced": (3, ("scheme",)),
}
_LIGHT_WOUND, _SEVERE_WOUND = 1, 3
_RANK_OF_STRONGER_AIR_STANCE = 4


class ModifierView(View, frozen=True):
    cause: ModifierCause
    amount: int
    label: Message


def with_modifiers(state: State, check: Check, sight: Sight) -> Check:
    """`sight` says whether a target's secret stance counts, which it must not in a preview."""
    modifiers = list(_from_rules(state, check, sight)) if check.action and state.table.settings.tn_modifiers else []
    if check.extra and check.extra.tn:
        modifiers.append(Modifier("extra", check.extra.tn))
    return replace(check, modifiers=tuple(modifiers), tn=final_tn(check.tn, modifiers))


def final_tn(tn: int, modifiers: Iterable[Modifier | ModifierView]) -> int:
    return max(1, tn + sum(each.amount for each in modifiers))


def _from_rules(state: State, check: Check, sight: Sight) -> Iterator[Modifier]:
    character, target = state.characters[check.character], state.characters.get(check.target or "")
    if target and check.action in {"attack", "scheme"} and stance_seen(target, sight) == "air":
        yield Modifier("air_stance", 2 if state.sheets[target.id].school_rank >= _RANK_OF_STRONGER_AIR_STANCE else 1)
    if f"severely_wounded_{check.ring}" in character.conditions:
        yield Modifier("wound", _SEVERE_WOUND)
    elif f"lightly_wounded_{check.ring}" in character.conditions:
        yield Modifier("wound", _LIGHT_WOUND)
    for condition, (amount, actions) in _FROM_CONDITIONS.items():
        if condition in character.conditions and check.action in actions:
            yield Modifier(condition, amount)
    weapon = state.sheets[character.id].weapons.get(check.item.id) if check.item else None
    if weapon and "damaged" in weapon.qualities:
        yield Modifier("damaged", 1)
    if check.ring in character.foresight and not check.strike:
        yield Modifier("foresight", -1)


def modifiers_seen(check: Check, sight: Sight) -> list[ModifierView]:
    """Each is for those who know the character who causes it."""

    def is_seen(cause: ModifierCause) -> bool:
        return cause == "extra" or sight.knows((check.target or "") if cause == "air_stance" else check.character)

    return [
        ModifierView(each.cause, each.amount, say(f"l5r.labels.modifier.{each.cause}"))
        for each in check.modifiers
        if is_seen(each.cause)
    ]
