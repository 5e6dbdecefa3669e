"""What an L5R table stores."""

from typing import Literal, get_args

from msgspec import field

from croupier.engine.model import state as shared
from croupier.engine.model.references import CharacterId
from croupier.engine.model.values import Count, Input, SignedCount, Stored
from croupier.engine.rules.draft import Draft as SharedDraft
from croupier.engine.rules.points import Currency
from croupier.games.l5r.dice import Die
from croupier.games.l5r.sheet import Ring, Sheet, TraitKind

ActionType = Literal["attack", "scheme", "support", "movement", "initiative", "other"]
Condition = Literal[
    "lightly_wounded_air",
    "lightly_wounded_earth",
    "lightly_wounded_fire",
    "lightly_wounded_water",
    "lightly_wounded_void",
    "severely_wounded_air",
    "severely_wounded_earth",
    "severely_wounded_fire",
    "severely_wounded_water",
    "severely_wounded_void",
    "afflicted",
    "bleeding",
    "burning",
    "dazed",
    "disoriented",
    "enraged",
    "immobilized",
    "intoxicated",
    "prone",
    "silenced",
    "unconscious",
    "dying",
    "dead",
]
ModifierCause = Literal["air_stance", "wound", "dazed", "disoriented", "silenced", "damaged", "foresight", "extra"]
OpportunityUse = Literal[
    "calm", "steady", "recover", "reassure", "inflame", "foresight", "pierce", "sharpen", "critical", "other"
]
NoHit = Literal["concealed", "players"]  # Why a successful attack makes no hit.

ACTIONS: tuple[ActionType, ...] = get_args(ActionType)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)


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
    conflict: bool = False
    default_tn: int = 2
    default_concealed: bool = False


class SecretStance(Stored, frozen=True):
    ring: Ring
    roll: str


class Initiative(Stored, frozen=True):
    value: int
    ring: Ring | None
    roll: str
    secret: bool = False
    concealed: bool = False


class BlowSource(Stored, frozen=True):
    """Where a blow or a critical strike comes from."""

    deadliness: int = 0
    razor_edged: bool = False
    attacker: str | None = None
    roll: str | None = None  # None if the attack was secret.
    is_bleeding: bool = False
    secret: bool = False  # Bleeding from the victim's own secret roll.


class Defence(Stored, frozen=True):
    """A blow that was taken as fatigue, and could still be left undefended."""

    fatigue: int
    source: BlowSource


class Character(shared.Character, frozen=True, kw_only=True):
    strife: int = 0
    fatigue: int = 0
    conditions: tuple[str, ...] = ()  # All but `incapacitated`, which follows from fatigue.
    # `stance` and `initiative` are the last that all could see. A later one waits beside each until it is revealed.
    stance: Ring | None = None
    secret_stance: SecretStance | None = None
    initiative: Initiative | None = None
    unrevealed_initiative: Initiative | None = None
    foresight: tuple[Ring, ...] = ()
    defence: Defence | None = None
    unmasked: bool = False  # In this scene.

    @property
    def true_stance(self) -> Ring | None:
        return self.secret_stance.ring if self.secret_stance else self.stance

    @property
    def undo_effects(self) -> frozenset[str]:
        return frozenset(self.conditions)


class Helpers(Input, frozen=True):
    """Assistants who are not characters at the table."""

    skilled: Count = 0
    unskilled: Count = 0


class Extra(Input, frozen=True):
    """Changes to a check for a grip, a technique or cover."""

    ring: SignedCount = 0
    skill: SignedCount = 0
    tn: SignedCount = 0
    damage: SignedCount = 0
    deadliness: SignedCount = 0


class Modifier(Stored, frozen=True):
    cause: ModifierCause
    amount: int


class AppliedTrait(Stored, frozen=True):
    name: str
    kind: TraitKind  # What it counts as on this check.
    trait: str | None = None  # None when it is another character's.
    turned: bool = False


class Item(Stored, frozen=True):
    id: str
    name: str
    damage: int | None = None
    deadliness: int | None = None
    razor_edged: bool = False


class Hit(Stored, frozen=True):
    landed: bool = False
    fatigue: int = 0  # What it gave.


class Spend(Stored, frozen=True):
    use: OpportunityUse
    opportunity: int
    target: CharacterId | None = None
    ring: Ring | None = None
    reason: str | None = None


class Strike(Stored, frozen=True):
    severity: int
    razor_edged: bool = False
    parried: bool = False
    attacker: CharacterId | None = None
    cause: str | None = None  # The attack's roll, unless that was secret.
    from_bleeding: bool = False
    on_incapacitated: bool = False


class Outcome(Stored, frozen=True):
    success: bool
    successes: int
    bonus: int
    shortfall: int
    opportunity: int
    strife: int
    damage: int | None = None
    deadliness: int | None = None
    severity: int | None = None
    effects: tuple[str, ...] | None = None
    initiative: int | None = None


class Check(shared.SoloRoll, frozen=True, kw_only=True):
    tn: int
    concealed: bool = False
    owes_point: bool = False  # For its concealed TN.
    ring: Ring | None = None
    skill: str | None = None
    in_stance: bool = False
    target: CharacterId | None = None
    item: Item | None = None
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
    outcome: Outcome | None = None
    purpose: str | None = None
    group: str | None = None  # Shared by the rolls of one call to several characters.
    action: ActionType | None = None  # Without one, none of the rules of a fight apply.
    helpers: Helpers | None = None
    extra: Extra | None = None
    surprised: bool = False
    modifiers: tuple[Modifier, ...] = ()  # Already counted in `tn`.
    against_another_player: bool = False
    hit: Hit | None = None
    no_hit: NoHit | None = None
    spent: tuple[Spend, ...] = ()
    can_spend: bool = False  # It has opportunity left, and the time to spend it has not passed.

    @property
    def is_live(self) -> bool:
        return self.closed_at is None or self.can_spend

    @property
    def stays_in_view(self) -> bool:
        return self.can_spend

    @property
    def depends_on(self) -> tuple[str, ...]:
        if self.hit_waits:
            return (self.character, self.target) if self.target else (self.character,)
        return () if self.outcome else (self.character,)  # What opportunities can buy was settled by the outcome.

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
    def hit_waits(self) -> bool:
        return self.step == "spend"

    @property
    def opportunity_left(self) -> int:
        return (self.outcome.opportunity if self.outcome else 0) - sum(each.opportunity for each in self.spent)

    def spent_on(self, use: OpportunityUse) -> int:
        return sum(each.opportunity for each in self.spent if each.use == use)


State = shared.State[Table, Character, Sheet, Check]
Draft = SharedDraft[Table, Character, Sheet, Check]

VOID = Currency(
    keys="l5r.currency",
    declared=frozenset({"adversity", "anxiety", "complication", "inversion"}),
)
