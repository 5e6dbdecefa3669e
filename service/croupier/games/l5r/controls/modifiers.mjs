// What changes a check's TN and dice, in words. The form and the card say it alike.

import { h } from "../../../web/ui/dom.mjs";
import { language, t, worded } from "../../../web/ui/text.mjs";

/** @import { Check } from "./types.js" */
/** @import { Extra, Helpers, ModifierView } from "./wire.js" */

/** @param {number} amount */
export function signed(amount) {
  return amount.toLocaleString(language(), { signDisplay: "always" }).replace("-", "−");
}

/** @param {Pick<Check, "tn" | "concealed">} check */
export function tnWords({ tn, concealed }) {
  return tn === null ? t("l5r.tn.unknown") : concealed ? t("l5r.tn.concealed", { tn }) : t("l5r.tn.is", { tn });
}

/** @param {ModifierView} modifier */
export function modifierWords({ amount, label }) {
  return t("l5r.tn.modifier", { amount: signed(amount), cause: worded(label) });
}

/** @param {ModifierView[]} modifiers */
export function modifierBadges(modifiers) {
  return modifiers.map((each) =>
    h("span.cr-badge", { class: each.amount > 0 ? "cr-warn" : "cr-good" }, modifierWords(each)),
  );
}

/** All but the TN, which is among the modifiers. @param {Partial<Extra> | undefined} extra */
export function extraWords(extra = {}) {
  return Object.entries(extra).map(
    ([name, amount]) => name !== "tn" && amount !== 0 && t(`l5r.extra.${name}.is`, { amount: signed(amount) }),
  );
}

/** @param {{assist?: string[], helpers?: Partial<Helpers>}} check */
export function helpWords({ assist = [], helpers: { skilled = 0, unskilled = 0 } = {} }) {
  const count = assist.length + skilled + unskilled;
  return count > 0 && t("l5r.check.assistants", { count });
}
