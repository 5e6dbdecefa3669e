// Foundry's notices. Foundry reads them as HTML and ours may hold a user's words, so they are escaped.

import { build, h } from "../web/ui/dom.mjs";
import { messageOf } from "../web/ui/task.mjs";

/** @param {string} text */
const escaped = (text) => build(h("span", null, text)).innerHTML;

/** @param {string} text */
export function inform(text) {
  ui.notifications.info(escaped(text));
}

/** @param {string} text */
export function warn(text) {
  ui.notifications.warn(escaped(text));
}

/** @param {unknown} error */
export function report(error) {
  warn(messageOf(error));
}
