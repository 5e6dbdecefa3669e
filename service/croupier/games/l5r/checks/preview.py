"""What a roll form shows before the dice: the TN with its modifiers, what the check would do, and its odds."""

from croupier.engine.views.shapes import Labelled, View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.checks.modifiers import ModifierView, final_tn, modifiers_seen, with_modifiers
from croupier.games.l5r.checks.parts import EffectType
from croupier.games.l5r.checks.plan import RollCheck, planned
from croupier.games.l5r.checks.pool import pool_of, rolls_no_dice
from croupier.games.l5r.checks.squad import squad_of
from croupier.games.l5r.checks.traits import apply_traits, resolve
from croupier.games.l5r.checks.wording import no_hit_words, sees_tn, unapplied_words
from croupier.games.l5r.choices import labelled
from croupier.games.l5r.odds import HeldDie
from croupier.games.l5r.sheet import ActionType, Ring
from croupier.games.l5r.state import Check, State
from croupier.games.l5r.strife import is_compromised
from croupier.games.l5r.techniques.effects import why_unapplied, with_hold

_LIKELY_TNS = range(1, 6)


class PoolOdds(View, frozen=True):
    """The args to ask the query `odds` with."""

    ring: int
    skill: int
    keep: int
    compromised: bool
    reroll: str | None = None
    held: list[HeldDie] = []


class CheckPreview(View, frozen=True):
    tn: int | None
    modifiers: list[ModifierView]
    action: ActionType | None
    ring: Ring | None
    skill: str | None
    odds: PoolOdds | None = None  # A minion's initiative has no dice.
    effect: EffectType | None = None
    no_hit: Labelled | None = None  # Why a success would apply nothing, or not all at once.
    squad: int = 0  # How many minions could help.
    final_tns: list[int] = []  # While the TN is concealed: what the modifiers would make of TN 1, 2 and so on.


def preview_check(state: State, args: RollCheck, sight: Sight) -> CheckPreview:
    check = with_modifiers(state, planned(state, args, sight), sight)
    modifiers, is_open = modifiers_seen(check, sight), sees_tn(check, sight)
    return CheckPreview(
        tn=check.tn if is_open else None,
        modifiers=modifiers,
        action=check.action,
        ring=check.ring,
        skill=check.skill,
        final_tns=[] if is_open else [final_tn(tn, modifiers) for tn in _LIKELY_TNS],
        odds=None if rolls_no_dice(state, check) else _odds(state, check, args),
        effect=check.effect,
        no_hit=_no_hit(state, check),
        squad=len(squad_of(state, check.character, sight)),
    )


def _no_hit(state: State, check: Check) -> Labelled | None:
    unapplied = why_unapplied(state, check)
    if unapplied and unapplied != "spared":
        return labelled(unapplied_words(unapplied))
    message = no_hit_words(with_hold(state, check))
    return labelled(message) if message else None


def _odds(state: State, check: Check, args: RollCheck) -> PoolOdds:
    traits, _ = apply_traits(state.sheets[check.character], (), args.traits, args.exploit)
    pool, reroll = pool_of(state, check), resolve(traits, "distinction").kind
    held = [HeldDie(die.kind, die.face) for die in pool.held]
    return PoolOdds(pool.ring, pool.skill, pool.keep, is_compromised(state, check.character), reroll, held)
