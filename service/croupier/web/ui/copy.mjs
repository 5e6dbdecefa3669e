// Copying text to the clipboard.

import { h } from "./dom.mjs";
import { t } from "./text.mjs";

/** @import { Props } from "./dom.mjs" */

const OUTCOME_SHOWN_MS = 3000;

/** @param {string} label @param {string | (() => string)} text @param {Props} [props] The button's. */
export function copyButton(label, text, props) {
  /** @param {MouseEvent} event */
  async function onclick(event) {
    const pressed = /** @type {HTMLElement} */ (event.currentTarget);
    const outcome = /** @type {HTMLElement} */ (pressed.nextElementSibling);
    const isCopied = await copy(typeof text === "string" ? text : text(), pressed);
    outcome.textContent = isCopied ? t("copy.done") : t("copy.failed");
    setTimeout(() => (outcome.textContent = ""), OUTCOME_SHOWN_MS);
  }
  return h(
    "span.cr-copy",
    null,
    h("button", { type: "button", onclick, ...props }, label),
    h("span.cr-copied", { role: "status" }),
  );
}

/** @param {string} text @param {HTMLElement} pressed */
async function copy(text, pressed) {
  try {
    // eslint-disable-next-line no-restricted-properties -- Where it is missing, as on plain http, the older way follows.
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const page = pressed.ownerDocument;
    const area = Object.assign(page.createElement("textarea"), { value: text, className: "cr-unseen" });
    pressed.before(area);
    area.select();
    const isCopied = page.execCommand("copy");
    area.remove();
    pressed.focus();
    return isCopied;
  }
}
