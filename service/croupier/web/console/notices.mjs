// What every screen must say: the table is out of reach or paused, storage is short, or an upgrade or a restore needs the user.

import { button } from "../ui/actions.mjs";
import { h } from "../ui/dom.mjs";
import { recall, remember } from "../ui/memory.mjs";
import { Task } from "../ui/task.mjs";
import { t, worded } from "../ui/text.mjs";
import { size } from "./format.mjs";
import { followUpgrade } from "./upgrade.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Child } from "../ui/dom.mjs" */
/** @import { Usage } from "../client/types.js" */
/** @import { Live } from "../ui/live.mjs" */

// The sticky bars of Play sit this far down, below the notices.
const stickyHeight = new ResizeObserver(([{ target }]) =>
  document.body.style.setProperty("--cr-sticky-top", `${target.clientHeight}px`),
);

/**
 * @param {Connection} connection
 * @param {Live} widget
 * @returns {() => Child} Renders the notices.
 */
export function watchStatus(connection, widget) {
  let usage = connection.snapshot?.usage;
  let isOutdated = false;
  const reviewing = new Task(widget.redraw);
  for (const type of ["snapshot", "beat", "usage"]) {
    widget.on(type, (frame) => {
      usage = /** @type {Usage | undefined} */ (frame.usage);
    });
  }
  widget.on("status", async (status) => {
    if (status !== "online") return;
    isOutdated = await followUpgrade(connection.isSending);
    widget.redraw();
  });
  widget.signal.addEventListener("abort", () => stickyHeight.disconnect());

  return () => [
    h("div.standing", { role: "status", mounted: (element) => stickyHeight.observe(element) }, standing(connection)),
    isOutdated && reloadNotice(t("console.notice.upgraded")),
    reviewNotice(connection, reviewing),
    usage?.trouble && h("p.cr-notice.cr-bad", { key: "trouble", role: "alert" }, worded(usage.trouble)),
    usage?.warning &&
      notice(
        t("console.notice.nearly_full", { used: size(usage.bytes), limit: size(usage.limit) }),
        h("a", { href: "#/table" }, t("console.notice.make_room")),
      ),
  ];
}

/** Why the controls are not working just now. It stays in sight as the page scrolls. @param {Connection} connection */
function standing(connection) {
  if (connection.status === "offline") {
    const retry = button(t("console.try_now"), () => connection.retryNow());
    return notice([connection.problem?.reason, " ", t("console.notice.offline")], retry);
  }
  if (connection.delay) return notice(connection.delay.message);
  if (!connection.view?.table.settings.paused) return null;
  return notice(connection.you?.role === "gm" ? t("console.notice.paused_by_you") : t("console.notice.paused"));
}

/** After a restore that may have given back access. @param {Connection} connection @param {Task} task */
function reviewNotice(connection, task) {
  if (!connection.view?.users[connection.you?.user ?? ""]?.review_access) return null;
  const done = () => task.run(() => connection.intent("access.reviewed"));
  const open = h("a", { href: "#/access" }, t("console.notice.open_access"));
  return [notice(t("console.notice.review_access"), [open, button(t("console.notice.reviewed"), done)]), task.status()];
}

/** Safari, and every browser on iOS, forgets a site that has not been opened for a week. @param {Connection} connection @param {() => unknown} showLink */
export function keepLinkNotice(connection, showLink) {
  if (!navigator.vendor.startsWith("Apple") || recall(connection, "link-offered", false)) return null;
  const answer = () => remember(connection, "link-offered", true);
  return notice(t("console.own_link.notice"), [
    button(t("console.own_link.title"), () => {
      answer();
      showLink();
    }),
    button(t("dismiss"), answer, { class: "cr-quiet" }),
  ]);
}

/** @param {string} text */
export function reloadNotice(text) {
  return notice(
    text,
    button(t("console.reload"), () => location.reload()),
  );
}

/** @param {Child} text @param {Child} [action] */
function notice(text, action) {
  return h("div.cr-notice.cr-warn.cr-row.cr-spread", null, h("p.cr-grow", null, text), action);
}
