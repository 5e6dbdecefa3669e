// Line icons on a 24-unit grid. They only decorate: the text beside each says what it means.

import { h } from "../../ui/dom.mjs";

/** @type {Record<string, string>} */
const PATHS = {
  play: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.2v.6M12 11.7v.6M15.5 15.2v.6",
  ledger: "M5 3.5h14v17H5zM9 3.5v17M12.5 8.5H16M12.5 12.5H16",
  recap: "M4 4v16h16M7.5 15H11v-4h3.5V7H20",
  characters: "M12 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM4.5 20.5c.5-7 14.5-7 15 0",
  access: "M7.5 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM11.5 12H21v3.5M17 12v2.5",
  settings: "M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M11 15v4",
  table: "M3.5 5h17v4h-17zM5.5 9v10.5h13V9M10 13h4",
  tables: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  import: "M12 15V4M8 8l4-4 4 4M4.5 15v5h15v-5",
  save: "M12 4v11M8 11l4 4 4-4M4.5 15v5h15v-5",
  language: "M12 3.5a8.5 8.5 0 1 0 0 17a8.5 8.5 0 0 0 0-17zM3.5 12h17M12 3.5c-5 5-5 12 0 17c5-5 5-12 0-17",
  link: "M10 14l4-4M8.5 11.5l-3 3a2.8 2.8 0 0 0 4 4l3-3M15.5 12.5l3-3a2.8 2.8 0 0 0-4-4l-3 3",
  switch: "M4 8h15M15.5 4.5 19 8l-3.5 3.5M20 16H5M8.5 12.5 5 16l3.5 3.5",
};

/** @param {string} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));

export const logo = () => h("img", { src: new URL("../icon.svg", import.meta.url).href, alt: "" });
