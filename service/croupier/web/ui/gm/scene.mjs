// The GM's strip above the table: the scene, the game's tools, and moving time on.

import { confirm, rarely, toolbar } from "../actions.mjs";
import { h } from "../dom.mjs";
import { quoted } from "../events.mjs";
import { offerTitle } from "../play/offers.mjs";
import { sceneLabel } from "../play/panel.mjs";
import { alertsTool, byHandSwitch } from "../play/preferences.mjs";
import { t, worded } from "../text.mjs";
import { newTallyTool } from "./tallies.mjs";

/** @import { Seat } from "../seat.mjs" */
/** @import { Labelled } from "../../client/wire.js" */

/** @param {Seat} seat */
export function sceneCard(seat) {
  const { paused } = seat.view.table.settings;
  const timeTools = [
    { label: t("scene.end"), act: () => moveOn(seat, "scene.end", t("scene.end")) },
    { label: paused ? t("scene.resume") : t("scene.pause"), act: () => seat.send("settings.set", { paused: !paused }) },
  ];
  const startSession = async () =>
    (await moveOn(seat, "session.start", t("scene.session"), t("scene.session_warning"))) && seat.forget("toolbar:gm");
  const tools = [
    ...seat.game.gmTools(seat),
    ...rarely([newTallyTool(seat), { label: t("scene.session"), act: startSession }, alertsTool(seat)]),
  ];
  return h(
    "section.cr-strip.cr-card.cr-stack",
    { key: "scene", "aria-label": t("scene.title") },
    toolbar(seat, "time", timeTools, {
      quiet: true,
      before: [h("h2", null, sceneLabel(seat)), h("div.cr-scene.cr-row", null, seat.game.tableStatus(seat))],
    }),
    toolbar(seat, "gm", tools, { after: byHandSwitch(seat) }),
  );
}

/**
 * End the scene or the session, asking first if anything would be lost.
 * @param {Seat} seat @param {string} name @param {string} title @param {string} [warning]
 */
function moveOn(seat, name, title, warning) {
  return seat.attempt(name, async () => {
    /** @type {{lapsed?: string[], losses?: Labelled[]}} */
    const { lapsed, losses: listed = [] } = await seat.connection.query("preview", { name, args: { force: true } });
    const open = Object.values(seat.view.rolls).filter((roll) => roll.open).length;
    const offers = Object.values(seat.view.offers).filter(({ id }) => lapsed?.includes(id) ?? true);
    const losses = [
      warning && h("p", null, warning),
      open > 0 && h("p", null, t("scene.open_rolls", { count: open })),
      offers.length > 0 && [
        h("p", null, t("scene.offers", { count: offers.length })),
        h(
          "ul",
          null,
          offers.map((offer) => h("li", null, offerTitle(seat, offer), " ", offer.text && quoted(offer.text))),
        ),
      ],
      ...[...listed.map((loss) => worded(loss)), ...seat.game.sceneLosses(seat)].map((text) => h("p", null, text)),
    ];
    if (losses.some(Boolean) && !(await confirm(seat, title, losses))) return null;
    return seat.send(name, { force: open > 0 });
  });
}
