// Generated from the service's code by `python -m tests.wire_types`. Do not edit.
import type * as core from "../../../web/client/wire.js";

export interface Ability {
  name: string;
  cost: number;
  per: "scene" | "session" | null;
  kind?: "invocation" | "kata" | "kiho" | "maho" | "ninjutsu" | "other" | "ritual" | "shuji";
  action?: "attack" | "initiative" | "movement" | "other" | "scheme" | "support";
  ring?: "air" | "earth" | "fire" | "void" | "water";
  skill?: string;
  tn?: number | "vigilance";
  effect?: Effect;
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
  label?: core.Message;
}

export interface BidsEvent extends core.Event {
  bids: Record<string, number>;
}

export interface Centered {
  skill: string;
  faces: number[];
}

export interface ChannelView {
  ring: "air" | "earth" | "fire" | "void" | "water";
  dice: DieView[];
}

export interface CharacterView extends KnownCharacterView {
  strife: number;
  composure: number;
  compromised: boolean;
  fatigue: number;
  endurance: number;
  vigilance: number;
  focus: number;
  resistance?: Resistance;
  locked_conditions?: string[];
  secrets?: ("initiative" | "stance")[];
  foresight?: ("air" | "earth" | "fire" | "void" | "water")[];
  channel?: ChannelView;
  barred_rings?: ("air" | "earth" | "fire" | "void" | "water")[];
  moves?: core.Move[];
  barred?: BarredMove[];
}

export interface CheckPreview {
  tn: number | null;
  modifiers: ModifierView[];
  action: "attack" | "initiative" | "movement" | "other" | "scheme" | "support" | null;
  ring: "air" | "earth" | "fire" | "void" | "water" | null;
  skill: string | null;
  odds?: PoolOdds;
  effect?: "calm" | "challenge" | "damage" | "guard" | "heal" | "none" | "persuade";
  no_hit?: core.Labelled;
  squad?: number;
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
  call_tn?: number;
  group?: string;
  contest?: boolean;
  place?: number;
  winner?: boolean;
  effect?: "calm" | "challenge" | "damage" | "guard" | "heal" | "none" | "persuade";
  targets?: TargetView[];
  target?: string;
  target_name?: string;
  absorbed?: string[];
  channelled?: boolean;
  finishing?: boolean;
  tally?: number;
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
  item_label?: core.Message;
  grip?: "one_hand" | "two_hands";
  technique?: string;
  technique_label?: core.Message;
  technique_kind?: "invocation" | "kata" | "kiho" | "maho" | "ninjutsu" | "other" | "ritual" | "shuji";
  backlash?: core.Labelled;
  unapplied?: UnappliedView;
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
  held?: boolean;
}

export interface DuelEvent extends core.Event {
  characters: string[];
  over: boolean;
  winner?: string;
  reason?: string;
}

export interface DuelView {
  step: "over" | "ready" | "staredown" | "turns";
  duelists: DuelistView[];
  objective?: string;
  to_the_death?: boolean;
  winner?: string;
  margin?: "absolute" | "clear" | "draw" | "narrow";
}

export interface DuelistView {
  id: string;
  awaited?: boolean;
  sealed?: boolean;
  bid?: number;
  predicts_until?: number;
  prediction?: string;
  barred_ring?: "air" | "earth" | "fire" | "void" | "water";
  may_finish?: boolean;
  score?: number;
  points?: Record<string, number>;
}

