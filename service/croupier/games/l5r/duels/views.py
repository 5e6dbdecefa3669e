"""A duel, as each audience sees it."""

from croupier.engine.model.sealed import Sealed
from croupier.engine.rules.game import Section
from croupier.engine.views.shapes import View
from croupier.engine.views.sight import Sight
from croupier.games.l5r.duels.score import Margin, points_for, score_of, verdict_of
from croupier.games.l5r.duels.stored import DUEL, Duel, Duelist, Step
from croupier.games.l5r.sheet import Ring
from croupier.text.message import say


class DuelistView(View, frozen=True):
    id: str
    awaited: bool = False
    sealed: bool = False  # Their bid is in, and has not been shown.
    bid: int | None = None  # While sealed, only for the player who sent it.
    predicts_until: int | None = None  # The round whose turn ends their prediction.
    prediction: str | None = None  # Only for the player who sent it.
    barred_ring: Ring | None = None
    may_finish: bool = False
    # Once the duel is over:
    score: int | None = None
    points: dict[str, int] = {}


class DuelView(View, frozen=True):
    step: Step
    duelists: list[DuelistView]
    objective: str | None = None
    to_the_death: bool = False
    winner: str | None = None
    margin: Margin | None = None


def _duel_view(duel: Duel, sight: Sight) -> DuelView:
    if duel.step != "over":
        return DuelView(
            duel.step, [_fighting(each, sight) for each in duel.duelists], duel.objective, duel.to_the_death
        )
    scored = [DuelistView(each.id, score=score_of(each), points=points_for(each.deeds)) for each in duel.duelists]
    return DuelView(duel.step, scored, duel.objective, duel.to_the_death, *verdict_of(duel))


def _fighting(duelist: Duelist, sight: Sight) -> DuelistView:
    own_bid = _if_sender(duelist.sealed_bid, sight)
    return DuelistView(
        duelist.id,
        awaited=duelist.is_awaited,
        sealed=duelist.sealed_bid is not None,
        bid=duelist.bid if own_bid is None else int(own_bid),
        predicts_until=duelist.predicts_until if duelist.prediction else None,
        prediction=_if_sender(duelist.prediction, sight),
        barred_ring=duelist.barred_ring,
        may_finish=duelist.may_finish,
    )


def _if_sender(sealed: Sealed | None, sight: Sight) -> str | None:
    return sealed.text if sealed and sight.unseals(sealed) else None


DUELS = Section(DUEL[0], Duel, _duel_view, say("l5r.duel.refusals.none"))
