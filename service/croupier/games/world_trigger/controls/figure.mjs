// A trion body, seen from the front, with its hit and its severed areas marked.

import { h } from "../../../web/ui/dom.mjs";

/** @typedef {{zone?: number, limb?: string}} Place Without a `limb`, a limb's zone stands for all four. */

/** Each area's outline in a 40 by 64 box. The trion relay lies in the neck. @type {[zone: number, limb: string | undefined, d: string][]} */
const AREAS = [
  [1, "right_arm", "M2 36h5v5H2z"],
  [1, "left_arm", "M33 36h5v5h-5z"],
  [1, "right_leg", "M10 60h9v4h-9z"],
  [1, "left_leg", "M21 60h9v4h-9z"],
  [2, "right_arm", "M3.5 26h5l-1.5 9h-5z"],
  [2, "left_arm", "M31.5 26h5l1.5 9h-5z"],
  [2, "right_leg", "M13 48h6v11h-6z"],
  [2, "left_leg", "M21 48h6v11h-6z"],
  [3, "right_arm", "M7 15h4l-2 10H4z"],
  [3, "left_arm", "M29 15h4l3 10h-5z"],
  [3, "right_leg", "M13 36h6.5l-.5 11h-6z"],
  [3, "left_leg", "M20.5 36H27v11h-6z"],
  [4, undefined, "M13.5 27h13l.5 8H13z"],
  [5, undefined, "M12 15h16l-1.5 11h-13z"],
  [6, undefined, "M20 0a5 5 0 1 1 0 10a5 5 0 0 1 0-10z"],
  [7, undefined, "M16.5 11h7v3h-7z"],
];

/** Decoration: words beside it name the areas. @param {Place[]} hit @param {Place[]} [severed] */
export function figure(hit, severed = []) {
  const areas = AREAS.map(([zone, limb, d]) => {
    const isHere = (/** @type {Place} */ each) => each.zone === zone && each.limb === limb;
    if (severed.some(isHere)) return h("path.wt-severed", { d });
    if (hit.some(isHere)) return h("path.wt-lit", { d });
    return h("path", { d, class: hit.some((each) => each.zone === zone && !each.limb) && "wt-some-limb" });
  });
  return h("svg.wt-figure", { viewBox: "0 0 40 64", "aria-hidden": true }, areas);
}
