// A call to several characters, as one card with their results side by side.

import { smallDie } from "../../../../web/ui/dice.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { checkName, purposeLine } from "./card.mjs";
import { faceOf } from "../dice.mjs";
import { modifierBadges, tnWords } from "../modifiers.mjs";
import { actionName, skillName } from "../names.mjs";
import { initiative, outcomeLine } from "./outcome.mjs";
import { ringSymbol } from "../symbols.mjs";

/** @import { Check, Seat } from "../types.js" */

/** @param {Check[]} checks */
export function groupTitle(checks) {
  const [{ skill, action }] = checks;
  if (checks.every((each) => each.action === "initiative")) return actionName(action ?? "");
  const isShared = skill && checks.every((each) => each.skill === skill);
  return isShared ? t("l5r.call.group_of", { skill: skillName(skill) }) : t("l5r.call.group");
}

/** @param {Check[]} checks */
export function groupBadges(checks) {
  // A rolled check's TN counts its own modifiers.
  const plain = checks.find(({ step }) => step === "called") ?? checks.find(({ modifiers }) => !modifiers.length);
  return [plain && tnWords(plain), groupSummary(checks)];
}

/** @param {Check[]} checks */
export function groupSummary(checks) {
  const finished = checks.filter(({ outcome, action }) => outcome && action !== "initiative");
  const count = finished.filter(({ outcome }) => outcome?.success).length;
  return finished.length > 0 && t("l5r.call.succeeded", { count, of: checks.length });
}

/** @param {Check} check */
export function groupCell(check) {
  const { ring, dice, outcome, step, modifiers } = check;
  if (step === "called") return h("p.cr-muted", null, t("l5r.call.not_rolled"));
  if (outcome?.initiative !== undefined)
    return h("p.l5r-outcome.l5r-figure", null, ring && ringSymbol(ring), initiative(outcome));
  const shown = dice.filter(({ kept }) => kept || !outcome);
  return [
    h("p.l5r-figure.cr-muted", null, ring && ringSymbol(ring), checkName(check)),
    modifiers.length > 0 && h("p.cr-row", null, h("span.cr-badge", null, tnWords(check)), modifierBadges(modifiers)),
    shown.length > 0 &&
      h(
        "p.l5r-small-dice",
        null,
        shown.map(({ kind, face }) => smallDie(faceOf(kind, face))),
      ),
    outcomeLine(check),
  ];
}

/** @param {Seat} _seat @param {Check[]} checks */
export function groupBody(_seat, checks) {
  return purposeLine(checks.find(({ purpose }) => purpose) ?? checks[0]);
}
