// Reading and writing the mirrored parts of an actor. A flag remembers what was last written, which is how an edit
// made without the service is noticed.

import { idOf } from "./identity.mjs";

/** @import { Json, View } from "../../web/client/types.js" */
/** @import { Field, FieldValue } from "../types.js" */

export const FLAG_PATH = "flags.croupier.mirrored";

/**
 * Update a document, marked so that our own hooks ignore the update. Unchanged values are written too, or an unlinked
 * token would go on inheriting them from its base actor.
 * @param {{update(changes: any, options: any): Promise<unknown>}} document
 * @param {Json} changes
 */
export function write(document, changes) {
  return document.update(changes, { croupier: true, diff: false });
}

/** Whether an update came from `write`. @param {object} options */
export function isOurs(options) {
  return "croupier" in options;
}

/**
 * What was last written to this actor. A flag that came from a copied or a base actor does not count.
 * @param {Actor.Implementation} actor @param {View} view
 */
export function lastMirrored(actor, view) {
  const flag = actor.getFlag("croupier", "mirrored");
  return flag?.table === view.table.id && flag.character === actor.uuid ? flag : undefined;
}

/** As stored, before the system has clamped it. @param {Actor.Implementation} actor @param {Field} field */
export function sheetValue(actor, field) {
  return field.read(foundry.utils.getProperty(actor._source, field.path));
}

/**
 * The service's value, or null if it has none that every browser may read.
 * @param {Actor.Implementation} actor @param {Field} field @param {View} view
 * @returns {FieldValue | null}
 */
export function tableValue(actor, field, view) {
  const character = view.characters[idOf(actor)];
  return character && !field.isSecret?.(character) ? (Reflect.get(character, field.name) ?? null) : null;
}

/**
 * Whether the sheet was edited without the service, and now disagrees with it.
 * @param {Actor.Implementation} actor @param {Field} field @param {View} view
 */
export function isDisputed(actor, field, view) {
  const last = lastMirrored(actor, view)?.values[field.name] ?? field.initial ?? null;
  const held = tableValue(actor, field, view);
  return last !== null && held !== null && ![last, held].includes(sheetValue(actor, field));
}

/**
 * Whether the sheet's value is simply to be taken: it was never mirrored, and the service has none of its own.
 * @param {Actor.Implementation} actor @param {Field} field @param {View} view
 */
export function isAdoptable(actor, field, view) {
  const isFirst = (lastMirrored(actor, view)?.values[field.name] ?? null) === null;
  return isFirst && tableValue(actor, field, view) === field.initial && isDisputed(actor, field, view);
}
