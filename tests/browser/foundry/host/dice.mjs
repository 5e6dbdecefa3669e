/** Rolls that can only be rebuilt from data, and a Dice So Nice that notes what it was asked to show. */

import { Hooks } from "./hooks.mjs";

export const termClasses = new Set(["Die"]);

function check(condition, problem) {
  if (!condition) throw new Error(`Bad roll data: ${problem}`);
}

export class Roll {
  #data;

  static fromData(data) {
    const named = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    check(named, `unknown class ${data.class}`);
    if (named !== this) return named.fromData(data);
    check(data.evaluated && data.formula && data.options, "not an evaluated Roll");
    check(Number.isFinite(data.total) && data.terms.length % 2 === 1, "no total, or a dangling operator");
    data.terms.forEach((term, place) => {
      check(term.evaluated, "a term is not evaluated");
      if (place % 2) return check(term.class === "OperatorTerm", "dice need an operator between them");
      check(termClasses.has(term.class) && term.modifiers && term.options, `unknown term ${term.class}`);
      check(term.number === term.results.length, "the number of dice is not that of the results");
      return term.results.forEach(({ result }) => check(result >= 1 && result <= term.faces, "no such face"));
    });
    const roll = new this(data.formula);
    roll.#data = structuredClone(data);
    return roll;
  }

  get total() {
    return this.#data.total;
  }

  /** As "RingDie 6:5": class, size and face. */
  get faces() {
    return this.#data.terms.flatMap((term) =>
      (term.results ?? []).map((die) => `${term.class} ${term.faces}:${die.result}`),
    );
  }

  toJSON() {
    return this.#data;
  }
}

export function installDiceSoNice() {
  const shown = [];
  game.dice3d = {
    shown,
    hidesNpcRolls: false,
    /** It never settles, as in a hidden tab. */
    showForRoll(roll, user, synchronize, _whisper, blind, messageId, speaker) {
      check(user?.documentName === "User" && !synchronize, "shown for no user, or to everyone");
      const context = { roll, blind };
      Hooks.callAll("diceSoNiceRollStart", messageId, context);
      const isNpc = game.actors.get(speaker?.actor)?.hasPlayerOwner === false;
      if (!context.blind && !(isNpc && this.hidesNpcRolls)) shown.push(roll.faces);
      return new Promise(() => {});
    },
  };
  Hooks.on("createChatMessage", ({ rolls, author, id, speaker }) => {
    for (const roll of rolls) game.dice3d.showForRoll(roll, author, false, null, false, id, speaker);
  });
}
