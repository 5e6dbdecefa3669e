// What each duelist's score is made of.

import { h } from "../../../../web/ui/dom.mjs";
import { number, t } from "../../../../web/ui/text.mjs";

/** @import { Seat } from "../types.js" */
/** @import { DuelView } from "../wire.js" */

const DEEDS = ["objective", "first_strike", "severity", "fatigue", "kill", "unmasked"];

/** @param {Seat} seat @param {DuelView} duel */
export function scoreTable(seat, { duelists }) {
  const deeds = DEEDS.filter((deed) => duelists.some(({ points }) => points?.[deed]));
  const row = (/** @type {string} */ deed) => {
    const [left, right] = duelists.map(({ points }) => h("td", null, points?.[deed] ? number(points[deed]) : "–"));
    return h("tr", { key: deed }, left, h("th", { scope: "row" }, t(`l5r.duel.deed.${deed}`)), right);
  };
  const [left, right] = duelists.map(({ id }) => h("th", { scope: "col" }, seat.nameOf(id)));
  return (
    deeds.length > 0 &&
    h(
      "table.l5r-duel-score",
      { "aria-label": t("l5r.duel.score") },
      h("thead.cr-unseen", null, h("tr", null, left, h("td"), right)),
      h("tbody", null, deeds.map(row)),
    )
  );
}
