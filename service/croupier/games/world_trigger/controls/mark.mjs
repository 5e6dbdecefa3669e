// Marking a won attack's hit on its target's body.

import { action } from "../../../web/ui/actions.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { numberField } from "../../../web/ui/fields.mjs";
import { recall, remember } from "../../../web/ui/memory.mjs";
import { t } from "../../../web/ui/text.mjs";
import { areasOf } from "./body.mjs";
import { isAmount } from "./counters.mjs";

/** @import { View } from "../../../web/client/types.js" */
/** @import { Counter } from "./body.mjs" */
/** @import { Fields, Seat, Test } from "./types.js" */

/** Each waits for its target's player. @param {View<Fields>} view */
export function unmarkedHits({ rolls }) {
  return Object.values(rolls).flatMap(({ id, mark }) => (mark ? [{ id, characters: [mark.who].flat() }] : []));
}

/** The area that a hit was marked on. @param {Seat | null} seat @param {Test} test */
export function markedArea(seat, { sides, outcome, marked_as: mark }) {
  const target = seat?.view.characters[sides[1].character];
  if (!target || !outcome?.zone || !mark?.amount) return undefined;
  return areasOf(target, outcome.zone).find(({ id }) => id === mark.counter);
}

/** On a won attack's card, for whoever plays its target. @param {Seat} seat @param {Test} test */
export function markControls(seat, { id, mark, outcome, sides }) {
  const target = seat.view.characters[sides[1].character];
  if (!mark || !outcome?.zone || !target || !(seat.isGm || seat.mayMake(mark))) return null;
  const draft = seat.draft(`mark:${id}`, () => ({ amount: lastAmount(seat, sides[0].character) }));
  const send = async (/** @type {string | undefined} */ counter, /** @type {number} */ amount) => {
    const isMarked = await seat.send("test.mark", { roll: id, counter, amount });
    if (isMarked && amount) remember(seat.connection, `mark.${sides[0].character}`, amount);
  };
  const areas = areasOf(target, outcome.zone);
  const buttons = areas.map((area) =>
    action(seat, t("world_trigger.counter.mark", area), () => send(area.id, draft.amount), {
      key: area.id,
      reason: whyUnmarkable(area),
      disabled: !isAmount(draft.amount),
    }),
  );
  const question = t(areas.length > 1 ? "world_trigger.counter.where" : "world_trigger.counter.how_much", { name: target.name });
  return h(
    "div.wt-mark",
    { role: "group", "aria-label": question },
    h("b", null, question),
    h(
      "div.cr-row",
      null,
      numberField(t("world_trigger.counter.amount"), draft, "amount", { min: 1 }),
      action(seat, t("world_trigger.counter.no_damage"), () => send(undefined, 0), { class: "cr-quiet" }),
    ),
    h("div.wt-areas", null, buttons),
  );
}

/** @param {Counter} area */
function whyUnmarkable({ name, value, max, isSevered }) {
  if (isSevered) return t("world_trigger.counter.severed");
  return value === max && t("world_trigger.refusals.mark.full", { counter: name });
}

/** @param {Seat} seat @param {Test} test */
export function markedNote(seat, test) {
  return test.marked && h("p.cr-muted", null, markedWords(seat, test));
}

/** @param {Seat} seat @param {Test} test */
function markedWords(seat, test) {
  if (test.marked_as?.amount === 0) return t("world_trigger.counter.unharmed");
  const area = markedArea(seat, test);
  const params = { name: area?.name, amount: test.marked_as?.amount };
  return area ? t("world_trigger.counter.marked_as", params) : t("world_trigger.counter.marked");
}

/** That attacker's latest mark that this user can see, on anyone, or else the last that this browser made. @param {Seat} seat @param {string} attacker */
function lastAmount({ view, connection }, attacker) {
  const marked = Object.values(view.rolls).filter((each) => each.sides[0].character === attacker && each.marked_as?.amount);
  const latest = marked.sort((a, b) => Number(a.closed) - Number(b.closed)).at(-1);
  return latest?.marked_as?.amount ?? recall(connection, `mark.${attacker}`, 1);
}
