// Calling for a check, or for initiative, from one character or many.

import { action, formTool, line, submit } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import {
  checkField,
  choiceField,
  inOrder,
  isInScene,
  numberField,
  selectField,
  textField,
} from "../../../../web/ui/fields.mjs";
import { sendRoll } from "../../../../web/ui/rolling.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { draftOf } from "../form/draft.mjs";
import { argsOf } from "../form/plan.mjs";
import { optionsOf, ringName, RINGS, skillName, skillOptions } from "../names.mjs";
import { isDead, isDown, whoChips } from "../pickers.mjs";

/** @import { Character, Check, Seat } from "../types.js" */
/** @import { KeepMove } from "../wire.js" */

/** For a skirmish, a duel, an intrigue and a mass battle. */
const INITIATIVE_SKILLS = ["tactics", "meditation", "sentiment", "command"];

/** @param {{tn: number | null, concealed: boolean}} draft */
export function tnFields(draft) {
  return [
    numberField(t("l5r.tn.label"), draft, "tn", { required: true }),
    checkField(t("l5r.tn.conceal"), draft, "concealed"),
  ];
}

/** Those in the scene who can answer a call. @param {Seat} seat */
function present(seat) {
  return inOrder(seat, Object.values(seat.view.characters)).filter((each) => isInScene(each) && !isDead(each));
}

/** Those picked by name or, if nobody is, all of `usual`. @param {Seat} seat @param {string[]} picked @param {Character[]} usual */
function called(seat, picked, usual) {
  return (picked.length ? present(seat).filter(({ id }) => picked.includes(id)) : usual).map(({ id }) => id);
}

/** @param {Seat} seat */
export function callTool(seat) {
  const { default_tn: tn, default_concealed: concealed } = seat.view.table;
  const party = present(seat).filter((each) => each.kind === "pc" && !isDown(each));
  const any = t("l5r.call.any");
  return formTool(seat, {
    // A form that was opened under another default would give a concealed TN away.
    key: `call:${tn}:${concealed}`,
    label: t("l5r.call.title"),
    blank: () => ({
      who: /** @type {string[]} */ ([]),
      tn,
      concealed,
      ring: null,
      skill: null,
      purpose: "",
      contest: false,
    }),
    fields: (draft) => [
      whoChips(seat, t("l5r.call.who"), draft.who, present(seat), t("l5r.call.party")),
      line(
        selectField(t("l5r.check.skill"), draft, "skill", [[null, any], ...skillOptions()]),
        selectField(t("l5r.check.ring"), draft, "ring", [[null, any], ...optionsOf(RINGS, ringName)]),
        tnFields(draft),
        called(seat, draft.who, party).length > 1 && checkField(t("l5r.call.is_contest"), draft, "contest"),
      ),
      line(
        textField(t("l5r.call.purpose"), draft, "purpose", { maxlength: seat.connection.limits?.reason_length }),
        submit(seat, t("l5r.call.button"), { disabled: !called(seat, draft.who, party).length }),
      ),
    ],
    send({ who, purpose, contest, ...args }) {
      const characters = called(seat, who, party);
      const more = { contest: contest && characters.length > 1, purpose: purpose.trim() || undefined };
      return seat.send("check.call", { ...args, ...more, characters, tn: Number(args.tn) });
    },
  });
}

/** @param {Seat} seat */
export function initiativeTool(seat) {
  const { conflict } = seat.view.table;
  const everyone = present(seat).filter((each) => !each.hidden && !isDown(each));
  return formTool(seat, {
    key: "initiative",
    label: t("l5r.call.initiative"),
    hint: conflict ? undefined : t("l5r.call.starts_conflict"),
    blank: () => ({ who: /** @type {string[]} */ ([]), skill: INITIATIVE_SKILLS[0] }),
    fields: (draft) => [
      whoChips(seat, t("l5r.call.who"), draft.who, present(seat), t("l5r.call.everyone")),
      line(
        choiceField(t("l5r.check.skill"), draft, "skill", optionsOf(INITIATIVE_SKILLS, skillName)),
        submit(seat, t("l5r.call.button"), { disabled: !called(seat, draft.who, everyone).length }),
      ),
    ],
    send: async ({ who, skill }) =>
      (conflict || (await seat.send("scene.conflict", { on: true }))) &&
      seat.send("check.call", { characters: called(seat, who, everyone), action: "initiative", skill }),
  });
}

/** Answers a group call for every NPC who is still awaited. @param {Seat} seat @param {Check[]} checks */
export function rollAllButton(seat, checks) {
  const calls = checks.filter(
    (check) => seat.movesOf(check, "check.roll").length > 0 && seat.view.characters[check.character].kind !== "pc",
  );
  const rollAll = async () => {
    for (const { id } of calls) if (!(await rollAndKeep(seat, id))) return;
  };
  return (
    calls.length > 1 &&
    h(
      "div.cr-row",
      null,
      action(seat, t("l5r.call.roll_npcs", { count: calls.length }), rollAll),
      h("small.cr-muted.cr-grow", null, t("l5r.call.roll_npcs_hint")),
    )
  );
}

/** False if anything was refused or called off. @param {Seat} seat @param {string} roll */
async function rollAndKeep(seat, roll) {
  const movesNow = (/** @type {string} */ name) => seat.movesOf(seat.view.rolls[roll] ?? { moves: [] }, name);
  const [answer] = movesNow("check.roll");
  if (!answer) return true;
  const call = seat.view.rolls[roll];
  const { rings } = seat.view.sheets[call.character];
  const draft = draftOf(seat, call.character, call);
  draft.ring ??= RINGS.reduce((best, ring) => (rings[ring] > rings[best] ? ring : best));
  const args = argsOf(seat, call.character, draft, answer.args);
  if (
    !(await sendRoll(seat, call.character, answer.name, ({ secret }) => ({ ...args, secret: args.secret || secret })))
  )
    return false;
  // A reroll is left to the GM.
  while (movesNow("check.keep").length && !movesNow("check.reroll").length) {
    const [keep] = /** @type {KeepMove[]} */ (movesNow("check.keep"));
    if (!(await seat.send(keep.name, { ...keep.args, dice: keep.suggested }))) return false;
  }
  return true;
}
