// What a technique did beside any hit: healing, a backlash, channelling, or nothing at all.

import { action } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { lazily } from "../../../../web/ui/lazy.mjs";
import { t, worded } from "../../../../web/ui/text.mjs";
import { dieSymbol, markSymbol } from "../symbols.mjs";

/** @import { Check, Seat } from "../types.js" */
/** @import { LabelledMove } from "../wire.js" */

/** A line for each who was healed or calmed. @param {Check} check */
export function reliefWords({ effect, outcome, targets = [], no_hit: isWaiting }) {
  if ((effect !== "heal" && effect !== "calm") || !outcome?.success || isWaiting) return [];
  return targets.map(({ name, amount: count }) => {
    const variant = count === undefined ? "_unseen" : count === 0 ? "_nothing" : "";
    return t(`l5r.relief.${effect}${variant}`, { name, count });
  });
}

/** @param {Check} check @param {Seat | null} seat */
export function techniqueEffects(check, seat) {
  const { effect, outcome, backlash, channelled, absorbed = [] } = check;
  const relief = reliefWords(check);
  return [
    relief.length > 0 &&
      h(
        "div.l5r-hit.l5r-relief",
        { role: "group", "aria-label": t("l5r.relief.title") },
        effect === "heal" ? markSymbol("fatigue") : dieSymbol("T"),
        h(
          "p",
          null,
          relief.map((words) => h("b", null, words)),
        ),
      ),
    effect === "guard" &&
      outcome?.success &&
      outcome.amount !== undefined &&
      !check.no_hit &&
      h("p", null, t("l5r.check.guarded", { count: outcome.amount })),
    channelled && h("p.l5r-outcome", null, t("l5r.channel.done")),
    backlash && h("p.cr-notice.cr-bad", null, worded(backlash)),
    absorbed.length > 0 && h("p.cr-muted", null, t("l5r.check.absorbed", { names: absorbed })),
    seat && absorbButtons(seat, check),
  ];
}

/** An assistant's choice to take a strife for the roller. A player's is among their urgent moves. @param {Seat} seat @param {Check} check */
function absorbButtons(seat, check) {
  const moves = /** @type {LabelledMove[]} */ (seat.isGm ? seat.movesOf(check, "check.absorb") : []);
  const buttons = moves.map(({ name, args, label }) => {
    const words = [t("l5r.hit.whose", { name: seat.nameOf(String(args.character)) }), " ", worded(label)];
    return action(seat, words, () => seat.send(name, args), { key: args.character });
  });
  return buttons.length > 0 && h("div.cr-row", null, buttons);
}

/** Says why a success applied nothing, and lets the GM apply it. @param {Check} check @param {Seat | null} seat */
export function unappliedNotice(check, seat) {
  const why = check.unapplied ?? check.no_hit;
  return [
    why && h("p.cr-notice.cr-warn", null, worded(why)),
    seat?.isGm &&
      check.unapplied &&
      lazily(
        seat,
        "l5r-harm",
        () => import("../gm/harm.mjs"),
        ({ applyByHand }) => applyByHand(seat, check),
      ),
  ];
}
