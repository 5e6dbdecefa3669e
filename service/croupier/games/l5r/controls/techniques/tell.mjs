// Asking a technique's owner what it does. The answers go on the sheet, so they are asked for once.

import { button, form, line, submit } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { checkField } from "../../../../web/ui/fields.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { actionName, ringName, skillName } from "../names.mjs";
import { folded } from "../sheet/parts.mjs";
import { costFields, detailFields, effectFields } from "./fields.mjs";
import { hasCheck } from "./rows.mjs";

/** @import { Seat } from "../types.js" */
/** @import { Ability } from "../wire.js" */

/**
 * @param {Seat} seat @param {string} character @param {string} id
 * @param {{startsWithCheck: boolean}} how Whether an untold one that names no check is taken to need one.
 * @returns {Promise<Ability | null>} What was told, or null if the owner left it for later.
 */
export async function askWhatItDoes(seat, character, id, { startsWithCheck }) {
  const known = seat.view.sheets[character].abilities[id];
  const check = hasCheck(known) ? { skill: known.skill, tn: known.tn } : { tn: seat.view.table.weapon_defaults.tn };
  const guess = known.effect ? {} : await guessAt(seat, character, id);
  /** @type {Ability} */
  const draft = structuredClone({ ...(known.effect || !startsWithCheck ? {} : check), ...guess, ...known });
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
      h(
        "div.l5r-form",
        null,
        effectFields(draft),
        line(costFields(draft), needsCheckField(draft, check)),
        folded(seat, draft, t("l5r.technique.details"), detailWords(draft), () => detailFields(draft)),
      ),
      !hasCheck(draft) && draft.effect?.type !== "none" && h("p.cr-muted", null, t("l5r.technique.no_check")),
      h(
        "div.cr-roll-bar",
        null,
        submit(seat, t("save"), { disabled: !draft.effect }),
        button(known.effect ? t("cancel") : t("l5r.technique.later"), () => close(null)),
      ),
    );
  });
}

/** @param {Ability} ability @param {Pick<Ability, "skill" | "tn">} check What ticking it restores. */
function needsCheckField(ability, check) {
  const isOn = hasCheck(ability);
  const oninput = () => Object.assign(ability, isOn ? { skill: undefined, tn: undefined } : check);
  return checkField(t("l5r.technique.needs_check"), { isOn }, "isOn", { oninput });
}

/** What the folded fields hold. @param {Ability} ability */
function detailWords({ action, ring, skill, tn, effect }) {
  const parts = [
    action && actionName(action),
    skill && skillName(skill),
    ring && ringName(ring),
    tn && (tn === "vigilance" ? t("l5r.check.against_vigilance") : t("l5r.tn.is", { tn })),
    effect?.type !== "none" && effect?.per_bonus && t("l5r.technique.bonus", { count: effect.per_bonus }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The service's guess from the technique's kind and skill. @param {Seat} seat @param {string} character @param {string} ability */
async function guessAt(seat, character, ability) {
  const args = { character, ability };
  const preview = await seat.attempt(null, () => seat.connection.query("preview", { name: "ability.tell", args }));
  return /** @type {Partial<Ability>} */ (preview ?? {});
}
