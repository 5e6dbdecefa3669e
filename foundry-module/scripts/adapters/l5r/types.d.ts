// The game's wire types, and the parts of the `l5r5e` system that this adapter uses.

import type * as wire from "../../../games/l5r/controls/wire.js";
import type { Wire } from "../../../web/client/types.js";

export type L5r = Wire & {
  table: wire.TableView;
  settings: wire.Settings;
  character: Partial<wire.CharacterView>;
  sheet: wire.Sheet;
  roll: wire.CheckView;
  sections: { duels: Record<string, wire.DuelView> };
};

/** What a caller gives the system's dice picker. */
export interface PickerOptions {
  actor?: Actor.Implementation;
  actorId?: string;
  actorName?: string;
  ringId?: string | null;
  skillId?: string | null;
  skillCatId?: string | null;
  skillsList?: string | null;
  difficulty?: string | number | null;
  difficultyHidden?: boolean;
  isInitiativeRoll?: boolean;
  item?: Item.Implementation;
  itemUuid?: string;
  target?: TokenDocument.Implementation;
}

export interface Picker {
  rendered?: boolean;
  render(...args: unknown[]): unknown;
}

export interface ToolboxAction {
  buttons: number[];
  handler(event: MouseEvent, target: HTMLElement): Promise<unknown>;
}

/** `game.l5r5e`. A later version of the system may lack any of it. */
export interface SystemApi {
  DicePickerDialog?: { new (options?: PickerOptions): Picker; prototype: { render(...args: unknown[]): unknown } };
  GmToolbox?: { new (): object; DEFAULT_OPTIONS: { actions?: Record<string, ToolboxAction | undefined> } };
  RollL5r5e?: unknown;
  RingDie?: unknown;
  AbilityDie?: unknown;
}

/** The toolbox's TN. */
export interface ToolboxTn {
  tn: number;
  hidden: boolean;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "l5r5e.initiative-difficulty-value": number;
    "l5r5e.initiative-difficulty-hidden": boolean;
    "l5r5e-combat-helper.l5r5eCombatHelper": boolean;
    "croupier.toolboxTn": Partial<ToolboxTn>;
    "croupier.hiddenTnTold": boolean;
  }
}
