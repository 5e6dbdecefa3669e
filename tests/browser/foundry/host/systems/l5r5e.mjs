/** What the `l5r5e` system shows of itself to a module: its dice, and the dialog that its sheets open. */

import { termClasses } from "../dice.mjs";
import { Actor } from "../documents.mjs";
import { Hooks } from "../hooks.mjs";

export function installL5r5e() {
  const opened = [];

  class DicePickerDialog {
    constructor(options = {}) {
      this.options = options;
    }
    render() {
      opened.push(this.options.skillId);
      return this;
    }
  }

  const { update } = Actor.prototype;
  Actor.prototype.update = async function (changes, options) {
    await update.call(this, changes, options);
  };

  Hooks.once("init", () => {
    termClasses.add("RingDie").add("AbilityDie");
    CONFIG.l5r5e = { skills: new Map(Object.entries({ fitness: "martial", melee: "martial", courtesy: "social" })) };
    game.l5r5e = { DicePickerDialog, RingDie: class RingDie {}, AbilityDie: class AbilityDie {} };
    Object.assign(globalThis.standIn, {
      systemRollerOpenedFor: opened,
      clickOnSheet: (uuid, options) => {
        new game.l5r5e.DicePickerDialog({ actor: foundry.utils.fromUuidSync(uuid), ...options }).render(true);
      },
    });
  });
}
