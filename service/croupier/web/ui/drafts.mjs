// What the user has entered in forms so far, and how long each choice lasts.

import { recall, remember } from "./memory.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Json } from "../client/types.js" */
/**
 * A roll form's fields with their blank values, which are plain JSON.
 * @template {object} [Habits=object]
 * @template {object} [Scene=object]
 * @template {object} [Once=object]
 * @typedef {object} Lifetimes
 * @property {Habits} [habits] They last for good, so they may name what has since left the sheet.
 * @property {Scene} [scene] They last until the scene ends.
 * @property {Once} [once] They last for one roll, and end with the scene or a reload too.
 */
/** @typedef {{key: string, lifetimes: Lifetimes, scene: string, stored: string}} RollForm */

export class Drafts {
  /** @type {Map<string, unknown>} */
  #drafts = new Map();
  /** By their drafts. @type {Map<object, RollForm>} */
  #rollForms = new Map();
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** @template T @param {string} key @param {() => T} blank */
  get(key, blank) {
    if (!this.#drafts.has(key)) this.#drafts.set(key, blank());
    return /** @type {T} */ (this.#drafts.get(key));
  }

  /** @param {string} key */
  forget(key) {
    const draft = /** @type {object} */ (this.#drafts.get(key));
    this.#drafts.delete(key);
    if (this.#rollForms.delete(draft)) remember(this.#connection, `draft.${key}`, null);
  }

  /** A roll form's draft: one object with the fields of all three lifetimes. @param {string} key @param {Lifetimes} lifetimes */
  choices(key, lifetimes) {
    const table = this.#connection.view?.table;
    const scene = `${table?.session}.${table?.scene}`;
    const draft = this.get(key, () => this.#restored(key, lifetimes, scene));
    const form = /** @type {RollForm} */ (this.#rollForms.get(draft));
    if (form.scene !== scene) Object.assign(draft, structuredClone({ ...lifetimes.scene, ...lifetimes.once }));
    form.scene = scene;
    return draft;
  }

  /** Clear the choices that last for one roll. @param {object} draft */
  rolled(draft) {
    Object.assign(draft, structuredClone(this.#rollForms.get(draft)?.lifetimes.once));
  }

  /** Store the choices that outlive a reload, where they have changed. */
  store() {
    for (const [draft, form] of this.#rollForms) {
      const lasting = lastingPart(draft, form);
      const text = JSON.stringify(lasting);
      if (text !== form.stored) remember(this.#connection, `draft.${form.key}`, lasting);
      form.stored = text;
    }
  }

  /** @param {string} key @param {Lifetimes} lifetimes @param {string} scene */
  #restored(key, lifetimes, scene) {
    /** @type {Json} */
    const saved = recall(this.#connection, `draft.${key}`, {});
    const draft = {
      ...structuredClone({ ...lifetimes.habits, ...lifetimes.scene, ...lifetimes.once }),
      ...pick(saved, lifetimes.habits),
      ...(saved.$scene === scene && pick(saved, lifetimes.scene)),
    };
    const form = { key, lifetimes, scene, stored: "" };
    form.stored = JSON.stringify(lastingPart(draft, form));
    this.#rollForms.set(draft, form);
    return draft;
  }
}

/** @param {object} draft @param {RollForm} form */
function lastingPart(draft, { lifetimes, scene }) {
  return { ...pick(draft, { ...lifetimes.habits, ...lifetimes.scene }), $scene: scene };
}

/** @param {object} values @param {object} [fields] */
function pick(values, fields = {}) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => name in fields));
}
