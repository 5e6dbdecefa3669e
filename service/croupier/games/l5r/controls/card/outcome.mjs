// What a check came to: on its card, and in a few words for the feed.

import { h } from "../../../../web/ui/dom.mjs";
import { quoted } from "../../../../web/ui/events.mjs";
import { t, worded } from "../../../../web/ui/text.mjs";
import { dieSymbol } from "../symbols.mjs";
import { reliefWords } from "./effects.mjs";
import { targetNames } from "./harm.mjs";

/** @import { DieSymbol } from "../symbols.mjs" */
/** @import { Check } from "../types.js" */
/** @import { DieView, OutcomeView } from "../wire.js" */

/** @param {string} text @param {DieSymbol} [symbol] */
function figure(text, symbol) {
  return [h("span.l5r-figure", null, symbol && dieSymbol(symbol), text), " "];
}

/** @param {Pick<OutcomeView, "opportunity" | "strife">} counts */
function opportunityAndStrife({ opportunity, strife }) {
  return [
    opportunity > 0 && figure(t("l5r.labels.tally.opportunity", { count: opportunity }), "O"),
    strife > 0 && figure(t("l5r.labels.tally.strife", { count: strife }), "T"),
  ];
}

/** What some dice show between them. @param {DieView[]} dice */
export function tally(dice) {
  const symbols = dice.flatMap((die) => [...die.symbols]);
  const count = (/** @type {string} */ wanted) => symbols.filter((symbol) => wanted.includes(symbol)).length;
  return h(
    "p.l5r-figures",
    { role: "status" },
    figure(t("l5r.labels.tally.successes", { count: count("SE") }), "S"),
    opportunityAndStrife({ opportunity: count("O"), strife: count("T") }),
  );
}

/** A minion's initiative has no dice, and so neither succeeds nor fails. @param {Check} check */
function verdict({ outcome, dice }) {
  if (!outcome || !dice.length) return null;
  const [tone, word] = outcome.success
    ? ["l5r-success", t("l5r.outcome.success")]
    : ["l5r-failure", t("l5r.outcome.failure")];
  return [h("b.l5r-verdict", { class: tone }, word), " "];
}

/** @param {OutcomeView} outcome */
function margin({ bonus, shortfall }) {
  if (bonus) return figure(t("l5r.labels.tally.bonus", { count: bonus }));
  return shortfall ? figure(t("l5r.labels.tally.short", { count: shortfall })) : null;
}

/** @param {OutcomeView} outcome */
export function initiative({ initiative }) {
  return initiative !== undefined && [h("b.l5r-figure", null, t("l5r.status.initiative", { initiative })), " "];
}

/** @param {Check} check */
export function outcomeLine(check) {
  const { outcome, hit, dice } = check;
  if (!outcome) return null;
  const { successes, damage, deadliness } = outcome;
  return h(
    "p.l5r-outcome.l5r-figures",
    null,
    verdict(check),
    initiative(outcome),
    dice.length > 0 && [figure(t("l5r.labels.tally.successes", { count: successes }), "S"), margin(outcome)],
    opportunityAndStrife(outcome),
    // A hit has its own, with what opportunities have added.
    !hit && damage !== undefined && figure(t("l5r.labels.tally.damage", { count: damage })),
    !hit && deadliness !== undefined && figure(t("l5r.labels.tally.deadliness", { deadliness })),
  );
}

/** @param {Check} check */
export function checkSummary(check) {
  const { outcome, hit, purpose } = check;
  if (!outcome) return check.channelled && t("l5r.channel.summary");
  const effects = outcome.effect_labels?.map((label) => worded(label));
  if (effects) return h("b.l5r-harm", null, t("l5r.strike.summary", { effects }));
  const target = targetNames(check);
  const results = [
    hit?.state === "landed" &&
      (hit.damage === undefined || check.finishing
        ? t("l5r.hit.state.landed", { target })
        : t("l5r.hit.summary", { damage: hit.damage, target })),
    ...reliefWords(check),
    check.backlash && t("l5r.check.backlash"),
    check.unapplied && t("l5r.check.unapplied"),
  ].flatMap((words) => (words ? [figure(words)] : []));
  return h(
    "span.l5r-figures",
    null,
    verdict(check),
    initiative(outcome) || (results.length ? results : margin(outcome)),
    purpose && quoted(purpose),
  );
}
