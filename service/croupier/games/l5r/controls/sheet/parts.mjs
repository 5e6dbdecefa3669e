// What the sheet's sections share.

import { button } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { field } from "../../../../web/ui/fields.mjs";
import { icon } from "../../../../web/ui/icons.mjs";

/** @import { Child, FieldEvent, Props } from "../../../../web/ui/dom.mjs" */
/** @import { Seat } from "../types.js" */

/** The highest ring or skill rank. */
export const HIGHEST = 9;

/**
 * A number field that shows 0 as empty.
 * @param {string} label @param {number | undefined} value @param {(value: number) => unknown} set
 * @param {Props & {arg?: string}} [props]
 */
export function countField(label, value, set, { arg, ...props } = {}) {
  const oninput = (/** @type {FieldEvent} */ { target }) => set(target.valueAsNumber || 0);
  return field(label, h("input", { type: "number", placeholder: 0, value: value || "", oninput, ...props }), { arg });
}

/**
 * A `countField` for one property.
 * @template {string} Name
 * @param {string} label @param {{[key in Name]?: number}} record @param {Name} name @param {Props} [props]
 */
export function zeroField(label, record, name, props) {
  return countField(label, record[name], (value) => (record[name] = value), { arg: name, ...props });
}

/**
 * Fields behind a button, so that a long sheet stays short.
 * @param {Seat} seat @param {object} entry What they belong to. @param {string} label @param {Child} summary @param {() => Child} fields
 */
export function folded(seat, entry, label, summary, fields) {
  const opened = seat.draft("sheet-parts", () => new WeakSet());
  const isOpen = opened.has(entry);
  const toggle = () => (isOpen ? opened.delete(entry) : opened.add(entry));
  return h(
    "div.l5r-folded",
    null,
    h(
      "div.cr-row",
      null,
      button([icon("open"), label], toggle, { class: "cr-quiet", "aria-expanded": isOpen }),
      !isOpen && h("span.cr-muted", null, summary),
    ),
    isOpen && h("div.l5r-form", null, fields()),
  );
}
