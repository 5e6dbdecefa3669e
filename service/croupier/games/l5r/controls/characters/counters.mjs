// Strife and fatigue, each as one control: − and + step it, and the number between them opens a field.

import { button, form, line, stepper, submit } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { numberField, reasonField, reasonOf } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { tagChips } from "../turns/index.mjs";
import { conditionBadges, fatigueGauge, strifeGauge } from "./status.mjs";

/** @import { Character, Seat } from "../types.js" */
/** @typedef {{counter: "strife" | "fatigue" | null, set: number | null, reason: string}} Entry */

/** @param {Seat} seat @param {Character} character */
export function counters(seat, character) {
  const { id, name, focus, vigilance } = character;
  const entry = seat.draft(`counter:${id}`, () => /** @type {Entry} */ ({ counter: null, set: null, reason: "" }));
  /** @param {"strife" | "fatigue"} counter @param {typeof strifeGauge} gauge */
  const control = (counter, gauge) => {
    const isOpen = entry.counter === counter;
    const toggle = () => Object.assign(entry, { counter: isOpen ? null : counter, set: character[counter] });
    const label = t(`l5r.status.${counter}.change`);
    const value = button(gauge(character), toggle, {
      class: "l5r-counter",
      title: label,
      "aria-expanded": isOpen,
    });
    return stepper(seat, value, (add) => [`${counter}.adjust`, { character: id, add }], {
      less: t(`l5r.status.${counter}.less`, { name }),
      more: t(`l5r.status.${counter}.more`, { name }),
      isLeast: !character[counter],
    });
  };
  return [
    h(
      "div.l5r-counters",
      null,
      control("strife", strifeGauge),
      control("fatigue", fatigueGauge),
      h("span.l5r-attributes.cr-muted", null, t("l5r.status.attributes", { focus, vigilance })),
      conditionBadges(character),
      tagChips(seat, character),
    ),
    entryForm(seat, id, entry),
  ];
}

/** @param {Seat} seat @param {string} character @param {Entry} entry */
function entryForm(seat, character, entry) {
  const { counter } = entry;
  if (!counter) return null;
  const send = async () => {
    const args = { character, set: Number(entry.set), reason: reasonOf(entry) };
    if (await seat.send(`${counter}.adjust`, args)) seat.forget(`counter:${character}`);
  };
  const fields = line(
    numberField(t(`l5r.status.${counter}.label`), entry, "set", { required: true }),
    reasonField(seat, entry),
    submit(seat, t("set")),
  );
  return h("div.cr-tool", null, form(t(`l5r.status.${counter}.change`), send, fields));
}
