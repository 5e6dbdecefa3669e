// Reading the table's history: one page at a time for the screen, or all of it for a file.

import { messageOf } from "../../ui/task.mjs";
import { folded, language, t, worded } from "../../ui/text.mjs";
import { viewOf } from "../widgets/screen.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { TableEvent, Update } from "../../client/types.js" */
/** @import { HistoryPage, HistoryRow } from "../../client/wire.js" */
/** @typedef {{character?: string, type?: string, session?: number, text?: string}} Filter */
/** @typedef {Omit<HistoryRow, "events"> & {events: (TableEvent & {value?: number})[]}} Row */
/** @typedef {Omit<HistoryPage, "actions"> & {actions: Row[]}} Page */

const PAGE_SIZE = 50;
const LARGEST_PAGE = 500;
const REWRITING_EVENTS = ["undo", "trim", "character"];

/** One page of the actions that match a filter. The latest page follows play; older ones hold still. */
export class HistoryPages {
  /** Oldest first; null until the first answer. @type {Row[] | null} */
  actions = null;
  hasOlder = false;
  isLoading = false;
  failure = "";
  /** @type {Filter} */
  filter = {};
  /** The names of the removed characters met so far, by id. @type {Record<string, string>} */
  removed = {};

  /** The `before` of each page that was turned to, so that the way back is known. @type {number[]} */
  #cursors = [];
  /** What has happened since the page was asked for, while it loads. @type {Row[]} */
  #meanwhile = [];
  /** Counts loads, so that a slow answer to an earlier one is dropped. */
  #load = 0;
  #connection;
  #changed;

  /**
   * @param {Connection} connection
   * @param {() => void} changed
   */
  constructor(connection, changed) {
    this.#connection = connection;
    this.#changed = changed;
  }

  get number() {
    return this.#cursors.length + 1;
  }

  /** @param {Filter} filter */
  latest(filter = this.filter) {
    this.filter = filter;
    return this.#turnTo([]);
  }

  /** Forget all that was read, which may be of a history that has been replaced. @param {Filter} filter */
  startOver(filter) {
    [this.actions, this.removed] = [null, {}];
    return this.latest(filter);
  }

  older() {
    if (this.hasOlder && this.actions && !this.isLoading) this.#turnTo([...this.#cursors, this.actions[0].seq]);
  }

  newer() {
    if (this.number > 1) this.#turnTo(this.#cursors.slice(0, -1));
  }

  reload() {
    return this.#turnTo(this.#cursors);
  }

  /** New rows are made from the updates, so an open ledger asks the service nothing. @param {Update} update */
  follow(update) {
    // These change rows that are already shown, or whom their ids name.
    if (update.events.some(({ type }) => REWRITING_EVENTS.includes(type))) return void this.reload();
    const { table, users } = viewOf(this.#connection);
    const row = { ...update, session: table.session, user_name: users[update.user]?.name ?? "" };
    if (this.number > 1 || !matches(row, this.filter)) return;
    if (this.isLoading) this.#meanwhile.push(row);
    else this.#append([row]);
  }

  /** @param {Row} action */
  mayUndo({ seq, undoable }) {
    return Boolean(undoable) && seq >= this.#connection.undoFrom;
  }

  /** @param {number[]} cursors */
  async #turnTo(cursors) {
    const load = ++this.#load;
    [this.#cursors, this.#meanwhile, this.isLoading] = [cursors, [], true];
    this.#changed();
    const undoable = this.#connection.you?.role === "gm";
    const args = { ...this.filter, before: cursors.at(-1), limit: PAGE_SIZE, undoable };
    const answer = await askPage(this.#connection, args).catch(messageOf);
    if (load !== this.#load) return;
    const page = typeof answer === "string" ? null : answer;
    this.failure = typeof answer === "string" ? answer : "";
    this.isLoading = false;
    this.actions = page?.actions ?? null;
    this.hasOlder = page?.more ?? false;
    Object.assign(this.removed, page?.removed);
    this.#append(this.#meanwhile);
  }

  /** @param {Row[]} rows */
  #append(rows) {
    if (this.actions) {
      const newest = this.actions.at(-1)?.seq ?? 0;
      const all = [...this.actions, ...rows.filter(({ seq }) => seq > newest)];
      this.actions = all.slice(-PAGE_SIZE);
      this.hasOlder ||= all.length > PAGE_SIZE;
    }
    this.#changed();
  }
}

/** As the service's search would find it. @param {Row} row @param {Filter} filter */
function matches(row, { character, type, session = row.session, text = "" }) {
  const isWanted = (/** @type {TableEvent} */ event) =>
    [undefined, event.type].includes(type) &&
    [undefined, event.character].includes(character) &&
    folded(`${worded(event)} ${event.reason ?? ""} ${authorOf(row)}`).includes(folded(text));
  return session === row.session && row.events.some(isWanted);
}

/**
 * Every action that matches, oldest first, in pages.
 * @param {Connection} connection
 * @param {Filter} filter
 * @returns {AsyncGenerator<Page>}
 */
export async function* wholeHistory(connection, filter) {
  for (let after = 0, more = true; more;) {
    const page = await askPage(connection, { ...filter, after, limit: LARGEST_PAGE });
    yield page;
    [after, more] = [page.actions.at(-1)?.seq ?? after, page.more];
  }
}

/**
 * @param {Connection} connection
 * @param {Filter & {before?: number, after?: number, limit: number, undoable?: boolean}} args
 * @returns {Promise<Page>}
 */
function askPage(connection, args) {
  return connection.query("history", { ...args, language: language() });
}

/** @param {Row} action */
export function authorOf({ user, user_name: name }) {
  return user === "@host" ? t("history.by_host") : name;
}
