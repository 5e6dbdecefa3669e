"""What an L5R table stores."""

from typing import Annotated, Literal

from msgspec import field

from croupier.engine.model import entries as shared
from croupier.engine.model.references import CharacterId
from croupier.engine.model.state import State as SharedState
from croupier.engine.model.values import Count, Stored
from croupier.engine.rules.draft import Draft as SharedDraft
from croupier.engine.rules.points import Currency
from croupier.games.l5r.checks.parts import (
    AppliedTrait,
    Defence,
    EffectType,
    Extra,
    Helpers,
    Hit,
    Item,
    Modifier,
    OpportunityUse,
    Outcome,
    Spend,
    Strike,
    Technique,
    Unapplied,
)
from croupier.games.l5r.dice import Die
from croupier.games.l5r.endings import Ends
from croupier.games.l5r.sheet import ActionType, DamageKind, Ring, Sheet, TechniqueKind
from croupier.games.l5r.turns.stored import Centered, Turn


class Settings(shared.Settings, frozen=True):
    concealed_point: Literal["after", "before"] = "after"
    vigilance_pays: bool = False
    players_modify_dice: bool = True
    complications_per_session: Count | None = 1
    void_reset: Literal["keep", "start", "at_least_start"] = "keep"
    tn_modifiers: bool = True
    apply_harm: bool = True
    players_harm_players: bool = False


class Table(shared.Table, frozen=True, kw_only=True):
    settings: Settings = field(default_factory=Settings)
    conflict: Annotated[bool, Ends("conflict")] = False
    default_tn: int = 2
    default_concealed: bool = False
    turn: Annotated[Turn | None, Ends("conflict")] = None


class SecretStance(Stored, frozen=True):
    ring: Ring
    roll: str


class Initiative(Stored, frozen=True):
    value: int
    ring: Ring | None
    roll: str
    secret: bool = False
    concealed: bool = False


class Tag(Stored, frozen=True):
    """A note on a character, which may change the TN of attacks on them. A Guard is one too."""

    id: str
    name: str
    attacked: int
    until: Literal["turn", "scene"]
    guard: str | None = None  # The character who guards them, and whose turn ends it.


class Channel(Stored, frozen=True):
    """Dice that are held for the next invocation of a ring."""

    ring: Ring
    dice: tuple[Die, ...]


class Character(shared.Character, frozen=True, kw_only=True):
    strife: int = 0
    fatigue: int = 0
    conditions: tuple[str, ...] = ()  # But for `incapacitated` and `exhausted`; see `conditions_of`.
    dying_rounds: int | None = None
    last_ring: Ring | None = None
    # `stance` and `initiative` are the last that all could see. A later one waits beside each until it is revealed.
    stance: Annotated[Ring | None, Ends("conflict")] = None
    secret_stance: Annotated[SecretStance | None, Ends("conflict")] = None
    initiative: Annotated[Initiative | None, Ends("conflict")] = None
    unrevealed_initiative: Annotated[Initiative | None, Ends("conflict")] = None
    acted: Annotated[tuple[ActionType, ...], Ends("turn")] = ()
    foresight: Annotated[tuple[Ring, ...], Ends("check")] = ()
    defence: Annotated[Defence | None, Ends("check")] = None
    unmasked: Annotated[bool, Ends("scene")] = False
    tags: Annotated[tuple[Tag, ...], Ends("scene")] = ()
    centered: Annotated[Centered | None, Ends("scene")] = None
    channel: Annotated[Channel | None, Ends("scene")] = None
    barred_rings: Annotated[tuple[Ring, ...], Ends("scene")] = ()  # For invocations, after a backlash.

    @property
    def is_dead(self) -> bool:
        return "dead" in self.conditions

    @property
    def true_stance(self) -> Ring | None:
        return self.secret_stance.ring if self.secret_stance else self.stance

    @property
    def undo_effects(self) -> frozenset[str]:
        return frozenset(self.conditions)


