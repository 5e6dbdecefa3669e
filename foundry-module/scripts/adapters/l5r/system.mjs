// Typed access to the `l5r5e` system, and to an L5R table.

import { client } from "../../connection/client.mjs";
import { report } from "../../notices.mjs";
import { taskQueue } from "../../queue.mjs";

/** @import { View } from "../../../web/client/types.js" */
/** @import { ClientEvents } from "../../types.js" */
/** @import { L5r, SystemApi } from "./types.js" */

export function systemApi() {
  return /** @type {{l5r5e?: SystemApi}} */ (game).l5r5e ?? {};
}

/** An actor's prepared value, by its path. @param {Actor.Implementation} actor @param {string} path @returns {unknown} */
export function valueOf(actor, path) {
  return foundry.utils.getProperty(actor, path);
}

/** The view, while this world is connected to an L5R table. */
export function l5rView() {
  return client.system ? /** @type {View<L5r>} */ (client.view) : null;
}

/** The one that was changed last comes first. */
export function combats() {
  const real = game.combats.filter((combat) => !combat.getFlag("croupier", "selfTest"));
  return real.toSorted((a, b) => Number(b._stats.modifiedTime) - Number(a._stats.modifiedTime));
}

/**
 * Run a comparison of Foundry with the table whenever either may have changed, one run at a time and only while online.
 * @param {(view: View<L5r>) => Promise<unknown>} compare @param {...Hooks.HookName} hooks Foundry's side.
 * @returns {() => void} Runs it once more.
 */
export function reviewer(compare, ...hooks) {
  const enqueue = taskQueue();
  const review = () => {
    const run = async () => {
      const view = l5rView();
      if (view) await compare(view);
    };
    // A new connection starts it again, so a failure while offline needs no notice.
    enqueue(run).catch((error) => client.view && report(error));
  };
  client.on("view", review);
  client.on("duties", review);
  for (const hook of hooks) Hooks.on(hook, review);
  return review;
}

/** @param {(update: ClientEvents<L5r>["update"]) => void} listener */
export function onUpdate(listener) {
  client.on("update", (update) => client.system && listener(/** @type {ClientEvents<L5r>["update"]} */ (update)));
}
