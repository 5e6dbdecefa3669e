// Foundry's notices. Foundry reads them as HTML and ours may hold a user's words, so they are escaped.

import { Refusal } from "../web/client/connection.mjs";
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

/** Report the service's "no". Any other error is thrown again, since trying later may succeed. @param {unknown} error */
export function reportRefusal(error) {
  if (!(error instanceof Refusal) || ["offline", "closed", "unavailable"].includes(error.code)) throw error;
  report(error);
}
