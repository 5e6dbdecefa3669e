// The names of rings, skills, actions and conditions.

import { compareText, named } from "../../../web/ui/text.mjs";
import { RINGS, SKILL_GROUPS } from "./constants.mjs";

/** @import { Option } from "../../../web/ui/fields.mjs" */

export { RINGS, SKILL_GROUPS };

/** @type {string[]} */
export const SKILLS = Object.values(SKILL_GROUPS).flat();

/** @param {string} id */
export const ringName = (id) => named("l5r.labels.ring", id);
/** @param {string} id */
export const skillName = (id) => named("l5r.labels.skill", id);
/** @param {string} id */
export const actionName = (id) => named("l5r.labels.action", id);
/** @param {string} id */
export const conditionName = (id) => named("l5r.labels.condition", id);
/** A kind of trait, technique or damage, a quality, a grip or a group of skills. @param {string} id */
export const term = (id) => named("l5r.term", id);

/** @template {string} Id @param {readonly Id[]} ids @param {(id: Id) => string} name @returns {Option<Id>[]} */
export function optionsOf(ids, name) {
  return ids.map((id) => [id, name(id)]);
}

/** In the order of their names. @param {string[]} [ids] */
export function skillOptions(ids = SKILLS) {
  return optionsOf([...new Set(ids)], skillName).sort(([, one], [, other]) => compareText(one, other));
}
