// The frame around every screen: where you are, who you are, and what waits for you.

import { button } from "../ui/actions.mjs";
import { h } from "../ui/dom.mjs";
import { t, worded } from "../ui/text.mjs";
import { alertOnMove, yourMoves } from "../ui/your-move.mjs";
import { firstSteps } from "./first-steps.mjs";
import { facts, nameAndRole } from "./format.mjs";
import { languageSwitch } from "./language.mjs";
import { keepLinkNotice, reloadNotice, watchStatus } from "./notices.mjs";
import { routesOf } from "./screens.mjs";
import { followUpgrade } from "./upgrade.mjs";
import { watchFileDrops } from "./widgets/file-drop.mjs";
import { icon, logo } from "./widgets/icons.mjs";
import { liveScreen } from "./widgets/screen.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { App } from "./main.mjs" */
/** @import { Route, Screen } from "./screens.mjs" */

/**
 * @param {Connection} connection It has had its first snapshot.
 * @param {App} app
 * @param {string} token
 */
export function shell(connection, app, token) {
  const widget = liveScreen(render, connection, ["view", "status", "presence", "sending"]);
  const status = watchStatus(connection, widget);
  const routes = routesOf(connection);
  const dropRoute = routes.find((each) => each.takesFiles);
  const addressed = () => routes.find(({ id }) => location.hash === `#/${id}`) ?? routes[0];
  /** @type {Map<Route, Screen>} */
  const screens = new Map();
  const showLink = async () => (await import("./own-link.mjs")).showOwnLink(connection, token);
  let route = addressed();
  let isDragging = false;
  let hasFailedToLoad = false;

  async function followAddress() {
    const wanted = addressed();
    if (wanted !== route) {
      if (!route.isKept) screens.get(route)?.destroy();
      if (!route.isKept) screens.delete(route);
      [route, hasFailedToLoad] = [wanted, false];
      widget.redraw();
      scrollTo(0, 0);
    }
    // A browser never asks again for a script that it once failed to get, so this waits for the service.
    if (screens.has(wanted) || connection.status !== "online") return;
    const make = await wanted.load().catch(() => void followUpgrade(connection.isSending));
    if (wanted !== route || screens.has(wanted) || widget.signal.aborted) return;
    if (make) screens.set(wanted, make(connection, app));
    hasFailedToLoad = !make;
    widget.redraw();
  }

  function render() {
    const moves = yourMoves(connection).length;
    const title = facts(t(`console.screens.${route.id}`), connection.view?.table.name, "Croupier");
    document.title = moves ? t("console.your_move", { count: moves, title }) : title;
    const waiting = { play: moves, access: connection.presence.waiting.length };
    return h(
      "div.shell",
      null,
      h("header.rail", null, nameplate(connection), navigation(routes, route, waiting), seat(connection, app, showLink)),
      h(
        "main.stage",
        { "data-screen": route.id },
        status(),
        keepLinkNotice(connection, showLink),
        route.id === "play" && firstSteps(connection),
        screens.get(route)?.element ?? (hasFailedToLoad && reloadNotice(t("console.not_loaded"))),
      ),
      isDragging && h("div.drop-veil", null, h("p", null, icon("import"), t(`console.drop.${dropRoute?.id}`))),
    );
  }

  addEventListener("hashchange", followAddress, { signal: widget.signal });
  widget.on("status", followAddress);
  widget.signal.addEventListener("abort", alertOnMove(connection));
  widget.signal.addEventListener("abort", () => screens.forEach((screen) => screen.destroy()));
  if (dropRoute) {
    watchFileDrops(widget.signal, {
      hover(isOver) {
        isDragging = isOver;
        widget.redraw();
      },
      async drop(files) {
        location.hash = `#/${dropRoute.id}`;
        await followAddress();
        screens.get(dropRoute)?.takeFiles?.(files);
      },
    });
  }
  followAddress();
  return widget;
}

/** @param {Connection} connection */
function nameplate({ view }) {
  const table = view?.table;
  return h(
    "div.nameplate",
    null,
    h("p.brand", null, logo(), h("span", null, "Croupier")),
    h("p.table-name", { title: table?.name }, table?.name ?? t("console.all_tables")),
    table && h("p.table-game", null, worded({ ...table.title_label, text: table.title })),
  );
}

/**
 * @param {Route[]} routes
 * @param {Route} current
 * @param {Record<string, number>} waiting How many things wait for this user, by screen.
 */
function navigation(routes, current, waiting) {
  const links = routes.map(({ id }) => {
    const [name, count] = [t(`console.screens.${id}`), waiting[id]];
    const label = count ? t("console.screen_waiting", { screen: name, count }) : null;
    return h(
      "a",
      { key: id, href: `#/${id}`, "aria-current": id === current.id ? "page" : null, "aria-label": label },
      icon(id),
      h("span", null, name),
      count > 0 && [" ", h("span.count", null, count)],
    );
  });
  return h("nav", { "aria-label": t("console.navigation"), class: routes.length > 3 ? "crowded" : null }, links);
}

/**
 * @param {Connection} connection
 * @param {App} app
 * @param {() => unknown} showLink
 */
function seat({ you, status }, app, showLink) {
  const isOnline = status === "online";
  const state = isOnline ? t("console.connected") : t("console.reconnecting");
  return h(
    "div.seat",
    null,
    h("p.seat-name", null, you && nameAndRole(you)),
    h("p.line-status", { role: "status", class: isOnline && "online" }, state),
    languageSwitch(app.reword),
    button([icon("link"), h("span", null, t("console.own_link.title"))], showLink),
    button([icon("switch"), h("span", null, t("console.switch_table"))], app.leave),
  );
}
