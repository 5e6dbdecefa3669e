// The way in: saved links, a place to paste one, and what to do when one is refused.

import { button, form, line } from "../ui/actions.mjs";
import { ask } from "../ui/dialog.mjs";
import { h } from "../ui/dom.mjs";
import { textField } from "../ui/fields.mjs";
import { t } from "../ui/text.mjs";
import { facts, nameAndRole, roleName } from "./format.mjs";
import { forget, HOST_SEAT, savedKeys, tableOf, tokenIn } from "./keyring.mjs";
import { languageSwitch } from "./language.mjs";
import { logo } from "./widgets/icons.mjs";
import { badge, row, rowButton, withCommands } from "./widgets/layout.mjs";
import { liveScreen } from "./widgets/screen.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Child } from "../ui/dom.mjs" */
/** @import { App } from "./main.mjs" */
/** @import { Key } from "./keyring.mjs" */

/**
 * @param {App} app
 * @param {string} [refusal] Why a link was refused, which may be blank.
 */
export function welcome(app, refusal) {
  const widget = liveScreen(render);
  const isRefused = refusal !== undefined;
  const pasted = { link: "" };
  let isMistyped = false;
  document.title = "Croupier";

  /** @param {Key} key @param {Key[]} keys */
  function savedRow(key, keys) {
    const name = nameOf(key, keys);
    const drop = () =>
      ask({
        title: t("console.welcome.forget_title", { name }),
        body: h("p", null, t("console.welcome.forget_effect")),
        confirm: t("console.welcome.forget"),
        danger: true,
        run: async () => forget(key.token),
      }).then(widget.redraw);
    return row(key.token, {
      title: [name, key.isRefused && badge(t("console.welcome.dead"), "bad")],
      detail: key.seat === HOST_SEAT ? roleName("host") : facts(key.user && nameAndRole(key.user), key.subtitle),
      actions: [
        rowButton(t("console.welcome.forget"), name, drop),
        rowButton(t("console.open"), name, () => app.open(key.token), { class: null }),
      ],
    });
  }

  function openPasted() {
    const token = tokenIn(pasted.link.trim());
    if (token) return app.open(token);
    isMistyped = true;
    widget.redraw();
  }

  function render() {
    const keys = savedKeys();
    const advice = ["player", "gm", "host"].map((role) => [
      h("dt", null, t(`console.welcome.who.${role}`)),
      h("dd", null, withCommands(t(`console.welcome.ask.${role}`))),
    ]);
    const title = keys.length ? t("console.welcome.yours") : t("console.welcome.title");
    return doorway(
      app,
      isRefused ? t("console.welcome.refused_title") : title,
      isRefused && h("p.cr-notice.cr-bad", { role: "alert" }, refusal || t("console.welcome.refused")),
      keys.length > 0 &&
        h(
          "ul.rows",
          null,
          keys.map((key) => savedRow(key, keys)),
        ),
      (isRefused || !keys.length) && h("dl.who-to-ask", null, advice),
      form(
        t("console.welcome.sign_in"),
        openPasted,
        line(
          textField(t("console.welcome.paste"), pasted, "link", { required: true }),
          h("button.cr-primary", null, t("console.welcome.sign_in")),
        ),
      ),
      isMistyped && h("p.cr-notice.cr-bad", { role: "alert" }, t("console.welcome.mistyped")),
    );
  }

  addEventListener("storage", widget.redraw, { signal: widget.signal });
  return widget;
}

/** A table's name, with its code if another table has that name too. @param {Key} key @param {Key[]} keys */
function nameOf(key, keys) {
  if (key.seat === HOST_SEAT) return t("console.all_tables");
  const isShared = keys.some((other) => other.title === key.title && tableOf(other) !== tableOf(key));
  return isShared ? t("console.marked_name", { name: key.title, mark: tableOf(key) }) : key.title;
}

/**
 * Shown until the service first answers.
 * @param {Connection} connection
 * @param {App} app
 */
export function connecting(connection, app) {
  const render = () =>
    connection.status === "offline"
      ? doorway(
          app,
          t("console.welcome.no_answer"),
          h("p", { role: "status" }, connection.problem?.reason || t("console.welcome.no_answer_cause")),
          h("p.cr-muted", null, t("console.welcome.keeps_trying")),
          h(
            "div.cr-row",
            null,
            button(t("console.try_now"), () => connection.retryNow(), { class: "cr-primary" }),
            button(t("console.welcome.another_link"), app.leave),
          ),
        )
      : doorway(app, t("console.welcome.connecting"));
  return liveScreen(render, connection, ["status"]);
}

/**
 * @param {App} app
 * @param {string} title
 * @param {...Child} children
 */
function doorway(app, title, ...children) {
  return h(
    "main.doorway",
    null,
    h("p.brand", null, logo(), "Croupier"),
    h("div.cr-card.cr-stack", null, h("h1", null, title), children),
    languageSwitch(app.reword),
  );
}
