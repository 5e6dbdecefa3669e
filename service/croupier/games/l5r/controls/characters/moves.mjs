// A character's standing moves, such as not defending. The service lists and words them, so none is named here.

import { formTool, line, submit, toolbar } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { reasonField, reasonOf, spendReasonField } from "../../../../web/ui/fields.mjs";
import { price, priced } from "../../../../web/ui/points.mjs";
import { worded } from "../../../../web/ui/text.mjs";

/** @import { Tool } from "../../../../web/ui/actions.mjs" */
/** @import { Character, Seat } from "../types.js" */
/** @import { LabelledMove } from "../wire.js" */

/** @param {Character} character */
function movesOf({ moves = [] }) {
  return /** @type {LabelledMove[]} */ (moves);
}

/** An NPC's are never urgent, or every blow would put one before the GM. @param {Character} character @param {LabelledMove} move */
function isUrgent({ kind }, { urgent }) {
  return Boolean(urgent) && kind === "pc";
}

/** One that has a cost or a hint is confirmed on a form. @param {Seat} seat @param {Character} character @param {LabelledMove} move @returns {Tool} */
function moveTool(seat, { id }, { name, args, cost, label, hint, button = label }) {
  const tool = { key: `${name}:${JSON.stringify(args)}`, label: worded(label), cost: price(cost) };
  const send = async (/** @type {object} */ draft) => {
    const result = await seat.send(name, { ...args, reason: reasonOf(draft) });
    if (result?.data.roll) seat.reveal(`[data-roll="${CSS.escape(String(result.data.roll))}"]`);
    return result;
  };
  if (!cost && !hint) return { ...tool, act: () => send({}) };
  return formTool(seat, {
    ...tool,
    hint: hint && worded(hint),
    blank: () => ({}),
    fields: (draft) =>
      line(
        (cost ? spendReasonField : reasonField)(seat, draft),
        submit(seat, priced(seat.forWhom(worded(button), id), cost)),
      ),
    send,
  });
}

/** An assistant's move is on the roller's card, which a phone shows far below. @param {Seat} seat @param {Character} character @returns {LabelledMove[]} */
function assistantsMoves(seat, { id }) {
  return Object.values(seat.isGm ? {} : seat.view.rolls).flatMap(({ moves, name }) =>
    /** @type {LabelledMove[]} */ (moves)
      .filter((move) => move.name === "check.absorb" && move.args.character === id)
      .map((move) => ({ ...move, prompt: { key: "l5r.check.assisted", params: { name } } })),
  );
}

/** @param {Seat} seat @param {Character} character */
export function urgentMoves(seat, character) {
  const moves = [
    ...movesOf(character).filter((move) => isUrgent(character, move)),
    ...assistantsMoves(seat, character),
  ];
  const tools = moves.map((move) => moveTool(seat, character, move));
  const before = moves.map(({ prompt }) => prompt && h("p", null, worded(prompt)));
  return toolbar(seat, `urgent:${character.id}`, tools, { before }) || null;
}

/** The moves that can wait, and those that cannot be made now, with the reason. @param {Seat} seat @param {Character} character @returns {Tool[]} */
export function standingTools(seat, character) {
  // The form says why a check is refused.
  const barred = character.barred?.filter(({ name }) => name !== seat.game.rollIntent) ?? [];
  return [
    ...movesOf(character)
      .filter((move) => !isUrgent(character, move))
      .map((move) => moveTool(seat, character, move)),
    ...barred.flatMap(({ label, reason }) => (label ? [{ label: worded(label), reason: worded(reason) }] : [])),
  ];
}
