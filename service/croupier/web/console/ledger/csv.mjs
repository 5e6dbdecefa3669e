// The ledger for a spreadsheet: one row an event. The headers stay English, so that formulas can rely on them.

import { worded } from "../../ui/text.mjs";
import { authorOf } from "./history.mjs";

/** @import { Row } from "./history.mjs" */

const COLUMNS = [
  "Action",
  "Time (UTC)",
  "Session",
  "By",
  "Event",
  "Character",
  "Change",
  "Balance",
  "Cause",
  "What happened",
  "Reason",
  "Self-declared",
  "Undone",
  "Character id",
  "Counter change",
  "Counter value",
];

// Without the byte order mark, Excel reads UTF-8 as the local code page.
export const CSV_HEAD = `\uFEFF${line(COLUMNS)}`;

/**
 * @param {Row} action
 * @param {(id: string) => string | undefined} characterName
 * @param {(id: string) => string} idOf What stands for a character's id in the file.
 */
export function csvLines(action, characterName, idOf) {
  const time = new Date(action.at).toISOString().slice(0, 19).replace("T", " ");
  const lines = action.events.map((event) =>
    line([
      action.seq,
      time,
      action.session,
      authorOf(action),
      event.type,
      event.character && (characterName(event.character) ?? event.name),
      ...(event.type === "points" ? [event.delta, event.balance, event.cause] : [null, null, null]),
      worded(event),
      event.reason,
      event.declared ? "yes" : null,
      action.undone ? "yes" : null,
      event.character && idOf(event.character),
      ...(event.type === "counter" ? [event.delta, event.value] : [null, null]),
    ]),
  );
  return lines.join("");
}

/** Numbers characters as they come up. An id may have been made from a name that the players must not learn. */
export function numbering() {
  /** @type {Map<string, string>} */
  const numbers = new Map();
  return (/** @type {string} */ id) => {
    const number = numbers.get(id) ?? `character-${numbers.size + 1}`;
    numbers.set(id, number);
    return number;
  };
}

/** @param {(string | number | null | undefined)[]} values */
function line(values) {
  return `${values.map(cell).join(",")}\r\n`;
}

/** @param {string | number | null | undefined} value */
function cell(value) {
  if (typeof value !== "string") return value ?? "";
  // A spreadsheet runs what starts like a formula, quoted or not. An apostrophe keeps it text.
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}
