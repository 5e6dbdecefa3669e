// Everything that happened at the table, live, with filters, undo and a CSV.

import { button } from "../../ui/actions.mjs";
import { h } from "../../ui/dom.mjs";
import { selectField, textField } from "../../ui/fields.mjs";
import { Task } from "../../ui/task.mjs";
import { t } from "../../ui/text.mjs";
import { saveFile, slug } from "../files.mjs";
import { byName, sessionOptions, toldApart } from "../format.mjs";
import { icon } from "../widgets/icons.mjs";
import { emptyState, heading } from "../widgets/layout.mjs";
import { liveScreen, viewOf } from "../widgets/screen.mjs";
import { CSV_HEAD, csvLines, numbering } from "./csv.mjs";
import { HistoryPages, wholeHistory } from "./history.mjs";
import { ledgerRows } from "./rows.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Option } from "../../ui/fields.mjs" */
/** @import { Report } from "../../ui/task.mjs" */
/** @import { Filter } from "./history.mjs" */

const TYPING_PAUSE_MS = 250;

/** @param {Connection} connection */
export function ledgerScreen(connection) {
  const widget = liveScreen(render, connection);
  const pages = new HistoryPages(connection, widget.redraw);
  const saving = new Task(widget.redraw);
  /** What the fields show. @type {Filter} */
  let draft = {};
  const wanted = () => ({ ...draft, text: draft.text?.trim() || undefined });
  const isFiltered = () => Object.values(wanted()).some(Boolean);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let typing;

  function applyFilters() {
    clearTimeout(typing);
    if (JSON.stringify(wanted()) !== JSON.stringify(pages.filter)) pages.latest(wanted());
  }

  function clearFilters() {
    draft = {};
    applyFilters();
  }

  /** A snapshot may follow a restore, which can take away the session or the character that a filter names. */
  function startOver() {
    const { table, characters } = viewOf(connection);
    if (Number(draft.session) > table.session) draft.session = undefined;
    if (draft.character && !characters[draft.character]) draft.character = undefined;
    if (!typeOptions().some(([type]) => type === draft.type)) draft.type = undefined;
    pages.startOver(wanted());
  }

  /** @returns {Option[]} */
  function characterOptions() {
    const { characters } = viewOf(connection);
    const removed = Object.entries(pages.removed)
      .filter(([id]) => !characters[id])
      .map(([id, name]) => ({ id, name: t("console.removed_name", { name }) }));
    return toldApart([...byName(characters), ...removed]).map(({ id, name }) => [id, name]);
  }

  /** @returns {Option[]} */
  function typeOptions() {
    const counter = Object.values(viewOf(connection).characters).some((each) => "counters" in each) && "counter";
    const access = connection.you?.role === "gm" && "access";
    const tally = Object.keys(viewOf(connection).tallies).length > 0 && "tally";
    const types = ["points", counter, tally, "outcome", "offer", "undo", "sheet", "settings", access];
    return types.filter(Boolean).map((type) => [type, t(`console.ledger.type.${type}`)]);
  }

  function filters() {
    /** @param {"character" | "type" | "session"} name @param {Option[]} options */
    const choice = (name, options) =>
      selectField(t(`console.ledger.filter.${name}`), draft, name, [
        [undefined, t(`console.ledger.any.${name}`)],
        ...options,
      ]);
    const oninput = () => {
      clearTimeout(typing);
      typing = setTimeout(applyFilters, TYPING_PAUSE_MS);
    };
    return h(
      "div.cr-fields.filters",
      { role: "search", oninput, onchange: applyFilters },
      textField(t("console.ledger.search"), draft, "text", {
        type: "search",
        placeholder: t("console.ledger.search_hint"),
        maxlength: connection.limits?.name_length,
      }),
      choice("character", characterOptions()),
      choice("type", typeOptions()),
      choice("session", sessionOptions(viewOf(connection).table.session)),
    );
  }

  function page() {
    if (pages.failure) {
      const retry = button(t("console.ledger.retry"), () => pages.reload());
      return emptyState("ledger", t("console.ledger.failed"), pages.failure, retry);
    }
    if (!pages.actions) return h("p.cr-muted", null, t("console.ledger.reading"));
    if (pages.actions.length) return h("div.cr-card.ledger", null, ledgerRows(connection, pages));
    if (!isFiltered()) return emptyState("ledger", t("console.ledger.empty"), t("console.ledger.empty_advice"));
    const clear = button(t("console.ledger.clear"), clearFilters);
    return emptyState("ledger", t("console.ledger.no_match"), t("console.ledger.no_match_advice"), clear);
  }

  function pager() {
    const isLatest = pages.number === 1;
    if (isLatest && !pages.hasOlder) return null;
    /** @param {string} label @param {boolean} isOff @param {() => void} turn */
    function turnButton(label, isOff, turn) {
      const onclick = () => {
        turn();
        if (!isOff) scrollTo(0, 0);
      };
      return button(label, onclick, { "aria-disabled": isOff });
    }
    return h(
      "nav.pager",
      { "aria-label": t("console.ledger.pages") },
      turnButton(t("console.ledger.newer"), isLatest, () => pages.newer()),
      h("p.cr-muted", null, t("console.ledger.page", { page: pages.number })),
      turnButton(t("console.ledger.older"), !pages.hasOlder, () => pages.older()),
    );
  }

  function render() {
    const save = () => saving.run((report) => saveCsv(connection, wanted(), report), t("console.ledger.gathering"));
    return [
      heading(
        t("console.screens.ledger"),
        pages.number === 1 ? t("console.ledger.lead") : t("console.ledger.looking_back"),
        pages.number > 1 && button(t("console.ledger.latest"), () => pages.latest(), { key: "latest" }),
        button([icon("save"), isFiltered() ? t("console.ledger.save_filtered") : t("console.ledger.save")], save),
      ),
      saving.status(),
      filters(),
      h("div.pending", { "aria-busy": pages.isLoading }, page()),
      pager(),
    ];
  }

  widget.on("update", (update) => pages.follow(update));
  widget.on("snapshot", startOver);
  pages.latest();
  return widget;
}

/**
 * @param {Connection} connection
 * @param {Filter} filter
 * @param {Report} report
 */
async function saveCsv(connection, filter, report) {
  const { table, characters } = viewOf(connection);
  const parts = [CSV_HEAD];
  const idOf = connection.you?.role === "gm" ? String : numbering();
  let count = 0;
  for await (const { actions, removed } of wholeHistory(connection, filter)) {
    const characterName = (/** @type {string} */ id) => removed?.[id] ?? characters[id]?.name;
    parts.push(actions.map((action) => csvLines(action, characterName, idOf)).join(""));
    count += actions.length;
    report(actions.at(-1)?.seq ?? 0, connection.seq);
  }
  saveFile(`${slug(table.name)}-ledger.csv`, parts, "text/csv");
  return t("console.ledger.saved", { count });
}
