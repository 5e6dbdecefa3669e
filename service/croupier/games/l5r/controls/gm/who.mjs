// Choosing several characters on one of the GM's forms.

import { chip, group, inOrder, toggle } from "../../../../web/ui/fields.mjs";
import { shortName } from "../pickers.mjs";

/** @import { Character, Seat } from "../types.js" */

/**
 * @param {Seat} seat @param {string} label @param {string[]} picked Changed in place. @param {Character[]} characters
 * @param {string} [all] The label of a chip for picking nobody by name.
 */
export function whoChips(seat, label, picked, characters, all) {
  return group(
    label,
    all && chip(all, !picked.length, () => picked.splice(0), { key: "" }),
    inOrder(seat, characters).map(({ id, name }) =>
      chip(shortName(name), picked.includes(id), () => toggle(picked, id), { key: id }),
    ),
  );
}
