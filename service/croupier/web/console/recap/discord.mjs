// A recap as messages for Discord, which has no tables and takes at most 2,000 characters at a time.

import { button } from "../../ui/actions.mjs";
import { copyButton } from "../../ui/copy.mjs";
import { Dialog } from "../../ui/dialog.mjs";
import { h } from "../../ui/dom.mjs";
import { plain } from "../../ui/markdown.mjs";
import { t, worded } from "../../ui/text.mjs";
import { pointsName } from "../format.mjs";
import { isEventful } from "./accounts.mjs";
import { endingLine, withReason } from "./lines.mjs";

/** @import { Table } from "../../client/types.js" */
/** @import { Recap } from "../../client/wire.js" */

const LONGEST_PART = 1999;
// Escaping at most doubles a character, so a piece this long fits in a part, with its heading. It ends at a space if it can.
const PIECE = /.{1,700}(?=\s|$)|.{1,700}/gsu;

/** @param {Recap} recap @param {Table} table */
export function showDiscordParts(recap, table) {
  const parts = inParts(paragraphs(recap, table));
  const partField = (/** @type {string} */ text, /** @type {number} */ index) => {
    const params = { part: index + 1, count: parts.length };
    return h(
      "div.cr-stack.message-part",
      null,
      h("textarea", { readonly: true, rows: 6, value: text, "aria-label": t("console.recap.discord.part", params) }),
      copyButton(t("console.recap.discord.copy", params), text, { class: "cr-primary", autofocus: index === 0 }),
    );
  };
  new Dialog(t("console.recap.discord.open"), (close) => [
    h("p.cr-muted", null, t("console.recap.discord.hint", { count: parts.length })),
    parts.map(partField),
    h(
      "div.cr-row",
      null,
      button(t("console.link.close"), () => close(null)),
    ),
  ]);
}

/** Each is short enough for a part, and none is split between two. @param {Recap} recap @param {Table} table */
function paragraphs(recap, table) {
  const story = recap.story.flatMap((line) => (line.type === "scene" ? `*${plain(worded(line))}*` : bullet(withReason(line))));
  const points = recap.characters
    .filter(isEventful)
    .flatMap((account) => [
      ...bullet(t("console.recap.discord.account", { ...account })),
      ...account.reasons.flatMap((each) => bullet(withReason(each), "  - ")),
      ...leftOut(account.reasons_left_out),
    ]);
  return [
    `## ${plain(t("console.recap.document", { table: table.name, session: recap.session }))}`,
    ...(recap.trimmed ? [t("console.recap.partly_trimmed")] : []),
    ...section(t("console.recap.story"), [...story, ...leftOut(recap.story_left_out)]),
    ...section(
      t("console.recap.endings"),
      recap.endings.flatMap((ending) => bullet(endingLine(ending))),
    ),
    ...section(t("console.recap.totals", { points: pointsName(table) }), points),
  ];
}

/** @param {string} title @param {string[]} lines */
function section(title, [first, ...rest]) {
  return first ? [`### ${title}\n${first}`, ...rest] : [];
}

/** @param {string} text @param {string} [mark] */
function bullet(text, mark = "- ") {
  return (text.match(PIECE) ?? []).map((piece, index) => (index ? "  " : mark) + plain(piece));
}

/** @param {number} count */
function leftOut(count) {
  return count ? [t("console.recap.left_out", { count })] : [];
}

/** @param {string[]} lines */
function inParts([first, ...lines]) {
  const parts = [first];
  for (const line of lines) {
    const longer = `${parts.at(-1)}\n${line}`;
    if (longer.length > LONGEST_PART) parts.push(line.trimStart());
    else parts[parts.length - 1] = longer;
  }
  return parts;
}
