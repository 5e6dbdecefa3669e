// What the service sends, put together from the generated shapes in wire.d.ts. Each game adds its own through `Wire`.

import type * as wire from "./wire.js";

export type Json = Record<string, unknown>;
export type Role = "host" | wire.UserView["role"];

/** A game's own fields. It names them once, as `Wire & {roll: CheckView, ...}`, and uses `Seat<ThatType>`. */
export interface Wire {
  table: object;
  settings: object;
  character: object;
  sheet: object;
  roll: object;
  /** The sections of the view that only this game has. */
  sections: object;
  /** Its generated `Intents`: the args of each intent, by name. */
  intents?: object;
}

/** What an intent takes. One whose name is known only at run time takes any args. */
export type ArgsOf<W extends Wire, Name extends string> = Name extends keyof NonNullable<W["intents"]>
  ? NonNullable<W["intents"]>[Name]
  : Name extends keyof wire.Intents
    ? wire.Intents[Name]
    : object;

export interface You {
  user: string;
  name: string;
  role: Role;
}

export interface Limits {
  frame_bytes: number;
  frames_per_second: number;
  frame_burst: number;
  name_length: number;
  reason_length: number;
  pool_dice: number;
}

export type Table<W extends Wire = Wire> = wire.TableView & W["table"] & { settings: W["settings"] };
/** `points` and the rest of PointsView are absent for those who may not see the balance. */
export type Character<W extends Wire = Wire> = wire.CharacterView & Partial<wire.PointsView> & W["character"];
export type Roll<W extends Wire = Wire> = wire.RollView & CommonRollFields & W["roll"];
export type Move = wire.Move;
export type Use = wire.UseView;
export type Offer = wire.OfferView;
export type User = wire.UserView;
export type Tally = wire.TallyView;
export type Saved = wire.SavedView;

/** Fields that a game's rolls may have, and that every card then shows. */
export interface CommonRollFields {
  reason?: string;
  outcome?: wire.Labelled | null;
}

/** An intent with its args, apart from `character` and `roll`. */
export interface Repeatable {
  intent: string;
  args: Json;
}

export type View<W extends Wire = Wire> = W["sections"] & {
  table: Table<W>;
  characters: Record<string, Character<W>>;
  sheets: Record<string, W["sheet"]>;
  uses: Record<string, Record<string, Use>>;
  rolls: Record<string, Roll<W>>;
  offers: Record<string, Offer>;
  users: Record<string, User>;
  saved: Record<string, Saved>;
  portraits: Record<string, wire.PortraitView>;
  removed: Record<string, wire.CharacterView & Partial<wire.PointsView>>;
  tallies: Record<string, Tally>;
};

/** Any event, with the fields of the engine's own kinds that screens read. */
export type TableEvent = wire.Event &
  Partial<Omit<wire.PointsEvent & wire.RollEvent & wire.UndoEvent, keyof wire.Event | "reason">> & {
    reason?: string | null;
  };

/** One row of history. An `update` frame has the same fields, apart from `user_name`, `session` and `undoable`. */
export interface Action {
  seq: number;
  action: string;
  at: string;
  user: string;
  user_name?: string;
  session?: number;
  events: TableEvent[];
  roll?: string;
  undone?: boolean;
  undoable?: boolean;
}

export interface RefusalFrame extends Partial<wire.Message> {
  code: string;
  message: string;
  retry_after?: number;
  seq?: number;
  dependents?: wire.UndoneAction[];
}

export interface Usage {
  bytes: number;
  limit: number;
  warning?: boolean;
  trouble?: wire.Labelled;
}

export interface Presence {
  online: string[];
  waiting: { user: string; name: string }[];
}

export interface Snapshot {
  you: You;
  limits: Limits;
  seq?: number;
  view?: Partial<View>;
  token?: string;
  version?: string;
  usage?: Usage;
  take_back?: number | null;
  undo_from?: number;
  [field: string]: unknown;
}

export interface Update extends Action {
  /** The watched previews whose answers this action has changed. */
  stale?: string[];
  changes: Record<string, Json>;
  take_back?: number | null;
  undo_from?: number;
  [field: string]: unknown;
}

export interface Result<Data = Json> {
  /** Absent when the intent changed nothing. */
  seq?: number;
  action?: string;
  data: Data;
}

/** The frames that a connection reads itself. It passes the others on as they are. */
export interface Frames {
  snapshot: Snapshot;
  update: Update;
  result: Partial<Result> & { id: string; error?: RefusalFrame };
  progress: { id: string; done: number; total: number };
  presence: Partial<Presence> & Pick<Presence, "online">;
  enrolling: Json;
}

export type Frame = { [Type in keyof Frames]: Frames[Type] & { type: Type } }[keyof Frames];

/** The last two are final. */
export type Status = "connecting" | "online" | "offline" | "refused" | "closed";

/** What a listener gets, by the type of the event. */
export type Detail<Type extends string> = Type extends keyof Frames
  ? Frames[Type]
  : Type extends "status"
    ? Status
    : Type extends "view"
      ? View | null
      : Json;

/** Something on screen that keeps itself current until it is destroyed. */
export interface Widget {
  element: HTMLElement;
  destroy(): void;
}

/** What a roll form opens with. The game reads the fields that it knows. */
export interface Prefill {
  character?: string;
  target?: string;
  targets?: string[];
  /** The id of a named roll. */
  saved?: string;
  [field: string]: unknown;
}

/** What the page around a panel knows at the moment of rolling. */
export interface RollContext {
  /** Used when the form names no target. */
  target?: string;
  targets?: string[];
  secret?: boolean;
}

export interface PlayOptions {
  /** Asked as Roll is pressed. Answering null calls the roll off; say why yourself. */
  beforeRoll?(character: string): RollContext | null | Promise<RollContext | null>;
  /** For a narrow window: less space around everything. */
  compact?: boolean;
  /** The page around the panel says when the table is paused or out of reach. */
  showsStatus?: boolean;
  /** Makes named rolls draggable. */
  onDragSaved?(event: DragEvent, saved: Saved): void;
  /** The address of a picture for a character who has no portrait in Croupier. */
  portraitOf?(character: string): string | null | undefined;
}

export interface Panel extends Widget {
  /** Show a character's roll form, filled in as far as given. */
  openRoll(prefill: Prefill): void;
  /** Preselect targets in roll forms, or none. */
  setTargets(characters: string[]): void;
}
