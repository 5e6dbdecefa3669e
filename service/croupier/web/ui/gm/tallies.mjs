// The GM's controls of tallies: counting up and down, and making, editing and removing one.

import { newId } from "../../client/frames.mjs";
import { action, button, cancel, form, formTool, line, stepper, submit } from "../actions.mjs";
import { h } from "../dom.mjs";
import { checkField, nameField, numberField } from "../fields.mjs";
import { icon } from "../icons.mjs";
import { tallyBar } from "../tallies.mjs";
import { t } from "../text.mjs";

/** @import { Seat } from "../seat.mjs" */
/** @import { Tally } from "../../client/types.js" */
/** @typedef {ReturnType<typeof draftOf>} Draft */

/** @param {Seat} seat */
export function gmTallyBar(seat) {
  return tallyBar(seat, (tally, title, count) => {
    const { id, name, value, hidden, secret_goal: isGoalSecret, goal } = tally;
    const secret = hidden ? t("party.hidden") : isGoalSecret && goal && value < goal && t("tally.goal_is_secret");
    const label = [title, secret && h("span.cr-badge", null, icon("hidden"), " ", secret)];
    return [
      button(label, () => edit(seat, tally), { class: "cr-opener", title: t("tally.edit") }),
      stepper(seat, count, (add) => ["tally.add", { tally: id, add }], {
        less: t("tally.less", { name }),
        more: t("tally.more", { name }),
        isLeast: value === 0,
      }),
    ];
  });
}

/** @param {Seat} seat */
export function newTallyTool(seat) {
  return formTool(seat, {
    key: "tally",
    label: t("tally.new"),
    hint: t("tally.hint"),
    blank: () => draftOf({}),
    fields: (draft) => [fields(seat, draft), line(submit(seat, t("add")))],
    send: (draft) => put(seat, newId(), draft),
  });
}

/** @param {Partial<Tally>} tally */
function draftOf({ name = "", goal, hidden = false, secret_goal = false }) {
  return { name, goal: goal ?? null, hidden, secret_goal };
}

/** @param {Seat} seat @param {Draft} draft */
function fields(seat, draft) {
  return [
    line(nameField(seat, t("sheet.name"), draft), numberField(t("tally.goal"), draft, "goal", { min: 1 })),
    line(
      checkField(t("party.hide"), draft, "hidden"),
      checkField(t("tally.secret_goal"), draft, "secret_goal", { disabled: !draft.goal || draft.hidden }),
    ),
  ];
}

/** @param {Seat} seat @param {string} id @param {Draft} draft */
function put(seat, id, draft) {
  return seat.send("tally.put", { ...draft, id, name: draft.name.trim() });
}

/** @param {Seat} seat @param {Tally} tally */
function edit(seat, tally) {
  const draft = draftOf(tally);
  const title = t("tally.edit");
  return seat.dialog(title, (close) => {
    const remove = async () => (await seat.send("tally.remove", { tally: tally.id })) && close(true);
    return form(
      title,
      async () => (await put(seat, tally.id, draft)) && close(true),
      fields(seat, draft),
      h("div.cr-row", null, submit(seat, t("save")), cancel(close), action(seat, t("remove"), remove, { class: "cr-danger" })),
    );
  });
}
