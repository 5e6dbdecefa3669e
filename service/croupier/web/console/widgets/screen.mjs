// What every screen is built on.

import { Live } from "../../ui/live.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Child } from "../../ui/dom.mjs" */
/** @import { View } from "../../client/types.js" */

/** @param {() => Child} render @param {Connection} [connection] @param {string[]} [on] The events that change it. */
export const liveScreen = (render, connection, on) => new Live(render, { connection, on, tag: "div.screen" });

/** The view of a connection that is known to sit at a table. @param {Connection} connection */
export const viewOf = (connection) => /** @type {View} */ (connection.view);
