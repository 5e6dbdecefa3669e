// Initiative in Foundry's tracker and at the table, each following the other. A flag on each combatant holds both
// values as they were when they last agreed. If both have changed since, the tracker's wins.

import { t } from "../../../web/ui/text.mjs";
import { write } from "../../actors/documents.mjs";
import { actorOf } from "../../actors/identity.mjs";
import { client } from "../../connection/client.mjs";
import { inform, report, reportRefusal } from "../../notices.mjs";
import { combats, l5rView, onUpdate, reviewer } from "./system.mjs";

/** @import { ClientEvents } from "../../types.js" */
/** @import { L5r } from "./types.js" */

const FLAG_PATH = "flags.croupier.initiative";

export function followInitiative() {
  const reviewAll = async () => {
    for (const id of client.duties.mirror) await bringInStep(id);
  };
  reviewer(reviewAll, "createCombatant", "updateCombatant");
  onUpdate(afterInitiativeRoll);
}

/** @param {string} character */
async function bringInStep(character) {
  const combatants = combatantsOf(character);
  const edited = combatants.find((each) => each.initiative !== lastOf(each).tracker);
  if (edited) return client.isGm && sendEdit(character, edited.initiative, combatants);
  const table = publicInitiative(character);
  for (const each of combatants.filter((combatant) => client.view && lastOf(combatant).table !== table)) {
    await write(each, { initiative: table, [FLAG_PATH]: { tracker: table, table } });
  }
}

/** @param {string} character @param {number | null} typed @param {Combatant.Implementation[]} combatants */
async function sendEdit(character, typed, combatants) {
  const shown = combatants.map(({ initiative }) => initiative);
  // The tracker allows fractions and negative numbers.
  const value = typed === null ? null : Math.max(0, Math.floor(typed));
  await client.online.intent("initiative.set", { character, value }).catch(reportRefusal);
  const table = publicInitiative(character);
  await Promise.all(combatants.map((each, index) => write(each, { [FLAG_PATH]: { tracker: shown[index], table } })));
}

/** @param {ClientEvents<L5r>["update"]} update */
function afterInitiativeRoll({ roll = "", before, view }) {
  const [check, old] = [view.rolls[roll], before.rolls[roll]];
  if (check?.outcome?.initiative === undefined || !client.duties.mirror.includes(check.character)) return;
  if (old?.outcome && old.secret === check.secret) return;
  const actor = actorOf(check.character);
  if (check.secret) inform(t("foundry.l5r.secret_initiative", { name: check.name }));
  // Until the conflict begins, the table has no stance for the mirror to write.
  else if (actor && !view.table.conflict) write(actor, { "system.stance": check.ring }).catch(report);
}

/** Every browser can read a combatant, so a secret initiative counts as none. @param {string} id */
function publicInitiative(id) {
  const character = l5rView()?.characters[id];
  return character?.secrets?.includes("initiative") ? null : (character?.initiative ?? null);
}

/** @param {Combatant.Implementation} combatant */
function lastOf(combatant) {
  return combatant.getFlag("croupier", "initiative") ?? { tracker: null, table: null };
}

/** In the latest Combat that has the character. @param {string} id */
function combatantsOf(id) {
  const lists = combats().map((combat) => combat.combatants.filter(({ actor }) => actor?.uuid === id));
  return lists.find((list) => list.length) ?? [];
}
