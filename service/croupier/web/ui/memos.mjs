// Parts of a screen that are described again only when what they show has changed. Rendering skips the others.

/** @typedef {{inputs: unknown[], description: unknown}} Memo */

export class Memos {
  /** @type {Map<string, Memo>} */
  #current = new Map();
  /** @type {Map<string, Memo>} */
  #previous = new Map();
  /** @type {unknown[]} */
  #common = [];

  /** Before each render. What the last one did not use is dropped. @param {unknown[]} common Inputs of every part. */
  start(common) {
    this.#previous = areSame(common, this.#common) ? this.#current : new Map();
    this.#current = new Map();
    this.#common = common;
  }

  /** @template T @param {string} key @param {unknown[]} inputs All else that `describe` reads. @param {() => T} describe */
  get(key, inputs, describe) {
    const old = this.#previous.get(key);
    const memo = old && areSame(old.inputs, inputs) ? old : { inputs, description: describe() };
    this.#current.set(key, memo);
    return /** @type {T} */ (memo.description);
  }
}

/** @param {unknown[]} some @param {unknown[]} others */
function areSame(some, others) {
  return some.length === others.length && some.every((each, index) => each === others[index]);
}
