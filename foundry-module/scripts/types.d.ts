// What the module adds to Foundry's types, and what an adapter provides.

import type { Character, Json, Roll, Table, TableEvent, Update, View, Widget, Wire } from "../web/client/types.js";

/** All that the world knows of its service. Every player can read it. */
export interface Service {
  url: string;
  table: string;
}

export interface SignIn extends Service {
  user: string;
  token: string;
  /** The id of the world that it is for. */
  world: string;
  /** Set in the browser that used a pairing code, which alone vouches for others. */
  paired?: boolean;
}

export interface Duties {
  scribe: boolean;
  /** The characters whose actors this tab writes to. */
  mirror: string[];
}

/** What a listener of the client gets, by the type of the event. */
export interface ClientEvents<W extends Wire = Wire> {
  /** The connection was replaced. */
  connection: void;
  status: void;
  snapshot: void;
  /** After each snapshot and update. */
  view: void;
  duties: void;
  card: Card;
  update: Update & { before: View<W>; view: View<W> };
}

export type FieldValue = number | string;
export type Intent = [name: string, args: Json];

export interface SheetEdit<Value, W extends Wire> {
  character: Character<W>;
  from: Value;
  to: Value;
  isGm: boolean;
  reason: string;
}

/** A value that both the service and an actor hold. The service's is the truth. */
export interface Field<Value extends FieldValue = FieldValue, W extends Wire = Wire> {
  /** Its name in a character's view. */
  name: string;
  path: string;
  /** The service's value until play changes it. A sheet that differs from it is adopted, the first time. */
  initial?: Value;
  read(stored: unknown): Value;
  title(table: Table): string;
  /** A value in words, where it is not a number. */
  label?(value: Value): string;
  /** A secret value is not written, since every browser can read an actor. */
  isSecret?(character: Character<W>): boolean;
  /** What an edit on the sheet asks of the service, or null if that is the sheet's own business. */
  intent(edit: SheetEdit<Value, W>): Intent | null;
}

/** The status effects that the service also keeps. */
export interface StatusMirror<W extends Wire = Wire> {
  /** Whether each is on, by its id in the system. */
  held(character: string, view: View<W>): Record<string, boolean>;
  intent(character: string, status: string, on: boolean): Intent;
}

/** What play can do to a sheet's items. Only the service's changes are written, so an edit made in Foundry stands. */
export interface ItemMirror<W extends Wire = Wire> {
  /** As JSON, in the form of a synced actor's `mirrored_items`. */
  summary(sheet: W["sheet"]): string;
  /** Write the difference between two summaries. */
  apply(actor: Actor.Implementation, before: string, now: string): Promise<void>;
}

/** What was last written to an actor. */
export interface Mirrored {
  table: string;
  character: string;
  values: Record<string, FieldValue | null>;
  items: string;
  statuses?: string[];
}

export interface ShownDie {
  /** Changes when the die is rolled again. */
  key: string;
  size: number;
  face: number;
  /** Its formula and its term's data, where the system has dice of its own. */
  formula?: string;
  term?: Json;
}

export interface Card {
  id: string;
  seq: number;
  fresh: boolean;
  user: string;
  roll_id: string | null;
  roll: Roll | null;
  events: TableEvent[];
  undone: boolean;
}

/** A card as its message keeps it. */
export interface StoredCard extends Pick<Card, "roll_id" | "roll" | "events" | "undone"> {
  table: string;
  game: string;
}

/** What a game adds inside Foundry. It may add nothing. */
export interface Adapter<W extends Wire = Wire> {
  game: string;
  /** A chat command that opens the panel, beside `/croupier`. */
  command?: string;
  /** For Dice So Nice. By default, the `size` and `face` of each of a roll's `dice`. */
  dice?(roll: Roll<W>): ShownDie[];
  /** The name that a roll gives its first roller, who may be hidden or gone. */
  rollerName?(roll: Roll<W>): string;
  /** The id of the item that a roll used, which its card links to. */
  item?(roll: Roll<W>): string | undefined;
  system?: SystemAdapter<W>;
}

/** What a game does with the actors of a Foundry system. */
export interface SystemAdapter<W extends Wire = Wire> {
  ids: string[];
  reads(actor: Actor.Implementation): boolean;
  fields: Field<FieldValue, W>[];
  /** Values that are sent as stored, because the system overwrites them when it prepares an actor. */
  storedPaths?: string[];
  statuses?: StatusMirror<W>;
  items?: ItemMirror<W>;
  /** Called once, when Foundry is ready. */
  install?(): void;
  /** False for an actor whose points are only the system's default. It takes the game's starting points. */
  hasOwnPoints?(actor: Actor.Implementation): boolean;
  /** Do an intent's work in Foundry instead, or give undefined to have it sent. */
  divertIntent?(name: string, args: Json): Promise<unknown> | undefined;
  /** A finished roll, as properties that the system's own rolls have. */
  facts?(roll: Roll<W>): Json;
  /** A finished roll as data for the system's own class of roll, or null if add-ons must not act on it. */
  finishedRoll?(roll: Roll<W>): Json | null;
  /** The GM's corrections to how actors are read. */
  setup?(): Widget;
}

/** An actor, or a character's id. */
export type Who = Actor.Implementation | string;

export interface Api {
  readonly status: string;
  readonly view: View | null;
  open(prefill?: Json & { character?: Who; target?: Who; targets?: Who[] }): Promise<void>;
  points(who: Who): Character["points"];
  spend(who: Who, options?: { amount?: number; reason?: string }): Promise<unknown>;
  intent(name: string, args?: Json): Promise<unknown>;
  query(name: string, args?: Json): Promise<unknown>;
}

export interface PanelPlace {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface DiceSoNice {
  showForRoll(
    roll: object,
    user: User.Implementation,
    synchronize: boolean,
    whisper: null,
    blind: boolean,
    messageId: null,
    speaker: object,
  ): Promise<boolean>;
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "croupier.service": Partial<Service>;
    "croupier.world": string;
    "croupier.signIns": SignIn[];
    "croupier.adopt": boolean;
    "croupier.panel": Partial<PanelPlace>;
    "croupier.sheetRolls": boolean;
  }

  interface FlagConfig {
    Actor: { croupier: { mirrored: Mirrored; defaultPoints: boolean } };
    Combat: { croupier: { turn: { tracker: string; table: string }; selfTest: boolean } };
    Combatant: { croupier: { initiative: { tracker: number | null; table: number | null } } };
    /** `card` is JSON text, because Foundry merges the objects in a flag rather than replacing them. */
    ChatMessage: { croupier: { card: string; skipAnimation: boolean } };
  }

  interface ModuleConfig {
    croupier: { api: Api };
  }

  interface RequiredModules {
    croupier: true;
  }

  namespace Hooks {
    interface HookConfig {
      "croupier.ready": (api: Api) => void;
      "croupier.status": (status: string) => void;
      "croupier.points": (event: TableEvent, actor: Actor.Implementation | null) => void;
      "croupier.rollDone": (roll: Roll, facts: Json) => void;
      diceSoNiceRollStart: (messageId: string | null, context: { blind: boolean }) => void;
    }
  }
}
