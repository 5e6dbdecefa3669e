// Ring and skill dice.

import { die, tray } from "../../../web/ui/dice.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { t } from "../../../web/ui/text.mjs";
import { FACES } from "./constants.mjs";
import { SYMBOL_SHAPES } from "./symbols.mjs";

/** @import { DieState, Face } from "../../../web/ui/dice.mjs" */
/** @import { DieSymbol } from "./symbols.mjs" */
/** @import { Check, Controls, DieKind } from "./types.js" */
/** @import { DieView } from "./wire.js" */

/** By the number of symbols on the face. */
const PLACES = [[], ["translate(24 25)"], ["translate(18 21) scale(.78)", "translate(32 32) scale(.62)"]];

/** @param {number} size @returns {DieKind} */
export function kindOf(size) {
  return size === FACES.ring.length ? "ring" : "skill";
}

/** @param {DieKind} kind */
export function dieName(kind) {
  return t(`l5r.die.${kind}`);
}

/** @param {DieKind} kind @param {number} face @returns {Face} */
export function faceOf(kind, face) {
  const symbols = /** @type {DieSymbol[]} */ ([...FACES[kind][face - 1]]);
  const caption = symbols.map((symbol) => t(`l5r.symbol.${symbol}`)).join(" + ") || t("l5r.symbol.blank");
  return {
    size: FACES[kind].length,
    art: symbols.map((symbol, index) =>
      h("path", {
        class: symbol === "T" && "l5r-strife-face",
        d: SYMBOL_SHAPES[symbol],
        transform: PLACES[symbols.length][index],
      }),
    ),
    label: t("l5r.die.showing", { die: dieName(kind), face: caption }),
    caption,
    tone: `l5r-${kind}-die`,
  };
}

/** One who plays several characters is told whose dice to enter. @type {NonNullable<Controls["diceLabels"]>} */
export function diceLabels(seat, _intent, { character, roll }, { dice }) {
  if (Object.keys(seat.view.sheets).length < 2) return [];
  const name = seat.nameOf(String(character ?? seat.view.rolls[String(roll)]?.character));
  return dice.map((_, index) => t("l5r.die.whose", { name, number: index + 1 }));
}

/** How a die looks when it cannot be picked. @param {Check} check @param {DieView} each @returns {DieState} */
export function settledDie({ outcome, open, channelled }, { kept, held }) {
  if (channelled && held) return { mark: t("l5r.die.held") };
  return { mark: kept ? t("die.kept") : undefined, faded: !kept && (Boolean(outcome) || !open) };
}

/** @param {Check} check @param {(each: DieView, index: number) => DieState} [stateOf] */
export function diceTray(check, stateOf = (each) => settledDie(check, each)) {
  const dice = check.dice.map((each, index) => {
    const earlier = each.was?.at(-1);
    const notes = [
      earlier !== undefined && t("l5r.die.was", { face: faceOf(each.kind, earlier).caption }),
      each.held && !check.channelled && t("l5r.die.held"),
    ];
    return die(faceOf(each.kind, each.face), { entered: each.entered, notes, ...stateOf(each, index) });
  });
  return dice.length > 0 && tray(t("die.dice"), dice);
}
