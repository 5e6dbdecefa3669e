// Links and codes to pass on: by the clipboard, or by a QR code.

import { button } from "../../ui/actions.mjs";
import { copyButton } from "../../ui/copy.mjs";
import { Dialog } from "../../ui/dialog.mjs";
import { h } from "../../ui/dom.mjs";
import { field } from "../../ui/fields.mjs";
import { Task } from "../../ui/task.mjs";
import { t } from "../../ui/text.mjs";
import { rowButton, withCommands } from "./layout.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { QrCode } from "../../client/wire.js" */
/** @import { Child } from "../../ui/dom.mjs" */

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/**
 * @param {string} label
 * @param {string} value
 * @param {...Child} actions
 */
export function copyField(label, value, ...actions) {
  const selectAll = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select();
  const name = t("console.action_on", { action: t("console.link.copy"), subject: label });
  return h(
    "div.copy-field",
    { key: `${label} ${value}` },
    field(label, h("input", { readonly: true, value, onfocus: selectAll })),
    copyButton(t("console.link.copy"), value, { "aria-label": name }),
    actions,
  );
}

/**
 * A sign-in link, with its QR code.
 * @param {Connection} connection
 * @param {string} label
 * @param {string} link
 */
export function linkField(connection, label, link) {
  const showCode = () => showQrCode(connection, label, link);
  return copyField(label, link, rowButton(t("console.link.qr"), label, showCode, { class: null }));
}

/** What to know before sending a link. @param {string} link */
export function linkAdvice(link) {
  return [h("p.cr-muted", null, t("console.link.once")), loopbackWarning(link)];
}

/** @param {string} url */
export function loopbackWarning(url) {
  return LOOPBACK.test(new URL(url).hostname) && h("p.cr-muted", null, withCommands(t("console.link.loopback")));
}

/** @param {Connection} connection @param {string} label @param {string} link */
function showQrCode(connection, label, link) {
  /** @type {string[]} */
  let rows = [];
  const dialog = new Dialog(label, (close) => [
    rows.length > 0 && qrPicture(rows),
    task.status(),
    h("p.cr-muted", null, t("console.link.scan")),
    loopbackWarning(link),
    h(
      "div.cr-row",
      null,
      button(t("console.link.close"), () => close(null)),
    ),
  ]);
  const task = new Task(() => dialog.redraw());
  task.run(async () => {
    rows = /** @type {QrCode} */ (await connection.query("qr", { text: link })).rows;
  });
}

/** @param {string[]} rows */
function qrPicture(rows) {
  const runs = rows.flatMap((squares, y) =>
    [...squares.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  return h(
    "svg.qr",
    { viewBox: `0 0 ${rows.length} ${rows.length}`, role: "img", "aria-label": t("console.link.qr") },
    h("path", { d: runs.join("") }),
  );
}
