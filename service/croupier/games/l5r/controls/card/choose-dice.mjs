// Dice that are this user's to reroll or keep, by clicking them, and the Shattering Parry that comes before the keep.

import { action, button, formTool, line, submit, toolbar } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { choiceField, reasonOf, spendReasonField, toggle } from "../../../../web/ui/fields.mjs";
import { price, priced } from "../../../../web/ui/points.mjs";
import { forecast } from "../../../../web/ui/rolling.mjs";
import { savedButtons } from "../../../../web/ui/saved.mjs";
import { t, worded } from "../../../../web/ui/text.mjs";
import { reasonAgainst } from "../barred.mjs";
import { diceTray, settledDie } from "../dice.mjs";
import { optionsOf } from "../names.mjs";
import { tally } from "./outcome.mjs";

/** @import { Forecast } from "../../../../web/ui/rolling.mjs" */
/** @import { Check, Seat } from "../types.js" */
/** @import { DiceMove, KeepMove, KeepPreview, ParryMove, RerollMove } from "../wire.js" */
/** @typedef {DiceMove & Partial<KeepMove & RerollMove>} Choice */

/** @param {Seat} seat @param {Check} check */
export function diceChooser(seat, check) {
  const [reroll, keep] = ["check.reroll", "check.keep"].map((name) =>
    /** @type {Choice[]} */ (seat.movesOf(check, name)).at(0),
  );
  const plan = seat.draft(`plan:${check.id}`, () => ({ skipsReroll: false }));
  const move = reroll && !(keep && plan.skipsReroll) ? reroll : keep;
  if (!move) return null;
  const isKeeping = move === keep;

  // A choice stands only as long as the dice and the limits that it was made from.
  const picked = seat.draft(`pick:${JSON.stringify([move, check.dice])}`, () => [
    ...(move.suggested ?? (move.dice.length === move.min ? move.dice : [])),
  ]);
  const pick = (/** @type {number} */ index) => {
    toggle(picked, index);
    if (picked.length > move.max) picked.shift();
  };
  const mark = isKeeping ? t("l5r.keep.mark") : t("l5r.reroll.mark");
  const label = t(isKeeping ? "l5r.keep.button" : "l5r.reroll.button", { count: picked.length });
  const dice = picked.toSorted((a, b) => a - b);
  const send = () => seat.send(move.name, { ...move.args, dice });
  const kept = check.dice.filter((each, index) => each.kept || picked.includes(index));

  return [
    h("p.l5r-instruction", null, instruction(check, move)),
    diceTray(check, (each, index) => {
      if (move.dice.includes(index))
        return { mark: picked.includes(index) ? mark : undefined, pick: () => pick(index) };
      return {
        ...settledDie(check, each),
        faded: !each.kept,
        reason: move.barred_dice?.includes(index) && t("l5r.keep.barred"),
      };
    }),
    move.barred_reason && h("p.cr-notice.cr-warn", null, worded(move.barred_reason)),
    namedChanges(seat, check),
    toolbar(seat, `parry:${check.id}`, [parryTool(seat, check)]),
    h(
      "div.l5r-choice.cr-row",
      null,
      action(seat, seat.forWhom(label, check.character), send, {
        class: "cr-primary",
        disabled: picked.length < Math.max(move.min, isKeeping ? 0 : 1),
      }),
      reroll &&
        keep &&
        button(isKeeping ? t("l5r.reroll.back") : t("l5r.reroll.skip"), () => (plan.skipsReroll = !plan.skipsReroll)),
      isKeeping && [channelButton(seat, check, dice), tally(kept)],
    ),
    isKeeping && dice.length >= move.min && consequences(seat, check, dice),
  ];
}

/** What keeping these dice would do, such as leave their keeper compromised. @param {Seat} seat @param {Check} check @param {number[]} dice */
function consequences(seat, { id }, dice) {
  /** @type {Forecast<never, KeepPreview>} */
  const { consequences: all = [] } = forecast(seat, `keep:${id}`, "check.keep", { roll: id, dice }, { odds: false });
  const lines = all.map((each) => h("li", null, worded(each)));
  return lines.length > 0 && h("ul.l5r-consequences", { "aria-label": t("l5r.keep.consequences") }, lines);
}

/** @param {Seat} seat @param {Check} check @param {number[]} dice */
function channelButton(seat, check, dice) {
  const [move] = /** @type {DiceMove[]} */ (seat.movesOf(check, "check.channel"));
  if (!move) return null;
  const label = seat.forWhom(t("l5r.channel.button", { count: dice.length }), check.character);
  return action(seat, label, () => seat.send(move.name, { ...move.args, dice }), {
    key: "channel",
    title: t("l5r.channel.hint"),
    disabled: dice.length < move.min || dice.length > move.max || dice.some((index) => !move.dice.includes(index)),
  });
}

/** @param {Check} check @param {Choice} move */
function instruction({ step }, { trait, max: count }) {
  if (trait) return t(`l5r.reroll.for.${trait}`, { count });
  if (!count) return t("l5r.keep.none");
  return step === "explode" ? t("l5r.keep.exploded") : t("l5r.keep.up_to", { count });
}

/** @param {Seat} seat @param {Check} check */
function namedChanges(seat, check) {
  const [move] = seat.movesOf(check, "check.modify");
  const buttons = move ? savedButtons(seat, check.character, move.name, move.args) : [];
  return (
    buttons.length > 0 && h("div.l5r-named.cr-row", { role: "group", "aria-label": t("l5r.modify.named") }, buttons)
  );
}

/** @param {Seat} seat @param {Check} check */
function parryTool(seat, check) {
  const label = t("l5r.labels.use.parry");
  const [move] = /** @type {ParryMove[]} */ (seat.movesOf(check, "void.parry"));
  const reason = reasonAgainst(check, "void.parry");
  if (!move) return reason ? { label, reason } : null;
  const { weapons } = seat.view.sheets[check.character];
  return formTool(seat, {
    key: `parry:${check.id}`,
    label,
    cost: price(move.cost),
    hint: t("l5r.parry.hint"),
    blank: () => ({ weapon: move.weapons[0] }),
    fields: (draft) => [
      choiceField(
        t("l5r.parry.weapon"),
        draft,
        "weapon",
        optionsOf(move.weapons, (id) => weapons[id].name),
      ),
      line(
        spendReasonField(seat, draft),
        submit(seat, priced(seat.forWhom(t("l5r.parry.button"), check.character), move.cost)),
      ),
    ],
    send: (draft) => seat.send(move.name, { ...move.args, weapon: draft.weapon, reason: reasonOf(draft) }),
  });
}
