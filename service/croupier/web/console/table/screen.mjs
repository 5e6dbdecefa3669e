// The table as a whole: its name, its size and its latest backup, and exporting, trimming or deleting it.

import { button, form, line } from "../../ui/actions.mjs";
import { h } from "../../ui/dom.mjs";
import { nameField } from "../../ui/fields.mjs";
import { Task } from "../../ui/task.mjs";
import { t, worded } from "../../ui/text.mjs";
import { ago, facts, size } from "../format.mjs";
import { icon } from "../widgets/icons.mjs";
import { card, heading } from "../widgets/layout.mjs";
import { liveScreen, viewOf } from "../widgets/screen.mjs";
import { confirmDelete, exportTable } from "./transfer.mjs";
import { confirmTrim, firstAction, trimOptions } from "./trim.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Usage } from "../../client/types.js" */
/** @import { HistoryRow } from "../../client/wire.js" */

/** @param {Connection} connection */
export function tableScreen(connection) {
  const widget = liveScreen(render, connection);
  const [renaming, exporting, measuring] = [new Task(widget.redraw), new Task(widget.redraw), new Task(widget.redraw)];
  let { name } = viewOf(connection).table;
  const draft = { name };
  /** @type {(Usage & {backup_at?: string}) | undefined} */
  let usage;
  /** @type {HistoryRow | undefined} */
  let oldest;

  /** @param {string} [outcome] */
  function measure(outcome) {
    measuring.run(async () => {
      oldest = await firstAction(connection);
      usage = await connection.query("usage");
      // The shell's warning would otherwise wait for the next beat.
      connection.dispatchEvent(new CustomEvent("usage", { detail: { usage } }));
      return outcome;
    });
  }

  const rename = () =>
    renaming.run(async () => {
      await connection.intent("table.rename", { name: draft.name.trim() });
      return t("console.table.renamed");
    });

  function storage() {
    const cuts = oldest ? trimOptions(connection, oldest) : [];
    const trim = async () => (await confirmTrim(connection, cuts)) && measure(t("console.trim.done"));
    return card(
      t("console.table.storage"),
      t("console.table.storage_lead"),
      usage &&
        h(
          "label.cr-progress",
          null,
          t("console.table.used", { used: size(usage.bytes), limit: size(usage.limit) }),
          h("progress", { value: usage.bytes / usage.limit }),
        ),
      measuring.status(),
      cuts.length
        ? h("div", null, button(t("console.trim.open"), trim))
        : usage && h("p.cr-muted", null, t("console.trim.nothing")),
    );
  }

  function exportCard() {
    const { table } = viewOf(connection);
    const save = () => exporting.run((report) => exportTable(connection, table, report), t("console.table.exporting"));
    const backup = usage?.backup_at
      ? t("console.table.backup", { when: ago(usage.backup_at) })
      : t("console.table.no_backup");
    return card(
      t("console.table.export"),
      t("console.table.export_lead"),
      usage && h("p.cr-notice", { class: !usage.backup_at && "cr-warn" }, backup),
      h("div", null, button([icon("save"), t("console.table.export_button")], save, { class: "cr-primary" })),
      exporting.status(),
    );
  }

  function render() {
    const { table } = viewOf(connection);
    // Until something else is typed, the field follows what another GM calls the table.
    if (draft.name === name) draft.name = table.name;
    name = table.name;
    const summary = facts(
      worded({ ...table.title_label, text: table.title }),
      t("console.table.sessions", { count: table.session }),
      t("console.table.actions", { count: connection.seq }),
      t("console.table.code", { code: table.id }),
    );
    const remove = () => confirmDelete(connection, table, summary);
    const nameLine = line(
      nameField({ connection }, t("console.table.name"), draft),
      h("button", null, t("console.table.rename")),
    );
    return [
      heading(t("console.screens.table"), summary),
      h(
        "div.cr-stack.narrow",
        null,
        card(t("console.table.rename"), null, form(t("console.table.rename"), rename, nameLine), renaming.status()),
        exportCard(),
        storage(),
        card(
          t("console.delete.heading"),
          t("console.delete.lead"),
          h("div", null, button(t("console.delete.open"), remove, { class: "cr-danger" })),
        ),
      ),
    ];
  }

  measure();
  return widget;
}
