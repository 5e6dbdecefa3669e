// Work that a click starts: it runs once however often it is clicked, shows its progress, and says why it failed.

import { Refusal } from "../client/connection.mjs";
import { h } from "./dom.mjs";
import { worded } from "./text.mjs";

/** @typedef {(done: number, total: number) => void} Report */
/** @typedef {{label: string, fraction: number | null}} Progress */

export class Task {
  /** Why the latest work failed. `key` is that of the service's refusal. @type {{text: string, key?: string} | null} */
  failure = null;
  #success = "";
  /** @type {Map<unknown, Progress>} */
  #running = new Map();
  #redraw;
  #root;

  /** @param {() => void} redraw @param {Element} [root] Holds the fields that a refusal may name, if no form has the focus. */
  constructor(redraw, root) {
    this.#redraw = redraw;
    this.#root = root;
  }

  get isBusy() {
    return this.#running.size > 0;
  }

  /**
   * Run `work`, unless work of the same key is still under way.
   * @template T
   * @param {unknown} key @param {(report: Report) => Promise<T>} work
   * @param {string} [label] Long work has one, and shows a progress bar.
   * @returns {Promise<T | null>} Null if it did not run, or failed.
   */
  async attempt(key, work, label = "") {
    if (this.#running.has(key)) return null;
    const form = (this.#root?.ownerDocument ?? document).activeElement?.closest("form");
    /** @type {Progress} */
    const progress = { label, fraction: null };
    this.#running.set(key, progress);
    this.failure = null;
    this.#success = "";
    this.#redraw();
    try {
      return await work((done, total) => {
        progress.fraction = total ? done / total : null;
        this.#redraw();
      });
    } catch (error) {
      const key = error instanceof Refusal ? error.error.key : undefined;
      this.failure = { text: messageOf(error, form ?? this.#root), key };
      return null;
    } finally {
      this.#running.delete(key);
      this.#redraw();
    }
  }

  /**
   * As `attempt`, for work whose outcome `status` shows.
   * @param {(report: Report) => Promise<unknown>} work A string that it gives is shown as the outcome.
   * @param {string} [label] @param {unknown} [key] Works of different keys run side by side.
   * @returns {Promise<boolean>} Whether it ran and succeeded.
   */
  async run(work, label, key = this) {
    const keepOutcome = async (/** @type {Report} */ report) => {
      const outcome = await work(report);
      if (typeof outcome === "string") this.#success = outcome;
      return true;
    };
    return (await this.attempt(key, keepOutcome, label)) ?? false;
  }

  status() {
    if (this.failure) return h("p.cr-notice.cr-bad.cr-lines", { key: "failure", role: "alert" }, this.failure.text);
    if (this.#success) return h("p.cr-notice.cr-good", { key: "success", role: "status" }, this.#success);
    const long = [...this.#running.values()].find(({ label }) => label);
    if (!long) return null;
    // With no value, the bar shows that the length is unknown.
    const value = long.fraction === null ? {} : { key: "measured", value: long.fraction };
    return h("label.cr-progress", null, long.label, h("progress", value));
  }
}

/**
 * An error in words. Where a refusal names an arg, it shows the label of the control that fills it in.
 * @param {unknown} error
 * @param {Element | null} [form] Holds the controls.
 */
export function messageOf(error, form) {
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  return worded(error.error, (path) => {
    const control = form?.querySelector(`[data-arg="${CSS.escape(path)}"]`);
    return control?.querySelector(".cr-label")?.textContent ?? control?.textContent ?? undefined;
  });
}
