// Rolling a check in one click: Again, and named rolls.

import { t } from "../../../../web/ui/text.mjs";
import { signed } from "../modifiers.mjs";
import { actionName, ringName, skillName } from "../names.mjs";
import { areOpposed, isStanding, othersThan } from "../pickers.mjs";
import { abilityOf, weaponOf } from "../techniques/rows.mjs";
import { draftFrom, draftOf } from "./draft.mjs";
import { optionWords } from "./outlook.mjs";
import { argsOf, consequenceOf, planOf } from "./plan.mjs";

/** @import { Json, Repeatable, RollContext } from "../../../../web/client/types.js" */
/** @import { CheckArgs, Seat } from "../types.js" */

/** What Again keeps: what was attempted, and none of that one roll's options. @param {Json} sent */
export function repeatable(sent) {
  const { ring, skill, action, item, grip, technique, tn, finishing } = /** @type {CheckArgs} */ (sent);
  if (action === "initiative" || finishing) return null;
  return { ring, skill, action, item, grip, technique, tn: typeof tn === "number" ? undefined : (tn ?? "default") };
}

/** The roll's own choices, with the targets and the Seize that the form has now. @param {Seat} seat @param {string} id @param {Repeatable} roll */
function draftFor(seat, id, roll) {
  const { foes, friends, hasSeveralFoes, seize } = draftOf(seat, id);
  const own = draftFrom(seat, id, "name" in roll ? { tn: "default", ...roll.args } : roll.args);
  return { ...own, foes, friends, hasSeveralFoes, seize: seize || own.seize };
}

/** @param {Seat} seat @param {string} id @param {Repeatable} roll @param {RollContext} context @returns {CheckArgs | null} */
export function repeatArgs(seat, id, roll, context) {
  const draft = draftFor(seat, id, roll);
  const args = argsOf(seat, id, draft, {}, context);
  const { effect, vigilance } = planOf(seat, id, draft);
  const lacksTarget = !args.targets && (vigilance || (effect === "damage" && hasOpponent(seat, id)));
  return lacksTarget || isOutdated(seat, id, roll.args) ? null : args;
}

/** @param {Seat} seat @param {string} id @param {Repeatable} roll */
export function whyNoRepeat(seat, id, { args }) {
  return isOutdated(seat, id, args) ? t("saved.outdated") : t("l5r.check.needs_target");
}

/** Whether its weapon or technique has left the sheet. @param {Seat} seat @param {string} id @param {CheckArgs} args */
function isOutdated(seat, id, { item, technique }) {
  const sheet = seat.view.sheets[id];
  return [item, technique].some((each) => each && !weaponOf(sheet, each) && !abilityOf(sheet, each));
}

/** @param {Seat} seat @param {string} id */
function hasOpponent(seat, id) {
  return othersThan(seat, id).some((each) => isStanding(seat, each.id) && areOpposed(each, seat.view.characters[id]));
}

/** All that it will do, such as "Katana (Fire) · Attack the toll keeper · Seize the Moment". @param {Seat} seat @param {string} id @param {Repeatable} roll */
export function describeRoll(seat, id, roll) {
  const draft = draftFor(seat, id, roll);
  const [plan, args] = [planOf(seat, id, draft), argsOf(seat, id, draft)];
  const { ability, weapon, skill, action, usualTn } = plan;
  // The consequence names a common action such as Persuade, so its skill is named here.
  const what =
    (ability?.does ? null : (ability ?? weapon)?.name) ??
    (skill ? skillName(skill) : action !== "other" && actionName(action));
  const ring = ringName(args.ring ?? "");
  const parts = [
    what ? t("l5r.labels.skill_and_ring", { skill: what, ring }) : ring,
    ability && weapon?.name,
    consequenceOf(seat, plan, args),
    typeof args.tn === "number" && args.tn !== usualTn && t("l5r.tn.is", { tn: args.tn }),
    args.extra?.tn && t("l5r.extra.tn.is", { amount: signed(args.extra.tn) }),
    ...optionWords(plan, args),
    args.seize && t("l5r.odds.seize"),
  ];
  return parts.filter(Boolean).join(" · ");
}
