// A table's settings, each with what it means. A change is saved at once.

import { h } from "./dom.mjs";
import { Seat } from "./seat.mjs";
import { switchSetting } from "./setting-rows.mjs";
import { t } from "./text.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Widget } from "../client/types.js" */

/** @param {Connection} connection @returns {Widget} */
export function settingsForm(connection) {
  return new Seat(connection, (seat) =>
    h(
      "div.cr-settings",
      null,
      h("p.cr-muted", null, t("settings.hint")),
      switchSetting(seat, "physical_dice"),
      seat.loading("settings") ?? seat.game.settings(seat),
    ),
  );
}
