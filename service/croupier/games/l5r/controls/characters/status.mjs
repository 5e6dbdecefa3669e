// What is read at a glance: a character's strife, fatigue, conditions, stance and initiative, and the table's state.

import { action } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { list, t, worded } from "../../../../web/ui/text.mjs";
import { CONDITIONS } from "../constants.mjs";
import { conditionName, ringName } from "../names.mjs";
import { dieSymbol, markSymbol, ringSymbol } from "../symbols.mjs";

/** @import { Child } from "../../../../web/ui/dom.mjs" */
/** @import { Character, Seat } from "../types.js" */

/**
 * Its name is shown only where there is room.
 * @param {"strife" | "fatigue"} name @param {Child} symbol @param {number | undefined} value @param {number} [limit]
 */
function gauge(name, symbol, value, limit = 0) {
  if (value === undefined) return null;
  const label = t(`l5r.status.${name}.of`, { value, limit });
  return h(
    "span.l5r-gauge",
    {
      class: [`l5r-${name}`, value > limit && "l5r-over"],
      role: "img",
      "aria-label": label,
      title: label,
      style: { "--l5r-level": `${100 * Math.min(1, value / Math.max(1, limit))}%` },
    },
    symbol,
    h("span.l5r-with-room", null, t(`l5r.status.${name}.label`), " "),
    h("span", null, h("b", null, value), "/", limit),
  );
}

/** @param {Character} character */
export function strifeGauge({ strife, composure }) {
  return gauge("strife", dieSymbol("T"), strife, composure);
}

/** @param {Character} character */
export function fatigueGauge({ fatigue, endurance }) {
  return gauge("fatigue", markSymbol("fatigue"), fatigue, endurance);
}

/** The worst comes first. @param {Character} character */
function conditionNames({ conditions = [], compromised, dying_rounds: count }) {
  const names = CONDITIONS.filter((id) => conditions.includes(id)).map((id) =>
    id === "dying" && count !== undefined ? t("l5r.status.dying", { count }) : conditionName(id),
  );
  return compromised ? [...names, t("l5r.status.compromised")] : names;
}

/** @param {Character} character @param {"stance" | "initiative"} what @param {string} words */
function markedIfSecret({ secrets }, what, words) {
  return secrets?.includes(what) ? t("l5r.status.secret", { what: words }) : words;
}

/** @param {string} className @param {string} label @param {...Child} children */
function mark(className, label, ...children) {
  return h("span", { class: className, role: "img", "aria-label": label, title: label }, children);
}

/** @param {Character} character */
export function conditionBadges(character) {
  return conditionNames(character).map((name) => h("span.l5r-condition.cr-badge.cr-bad", null, name));
}

/** @param {Character} character */
function tagBadges({ tags = [] }) {
  return tags.map(({ label }) => h("span.cr-badge.cr-good", null, worded(label)));
}

/** For where there is no room to name them all. @param {Character} character */
function worstCondition(character) {
  const names = conditionNames(character);
  const others = names.length > 1 && h("b", null, t("l5r.status.more_conditions", { count: names.length - 1 }));
  return (
    names.length > 0 && mark("l5r-conditions cr-badge cr-bad", list(names), h("span", null, names[0]), " ", others)
  );
}

/** Their words are shown only where there is room. @param {Character} character */
function turnMarks(character) {
  const { stance, initiative } = character;
  const turn =
    initiative !== undefined && markedIfSecret(character, "initiative", t("l5r.status.initiative", { initiative }));
  const pose = stance && markedIfSecret(character, "stance", t("l5r.status.stance", { ring: ringName(stance) }));
  return [
    turn &&
      mark("l5r-initiative", turn, h("span.l5r-with-room", null, turn), h("span.l5r-without-room", null, initiative)),
    pose && mark("l5r-stance-mark", pose, ringSymbol(stance), h("span.l5r-with-room", null, pose)),
  ];
}

/** @param {Character} character */
export function characterStatus(character) {
  const { foresight = [], barred_rings: barred = [] } = character;
  return h(
    "span.l5r-status",
    null,
    strifeGauge(character),
    fatigueGauge(character),
    turnMarks(character),
    conditionBadges(character),
    worstCondition(character),
    tagBadges(character),
    foresight.map((ring) => h("span.cr-badge.cr-good", null, t("l5r.status.foresight", { ring: ringName(ring) }))),
    barred.map((ring) =>
      h("span.l5r-condition.cr-badge.cr-warn", null, t("l5r.status.barred_ring", { ring: ringName(ring) })),
    ),
  );
}

/** The numbers are in columns, so that the GM's rows line up. Conditions and tags get a line of their own. @param {Character} character */
export function rowStatus(character) {
  const badges = [
    ...conditionNames(character).map((name) => mark("cr-badge cr-bad", name, name)),
    ...tagBadges(character),
  ];
  return [
    h("span.l5r-row-status", null, turnMarks(character), strifeGauge(character), fatigueGauge(character)),
    badges.length > 0 && h("span.l5r-row-conditions", null, badges),
  ];
}

/** @param {Seat} seat */
export function tableStatus(seat) {
  const { conflict, default_tn: tn, default_concealed: concealed } = seat.view.table;
  const switchConflict = () => seat.send("scene.conflict", { on: !conflict });
  return [
    h("span.cr-badge", null, tn === null ? t("l5r.default_tn.unknown") : t("l5r.default_tn.is", { tn })),
    conflict && h("span.cr-badge.cr-bad", null, t("l5r.conflict.on")),
    seat.isGm &&
      action(seat, conflict ? t("l5r.conflict.end") : t("l5r.conflict.start"), switchConflict, { class: "cr-quiet" }),
    seat.isGm &&
      concealed &&
      h("span.cr-badge.cr-warn", { title: t("l5r.default_tn.pays_hint") }, t("l5r.default_tn.pays")),
  ];
}
