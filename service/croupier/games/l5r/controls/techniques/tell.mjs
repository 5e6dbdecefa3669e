// Asking a technique's owner what it does. The answers go on the sheet, so they are asked for once.

import { button, form, line, submit } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { checkFields, costFields, effectFields } from "./fields.mjs";
import { hasCheck } from "./rows.mjs";

/** @import { Seat } from "../types.js" */
/** @import { Ability } from "../wire.js" */

/**
 * @param {Seat} seat @param {string} character @param {string} id
 * @param {Pick<Ability, "skill" | "tn">} check The form's, for a technique that names none.
 * @returns {Promise<Ability | null>} What was told, or null if the owner left it for later.
 */
export async function askWhatItDoes(seat, character, id, check) {
  const known = seat.view.sheets[character].abilities[id];
  const guess = known.effect ? {} : await guessAt(seat, character, id);
  /** @type {Ability} */
  const draft = structuredClone({ ...(known.effect || hasCheck(known) ? {} : check), ...guess, ...known });
  const title = t("l5r.technique.ask", { name: known.name });
  return seat.dialog(title, (close) => {
    const tell = async () => {
      const { effect, cost, per, kind = null, action = null, ring = null, skill = null, tn = null } = draft;
      const told = { effect, cost, per, kind, action, ring, skill, tn };
      if (await seat.send("ability.tell", { character, ability: id, ...told })) close(draft);
    };
    return form(
      title,
      tell,
      h("p.cr-muted", null, t("l5r.technique.ask_hint")),
      h("div.l5r-form.l5r-tell", null, effectFields(draft), checkFields(draft), line(costFields(draft))),
      !hasCheck(draft) && h("p.cr-muted", null, t("l5r.technique.no_check")),
      h(
        "div.cr-roll-bar",
        null,
        submit(seat, t("save"), { disabled: !draft.effect }),
        button(known.effect ? t("cancel") : t("l5r.technique.later"), () => close(null)),
      ),
    );
  });
}

/** The service's guess from the technique's kind and skill. @param {Seat} seat @param {string} character @param {string} ability */
async function guessAt(seat, character, ability) {
  const args = { character, ability };
  const preview = await seat.attempt(null, () => seat.connection.query("preview", { name: "ability.tell", args }));
  return /** @type {Partial<Ability>} */ (preview ?? {});
}
