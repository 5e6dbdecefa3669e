// A character's counters: trion as a gauge, body zones as a figure, and marking a hit.

import { action, form, line, stepper, submit } from "../../../web/ui/actions.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { numberField, reasonField, reasonOf } from "../../../web/ui/fields.mjs";
import { meter } from "../../../web/ui/meter.mjs";
import { number, t, worded } from "../../../web/ui/text.mjs";
import { figure } from "./figure.mjs";
import { ZONES } from "./names.mjs";

/** @import { Tool } from "../../../web/ui/actions.mjs" */
/** @import { Character, Seat, Test } from "./types.js" */
/** @typedef {{id: string, name: string, value: number, max?: number, zone?: number}} Counter */

// A counter with a higher maximum is moved by typing an amount.
const MOST_STEPS = 20;

/** @param {Character} character @returns {Counter[]} */
function countersOf({ counters = {} }) {
  return Object.entries(counters).map(([id, each]) => ({
    ...each,
    id,
    name: worded({ ...each.label, text: each.name }),
  }));
}

/** The sheet's counters for a zone, or else the plain one that every character has. @param {Character} character @param {number} zone @returns {Counter[]} */
function zoneCounters(character, zone) {
  const own = countersOf(character).filter((each) => each.zone === zone);
  return own.length ? own : [{ id: `zone-${zone}`, name: t(`world_trigger.labels.zone_name.${zone}`), value: 0, zone }];
}

/** @param {Counter} counter */
function reading({ value, max }) {
  return max ? t("world_trigger.counter.of", { value, max }) : number(value);
}

/** The first gauge, and the zones that are hit. @param {Character} character */
export function counterStatus(character) {
  const counters = countersOf(character);
  const main = counters.find(({ zone }) => !zone);
  const hit = counters.filter(({ zone, value }) => zone && value);
  const label = t("world_trigger.counter.hit", { zones: hit.map(({ name }) => name) });
  return (
    (main || hit.length > 0) &&
    h(
      "span.wt-status",
      null,
      main && gauge(main),
      hit.length > 0
        ? h("span", { role: "img", "aria-label": label, title: label }, figure(hit.map(({ zone }) => zone)))
        : figure([]),
    )
  );
}

/** @param {Counter} counter */
function gauge(counter) {
  const { name, value, max = 1 } = counter;
  const label = t("world_trigger.counter.reading", { name, value: reading(counter) });
  return h("span.wt-gauge", { role: "img", "aria-label": label, title: label }, meter(value / max), number(value));
}

/** Every counter but the zones that are unhurt. @param {Seat} seat @param {Character} character */
export function counterPanel(seat, character) {
  const shown = countersOf(character).filter(({ zone, value }) => !zone || value);
  return shown.length > 0 && counterList(seat, character, shown);
}

/** @param {Seat} seat @param {Character} character @returns {Tool | false} */
export function zonesTool(seat, character) {
  const zones = () => ZONES.flatMap((zone) => zoneCounters(character, zone));
  return { label: t("world_trigger.counter.zones"), draw: () => counterList(seat, character, zones()) };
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
  const { id, name, value, max } = counter;
  return h(
    "div.wt-counter",
    { key: id, role: "group", "aria-label": name },
    h("span", null, name),
    stepper(seat, h("b", null, reading(counter)), (add) => ["counter.adjust", { character, counter: id, add }], {
      less: t("world_trigger.counter.less", { name }),
      more: t("world_trigger.counter.more", { name }),
      isLeast: value === 0,
      isMost: value === max,
    }),
  );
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
  const disabled = !draft.amount;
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

/** On a won attack's card, for whoever plays its target. @param {Seat} seat @param {Test} test */
export function markControls(seat, { id, mark, marked, outcome, sides }) {
  if (marked) return h("p.cr-muted", null, t("world_trigger.counter.marked"));
  const target = seat.view.characters[sides[1].character];
  if (!mark || !outcome?.zone || !target || !(seat.isGm || seat.mayMake(mark))) return null;
  const draft = seat.draft(`mark:${id}`, () => ({ amount: 1 }));
  const buttons = zoneCounters(target, outcome.zone).map(({ id: counter, name, value, max }) => {
    const send = () => seat.send(mark.name, { ...mark.args, counter, amount: draft.amount });
    const reason = value === max && t("world_trigger.refusals.mark.full", { counter: name });
    return action(seat, t("world_trigger.counter.mark", { name }), send, {
      key: counter,
      reason,
      disabled: !draft.amount,
    });
  });
  return h("div.wt-mark", null, buttons, numberField(t("world_trigger.counter.amount"), draft, "amount", { min: 1 }));
}
