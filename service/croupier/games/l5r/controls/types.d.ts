// The shared controls' types, with this game's fields.

import type * as core from "../../../web/client/types.js";
import type { GameControls } from "../../../web/ui/games.js";
import type { Seat as CoreSeat } from "../../../web/ui/seat.mjs";
import type * as wire from "./wire.js";

export interface L5r extends core.Wire {
  table: wire.TableView;
  settings: wire.Settings;
  character: wire.KnownCharacterView & Partial<wire.CharacterView>;
  sheet: wire.Sheet;
  roll: wire.CheckView;
  intents: wire.Intents;
  sections: { duels: Record<string, wire.DuelView> };
}

export type Seat = CoreSeat<L5r>;
export type Character = core.Character<L5r>;
export type Check = core.Roll<L5r>;
export type Controls = Partial<GameControls<L5r>>;
export type Ring = keyof wire.Rings;
export type DieKind = wire.DieView["kind"];

export type GripName = NonNullable<CheckArgs["grip"]>;
export type ActionType = NonNullable<wire.CheckView["action"]>;

/** The args of `check.roll` that a form chooses. */
export type CheckArgs = { [Name in keyof RollArgs]?: NonNullable<RollArgs[Name]> };
type RollArgs = wire.Intents["check.roll"];
