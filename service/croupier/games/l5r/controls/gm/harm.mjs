// Harm and healing by the GM's hand: a fall, a ruling, or a success that applied nothing.

import { formTool, line, submit, toolbar } from "../../../../web/ui/actions.mjs";
import {
  characterOptions,
  checkField,
  choiceField,
  isInScene,
  numberField,
  selectField,
} from "../../../../web/ui/fields.mjs";
import { recall, remember } from "../../../../web/ui/memory.mjs";
import { t } from "../../../../web/ui/text.mjs";
import { DAMAGE_KINDS } from "../constants.mjs";
import { optionsOf, term } from "../names.mjs";
import { isDead, whoChips } from "../pickers.mjs";

/** @import { Character, Check, Seat } from "../types.js" */
/** @import { Effect } from "../wire.js" */
/** @typedef {{damage: number | null, kind: Effect["damage_kind"], deadliness: number | null, razor_edged: boolean}} Blow */
/** @typedef {{characters?: string[], roll?: string}} Occasion Whom the form starts with, and the card that it is on. */

/** @type {Blow} */
const NO_BLOW = { damage: null, kind: "physical", deadliness: null, razor_edged: false };

/** @param {Seat} seat @param {string[]} picked @param {string[]} usual */
function targetChips(seat, picked, usual) {
  const isOffered = (/** @type {Character} */ each) => usual.includes(each.id) || (isInScene(each) && !isDead(each));
  return whoChips(seat, t("l5r.harm.targets"), picked, Object.values(seat.view.characters).filter(isOffered));
}

/** Without a `blow`, it starts from the last one that was dealt. @param {Seat} seat @param {Occasion} [occasion] @param {Blow} [blow] */
export function harmTool(seat, { characters = [], roll } = {}, blow) {
  return formTool(seat, {
    key: `harm:${roll ?? characters}`,
    label: t("l5r.harm.title"),
    hint: t("l5r.harm.hint"),
    blank: () => ({ characters: [...characters], ...(blow ?? recall(seat.connection, "blow", NO_BLOW)) }),
    fields: (draft) => [
      targetChips(seat, draft.characters, characters),
      line(
        numberField(t("l5r.sheet.damage"), draft, "damage", { required: true }),
        numberField(t("l5r.sheet.deadliness"), draft, "deadliness", { placeholder: 0 }),
        checkField(term("razor_edged"), draft, "razor_edged"),
      ),
      line(
        choiceField(t("l5r.harm.kind"), draft, "kind", optionsOf(DAMAGE_KINDS, term)),
        submit(seat, t("l5r.harm.button"), { disabled: !draft.characters.length }),
      ),
    ],
    async send({ characters: targets, ...dealt }) {
      const args = { ...dealt, damage: Number(dealt.damage), deadliness: dealt.deadliness ?? 0 };
      const result = await seat.send("harm.deal", { ...args, characters: targets, roll });
      if (result) remember(seat.connection, "blow", dealt);
      return result;
    },
  });
}

/** @param {Seat} seat @param {Occasion} [occasion] @param {number} [amount] */
export function healTool(seat, { characters = [], roll } = {}, amount = 1) {
  return formTool(seat, {
    key: `heal:${roll ?? characters}`,
    label: t("l5r.heal.title"),
    blank: () => ({ characters: [...characters], amount, kind: /** @type {"fatigue" | "strife"} */ ("fatigue") }),
    fields: (draft) => [
      targetChips(seat, draft.characters, characters),
      line(
        numberField(t("l5r.technique.amount"), draft, "amount", { min: 1, required: true }),
        choiceField(t("l5r.heal.removes"), draft, "kind", [
          ["fatigue", t("l5r.status.fatigue.label")],
          ["strife", t("l5r.status.strife.label")],
        ]),
        submit(seat, t("l5r.heal.button"), { disabled: !draft.characters.length }),
      ),
    ],
    send: (draft) => seat.send("harm.heal", { ...draft, roll }),
  });
}

/** On the card of a success that applied nothing, filled in from its dice and targets. @param {Seat} seat @param {Check} check */
export function applyByHand(seat, { id, character, targets = [], unapplied }) {
  const {
    amount = 0,
    deadliness = null,
    damage_kind: kind = "physical",
    razor_edged: isSharp = false,
  } = unapplied ?? {};
  const aimed = targets.map((target) => target.id).filter((each) => each in seat.view.characters);
  const harm = harmTool(
    seat,
    { characters: aimed, roll: id },
    { damage: amount, kind, deadliness, razor_edged: isSharp },
  );
  const heal = healTool(seat, { characters: aimed.length ? aimed : [character], roll: id }, amount);
  return toolbar(seat, `apply:${id}`, unapplied?.heals ? [heal, harm] : [harm, heal]);
}

/** @param {Seat} seat @param {string | null} [character] Without one, the form asks. */
export function strikeTool(seat, character = null) {
  return formTool(seat, {
    key: `strike:${character}`,
    label: t("l5r.strike.inflict"),
    hint: t("l5r.strike.hint"),
    blank: () => ({
      character: character ?? "",
      severity: /** @type {number | null} */ (null),
      razor_edged: false,
      tn: 1,
    }),
    fields: (draft) =>
      line(
        !character &&
          selectField(t("field.character"), draft, "character", [["", t("choose")], ...characterOptions(seat)], {
            required: true,
          }),
        numberField(t("l5r.strike.severity_label"), draft, "severity", { required: true }),
        numberField(t("l5r.tn.label"), draft, "tn", { min: 1, required: true }),
        checkField(term("razor_edged"), draft, "razor_edged"),
        submit(seat, t("l5r.strike.button")),
      ),
    send: (draft) => seat.send("strike.inflict", { ...draft, severity: Number(draft.severity) }),
  });
}
