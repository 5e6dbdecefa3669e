"""Conditions (pp. 271-273). Each row says what one changes, forbids and does, and when it ends.

A condition is its bearer's secret: all who know the character see it, and its modifier. A new one needs its row here,
and its name under `l5r.labels.condition`. One that forbids an action also needs a sentence under `l5r.refusals.unable`.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from croupier.games.l5r.sheet import ACTIONS, RINGS, ActionType, Ring, TechniqueKind

Actions = tuple[ActionType, ...]

TURN_ACTIONS: Actions = ("attack", "scheme", "support", "movement")


@dataclass(frozen=True)
class TnChange:
    """It counts on the bearer's checks with any of those actions or techniques, or with that ring."""

    amount: int
    actions: Actions = ()
    techniques: tuple[TechniqueKind, ...] = ()
    ring: Ring | None = None
    cause: str | None = None  # For conditions that share a modifier. The largest counts.


@dataclass(frozen=True)
class Harm:
    """What the bearer suffers after a check with one of those actions. The damage ignores armor."""

    actions: Actions
    damage: int | Literal["strife_symbols"]
    deadliness: int | Literal["fatigue"]
    strife: int = 0


@dataclass(frozen=True)
class Rule:
    # What it changes.
    tn: TnChange | None = None
    vigilance: int | None = None
    severity_taken: int = 0
    severity_given: int = 0
    strife_factor: int = 1
    # What it forbids.
    forbids: Actions = ()
    forbids_in_conflict: Actions = ()
    answers: Literal["calls", "calls_as_other", "strikes"] | None = None  # Checks that it lets the bearer make anyway.
    is_down: bool = False  # The bearer can neither assist nor use a technique.
    stops_defending: bool = False
    stops_recovery: bool = False  # Of strife and fatigue, at a scene's end.
    holds_stance: bool = False
    # What it does.
    harm: Harm | None = None
    drops_channel: bool = False
    acts_when_compromised: bool = False
    pays_for_kill: bool = False
    # When it ends.
    ends_after_turn_without: Actions = ()
    ends_with: Literal["scene", "rest", "waking"] | None = None
    needs_care: bool = False  # The GM is told of it before the scene ends.
    settable: bool = True
    cleared_by_gm: bool = False


def _wounds(name: str, amount: int) -> dict[str, Rule]:
    return {f"{name}_{ring}": Rule(tn=TnChange(amount, ring=ring, cause="wound")) for ring in RINGS}


# The worst come first.
CONDITIONS: dict[str, Rule] = {
    "dead": Rule(forbids=ACTIONS, answers="strikes", is_down=True, cleared_by_gm=True),
    "dying": Rule(needs_care=True, cleared_by_gm=True),
    "unconscious": Rule(
        severity_taken=10,
        forbids=ACTIONS,
        answers="calls_as_other",
        is_down=True,
        stops_defending=True,
        drops_channel=True,
        ends_with="waking",
        cleared_by_gm=True,
    ),
    "incapacitated": Rule(
        forbids=TURN_ACTIONS, forbids_in_conflict=ACTIONS, answers="calls", stops_defending=True, settable=False
    ),
    "burning": Rule(harm=Harm(TURN_ACTIONS, damage=3, deadliness=5, strife=3), needs_care=True),
    "bleeding": Rule(harm=Harm(ACTIONS, damage="strife_symbols", deadliness="fatigue"), needs_care=True),
    **_wounds("severely_wounded", 3),
    **_wounds("lightly_wounded", 1),
    "afflicted": Rule(vigilance=1, acts_when_compromised=True),
    "dazed": Rule(
        tn=TnChange(2, ("attack", "scheme")),
        drops_channel=True,
        ends_after_turn_without=("attack", "scheme"),
        ends_with="scene",
    ),
    "disoriented": Rule(
        tn=TnChange(2, ("movement", "support")), ends_after_turn_without=("movement", "support"), ends_with="scene"
    ),
    "immobilized": Rule(
        forbids=("movement",), holds_stance=True, ends_after_turn_without=("movement",), ends_with="scene"
    ),
    "silenced": Rule(
        tn=TnChange(3, ("scheme",), techniques=("invocation", "maho", "shuji")),
        drops_channel=True,
        ends_after_turn_without=("scheme",),
        ends_with="scene",
    ),
    "enraged": Rule(severity_taken=2, severity_given=2, pays_for_kill=True, ends_with="scene"),
    "intoxicated": Rule(strife_factor=2),
    "exhausted": Rule(stops_recovery=True, ends_with="rest"),
    "prone": Rule(ends_with="scene"),
}

if TYPE_CHECKING:
    Condition = str
else:
    Condition = Literal[tuple(name for name, rule in CONDITIONS.items() if rule.settable)]