class Check(shared.SoloRoll, frozen=True, kw_only=True):
    tn: int
    concealed: bool = False
    owes_point: bool = False  # For its concealed TN.
    ring: Ring | None = None
    skill: str | None = None
    stance: Ring | None = None  # The one that it was rolled in.
    targets: tuple[CharacterId, ...] = ()
    spared: tuple[CharacterId, ...] = ()  # Targets who are other players' characters, and may not be harmed.
    item: Item | None = None
    technique: Technique | None = None
    strike: Strike | None = None
    assist: tuple[CharacterId, ...] = ()
    seized: bool = False
    traits: tuple[AppliedTrait, ...] = ()
    dice: tuple[Die, ...] = ()
    keep_limit: int = 0
    rerolled: bool = False
    choose_from: int = 0  # Dice before this index have had their chance to be kept.
    reason: str | None = None
    notes: tuple[str, ...] = ()  # The reasons for its modifications.
    action: ActionType | None = None  # None only on a call that leaves it open.
    helpers: Helpers | None = None
    extra: Extra | None = None
    surprised: bool = False
    finishing: bool = False  # A duel's finishing blow.
    modifiers: tuple[Modifier, ...] = ()  # Already counted in `tn`.
    pledged: tuple[CharacterId, ...] = ()  # Assistants who cancel a strife symbol as the dice are kept.
    # From its call.
    call_tn: int | None = None  # As last corrected, even after this check was rolled.
    purpose: str | None = None
    group: str | None = None  # Shared by the rolls of one call to several characters.
    contest: Literal["open", "decided"] | None = None
    place: int | None = None
    # What came of it.
    outcome: Outcome | None = None
    channelled: bool = False
    backlash: bool = False
    hit: Hit | None = None
    held_for: tuple[CharacterId, ...] = ()  # Recipients on whom its effect waits for the GM's reveal.
    amounts: tuple[int, ...] = ()  # What its effect gave or removed, for each of its `recipients`.
    unapplied: Unapplied | None = None
    spent: tuple[Spend, ...] = ()
    can_spend: bool = False  # It has opportunity left, and the time to spend it has not passed.
    absorbed: tuple[CharacterId, ...] = ()  # Assistants who took a strife after the outcome.
    can_absorb: bool = False

    @property
    def is_live(self) -> bool:
        return self.closed_at is None or self.stays_in_view or self.can_absorb

    @property
    def stays_in_view(self) -> bool:
        return self.can_spend or self.is_held or self.contest == "open"

    @property
    def depends_on(self) -> tuple[str, ...]:
        if self.hit_waits:
            return (*self.cast, *self.targets)
        return self.assist if self.outcome else self.cast  # What opportunities can buy was settled by the outcome.

    @property
    def cast(self) -> tuple[str, ...]:
        return (self.character, *self.assist)

    @property
    def has_concealed_target(self) -> bool:
        return self.concealed

    @property
    def result(self) -> Outcome | None:
        return self.outcome

    @property
    def is_before_keep(self) -> bool:
        return self.step in {"reroll", "keep"}

    @property
    def is_held(self) -> bool:
        return bool(self.held_for) and self.step != "discarded"

    @property
    def hit_waits(self) -> bool:
        return self.hit is not None and (self.step == "spend" or self.is_held)

    @property
    def effect(self) -> EffectType | None:
        if self.technique:
            return self.technique.effect
        return "damage" if self.item and self.action == "attack" else None

    @property
    def recipients(self) -> tuple[str, ...]:
        """Those whom its effect is on. Healing, calming and a Guard with no target are on the roller."""
        return self.targets or ((self.character,) if self.effect in {"heal", "calm", "guard"} else ())

    @property
    def reached(self) -> tuple[str, ...]:
        """Its recipients, less those whom it may not harm."""
        return tuple(each for each in self.recipients if self.effect != "damage" or each not in self.spared)

    @property
    def reached_at_once(self) -> tuple[str, ...]:
        return tuple(each for each in self.reached if each not in self.held_for)

    @property
    def yet_to_be_hit(self) -> tuple[str, ...]:
        return self.reached if self.step == "spend" else self.held_for

    def amounts_with(self, applied: dict[str, int]) -> tuple[int, ...]:
        """`amounts`, once its effect is on these recipients too."""
        known = dict(zip(self.recipients, self.amounts, strict=False)) | applied
        return tuple(known.get(each, 0) for each in self.recipients)

    @property
    def technique_kind(self) -> TechniqueKind | None:
        return self.technique.kind if self.technique else None

    @property
    def damage_kind(self) -> DamageKind:
        return self.technique.damage_kind if self.technique else "physical"

    @property
    def kept_symbols(self) -> str:
        return "".join(die.symbols for die in self.dice if die.kept)

    @property
    def strife_symbols(self) -> int:
        """Those that were kept, less those that assistants cancel."""
        return max(0, self.kept_symbols.count("T") - len(self.pledged))

    @property
    def strife_to_cancel(self) -> int:
        return (self.outcome.strife if self.outcome else 0) - self.spent_on("calm") - len(self.absorbed)

    @property
    def opportunity_left(self) -> int:
        return (self.outcome.opportunity if self.outcome else 0) - sum(each.opportunity for each in self.spent)

    def spent_on(self, use: OpportunityUse) -> int:
        return sum(each.opportunity for each in self.spent if each.use == use)


State = SharedState[Table, Character, Sheet, Check]
Draft = SharedDraft[Table, Character, Sheet, Check]


def changed_checks(draft: Draft) -> list[Check]:
    """Those that the action has written so far."""
    return [entry for entry in draft.written.values() if isinstance(entry, Check)]


VOID = Currency(
    keys="l5r.currency",
    declared=frozenset({"adversity", "anxiety", "complication", "inversion"}),
)
