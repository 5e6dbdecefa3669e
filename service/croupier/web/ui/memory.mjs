// What one browser remembers for one user at one table.

import { store, stored } from "./storage.mjs";

/** @import { Connection } from "../client/connection.mjs" */

/** @param {Connection} connection @param {string} name */
function keyOf({ view, you }, name) {
  return `croupier.play.${view?.table.id}.${you?.user}.${name}`;
}

/** @template T @param {Connection} connection @param {string} name @param {T} otherwise @returns {T} */
export function recall(connection, name, otherwise) {
  try {
    return JSON.parse(stored(keyOf(connection, name)) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {Connection} connection @param {string} name @param {unknown} value */
export function remember(connection, name, value) {
  store(keyOf(connection, name), JSON.stringify(value));
}
