// A character's picture, or else their initials on a colour of their own. The name always stands beside it.

import { h } from "./dom.mjs";

/** @import { PlayOptions, View } from "../client/types.js" */

/** @param {{view: View, options?: PlayOptions}} seat @param {string} id */
export function pictureOf({ view, options }, id) {
  return view.portraits[id]?.image ?? options?.portraitOf?.(id);
}

/** @param {{view: View, options?: PlayOptions}} seat @param {string} id */
export function portrait(seat, id) {
  const { view } = seat;
  const image = pictureOf(seat, id);
  if (image) return h("img.cr-portrait", { src: image, alt: "" });
  const character = view.characters[id] ?? view.removed[id];
  const name = character?.name ?? "?";
  return h("span.cr-portrait", {
    "aria-hidden": true,
    "data-initials": initials(name),
    class: character?.kind !== view.table.kinds[0] && "cr-other-kind",
    style: { "--cr-hue": String(hue(name)) },
  });
}

/** A name that may be cut short, but keeps its copy's number. @param {string} name */
export function nameLabel(name) {
  const [, stem, copy] = name.match(/^(.{8,})( \d+)$/) ?? [];
  if (!copy) return h("span.cr-name", null, name);
  return h("span.cr-name.cr-numbered", null, h("span.cr-name", null, stem), h("span", null, copy));
}

/** Of the first and last words, up to any comma. A copy keeps its number: "Bandit 12" is "B12". @param {string} name */
function initials(name) {
  const [first = name, ...rest] = name.split(/[,(]/)[0].match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’-]*/gu) ?? [];
  const last = rest.at(-1) ?? "";
  const initial = (/** @type {string} */ word) => ([...word.normalize()][0] ?? "").toLocaleUpperCase();
  return initial(first) + (/^\d\d?$/.test(last) ? last : initial(last));
}

/** Copies share a colour. @param {string} name */
function hue(name) {
  return [...name.replace(/\s*\d+$/, "")].reduce((sum, letter) => (sum * 31 + Number(letter.codePointAt(0))) % 360, 7);
}
