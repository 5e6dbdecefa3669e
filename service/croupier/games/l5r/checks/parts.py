"""The stored parts of a check."""

from typing import Literal

from croupier.engine.model.references import CharacterId
from croupier.engine.model.values import Count, Input, SignedCount, Stored
from croupier.games.l5r.sheet import DamageKind, GripName, Ring, TechniqueKind, TraitKind

OpportunityUse = Literal[
    "calm", "steady", "recover", "reassure", "inflame", "foresight", "pierce", "sharpen", "critical", "other"
]
EffectType = Literal["damage", "heal", "calm", "none", "guard", "persuade", "challenge"]
Unapplied = Literal["untold", "none", "harm_off", "no_target", "no_weapon", "no_attack", "spared"]  # Why.
# A strike whose severity would tell its victim's strife, or the concealed TN of a finishing blow.
SecretCause = Literal["backlash", "finishing"]


class BlowSource(Stored, frozen=True):
    """Where a blow or a critical strike comes from."""

    deadliness: int = 0
    razor_edged: bool = False
    attacker: CharacterId | None = None
    roll: str | None = None  # None if the attack was secret.
    unholy: bool = False
    is_bleeding: bool = False
    secret_cause: SecretCause | None = None
    secret: bool = False  # It follows from the victim's own secret roll.


class Defence(Stored, frozen=True):
    """A blow that was taken as fatigue, and could still be left undefended."""

    fatigue: int
    source: BlowSource


class Helpers(Input, frozen=True):
    """Assistants who are not characters at the table."""

    skilled: Count = 0
    unskilled: Count = 0


class Extra(Input, frozen=True):
    """Changes to a check that no rule here makes, as for cover or a school ability."""

    ring: SignedCount = 0
    skill: SignedCount = 0
    tn: SignedCount = 0
    damage: SignedCount = 0
    deadliness: SignedCount = 0


class Modifier(Stored, frozen=True):
    cause: str
    amount: int
    by: CharacterId | None = None  # Whose secret it is.


class AppliedTrait(Stored, frozen=True):
    name: str
    kind: TraitKind  # What it counts as on this check.
    trait: str | None = None  # None when it is another character's.
    turned: bool = False


class Item(Stored, frozen=True):
    """A check's weapon, as it was gripped when the dice were rolled."""

    id: str
    name: str
    damage: int = 0
    deadliness: int = 0
    razor_edged: bool = False
    unholy: bool = False
    grip: GripName | None = None


class Technique(Stored, frozen=True):
    """A check's technique, with its numbers as they stood when the dice were rolled."""

    id: str
    name: str
    kind: TechniqueKind | None = None
    effect: EffectType | None = None  # None if nobody has told it. The numbers are then a guess, to offer the GM.
    base: int = 0
    per_bonus: int = 1
    bonus_step: int = 1  # How many bonus successes earn `per_bonus`.
    damage_kind: DamageKind = "physical"
    deadliness: int = 0
    deadlier_by_strife: bool = False
    critical: bool = False

    def amount(self, bonus: int) -> int:
        return self.base + self.per_bonus * (bonus // self.bonus_step)


class Hit(Stored, frozen=True):
    landed: bool = False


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
    secret_cause: SecretCause | None = None
    unholy: bool = False
    on_incapacitated: bool = False
    # If the victim wakes before resisting: the severity that goes, and the blow that they may defend against after all.
    less_if_awake: int = 0
    blow_if_awake: Defence | None = None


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
    amount: int | None = None  # Of an effect other than damage.
