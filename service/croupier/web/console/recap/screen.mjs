// A session in review: what happened, how everyone ends, and each character's points.

import { button } from "../../ui/actions.mjs";
import { h } from "../../ui/dom.mjs";
import { select } from "../../ui/fields.mjs";
import { Task } from "../../ui/task.mjs";
import { t, worded } from "../../ui/text.mjs";
import { saveFile, slug } from "../files.mjs";
import { clock, day, facts, sessionOptions, toldApart } from "../format.mjs";
import { icon } from "../widgets/icons.mjs";
import { card, emptyState, heading } from "../widgets/layout.mjs";
import { liveScreen, viewOf } from "../widgets/screen.mjs";
import { accountCards, isEventful } from "./accounts.mjs";
import { showDiscordParts } from "./discord.mjs";
import { endingFacts } from "./lines.mjs";
import { recapMarkdown } from "./markdown.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Recap, StoryLine } from "../../client/wire.js" */
/** @import { FieldEvent } from "../../ui/dom.mjs" */

// Each reading goes through the whole session, so play is followed no faster than this.
const FOLLOW_MS = 1500;

/** @param {Connection} connection */
export function recapScreen(connection) {
  const widget = liveScreen(render, connection, []);
  const [reading, sharing] = [new Task(widget.redraw), new Task(widget.redraw)];
  const isGm = connection.you?.role === "gm";
  let session = viewOf(connection).table.session;
  let isStale = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let following;
  /** @type {Recap | undefined} */
  let recap;
  /** @type {Map<string, number>} */
  const unfolded = new Map();

  function read() {
    clearTimeout(following);
    [isStale, following] = [true, undefined];
    reading.run(async () => {
      while (isStale && !widget.signal.aborted) {
        isStale = false;
        /** @type {Recap} */
        const answer = await connection.query("recap", { session });
        if (!isStale) recap = answer;
      }
    });
  }

  /** @param {FieldEvent} event */
  function choose({ target }) {
    session = Number(target.value);
    unfolded.clear();
    read();
  }

  /** A snapshot may follow a restore, which can take this session away. */
  function startOver() {
    session = Math.min(session, viewOf(connection).table.session);
    recap = undefined;
    read();
  }

  /** @param {boolean} isPublic @param {(recap: Recap) => void} use */
  const share = (isPublic, use) =>
    sharing.run(async () => use(withDistinctNames(await connection.query("recap", { session, public: isPublic }))));

  /** @param {boolean} hasSecrets */
  const save = (hasSecrets) =>
    share(isGm && !hasSecrets, (saved) => {
      const { table } = viewOf(connection);
      const name = `${slug(table.name)}-session-${saved.session}${hasSecrets ? "-secrets" : ""}.md`;
      saveFile(name, [recapMarkdown(saved, table)], "text/markdown");
    });

  const copy = () => share(true, (copied) => showDiscordParts(copied, viewOf(connection).table));

  /** @param {Recap} shown */
  function content(shown) {
    if (shown.trimmed && !shown.started) {
      return emptyState("recap", t("console.recap.trimmed"), t("console.recap.trimmed_advice"));
    }
    const warning = shown.trimmed && h("p.cr-notice.cr-warn", null, t("console.recap.partly_trimmed"));
    const hasNews = shown.endings.some(({ standing }) => standing.length > 0);
    if (!shown.story.length && !hasNews && !shown.characters.some(isEventful)) {
      return [warning, emptyState("recap", t("console.recap.empty"), t("console.recap.empty_advice"))];
    }
    return [
      warning,
      h("div.evening", null, storyCard(shown), endingsCard(shown)),
      accountCards(withDistinctNames(shown), unfolded),
    ];
  }

  function render() {
    const choice = { "aria-label": t("console.ledger.filter.session"), value: session, onchange: choose };
    const canShare = Boolean(recap?.started);
    return [
      heading(
        t("console.screens.recap"),
        facts(t("console.session", { session: recap?.session ?? session }), recap?.started && day(recap.started)),
        select(choice, sessionOptions(viewOf(connection).table.session)),
        canShare && [
          button([icon("save"), t("console.recap.save")], () => save(false)),
          button(t("console.recap.discord.open"), copy, { class: "cr-primary" }),
        ],
      ),
      isGm &&
        canShare &&
        h(
          "div.cr-row",
          null,
          h("p.cr-muted", null, t("console.recap.players_view")),
          button(t("console.recap.save_secrets"), () => save(true), { class: "cr-quiet" }),
        ),
      reading.status(),
      sharing.status(),
      h("div.pending.cr-stack", { "aria-busy": recap?.session !== session }, recap && content(recap)),
    ];
  }

  widget.on("snapshot", startOver);
  widget.on("update", () => (following ??= setTimeout(read, FOLLOW_MS)));
  read();
  return widget;
}

/** @param {Recap} recap */
function storyCard({ story, story_left_out: leftOut }) {
  const item = (/** @type {StoryLine} */ line) =>
    line.type === "scene"
      ? h("li.scene-break", null, worded(line))
      : h(
          "li",
          null,
          h("time", { datetime: line.at }, clock(line.at)),
          h("p", null, worded(line), line.reason && h("q", null, line.reason)),
        );
  return (
    story.length > 0 &&
    card(
      t("console.recap.story"),
      null,
      h("ol.story", null, story.map(item)),
      leftOut > 0 && h("p.cr-muted", null, t("console.recap.left_out", { count: leftOut })),
    )
  );
}

/** @param {Recap} recap */
function endingsCard({ endings }) {
  const items = endings.map((ending) => h("li", null, h("b", null, ending.name), " ", endingFacts(ending)));
  return items.length > 0 && card(t("console.recap.endings"), null, h("ul.endings", null, items));
}

/** @param {Recap} recap @returns {Recap} */
function withDistinctNames(recap) {
  const rows = recap.characters.map((row) =>
    row.removed ? { ...row, name: t("console.removed_name", { name: row.name }) } : row,
  );
  return { ...recap, characters: toldApart(rows) };
}
