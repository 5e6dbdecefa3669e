// An actor as the service is sent it.

import { lastMirrored } from "./documents.mjs";
import { appearance, idOf } from "./identity.mjs";

/** @import { Json, View } from "../../web/client/types.js" */
/** @import { SystemAdapter } from "../types.js" */

const LONGEST_TEXT = 200;
const UNREAD_KEYS = ["effects", "ownership", "img"];

/** The args of `actor.sync`. @param {Actor.Implementation} actor @param {SystemAdapter} system @param {View} view */
export function syncArgs(actor, system, view) {
  const { name, ...rest } = appearance(actor);
  const adopt = game.settings.get("croupier", "adopt") && (system.hasOwnPoints?.(actor) ?? true);
  return { id: idOf(actor), actor: syncedData(actor, system, view), name: shortened(name), ...rest, adopt };
}

/**
 * With what the actor was last told of its items, so that the service can keep what play has done to them since.
 * @param {Actor.Implementation} actor @param {SystemAdapter} system @param {View} view @returns {Json}
 */
export function syncedData(actor, system, view) {
  const items = lastMirrored(actor, view)?.items;
  return { ...preparedData(actor, system), ...(items && { mirrored_items: JSON.parse(items) }) };
}

/**
 * The values that the sheet shows, with every effect applied, and without its prose and pictures.
 * @param {Actor.Implementation} actor @param {SystemAdapter} [adapter] @returns {Json}
 */
export function preparedData(actor, adapter) {
  const { getProperty, setProperty } = foundry.utils;
  const { name, type, system, items } = actor.toObject(false);
  for (const path of adapter?.storedPaths ?? []) setProperty({ system }, path, getProperty(actor._source, path));
  const slim = (/** @type {string} */ key, /** @type {any} */ value) => {
    // Of an item's records, the service reads only which compendium entry it came from.
    if (key === "_stats") return { compendiumSource: value?.compendiumSource };
    if (key === "flags") return { core: { sourceId: value?.core?.sourceId } };
    if (UNREAD_KEYS.includes(key)) return undefined;
    // A title's items are prepared as a Map.
    if (value instanceof Map) return [...value.values()];
    if (typeof value !== "string" || value.length <= LONGEST_TEXT) return value;
    return key === "name" ? shortened(value) : undefined;
  };
  return JSON.parse(JSON.stringify({ name, type, system, items }, slim));
}

/** @param {string} name */
function shortened(name) {
  return [...name].slice(0, LONGEST_TEXT).join("");
}
