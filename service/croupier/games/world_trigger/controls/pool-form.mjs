// What the forms to start a test, to react and to interfere have in common: the pool, its odds and its button.

import { numberedFace, smallDie } from "../../../web/ui/dice.mjs";
import { h } from "../../../web/ui/dom.mjs";
import { forecast, rollButton } from "../../../web/ui/rolling.mjs";
import { number, percent, t } from "../../../web/ui/text.mjs";
import { poolFields } from "./pool-fields.mjs";

/** @import { Child } from "../../../web/ui/dom.mjs" */
/** @import { Forecast } from "../../../web/ui/rolling.mjs" */
/** @import { Json, Repeatable } from "../../../web/client/types.js" */
/** @import { Pool } from "./pool.mjs" */
/** @import { PoolPreview } from "./wire.js" */
/** @typedef {{totals: Record<string, number>, win?: number, tie?: number}} Odds */
/** @typedef {Forecast<Odds, PoolPreview>} Outlook */

/**
 * @param {Pool} pool
 * @param {object} roll
 * @param {string} roll.key
 * @param {string} roll.label
 * @param {string} roll.intent
 * @param {Json} roll.args With the pool's.
 * @param {Child} [roll.more] Small fields after the pool's.
 * @param {Repeatable & {character: string}} [roll.save] What can be saved under a name.
 */
export function poolForm(pool, { key, label, intent, args, more, save }) {
  const { seat, draft } = pool;
  /** @type {Outlook | null} */
  const outlook = pool.isEmpty ? null : forecast(seat, key, intent, args);
  const summary = outlook ? [poolDice(pool, outlook), chances(pool, key, outlook)] : t("world_trigger.pool.choose");
  const oneOffs = [args.secret && t("roll.secret"), draft.hindered && t("world_trigger.pool.hinder")];
  const above = h(
    "p.wt-odds",
    null,
    summary,
    oneOffs.map((text) => typeof text === "string" && h("span.cr-badge.cr-warn", null, text)),
  );
  return [poolFields(pool, outlook?.paid, more), rollButton(seat, draft, label, outlook, { save, above })];
}

/** On a phone, the traits that give them may be out of sight. @param {Pool} pool @param {Outlook} outlook */
function poolDice({ args: { traits, aspects, loose = [] } }, { dice = [] }) {
  const own = dice.slice(0, traits.length + aspects.length + loose.length);
  const props = { role: "group", "aria-label": t("world_trigger.pool.dice") };
  return h("span.wt-pool-dice", props, own.map((size) => smallDie(numberedFace(size))));
}

/** With the paid dice, and without them. @param {Pool} pool @param {string} key @param {Outlook} outlook */
function chances({ seat }, key, outlook) {
  if (!outlook.odds) return null;
  const unpaid = outlook.free_odds && { ...outlook.free_odds };
  const answer = unpaid && seat.ask(`free-odds:${key}`, "odds", unpaid);
  const free = /** @type {Odds | undefined} */ (answer?.data);
  return [
    h("b", null, readingOf(outlook.odds, outlook).sentence),
    free && [" ", h("span", null, t("world_trigger.odds.free", { odds: readingOf(free, outlook).figure }))],
  ];
}

/** The chance to win, or the average total while the other side has yet to roll. @param {Odds} odds @param {Outlook} outlook */
function readingOf({ totals, win, tie = 0 }, { needs, wins_ties: winsTies }) {
  const mean = (/** @type {(total: number) => number} */ value) =>
    Object.entries(totals).reduce((sum, [total, chance]) => sum + value(Number(total)) * chance, 0);
  if (needs !== undefined) {
    const fraction = mean((total) => Number(total >= needs));
    const key = fraction ? "world_trigger.odds.needs" : "world_trigger.odds.out_of_reach";
    return { figure: percent(fraction), sentence: t(key, { chance: percent(fraction), needs }) };
  }
  if (win !== undefined) {
    const figure = percent(winsTies ? win + tie : win);
    return { figure, sentence: t("world_trigger.odds.trouble", { chance: figure }) };
  }
  const average = mean((total) => total);
  const figure = number(Math.round(average * 10) / 10);
  return { figure, sentence: t("world_trigger.odds.average", { total: figure }) };
}
