// The mark above the list of players: the connection's status, and the points that this user plays with.
// It is all that changes when the service comes and goes, so that reconnecting is quiet.

import { button } from "../../web/ui/actions.mjs";
import { h } from "../../web/ui/dom.mjs";
import { Live } from "../../web/ui/live.mjs";
import { pips } from "../../web/ui/points.mjs";
import { t } from "../../web/ui/text.mjs";
import { client } from "../connection/client.mjs";
import { updateAdvice } from "../connection/versions.mjs";
import { disputes, openDisputes } from "./disputes.mjs";
import { togglePlay } from "./play.mjs";
import { openSetup } from "./setup.mjs";

/** @import { View } from "../../web/client/types.js" */

const MOST_CHARACTERS = 8;

export const statusMark = new Live(() => game.ready && describe(), { tag: "div.croupier.cr-mark" });

export function followStatus() {
  client.on("status", statusMark.redraw);
  client.on("view", statusMark.redraw);
  Hooks.on("updateActor", statusMark.redraw);
}

function describe() {
  const { status, view } = client;
  const onclick = view ? togglePlay : openSetup;
  const label = t(`foundry.status.${status}`);
  const disputed = disputes().length;
  return [
    h("button.cr-mark-status", { type: "button", "data-status": status, "aria-live": "polite", onclick }, label),
    view && h("ul.cr-mark-points", null, balances(view)),
    disputed > 0 &&
      button(t("foundry.disputes.open", { disputed }), openDisputes, { key: "disputes", class: "cr-warn" }),
    view && updateAdvice() && button(t("foundry.versions.mark"), openSetup, { key: "update", class: "cr-quiet" }),
  ];
}

/** A player's own characters, or the party for a GM. @param {View} view */
function balances(view) {
  return Object.values(view.characters)
    .filter(({ id, kind }) => view.sheets[id] && (!client.isGm || kind === view.table.kinds[0]))
    .slice(0, MOST_CHARACTERS)
    .map((character) =>
      h("li", { key: character.id }, h("span.cr-mark-name", null, character.name), pips(character, view.table)),
    );
}
