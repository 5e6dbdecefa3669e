// The kit's types, with this game's fields.

import type * as client from "../../../web/client/types.js";
import type { GameControls } from "../../../web/ui/games.js";
import type { Seat as AnySeat } from "../../../web/ui/seat.mjs";
import type * as wire from "./wire.js";

export interface Fields extends client.Wire {
  table: wire.TableView;
  settings: wire.Settings;
  character: wire.CharacterView;
  sheet: wire.Sheet;
  roll: wire.TestView;
  intents: wire.Intents;
  sections: { aspects: Record<string, wire.AspectView> };
}

export type Controls = Partial<GameControls<Fields>>;
export type Seat = AnySeat<Fields>;
export type Character = client.Character<Fields>;
export type Test = client.Roll<Fields>;
export type Sheet = Fields["sheet"];
export type Size = wire.Settings["trouble_start"][number];
export type Mode = wire.TableView["mode"];

export interface TraitChoice {
  trait: string;
  hinder?: boolean;
  combine?: string;
}

export interface LooseDie {
  size: number;
  reason: string;
}

/** A pool as an intent takes it. */
export type PoolArgs = {
  traits: TraitChoice[];
  aspects: string[];
  loose?: LooseDie[];
  mode?: Mode;
};

export type TestArgs = PoolArgs & { against: string; attack?: boolean; secret?: boolean };

/** A pool's form. */
export interface PoolDraft {
  /** Null follows the table, or the test that the pool joins. So does one that was chosen instead of another mode. */
  mode: { chosen: Mode; insteadOf: Mode } | null;
  /** The free traits. */
  picked: Partial<Record<Mode, string[]>>;
  /** The traits beyond those. */
  bought: string[];
  hindered: string | null;
  /** Pairs of trigger skills, each as its two ids and a comma. */
  combined: string[];
  aspects: string[];
  loose: LooseDie[];
  /** Whether it has been touched since it was last rolled. */
  isChanged: boolean;
  /** Whether a click on a trait adds a paid die, rather than taking its category's free place. */
  isBuying: boolean;
  reason: string;
}

export interface TestDraft extends PoolDraft {
  against: string;
  /** Foundry's target at the time that `against` was chosen. Only a newer target replaces that choice. */
  overruled: string | null;
  /** Null until the user says. */
  attack: boolean | null;
  secret: boolean;
}
