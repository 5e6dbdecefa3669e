// Legend of the Five Rings in Foundry, and the actors of the `l5r5e` system.

import { addStatusEffect } from "../../compat.mjs";
import { followDamageAddOn, isForAddOns } from "./add-ons.mjs";
import { endTurnInTracker, followCombat } from "./combat.mjs";
import { checkDice, checkFacts, systemRoll } from "./dice.mjs";
import { conditions, FIELDS } from "./fields.mjs";
import { gearDamage } from "./gear.mjs";
import { followInitiative } from "./initiative.mjs";
import { divertSheetRolls } from "./sheet-rolls.mjs";
import { followTnRequests } from "./tn-requests.mjs";
import { takeToolboxButtons } from "./toolbox-buttons.mjs";
import { followToolboxTn } from "./toolbox-tn.mjs";

/** @import { Adapter } from "../../types.js" */
/** @import { L5r } from "./types.js" */

/** @type {Adapter<L5r>} */
export const l5r = {
  game: "l5r",
  command: "/void",
  dice: checkDice,
  rollerName: (check) => check.name,
  item: (check) => check.technique ?? check.item,

  system: {
    ids: ["l5r5e"],
    reads: (actor) => ["character", "npc"].includes(actor.type),
    fields: FIELDS,
    storedPaths: ["system.void_points.max"],
    statuses: conditions,
    items: gearDamage,
    divertIntent: endTurnInTracker,
    facts: checkFacts,
    finishedRoll: (check) => (isForAddOns(check) ? systemRoll(check) : null),
    install() {
      // Version 1.13 of the system lacks this status. Foundry marks a combatant who has it as defeated.
      addStatusEffect({ id: "dead", name: "CROUPIER.l5r.labels.condition.dead", img: "icons/svg/skull.svg" });
      divertSheetRolls();
      followTnRequests();
      followCombat();
      followInitiative();
      followToolboxTn();
      takeToolboxButtons();
      followDamageAddOn();
    },
  },
};
