// Named counts that the whole table follows, such as momentum or a squad's score.

import { toolbar } from "./actions.mjs";
import { h } from "./dom.mjs";
import { meter } from "./meter.mjs";
import { compareText, number, t } from "./text.mjs";

/** @import { Child } from "./dom.mjs" */
/** @import { Seat } from "./seat.mjs" */
/** @import { Tally } from "../client/types.js" */

const MOST_OFFERED = 4;

/** @param {Seat} seat */
function talliesOf({ view }) {
  return Object.values(view.tallies).sort((a, b) => compareText(a.name, b.name));
}

/** @param {Tally} tally */
function isReached({ value, goal }) {
  return Boolean(goal && value >= goal);
}

/**
 * @param {Seat} seat
 * @param {(tally: Tally, title: Child, count: Child) => Child} [withControls] The GM's.
 */
export function tallyBar(seat, withControls = (_tally, title, count) => [h("div.cr-row", null, title), count]) {
  const items = talliesOf(seat).map((tally) => {
    const { id, name, value, goal } = tally;
    const count = h("b.cr-count", null, goal ? t("tally.of", { value, goal }) : number(value));
    const title = [
      h("span.cr-name", null, name),
      isReached(tally) && h("span.cr-badge.cr-good", null, t("tally.reached")),
    ];
    return h(
      "div.cr-tally",
      { key: id, role: "group", "aria-label": name, class: isReached(tally) && "cr-reached" },
      withControls(tally, title, count),
      Boolean(goal) && meter(value / Number(goal)),
    );
  });
  return items.length > 0 && h("section.cr-tallies", { key: "tallies", "aria-label": t("tally.all") }, items);
}

/**
 * For the GM, a button for each tally that is still short of its goal. A roll counts once.
 * @param {Seat} seat @param {{add: number, roll?: string}} suggestion
 */
export function tallyOffer(seat, { add, roll }) {
  if (!seat.isGm) return null;
  const tallies = talliesOf(seat);
  const counting = tallies.filter(({ counted }) => roll && counted?.includes(roll)).map(({ name }) => name);
  if (counting.length) return h("p.cr-muted", { key: "tally" }, t("tally.counted", { names: counting }));
  const open = tallies.filter((tally) => !isReached(tally));
  const addTo = (/** @type {Tally} */ { id, name }) => ({
    key: id,
    label: t("tally.add_to", { add, name }),
    act: () => seat.send("tally.add", { tally: id, add, roll }),
  });
  const tools = open.map((tally, index) => ({ ...addTo(tally), rare: index >= MOST_OFFERED }));
  return toolbar(seat, `tally:${roll}`, tools);
}
