// Generated from the service's code by `python -m tests.wire_types`. Do not edit.
import type * as core from "../../../web/client/wire.js";

export interface AspectEvent extends core.Event {
  aspect: string;
  character?: string;
}

export interface AspectView {
  id: string;
  name: string;
  character: string | null;
}

export interface AspectsEndedEvent extends core.Event {
  aspects: string[];
}

export interface BailOutEvent extends core.Event {
  character?: string;
  reason?: string;
}

export interface BarredMove extends core.Labelled {
  name: string;
  character?: string;
  side?: number;
}

export interface CharacterView {
  counters?: Record<string, CounterView>;
  dice?: Record<string, number>;
  severed?: string[];
  bailed_out?: boolean;
  may_bail_out?: core.Message;
}

export interface ClaimMove extends core.Move {
  dice: number[];
  aspects: string[];
}

export interface ClaimTroubleMove extends core.Move {
  trouble_dice: number[];
}

export interface Counter {
  name: string;
  max: number;
  zone: 1 | 2 | 3 | 4 | 5 | 6 | 7 | null;
  limb?: "left_arm" | "left_leg" | "right_arm" | "right_leg";
}

export interface CounterEvent extends core.CharacterEvent {
  counter: string;
  delta: number;
  value: number;
  cause: string;
  max?: number;
  retracts?: boolean;
}

export interface CounterView {
  name: string;
  value: number;
  label?: core.Message;
  max?: number;
  zone?: number;
  limb?: string;
}

export interface DieView {
  size: number;
  face: number;
  label: string | null;
  removed: boolean;
  kept: boolean;
  entered?: boolean;
  claimable?: boolean;
  loose?: boolean;
  earned?: boolean;
}

export interface IgnoreMove extends core.Move {
  futile?: core.Message;
}

export interface Intents {
  "character.put": { id: string; name: string; kind: "npc" | "pc"; sheet: { traits?: Record<string, { name: string; category: string; die?: 4 | 6 | 8 | 10 | 12 | null; rating?: number | null }>; side_effect?: { name: string; points?: number; per?: "scene" | "session" | null } | null; counters?: Record<string, { name: string; max: number; zone?: 1 | 2 | 3 | 4 | 5 | 6 | 7 | null; limb?: "left_arm" | "left_leg" | "right_arm" | "right_leg" }>; imported?: string[] }; owners?: string[] | null; hidden?: boolean | null; group?: string | null; in_scene?: boolean | null; source?: { name: string; kind: string; points?: number | null; counters?: Record<string, unknown> | null } | null };
  "character.import": { characters: ({ id: string; name: string; kind: "npc" | "pc"; sheet: { traits?: Record<string, { name: string; category: string; die?: 4 | 6 | 8 | 10 | 12 | null; rating?: number | null }>; side_effect?: { name: string; points?: number; per?: "scene" | "session" | null } | null; counters?: Record<string, { name: string; max: number; zone?: 1 | 2 | 3 | 4 | 5 | 6 | 7 | null; limb?: "left_arm" | "left_leg" | "right_arm" | "right_leg" }>; imported?: string[] }; owners?: string[] | null; hidden?: boolean | null; group?: string | null; in_scene?: boolean | null; source?: { name: string; kind: string; points?: number | null; counters?: Record<string, unknown> | null } | null })[] };
  "character.edit": { character: string; name?: string | null; kind?: "npc" | "pc" | null; sheet?: { traits?: Record<string, { name: string; category: string; die?: 4 | 6 | 8 | 10 | 12 | null; rating?: number | null }>; side_effect?: { name: string; points?: number; per?: "scene" | "session" | null } | null; counters?: Record<string, { name: string; max: number; zone?: 1 | 2 | 3 | 4 | 5 | 6 | 7 | null; limb?: "left_arm" | "left_leg" | "right_arm" | "right_leg" }>; imported?: string[] } | null; owners?: string[] | null; hidden?: boolean | null; group?: string | null; in_scene?: boolean | null };
  "sheet.edit": { character: string; sheet: { traits?: Record<string, { name: string; category: string; die?: 4 | 6 | 8 | 10 | 12 | null; rating?: number | null }>; side_effect?: { name: string; points?: number; per?: "scene" | "session" | null } | null; counters?: Record<string, { name: string; max: number; zone?: 1 | 2 | 3 | 4 | 5 | 6 | 7 | null; limb?: "left_arm" | "left_leg" | "right_arm" | "right_leg" }>; imported?: string[] } };
  "settings.set": { physical_dice?: boolean; paused?: boolean; categories?: string[]; other_categories?: string[] | null; ties?: "actor" | "reactor"; one_point_per_roll?: boolean; ones_count?: boolean; ones_feed_trouble?: boolean; session_points?: number; trouble_start?: (4 | 6 | 8 | 10 | 12)[]; set_categories?: Record<string, string> };
  "plot.aspect": { character: string; name: string; reason?: string | null };
  "aspect.add": { name: string };
  "aspect.remove": { aspect: string };
  "agent.bail_out": { character: string; reason?: string | null };
  "agent.score": { offer: string; tally?: string | null; squad?: string | null };
  "plot.complication": { roll: string; character: string; reason?: string | null; side: number; trouble_die?: 4 | 6 | 8 | 10 | 12 | null; aspect?: string | null; die?: number | null };
  "test.roll": { traits?: ({ trait: string; hinder?: boolean; combine?: string | null })[]; aspects?: string[]; loose?: ({ size: 4 | 6 | 8 | 10 | 12; reason: string })[]; mode?: "border_agent" | "trigger_on" | null; reason?: string | null; sizes?: (4 | 6 | 8 | 10 | 12)[] | null; character: string; against: string; attack?: boolean; secret?: boolean };
  "test.react": { traits?: ({ trait: string; hinder?: boolean; combine?: string | null })[]; aspects?: string[]; loose?: ({ size: 4 | 6 | 8 | 10 | 12; reason: string })[]; mode?: "border_agent" | "trigger_on" | null; reason?: string | null; sizes?: (4 | 6 | 8 | 10 | 12)[] | null; roll: string };
  "counter.adjust": { character: string; set?: number | null; add?: number | null; reason?: string | null; counter: string };
  "counter.reset": { characters: string[]; reason?: string | null };
  "test.mark": { roll: string; counter?: string | null; amount?: number };
  "plot.interfere": { traits?: ({ trait: string; hinder?: boolean; combine?: string | null })[]; aspects?: string[]; loose?: ({ size: 4 | 6 | 8 | 10 | 12; reason: string })[]; mode?: "border_agent" | "trigger_on" | null; reason?: string | null; sizes?: (4 | 6 | 8 | 10 | 12)[] | null; roll: string; character: string };
  "plot.ignore": { roll: string; character: string; reason?: string | null };
  "plot.keep": { roll: string; character: string; reason?: string | null };
  "test.modify": { roll: string; side: number; reason: string; set?: { die: number; face: number }[]; add?: (4 | 6 | 8 | 10 | 12)[]; remove?: number[]; also?: ({ side: number; set?: { die: number; face: number }[]; add?: (4 | 6 | 8 | 10 | 12)[]; remove?: number[] })[]; reclaim?: boolean };
  "plot.side_effect": { character: string; reason?: string | null };
  "test.pass": { roll: string; character: string };
  "test.close": { roll: string };
  "trouble.set": { dice: (4 | 6 | 8 | 10 | 12)[]; reason?: string | null };
}

