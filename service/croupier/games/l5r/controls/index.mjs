// Legend of the Five Rings.

import { t, worded } from "../../../web/ui/text.mjs";
import { urgentMoves } from "./characters/moves.mjs";
import { characterPanel, characterTools } from "./characters/tools.mjs";
import { checkBadges, checkBody, checkTitle, correctTnTool, modifyTool, staysOnTable } from "./card/card.mjs";
import { draftOf, prefill } from "./form/draft.mjs";
import { checkForm, isRolling } from "./form/form.mjs";
import { describeRoll, repeatable, repeatArgs, whyNoRepeat } from "./form/repeat.mjs";
import { diceLabels, dieName, faceOf, kindOf } from "./dice.mjs";
import { groupBadges, groupBody, groupCell, groupOrder, groupSummary, groupTitle } from "./card/group.mjs";
import { checkSummary } from "./card/outcome.mjs";
import { characterStatus, rowStatus, tableStatus } from "./characters/status.mjs";
import { lateTraitsTool } from "./form/traits.mjs";
import { turnControls } from "./turns/index.mjs";

/** @import { Controls } from "./types.js" */
/** @import { LabelledMove } from "./wire.js" */

/** @type {Controls} */
export const controls = {
  parts: {
    gm: () => import("./gm/index.mjs"),
    sheet: () => import("./sheet/index.mjs"),
    settings: () => import("./gm/settings.mjs"),
  },
  styles: new URL("styles/index.css", import.meta.url),

  rolling: ["check.roll", "check.reroll", "check.keep", "check.modify", "void.parry", "duel.center"],
  dieName: (size) => dieName(kindOf(size)),
  face: (size, face) => faceOf(kindOf(size), face),
  diceLabels,

  rollIntent: "check.roll",
  isBusy: isRolling,
  rollForm: checkForm,
  rollChoices: draftOf,
  prefill,
  repeatable,
  repeatArgs,
  whyNoRepeat,
  describeRoll,

  rollTitle: checkTitle,
  rollClass: ({ strike }) => strike && "l5r-strike",
  rollBadges: checkBadges,
  rollBody: checkBody,
  rollTools: (seat, check) => [
    lateTraitsTool(seat, check),
    modifyTool(seat, check),
    !check.group && correctTnTool(seat, check),
  ],
  rollSummary: checkSummary,
  staysOnTable,
  tallySuggestion: ({ tally }) => tally,
  hasSecret: ({ secret, concealed }) => secret || concealed,

  rollGroup: ({ group }) => group,
  groupTitle,
  groupBadges,
  groupSummary,
  groupOrder,
  groupCell,
  groupBody,
  groupTools: (seat, checks) =>
    checks
      .map((check) => correctTnTool(seat, check))
      .filter(Boolean)
      .slice(0, 1),

  offerTitle: (seat, { kind, character, by = "" }) =>
    t(`l5r.${kind}.title`, { name: seat.nameOf(character), challenger: seat.nameOf(by) }),
  offerAnswer: (_seat, _offer, move) => worded(/** @type {LabelledMove} */ (move).label),

  characterStatus,
  rowStatus,
  urgentMoves,
  characterPanel,
  characterTools,

  tableStatus,
  ...turnControls,
};
