// A check on the table, from the call to the outcome.

import { formTool, line, submit } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { quoted } from "../../../../web/ui/events.mjs";
import { numberField } from "../../../../web/ui/fields.mjs";
import { t, worded } from "../../../../web/ui/text.mjs";
import { answerForm } from "../form/form.mjs";
import { diceChooser } from "./choose-dice.mjs";
import { diceTray } from "../dice.mjs";
import { hitBox, strikeBanner, strikeEffects } from "./harm.mjs";
import { extraWords, helpWords, modifierWords, tnWords } from "../modifiers.mjs";
import { actionName, term } from "../names.mjs";
import { opportunities } from "./opportunity.mjs";
import { outcomeLine } from "./outcome.mjs";

/** @import { Check, Seat } from "../types.js" */

/** Such as "Melee (Fire)". @param {Check} check */
export function checkName({ title_label: label, title }) {
  return worded({ ...label, text: title });
}

/** @param {Check} check @param {Seat | null} seat */
export function rollerName({ character, name }, seat) {
  return seat?.view.characters[character]?.name ?? name;
}

/** @param {Check} check @param {Seat | null} seat */
export function checkTitle(check, seat) {
  return t("l5r.check.named", { name: rollerName(check, seat), check: checkName(check) });
}

/** @param {Check} check */
export function checkBadges(check) {
  const { action, modifiers = [], item_name: item, target_name: target, traits = [] } = check;
  return [
    tnWords(check),
    ...modifiers.map(modifierWords),
    action && action !== "other" && !check.hit && actionName(action),
    item,
    target && !check.hit && t("l5r.check.against", { target }),
    check.surprised && t("l5r.check.surprised"),
    check.seized && t("l5r.check.seized"),
    helpWords(check),
    ...extraWords(check.extra),
    ...traits.map(({ name, kind, turned }) =>
      t(turned ? "l5r.traits.turned" : "l5r.traits.applied", { name, kind: term(kind) }),
    ),
  ];
}

/** @param {Check} check */
export function purposeLine({ purpose }) {
  return purpose && h("p.l5r-purpose", null, purpose);
}

/** @param {Check} check @param {Seat | null} seat */
export function checkBody(check, seat) {
  const [answer] = seat?.movesOf(check, "check.roll") ?? [];
  const isWaiting = check.step === "called" && !answer && seat?.actsFor(check.character);
  return [
    strikeBanner(check),
    (!seat || !check.group) && purposeLine(check),
    seat && answer && answerForm(seat, check, answer),
    isWaiting && h("p.cr-muted", null, t("l5r.call.finish_first")),
    (seat && diceChooser(seat, check)) || diceTray(check),
    check.notes?.map((note) => h("p.cr-muted", null, t("roll.changed"), " ", quoted(note))),
    outcomeLine(check),
    strikeEffects(check),
    opportunities(check, seat),
    hitBox(check, seat),
  ];
}

/** It changes the TN of all in a group who have not rolled yet. @param {Seat} seat @param {Check} check */
export function correctTnTool(seat, check) {
  const [move] = seat.movesOf(check, "check.correct");
  if (!move) return null;
  return formTool(seat, {
    key: `correct:${check.id}`,
    label: t("l5r.call.correct"),
    blank: () => ({ tn: check.tn }),
    fields: (draft) =>
      line(numberField(t("l5r.tn.new"), draft, "tn", { min: 1, required: true }), submit(seat, t("set"))),
    send: ({ tn }) => seat.send(move.name, { ...move.args, tn }),
  });
}
