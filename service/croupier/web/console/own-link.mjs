// A user's own link, to keep somewhere that outlasts this browser's storage.

import { button } from "../ui/actions.mjs";
import { Dialog } from "../ui/dialog.mjs";
import { h } from "../ui/dom.mjs";
import { t } from "../ui/text.mjs";
import { linkWith } from "./keyring.mjs";
import { linkField } from "./widgets/copy.mjs";

/** @import { Connection } from "../client/connection.mjs" */

/** @param {Connection} connection @param {string} token */
export function showOwnLink(connection, token) {
  const title = t("console.own_link.title");
  new Dialog(title, (close) => [
    h("p", null, t("console.own_link.why")),
    linkField(connection, t("console.own_link.label"), linkWith(token)),
    h("p.cr-muted", null, t("console.own_link.private")),
    h(
      "div.cr-row",
      null,
      button(t("console.link.close"), () => close(null)),
    ),
  ]);
}
