// One character's balance over a session, as steps. All of a recap's charts share both scales, so they can be compared.

import { h } from "../../ui/dom.mjs";
import { t } from "../../ui/text.mjs";
import { clock } from "../format.mjs";

/** @import { Recap, RecapRow } from "../../client/wire.js" */
/** @typedef {{top: number, places: Map<number, number>, times: string[]}} Scales */

const WIDTH = 360;
const [LEFT, RIGHT, TOP, FLOOR] = [26, WIDTH - 6, 8, 96];
const MOST_MARKS = 40;

/**
 * Changes are spaced evenly, in the order that they happened: by the clock, a week's pause would flatten an evening.
 * @param {Recap} recap
 * @returns {Scales}
 */
export function scalesOf({ characters }) {
  const changes = characters.flatMap(changesOf).sort((a, b) => a.seq - b.seq);
  const seqs = [...new Set(changes.map(({ seq }) => seq))];
  return {
    top: characters.flatMap(balances).reduce((top, balance) => Math.max(top, balance), 1),
    places: new Map(seqs.map((seq, index) => [seq, (index + 1) / (seqs.length + 1)])),
    times: changes.length ? [changes[0].at, changes[changes.length - 1].at] : [],
  };
}

/** The series, without a first point that only gives the opening balance. @param {RecapRow} account */
function changesOf({ opening, series }) {
  return series[0]?.balance === opening ? series.slice(1) : series;
}

/** @param {RecapRow} account */
export function balances(account) {
  return [account.opening, ...changesOf(account).map((point) => point.balance)];
}

/**
 * @param {RecapRow} account
 * @param {Scales} scales
 */
export function balanceChart(account, { top, places, times }) {
  const x = (/** @type {number} */ seq) => (LEFT + (places.get(seq) ?? 0) * (RIGHT - LEFT)).toFixed(1);
  const y = (/** @type {number} */ balance) => (FLOOR - (balance / top) * (FLOOR - TOP)).toFixed(1);
  const steps = changesOf(account).map(({ seq, balance }) => `H${x(seq)}V${y(balance)}`);
  const line = `M${LEFT} ${y(account.opening)}${steps.join("")}H${RIGHT}`;
  const marks = account.series.length <= MOST_MARKS ? changesOf(account) : [];
  const course = marks.length ? balances(account) : [account.opening, account.closing];
  const label = t("console.recap.chart", { name: account.name, balances: course });
  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${FLOOR + 20}`, role: "img", "aria-label": label },
    levels(top).map((level) => [
      h("path.grid", { d: `M${LEFT} ${y(level)}H${RIGHT}` }),
      h("text", { x: LEFT - 8, y: y(level), dy: 3.5, "text-anchor": "end" }, level),
    ]),
    h("path.area", { d: `${line}V${FLOOR}H${LEFT}Z` }),
    h("path.line", { d: line }),
    marks.map(({ seq, at, balance }) => {
      const title = t("console.recap.mark", { balance, at: new Date(at) });
      return h("circle", { cx: x(seq), cy: y(balance), r: 3 }, h("title", null, title));
    }),
    times.map((at, isLast) =>
      h("text", { x: isLast ? RIGHT : LEFT, y: FLOOR + 17, "text-anchor": isLast ? "end" : "start" }, clock(at)),
    ),
  );
}

/**
 * Whole numbers for at most five grid lines.
 * @param {number} top
 */
function levels(top) {
  const step = Math.ceil(top / 4);
  return Array.from({ length: Math.floor(top / step) + 1 }, (_, index) => index * step);
}
