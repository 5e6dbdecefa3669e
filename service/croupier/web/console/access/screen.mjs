// Who may sit at the table, and how they get in.

import { h } from "../../ui/dom.mjs";
import { t } from "../../ui/text.mjs";
import { heading } from "../widgets/layout.mjs";
import { liveScreen } from "../widgets/screen.mjs";
import { foundryCard, waitingCard } from "./foundry.mjs";
import { inviteCard } from "./invite.mjs";
import { NewLinks } from "./links.mjs";
import { peopleCard } from "./people.mjs";

/** @import { Connection } from "../../client/connection.mjs" */

/** @param {Connection} connection */
export function accessScreen(connection) {
  const widget = liveScreen(render, connection, ["view", "presence"]);
  const links = new NewLinks(connection);
  const [waiting, invite, people, foundry] = [waitingCard, inviteCard, peopleCard, foundryCard].map((makeCard) =>
    makeCard(connection, widget.redraw, links),
  );

  function render() {
    return [
      heading(t("console.screens.access"), t("console.access.lead")),
      waiting(),
      h("div.columns", null, h("div.cr-stack", null, invite(), links.render(), people()), foundry()),
    ];
  }

  return widget;
}
