// The links that this browser has opened, so that one person can hold several tables.

import { store, stored } from "../ui/storage.mjs";

/** @import { Role } from "../client/types.js" */
/**
 * @typedef {object} Key
 * @property {string} token
 * @property {string} seat The table and user that it opens. A newer link to a seat replaces the older.
 * @property {string} title The table's name.
 * @property {string} [subtitle] The game's.
 * @property {{name: string, role: Role}} [user]
 * @property {boolean} [isRefused]
 */

export const HOST_SEAT = "host";

/** Two services may share an origin under different path prefixes. @param {string} name */
export const storageKey = (name) => `croupier.${name}:${location.pathname}`;

// In this tab's own storage: the seat that it holds, and a link that the service has yet to answer.
const [CURRENT, UNTRIED] = ["current", "untried"].map(storageKey);
const KEYS = storageKey("keys");

/**
 * @param {string} table
 * @param {string} user
 */
export const seatOf = (table, user) => `${table} ${user}`;

/** @param {Key} key */
export const tableOf = ({ seat }) => seat.split(" ")[0];

/** @returns {Key[]} The most recently used comes first. */
export function savedKeys() {
  try {
    const keys = JSON.parse(stored(KEYS) ?? "[]");
    return Array.isArray(keys) ? keys.filter((key) => typeof key?.token === "string" && key.seat) : [];
  } catch {
    return [];
  }
}

/** @param {Key[]} keys */
const save = (keys) => store(KEYS, JSON.stringify(keys));

/**
 * Save a link that has just worked. This tab then holds only its seat, so forgetting the link ends it here too.
 * @param {Key} key
 */
export function remember(key) {
  save([key, ...savedKeys().filter(({ seat, token }) => seat !== key.seat && token !== key.token)]);
  store(UNTRIED, null, "sessionStorage");
  store(CURRENT, key.seat, "sessionStorage");
}

/**
 * Change a key if it is still saved.
 * @param {string} token
 * @param {Partial<Key>} change
 */
export function amend(token, change) {
  const keys = savedKeys();
  const amended = keys.map((key) => (key.token === token ? { ...key, ...change } : key));
  if (JSON.stringify(amended) !== JSON.stringify(keys)) save(amended);
}

/** @param {string} token */
export function forget(token) {
  save(savedKeys().filter((key) => key.token !== token));
}

/** This tab's token, or the only one saved. With several saved, the user chooses. */
export function currentToken() {
  const [keys, current] = [savedKeys(), stored(CURRENT, "sessionStorage")];
  const key = current ? keys.find(({ seat }) => seat === current) : keys.length === 1 && keys[0];
  return stored(UNTRIED, "sessionStorage") ?? (key ? key.token : null);
}

/**
 * Keep a link across reloads until the service has answered it.
 * @param {string | null} token
 */
export const holdUntried = (token) => store(UNTRIED, token, "sessionStorage");

/** @param {string} link A whole link, or its fragment. */
export function tokenIn(link) {
  if (!link.includes("#")) return null;
  // A host key in base64, as container hosts make them, may hold a +, which is not a space here.
  return new URLSearchParams(link.slice(link.indexOf("#") + 1).replaceAll("+", "%2B")).get("token");
}

/** Read the secret from the address, and leave it in neither the address bar nor the back button. */
export function takeTokenFromAddress() {
  const token = tokenIn(location.hash);
  if (token !== null) history.replaceState(null, "", location.pathname + location.search);
  if (token) holdUntried(token);
  return token || null;
}

/** The link that signs in with this token. @param {string} token */
export const linkWith = (token) => `${location.origin}${location.pathname}#token=${encodeURIComponent(token)}`;