export interface InterferenceView {
  character: string;
  prevails: boolean;
  ignored: boolean;
  consents: string[];
}

export interface KeepMove extends core.Move {
  total: number;
  futile?: core.Message;
}

export interface MarkView {
  counter: string;
  amount: number;
}

export interface OutcomeView extends core.Labelled {
  winner: string | null;
  margin: number;
  prevented: boolean;
  zone?: number;
}

export interface PoolOdds {
  dice: number[];
  against?: number[];
  ones_count?: boolean;
}

export interface PoolPreview {
  odds: PoolOdds;
  owners: core.Message[];
  paid: string[];
  free_odds?: PoolOdds;
  needs?: number;
  wins_ties?: boolean;
}

export interface Settings extends core.Settings {
  categories: string[];
  other_categories: string[] | null;
  ties: "actor" | "reactor";
  one_point_per_roll: boolean;
  ones_count: boolean;
  ones_feed_trouble: boolean;
  session_points: number;
  trouble_start: (4 | 6 | 8 | 10 | 12)[];
  set_categories: Record<string, string>;
}

export interface Sheet {
  traits: Record<string, Trait>;
  side_effect: SideEffect | null;
  counters: Record<string, Counter>;
  imported: string[];
}

export interface SideEffect {
  name: string;
  points: number;
  per: "scene" | "session" | null;
}

export interface SideEffectMove extends core.Move {
  gain: number;
}

export interface SideEvent extends core.RollEvent {
  side?: number;
}

export interface SideView {
  character: string;
  name: string;
  role: "actor" | "interferer" | "reactor";
  rolled: boolean;
  dice: DieView[];
  keep: number;
  total: number;
  passed: boolean;
  left?: boolean;
}

export interface TableView {
  trouble: number[];
  mode: "border_agent" | "trigger_on";
  modes: Record<string, string[]>;
  rating_dice: number[];
}

export interface TestView {
  attack: boolean;
  sides: SideView[];
  interference: InterferenceView | null;
  outcome: OutcomeView | null;
  standing?: OutcomeView;
  reason?: string;
  mode?: "border_agent" | "trigger_on";
  barred?: BarredMove[];
  mark?: core.Move;
  marked?: boolean;
  marked_as?: MarkView;
}

export interface Trait {
  name: string;
  category: string;
  die: 4 | 6 | 8 | 10 | 12 | null;
  rating: number | null;
}

export interface TroubleEvent extends core.Event {
  dice: number[];
  reason?: string;
}
