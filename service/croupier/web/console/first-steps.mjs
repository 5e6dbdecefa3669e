// A new table's checklist, which ticks itself off and then goes for good.

import { button } from "../ui/actions.mjs";
import { h } from "../ui/dom.mjs";
import { recall, remember } from "../ui/memory.mjs";
import { t } from "../ui/text.mjs";
import { worldOf } from "./access/devices.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { User } from "../client/types.js" */

const UNROLLED = ["called", "discarded"];

/** A player, or a GM in Foundry, whose players need no invitation. @param {User} user */
const bringsPlayers = ({ role, revoked, devices = [] }) => !revoked && (role === "player" || devices.some(worldOf));

/** @param {Connection} connection */
export function firstSteps(connection) {
  const { view, you } = connection;
  if (!view || you?.role !== "gm" || view.table.session > 1 || recall(connection, "set-up", false)) return null;
  const steps = [
    { id: "characters", screen: "characters", isDone: Object.keys(view.characters).length > 0 },
    { id: "players", screen: "access", isDone: Object.values(view.users).some(bringsPlayers) },
    { id: "roll", screen: null, isDone: Object.values(view.rolls).some(({ step }) => !UNROLLED.includes(step)) },
  ];
  const finish = () => remember(connection, "set-up", true);
  const next = steps.find(({ isDone }) => !isDone);
  if (!next) return void finish();

  const items = steps.map(({ id, screen, isDone }) => {
    const title = t(`console.first_steps.step.${id}`);
    return h(
      "li",
      { key: id, class: isDone && "done" },
      screen && !isDone ? h("a", { href: `#/${screen}` }, title) : h("b", null, title),
      isDone && h("span.cr-unseen", null, " ", t("console.first_steps.done")),
    );
  });
  return h(
    "section.cr-card.set-up",
    { "aria-labelledby": "set-up" },
    h("h2", { id: "set-up" }, t("console.first_steps.title")),
    h("ol.first-steps", null, items),
    button(t("console.first_steps.hide"), finish, { class: "cr-quiet" }),
    h("p.cr-muted", null, t(`console.first_steps.how.${next.id}`)),
  );
}
