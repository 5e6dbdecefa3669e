// Rolling in one click: a character's last roll again, or one of their named rolls.

import { action } from "../actions.mjs";
import { h } from "../dom.mjs";
import { quoted } from "../events.mjs";
import { reasonOf } from "../fields.mjs";
import { icon } from "../icons.mjs";
import { priced } from "../points.mjs";
import { againOf, forecast, sendRoll } from "../rolling.mjs";
import { savedOf } from "../saved.mjs";
import { t } from "../text.mjs";

/** @import { Child, Props } from "../dom.mjs" */
/** @import { Seat } from "../seat.mjs" */
/** @import { Repeatable, Roll, RollContext } from "../../client/types.js" */

/** Above the roll form. @param {Seat} seat @param {string} character */
export function repeatButtons(seat, character) {
  const { game, options } = seat;
  const last = againOf(seat, character);
  const named = savedOf(seat, character, game.rollIntent).map((saved) => {
    const dragging = options.onDragSaved && {
      draggable: "true",
      ondragstart: (/** @type {DragEvent} */ event) => options.onDragSaved?.(event, saved),
    };
    const pressable = repeatButton(seat, character, saved, saved.name, { key: saved.id, class: "cr-saved" });
    return h("div.cr-repeat", { key: saved.id, ...dragging }, pressable);
  });
  const again = last && againLine(seat, character, last);
  return (
    (again || named.length > 0) &&
    h("div.cr-repeats", { role: "group", "aria-label": t("saved.quick") }, again, named)
  );
}

/** On the card of the roll that it would repeat. @param {Seat} seat @param {Roll} roll */
export function againButton(seat, roll) {
  const character = seat.view.characters[roll.rollers[0]];
  if (roll.open || !seat.view.sheets[character?.id] || seat.game.isBusy(seat, character)) return null;
  const last = againOf(seat, character.id);
  return last?.roll === roll.id && againLine(seat, character.id, last);
}

/** @param {Seat} seat @param {string} character @param {Repeatable} last */
function againLine(seat, character, last) {
  const label = [icon("again"), t("saved.again")];
  return h("div.cr-repeat", { key: "again" }, repeatButton(seat, character, last, label, { key: "again", class: "cr-again" }));
}

/**
 * The button, and beside it all that it will do. It takes the reason that is typed in the form.
 * @param {Seat} seat @param {string} character @param {Repeatable} roll @param {Child} label @param {Props} props
 */
function repeatButton(seat, character, roll, label, props) {
  const { game } = seat;
  const argsIn = (/** @type {RollContext} */ context) => game.repeatArgs(seat, character, roll, context);
  const args = argsIn({ target: seat.target ?? undefined, targets: seat.targets });
  if (!args) return action(seat, label, null, { ...props, reason: game.whyNoRepeat(seat, character, roll) });
  const slot = `repeat:${character}:${props.key}`;
  const { cost, refusal } = forecast(seat, slot, roll.intent, { ...args, character, reason: undefined }, { odds: false });
  const draft = game.rollChoices(seat, character) ?? {};
  const reason = reasonOf(draft);
  const sent = (/** @type {RollContext} */ context) => ({ ...(argsIn(context) ?? args), character, reason });
  const description = game.describeRoll(seat, character, roll);
  const whyNot = !seat.view.table.settings.paused && refusal;
  return [
    action(seat, priced(label, cost), () => sendRoll(seat, character, roll.intent, sent, draft), {
      ...props,
      "aria-description": whyNot || description || undefined,
      reason: whyNot,
    }),
    !whyNot && h("span.cr-described.cr-muted", null, description, reason && [" ", quoted(reason)]),
  ];
}
