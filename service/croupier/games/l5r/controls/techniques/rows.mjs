// The weapons and techniques that a character can use: those on their sheet, and those that everyone has.

import { t } from "../../../../web/ui/text.mjs";
import { COMMON_ABILITIES, COMMON_WEAPONS } from "../constants.mjs";
import { term } from "../names.mjs";

/** @import { Seat } from "../types.js" */
/** @import { Ability, CheckView, Effect, Sheet, Weapon } from "../wire.js" */
/** @typedef {Ability & {does?: CheckView["effect"], most_targets?: number, skills?: string[]}} Technique Only a common one has these. */

/** @template {{name: string}} Row @param {object} common @param {string} id @returns {Row | undefined} */
function commonRow(common, id) {
  const row = Object.hasOwn(common, id) && Reflect.get(common, id);
  return row ? { ...row, name: t(`l5r.labels.${id}`) } : undefined;
}

/** @param {Sheet} sheet @param {string | null | undefined} id @returns {Weapon | undefined} */
export function weaponOf(sheet, id) {
  return id ? (sheet.weapons[id] ?? commonRow(COMMON_WEAPONS, id)) : undefined;
}

/** @param {Sheet} sheet @param {string | null | undefined} id @returns {Technique | undefined} */
export function abilityOf(sheet, id) {
  return id ? (sheet.abilities[id] ?? commonRow(COMMON_ABILITIES, id)) : undefined;
}

/** @param {Ability} ability */
export function hasCheck({ skill, tn }) {
  return Boolean(skill || tn);
}

/** Whether a technique is made with a weapon, so that choosing it takes one up. @param {Ability} ability */
export function takesWeapon({ kind, effect }) {
  return kind === "kata" || (effect?.type !== "none" && ["damage", "deadliness"].includes(String(effect?.base)));
}

/** Such as "Deals supernatural damage: the ring, +1 for each bonus success". @param {Effect | undefined} effect */
export function effectWords(effect) {
  if (!effect) return t("l5r.technique.untold");
  const { type, base, per_bonus: count, damage_kind: kind } = effect;
  if (type === "none") return t("l5r.technique.does.none");
  const start = typeof base === "number" ? String(base) : t(`l5r.technique.base_is.${base}`);
  const amount = count ? t("l5r.technique.plus_bonus", { base: start, count }) : start;
  return t(`l5r.technique.does.${type}`, { amount, kind: term(kind) });
}

/**
 * Ask a technique's owner what it does. The dialog is downloaded when it is first needed.
 * @param {Seat} seat @param {string} character @param {string} id @param {{startsWithCheck: boolean}} how
 */
export async function askAbout(seat, character, id, how) {
  const module = await import("./tell.mjs").catch(() => seat.complain(t("connection.no_controls")));
  return module?.askWhatItDoes(seat, character, id, how);
}
