// The names of categories and of a test's sides.

import { named, t } from "../../../web/ui/text.mjs";
import { MODES, TROUBLE } from "./constants.mjs";

/** @import { Seat } from "./types.js" */
/** @import { SideView } from "./wire.js" */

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
  return [...new Set([...Object.values(MODES), ...Object.values(view.table.modes), onSheets].flat())];
}
