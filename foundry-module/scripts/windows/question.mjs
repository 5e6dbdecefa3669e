// A question for the GM. It is a window rather than a dialog, since it arrives unasked and must not stop play.

import { Live } from "../../web/ui/live.mjs";
import { Task } from "../../web/ui/task.mjs";
import { WidgetWindow } from "./widget-window.mjs";

/** @import { Child } from "../../web/ui/dom.mjs" */
/** @typedef {(work: () => Promise<unknown>) => Promise<void>} Answer Closes the window, or shows why `work` failed. */

export class Question extends WidgetWindow {
  /** @override */
  static DEFAULT_OPTIONS = { classes: ["croupier-question"], position: { width: 420 } };

  #describe;

  /** @param {string} title @param {(answer: Answer) => Child} describe */
  constructor(title, describe) {
    super({ window: { title } });
    this.#describe = describe;
  }

  /** @override */
  makeWidget() {
    /** @type {Live} */
    const live = new Live(() => [this.#describe(answer), task.status()]);
    const task = new Task(live.redraw);
    /** @type {Answer} */
    const answer = async (work) => {
      if (await task.run(work)) await this.close();
    };
    return live;
  }
}
