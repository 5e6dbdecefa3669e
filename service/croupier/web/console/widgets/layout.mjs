// The few shapes that every screen is made of.

import { button, showBusy } from "../../ui/actions.mjs";
import { h } from "../../ui/dom.mjs";
import { t } from "../../ui/text.mjs";
import { icon } from "./icons.mjs";

/** @import { Child, Props } from "../../ui/dom.mjs" */

/**
 * @param {string} title
 * @param {Child} lead
 * @param {...Child} actions
 */
export function heading(title, lead, ...actions) {
  return h(
    "div.heading",
    null,
    h("div.cr-grow", null, h("h1", { tabindex: -1 }, title), h("p.cr-muted", null, lead)),
    h("div.cr-row", null, actions),
  );
}

/**
 * @param {string} title
 * @param {Child} lead
 * @param {...Child} children
 */
export function card(title, lead, ...children) {
  return h(
    "section.cr-card.cr-stack",
    { key: title, "aria-label": title },
    h("div", null, h("h2", null, title), lead && h("p.cr-muted", null, lead)),
    children,
  );
}

/**
 * One line of a `ul.rows`.
 * @param {string} key
 * @param {{picture?: Child, title: Child, detail?: Child, actions?: Child, below?: Child}} parts
 */
export function row(key, { picture, title, detail, actions, below }) {
  return h(
    "li.row",
    { key },
    picture,
    h("div.row-text", null, h("p.row-title", null, title), detail && h("p.cr-muted", null, detail)),
    actions && h("div.row-buttons", null, actions),
    below && h("div.row-below", null, below),
  );
}

/**
 * A double click counts once, and it shows that it waits for as long as `work` does.
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Props} [props]
 */
export function workButton(label, work, props) {
  const onclick = (/** @type {MouseEvent} */ event) =>
    event.detail < 2 && showBusy(/** @type {Element} */ (event.currentTarget), work);
  return button(label, work, { onclick, ...props });
}

/**
 * A button in a list, which tells a screen reader whose row it is in.
 * @param {string} text
 * @param {string} subject
 * @param {() => unknown} onclick
 * @param {Props & {danger?: boolean}} [props]
 */
export function rowButton(text, subject, onclick, { danger, ...props } = {}) {
  const label = t("console.action_on", { action: text, subject });
  return workButton(text, onclick, {
    key: text,
    class: danger ? "cr-quiet danger" : "cr-quiet",
    "aria-label": label,
    ...props,
  });
}

/**
 * @param {string} text
 * @param {"good" | "warn" | "bad"} [tone]
 */
export const badge = (text, tone) => h("span.cr-badge", { key: text, class: tone && `cr-${tone}` }, text);

/**
 * @param {string} picture An icon's name.
 * @param {string} title
 * @param {Child} advice What to do next.
 * @param {...Child} actions
 */
export function emptyState(picture, title, advice, ...actions) {
  return h("div.empty-state", null, icon(picture), h("h2", null, title), h("p.cr-muted", null, advice), actions);
}

/**
 * A sentence whose commands stand in backticks.
 * @param {string} text
 */
export const withCommands = (text) => text.split("`").map((part, index) => (index % 2 ? h("code", null, part) : part));
