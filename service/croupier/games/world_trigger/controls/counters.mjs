// A character's counters: trion as a gauge, and the body's areas as a figure.

import { action, form, line, stepper, submit } from "../../../web/ui/actions.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { numberField, reasonField, reasonOf } from "../../../web/ui/fields.mjs";
import { meter } from "../../../web/ui/meter.mjs";
import { number, t } from "../../../web/ui/text.mjs";
import { allAreas, countersOf } from "./body.mjs";
import { figure } from "./figure.mjs";

/** @import { Tool } from "../../../web/ui/actions.mjs" */
/** @import { Counter } from "./body.mjs" */
/** @import { Character, Seat } from "./types.js" */

// A counter with a higher maximum is moved by typing an amount.
const MOST_STEPS = 20;

/** @param {Counter} counter */
function reading({ value, max }) {
  return max ? t("world_trigger.counter.of", { value, max }) : number(value);
}

/** The first gauge, and the areas that are hit. @param {Character} character */
export function counterStatus(character) {
  if (character.bailed_out) return h("span.cr-badge.cr-warn", null, t("world_trigger.bail_out.done"));
  const counters = countersOf(character);
  const main = counters.find(({ zone }) => !zone);
  const hit = counters.filter(({ zone, value }) => zone && value);
  const severed = character.severed ? allAreas(character).filter(({ isSevered }) => isSevered) : [];
  const names = hit.map(({ name, isSevered }) => (isSevered ? t("world_trigger.counter.severed_name", { name }) : name));
  const label = t("world_trigger.counter.hit", { zones: names });
  return (
    (main || hit.length > 0) &&
    h(
      "span.wt-status",
      null,
      main && gauge(main),
      hit.length > 0 ? h("span", { role: "img", "aria-label": label, title: label }, figure(hit, severed)) : figure([]),
    )
  );
}

/** @param {Counter} counter */
function gauge(counter) {
  const { name, value, max = 1 } = counter;
  const label = t("world_trigger.counter.reading", { name, value: reading(counter) });
  const props = { role: "img", "aria-label": label, title: label };
  return h("span.wt-gauge", props, h("small.wt-gauge-name", null, name), meter(value / max), number(value));
}

/** Every counter but the zones that are unhurt. @param {Seat} seat @param {Character} character */
export function counterPanel(seat, character) {
  const shown = countersOf(character).filter(({ zone, value }) => !zone || value);
  return shown.length > 0 && counterList(seat, character, shown);
}

/** @param {Seat} seat @param {Character} character @returns {Tool} */
export function zonesTool(seat, character) {
  const render = () => counterList(seat, character, allAreas(character));
  return { key: "zones", label: t("world_trigger.counter.zones"), rare: true, render };
}

/** @param {Seat} seat @param {Character} character @param {Counter[]} counters */
function counterList(seat, { id }, counters) {
  const rows = counters.map((counter) =>
    (counter.max ?? 0) > MOST_STEPS ? amountRow(seat, id, counter) : stepRow(seat, id, counter),
  );
  return h("div.wt-counters", null, rows);
}

/** @param {Seat} seat @param {string} character @param {Counter} counter */
function stepRow(seat, character, counter) {
  const { id, name, value, max, isSevered } = counter;
  return h(
    "div.wt-counter",
    { key: id, role: "group", "aria-label": name },
    h("span", null, name, isSevered && [" ", h("span.cr-badge.cr-bad", null, t("world_trigger.counter.severed"))]),
    stepper(seat, h("b", null, reading(counter)), (add) => ["counter.adjust", { character, counter: id, add }], {
      less: t("world_trigger.counter.less", { name }),
      more: t("world_trigger.counter.more", { name }),
      isLeast: value === 0,
      isMost: value === max || isSevered,
    }),
  );
}

/** A negative one would do the opposite of what its button says. @param {number | null} amount */
export function isAmount(amount) {
  return Number.isInteger(amount) && Number(amount) > 0;
}

/** The amount stays, since a trigger costs the same each time. @param {Seat} seat @param {string} character @param {Counter} counter */
function amountRow(seat, character, counter) {
  const { id, name, value, max = 1, zone } = counter;
  const draft = seat.draft(`counter:${character}:${id}`, () => ({
    amount: /** @type {number | null} */ (null),
    reason: "",
  }));
  const add = async (/** @type {number} */ sign) => {
    const args = { character, counter: id, add: sign * Number(draft.amount), reason: reasonOf(draft) };
    if (await seat.send("counter.adjust", args)) draft.reason = "";
  };
  const [usual, other] = zone
    ? [t("add"), t("remove")]
    : [t("world_trigger.counter.use"), t("world_trigger.counter.restore")];
  const sign = zone ? 1 : -1;
  const disabled = !isAmount(draft.amount);
  const fields = form(
    name,
    () => add(sign),
    h("div.wt-counter.wt-gauge", null, h("span", null, name), meter(value / max), h("b", null, reading(counter))),
    line(
      numberField(t("world_trigger.counter.amount"), draft, "amount", { min: 1, required: true, arg: "add" }),
      submit(seat, usual, { class: null, disabled }),
      action(seat, other, () => add(-sign), { disabled }),
      !disabled && reasonField(seat, draft, { isLabelInside: true }),
    ),
  );
  return h("div.wt-amount", { key: id }, fields);
}
