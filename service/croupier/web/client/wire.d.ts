// Generated from the service's code by `python -m tests.wire_types`. Do not edit.

export interface AccessEvent extends Event {
  user: string;
}

export interface Backup {
  at: string;
  file: string;
  bytes: number;
  tables: number;
}

export interface BalancePoint {
  seq: number;
  at: string;
  balance: number;
}

export interface CharacterEvent extends Event {
  character: string;
  reason?: string;
}

export interface CharacterView {
  id: string;
  name: string;
  kind: string;
  group?: string;
  in_scene?: boolean;
}

export interface DeviceView {
  id: string;
  label: string;
  created: string;
}

export interface Ending {
  name: string;
  text: string;
  standing: Message[];
  points?: Message;
}

export interface EndingEvent extends CharacterEvent {
  name: string;
  points?: number;
}

export interface Event {
  type: string;
  text: string;
  key?: string;
  params?: Message["params"];
}

export interface Finding extends Labelled {
  check: string;
  status: "ok" | "problem" | "warning";
}

export interface GivenReason {
  seq: number;
  at: string;
  cause: string;
  delta: number;
  reason: string;
  text: string;
  key: string;
  params: Record<string, unknown>;
}

export interface HistoryPage {
  actions: HistoryRow[];
  more: boolean;
  removed?: Record<string, string>;
}

export interface HistoryRow {
  seq: number;
  action: string;
  at: string;
  user: string;
  user_name: string;
  session: number;
  events: Record<string, unknown>[];
  name?: string;
  roll?: string;
  undone?: boolean;
  undoable?: boolean;
}

export interface HostStatus {
  reach: Finding;
  findings: Finding[];
  backup: Backup | null;
}

export interface ImportChanges {
  new: boolean;
  fields: Message[];
  values: OverwrittenValue[];
}

export interface Intents {
  "character.remove": { character: string };
  "character.arrange": { characters: string[]; group?: string | null; in_scene?: boolean; hidden?: boolean };
  "character.copy": { character: string; count?: number };
  "points.spend": { character: string; amount?: number; reason?: string | null };
  "points.request": { character: string; amount?: number; reason?: string | null };
  "gm.answer": { offer: string; grant: boolean };
  "gm.points": { character: string; set?: number | null; add?: number | null; reason?: string | null };
  "portrait.set": { character: string; image: string | null };
  "saved.put": { character: string; name: string; intent: string; args: Record<string, unknown> };
  "saved.remove": { saved: string };
  "actor.sync": { id: string; actor: Record<string, unknown>; name?: string | null; owners?: string[] | null; hidden?: boolean | null; adopt?: boolean; group?: string | null; in_scene?: boolean | null };
  "sheet.sync": { character: string; actor: Record<string, unknown> };
  "scene.end": { force?: boolean };
  "session.start": { force?: boolean };
  "table.rename": { name: string };
  "gm.discard": { roll: string; reason?: string | null };
  "gm.reveal": { roll: string; reason?: string | null };
  "tally.put": { id: string; name: string; goal?: number | null; hidden?: boolean; secret_goal?: boolean };
  "tally.add": { tally: string; add: number; roll?: string | null; reason?: string | null };
  "tally.remove": { tally: string };
  "user.set": { user: string; name?: string | null; role?: "gm" | "player" | "spectator" | null };
  "user.revoke": { user: string };
  "user.readmit": { user: string };
  "device.revoke": { user: string; device: string };
  "access.reviewed": Record<string, never>;
}

export interface Labelled {
  text: string;
  key: string;
  params: Record<string, unknown>;
}

export interface Message {
  key: string;
  params: Record<string, unknown>;
}

export interface Move {
  name: string;
  who: string[] | "gm";
  args: Record<string, string | number | boolean>;
  cost: number;
}

export interface OfferEvent extends CharacterEvent {
  offer: string;
}

export interface OfferView {
  id: string;
  kind: string;
  character: string;
  text: string | null;
  amount: number | null;
  moves: Move[];
  by?: string;
  by_name?: string | Message;
}

export interface OverwrittenValue {
  label: Message;
  old: unknown;
  new: unknown;
}

export interface PointsEvent extends Event {
  character: string;
  name: string;
  delta: number;
  balance: number;
  cause: string;
  reason: string | null;
  lost?: number;
  declared?: boolean;
}

export interface PointsView {
  owners: string[];
  hidden: boolean;
  points: number;
  max_points: number | null;
}

export interface PortraitView {
  image: string;
}

export interface PreviewView {
  cost: number;
  costs: Record<string, number>;
  dice: number[];
}

export interface QrCode {
  rows: string[];
}

export interface Recap {
  session: number;
  sessions: number;
  trimmed: boolean;
  started: string | null;
  ended: string | null;
  characters: RecapRow[];
  story: StoryLine[];
  story_left_out: number;
  endings: Ending[];
}

export interface RecapRow {
  id: string;
  name: string;
  opening: number;
  closing: number;
  earned: number;
  spent: number;
  adjusted: number;
  lost: number;
  series: BalancePoint[];
  reasons: GivenReason[];
  reasons_left_out: number;
  removed?: boolean;
}

export interface RollEvent extends Event {
  roll: string;
  character?: string;
  entered?: boolean;
  reason?: string;
}

export interface RollView {
  id: string;
  step: string;
  secret: boolean;
  open: boolean;
  opened: number | null;
  closed: number | null;
  rollers: string[];
  waiting_on: string[];
  moves: Move[];
}

export interface SavedView {
  id: string;
  character: string;
  name: string;
  intent: string;
  args: Record<string, unknown>;
}

export interface SessionEvent extends Event {
  session: number;
}

export interface Settings {
  physical_dice: boolean;
  paused: boolean;
}

export interface SettingsEvent extends Event {
  settings: Record<string, unknown>;
}

export interface SheetEvent extends CharacterEvent {
  fields: string[];
}

export interface StoryLine {
  seq: number;
  at: string;
  type: string;
  text: string;
  key: string;
  params: Record<string, unknown>;
  reason?: string;
}

export interface TableView {
  id: string;
  name: string;
  game: string;
  title: string;
  title_label: Message;
  currency: string;
  currency_label: Message;
  kinds: string[];
  session: number;
  scene: number;
  settings: Settings;
}

export interface TallyEvent extends Event {
  tally: string;
  name: string;
  value: number;
  reason?: string;
}

export interface TallyView {
  id: string;
  name: string;
  value: number;
  goal?: number;
  hidden?: boolean;
  secret_goal?: boolean;
  counted?: string[];
}

export interface UndoEvent extends Event {
  seqs: number[];
  reason: string | null;
}

export interface UndoneAction extends Labelled {
  seq: number;
  roll: string | null;
  is_dependent: boolean;
}

export interface UseView {
  name: string;
  key: string;
  params: Record<string, unknown>;
  per: "scene" | "session" | null;
  left: number | null;
  move: Move | null;
}

export interface UserView {
  id: string;
  name: string;
  role: "gm" | "player" | "spectator";
  revoked?: boolean;
  devices?: DeviceView[];
  review_access?: boolean;
}
