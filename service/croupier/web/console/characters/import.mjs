// Foundry actor exports become characters: all of the files, or none.

import { ask } from "../../ui/dialog.mjs";
import { h } from "../../ui/dom.mjs";
import { checkField } from "../../ui/fields.mjs";
import { messageOf } from "../../ui/task.mjs";
import { t, worded } from "../../ui/text.mjs";
import { readBase64 } from "../files.mjs";
import { size } from "../format.mjs";
import { badge, row } from "../widgets/layout.mjs";
import { viewOf } from "../widgets/screen.mjs";
import { kindName, PREPARED } from "./kinds.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { ImportChanges } from "../../client/wire.js" */
/** @import { Report } from "../../ui/task.mjs" */
/** @typedef {{id: string, name: string, kind: string}} Put The args of `character.put`. */
/** @typedef {{characters: Put[], changes: Record<string, ImportChanges>}} Actors */
/** @typedef {Actors & {readAt: number}} Reading `readAt` is the table's seq when the first file was read. */

// Spares the browser from uploading a video that was dropped by mistake.
const LARGEST_FILE = 16 * 2 ** 20;

/**
 * Show what the files would change, and import on a yes.
 * @param {Connection} connection
 * @param {File[]} files
 * @param {Reading} reading
 * @returns {Promise<string | undefined>} What was done.
 */
export async function confirmImport(connection, files, reading) {
  const choices = { starting_values: false, prepared: true };
  const { table } = viewOf(connection);
  const count = reading.characters.length;
  let shown = reading;
  const newcomers = () => shown.characters.filter(({ id }) => shown.changes[id].new);
  const isNewNpc = (/** @type {Put} */ { id, kind }) => shown.changes[id].new && kind !== table.kinds[0];
  const characterRow = (/** @type {Put} */ { id, name, kind }) => {
    const { new: isNew, values } = shown.changes[id];
    if (isNew) return row(id, { title: [name, badge(t("console.import.new"), "good")], detail: kindName(table, kind) });
    if (!values.length) return row(id, { title: name, detail: t("console.import.no_change") });
    return row(id, { title: name, below: changedValues(values) });
  };
  const isDone = await ask({
    title: t("console.import.title", { count }),
    body: () => [
      h("ul.rows", null, shown.characters.map(characterRow)),
      newcomers().length < count && h("p.cr-muted", null, t("console.import.kept")),
      shown.characters.some(isNewNpc) && checkField(t("console.import.prepared"), choices, "prepared"),
      newcomers().length > 0 && checkField(t("console.import.starting_values"), choices, "starting_values"),
    ],
    confirm: t("console.import.confirm"),
    async run(_, progress) {
      // A reading keeps what the table held at the time, so it must not undo what has been played since.
      const isCurrent = connection.seq === reading.readAt && !choices.starting_values;
      const before = shown;
      shown = isCurrent ? reading : await readActors(connection, files, choices.starting_values, progress);
      if (overwritten(shown) !== overwritten(before)) throw new Error(t("console.import.changed_meanwhile"));
      const characters = shown.characters.map((put) => (choices.prepared && isNewNpc(put) ? { ...put, ...PREPARED } : put));
      await connection.intent("character.import", { characters });
    },
  });
  return isDone ? t("console.import.done", { count }) : undefined;
}

/** @param {ImportChanges["values"]} values */
function changedValues(values) {
  const cell = (/** @type {unknown} */ value, /** @type {string} */ otherwise) =>
    value === null || value === undefined
      ? h("td.cr-muted", null, otherwise)
      : h("td", null, t("labels.verbatim", { text: value }));
  const rows = values.map((each) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, worded(each.label)),
      cell(each.old, t("console.import.none")),
      cell(each.new, t("console.import.removed")),
    ),
  );
  const columns = ["value", "from", "to"].map((name) => h("th", { scope: "col" }, t(`console.import.column.${name}`)));
  return h("table.changes", null, h("thead", null, h("tr", null, columns)), h("tbody", null, rows));
}

/** All that a reading would overwrite, as text to compare. @param {Reading} reading */
function overwritten({ changes }) {
  return JSON.stringify(Object.values(changes).map((each) => !each.new && each.values));
}

/**
 * Throws one error that lists every file's fault, so that all can be mended in one go.
 * @param {Connection} connection
 * @param {File[]} files
 * @param {boolean} hasStartingValues
 * @param {Report} report
 * @returns {Promise<Reading>}
 */
export async function readActors(connection, files, hasStartingValues, report) {
  /** @type {Map<string, {put: Put, file: string}>} */
  const found = new Map();
  const seen = new Set();
  const readAt = connection.seq;
  const [changes, faults] = [{}, /** @type {string[]} */ ([])];
  for (const [index, file] of files.entries()) {
    try {
      const data = await bytesOf(file);
      // An export with no id gets a new one each time it is read, so a file that is given twice must be read once.
      if (seen.has(data)) continue;
      seen.add(data);
      /** @type {Actors} */
      const reading = await connection.query("actor.read", { file: file.name, data, starting_values: hasStartingValues });
      Object.assign(changes, reading.changes);
      for (const put of reading.characters) {
        const twin = found.get(put.id);
        if (twin && JSON.stringify(twin.put) !== JSON.stringify(put)) {
          faults.push(t("console.import.twins", { files: [twin.file, file.name], name: put.name }));
        }
        found.set(put.id, { put, file: file.name });
      }
    } catch (error) {
      faults.push(messageOf(error));
    }
    report(index + 1, files.length);
  }
  if (faults.length) throw new Error([t("console.import.nothing"), ...faults].join("\n"));
  return { characters: [...found.values()].map(({ put }) => put), changes, readAt };
}

/** In base64. @param {File} file */
function bytesOf(file) {
  if (file.size > LARGEST_FILE) {
    throw new Error(t("console.import.too_large", { file: file.name, size: size(file.size) }));
  }
  return readBase64(file);
}
