// Rolls that belong together, such as everyone's answer to one call, side by side on one card.

import { button, formTool, line, submit, toolbar } from "../actions.mjs";
import { h } from "../dom.mjs";
import { reasonField, reasonOf } from "../fields.mjs";
import { icon } from "../icons.mjs";
import { nameLabel, portrait } from "../portrait.mjs";
import { awaitsUser, badgesOf, heading, liveCard, rollControls, rollTallies, waitingLine } from "../roll-card.mjs";
import { t } from "../text.mjs";
import { copyCardButton } from "./copy-card.mjs";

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

/** @param {Seat} seat @param {Roll[]} rolls */
export function cardOf(seat, rolls) {
  if (rolls.length === 1) return liveCard(seat, rolls[0]);
  const { game } = seat;
  const [key, title] = [groupKey(seat, rolls[0]), titleOf(seat, rolls)];
  const opened = seat.draft(key, () => ({ roll: "" }));
  const ordered = game.groupOrder(rolls, seat);
  const awaited = ordered.filter((roll) => awaitsUser(seat, roll));
  // One roll at a time is shown whole, so that a GM with five to make does not get five forms.
  const whole =
    ordered.find(({ id }) => id === opened.roll) ??
    awaited.find(({ rollers }) => rollers[0] === seat.chosen) ??
    awaited.at(0) ??
    ordered.find((roll) => !seat.isGm && game.staysOnTable(seat, roll));
  const isMine = awaited.length > 0;
  return h(
    "article.cr-roll.cr-card.cr-stack",
    { key, "aria-label": title, "data-rolls": rolls.map(({ id }) => id).join(" "), class: isMine && "cr-yours" },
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
    toolbar(seat, key, [...game.groupTools(seat, rolls), revealTool(seat, rolls), undoTool(seat, rolls)], {
      quiet: true,
      after: copyCardButton(seat, ordered, title),
    }),
  );
}

/** @param {Seat} seat @param {Roll[]} rolls */
function revealTool(seat, rolls) {
  if (!seat.isGm || !rolls.some(seat.game.hasSecret)) return null;
  return formTool(seat, {
    key: `reveal:${groupKey(seat, rolls[0])}`,
    label: t("roll.reveal_all"),
    hint: t("roll.reveal_all_hint"),
    blank: () => ({}),
    fields: (draft) => line(reasonField(seat, draft), submit(seat, t("apply"))),
    async send(draft) {
      for (const { id } of rolls) {
        // Revealing one roll may reveal what it shares with the others.
        const isSecret = id in seat.view.rolls && seat.game.hasSecret(seat.view.rolls[id]);
        if (isSecret && !(await seat.send("gm.reveal", { roll: id, reason: reasonOf(draft) }))) return false;
      }
      return true;
    },
  });
}

/** Undoes the action that opened the rolls, and with it every answer. @param {Seat} seat @param {Roll[]} rolls */
function undoTool(seat, rolls) {
  const seq = Math.min(...rolls.map(({ opened }) => opened ?? -1));
  const act = async () => (await import("../undo.mjs")).askUndo(seat, { seq, text: titleOf(seat, rolls) });
  return seat.isGm && seq >= seat.connection.undoFrom && { label: t("roll.undo_call"), act };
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
    button([portrait(seat, roll.rollers[0]), nameLabel(name), icon("open")], toggle, {
      class: "cr-opener",
      "aria-expanded": isWhole,
    }),
    roll.step === "discarded" ? h("p.cr-muted", null, t("roll.discarded")) : seat.game.groupCell(roll, seat),
    !isWhole && rollTallies(seat, roll),
  );
}