export interface DyingEvent extends core.CharacterEvent {
  rounds: number;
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

export interface GearEvent extends core.CharacterEvent {
  item: string | null;
  qualities: string[];
}

export interface Grip {
  damage: number;
  deadliness: number;
  text?: string;
}

export interface Guess {
  action: "attack" | "initiative" | "movement" | "other" | "scheme" | "support";
  effect: Effect;
}

export interface HeldDie {
  kind: "ring" | "skill";
  face: number;
}

export interface Helpers {
  skilled: number;
  unskilled: number;
}

export interface HitView {
  state: "cancelled" | "held" | "landed" | "waiting";
  damage?: number;
  deadliness?: number;
  pierce: number;
  critical: boolean;
  fatigue?: number;
}

export interface Intents {
  "character.put": { id: string; name: string; kind: "adversary" | "minion" | "pc"; sheet: { rings?: { air: number; earth: number; fire: number; water: number; void: number }; skills?: Record<string, number>; composure?: number | null; vigilance?: number | null; exhausted?: boolean; traits?: Record<string, { name: string; kind: "adversity" | "anxiety" | "distinction" | "passion" }>; weapons?: Record<string, { name: string; readied?: boolean; qualities?: string[]; damage?: number; deadliness?: number; skill?: string; grips?: Record<string, { damage?: number; deadliness?: number; text?: string }> }>; abilities?: Record<string, { name: string; cost?: number; per?: "scene" | "session" | null; kind?: "invocation" | "kata" | "kiho" | "maho" | "ninjutsu" | "other" | "ritual" | "shuji"; action?: "attack" | "initiative" | "movement" | "other" | "scheme" | "support"; ring?: "air" | "earth" | "fire" | "void" | "water"; skill?: string; tn?: number | "vigilance"; effect?: { type: "calm" | "damage" | "heal" | "none"; base?: number | "damage" | "deadliness" | "glory_rank" | "honor_rank" | "ring"; per_bonus?: number; damage_kind?: "direct" | "physical" | "supernatural"; deadliness?: number | null; critical?: boolean } }>; endurance?: number | null; focus?: number | null; school_rank?: number; armor?: { name: string; physical?: number; supernatural?: number; qualities?: string[] } | null; imported?: string[] | null; imported_checks?: Record<string, Record<string, string | number>>; honor?: number; glory?: number; status?: number; demeanor?: Record<string, number> }; owners?: string[] | null; hidden?: boolean | null; group?: string | null; in_scene?: boolean | null; source?: { name: string; kind: string; points?: number | null; counters?: Record<string, unknown> | null } | null };
  "character.import": { characters: ({ id: string; name: string; kind: "adversary" | "minion" | "pc"; sheet: { rings?: { air: number; earth: number; fire: number; water: number; void: number }; skills?: Record<string, number>; composure?: number | null; vigilance?: number | null; exhausted?: boolean; traits?: Record<string, { name: string; kind: "adversity" | "anxiety" | "distinction" | "passion" }>; weapons?: Record<string, { name: string; readied?: boolean; qualities?: string[]; damage?: number; deadliness?: number; skill?: string; grips?: Record<string, { damage?: number; deadliness?: number; text?: string }> }>; abilities?: Record<string, { name: string; cost?: number; per?: "scene" | "session" | null; kind?: "invocation" | "kata" | "kiho" | "maho" | "ninjutsu" | "other" | "ritual" | "shuji"; action?: "attack" | "initiative" | "movement" | "other" | "scheme" | "support"; ring?: "air" | "earth" | "fire" | "void" | "water"; skill?: string; tn?: number | "vigilance"; effect?: { type: "calm" | "damage" | "heal" | "none"; base?: number | "damage" | "deadliness" | "glory_rank" | "honor_rank" | "ring"; per_bonus?: number; damage_kind?: "direct" | "physical" | "supernatural"; deadliness?: number | null; critical?: boolean } }>; endurance?: number | null; focus?: number | null; school_rank?: number; armor?: { name: string; physical?: number; supernatural?: number; qualities?: string[] } | null; imported?: string[] | null; imported_checks?: Record<string, Record<string, string | number>>; honor?: number; glory?: number; status?: number; demeanor?: Record<string, number> }; owners?: string[] | null; hidden?: boolean | null; group?: string | null; in_scene?: boolean | null; source?: { name: string; kind: string; points?: number | null; counters?: Record<string, unknown> | null } | null })[] };
  "character.edit": { character: string; name?: string | null; kind?: "adversary" | "minion" | "pc" | null; sheet?: { rings?: { air: number; earth: number; fire: number; water: number; void: number }; skills?: Record<string, number>; composure?: number | null; vigilance?: number | null; exhausted?: boolean; traits?: Record<string, { name: string; kind: "adversity" | "anxiety" | "distinction" | "passion" }>; weapons?: Record<string, { name: string; readied?: boolean; qualities?: string[]; damage?: number; deadliness?: number; skill?: string; grips?: Record<string, { damage?: number; deadliness?: number; text?: string }> }>; abilities?: Record<string, { name: string; cost?: number; per?: "scene" | "session" | null; kind?: "invocation" | "kata" | "kiho" | "maho" | "ninjutsu" | "other" | "ritual" | "shuji"; action?: "attack" | "initiative" | "movement" | "other" | "scheme" | "support"; ring?: "air" | "earth" | "fire" | "void" | "water"; skill?: string; tn?: number | "vigilance"; effect?: { type: "calm" | "damage" | "heal" | "none"; base?: number | "damage" | "deadliness" | "glory_rank" | "honor_rank" | "ring"; per_bonus?: number; damage_kind?: "direct" | "physical" | "supernatural"; deadliness?: number | null; critical?: boolean } }>; endurance?: number | null; focus?: number | null; school_rank?: number; armor?: { name: string; physical?: number; supernatural?: number; qualities?: string[] } | null; imported?: string[] | null; imported_checks?: Record<string, Record<string, string | number>>; honor?: number; glory?: number; status?: number; demeanor?: Record<string, number> } | null; owners?: string[] | null; hidden?: boolean | null; group?: string | null; in_scene?: boolean | null };
  "sheet.edit": { character: string; sheet: { rings?: { air: number; earth: number; fire: number; water: number; void: number }; skills?: Record<string, number>; composure?: number | null; vigilance?: number | null; exhausted?: boolean; traits?: Record<string, { name: string; kind: "adversity" | "anxiety" | "distinction" | "passion" }>; weapons?: Record<string, { name: string; readied?: boolean; qualities?: string[]; damage?: number; deadliness?: number; skill?: string; grips?: Record<string, { damage?: number; deadliness?: number; text?: string }> }>; abilities?: Record<string, { name: string; cost?: number; per?: "scene" | "session" | null; kind?: "invocation" | "kata" | "kiho" | "maho" | "ninjutsu" | "other" | "ritual" | "shuji"; action?: "attack" | "initiative" | "movement" | "other" | "scheme" | "support"; ring?: "air" | "earth" | "fire" | "void" | "water"; skill?: string; tn?: number | "vigilance"; effect?: { type: "calm" | "damage" | "heal" | "none"; base?: number | "damage" | "deadliness" | "glory_rank" | "honor_rank" | "ring"; per_bonus?: number; damage_kind?: "direct" | "physical" | "supernatural"; deadliness?: number | null; critical?: boolean } }>; endurance?: number | null; focus?: number | null; school_rank?: number; armor?: { name: string; physical?: number; supernatural?: number; qualities?: string[] } | null; imported?: string[] | null; imported_checks?: Record<string, Record<string, string | number>>; honor?: number; glory?: number; status?: number; demeanor?: Record<string, number> } };
  "settings.set": { physical_dice?: boolean; paused?: boolean; concealed_point?: "after" | "before"; vigilance_pays?: boolean; players_modify_dice?: boolean; complications_per_session?: number | null; void_reset?: "at_least_start" | "keep" | "start"; tn_modifiers?: boolean; apply_harm?: boolean; players_harm_players?: boolean };
  "complication.offer": { character: string; text: string };
  "complication.answer": { offer: string; affected: boolean };
  "strife.adjust": { character: string; set?: number | null; add?: number | null; reason?: string | null };
  "strife.unmask": { character: string; reason?: string | null };
  "check.call": { character?: string | null; tn?: number | null; concealed?: boolean; ring?: "air" | "earth" | "fire" | "void" | "water" | null; skill?: string | null; characters?: string[]; action?: "attack" | "initiative" | "movement" | "other" | "scheme" | "support" | null; purpose?: string | null; contest?: boolean };
  "check.correct": { roll: string; tn: number };
  "check.default_tn": { tn: number; concealed?: boolean };
  "check.roll": { character: string; ring?: "air" | "earth" | "fire" | "void" | "water" | null; skill?: string | null; tn?: number | "vigilance" | null; roll?: string | null; target?: string | null; targets?: string[]; item?: string | null; grip?: "one_hand" | "two_hands" | null; technique?: string | null; seize?: boolean; assist?: string[]; squad?: boolean; traits?: { trait: string; turn?: boolean }[]; exploit?: ("distinction" | "passion")[]; secret?: boolean; reason?: string | null; action?: "attack" | "initiative" | "movement" | "other" | "scheme" | "support" | null; helpers?: { skilled?: number; unskilled?: number } | null; extra?: { ring?: number; skill?: number; tn?: number; damage?: number; deadliness?: number } | null; surprised?: boolean; finishing?: boolean };
  "check.traits": { roll: string; traits?: { trait: string; turn?: boolean }[]; exploit?: ("distinction" | "passion")[]; reason?: string | null };
  "check.reroll": { roll: string; dice: number[] };
  "check.keep": { roll: string; dice: number[] };
  "check.modify": { roll: string; reason: string; reroll?: number[]; set?: { die: number; face: number }[]; add?: ({ kind: "ring" | "skill"; face?: number | null; kept?: boolean })[]; remove?: number[]; extra_keep?: number; tn?: number | null };
  "check.opportunity": { roll: string; use: "calm" | "critical" | "foresight" | "inflame" | "other" | "pierce" | "reassure" | "recover" | "sharpen" | "steady"; amount?: number | null; target?: string | null; ring?: "air" | "earth" | "fire" | "void" | "water" | null; reason?: string | null };
  "check.absorb": { roll: string; character: string };
  "scene.conflict": { on: boolean };
  "stance.set": { character: string; ring: "air" | "earth" | "fire" | "void" | "water" };
  "hit.land": { roll: string };
  "void.undefended": { character: string; reason?: string | null };
  "harm.deal": { character?: string | null; characters?: string[]; roll?: string | null; reason?: string | null; damage: number; kind?: "direct" | "physical" | "supernatural"; deadliness?: number; razor_edged?: boolean };
  "harm.heal": { character?: string | null; characters?: string[]; roll?: string | null; reason?: string | null; amount: number; kind?: "fatigue" | "strife" };
  "strike.inflict": { character: string; severity: number; razor_edged?: boolean; tn?: number };
  "void.parry": { roll: string; weapon: string; reason?: string | null };
  "void.wake": { character: string; reason?: string | null };
  "fatigue.adjust": { character: string; set?: number | null; add?: number | null; reason?: string | null };
  "condition.set": { character: string; condition: "afflicted" | "bleeding" | "burning" | "dazed" | "dead" | "disoriented" | "dying" | "enraged" | "exhausted" | "immobilized" | "intoxicated" | "lightly_wounded_air" | "lightly_wounded_earth" | "lightly_wounded_fire" | "lightly_wounded_void" | "lightly_wounded_water" | "prone" | "severely_wounded_air" | "severely_wounded_earth" | "severely_wounded_fire" | "severely_wounded_void" | "severely_wounded_water" | "silenced" | "unconscious"; on: boolean };
  "void.ability": { character: string; ability: string; reason?: string | null };
  "ability.tell": { character: string; ability: string; cost?: number; per?: "scene" | "session" | null; kind?: "invocation" | "kata" | "kiho" | "maho" | "ninjutsu" | "other" | "ritual" | "shuji" | null; action?: "attack" | "initiative" | "movement" | "other" | "scheme" | "support" | null; ring?: "air" | "earth" | "fire" | "void" | "water" | null; skill?: string | null; tn?: number | "vigilance" | null; effect?: { type: "calm" | "damage" | "heal" | "none"; base?: number | "damage" | "deadliness" | "glory_rank" | "honor_rank" | "ring"; per_bonus?: number; damage_kind?: "direct" | "physical" | "supernatural"; deadliness?: number | null; critical?: boolean } | null };
  "abilities.free": { characters?: string[] | null };
  "check.channel": { roll: string; dice: number[] };
  "challenge.answer": { offer: string; accept: boolean };
  "initiative.set": { character: string; value: number | null; group?: boolean };
  "turn.next": { character?: string | null; round?: number | null };
  "turn.set": { character: string | null; round: number };
  "tag.add": { character: string; name: string; until: "scene" | "turn"; attacked?: number };
  "tag.remove": { character: string; tag: string };
  "dying.set": { character: string; rounds: number };
  "rest.night": { characters: string[] };
  "duel.start": { characters: string[]; objective?: string | null; to_the_death?: boolean };
  "duel.end": { achieved?: string | null };
  "duel.dismiss": Record<string, never>;
  "duel.bid": { character: string; amount: number };
  "duel.predict": { character: string; ring: "air" | "earth" | "fire" | "water" };
  "duel.center": { character: string; skill: string };
  "duel.swap": { roll: string; swaps: { die: number; held: number }[] };
  "duel.decline": { character: string; reason?: string | null };
}

export interface KeepMove extends DiceMove {
  suggested: number[];
  barred_dice?: number[];
  barred_reason?: core.Labelled;
}

export interface KeepPreview {
  consequences: core.Labelled[];
}

export interface KnownCharacterView {
  conditions?: string[];
  dying_rounds?: number;
  tags?: TagView[];
  stance?: "air" | "earth" | "fire" | "void" | "water" | null;
  initiative?: number;
  centered?: Centered;
}

export interface LabelledMove extends core.Move {
  label: core.Message;
  hint?: core.Message;
  button?: core.Message;
  prompt?: core.Message;
  urgent?: boolean;
}

export interface ModifierView {
  cause: string;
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
  amount?: number;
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
  held?: HeldDie[];
}

export interface PredictedEvent extends core.CharacterEvent {
  ring: "air" | "earth" | "fire" | "void" | "water";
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

export interface RoundEvent extends core.Event {
  round: number;
}

export interface SceneEndPreview {
  losses: core.Labelled[];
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
  imported_checks: Record<string, Record<string, string | number>>;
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
  turn: TurnView | null;
  order?: string[][];
}

export interface TagView {
  id: string;
  label: core.Message;
  attacked: number;
  until: "scene" | "turn";
  cause: "guard" | "tag";
}

export interface TargetView {
  id: string;
  name: string;
  amount?: number;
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

export interface TurnEvent extends RoundEvent {
  character: string | null;
}

export interface TurnView {
  round: number;
  character: string | null;
}

export interface UnappliedView extends core.Labelled {
  amount?: number;
  deadliness?: number;
  damage_kind?: "direct" | "physical" | "supernatural";
  razor_edged?: boolean;
  heals?: boolean;
}

export interface UndefendedMove extends LabelledMove {
  fatigue: number;
  deadliness: number;
}

export interface Weapon {
  name: string;
  readied: boolean;
  qualities: string[];
  damage: number;
  deadliness: number;
  skill?: string;
  grips?: Record<string, Grip>;
}

export interface WeaponDefaults {
  action: "attack" | "initiative" | "movement" | "other" | "scheme" | "support";
  skill: string;
  tn: number;
}
