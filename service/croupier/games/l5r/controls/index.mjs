// Legend of the Five Rings.

import { t } from "../../../web/ui/text.mjs";
import { characterPanel, characterTools, urgentMoves } from "./characters/tools.mjs";
import { checkBadges, checkBody, checkTitle, correctTnTool } from "./card/card.mjs";
import { prefill } from "./form/draft.mjs";
import { checkForm, isRolling, previewInputs } from "./form/form.mjs";
import { describeRoll, repeatable, repeatArgs, whyNoRepeat } from "./form/repeat.mjs";
import { diceLabels, dieName, faceOf, kindOf } from "./dice.mjs";
import { groupBadges, groupBody, groupCell, groupSummary, groupTitle } from "./card/group.mjs";
import { modifyTool } from "./card/modify.mjs";
import { checkSummary } from "./card/outcome.mjs";
import { characterStatus, rowStatus, tableStatus } from "./characters/status.mjs";
import { lateTraitsTool } from "./form/traits.mjs";

/** @type {import("./types.js").Controls} */
export const controls = {
  parts: { gm: () => import("./gm/index.mjs"), sheet: () => import("./sheet/index.mjs") },
  styles: new URL("styles/index.css", import.meta.url),

  rolling: ["check.roll", "check.reroll", "check.keep", "check.modify", "void.parry"],
  dieName: (size) => dieName(kindOf(size)),
  face: (size, face) => faceOf(kindOf(size), face),
  diceLabels,

  rollIntent: "check.roll",
  isBusy: isRolling,
  rollForm: checkForm,
  prefill,
  repeatable,
  repeatArgs,
  whyNoRepeat,
  describeRoll,
  previewInputs,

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
  // Most checks leave an opportunity, so the GM keeps only the open row's.
  staysOnTable: (seat, check) =>
    seat.movesOf(check, "check.opportunity").length > 0 && (!seat.isGm || check.character === seat.chosen),
  hasSecret: ({ secret, concealed }) => secret || concealed,

  rollGroup: ({ group }) => group,
  groupTitle,
  groupBadges,
  groupSummary,
  groupCell,
  groupBody,
  groupTools: (seat, checks) =>
    checks
      .map((check) => correctTnTool(seat, check))
      .filter(Boolean)
      .slice(0, 1),

  offerTitle: (seat, { character }) => t("l5r.complication.title", { name: seat.nameOf(character) }),
  offerAnswer: (_seat, _offer, { args }) => (args.affected ? t("l5r.complication.take") : t("l5r.complication.pass")),

  characterStatus,
  rowStatus,
  turnOrder: ({ initiative }) => initiative,
  urgentMoves,
  characterPanel,
  characterTools,

  tableStatus,
};
