// What the module relies on in each game system.

import { SETTABLE_CONDITIONS } from "../games/l5r/controls/constants.mjs";
import { l5r } from "../scripts/adapters/l5r/adapter.mjs";
import { checkDice, systemRoll } from "../scripts/adapters/l5r/dice.mjs";
import { systemApi } from "../scripts/adapters/l5r/system.mjs";
import { BUTTONS } from "../scripts/adapters/l5r/toolbox-buttons.mjs";
import { TOOLBOX_SETTINGS } from "../scripts/adapters/l5r/toolbox-tn.mjs";
import { foundryRoll } from "../scripts/chat/dice.mjs";
import { createActor, expect, until, withHook } from "./scratch.mjs";

/** @import { Roll } from "../web/client/types.js" */
/** @import { L5r, PickerOptions } from "../scripts/adapters/l5r/types.js" */
/** @import { UserDicePool } from "../scripts/adapters/world-trigger/types.js" */
/** @import { Checks } from "./self-test.mjs" */

/** @type {Checks} */
const L5R5E = {
  async l5r_values() {
    const actor = await createActor();
    expect(l5r.system?.fields.every(({ path }) => foundry.utils.getProperty(actor._source, path) !== undefined));
    expect(["true", "false"].includes(String(foundry.utils.getProperty(actor, "isPrepared"))));
  },

  async l5r_conditions() {
    const known = Object.values(CONFIG.statusEffects).map(({ id }) => id);
    expect(SETTABLE_CONDITIONS.every((condition) => known.includes(condition)));
    const actor = await createActor();
    for (const active of [true, false]) {
      await actor.toggleStatusEffect("dazed", { active });
      expect(actor.statuses.has("dazed") === active);
    }
  },

  // The module works by replacing the dice picker's class. For one click, this replaces it again.
  async l5r_sheet_click() {
    const [system, actor] = [systemApi(), await createActor()];
    const picker = system.DicePickerDialog;
    /** @type {PickerOptions | undefined} */
    let asked;
    try {
      const skill = await onSheet(actor, '.dice-picker[data-skill="fitness"]');
      system.DicePickerDialog = class {
        /** @param {PickerOptions} [options] */
        constructor(options) {
          asked = options;
        }
        render() {}
      };
      // The system ignores a click at 0, 0.
      skill.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: 1, clientY: 1 }));
      expect(picker && asked?.actor === actor && asked.skillId === "fitness");
    } finally {
      system.DicePickerDialog = picker;
    }
  },

  async l5r_toolbox() {
    const actions = systemApi().GmToolbox?.DEFAULT_OPTIONS.actions ?? {};
    expect(Object.keys(BUTTONS).every((name) => actions[name]));
    expect(TOOLBOX_SETTINGS.every((name) => game.settings.settings.has(`l5r5e.${name}`)));
  },

  async l5r_roll() {
    const dice = [{ kind: "ring", face: 5, symbols: "S", kept: true }];
    const check = /** @type {Roll<L5r>} */ ({ character: "", ring: "air", dice });
    const roll = foundryRoll(checkDice(check), systemRoll(check));
    expect(roll && foundry.utils.getProperty(roll, "l5r5e.rnkEnded"));
  },
};

/** @type {Checks} */
const CORTEX = {
  async cortex_sheet() {
    const actor = await createActor();
    let isHeard = false;
    await withHook(
      "renderCortexPrimeActorSheet",
      () => (isHeard = true),
      async () => {
        void actor.sheet?.render(true);
        await until(() => isHeard);
      },
    );
  },

  async cortex_pool() {
    const pool = /** @type {{cortexprime?: {UserDicePool?: UserDicePool}}} */ (game).cortexprime?.UserDicePool;
    expect(pool?._addTraitToPool ?? pool?._setTraitInPool);
  },
};

/** By the system's id. @type {Record<string, Checks | undefined>} */
export const SYSTEM_CHECKS = { l5r5e: L5R5E, cortexprime: CORTEX, "cortexprime-ext": CORTEX };

/** Open an actor's sheet, and find an element on it. Deleting the actor closes the sheet. @param {Actor.Implementation} actor @param {string} selector */
function onSheet({ sheet }, selector) {
  void sheet?.render(true);
  return until(() => document.getElementById(sheet?.id ?? "")?.querySelector(selector));
}
