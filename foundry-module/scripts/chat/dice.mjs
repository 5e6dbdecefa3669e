// The service's dice as Foundry rolls, for Dice So Nice and other add-ons.
//
// A public roll's first dice are on its message, and Dice So Nice animates them by itself. Later dice, and all of a
// secret roll's, are animated by each browser from its own view. So every die is shown once, to those who may see it.

import { adapterOf } from "../adapters/registry.mjs";
import { client } from "../connection/client.mjs";
import { speakerOf } from "./speaker.mjs";

/** @import { Json, Roll as TableRoll } from "../../web/client/types.js" */
/** @import { ClientEvents, DiceSoNice, ShownDie } from "../types.js" */

const PLUS = { class: "OperatorTerm", operator: "+", evaluated: true };

/** @param {string} gameId @param {TableRoll & {dice?: {size: number, face: number}[]}} roll @returns {ShownDie[]} */
export function diceOf(gameId, roll) {
  const plain = () => (roll.dice ?? []).map(({ size, face }, index) => ({ key: `${index} ${face}`, size, face }));
  return adapterOf(gameId)?.dice?.(roll) ?? plain();
}

/**
 * A roll that is already evaluated, so that Foundry rolls no dice of its own.
 * @param {ShownDie[]} dice
 * @param {Json | null} [systemData] Makes it a roll of the system's own class.
 * @returns Nothing if Foundry refuses the data. The card is then posted without an animation.
 */
export function foundryRoll(dice, systemData) {
  if (!dice.length) return undefined;
  const terms = dice.map(({ size, face, term }) => ({
    class: "Die",
    number: 1,
    faces: size,
    modifiers: [],
    options: {},
    evaluated: true,
    results: [{ result: face, active: true }],
    ...term,
  }));
  const data = {
    class: "Roll",
    formula: dice.map(({ size, formula }) => formula ?? `1d${size}`).join(" + "),
    total: dice.reduce((sum, { face }) => sum + face, 0),
    evaluated: true,
    options: {},
    terms: terms.flatMap((term) => [PLUS, term]).slice(1),
    ...systemData,
  };
  try {
    return Roll.fromData(/** @type {never} */ (data));
  } catch (error) {
    console.warn("Croupier | Foundry does not accept these dice.", error);
    return undefined;
  }
}

export function animateDice() {
  client.on("update", animateNewDice);
  Hooks.on("diceSoNiceRollStart", (messageId, context) => {
    if (game.messages.get(messageId ?? "")?.getFlag("croupier", "skipAnimation")) context.blind = true;
  });
}

/** @param {ClientEvents["update"]} update */
function animateNewDice({ roll: id = "", user, events, before, view }) {
  const { dice3d } = /** @type {{dice3d?: DiceSoNice}} */ (game);
  const [roll, old] = [view.rolls[id], before.rolls[id]];
  if (!dice3d || !roll || events.some(({ type }) => type === "undo")) return;
  const shown = new Set(old ? diceOf(view.table.game, old).map(({ key }) => key) : []);
  if (!shown.size && !roll.secret) return;
  const fresh = foundryRoll(diceOf(view.table.game, roll).filter(({ key }) => !shown.has(key)));
  const speaker = speakerOf({ roll, events }, view);
  // Never awaited: a hidden tab holds its animations back.
  if (fresh) void dice3d.showForRoll(fresh, game.users.get(user) ?? game.user, false, null, false, null, speaker);
}
