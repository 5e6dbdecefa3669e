// A character's counters and the areas of their trion body, as the view gives them.

import { t, worded } from "../../../web/ui/text.mjs";
import { LIMB_ZONES, LIMBS, ZONES } from "./constants.mjs";

/** @import { Character } from "./types.js" */
/** @typedef {{id: string, name: string, value: number, max?: number, zone?: number, limb?: string, isSevered: boolean}} Counter */

/** @param {number | null} zone */
export const isLimbZone = (zone) => LIMB_ZONES.some((each) => each === zone);

/** Those on the sheet, and each other area that has been hit. @param {Character} character @returns {Counter[]} */
export function countersOf({ counters = {}, severed = [] }) {
  return Object.entries(counters).map(([id, each]) => ({
    ...each,
    id,
    name: worded({ ...each.label, text: each.name }),
    isSevered: severed.includes(id),
  }));
}

/** Where a hit on a zone can be marked: the GM's own counters for it that name no limb, or else the body's areas. @param {Character} character @param {number} zone */
export function areasOf(character, zone) {
  const counters = countersOf(character);
  const own = counters.filter((each) => each.zone === zone && !each.limb && each.id !== `zone-${zone}`);
  if (own.length) return counters.filter((each) => each.zone === zone && each.id !== `zone-${zone}`);
  const limbs = isLimbZone(zone) ? LIMBS : [undefined];
  return limbs.map((limb) => {
    const id = limb ? `zone-${zone}.${limb}` : `zone-${zone}`;
    const name = limb ? t(`world_trigger.labels.limb.${limb}.${zone}`) : t(`world_trigger.labels.zone_name.${zone}`);
    const isSevered = Boolean(character.severed?.includes(id));
    const isOwnLimb = (/** @type {Counter} */ each) => limb && each.zone === zone && each.limb === limb;
    return counters.find((each) => isOwnLimb(each) || each.id === id) ?? /** @type {Counter} */ ({ id, name, value: 0, zone, limb, isSevered });
  });
}

/** @param {Character} character */
export function allAreas(character) {
  return ZONES.flatMap((zone) => areasOf(character, zone));
}
