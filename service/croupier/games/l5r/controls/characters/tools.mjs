// What is done to a character outside a check: stance, strife, fatigue, conditions, abilities and complications.

import { action, formTool, line, stepper, submit, toolbar } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import {
  choiceField,
  group,
  numberField,
  reasonField,
  reasonOf,
  spendReasonField,
} from "../../../../web/ui/fields.mjs";
import { price, priced, usesLeft, useTool } from "../../../../web/ui/points.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { reasonAgainst } from "../barred.mjs";
import { conditionName, CONDITIONS, RINGS, WOUNDS } from "../names.mjs";
import { ringLabel } from "../pickers.mjs";
import { conditionBadges, fatigueGauge, strifeGauge } from "./status.mjs";

/** @import { Tool } from "../../../../web/ui/actions.mjs" */
/** @import { Child } from "../../../../web/ui/dom.mjs" */
/** @import { Character, Seat } from "../types.js" */
/** @import { UndefendedMove } from "../wire.js" */
/** @typedef {"strife" | "fatigue"} Counter */

/** The intents of a character's own moves, and the names of their text. */
const MOVES = { "void.undefended": "undefended", "void.wake": "wake", "strife.unmask": "unmask" };

/** @param {Seat} seat @param {Character} character @returns {Tool[]} */
function moveTools(seat, { id, moves = [] }) {
  return Object.entries(MOVES).flatMap(([intent, name]) =>
    /** @type {UndefendedMove[]} */ (seat.movesOf({ moves }, intent)).map(({ args, cost, fatigue, deadliness }) =>
      formTool(seat, {
        key: `${name}:${id}`,
        label: t(`l5r.move.${name}.label`),
        cost: price(cost),
        hint: t(`l5r.move.${name}.hint`, { fatigue, deadliness }),
        blank: () => ({}),
        fields: (draft) =>
          line(
            (cost ? spendReasonField : reasonField)(seat, draft),
            submit(seat, priced(t(`l5r.move.${name}.button`), cost)),
          ),
        send: (draft) => seat.send(intent, { ...args, reason: reasonOf(draft) }),
      }),
    ),
  );
}

/** An NPC's are in their own row instead, or every blow would put one before the GM. @param {Seat} seat @param {Character} character */
export function urgentMoves(seat, character) {
  if (character.kind !== "pc") return null;
  const [blow] = /** @type {UndefendedMove[]} */ (seat.movesOf({ moves: character.moves ?? [] }, "void.undefended"));
  const before = blow && h("p", null, t("l5r.move.undefended.prompt", { count: blow.fatigue }));
  return toolbar(seat, `urgent:${character.id}`, moveTools(seat, character), { before }) || null;
}

/** @param {Seat} seat @param {Character} character */
export function characterPanel(seat, character) {
  const barred = Object.entries(MOVES).map(([intent, name]) => {
    const reason = reasonAgainst(character, intent);
    return reason ? { label: t(`l5r.move.${name}.label`), reason } : null;
  });
  return [
    h(
      "div.l5r-counters",
      null,
      counterStepper(seat, character, "strife", strifeGauge(character)),
      counterStepper(seat, character, "fatigue", fatigueGauge(character)),
      conditionBadges(character),
    ),
    seat.view.table.conflict && stanceChips(seat, character),
    toolbar(seat, `moves:${character.id}`, [...(character.kind === "pc" ? [] : moveTools(seat, character)), ...barred]),
  ];
}

/** @param {Seat} seat @param {Character} character @param {Counter} counter @param {Child} gauge */
function counterStepper(seat, character, counter, gauge) {
  const { id, name } = character;
  return stepper(seat, gauge, (add) => [`${counter}.adjust`, { character: id, add }], {
    less: t(`l5r.status.${counter}.less`, { name }),
    more: t(`l5r.status.${counter}.more`, { name }),
    isLeast: !character[counter],
  });
}

/** @param {Seat} seat @param {Character} character */
function stanceChips(seat, { id, stance }) {
  const chips = RINGS.filter((ring) => seat.view.sheets[id].rings[ring]).map((ring) =>
    action(seat, ringLabel(ring), () => seat.send("stance.set", { character: id, ring }), {
      key: ring,
      class: "cr-chip",
      "aria-pressed": ring === stance,
    }),
  );
  return group(t("l5r.status.take_stance"), chips);
}

/** @param {Seat} seat @param {Character} character */
export function characterTools(seat, character) {
  return [
    ...Object.keys(seat.view.uses[character.id] ?? {}).map((key) => useTool(seat, character, key)),
    conditionsTool(seat, character),
    counterTool(seat, character, "strife"),
    counterTool(seat, character, "fatigue"),
    character.kind !== "minion" && complicationTool(seat, character),
  ];
}

/** @param {Seat} seat @param {Character} character @returns {Tool} */
function conditionsTool(seat, { id, conditions = [], locked_conditions: locked = [] }) {
  /** @param {string} condition @param {Child} label */
  const switchFor = (condition, label) => {
    const isOn = conditions.includes(condition);
    return action(seat, label, () => seat.send("condition.set", { character: id, condition, on: !isOn }), {
      key: condition,
      class: "cr-chip",
      "aria-pressed": isOn,
      reason: !seat.isGm && locked.includes(condition) && t("l5r.conditions.locked"),
    });
  };
  const others = CONDITIONS.filter((condition) => !WOUNDS.some((wound) => condition.startsWith(wound)));
  return {
    label: t("l5r.conditions.title"),
    draw: () =>
      h(
        "div.l5r-form",
        null,
        WOUNDS.map((wound) =>
          group(
            t(`l5r.conditions.${wound}`),
            RINGS.map((ring) => switchFor(`${wound}_${ring}`, ringLabel(ring))),
          ),
        ),
        group(
          t("l5r.conditions.others"),
          others.map((condition) => switchFor(condition, conditionName(condition))),
        ),
      ),
  };
}

/** @param {Seat} seat @param {Character} character @param {Counter} counter */
function counterTool(seat, { id }, counter) {
  return formTool(seat, {
    key: `${counter}:${id}`,
    label: t(`l5r.status.${counter}.change`),
    blank: () => ({ how: "add", amount: 1 }),
    fields: (draft) =>
      line(
        choiceField(t("l5r.status.how"), draft, "how", [
          ["add", t("add")],
          ["remove", t("remove")],
          ["set", t("l5r.status.set_to")],
        ]),
        numberField(t(`l5r.status.${counter}.label`), draft, "amount", {
          required: true,
          arg: draft.how === "set" ? "set" : "add",
        }),
        reasonField(seat, draft),
        submit(seat, t("apply")),
      ),
    send(draft) {
      const change = draft.how === "remove" ? { add: -draft.amount } : { [draft.how]: draft.amount };
      return seat.send(`${counter}.adjust`, { character: id, ...change, reason: reasonOf(draft) });
    },
  });
}

/** @param {Seat} seat @param {Character} character */
function complicationTool(seat, { id }) {
  const use = seat.view.uses[id]?.complication;
  return formTool(seat, {
    key: `complication:${id}`,
    label: seat.isGm ? t("l5r.complication.offer") : t("l5r.complication.propose"),
    reason: use?.left === 0 && usesLeft(use),
    hint: use && usesLeft(use),
    blank: () => ({ reason: "" }),
    fields: (draft) =>
      line(
        reasonField(seat, draft, { label: t("l5r.complication.text"), required: true, arg: "text" }),
        submit(seat, seat.isGm ? t("l5r.complication.offer_button") : t("l5r.complication.propose_button")),
      ),
    send: ({ reason }) => seat.send("complication.offer", { character: id, text: reason }),
  });
}
