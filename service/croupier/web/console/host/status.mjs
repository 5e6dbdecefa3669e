// How the service is doing, as `croupier doctor` finds it, and above all whether players can reach it.

import { button } from "../../ui/actions.mjs";
import { h } from "../../ui/dom.mjs";
import { Task } from "../../ui/task.mjs";
import { t, worded } from "../../ui/text.mjs";
import { ago, size } from "../format.mjs";
import { badge, withCommands } from "../widgets/layout.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Finding, HostStatus } from "../../client/wire.js" */

const TONES = /** @type {const} */ ({ ok: "good", warning: "warn", problem: "bad" });
const RECHECK_MS = 5 * 60_000;

/**
 * @param {Connection} connection
 * @param {() => void} redraw
 */
export function statusCard(connection, redraw) {
  const task = new Task(redraw);
  /** @type {HostStatus | undefined} */
  let status;
  let checkedAt = 0;

  const check = () =>
    task.run(async () => {
      checkedAt = Date.now();
      status = await connection.query("host.status");
    }, t("console.status.checking"));
  const checkIfDue = () => Date.now() - checkedAt > RECHECK_MS && check();

  function render() {
    const title = t("console.status.title");
    return h(
      "section.cr-card.cr-stack",
      { "aria-label": title },
      h("h2", null, title),
      status && report(status),
      task.status(),
      h("div", null, button(t("console.status.again"), check, { "aria-disabled": task.isBusy })),
    );
  }

  return { checkIfDue, render };
}

/** @param {HostStatus} status */
function report({ reach, findings, backup }) {
  const [fine, others] = [true, false].map((isOk) => findings.filter(({ status }) => (status === "ok") === isOk));
  const latest = backup && { when: ago(backup.at), count: backup.tables, size: size(backup.bytes) };
  return [
    h("p.cr-notice.reach", { class: `cr-${TONES[reach.status]}` }, withCommands(worded(reach))),
    h("h2", null, t("console.status.health")),
    others.length > 0 && findingList(others),
    latest && h("p", null, t("console.status.backup", latest)),
    fine.length > 0 &&
      h("details.fold", null, h("summary", null, t("console.status.fine", { count: fine.length })), findingList(fine)),
  ];
}

/** @param {Finding[]} findings */
function findingList(findings) {
  const items = findings.map((finding) => {
    const level = badge(t(`console.status.level.${finding.status}`), TONES[finding.status]);
    return h("li", null, level, " ", withCommands(worded(finding)));
  });
  return h("ul.findings", null, items);
}
