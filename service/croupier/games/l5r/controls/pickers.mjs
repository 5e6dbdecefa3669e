// Ways to choose a ring, a character, or one of a long list.

import { h } from "../../../web/ui/dom.mjs";
import { chip, group, inOrder, isInScene, select, toggle } from "../../../web/ui/fields.mjs";
import { DOWN_CONDITIONS } from "./constants.mjs";
import { ringName } from "./names.mjs";
import { ringSymbol } from "./symbols.mjs";

/** @import { FieldEvent } from "../../../web/ui/dom.mjs" */
/** @import { Option } from "../../../web/ui/fields.mjs" */
/** @import { Character, Ring, Seat } from "./types.js" */

/** @param {Ring} ring */
export function ringLabel(ring) {
  return [ringSymbol(ring), h("span", null, ringName(ring))];
}

/**
 * A drop-down that stands at the end of a row of chips, with the choices that have none.
 * @param {string} label @param {Option<string>[]} options
 * @param {string | null | undefined} chosen @param {(id: string | undefined) => unknown} choose
 */
export function otherChoices(label, options, chosen, choose) {
  const value = options.find(([id]) => id === chosen)?.[0] ?? "";
  const onchange = (/** @type {FieldEvent} */ { target }) => choose(target.value || undefined);
  const props = { "aria-label": label, class: ["cr-chip", "l5r-others", value && "cr-picked"], value, onchange };
  return (
    options.length > 0 &&
    select({ key: label, style: { "--l5r-letters": String(label.length) }, ...props }, [["", label], ...options])
  );
}

/** @param {Character} character */
export function isDown({ conditions = [] }) {
  return DOWN_CONDITIONS.some((each) => conditions.includes(each));
}

/** @param {Character} character */
export function isDead({ conditions = [] }) {
  return conditions.includes("dead");
}

/** @param {Seat} seat @param {string} id */
export function isStanding({ view }, id) {
  return id in view.characters && isInScene(view.characters[id]) && !isDown(view.characters[id]);
}

/** Everyone else in the scene, and `also` even if they have left it. @param {Seat} seat @param {string} id @param {string[]} [also] */
export function othersThan(seat, id, also = []) {
  const everyone = inOrder(seat, Object.values(seat.view.characters));
  return everyone.filter((each) => each.id !== id && (isInScene(each) || also.includes(each.id)));
}

/** Player characters are one side, and all others the other. @param {Character} one @param {Character} other */
export function areOpposed(one, other) {
  return (one.kind === "pc") !== (other.kind === "pc");
}

/** @param {Character[]} characters @returns {Option<string>[]} */
export function nameOptions(characters) {
  return characters.map(({ id, name }) => [id, name]);
}

/**
 * Chips for choosing several characters.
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

/** A name in a chip. A long one is cut short before the number that tells copies apart. @param {string} name */
export function shortName(name) {
  const [, words, number] = name.match(/^(.*?)( \d+)?$/s) ?? [];
  return h("span.l5r-name", { title: name }, h("span", null, words), number);
}
