// The ledger's rows: newest first, under a heading for each session and day.

import { h } from "../../ui/dom.mjs";
import { eventLine } from "../../ui/events.mjs";
import { t, worded } from "../../ui/text.mjs";
import { confirmUndo } from "../../ui/undo.mjs";
import { clock, day, facts } from "../format.mjs";
import { deltaChip } from "../widgets/delta.mjs";
import { badge, rowButton } from "../widgets/layout.mjs";
import { viewOf } from "../widgets/screen.mjs";
import { authorOf } from "./history.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { TableEvent } from "../../client/types.js" */
/** @import { Child } from "../../ui/dom.mjs" */
/** @import { HistoryPages, Row } from "./history.mjs" */

/**
 * @param {Connection} connection
 * @param {HistoryPages} pages
 */
export function ledgerRows(connection, pages) {
  const actions = pages.actions ?? [];
  /** @type {Map<string, Row[]>} */
  const groups = new Map();
  for (const action of actions.toReversed()) {
    const title = facts(t("console.session", { session: action.session }), day(action.at));
    groups.set(title, [...(groups.get(title) ?? []), action]);
  }
  const lastOfRoll = new Map(actions.filter((action) => pages.mayUndo(action)).map((action) => [action.roll, action]));

  /** @param {Row} row */
  function undoButtons(row) {
    const { seq, action, roll, events } = row;
    const text = events.map((event) => worded(event)).join(" ");
    const undo = (/** @type {Parameters<typeof confirmUndo>[1]} */ wanted) => () =>
      confirmUndo(connection, wanted, document.body);
    const opened = (roll && viewOf(connection).rolls[roll]?.opened) || 0;
    const isWholeInReach = opened >= connection.undoFrom && opened < seq && lastOfRoll.get(roll) === row;
    return [
      roll && isWholeInReach && rowButton(t("console.ledger.undo_roll"), text, undo({ roll, text })),
      rowButton(t("console.ledger.undo"), text, undo({ seq, action, text })),
    ];
  }

  return [...groups].map(([title, group]) =>
    h(
      "section.ledger-day",
      { key: title },
      h("h2", null, title),
      h(
        "ol",
        null,
        group.map((action) => ledgerRow(action, pages.mayUndo(action) && undoButtons(action))),
      ),
    ),
  );
}

/**
 * @param {Row} action
 * @param {Child} buttons
 */
function ledgerRow(action, buttons) {
  return h(
    "li.entry",
    { key: action.action, class: action.undone && "undone" },
    h("p.entry-by", null, h("b", null, authorOf(action)), h("time", { datetime: action.at }, clock(action.at))),
    h(action.undone ? "del.entry-events" : "div.entry-events", null, action.events.map(eventRow)),
    h("div.entry-actions", null, action.undone && badge(t("console.ledger.undone")), buttons),
  );
}

/** @param {TableEvent} event */
function eventRow(event) {
  const { type, delta } = event;
  // Here the change has a column of its own, so the line is rendered without it.
  const line = eventLine({ ...event, delta: 0 });
  return h("div.entry-event", null, delta === undefined ? h("span") : deltaChip(delta, type === "points"), line);
}
