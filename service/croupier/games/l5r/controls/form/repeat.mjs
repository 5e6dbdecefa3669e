// Rolling a check in one click: Again, and named rolls.

import { t } from "../../../../web/ui/text.mjs";
import { draftOf, hasItem, isAimed, isStanding } from "./draft.mjs";
import { actionName, ringName, skillName } from "../names.mjs";
import { areOpposed, othersThan } from "../pickers.mjs";

/** @import { Json, Repeatable, RollContext } from "../../../../web/client/types.js" */
/** @import { CheckArgs, Seat } from "../types.js" */

/** What Again keeps: nothing that spends or claims a point. @param {Json} sent */
export function repeatable(sent) {
  const { seize: _seize, exploit: _exploit, traits = [], ...args } = /** @type {CheckArgs} */ (sent);
  if (args.action === "initiative") return null;
  return { ...args, traits: traits.map(({ trait }) => ({ trait, turn: false })) };
}

/** @param {Seat} seat @param {string} id @param {Repeatable} roll @param {RollContext} context @returns {CheckArgs | null} */
export function repeatArgs(seat, id, roll, context) {
  const args = /** @type {CheckArgs} */ (roll.args);
  const { characters, sheets } = seat.view;
  const target = targetOf(seat, id, args, context);
  if (lacksItem(seat, id, args) || (!target && needsTarget(seat, id, roll))) return null;
  return {
    ...args,
    target,
    assist: args.assist?.filter((each) => each in characters),
    traits: args.traits?.filter(({ trait }) => trait in sheets[id].traits),
    secret: args.secret || Boolean(context.secret),
  };
}

/** @param {Seat} seat @param {string} id @param {Repeatable} roll */
export function whyNoRepeat(seat, id, { args }) {
  return lacksItem(seat, id, args) ? t("saved.outdated") : t("l5r.check.needs_target");
}

/** @param {Seat} seat @param {string} id @param {CheckArgs} args */
function lacksItem(seat, id, { item }) {
  return Boolean(item) && !hasItem(seat, id, item);
}

/**
 * Foundry's target or the form's, and otherwise the roll's own. One who has fallen is attacked again only by choice.
 * @param {Seat} seat @param {string} id @param {CheckArgs} args @param {RollContext} context
 */
function targetOf(seat, id, args, context) {
  const chosen = isAimed(args) ? (context.target ?? seat.target ?? draftOf(seat, id, null).target) : undefined;
  const own = isStanding(seat, args.target) ? args.target : undefined;
  return [chosen, own].find((each) => each && each !== id && each in seat.view.characters);
}

/**
 * A named attack is saved without its target, so it needs one whenever there is an opponent to choose.
 * @param {Seat} seat @param {string} id @param {Repeatable} roll
 */
function needsTarget(seat, id, roll) {
  const { target, action } = /** @type {CheckArgs} */ (roll.args);
  const hasOpponent = othersThan(seat, id).some(
    (each) => isStanding(seat, each.id) && areOpposed(each, seat.view.characters[id]),
  );
  return Boolean(target) || ("name" in roll && action === "attack" && hasOpponent);
}

/** @param {Seat} seat @param {string} id @param {Repeatable} roll */
export function describeRoll(seat, id, roll) {
  const args = repeatArgs(seat, id, roll, {}) ?? { .../** @type {CheckArgs} */ (roll.args), target: undefined };
  const { ring = "", skill, item = "", action = "other", target } = args;
  const { weapons, abilities } = seat.view.sheets[id];
  const what =
    (weapons[item] ?? abilities[item])?.name ?? (skill ? skillName(skill) : action !== "other" && actionName(action));
  const check = what ? t("l5r.labels.skill_and_ring", { skill: what, ring: ringName(ring) }) : ringName(ring);
  return target ? t("l5r.check.aimed", { check, target: seat.nameOf(target) }) : check;
}
