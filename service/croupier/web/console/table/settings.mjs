import { h } from "../../ui/dom.mjs";
import { settingsForm } from "../../ui/settings-form.mjs";
import { t } from "../../ui/text.mjs";
import { heading } from "../widgets/layout.mjs";
import { liveScreen } from "../widgets/screen.mjs";

/** @import { Connection } from "../../client/connection.mjs" */

/** @param {Connection} connection */
export function settingsScreen(connection) {
  const form = settingsForm(connection);
  const widget = liveScreen(() => [
    heading(t("console.screens.settings"), t("console.settings_lead")),
    h("div.cr-card", null, form.element),
  ]);
  widget.signal.addEventListener("abort", () => form.destroy());
  return widget;
}
