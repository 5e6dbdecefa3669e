// Status effects, mirrored both ways. Each is on or off, so whichever side changed it since the last write is right.

import { client } from "../connection/client.mjs";
import { report, reportRefusal } from "../notices.mjs";
import { lastMirrored } from "./documents.mjs";
import { idOf } from "./identity.mjs";

/** @import { View } from "../../web/client/types.js" */
/** @import { StatusMirror } from "../types.js" */

/** Actors whose effects the mirror is changing just now. @type {Set<Actor.Implementation>} */
const writing = new Set();

/** A player's removal waits for the service, which may keep it for the GM. */
export function catchStatusRemovals() {
  Hooks.on("preDeleteActiveEffect", ({ parent: actor, statuses: [status, ...others] }) => {
    const [mirror, { view }] = [client.system?.statuses, client];
    if (client.isGm || !(actor instanceof Actor) || writing.has(actor) || others.length) return true;
    if (!mirror || !view?.sheets[idOf(actor)] || !mirror.held(idOf(actor), view)[status]) return true;
    client.online.intent(...mirror.intent(idOf(actor), status, false)).catch(report);
    return false;
  });
}

/**
 * Send what changed on the actor, then write what the service holds. The first time, all that either has is kept.
 * @param {Actor.Implementation} actor @param {StatusMirror} mirror @param {View} view
 * @returns {Promise<string[]>} The statuses to remember as mirrored.
 */
export async function mergeStatuses(actor, mirror, view) {
  const id = idOf(actor);
  const [last, seen] = [new Set(lastMirrored(actor, view)?.statuses), new Set(actor.statuses)];
  /** Changes that a paused table did not take. They stay on the actor, to be sent again. @type {string[]} */
  const unsent = [];
  for (const [status, isHeld] of Object.entries(mirror.held(id, view))) {
    const isOn = seen.has(status);
    if (isOn === last.has(status) || isOn === isHeld) continue;
    await client.online.intent(...mirror.intent(id, status, isOn)).catch((error) => {
      if (error.code === "wrong_step") unsent.push(status);
      else reportRefusal(error);
    });
  }

  const held = Object.entries(mirror.held(id, client.online.view ?? view));
  writing.add(actor);
  try {
    for (const [status, active] of held) {
      if (active !== seen.has(status) && !unsent.includes(status)) await actor.toggleStatusEffect(status, { active });
    }
  } finally {
    writing.delete(actor);
  }
  return held.filter(([status, active]) => (unsent.includes(status) ? last.has(status) : active)).map(([each]) => each);
}
