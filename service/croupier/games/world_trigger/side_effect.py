"""A side effect: an agent's rare gift, which pays plot points when it comes into play."""

from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Reason
from croupier.engine.rules.intent import Args, intent
from croupier.engine.rules.uses import Allowance
from croupier.games.world_trigger.sheet import SideEffect
from croupier.games.world_trigger.state import PLOT, Draft
from croupier.text.message import say


class UseSideEffect(Args, frozen=True):
    character: CharacterId
    reason: Reason | None = None


def allowance(effect: SideEffect) -> Allowance:
    return Allowance("side_effect", say("labels.verbatim", text=effect.name), effect.per)


@intent("plot.side_effect", "owner")
def use_side_effect(draft: Draft, args: UseSideEffect) -> None:
    """Earn the points of the sheet's side effect, within its limit."""
    effect = draft.state.sheets[args.character].side_effect
    if effect is None:
        raise Refusal("invalid", say("world_trigger.refusals.no_side_effect", name=draft.name(args.character)))
    allowance(effect).take(draft, args.character)
    PLOT.gain(draft, args.character, effect.points, "side_effect", args.reason)
