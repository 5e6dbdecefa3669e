// The lists on a sheet, such as traits: records by id, edited as rows. Nobody is ever asked for an id.

import { button } from "./actions.mjs";
import { h } from "./dom.mjs";
import { nameField, selectField } from "./fields.mjs";
import { newId, randomId } from "../client/frames.mjs";
import { folded, t } from "./text.mjs";

/** @import { Child, Props } from "./dom.mjs" */
/** @import { Seat } from "./seat.mjs" */

// Marks a row that has not been saved. No real id holds a colon.
const UNSAVED = "new:";
const LONGEST_ID = 60;

/** An id that reads like the name, as far as ids allow. @param {string} name */
export function idFrom(name) {
  return (
    folded(name)
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, LONGEST_ID) ?? ""
  );
}

/** The sheet with a lasting id for each new row. @template {object} S @param {S} sheet */
export function withIds(sheet) {
  const saved = structuredClone(sheet);
  for (const list of /** @type {Record<string, {name: string}>[]} */ (Object.values(saved))) {
    for (const key of Object.keys(list ?? {}).filter((each) => each.startsWith(UNSAVED))) {
      list[newId()] = list[key];
      delete list[key];
    }
  }
  return saved;
}

/**
 * @template {{name: string}} Entry
 * @param {Seat} seat
 * @param {Record<string, Entry>} list Changed in place.
 * @param {{title: string, add: string, blank: Omit<Entry, "name">, fields: (entry: Entry) => Child}} shape `fields` follow the name.
 */
export function listEditor(seat, list, { title, add, blank, fields }) {
  const rows = Object.entries(list).map(([id, entry]) => {
    const mounted =
      id.startsWith(UNSAVED) && !entry.name ? (/** @type {HTMLElement} */ input) => input.focus() : undefined;
    return h(
      "div.cr-list-row.cr-fields",
      { key: id, role: "group", "aria-label": entry.name || t("sheet.unnamed") },
      nameField(seat, t("sheet.name"), entry, { mounted }),
      fields(entry),
      button(t("remove"), () => delete list[id], { class: "cr-quiet" }),
    );
  });
  const addRow = () => (list[UNSAVED + randomId()] = /** @type {Entry} */ ({ name: "", ...structuredClone(blank) }));
  return sheetPart(title, rows, h("div", null, button(add, addRow)));
}

/** @param {string} title @param {...Child} children */
export function sheetPart(title, ...children) {
  return h("fieldset.cr-part", { key: title }, h("legend", null, title), h("div.cr-stack", null, children));
}

/** How often something may be used. Writes `entry.per`. @param {{per?: string | null}} entry @param {Props} [props] */
export function periodField(entry, props) {
  return selectField(
    t("sheet.limit"),
    entry,
    "per",
    [
      ["scene", t("sheet.per_scene")],
      ["session", t("sheet.per_session")],
      [null, t("uses.unlimited")],
    ],
    props,
  );
}
