"""What a roll form shows before the dice: the TN with its modifiers, and the pool to ask the odds of."""

from croupier.engine.views.shapes import Labelled, View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.modifiers import ModifierView, final_tn, modifiers_seen, with_modifiers
from croupier.games.l5r.checks.pool import pool_of, rolls_no_dice
from croupier.games.l5r.checks.roll import RollCheck, planned
from croupier.games.l5r.checks.traits import apply_traits, resolve
from croupier.games.l5r.checks.wording import no_hit_words, sees_tn
from croupier.games.l5r.fights.hit import bar_to_hitting, is_armed_attack
from croupier.games.l5r.state import Check, State
from croupier.games.l5r.strife import is_compromised

_LIKELY_TNS = range(1, 6)


class PoolOdds(View, frozen=True):
    """The args to ask the query `odds` with."""

    ring: int
    skill: int
    keep: int
    compromised: bool
    reroll: str | None = None


class CheckPreview(View, frozen=True):
    tn: int | None
    modifiers: list[ModifierView]
    odds: PoolOdds | None = None  # A minion's initiative has no dice.
    no_hit: Labelled | None = None
    final_tns: list[int] = []  # While the TN is concealed: what the modifiers would make of TN 1, 2 and so on.


def preview_check(state: State, args: RollCheck, sight: Sight) -> CheckPreview:
    check, settings = with_modifiers(state, planned(state, args, sight), sight), state.table.settings
    modifiers, is_open = modifiers_seen(check, sight), sees_tn(check, sight)
    return CheckPreview(
        tn=check.tn if is_open else None,
        modifiers=modifiers,
        final_tns=[] if is_open else [final_tn(tn, modifiers) for tn in _LIKELY_TNS],
        odds=None if rolls_no_dice(state, check) else _odds(state, check, args),
        no_hit=no_hit_words(bar_to_hitting(settings, check)) if is_armed_attack(settings, check) else None,
    )


def _odds(state: State, check: Check, args: RollCheck) -> PoolOdds:
    traits, _ = apply_traits(state.sheets[check.character], (), args.traits, args.exploit)
    reroll = resolve(traits, "distinction").kind
    return PoolOdds(*pool_of(state, check), is_compromised(state, check.character), reroll)
