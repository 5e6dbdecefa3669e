// Letting Foundry in: the GM's pairing code, and browsers that wait for approval.

import { form, line } from "../../ui/actions.mjs";
import { h } from "../../ui/dom.mjs";
import { selectField, textField } from "../../ui/fields.mjs";
import { Task } from "../../ui/task.mjs";
import { t } from "../../ui/text.mjs";
import { roleOptions } from "../format.mjs";
import { copyField, loopbackWarning } from "../widgets/copy.mjs";
import { card, workButton } from "../widgets/layout.mjs";
import { viewOf } from "../widgets/screen.mjs";
import { worldOf } from "./devices.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @typedef {{code: string, url: string, expires_in: number}} Pairing */

/**
 * @param {Connection} connection
 * @param {() => void} redraw
 */
export function foundryCard(connection, redraw) {
  const task = new Task(redraw);
  /** @type {(Pairing & {known: string[], isExpired?: boolean}) | undefined} */
  let pairing;

  /** The ids of the GMs' devices in Foundry. A new one means that the code was used. */
  const pairedDevices = () =>
    Object.values(viewOf(connection).users)
      .flatMap(({ role, devices = [] }) => (role === "gm" ? devices.filter(worldOf) : []))
      .map(({ id }) => id);

  function makeCode() {
    return task.run(async () => {
      const data = /** @type {Pairing} */ ((await connection.intent("pairing.create")).data);
      const made = { ...data, known: pairedDevices(), isExpired: false };
      pairing = made;
      setTimeout(() => {
        made.isExpired = true;
        redraw();
      }, data.expires_in * 1000);
    });
  }

  function code() {
    if (!pairing) return null;
    const { known, isExpired, url, expires_in: seconds } = pairing;
    if (pairedDevices().some((id) => !known.includes(id))) {
      return h("p.cr-notice.cr-good", { role: "status" }, t("console.foundry.paired"));
    }
    if (isExpired) return h("p.cr-notice.cr-warn", { role: "status" }, t("console.foundry.expired"));
    return h(
      "div.fresh.cr-stack",
      null,
      copyField(t("console.foundry.address"), url),
      copyField(t("console.foundry.code"), pairing.code),
      h("p.cr-muted", null, t("console.foundry.code_effect", { count: Math.round(seconds / 60) })),
      loopbackWarning(url),
    );
  }

  return () => {
    // The service names its public address only with a code. Until then, this page's own is the best guess.
    const address = pairing?.url ?? new URL(".", location.href).href.replace(/\/$/, "");
    return card(
      t("console.foundry.title"),
      t("console.foundry.lead"),
      h(
        "ol.steps",
        null,
        h(
          "li",
          null,
          h("p", null, t("console.foundry.install")),
          copyField(t("console.foundry.manifest"), `${address}/foundry/module.json`),
        ),
        h(
          "li",
          null,
          h("p", null, t("console.foundry.pair")),
          code(),
          task.status(),
          workButton(pairing ? t("console.foundry.another_code") : t("console.foundry.make_code"), makeCode),
        ),
      ),
    );
  };
}

/**
 * @param {Connection} connection
 * @param {() => void} redraw
 */
export function waitingCard(connection, redraw) {
  const task = new Task(redraw);
  let draft = { code: "", role: "player" };
  const approve = () =>
    task.run(async () => {
      await connection.intent("enrol.approve", { ...draft, code: draft.code.trim() });
      draft = { code: "", role: "player" };
      return t("console.waiting.done");
    });

  return () => {
    const { waiting } = connection.presence;
    if (!waiting.length) return task.status();
    return card(
      t("console.waiting.title"),
      t("console.waiting.lead"),
      h(
        "ul.cr-row.waiting",
        null,
        waiting.map(({ name }) => h("li.cr-badge.cr-warn", null, name)),
      ),
      form(
        t("console.waiting.confirm"),
        approve,
        line(
          textField(t("console.waiting.code"), draft, "code", { required: true, spellcheck: "false" }),
          selectField(t("console.waiting.role"), draft, "role", roleOptions()),
          h("button.cr-primary", null, t("console.waiting.confirm")),
        ),
      ),
      task.status(),
    );
  };
}
