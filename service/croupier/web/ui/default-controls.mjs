// The controls of a game that brings none: a button for each legal move, numbered dice, and plain fields for a sheet.

import { action, line } from "./actions.mjs";
import { die, numberedFace, sizeName, tray } from "./dice.mjs";
import { h } from "./dom.mjs";
import { checkField, numberField, textField } from "./fields.mjs";
import { priced, useTool } from "./points.mjs";
import { compareText, list, named, t, worded } from "./text.mjs";

/** @import { Child } from "./dom.mjs" */
/** @import { GameControls } from "./games.js" */
/** @import { Seat } from "./seat.mjs" */
/** @import { Json, Roll } from "../client/types.js" */
/** @import { Message } from "../client/wire.js" */
/** @typedef {{size: number, face: number, kept?: boolean, entered?: boolean}} PlainDie */
/** @typedef {Roll & {dice?: PlainDie[], title_label?: Message}} PlainRoll The fields that the default card reads. */

const nothing = () => null;
const none = () => [];

/** @type {GameControls} */
export const DEFAULT_CONTROLS = {
  parts: {},
  styles: null,

  rolling: [],
  dieName: sizeName,
  face: numberedFace,
  diceLabels: none,
  faceGuard: () => ({}),

  rollIntent: null,
  isBusy: () => false,
  rollForm: nothing,
  rollChoices: nothing,
  prefill: nothing,
  repeatable: (args) => args,
  repeatArgs: (_seat, _character, { args }) => args,
  whyNoRepeat: () => t("saved.outdated"),
  describeRoll: () => "",

  rollTitle,
  rollClass: nothing,
  rollBadges: none,
  rollBody,
  rollTools: none,
  rollSummary: ({ outcome }) => outcome && worded(outcome),
  staysOnTable: (seat, { moves }) => moves.some(({ who }) => who !== "gm" && who.some((id) => seat.actsFor(id))),
  rollText: nothing,
  tallySuggestion: nothing,
  hasSecret: ({ secret }) => secret,

  rollGroup: nothing,
  groupTitle: (rolls, seat) => seat.game.rollTitle(rolls[0], seat),
  groupBadges: none,
  groupOrder: (rolls, seat) => rolls.toSorted((a, b) => compareText(seat.nameOf(a.rollers[0]), seat.nameOf(b.rollers[0]))),
  groupSummary: nothing,
  groupCell: (roll, seat) => seat.game.rollBody(roll, null),
  groupBody: nothing,
  groupTools: none,

  offerTitle: (seat, { kind, character }) =>
    t("offer.title", { kind: named(`${seat.textRoot}.offers`, kind), name: seat.nameOf(character) }),
  offerAnswer: (_seat, _offer, { args }) => (Object.values(args).includes(true) ? t("offer.yes") : t("offer.no")),
  offerControls: nothing,

  characterStatus: nothing,
  urgentMoves: nothing,
  turnOrder: nothing,
  hasTurn: () => false,
  characterPanel: nothing,
  characterTools: (seat, character) =>
    Object.keys(seat.view.uses[character.id] ?? {}).map((key) => useTool(seat, character, key)),
  overrideTools: none,

  hasOwnLine: () => false,
  tableStatus: nothing,
  banner: nothing,
  tableCards: none,
  awaited: none,
  sceneLosses: none,
  gmTools: none,
  settings: nothing,

  blankSheet: () => ({}),
  sheetFields: (seat, sheet) => plainFields(`${seat.textRoot}.sheet`, /** @type {Json} */ (sheet)),
};

/** @param {PlainRoll} roll @param {Seat | null} seat */
function rollTitle({ title_label: title, rollers }, seat) {
  if (title) return worded(title);
  return seat ? t("roll.by", { names: list(rollers.map((id) => seat.nameOf(id))) }) : t("roll.untitled");
}

/** @param {PlainRoll} roll @param {Seat | null} seat */
function rollBody(roll, seat) {
  const dice = (roll.dice ?? []).map(({ size, face, kept, entered }) =>
    die(numberedFace(size, face), { mark: kept ? t("die.kept") : undefined, entered }),
  );
  return [
    dice.length > 0 && tray(t("die.dice"), dice),
    roll.outcome && h("p.cr-outcome.cr-notice", null, worded(roll.outcome)),
    seat && moveButtons(seat, roll),
  ];
}

/** @param {Seat} seat @param {Roll} roll */
function moveButtons(seat, roll) {
  const buttons = roll.moves
    .filter((move) => move.name !== "gm.discard" && seat.mayMake(move))
    .map(({ name, args, cost }) =>
      action(seat, priced(named(`${seat.textRoot}.moves`, name), cost), () => seat.send(name, args, { rolls: true })),
    );
  return buttons.length > 0 && h("div.cr-row", null, buttons);
}

/** @param {string} labels The catalogue's branch that names the fields. @param {Json} values @returns {Child} */
function plainFields(labels, values) {
  return line(
    Object.entries(values).map(([name, value]) => {
      const label = named(labels, name);
      if (typeof value === "boolean") return checkField(label, values, name);
      if (typeof value === "string") return textField(label, values, name);
      if (typeof value === "number" || value === null) return numberField(label, values, name, { min: undefined });
      return !Array.isArray(value) && plainFields(labels, /** @type {Json} */ (value));
    }),
  );
}
