// Swapping the dice that Center holds into a check.

import { action } from "../../../../web/ui/actions.mjs";
import { smallDie } from "../../../../web/ui/dice.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { chip, group } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { faceOf } from "../dice.mjs";

/** @import { Check, Seat } from "../types.js" */

/** @param {Seat} seat @param {Check} check @param {number[]} faces */
export function heldDice(seat, check, faces) {
  // Higher faces are the better ones, so the best is chosen to begin with.
  const draft = seat.draft(`held:${check.id}:${faces}`, () => ({ held: faces.indexOf(Math.max(...faces)) }));
  const held = faces.map((face, index) =>
    chip(smallDie(faceOf("skill", face)), index === draft.held, () => (draft.held = index), { key: index }),
  );
  const rolled = check.dice.map(({ kind, face }, die) => {
    const swap = () => seat.send("duel.swap", { roll: check.id, swaps: [{ die, held: draft.held }] });
    return action(seat, smallDie(faceOf(kind, face)), swap, { key: die });
  });
  return h(
    "div.l5r-held.cr-tool.cr-fields",
    { key: "held" },
    group(t("l5r.duel.center.held"), held),
    group(t("l5r.duel.center.swap"), rolled),
  );
}
