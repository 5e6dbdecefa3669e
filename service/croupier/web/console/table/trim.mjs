// Dropping a table's older history.

import { ask } from "../../ui/dialog.mjs";
import { h } from "../../ui/dom.mjs";
import { selectField } from "../../ui/fields.mjs";
import { t } from "../../ui/text.mjs";
import { viewOf } from "../widgets/screen.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { HistoryPage, HistoryRow } from "../../client/wire.js" */
/** @import { Option } from "../../ui/fields.mjs" */
/** @typedef {number | "recent"} Cut The first session to keep, or only the latest actions. */

const RECENT_ACTIONS = 100;

/**
 * The first action that is kept, of a session or of all. Opening balances are no action.
 * @param {Connection} connection
 * @param {number} [session]
 * @returns {Promise<HistoryRow | undefined>}
 */
export async function firstAction(connection, session) {
  const { actions } = /** @type {HistoryPage} */ (await connection.query("history", { session, after: 0, limit: 2 }));
  return actions.find(({ name }) => name !== "history.opening");
}

/**
 * Where the history can still be cut, the gentlest first.
 * @param {Connection} connection
 * @param {HistoryRow} oldest
 * @returns {Option<Cut>[]}
 */
export function trimOptions(connection, oldest) {
  /** @type {Option<Cut>[]} */
  const cuts = [];
  for (let session = oldest.session + 1; session <= viewOf(connection).table.session; session++) {
    cuts.push([session, t("console.trim.from_session", { session })]);
  }
  if (connection.seq - RECENT_ACTIONS >= oldest.seq) {
    cuts.push(["recent", t("console.trim.recent", { count: RECENT_ACTIONS })]);
  }
  return cuts;
}

/**
 * @param {Connection} connection
 * @param {Option<Cut>[]} cuts
 */
export function confirmTrim(connection, cuts) {
  const draft = { keep: cuts[0][0] };
  return ask({
    title: t("console.trim.title"),
    body: () => [h("p", null, t("console.trim.effect")), selectField(t("console.trim.keep"), draft, "keep", cuts)],
    confirm: t("console.trim.confirm"),
    danger: true,
    progress: t("console.trim.progress"),
    async run(_, onProgress) {
      const { keep } = draft;
      const before =
        keep === "recent" ? connection.seq - RECENT_ACTIONS + 1 : ((await firstAction(connection, keep))?.seq ?? 1);
      await connection.intent("history.trim", { before }, { onProgress });
    },
  });
}
