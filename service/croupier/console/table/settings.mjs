import { h } from "../../module/scripts/table/dom.mjs";
import { settingsForm } from "../../module/scripts/table/settings-form.mjs";
import { liveWidget } from "../widgets/live.mjs";
import { heading } from "../widgets/parts.mjs";

/** @import { Connection } from "../../module/scripts/table/connection.mjs" */

/** @param {Connection} connection */
export function settingsScreen(connection) {
  const form = settingsForm(connection);
  const widget = liveWidget(() => [
    heading("Settings", "Your table's rulings. Each change applies at once, and goes in the ledger."),
    h("div.cr-card", null, form.element),
  ]);
  widget.signal.addEventListener("abort", () => form.destroy());
  return widget;
}
