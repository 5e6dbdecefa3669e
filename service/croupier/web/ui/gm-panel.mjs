// What a GM needs in mid-play.

import { h } from "./dom.mjs";
import { roster } from "./gm/roster.mjs";
import { sceneCard } from "./gm/scene.mjs";
import { gmTallyBar } from "./gm/tallies.mjs";
import { yourMoveButton } from "./play/move-cue.mjs";
import { makePanel, statusNotice } from "./play/panel.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Panel, PlayOptions } from "../client/types.js" */

/** @param {Connection} connection Its hello should ask for `presence`. @param {PlayOptions} [options] @returns {Panel} */
export function gmPanel(connection, options) {
  return makePanel(connection, options, (seat) => ({
    top: [h("div.cr-top", null, statusNotice(seat), yourMoveButton(seat)), sceneCard(seat), gmTallyBar(seat)],
    controls: roster(seat),
  }));
}
