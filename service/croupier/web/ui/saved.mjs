// Named rolls and named dice changes. The service keeps them, so they follow their owner to every device.

import { action, button, cancel, form, line, submit } from "./actions.mjs";
import { h } from "./dom.mjs";
import { nameField } from "./fields.mjs";
import { compareText, t } from "./text.mjs";

/** @import { Props } from "./dom.mjs" */
/** @import { Seat } from "./seat.mjs" */
/** @import { Json, Repeatable } from "../client/types.js" */

/** Args without those that belong to one occasion. @param {Json} args @returns {Json} */
export function withoutOccasion({ character, roll, reason, ...args }) {
  return args;
}

/** A character's saved entries, by name. @param {Seat} seat @param {string} character @param {string | null} [intent] Only those of this intent. */
export function savedOf(seat, character, intent) {
  return Object.values(seat.view.saved)
    .filter((each) => each.character === character && (intent === undefined || each.intent === intent))
    .sort((a, b) => compareText(a.name, b.name));
}

/**
 * One button for each of a character's named changes of a roll. The name is sent as the reason.
 * @param {Seat} seat @param {string} character @param {string} intent @param {Json} fixed The args of this occasion, such as `roll`.
 */
export function savedButtons(seat, character, intent, fixed) {
  return savedOf(seat, character, intent).map(({ id, name, args }) =>
    action(seat, name, () => seat.send(intent, { ...args, ...fixed, reason: name }), { key: id, class: "cr-saved" }),
  );
}

/**
 * Asks for a name, and saves an intent under it.
 * @param {Seat} seat
 * @param {Repeatable & {character: string, name?: string}} entry `name` is a suggestion.
 * @param {Props} [props]
 */
export function saveButton(seat, { character, intent, args, name = "" }, props) {
  const title = t("saved.title");
  const askName = () => {
    const draft = { name };
    seat.dialog(title, (close) => {
      const entry = { character, intent, args: withoutOccasion(args), name: draft.name.trim() };
      const isTaken = savedOf(seat, character).some((each) => each.name === entry.name);
      return form(
        title,
        async () => (await seat.send("saved.put", entry)) && close(true),
        h("p.cr-muted", null, t("saved.hint")),
        line(nameField(seat, t("sheet.name"), draft)),
        h("div.cr-row", null, submit(seat, isTaken ? t("saved.replace") : t("save")), cancel(close)),
      );
    });
  };
  return action(seat, t("saved.save_as"), askName, { class: "cr-quiet", ...props });
}

/** Lists a character's saved entries, to remove some. @param {Seat} seat @param {string} character */
export function savedTool(seat, character) {
  const rows = savedOf(seat, character).map(({ id, name }) =>
    h(
      "li.cr-entry",
      { key: id },
      h("span.cr-grow", null, name),
      button(t("remove"), () => seat.send("saved.remove", { saved: id }), {
        class: "cr-quiet",
        "aria-label": t("saved.remove", { name }),
      }),
    ),
  );
  return rows.length > 0 && { key: "saved", label: t("saved.manage"), render: () => h("ul.cr-log", null, rows) };
}
