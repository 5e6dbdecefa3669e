// Filling a pool's form from outside: a named roll, a target, or a click on a Foundry sheet.

import { folded } from "../../../web/ui/text.mjs";
import { joiningPool } from "./joining.mjs";
import { Pool } from "./pool.mjs";
import { savedAttack } from "./repeat.mjs";
import { aimAt, testDraft } from "./test-form.mjs";

/** @import { Prefill } from "../../../web/client/types.js" */
/** @import { LooseDie, Seat, TestArgs } from "./types.js" */
/**
 * @typedef {object} Wanted
 * @property {TestArgs} [args] A named roll's.
 * @property {{id?: string, name?: string}} [trait] To add to the pool.
 * @property {boolean} [hinder]
 * @property {LooseDie} [loose] To add instead, if the sheet has no such trait.
 */

/** @param {Seat} seat @param {string} character @param {Prefill & Wanted} wanted */
export function prefill(seat, character, wanted) {
  const { args, target } = wanted;
  const draft = testDraft(seat, character);
  const own = new Pool(seat, character, draft);
  if (args) {
    own.args = args;
    Object.assign(draft, { attack: savedAttack(args), secret: Boolean(args.secret) });
  }
  if (target) aimAt(seat, character, target);
  if (!wanted.trait && !wanted.loose) return;
  const awaiting = Object.values(seat.view.rolls).find(
    ({ step, sides }) => step === "reacting" && sides[1].character === character,
  );
  addTo(awaiting ? joiningPool(seat, awaiting, character) : own, wanted);
}

/** The first click after a roll starts a new pool, as it does on the sheet. @param {Pool} pool @param {Wanted} wanted */
function addTo(pool, { trait, hinder, loose }) {
  if (!pool.draft.isChanged) pool.clear();
  const ids = Object.keys(pool.traits);
  const name = folded(trait?.name ?? "");
  const id = ids.find((each) => each === trait?.id) ?? ids.find((each) => folded(pool.traits[each].name) === name);
  if (id) {
    pool.add(id);
    if (hinder && pool.traits[id].category === "distinction") pool.draft.hindered = id;
  } else if (loose) pool.draft.loose.push(loose);
}
