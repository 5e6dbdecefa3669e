// What a draft comes to: the weapon, skill, action and targets that follow from it, and the args to send.

import { hasText, t } from "../../../../web/ui/text.mjs";
import { COMMON_WEAPONS } from "../constants.mjs";
import { abilityOf, takesWeapon, weaponOf } from "../techniques/rows.mjs";
import { traitArgs } from "./traits.mjs";

/** @import { RollContext } from "../../../../web/client/types.js" */
/** @import { CheckArgs, Seat } from "../types.js" */
/** @import { Technique } from "../techniques/rows.mjs" */
/** @import { Sheet } from "../wire.js" */
/** @import { Draft } from "./draft.mjs" */
/** @typedef {ReturnType<typeof planOf>} Plan */

/** @param {Seat} seat @param {string} id @param {Draft} draft @param {CheckArgs} [fixed] What a call leaves no choice about. */
export function planOf(seat, id, draft, fixed = {}) {
  const sheet = seat.view.sheets[id];
  const strike = seat.view.table.weapon_defaults;
  const ability = abilityOf(sheet, draft.technique);
  const item = draft.action === "initiative" ? undefined : weaponFor(sheet, draft, ability);
  const weapon = weaponOf(sheet, item);
  const usualSkill = ability?.skill ?? (weapon && (weapon.skill ?? strike.skill));
  const skills = ability?.skills?.length ? ability.skills : draft.skills;
  const action = fixed.action ?? draft.action ?? ability?.action ?? (weapon ? strike.action : "other");
  const vigilance = !fixed.roll && (draft.vigilance ?? ability?.tn === "vigilance");
  const effect = ability
    ? (ability.does ?? ability.effect?.type)
    : weapon && action === "attack"
      ? "damage"
      : undefined;
  const isFriendly = effect === "heal" || effect === "calm" || (action === "support" && effect !== "damage");
  const isHostile =
    effect === "damage" || (ability && !effect) || action === "attack" || action === "scheme" || vigilance;
  // A technique that is taken off vigilance needs a number, or the service would go back to that.
  const needsTn = ability?.tn === "vigilance" || (weapon && action === "attack" && !draft.isAtDefaultTn);
  return {
    sheet,
    ability,
    item,
    weapon,
    usualSkill,
    /** If there are any, the skill is one of these. */
    skills,
    skill: fixed.skill ?? (usualSkill ? (draft.otherSkill ?? usualSkill) : skillAmong(skills, sheet, draft.skill)),
    action,
    usualTn: typeof ability?.tn === "number" ? ability.tn : needsTn ? strike.tn : undefined,
    vigilance,
    effect,
    /** Which of the draft's lists holds the targets, if the check has any. */
    side: isFriendly ? /** @type {const} */ ("friends") : isHostile ? /** @type {const} */ ("foes") : null,
    takesSeveral: Boolean(ability) && ability?.most_targets !== 1 && (!weapon || draft.hasSeveralFoes),
  };
}

/** The one that is chosen if it is allowed, and otherwise the best that is. @param {string[]} allowed @param {Sheet} sheet @param {string | null} chosen */
function skillAmong(allowed, { skills }, chosen) {
  if (!allowed.length || (chosen && allowed.includes(chosen))) return chosen ?? undefined;
  return allowed.reduce((best, each) => ((skills[each] ?? 0) > (skills[best] ?? 0) ? each : best));
}

/** The weapon that is chosen stays chosen under a technique that has no use for it. @param {Sheet} sheet @param {Draft} draft @param {Technique} [ability] */
function weaponFor(sheet, draft, ability) {
  const chosen = draft.weapon && weaponOf(sheet, draft.weapon) ? draft.weapon : undefined;
  const isUnknown = ability && !ability.kind && !ability.effect;
  if (!ability || isUnknown) return chosen;
  if (!takesWeapon(ability)) return undefined;
  if (ability.skill === "unarmed" && weaponOf(sheet, chosen)?.skill !== "unarmed")
    return Object.keys(COMMON_WEAPONS)[0];
  const readied = Object.keys(sheet.weapons).filter((each) => sheet.weapons[each].readied);
  return chosen ?? readied.find((each) => (sheet.weapons[each].skill ?? "melee") === ability.skill) ?? readied[0];
}

/** @param {Seat} seat @param {string} id @param {Draft} draft @param {Plan} plan @param {RollContext} [context] */
export function targetsOf(seat, id, draft, { side, takesSeveral }, context = {}) {
  if (!side) return [];
  const chosen = draft[side] ?? seat.targets;
  const all = chosen.length || draft.friends ? chosen : (context.targets ?? []);
  const there = all.filter((each) => each in seat.view.characters && (side === "friends" || each !== id));
  return takesSeveral ? there : there.slice(0, 1);
}

/** @param {Seat} seat */
export function mayChangeDice(seat) {
  return seat.isGm || seat.view.table.settings.players_modify_dice;
}

/** Undefined if every one is empty or 0. @param {Record<string, number | null>} numbers */
function filledIn(numbers) {
  const entries = Object.entries(numbers).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return entries.length ? /** @type {Record<string, number>} */ (Object.fromEntries(entries)) : undefined;
}

/**
 * The draft as args, without whatever has left the sheet or the table since it was chosen.
 * @param {Seat} seat @param {string} id @param {Draft} draft @param {CheckArgs} [fixed] @param {RollContext} [context]
 * @returns {CheckArgs}
 */
export function argsOf(seat, id, draft, fixed = {}, context = {}) {
  const plan = planOf(seat, id, draft, fixed);
  const { sheet, ability, item, weapon, action } = plan;
  const grip = draft.grips[item ?? ""];
  const targets = targetsOf(seat, id, draft, plan, context);
  return {
    ring: draft.ring ?? undefined,
    skill: plan.skill,
    action,
    item,
    grip: grip && weapon?.grips?.[grip] ? grip : undefined,
    technique: ability && draft.technique ? draft.technique : undefined,
    tn: fixed.roll ? undefined : plan.vigilance ? "vigilance" : (draft.tn ?? plan.usualTn),
    targets: targets.length ? targets : undefined,
    assist: draft.assist.filter((each) => each !== id && each in seat.view.characters),
    ...traitArgs(sheet, draft),
    seize: draft.seize,
    secret: draft.secret || Boolean(context.secret),
    squad: draft.squad || undefined,
    surprised: (action === "initiative" && draft.surprised) || undefined,
    finishing: (action === "attack" && draft.finishing) || undefined,
    ...(mayChangeDice(seat) && { helpers: filledIn(draft.helpers), extra: filledIn(draft.extra) }),
    ...fixed,
  };
}

/** What rolling will do to whom, such as "Attack the toll keeper". Null for a check that reaches nobody. @param {Seat} seat @param {Plan} plan @param {CheckArgs} args */
export function consequenceOf(seat, { effect, side }, { targets = [], finishing }) {
  const names = targets.map((each) => seat.nameOf(each));
  if (!names.length) return effect && hasText(`l5r.deed.${effect}_self`) ? t(`l5r.deed.${effect}_self`) : null;
  if (finishing) return t("l5r.deed.finishing", { names });
  return t(`l5r.deed.${effect && effect !== "none" ? effect : side === "friends" ? "support" : "against"}`, { names });
}
