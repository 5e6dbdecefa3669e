// Line icons on a 24-unit grid. They only decorate: the text beside each says what it means.

import { h } from "./dom.mjs";

const PATHS = {
  again: "M19 12a7 7 0 1 1-2.4-5.3M17.5 2.5v5h-5",
  back: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  open: "m9 6 6 6-6 6",
  hidden: "M3 12c4.5-7 13.5-7 18 0-4.5 7-13.5 7-18 0zM5 20 19 4",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return h(`svg.cr-icon.cr-icon-${name}`, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}
