// Rolls that belong together, such as everyone's answer to one call, side by side on one card.

import { button, toolbar } from "../actions.mjs";
import { h } from "../dom.mjs";
import { icon } from "../icons.mjs";
import { portrait } from "../portrait.mjs";
import { awaitsUser, badgesOf, heading, liveCard, rollControls, waitingLine } from "../roll-card.mjs";
import { t } from "../text.mjs";

/** @import { Seat } from "../seat.mjs" */
/** @import { Roll } from "../../client/types.js" */

/** Every roll in view, each with those that share its card. @param {Seat} seat @returns {Roll[][]} */
export function rollGroups(seat) {
  /** @type {Map<string, Roll[]>} */
  const groups = new Map();
  for (const roll of Object.values(seat.view.rolls)) {
    const key = groupKey(seat, roll);
    groups.set(key, [...(groups.get(key) ?? []), roll]);
  }
  return [...groups.values()];
}

/** @param {Seat} seat @param {Roll} roll */
export function groupKey(seat, roll) {
  const group = seat.game.rollGroup(roll);
  return group ? `group:${group}` : roll.id;
}

/** @param {Seat} seat @param {Roll[]} rolls */
function titleOf(seat, rolls) {
  return rolls.length > 1 ? seat.game.groupTitle(rolls, seat) : seat.game.rollTitle(rolls[0], seat);
}

/** The title, and the result in a few words. @param {Seat} seat @param {Roll[]} rolls */
export function resultLine(seat, rolls) {
  return [h("b", null, titleOf(seat, rolls)), " ", h("span.cr-result", null, summaryOf(seat, rolls))];
}

/** @param {Seat} seat @param {Roll[]} rolls */
function summaryOf({ game }, rolls) {
  if (rolls.some(({ open }) => open)) return t("recent.in_play");
  if (rolls.every(({ step }) => step === "discarded")) return t("roll.discarded");
  return rolls.length > 1 ? game.groupSummary(rolls) : game.rollSummary(rolls[0]);
}

/** @param {Seat} seat @param {Roll[]} rolls @param {string | false} [className] */
export function cardOf(seat, rolls, className) {
  if (rolls.length === 1) return liveCard(seat, rolls[0], className);
  const { game } = seat;
  const [key, title] = [groupKey(seat, rolls[0]), titleOf(seat, rolls)];
  const opened = seat.draft(key, () => ({ roll: "" }));
  const ordered = game.groupOrder(rolls, seat);
  // One roll at a time is shown whole, so that a GM with five to make does not get five forms.
  const whole =
    ordered.find(({ id }) => id === opened.roll) ??
    ordered.find((roll) => awaitsUser(seat, roll)) ??
    ordered.find((roll) => !seat.isGm && game.staysOnTable(seat, roll));
  const isMine = rolls.some((roll) => awaitsUser(seat, roll));
  return h(
    "article.cr-roll.cr-card.cr-stack",
    { key, "aria-label": title, class: [isMine && "cr-yours", className] },
    heading(h("h2.cr-title", null, title), game.groupBadges(rolls), { isMine }),
    game.groupBody(seat, rolls),
    whole && wholeRoll(seat, whole),
    h(
      "div.cr-cells",
      null,
      ordered.map((roll) => cell(seat, roll, roll === whole, () => (opened.roll = opened.roll === roll.id ? "" : roll.id))),
    ),
    waitingLine(
      seat,
      rolls.filter((roll) => roll !== whole),
    ),
    toolbar(seat, key, game.groupTools(seat, rolls), { quiet: true }),
  );
}

/** @param {Seat} seat @param {Roll} roll */
function wholeRoll(seat, roll) {
  const title = seat.game.rollTitle(roll, seat);
  return h(
    "section.cr-whole.cr-stack",
    { key: roll.id, "data-roll": roll.id, "aria-label": title, class: seat.game.rollClass(roll) },
    heading(h("h3", null, title), badgesOf(seat.game, roll), { reason: roll.reason }),
    rollControls(seat, roll),
  );
}

/** @param {Seat} seat @param {Roll} roll @param {boolean} isWhole @param {() => unknown} toggle */
function cell(seat, roll, isWhole, toggle) {
  const name = seat.nameOf(roll.rollers[0]);
  return h(
    "div.cr-cell",
    { key: roll.id, role: "group", "aria-label": name },
    button([portrait(seat, roll.rollers[0]), h("span.cr-name", null, name), icon("open")], toggle, {
      class: "cr-opener",
      "aria-expanded": isWhole,
    }),
    roll.step === "discarded" ? h("p.cr-muted", null, t("roll.discarded")) : seat.game.groupCell(roll, seat),
  );
}
