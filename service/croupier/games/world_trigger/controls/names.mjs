// The dice, zones and categories that forms offer, and the names of things.

import { named, t } from "../../../web/ui/text.mjs";

/** @import { Mode, Seat } from "./types.js" */
/** @import { SideView } from "./wire.js" */

/** Stands for the GM's pool where a character's id would. */
export const TROUBLE = "trouble";
export const SIZES = /** @type {const} */ ([4, 6, 8, 10, 12]);
export const ZONES = /** @type {const} */ ([1, 2, 3, 4, 5, 6, 7]);

/** The game's own categories, as a form lists them. @type {Record<Mode, string[]>} */
export const CATEGORIES = {
  trigger_on: ["distinction", "support", "parameter", "trigger", "role"],
  border_agent: ["distinction", "personality"],
};

/** @param {string} id */
export function categoryName(id) {
  return named("world_trigger.category", id);
}

/** The service names a hidden character and the trouble pool in English. @param {SideView} side */
export function sideName(side) {
  if (side.character === TROUBLE) return t("world_trigger.trouble.name");
  return side.character.startsWith("someone.") ? t("someone") : side.name;
}

/** The game's own categories, then any others that this table uses. @param {Seat} seat */
export function categoriesAt({ view }) {
  const onSheets = Object.values(view.sheets).flatMap(({ traits }) =>
    Object.values(traits).map(({ category }) => category),
  );
  return [...new Set([...Object.values(CATEGORIES).flat(), ...view.table.settings.categories, ...onSheets])];
}
