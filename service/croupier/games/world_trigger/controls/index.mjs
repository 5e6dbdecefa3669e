// The World Trigger RPG.

import { worded } from "../../../web/ui/text.mjs";
import { bailOutPrompt } from "./bail-out.mjs";
import { counterPanel, counterStatus } from "./counters.mjs";
import { unmarkedHits } from "./mark.mjs";
import { sideName } from "./names.mjs";
import { prefill } from "./prefill.mjs";
import { describeRoll, repeatArgs } from "./repeat.mjs";
import { aspectStatus, characterTools, troubleStatus } from "./scene.mjs";
import { staysOnTable, testBadges, testBody, testSummary, testText, testTitle } from "./test-card.mjs";
import { isBusy, testDraft, testForm } from "./test-form.mjs";

/** @import { Json } from "../../../web/client/types.js" */
/** @import { Controls, Seat } from "./types.js" */
/** @import { PoolPreview } from "./wire.js" */

/** @param {object} preview Only a pool's has them. */
function ownersOf(preview) {
  return /** @type {Partial<PoolPreview>} */ (preview).owners;
}

/** Whose each die is that the GM adds to a test. @param {Seat} seat @param {Json} args */
function addedTo({ view }, args) {
  const changes = /** @type {{side: number, add: number[]}[]} */ ([args, args.also ?? []].flat());
  return changes.flatMap(({ side, add }) => add.map(() => sideName(view.rolls[String(args.roll)].sides[side])));
}

/** @type {Controls} */
export const controls = {
  parts: {
    gm: () => import("./gm.mjs"),
    sheet: () => import("./sheet.mjs"),
    settings: () => import("./settings.mjs"),
  },
  styles: new URL("styles.css", import.meta.url),

  rolling: ["test.roll", "test.react", "test.modify", "plot.interfere"],
  diceLabels: (seat, intent, args, preview) =>
    intent === "test.modify" ? addedTo(seat, args) : (ownersOf(preview)?.map((owner) => worded(owner)) ?? []),
  faceGuard: (_seat, _intent, _args, preview) => (ownersOf(preview) ? { sizes: preview.dice } : {}),

  rollIntent: "test.roll",
  isBusy,
  rollForm: testForm,
  rollChoices: testDraft,
  prefill,
  repeatArgs,
  describeRoll,

  rollTitle: testTitle,
  rollBadges: testBadges,
  rollBody: testBody,
  rollSummary: testSummary,
  staysOnTable,
  rollText: testText,

  characterStatus: counterStatus,
  characterPanel: counterPanel,
  characterTools,
  urgentMoves: bailOutPrompt,

  awaited: unmarkedHits,
  hasOwnLine: ({ type, cause }) => type === "counter" && cause === "reopened",
  tableStatus: (seat) => [troubleStatus(seat), aspectStatus(seat)],
};
