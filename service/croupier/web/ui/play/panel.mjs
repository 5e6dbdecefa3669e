// What the player's panel and the GM's have in common.

import { button } from "../actions.mjs";
import { h } from "../dom.mjs";
import { Seat } from "../seat.mjs";
import { t } from "../text.mjs";
import { Attention } from "./attention.mjs";
import { CardQueue } from "./card-queue.mjs";
import { cardsOnTable } from "./cards.mjs";
import { feed, followNewest } from "./feed.mjs";
import { watchWaitingCard } from "./move-cue.mjs";
import { RecentActions } from "./recent-actions.mjs";
import { tableTop } from "./table-top.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Child } from "../dom.mjs" */
/** @import { Panel, PlayOptions } from "../../client/types.js" */
/** @typedef {{recent: RecentActions, attention: Attention}} PanelState */

/**
 * @param {Connection} connection
 * @param {PlayOptions | undefined} options
 * @param {(seat: Seat, state: PanelState) => {top: Child, controls: Child, after?: Child}} describe `controls` stand
 *   beside the cards.
 * @returns {Panel}
 */
export function makePanel(connection, options, describe) {
  /** @type {Seat} */
  const seat = new Seat(connection, panel, options);
  const recent = new RecentActions(seat);
  const attention = new Attention(seat);
  const queue = new CardQueue(seat, attention);
  const findWaitingCard = watchWaitingCard(seat);
  followNewest(seat, attention);
  seat.on("sending", () => {});

  function panel() {
    const { top, controls, after } = describe(seat, { recent, attention });
    const cards = queue.place(cardsOnTable(seat, recent.sceneStart, attention.card));
    queueMicrotask(findWaitingCard);
    const carded = cards.map(({ key }) => key);
    return h(
      "div.cr-panel.cr-stack",
      { class: [seat.isGm && "cr-gm", options?.compact && "cr-compact"] },
      top,
      seat.game.banner(seat),
      h(
        "div.cr-columns",
        null,
        h("div.cr-controls", null, controls, after && h("div.cr-after", null, after)),
        h("div.cr-now", null, tableTop(seat, queue, cards), feed(seat, recent.actions, carded)),
      ),
      sendingNotice(seat),
    );
  }

  return {
    element: seat.element,
    destroy: () => seat.destroy(),
    async openRoll(prefill) {
      await seat.whenLoaded();
      const saved = connection.view?.saved[prefill.saved ?? ""];
      const id = saved?.character ?? prefill.character ?? seat.chosen;
      if (!id || !connection.view?.sheets[id]) return;
      seat.chosen = id;
      if (prefill.roll) seat.lastRoll = String(prefill.roll);
      seat.game.prefill(seat, id, saved ? { ...prefill, args: saved.args } : prefill);
      seat.reveal(prefill.roll ? `[data-roll="${CSS.escape(String(prefill.roll))}"]` : ".cr-roll-form");
    },
    setTargets(ids) {
      seat.targets = ids;
      seat.redraw();
    },
  };
}

/** Why the controls may not be working just now, unless the page around says it. @param {Seat} seat */
export function statusNotice({ connection, options, view }) {
  if (options.showsStatus) return null;
  const { status, problem } = connection;
  const notice = (/** @type {Child} */ content) => h("p.cr-standing.cr-notice.cr-warn", { role: "status" }, content);
  if (status === "online") return view.table.settings.paused && notice(t("paused"));
  if (status !== "offline") return notice(problem?.reason || t("connection.closed"));
  const retry = button(t("connection.retry"), () => connection.retryNow(), { class: "cr-quiet" });
  return notice([problem?.reason, " ", t("connection.offline"), " ", retry]);
}

/** The style sheet shows it only once an answer is late. @param {Seat} seat */
function sendingNotice({ connection }) {
  return (
    connection.isSending &&
    h(
      "div.cr-late",
      null,
      h("p.cr-sending.cr-notice", { role: "status" }, connection.delay?.message ?? t("connection.sending")),
    )
  );
}

/** @param {Seat} seat */
export function sceneLabel({ view: { table } }) {
  return t("scene.label", { session: table.session, scene: table.scene });
}
