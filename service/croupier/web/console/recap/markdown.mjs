// A session's recap as Markdown, for a campaign wiki.

import { plain } from "../../ui/markdown.mjs";
import { t, worded } from "../../ui/text.mjs";
import { pointsName, signed } from "../format.mjs";
import { balances, scalesOf } from "./chart.mjs";
import { endingLine, withReason } from "./lines.mjs";

/** @import { Table } from "../../client/types.js" */
/** @import { Recap, RecapRow, StoryLine } from "../../client/wire.js" */

const BARS = "▁▂▃▄▅▆▇█";
const SPARK_WIDTH = 32;
const COLUMNS = ["character", "opening", "earned", "spent", "adjusted", "closing", "lost", "course"];

/**
 * @param {Recap} recap
 * @param {Table} table
 */
export function recapMarkdown(recap, table) {
  const { top } = scalesOf(recap);
  const rows = recap.characters.map((account) => [
    plain(account.name),
    account.opening,
    account.earned,
    account.spent,
    signed(account.adjusted),
    account.closing,
    account.lost,
    sparkline(account, top),
  ]);
  const lines = [
    `# ${t("console.recap.document", { table: plain(table.name), session: recap.session })}`,
    "",
    ...(recap.trimmed ? [`> ${t("console.recap.partly_trimmed")}`, ""] : []),
    ...(recap.started ? [t("console.recap.started", { at: new Date(recap.started) }), ""] : []),
    ...section(t("console.recap.story"), recap.story.map(storyItem), recap.story_left_out),
    ...section(
      t("console.recap.endings"),
      recap.endings.map((ending) => `- ${plain(endingLine(ending))}`),
    ),
    `## ${t("console.recap.totals", { points: pointsName(table) })}`,
    "",
    `| ${COLUMNS.map((column) => t(`console.recap.column.${column}`)).join(" | ")} |`,
    "|---|--:|--:|--:|--:|--:|--:|---|",
    ...rows.map((cells) => `| ${cells.join(" | ")} |`),
    "",
    ...recap.characters.flatMap(reasonsSection),
  ];
  return lines.join("\n");
}

/** @param {string} title @param {string[]} items @param {number} [leftOut] */
function section(title, items, leftOut = 0) {
  const rest = leftOut ? ["", t("console.recap.left_out", { count: leftOut })] : [];
  return items.length ? [`## ${title}`, "", ...items, ...rest, ""] : [];
}

/** @param {StoryLine} line */
function storyItem(line) {
  return line.type === "scene" ? `- *${plain(worded(line))}*` : `- ${plain(withReason(line))}`;
}

/** @param {RecapRow} account */
function reasonsSection({ name, reasons, reasons_left_out: leftOut }) {
  const items = reasons.map((each) => `- **${signed(each.delta)}** ${plain(withReason(each))}`);
  return section(plain(name), items, leftOut);
}

/**
 * The chart in characters, since Markdown has no pictures of its own.
 * @param {RecapRow} account
 * @param {number} top
 */
function sparkline(account, top) {
  const all = balances(account);
  const width = Math.min(all.length, SPARK_WIDTH);
  const sampled = Array.from({ length: width }, (_, i) => all[Math.round((i * (all.length - 1)) / (width - 1 || 1))]);
  return sampled.map((balance = 0) => BARS[Math.round((balance / top) * (BARS.length - 1))]).join("");
}
