// The part of a seat that talks to the service: it sends intents, asks queries, and shows refusals and dialogs.

import { Refusal } from "../client/connection.mjs";
import { Answers } from "./answers.mjs";
import { Dialog } from "./dialog.mjs";
import { h } from "./dom.mjs";
import { Live } from "./live.mjs";
import { Task } from "./task.mjs";
import { t } from "./text.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Answer } from "./answers.mjs" */
/** @import { Child } from "./dom.mjs" */
/** @import { Json } from "../client/types.js" */

export class Sender extends Live {
  #task = new Task(this.redraw, this.element);
  #answers;
  #awaitsPaint = false;
  /** @type {Pick<Dialog<never>, "redraw" | "close"> | null} */
  #dialog = null;

  /** @param {Connection} connection @param {() => Child} describe */
  constructor(connection, describe) {
    super(() => this.#withProblem(describe()), { connection, on: ["status", "presence"], tag: "div.cr-seat" });
    this.connection = connection;
    this.#answers = new Answers(connection, () => this.#redrawAfterPaint());
    this.on("snapshot", () => this.#answers.expire());
    this.on("update", ({ stale }) => {
      if (!stale) return;
      this.#answers.expire(stale);
      this.redraw();
    });
    this.on("view", (view) => {
      if (this.#task.failure?.key === "refusals.paused" && !view?.table.settings.paused) this.#task.failure = null;
    });
  }

  /**
   * A query's answer, for rendering. It is asked again when `args` change, or an update makes it stale.
   * @template [T=Json]
   * @param {string} slot @param {"preview" | "odds"} name @param {Json} args
   * @returns {Answer<T>}
   */
  ask(slot, name, args) {
    return this.#answers.get(slot, name, args);
  }

  /**
   * Run `work`, unless that of the same key is still under way. A refusal is shown, not thrown.
   * @template T
   * @param {unknown} key @param {() => Promise<T>} work
   * @returns {Promise<T | null>}
   */
  attempt(key, work) {
    return this.#task.attempt(key, () =>
      work().catch((error) => {
        if (!(error instanceof Refusal)) reportError(error);
        throw error;
      }),
    );
  }

  /** Show a problem that is not the service's refusal. @param {string} text */
  complain(text) {
    this.#task.failure = { text };
    this.redraw();
  }

  /**
   * Show a modal dialog that follows the table, until its content calls `close`. Escape answers null.
   * @template T
   * @param {string} title
   * @param {(close: (answer: T | null) => void) => Child} describe
   * @returns {Promise<T | null>}
   */
  async dialog(title, describe) {
    this.#dialog?.close(null);
    this.#task.failure = null;
    /** @type {Dialog<T>} */
    const dialog = new Dialog(title, (close) => [describe(close), this.#problem()], this.element);
    this.#dialog = dialog;
    const answer = await dialog.answer;
    if (this.#dialog === dialog) this.#dialog = null;
    this.redraw();
    return answer;
  }

  /** @override */
  destroy() {
    super.destroy();
    this.#dialog?.close(null);
    this.element.remove();
  }

  /** One tap asks several queries. Their answers are rendered together, and do not hold up the tap's own frame. */
  #redrawAfterPaint() {
    if (this.#awaitsPaint) return;
    this.#awaitsPaint = true;
    requestAnimationFrame(() =>
      setTimeout(() => {
        this.#awaitsPaint = false;
        this.redraw();
      }),
    );
  }

  /** While a dialog is open, a problem is shown there. @param {Child} content */
  #withProblem(content) {
    this.#dialog?.redraw();
    return h("div.cr-content", null, content, !this.#dialog && this.#problem());
  }

  #problem() {
    const { failure } = this.#task;
    return (
      failure &&
      h(
        "div.cr-problem.cr-notice.cr-bad",
        null,
        h("p.cr-grow", { role: "alert" }, failure.text),
        h("button", { type: "button", onclick: () => (this.#task.failure = null) }, t("dismiss")),
      )
    );
  }
}
