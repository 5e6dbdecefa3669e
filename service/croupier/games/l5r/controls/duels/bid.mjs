// Choosing and sealing a staredown's bid.

import { action } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { chip, numberField } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { rememberSealed } from "./sealed.mjs";

/** @import { Seat } from "../types.js" */

const MOST_CHIPS = 20;

/** @param {Seat} seat @param {string} id */
export function bidForm(seat, id) {
  const { name, focus = 0, strife = 0, composure = 0, initiative = 0, conditions } = seat.view.characters[id];
  const round = seat.view.table.turn?.round;
  const draft = seat.draft(`bid:${id}`, () => ({ amount: /** @type {number | null} */ (0) }));
  const amount = Math.min(draft.amount ?? 0, focus);
  const strifeAfter = (/** @type {number} */ bid) => strife + bid * (conditions?.includes("intoxicated") ? 2 : 1);
  const compromises = (/** @type {number} */ bid) => strifeAfter(bid) > composure;
  const bidChip = (/** @type {number} */ bid) =>
    chip(bid, bid === amount, () => (draft.amount = bid), { key: bid, class: compromises(bid) && "l5r-too-much" });
  const seal = async () => {
    if (!(await seat.send("duel.bid", { character: id, amount }))) return;
    rememberSealed(seat, "bid", id, round, amount);
    seat.forget(`bid:${id}`);
  };
  const label = t("l5r.duel.bid.label", { name });
  return h(
    "div.l5r-bid.cr-stack",
    { key: `bid:${id}`, role: "group", "aria-label": label },
    focus < MOST_CHIPS
      ? h("div.l5r-bid-chips", null, Array.from({ length: focus + 1 }, (_, bid) => bidChip(bid)))
      : numberField(label, draft, "amount", { max: focus }),
    h(
      "p.l5r-bid-result",
      { "aria-live": "polite", class: compromises(amount) && "l5r-too-much" },
      t(compromises(amount) ? "l5r.duel.bid.compromises" : "l5r.duel.bid.result", {
        initiative: initiative + amount,
        strife: strifeAfter(amount),
        composure,
      }),
    ),
    action(seat, seat.isGm ? t("l5r.duel.bid.seal_for", { amount, name }) : t("l5r.duel.bid.seal", { amount }), seal, {
      class: "cr-primary",
    }),
  );
}
