// Picking what is to happen to each die of a roll, when it is changed by hand.

import { line, submit } from "./actions.mjs";
import { die, tray } from "./dice.mjs";
import { h, withProps } from "./dom.mjs";
import { choiceField, reasonField } from "./fields.mjs";
import { t } from "./text.mjs";

/** @import { Face } from "./dice.mjs" */
/** @import { Option } from "./fields.mjs" */
/** @import { Seat } from "./seat.mjs" */
/** @typedef {{face: Face, faces: Option[], label?: string | null}} Changeable */
/** @typedef {Record<string, number | "reroll" | "remove" | null>} Changes By the die's index; a number is a new face. */

/** The die whose choices are shown, for each form. @type {WeakMap<Changes, number>} */
const tapped = new WeakMap();

/**
 * The dice as buttons. A tap shows a die's choices and, where rerolling is allowed, chooses that.
 * @param {Changes} changes Changed in place.
 * @param {(Changeable | null)[]} dice Null for one that cannot be changed.
 * @param {{reroll: boolean, remove: boolean}} allowed
 */
export function dieChanges(changes, dice, allowed) {
  const shown = tapped.get(changes) ?? -1;
  const tap = (/** @type {number} */ index) => {
    const isUndoing = index === shown && changes[index] === "reroll";
    if (allowed.reroll) changes[index] = isUndoing ? null : (changes[index] ?? "reroll");
    tapped.set(changes, index === shown ? -1 : index);
  };
  const buttons = dice.map((each, index) => {
    if (!each) return null;
    const mark = changes[index] ? optionsOf(each, allowed).find(([value]) => value === changes[index])?.[1] : undefined;
    const face = each.label ? { ...each.face, caption: each.label, label: `${each.label}, ${each.face.label}` } : each.face;
    return withProps(die(face, { mark, pick: () => tap(index) }), { "aria-expanded": index === shown });
  });
  const chosen = dice[shown];
  if (chosen) changes[shown] ??= null;
  return h(
    "div.cr-changes.cr-stack",
    null,
    tray(t("change.dice"), buttons),
    chosen
      ? choiceField(chosen.label ?? t("change.die", { number: shown + 1 }), changes, String(shown), optionsOf(chosen, allowed))
      : h("p.cr-muted", null, t("change.hint")),
  );
}

/** @param {Changeable} changeable @param {{reroll: boolean, remove: boolean}} allowed @returns {Option[]} */
function optionsOf({ faces }, { reroll, remove }) {
  const deeds = [reroll && "reroll", remove && "remove"].filter(Boolean);
  return [
    [null, t("change.leave")],
    ...deeds.map((deed) => /** @type {Option} */ ([deed, t(`change.${deed}`)])),
    ...faces.map(([face, text]) => /** @type {Option} */ ([face, t("change.set", { face: text })])),
  ];
}

/** The changes as `reroll`, `remove` and `set` args, each absent if unused. @param {Changes} changes */
export function changeArgs(changes) {
  /** @type {{reroll?: number[], remove?: number[], set?: {die: number, face: number}[]}} */
  const args = {};
  for (const [index, change] of Object.entries(changes)) {
    if (typeof change === "number") (args.set ??= []).push({ die: Number(index), face: change });
    else if (change) (args[change] ??= []).push(Number(index));
  }
  return args;
}

/** @param {Seat} seat @param {object} draft @param {unknown} hasChange */
export function changeButton(seat, draft, hasChange) {
  return line(
    reasonField(seat, draft, { label: t("field.required_reason"), required: true }),
    submit(seat, t("apply"), { disabled: !hasChange }),
  );
}
