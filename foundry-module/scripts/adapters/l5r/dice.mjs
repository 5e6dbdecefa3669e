// A check in the terms of the `l5r5e` system: its dice, and the facts that other modules read from its rolls.

import { SKILL_GROUPS } from "../../../games/l5r/controls/constants.mjs";
import { actorOf, tokenOf } from "../../actors/identity.mjs";
import { systemApi } from "./system.mjs";

/** @import { DieView } from "../../../games/l5r/controls/wire.js" */
/** @import { Roll } from "../../../web/client/types.js" */
/** @import { ShownDie } from "../../types.js" */
/** @import { L5r } from "./types.js" */

const KINDS = /** @type {const} */ ({
  ring: { size: 6, termClass: "RingDie", formula: "1dr" },
  skill: { size: 12, termClass: "AbilityDie", formula: "1ds" },
});

/** @param {Roll<L5r>} check @returns {ShownDie[]} */
export function checkDice(check) {
  return check.dice.map((die, index) => {
    const { size, termClass, formula } = KINDS[die.kind];
    const own = systemApi()[termClass] ? { formula, term: { class: termClass, l5r5e: symbolsOn([die]) } } : {};
    return { key: `${index} ${die.was ?? ""}`, size, face: die.face, ...own };
  });
}

/** The system's `roll.l5r5e`. Under a concealed TN, the TN and the bonus successes are null. @param {Roll<L5r>} check */
export function checkFacts(check) {
  const { outcome, skill = "" } = check;
  const [actor, target] = [actorOf(check.character), actorOf(check.target)];
  const l5r5e = {
    actor,
    item: actor?.items.get(check.technique ?? check.item ?? "") ?? null,
    target: (target && tokenOf(target)) ?? null,
    stance: check.ring,
    skillId: skill,
    skillCatId: Object.entries(SKILL_GROUPS).find(([, skills]) => skills.some((each) => each === skill))?.[0] ?? "",
    skillAssistance: check.assist?.length ?? 0,
    difficulty: check.tn,
    difficultyHidden: check.concealed,
    isInitiativeRoll: check.action === "initiative",
    keepLimit: check.keep_limit,
    voidPointUsed: Boolean(check.seized),
    dicesTypes: { std: false, l5r: true },
    rnkEnded: true,
    // The service has applied it, so no module should offer to.
    strifeApplied: outcome?.strife,
    summary: {
      ...symbolsOn(check.dice.filter((die) => die.kept)),
      strife: outcome?.strife,
      totalSuccess: outcome?.successes,
      totalBonus: outcome?.bonus ?? null,
    },
  };
  return { l5r5e };
}

/** Data for the system's own class of roll, which stores documents by uuid. @param {Roll<L5r>} check */
export function systemRoll(check) {
  const { actor, item, target, ...rest } = checkFacts(check).l5r5e;
  const stored = (/** @type {{uuid: string | null} | null} */ document) => document && { uuid: document.uuid };
  const l5r5e = { ...rest, actor: stored(actor), item: stored(item), target: stored(target) };
  return { class: "RollL5r5e", data: {}, l5r5e };
}

/** @param {DieView[]} dice */
function symbolsOn(dice) {
  const showing = (/** @type {string} */ symbol) => dice.filter((die) => die.symbols.includes(symbol)).length;
  return { success: showing("S"), explosive: showing("E"), opportunity: showing("O"), strife: showing("T") };
}
