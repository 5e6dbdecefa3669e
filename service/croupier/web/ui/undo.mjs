// Undoing an action or a whole roll. The service lists all that goes with it, and undoes all of that or none.

import { Refusal } from "../client/connection.mjs";
import { cancel, form, line, submit } from "./actions.mjs";
import { h } from "./dom.mjs";
import { reasonField, reasonOf } from "./fields.mjs";
import { Seat } from "./seat.mjs";
import { t, worded } from "./text.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { UndoneAction } from "../client/wire.js" */
/** @import { Child } from "./dom.mjs" */
/** @typedef {{actions?: UndoneAction[]}} Listing */
/** @typedef {{seq: number, action?: string, text: string} | {roll: string, text: string}} Undoable */

/**
 * @param {Connection} connection
 * @param {Undoable} wanted
 * @param {Element} host The dialog is put inside it while it is open.
 * @returns {Promise<boolean>} Whether `wanted` was undone.
 */
export async function confirmUndo(connection, wanted, host) {
  const seat = new Seat(connection, () => null);
  host.append(seat.element);
  try {
    return await askUndo(seat, wanted);
  } finally {
    seat.destroy();
  }
}

/** @param {Seat} seat @param {Undoable} wanted */
export async function askUndo(seat, { text, ...which }) {
  const draft = {};
  /** All that would be undone, as the service last said. @type {UndoneAction[]} */
  let actions = [];
  /** Why nothing can be. @type {Refusal | null} */
  let objection = null;
  /** @param {unknown} error */
  const hear = (error) => {
    if (!(error instanceof Refusal)) throw error;
    const listed = /** @type {Listing} */ (error.error).actions;
    [actions, objection] = listed ? [listed, null] : [[], error];
  };
  const look = async () => {
    await seat.connection.query("preview", { name: "gm.undo", args: which }).then((preview) => {
      [actions, objection] = [/** @type {Listing} */ (preview).actions ?? [], null];
    }, hear);
    seat.redraw();
  };
  await look();

  let isSending = false;
  const stopLooking = seat.connection.on("update", () => isSending || look());
  const title = "roll" in which ? t("undo.roll_title") : t("undo.title");
  const undone = await seat.dialog(title, (close) => {
    const dependents = actions.filter((each) => each.is_dependent);
    const chosen = actions.filter((each) => !each.is_dependent);
    const undo = async () => {
      const args = { ...which, reason: reasonOf(draft), dependents: dependents.map(({ seq }) => seq) };
      isSending = true;
      await seat.connection.intent("gm.undo", args).then(() => close(true), hear);
      isSending = false;
      seat.redraw();
    };
    if (objection) {
      return [
        h("p.cr-notice", null, text),
        h("p.cr-notice.cr-warn", { role: "alert" }, objection.message),
        h("div.cr-row", null, cancel(close)),
      ];
    }
    return form(
      title,
      undo,
      chosen.length > 1 ? h("div.cr-notice", null, byRoll(chosen)) : h("p.cr-notice", null, text),
      dependents.length > 0 &&
        h("div.cr-notice.cr-warn", { role: "alert" }, h("b", null, t("undo.conflict")), byRoll(dependents)),
      line(reasonField(seat, draft)),
      h("div.cr-row", null, submit(seat, dependents.length ? t("undo.all") : t("undo.undo")), cancel(close)),
    );
  });
  stopLooking();
  return Boolean(undone);
}

/** A list in which the later actions of a roll sit under its first. @param {UndoneAction[]} actions */
function byRoll(actions) {
  /** @type {Map<string | number, UndoneAction[]>} */
  const groups = new Map();
  for (const each of actions) {
    const key = each.roll ?? each.seq;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  /** @param {UndoneAction[]} group @returns {Child} */
  const item = ([first, ...later]) => {
    const steps = later.map((each) => item([each]));
    return h("li", { key: first.seq }, worded(first), steps.length > 0 && h("ul", null, steps));
  };
  return h("ul", null, [...groups.values()].map(item));
}
