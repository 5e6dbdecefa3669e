// A call to several characters, as one card with their results side by side.

import { smallDie } from "../../../../web/ui/dice.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { quoted } from "../../../../web/ui/events.mjs";
import { compareText, t } from "../../../../web/ui/text.mjs";
import { checkName, purposeLine } from "./card.mjs";
import { faceOf } from "../dice.mjs";
import { modifierBadges, tnWords } from "../modifiers.mjs";
import { actionName, skillName } from "../names.mjs";
import { initiative, outcomeLine } from "./outcome.mjs";
import { ringSymbol } from "../symbols.mjs";

/** @import { Check, Seat } from "../types.js" */

/** @param {Check[]} checks */
export function groupTitle(checks) {
  const [{ skill, action, contest }] = checks;
  if (checks.every((each) => each.action === "initiative")) return actionName(action ?? "");
  const kind = contest ? "contest" : "group";
  const isShared = skill && checks.every((each) => each.skill === skill);
  return isShared ? t(`l5r.call.${kind}_of`, { skill: skillName(skill) }) : t(`l5r.call.${kind}`);
}

/** The call's TN as it is now. A check that was rolled against another shows its own. @param {Check[]} checks */
export function groupBadges(checks) {
  const [{ call_tn: tn = null, concealed }] = checks;
  return [tnWords({ tn, concealed }), resultWords(checks)];
}

/** @param {Check[]} checks */
function resultWords(checks) {
  const winners = checks.filter(({ winner }) => winner).map(({ name }) => name);
  if (checks[0].contest) return winners.length > 0 && t("l5r.call.wins", { names: winners, count: winners.length });
  const finished = checks.filter(({ outcome, action }) => outcome && action !== "initiative");
  const count = finished.filter(({ outcome }) => outcome?.success).length;
  return finished.length > 0 && t("l5r.call.succeeded", { count, of: checks.length });
}

/** @param {Check[]} checks */
export function groupSummary(checks) {
  const purpose = checks.find((check) => check.purpose)?.purpose;
  const scores = groupOrder(checks).flatMap(({ name, outcome }) =>
    outcome?.initiative === undefined ? [] : `${name} ${outcome.initiative}`,
  );
  return [resultWords(checks) || scores.join(" · "), purpose && [" ", quoted(purpose)]];
}

/** A contest is ranked, and so is initiative. Otherwise, and among equals, they go by name. @param {Check[]} checks */
export function groupOrder(checks) {
  const rank = (/** @type {Check} */ { place, outcome }) => place ?? -(outcome?.initiative ?? -checks.length - 1);
  return checks.toSorted((one, other) => rank(one) - rank(other) || compareText(one.name, other.name));
}

/** @param {Check} check */
function placeMark({ place, winner }) {
  const words = winner ? t("l5r.call.winner") : place && t("l5r.call.place", { place });
  return words && h("p.l5r-place", { class: winner && "l5r-winner" }, words);
}

/** @param {Check} check */
export function groupCell(check) {
  const { ring, dice, outcome, step, modifiers } = check;
  if (step === "called") return h("p.cr-muted", null, t("l5r.call.not_rolled"));
  if (outcome?.initiative !== undefined)
    return h("p.l5r-outcome.l5r-figure", null, ring && ringSymbol(ring), initiative(outcome));
  const shown = dice.filter(({ kept }) => kept || !outcome);
  return [
    placeMark(check),
    h("p.l5r-figure.cr-muted", null, ring && ringSymbol(ring), checkName(check)),
    (modifiers.length > 0 || check.tn !== (check.call_tn ?? null)) &&
      h("p.cr-row", null, h("span.cr-badge", null, tnWords(check)), modifierBadges(modifiers)),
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
