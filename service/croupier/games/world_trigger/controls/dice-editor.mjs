// A list of dice that the GM puts together.

import { action } from "../../../web/ui/actions.mjs";
import { sizeName } from "../../../web/ui/dice.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { t } from "../../../web/ui/text.mjs";
import { SIZES } from "./constants.mjs";

/** @import { Seat } from "./types.js" */

/**
 * Dice that are removed by clicking them, and a button to add each size.
 * @template {number} Size
 * @param {Seat} seat @param {Size[]} sizes @param {(sizes: Size[]) => unknown} change
 */
export function diceEditor(seat, sizes, change) {
  const takeOut = (/** @type {number} */ size, /** @type {number} */ index) =>
    action(seat, [sizeName(size), " ×"], () => change(sizes.toSpliced(index, 1)), {
      class: "cr-chip",
      "aria-label": t("world_trigger.take_out", { die: sizeName(size) }),
    });
  const putIn = (/** @type {number} */ size) =>
    action(seat, `+ ${sizeName(size)}`, () => change([...sizes, /** @type {Size} */ (size)].sort((a, b) => a - b)), {
      class: "cr-quiet",
      repeats: true,
      "aria-label": t("world_trigger.put_in", { die: sizeName(size) }),
    });
  // The buttons come first, so that they stay under the pointer as the list grows.
  return [h("span.cr-row", null, SIZES.map(putIn)), sizes.map(takeOut)];
}
