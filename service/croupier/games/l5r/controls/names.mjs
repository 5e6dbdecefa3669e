// The rings, skills, actions and conditions that forms offer, and their names.

import { compareText, named } from "../../../web/ui/text.mjs";

/** @import { Option } from "../../../web/ui/fields.mjs" */
/** @import { Ring } from "./types.js" */

/** @type {Ring[]} */
export const RINGS = ["air", "earth", "fire", "water", "void"];

export const SKILL_GROUPS = {
  artisan: ["aesthetics", "composition", "design", "smithing"],
  martial: ["fitness", "melee", "ranged", "unarmed", "meditation", "tactics"],
  scholar: ["culture", "government", "medicine", "sentiment", "theology"],
  social: ["command", "courtesy", "games", "performance"],
  trade: ["commerce", "labor", "seafaring", "skulduggery", "survival"],
};

export const SKILLS = Object.values(SKILL_GROUPS).flat();

export const ACTIONS = ["other", "attack", "scheme", "support", "movement", "initiative"];

export const WOUNDS = ["lightly_wounded", "severely_wounded"];

/** The worst comes first. */
export const OUT_OF_THE_FIGHT = ["dead", "dying", "unconscious", "incapacitated"];

/** Those that `condition.set` takes. */
export const CONDITIONS = [
  ...WOUNDS.flatMap((wound) => RINGS.map((ring) => `${wound}_${ring}`)),
  ...["afflicted", "bleeding", "burning", "dazed", "disoriented", "enraged", "immobilized", "intoxicated", "prone"],
  ...["silenced", "unconscious", "dying", "dead"],
];

/** @param {string} id */
export const ringName = (id) => named("l5r.labels.ring", id);
/** @param {string} id */
export const skillName = (id) => named("l5r.labels.skill", id);
/** @param {string} id */
export const actionName = (id) => named("l5r.labels.action", id);
/** @param {string} id */
export const conditionName = (id) => named("l5r.labels.condition", id);
/** A kind of trait, a quality or a group of skills. @param {string} id */
export const term = (id) => named("l5r.term", id);

/** @template {string} Id @param {Id[]} ids @param {(id: Id) => string} name @returns {Option<Id>[]} */
export function optionsOf(ids, name) {
  return ids.map((id) => [id, name(id)]);
}

/** In the order of their names. @param {string[]} [ids] */
export function skillOptions(ids = SKILLS) {
  return optionsOf([...new Set(ids)], skillName).sort(([, one], [, other]) => compareText(one, other));
}
