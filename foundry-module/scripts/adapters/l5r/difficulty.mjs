// Working out a technique's TN from its formula: "@S:path" reads the roller and "@T:path" a target. With several
// targets, "|max" or "|min" chooses among them, by that value or by another in brackets.

import { count } from "../../actors/fields.mjs";
import { valueOf } from "./system.mjs";

const FORMULA = /^@(?<whose>[ST]):(?<path>[\w.]+)(?:\|(?<end>min|max)(?:\((?<by>[\w.]+)\))?)?$/;

/** Whether the service can work the TN out itself. @param {string} formula @param {unknown[]} targets */
export function isHighestVigilance(formula, targets) {
  return formula.startsWith("@T:vigilance") && (targets.length < 2 || /^@T:vigilance(\|max)?$/.test(formula));
}

/**
 * @param {string} formula
 * @param {Actor.Implementation} roller
 * @param {Actor.Implementation[]} targets
 * @returns {{tn: number, target?: Actor.Implementation} | null} Null if it cannot be worked out.
 */
export function computedTn(formula, roller, targets) {
  const { whose, path, end, by = path } = formula.match(FORMULA)?.groups ?? {};
  if (!path) return null;
  const ranked = end ? targets.filter((each) => statistic(each, by) !== null) : targets.slice(0, 1);
  ranked.sort((a, b) => (end === "min" ? 1 : -1) * (count(statistic(a, by)) - count(statistic(b, by))));
  const target = whose === "T" ? ranked.at(0) : undefined;
  const source = whose === "T" ? target : roller;
  const value = source ? statistic(source, path) : null;
  return value === null ? null : { tn: Math.max(1, Math.floor(value)), target };
}

/** Ranks are properties of the actor, and the rest are its system's. @param {Actor.Implementation} actor @param {string} path */
function statistic(actor, path) {
  if (path === "vigilance" && valueOf(actor, "system.is_afflicted_or_compromised")) return 1;
  const value = Number.parseFloat(String(valueOf(actor, path) ?? valueOf(actor, `system.${path}`)));
  return Number.isFinite(value) ? value : null;
}
