// Modal dialogs, for the console, the panels and the Foundry module alike.

import { button, form } from "./actions.mjs";
import { build, h } from "./dom.mjs";
import { raiseShield } from "./double-tap.mjs";
import { Live } from "./live.mjs";
import { Task } from "./task.mjs";
import { t } from "./text.mjs";

/** @import { Child } from "./dom.mjs" */
/** @import { Report } from "./task.mjs" */

/**
 * Escape answers null.
 * @template T
 */
export class Dialog extends Live {
  /** @type {Promise<T | null>} */
  answer;
  /** @type {(answer: T | null) => void} */
  #settle = () => {};
  #dialog = /** @type {HTMLDialogElement} */ (this.element);

  /**
   * @param {string} title
   * @param {(close: (answer: T | null) => void) => Child} describe
   * @param {Element} [host] It is put there, and takes its colours from there.
   */
  constructor(title, describe, host = document.body) {
    const close = (/** @type {T | null} */ answer) => this.close(answer);
    super(() => h("div.cr-stack", null, h("h2", null, title), describe(close)), { tag: "dialog.cr-dialog" });
    this.answer = new Promise((resolve) => (this.#settle = resolve));
    this.element.setAttribute("aria-label", title);
    this.element.addEventListener("close", () => close(null));
    // Foundry would close its own window too.
    this.element.addEventListener("keydown", (event) => event.stopPropagation());
    /** What is put in the page. Styles apply only inside `.croupier`. */
    this.root = host.closest(".croupier") ? this.element : build(h("div.croupier", null, this.element));
    host.append(this.root);
    queueMicrotask(() => {
      if (!this.element.isConnected) return;
      this.#dialog.showModal();
      raiseShield(this.element);
    });
  }

  /** @param {T | null} answer */
  close(answer) {
    this.#dialog.close(); // Gives the focus back.
    this.root.remove();
    this.destroy();
    this.#settle(answer);
  }
}

/**
 * A question before something that matters. It stays open until `run` succeeds, and shows why it did not.
 * @param {object} question
 * @param {string} question.title
 * @param {Child | (() => Child)} question.body
 * @param {string} question.confirm The button's text.
 * @param {(values: Record<string, string>, report: Report) => Promise<unknown>} [question.run] Gets the body's fields that have a `name`.
 * @param {boolean} [question.danger]
 * @param {string} [question.progress] What a progress bar says while it runs.
 * @param {Element} [question.host]
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function ask({ title, body, confirm, run = async () => {}, danger, progress, host }) {
  const task = new Task(() => dialog.redraw());
  /** @type {Dialog<boolean>} */
  const dialog = new Dialog(
    title,
    (close) =>
      form(
        title,
        async (values) => (await task.run((report) => run(values, report), progress)) && close(true),
        typeof body === "function" ? body() : body,
        task.status(),
        h(
          "div.cr-row",
          null,
          h(danger ? "button.cr-danger" : "button.cr-primary", { type: "submit" }, confirm),
          button(task.isBusy ? t("dialog.close") : t("cancel"), () => close(null)),
        ),
      ),
    host,
  );
  return Boolean(await dialog.answer);
}
