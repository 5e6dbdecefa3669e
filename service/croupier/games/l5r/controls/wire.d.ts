// Generated from the service's structs by `python -m tests.wire_types`. Do not edit.
import type * as core from "../../../web/client/wire.js";

export interface Ability {
  name: string;
  cost: number;
  per: "scene" | "session" | null;
  kind: "invocation" | "kata" | "kiho" | "maho" | "ninjutsu" | "other" | "ritual" | "shuji";
  action: "attack" | "initiative" | "movement" | "other" | "scheme" | "support";
  ring: "air" | "earth" | "fire" | "void" | "water";
  skill: string;
  tn: number | "vigilance";
  effect: Effect;
}

export interface AbilityEvent extends core.CharacterEvent {
  ability: string;
}

export interface Armor {
  name: string;
  physical: number;
  supernatural: number;
  qualities: string[];
}

export interface BarredMove {
  name: string;
  args: Record<string, string | number | boolean>;
  cost: number;
  reason: core.Labelled;
}

export interface CharacterView extends KnownCharacterView {
  strife: number;
  composure: number;
  compromised: boolean;
  fatigue: number;
  endurance: number;
  resistance?: Resistance;
  locked_conditions?: string[];
  secrets?: ("initiative" | "stance")[];
  foresight?: ("air" | "earth" | "fire" | "void" | "water")[];
  moves?: core.Move[];
  barred?: BarredMove[];
}

export interface CheckPreview {
  tn: number | null;
  modifiers: ModifierView[];
  odds?: PoolOdds;
  no_hit?: core.Labelled;
  final_tns?: number[];
}

export interface CheckView {
  character: string;
  name: string;
  title: string;
  title_label: core.Message;
  ring: "air" | "earth" | "fire" | "void" | "water" | null;
  tn: number | null;
  modifiers: ModifierView[];
  concealed: boolean;
  dice: DieView[];
  keep_limit: number;
  outcome: OutcomeView | null;
  action?: "attack" | "initiative" | "movement" | "other" | "scheme" | "support";
  group?: string;
  target?: string;
  target_name?: string;
  assist?: string[];
  helpers?: Helpers;
  extra?: Extra;
  strike?: StrikeView;
  hit?: HitView;
  no_hit?: core.Labelled;
  opportunity_left?: number;
  skill?: string;
  item?: string;
  item_name?: string;
  seized?: boolean;
  surprised?: boolean;
  traits?: TraitView[];
  purpose?: string;
  reason?: string;
  notes?: string[];
  spent?: SpendView[];
  barred?: BarredMove[];
}

export interface ConditionEvent extends core.CharacterEvent {
  condition: string;
  on: boolean;
}

export interface ConflictEvent extends core.Event {
  on: boolean;
}

export interface DiceMove extends core.Move {
  dice: number[];
  min: number;
  max: number;
}

export interface DieView {
  kind: "ring" | "skill";
  face: number;
  symbols: string;
  kept: boolean;
  entered?: boolean;
  was?: number[];
}

export interface Effect {
  type: "calm" | "damage" | "heal" | "none";
  base: number | "damage" | "deadliness" | "glory_rank" | "honor_rank" | "ring";
  per_bonus: number;
  damage_kind: "direct" | "physical" | "supernatural";
  deadliness: number | null;
  critical: boolean;
}

export interface Extra {
  ring: number;
  skill: number;
  tn: number;
  damage: number;
  deadliness: number;
}

export interface FatigueEvent extends core.Event {
  character: string;
  delta: number;
  fatigue: number;
  cause: string;
  reason: string | null;
}

export interface FreePreview {
  abilities: Record<string, string[]>;
}

export interface GearEvent extends core.CharacterEvent {
  item: string | null;
  qualities: string[];
}

export interface Grip {
  damage: number;
  deadliness: number;
  text: string;
}

export interface Helpers {
  skilled: number;
  unskilled: number;
}

export interface HitView {
  state: "cancelled" | "landed" | "waiting";
  damage: number;
  deadliness: number;
  pierce: number;
  critical: boolean;
  fatigue?: number;
}

