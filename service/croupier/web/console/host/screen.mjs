// Every table on the service, for whoever runs it.

import { button, fileButton, line } from "../../ui/actions.mjs";
import { ask } from "../../ui/dialog.mjs";
import { h } from "../../ui/dom.mjs";
import { nameField, selectField } from "../../ui/fields.mjs";
import { messageOf, Task } from "../../ui/task.mjs";
import { compareText, t, worded } from "../../ui/text.mjs";
import { readText } from "../files.mjs";
import { ago, facts, size, toldApart } from "../format.mjs";
import { savedKeys, seatOf, tableOf } from "../keyring.mjs";
import { confirmDelete, exportTable } from "../table/transfer.mjs";
import { keepPage } from "../upgrade.mjs";
import { linkAdvice, linkField } from "../widgets/copy.mjs";
import { icon } from "../widgets/icons.mjs";
import { badge, emptyState, heading, row, rowButton } from "../widgets/layout.mjs";
import { liveScreen } from "../widgets/screen.mjs";
import { statusCard } from "./status.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Json } from "../../client/types.js" */
/** @import { Message } from "../../client/wire.js" */
/** @import { Report } from "../../ui/task.mjs" */
/** @import { App } from "../main.mjs" */
/** @typedef {{table: string, token: string, link: string}} GmLink */
/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {string} name
 * @property {string} game
 * @property {number} seq
 * @property {string | null} last_at
 * @property {number} bytes
 * @property {string[]} online
 * @property {boolean} [damaged]
 */

const REFRESH_MS = 10_000;

/**
 * @param {Connection} connection
 * @param {App} app
 */
export function hostScreen(connection, app) {
  const widget = liveScreen(render);
  const [listing, tasks] = [new Task(widget.redraw), new Task(widget.redraw)];
  const status = statusCard(connection, widget.redraw);
  const games = /** @type {{id: string, title: string, title_label: Message}[]} */ (connection.snapshot?.games);
  const titles = () => new Map(games.map(({ id, title, title_label: label }) => [id, worded({ ...label, text: title })]));
  /** @type {Listed[] | undefined} */
  let tables;
  /** The latest GM link made on this page, by table. @type {Map<string, GmLink>} */
  const links = new Map();

  async function list() {
    const listed = /** @type {Listed[]} */ ((await connection.query("tables")).tables);
    listed.sort((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id));
    tables = toldApart(listed, ({ id }) => id);
    widget.redraw();
  }

  /** @param {string} intent It makes a GM link. @param {Json} args @param {Report} [onProgress] */
  async function makeLink(intent, args, onProgress) {
    const made = /** @type {GmLink} */ ((await connection.intent(intent, args, { onProgress })).data);
    links.set(made.table, made);
    keepPage();
    await list();
  }

  function create() {
    const draft = { name: "", game: games[0].id };
    ask({
      title: t("console.host.new"),
      body: () => [
        line(nameField({ connection }, t("console.table.name"), draft)),
        selectField(t("console.host.game"), draft, "game", [...titles()]),
      ],
      confirm: t("console.host.create"),
      run: () => makeLink("table.create", { ...draft, name: draft.name.trim() }),
    });
  }

  /** @param {File[]} files */
  function takeFiles([file, ...others]) {
    const params = { file: file?.name };
    const restore = async (/** @type {Report} */ report) => {
      if (others.length) throw new Error(t("console.host.one_export"));
      await makeLink("table.import", { text: await readText(file) }, report).catch((error) => {
        throw new Error(t("console.host.not_restored", { ...params, problem: messageOf(error) }));
      });
      return t("console.host.restored", params);
    };
    if (file) tasks.run(restore, t("console.host.restoring", params), file);
  }

  /** @param {GmLink} made */
  function newLink({ link, token }) {
    return h(
      "div.fresh.cr-stack",
      { key: link, mounted: (box) => box.scrollIntoView({ block: "nearest" }) },
      linkField(connection, t("console.host.gm_link"), link),
      linkAdvice(link),
      h(
        "div",
        null,
        button(t("console.host.open_as_gm"), () => app.open(token), { class: "cr-primary" }),
      ),
    );
  }

  /** @param {Listed} table */
  function tableRow(table) {
    const { id, name, game, seq, last_at: lastAt, bytes, online, damaged } = table;
    const presence = online.length > 0 && t("console.host.online", { names: online });
    const detail = facts(
      titles().get(game),
      lastAt && t("console.host.active", { when: ago(lastAt) }),
      t("console.table.actions", { count: seq }),
      size(bytes),
    );
    const makeGmLink = () => tasks.run(() => makeLink("table.gm_link", { table: id }), "", `link ${id}`);
    const save = () => tasks.run((report) => exportTable(connection, table, report), t("console.table.exporting"), `export ${id}`);
    const remove = async () => (await confirmDelete(connection, table, facts(detail, presence))) && tasks.run(list);
    const held = savedKeys().find(
      (key) => !key.isRefused && (key.seat === seatOf(id, "gm") || (tableOf(key) === id && key.user?.role === "gm")),
    );
    const made = links.get(id);
    return row(id, {
      title: [name, presence && badge(presence, "good"), damaged && badge(t("console.host.damaged"), "bad")],
      detail: !damaged && detail,
      actions: [
        !damaged && [
          held && rowButton(t("console.open"), name, () => app.open(held.token)),
          rowButton(t("console.host.new_gm_link"), name, makeGmLink),
          rowButton(t("console.host.export"), name, save),
        ],
        rowButton(t("console.host.delete"), name, remove, { danger: true }),
      ],
      below: made && newLink(made),
    });
  }

  function render() {
    const listed = tables?.length
      ? h("div.cr-card", null, h("ul.rows", null, tables.map(tableRow)))
      : tables && emptyState("tables", t("console.host.empty"), t("console.host.empty_advice"));
    return [
      heading(
        t("console.screens.tables"),
        t("console.host.lead"),
        fileButton([icon("import"), t("console.host.restore")], { accept: ".jsonl" }, takeFiles),
        button(t("console.host.new"), create, { class: "cr-primary" }),
      ),
      h("div.outcome.cr-stack", null, tasks.status(), listing.status()),
      h("div.columns.aside-first", null, status.render(), listed),
    ];
  }

  // The host sits at no table, so nothing is pushed to this screen.
  const refresh = () => document.hidden || listing.run(list).then(status.checkIfDue);
  const timer = setInterval(refresh, REFRESH_MS);
  widget.signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal: widget.signal });
  listing.run(list).then(status.checkIfDue);
  return Object.assign(widget, { takeFiles });
}
