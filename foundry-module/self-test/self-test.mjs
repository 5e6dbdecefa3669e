// The self-test: it tries, in a real world, each behaviour that the module relies on and that no source confirms.
// This folder is loaded only when a GM asks for it.

import { client } from "../scripts/connection/client.mjs";
import { button } from "../web/ui/actions.mjs";
import { copyButton } from "../web/ui/copy.mjs";
import { h } from "../web/ui/dom.mjs";
import { Live } from "../web/ui/live.mjs";
import { messageOf, Task } from "../web/ui/task.mjs";
import { t } from "../web/ui/text.mjs";
import { FOUNDRY_CHECKS } from "./foundry-checks.mjs";
import { askPlayer } from "./player.mjs";
import { expect, NotRun, scratchDocuments } from "./scratch.mjs";
import { SYSTEM_CHECKS } from "./system-checks.mjs";

/** @typedef {(player: typeof askPlayer) => Promise<string | void>} Check It throws to fail, and may give a remark. */
/** @typedef {Record<string, Check>} Checks By the key of their sentence. */
/** @typedef {{id: string, outcome: "passed" | "failed" | "not_run", remark: string}} Line */

const ADD_ONS = ["dice-so-nice", "l5r5e-combat-helper"];
const LONGEST_REMARK = 160;
const TONES = { passed: "cr-good", failed: "cr-bad", not_run: "cr-warn" };

export function selfTest() {
  /** @type {Line[]} */
  let lines = [];
  const run = () => task.run(async (report) => void (lines = await runChecks(report)), t("foundry.setup.working"));
  /** @type {Live} */
  const live = new Live(() => [
    h("p", null, t("foundry.self_test.about")),
    h(
      "div.cr-row",
      null,
      button(t("foundry.self_test.run"), run, { class: "cr-primary", "aria-disabled": task.isBusy }),
      lines.length > 0 && copyButton(t("foundry.self_test.copy"), () => reportOf(lines)),
    ),
    task.status(),
    !task.isBusy && lines.length > 0 && results(lines),
  ]);
  /** @type {Task} */
  const task = new Task(live.redraw);
  return live;
}

/** @param {(done: number, total: number) => void} report */
async function runChecks(report) {
  /** @type {Checks} */
  const all = { ...FOUNDRY_CHECKS, ...SYSTEM_CHECKS[game.system.id], clean_up: cleanUp };
  const checks = Object.entries(all);
  /** @type {ReturnType<typeof askPlayer> | undefined} */
  let answer;
  /** @type {Line[]} */
  const lines = [];
  for (const [id, check] of checks) {
    report(lines.length, checks.length);
    try {
      lines.push({ id, outcome: "passed", remark: (await check(() => (answer ??= askPlayer()))) ?? "" });
    } catch (error) {
      // An error of Foundry's may hold the world's address.
      const remark = messageOf(error).replaceAll(/\w+:\/\/\S+/g, "…").slice(0, LONGEST_REMARK);
      lines.push({ id, outcome: error instanceof NotRun ? "not_run" : "failed", remark });
    }
  }
  return lines;
}

async function cleanUp() {
  await Promise.allSettled(scratchDocuments().map((each) => each.delete()));
  expect(scratchDocuments().length === 0);
}

/** Failures come first. @param {Line[]} lines */
function results(lines) {
  const order = ["failed", "not_run", "passed"];
  const rows = lines
    .toSorted((a, b) => order.indexOf(a.outcome) - order.indexOf(b.outcome))
    .map((line) =>
      h(
        "li",
        { key: line.id, "data-check": line.id, "data-outcome": line.outcome },
        h("span.cr-badge", { class: TONES[line.outcome] }, t(`foundry.self_test.${line.outcome}`)),
        h("span", null, sentenceOf(line)),
      ),
    );
  const count = lines.filter(({ outcome }) => outcome === "failed").length;
  const summary = count ? t("foundry.self_test.some_failed", { count }) : t("foundry.self_test.none_failed");
  return [
    h("p.cr-notice", { role: "status", class: count ? "cr-bad" : "cr-good" }, summary),
    h("ul.cr-checks", null, rows),
    h("p.cr-muted", null, versions()),
  ];
}

/** @param {Line} line */
function sentenceOf({ id, remark }) {
  return `${t(`foundry.self_test.checks.${id}`)} ${remark}`.trim();
}

/** It names no user, world, table or address. @param {Line[]} lines */
function reportOf(lines) {
  const rows = lines.map((line) => `${t(`foundry.self_test.${line.outcome}`)}: ${sentenceOf(line)} [${line.id}]`);
  return [t("foundry.self_test.title"), versions(), navigator.userAgent, ...rows].join("\n");
}

function versions() {
  const addOns = ADD_ONS.map((id) => game.modules.get(id)).filter((each) => each?.active);
  return t("foundry.self_test.versions", {
    module: game.modules.get("croupier").version,
    service: client.connection?.snapshot?.version ?? "?",
    foundry: game.version,
    packages: [game.system, ...addOns].map((each) => `${each?.id} ${each?.version}`),
  });
}