export interface KeepMove extends DiceMove {
  suggested: number[];
  barred_dice?: number[];
  barred_reason?: core.Labelled;
}

export interface KnownCharacterView {
  conditions?: string[];
  stance?: "air" | "earth" | "fire" | "void" | "water" | null;
  initiative?: number;
}

export interface ModifierView {
  cause: "air_stance" | "damaged" | "dazed" | "disoriented" | "extra" | "foresight" | "silenced" | "wound";
  amount: number;
  label: core.Message;
}

export interface ModifyMove extends core.Move {
  changeable: number[];
  extra_keep: boolean;
}

export interface OpportunityMove extends core.Move {
  label: core.Message;
  opportunity: number;
  max?: number;
  targets?: string[];
  rings?: ("air" | "earth" | "fire" | "void" | "water")[];
  needs_reason?: boolean;
}

export interface OutcomeEvent extends core.RollEvent {
  success?: boolean;
}

export interface OutcomeView extends core.Labelled {
  success: boolean;
  successes: number;
  opportunity: number;
  strife: number;
  deadliness?: number;
  severity?: number;
  effects?: string[];
  effect_labels?: core.Message[];
  bonus?: number;
  shortfall?: number;
  damage?: number;
  initiative?: number;
}

export interface ParryMove extends core.Move {
  weapons: string[];
}

export interface PoolOdds {
  ring: number;
  skill: number;
  keep: number;
  compromised: boolean;
  reroll?: string;
}

export interface RerollMove extends DiceMove {
  trait: "adversity" | "anxiety" | "distinction" | "passion";
}

export interface Resistance {
  physical: number;
  supernatural: number;
}

export interface Rings {
  air: number;
  earth: number;
  fire: number;
  water: number;
  void: number;
}

export interface Settings extends core.Settings {
  concealed_point: "after" | "before";
  vigilance_pays: boolean;
  players_modify_dice: boolean;
  complications_per_session: number | null;
  void_reset: "at_least_start" | "keep" | "start";
  tn_modifiers: boolean;
  apply_harm: boolean;
  players_harm_players: boolean;
}

export interface Sheet {
  rings: Rings;
  skills: Record<string, number>;
  composure: number | null;
  vigilance: number | null;
  exhausted: boolean;
  traits: Record<string, Trait>;
  weapons: Record<string, Weapon>;
  abilities: Record<string, Ability>;
  endurance: number | null;
  focus: number | null;
  school_rank: number;
  armor: Armor | null;
  imported: string[] | null;
  honor: number;
  glory: number;
  status: number;
  demeanor: Record<string, number>;
}

export interface SpendView extends core.Labelled {
  use: "calm" | "critical" | "foresight" | "inflame" | "other" | "pierce" | "reassure" | "recover" | "sharpen" | "steady";
  amount: number;
  reason?: string;
}

export interface StanceEvent extends core.CharacterEvent {
  ring: "air" | "earth" | "fire" | "void" | "water";
}

export interface StrifeEvent extends core.Event {
  character: string;
  delta: number;
  strife: number;
  cause: string;
  reason: string | null;
}

export interface StrikeView {
  severity: number | null;
  razor_edged: boolean;
  parried: boolean;
  from_bleeding?: boolean;
  cause?: string;
  attacker_name?: string;
}

export interface TableView {
  conflict: boolean;
  default_tn: number | null;
  default_concealed: boolean;
  weapon_defaults: WeaponDefaults;
}

export interface Trait {
  name: string;
  kind: "adversity" | "anxiety" | "distinction" | "passion";
}

export interface TraitView {
  trait: string | null;
  name: string;
  kind: "adversity" | "anxiety" | "distinction" | "passion";
  turned: boolean;
}

export interface UndefendedMove extends core.Move {
  fatigue: number;
  deadliness: number;
}

export interface Weapon {
  name: string;
  readied: boolean;
  qualities: string[];
  damage: number;
  deadliness: number;
  skill: string;
  grips: Record<string, Grip>;
}

export interface WeaponDefaults {
  action: "attack" | "initiative" | "movement" | "other" | "scheme" | "support";
  skill: string;
  tn: number;
}
