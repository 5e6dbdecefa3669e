// A check on the table, from the call to the outcome.

import { formTool, line, submit } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { quoted } from "../../../../web/ui/events.mjs";
import { numberField } from "../../../../web/ui/fields.mjs";
import { t, worded } from "../../../../web/ui/text.mjs";
import { answerForm } from "../form/form.mjs";
import { diceChooser } from "./choose-dice.mjs";
import { diceTray } from "../dice.mjs";
import { techniqueEffects, unappliedNotice } from "./effects.mjs";
import { hitBox, strikeBanner, strikeEffects, targetNames } from "./harm.mjs";
import { reasonAgainst } from "../barred.mjs";
import { lazyTool } from "../lazy-tool.mjs";
import { extraWords, helpWords, modifierWords, tnWords } from "../modifiers.mjs";
import { actionName, ringName, skillName, term } from "../names.mjs";
import { centerSwap, turnOverButton } from "../turns/index.mjs";
import { opportunities } from "./opportunity.mjs";
import { outcomeLine } from "./outcome.mjs";

/** @import { Check, Seat } from "../types.js" */
/** @import { ModifyMove } from "../wire.js" */

/** Such as "Melee (Fire)", or with a technique's name for the skill's. @param {Check} check */
export function checkName({ title_label: label, title, technique_label: technique, ring }) {
  if (technique && ring) return t("l5r.labels.skill_and_ring", { skill: worded(technique), ring: ringName(ring) });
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
  const { action, modifiers = [], item_label: label, item_name: item, grip, traits = [] } = check;
  return [
    tnWords(check),
    ...modifiers.map(modifierWords),
    action && action !== "other" && !check.hit && actionName(action),
    check.technique_label && check.skill && skillName(check.skill),
    label ? worded(label) : !check.technique && item,
    check.finishing && t("l5r.check.finishing"),
    grip && term(grip),
    !check.hit && aimWords(check),
    check.surprised && t("l5r.check.surprised"),
    check.seized && t("l5r.check.seized"),
    helpWords(check),
    ...extraWords(check.extra),
    ...traits.map(({ name, kind, turned }) =>
      t(turned ? "l5r.traits.turned" : "l5r.traits.applied", { name, kind: term(kind) }),
    ),
  ];
}

/** A heal is for someone, and anything else is against them. @param {Check} check */
function aimWords(check) {
  const target = targetNames(check);
  const isFriendly =
    check.effect === "heal" ||
    check.effect === "calm" ||
    check.effect === "guard" ||
    (check.action === "support" && check.effect !== "damage");
  return target.length > 0 && t(isFriendly ? "l5r.check.for" : "l5r.check.against", { target });
}

/** @param {Check} check */
export function purposeLine({ purpose }) {
  return purpose && h("p.l5r-purpose", null, purpose);
}

/** @param {Check} check @param {Seat | null} seat */
export function checkBody(check, seat) {
  const [answer] = seat?.movesOf(check, "check.roll") ?? [];
  const isWaiting = check.step === "called" && !answer && seat?.actsFor(check.character);
  const whyWaiting = isWaiting && (reasonAgainst(check, "check.roll") ?? t("l5r.call.finish_first"));
  return [
    strikeBanner(check),
    (!seat || !check.group) && purposeLine(check),
    seat && answer && answerForm(seat, check, answer),
    whyWaiting && h("p.cr-muted", null, whyWaiting),
    seat && centerSwap(seat, check),
    (seat && diceChooser(seat, check)) || diceTray(check),
    check.notes?.map((note) => h("p.cr-muted", null, t("roll.changed"), " ", quoted(note))),
    outcomeLine(check),
    strikeEffects(check),
    techniqueEffects(check, seat),
    unappliedNotice(check, seat),
    opportunities(check, seat),
    hitBox(check, seat),
    seat && turnOverButton(seat, check),
  ];
}

/** @param {Seat} seat @param {Check} check */
export function modifyTool(seat, check) {
  const move = check.moves.find((each) => each.name === "check.modify" && (seat.isGm || seat.mayMake(each)));
  const label = seat.isGm ? t("l5r.modify.gm") : t("roll.modify");
  return (
    move &&
    lazyTool(
      seat,
      { key: "modify", label },
      () => import("./modify.mjs"),
      ({ modifyForm }) => modifyForm(seat, check, /** @type {ModifyMove} */ (move), label),
    )
  );
}

/** Whether a finished check still has something for this user to do. @param {Seat} seat @param {Check} check */
export function staysOnTable(seat, check) {
  // Most checks leave an opportunity, so the GM keeps only the open row's.
  const maySpend =
    seat.movesOf(check, "check.opportunity").length > 0 && (!seat.isGm || check.character === seat.chosen);
  return maySpend || (seat.isGm && needsGm(seat, check));
}

/** A hit that waits for the reveal, an untold technique's success, or a persuasion that no tally has counted. @param {Seat} seat @param {Check} check */
function needsGm({ view }, { id, hit, unapplied, technique, effect, tally }) {
  const tallies = Object.values(view.tallies);
  const isUncounted =
    tallies.some(({ value, goal }) => !goal || value < goal) && !tallies.some(({ counted }) => counted?.includes(id));
  return (
    hit?.state === "held" ||
    Boolean((unapplied && technique && !effect) || (effect === "persuade" && tally && isUncounted))
  );
}

/** It changes the TN of all in a group who have not rolled yet. @param {Seat} seat @param {Check} check */
export function correctTnTool(seat, check) {
  const [move] = seat.movesOf(check, "check.correct");
  if (!move) return null;
  return formTool(seat, {
    key: `correct:${check.id}`,
    label: t("l5r.call.correct"),
    blank: () => ({ tn: check.tn }),
    fields: (draft) => line(numberField(t("l5r.tn.new"), draft, "tn", { required: true }), submit(seat, t("set"))),
    send: ({ tn }) => seat.send(move.name, { ...move.args, tn }),
  });
}
