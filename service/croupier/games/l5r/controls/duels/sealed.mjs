// What this page has sealed. The service shows a GM no sealed value, not even their own, since co-GMs share one view.

import { recall, remember } from "../../../../web/ui/memory.mjs";

/** @import { Seat } from "../types.js" */
/** @typedef {"bid" | "prediction"} What */

/** @param {Seat} seat @param {number | undefined} round */
function stampOf({ view: { table } }, round) {
  return [table.session, table.scene, round].join(":");
}

/** @param {Seat} seat @param {What} what @param {string} id @param {number | undefined} round @param {string | number} value */
export function rememberSealed(seat, what, id, round, value) {
  if (seat.isGm) remember(seat.connection, `${what}:${id}`, { stamp: stampOf(seat, round), value });
  seat.redraw();
}

/** @param {Seat} seat @param {What} what @param {string} id @param {number | undefined} round */
export function sealedHere(seat, what, id, round) {
  /** @type {{stamp?: string, value?: string | number}} */
  const { stamp, value } = recall(seat.connection, `${what}:${id}`, {});
  return stamp === stampOf(seat, round) ? value : undefined;
}
