// Each character's points over a session: a chart, earned against spent, and the reasons given.

import { button } from "../../ui/actions.mjs";
import { h } from "../../ui/dom.mjs";
import { number, t, worded } from "../../ui/text.mjs";
import { signed } from "../format.mjs";
import { deltaChip } from "../widgets/delta.mjs";
import { balanceChart, scalesOf } from "./chart.mjs";

/** @import { Recap, RecapRow } from "../../client/wire.js" */
/** @import { Scales } from "./chart.mjs" */

const REASONS_AT_FIRST = 8;
const MORE_REASONS = 100;

/** @param {Recap} recap @param {Map<string, number>} unfolded How many reasons show, by character. */
export function accountCards(recap, unfolded) {
  const active = recap.characters.filter(isEventful);
  const names = recap.characters.filter((account) => !isEventful(account)).map(({ name }) => name);
  const scales = scalesOf(recap);
  const most = Math.max(1, ...active.flatMap(({ earned, spent }) => [earned, spent]));
  const cards = active.map((account) =>
    h("article.cr-card.cr-stack", { key: account.id }, summary(account, scales, most), reasonList(account, unfolded)),
  );
  return [
    cards.length > 0 && h("div.accounts", null, cards),
    names.length > 0 && h("p.cr-muted", null, t("console.recap.unchanged", { names })),
  ];
}

/** @param {RecapRow} account @param {Map<string, number>} unfolded */
function reasonList({ id, reasons, reasons_left_out: leftOut }, unfolded) {
  const count = unfolded.get(id) ?? REASONS_AT_FIRST;
  const unfold = () => unfolded.set(id, count + MORE_REASONS);
  const items = reasons
    .slice(0, count)
    .map((each) =>
      h("li.entry-event", null, deltaChip(each.delta), h("p", null, worded(each), h("q", null, each.reason))),
    );
  return [
    items.length ? h("ol.reasons", null, items) : h("p.cr-muted", null, t("console.recap.no_reasons")),
    reasons.length > count
      ? button(t("console.recap.show_more", { count: reasons.length - count }), unfold, { class: "cr-quiet" })
      : leftOut > 0 && h("p.cr-muted", null, t("console.recap.left_out", { count: leftOut })),
  ];
}

/** @param {RecapRow} account */
export function isEventful({ opening, earned, spent, lost, series }) {
  return earned + spent + lost > 0 || series.some(({ balance }) => balance !== opening);
}

/**
 * @param {RecapRow} account
 * @param {Scales} scales
 * @param {number} most The length of a full bar.
 */
function summary(account, scales, most) {
  /** @param {"earned" | "spent" | "adjusted" | "lost"} column @param {string} [tone] */
  const bar = (column, tone) => [
    h("dt", null, t(`console.recap.column.${column}`)),
    h(
      "dd",
      null,
      h("b", null, column === "adjusted" ? signed(account.adjusted) : number(account[column])),
      h("span.bar", { class: tone, style: { "--share": String(Math.min(1, Math.abs(account[column]) / most)) } }),
    ),
  ];
  return [
    h(
      "div.cr-row.cr-spread",
      null,
      h("h2", null, account.name),
      h("p.cr-muted", null, t("console.recap.from_to", { opening: account.opening, closing: account.closing })),
    ),
    balanceChart(account, scales),
    h(
      "dl.bars",
      null,
      bar("earned", "gain"),
      bar("spent", "loss"),
      account.adjusted !== 0 && bar("adjusted"),
      account.lost > 0 && bar("lost"),
    ),
  ];
}
