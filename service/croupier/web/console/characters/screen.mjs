// The table's cast: who they are, who plays them, and their sheets.

import { button, fileButton } from "../../ui/actions.mjs";
import { h } from "../../ui/dom.mjs";
import { textField } from "../../ui/fields.mjs";
import { sheetForm } from "../../ui/sheet-form.mjs";
import { Task } from "../../ui/task.mjs";
import { folded, t } from "../../ui/text.mjs";
import { byName, toldApart } from "../format.mjs";
import { icon } from "../widgets/icons.mjs";
import { emptyState, heading } from "../widgets/layout.mjs";
import { liveScreen, viewOf } from "../widgets/screen.mjs";
import { castList } from "./cast.mjs";
import { askMembers } from "./groups.mjs";
import { confirmImport, readActors } from "./import.mjs";
import { PREPARED } from "./kinds.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Widget } from "../../client/types.js" */
/** @import { Preset } from "../../ui/sheet-form.mjs" */
/** @import { Report } from "../../ui/task.mjs" */
/** @typedef {{character?: string, preset?: Preset}} FormOptions */

const SEARCH_FROM = 9;

/** @param {Connection} connection */
export function charactersScreen(connection) {
  const widget = liveScreen(render, connection);
  const tasks = new Task(widget.redraw);
  const cast = castList(connection, {
    send: (name, args) => tasks.run(() => connection.intent(name, args), "", JSON.stringify([name, args])),
    edit: (character) => openForm({ character: character.id }, character.name),
  });
  const search = { text: "" };
  /** The open sheet. `name` is a known character's, and `place` how far the list was scrolled. */
  let editing = /** @type {(FormOptions & {name?: string, place: number, form: Widget}) | null} */ (null);

  /** @param {FormOptions} options @param {string} [name] */
  function openForm(options, name) {
    editing = { ...options, name, place: scrollY, form: sheetForm(connection, { ...options, onDone: closeForm }) };
    showFrom(0);
  }

  function closeForm() {
    editing?.form.destroy();
    showFrom(editing?.place ?? 0);
    editing = null;
  }

  function closeIfRemoved() {
    if (!editing?.character || editing.character in viewOf(connection).characters) return;
    tasks.failure = { text: t("console.characters.gone", { name: editing.name }) };
    closeForm();
  }

  /** The button that was pressed has left the page, so the keyboard needs a new place. @param {number} place */
  function showFrom(place) {
    widget.redraw();
    queueMicrotask(() => {
      if (!widget.element.isConnected) return;
      widget.element.querySelector("h1")?.focus();
      scrollTo(0, place);
    });
  }

  /** @param {FormOptions & {name?: string}} form */
  function formHeading({ name, preset }) {
    if (preset) return heading(t("console.characters.prepare"), t("console.characters.prepare_lead"));
    return heading(name ? t("console.characters.edit_title", { name }) : t("console.characters.new"), null);
  }

  function prepare() {
    const { kinds } = viewOf(connection).table;
    const preset = { kind: kinds[1] ?? kinds[0], ...PREPARED };
    openForm({ preset });
  }

  /** @param {File[]} files */
  function takeFiles(files) {
    const readAndAsk = async (/** @type {Report} */ report) => {
      const reading = await readActors(connection, files, false, report);
      tasks.run(() => confirmImport(connection, files, reading), "", reading);
    };
    tasks.run(readAndAsk, t("console.import.reading"), files);
  }

  function list() {
    const all = toldApart(byName(viewOf(connection).characters));
    if (!all.length) return emptyState("characters", t("console.characters.empty"), t("console.import.hint"));
    const words = folded(search.text.trim());
    const found = all.filter(({ name, group = "" }) => folded(`${name} ${group}`).includes(words));
    return [
      (all.length >= SEARCH_FROM || search.text) &&
        h(
          "div.cr-fields",
          { role: "search" },
          textField(t("console.characters.search"), search, "text", { type: "search", isLabelInside: true }),
        ),
      found.length ? cast(found) : h("p.cr-empty", null, t("console.characters.no_match")),
      h("p.cr-muted", null, t("console.import.hint")),
    ];
  }

  function render() {
    const outcome = h("div.outcome.cr-stack", null, tasks.status());
    if (editing) return [formHeading(editing), outcome, h("div.cr-card", null, editing.form.element)];
    const files = { accept: ".json,application/json", multiple: true };
    return [
      heading(
        t("console.screens.characters"),
        t("console.characters.lead"),
        fileButton([icon("import"), t("console.import.open")], files, takeFiles),
        Object.keys(viewOf(connection).characters).length > 1 &&
          button(t("console.groups.new"), () => askMembers(connection), { key: "group" }),
        button(t("console.characters.prepare"), prepare),
        button(t("console.characters.new"), () => openForm({}), { class: "cr-primary" }),
      ),
      outcome,
      list(),
    ];
  }

  widget.signal.addEventListener("abort", () => editing?.form.destroy());
  widget.on("view", closeIfRemoved);
  return Object.assign(widget, { takeFiles });
}
