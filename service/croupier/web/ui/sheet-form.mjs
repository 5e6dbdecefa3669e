// Making and editing a character. The fields of the sheet itself are each game's own. Only what changed is sent.

import { newId } from "../client/frames.mjs";
import { button, cancel, form, line, submit } from "./actions.mjs";
import { h } from "./dom.mjs";
import { checkField, chipsFor, group, isInScene, nameField, selectField, textField } from "./fields.mjs";
import { Seat } from "./seat.mjs";
import { withIds } from "./sheet-lists.mjs";
import { named, t } from "./text.mjs";

/** @import { Connection } from "../client/connection.mjs" */
/** @import { Json, Widget } from "../client/types.js" */
/** @typedef {{name: string, kind: string, owners: string[], hidden: boolean, group: string, in_scene: boolean}} Details */
/** @typedef {Details & {sheet: object}} Entry */
/** @typedef {Partial<Details>} Preset What a new character starts with. */

/**
 * @param {Connection} connection
 * @param {{character?: string, preset?: Preset, onDone?: (id: string | null) => void}} [options] Without `character` it makes a new one. `onDone` gets null if the user cancels.
 * @returns {Widget}
 */
export function sheetForm(connection, { character, preset, onDone = () => {} } = {}) {
  return new Seat(connection, (seat) => sheetEditor(seat, character, onDone, preset));
}

/** @param {Seat} seat @param {string | undefined} id @param {(id: string | null) => void} done @param {Preset} [preset] */
export function sheetEditor(seat, id, done, preset = {}) {
  if (id && !(id in seat.view.sheets)) {
    const close = button(t("dialog.close"), () => done(null));
    return h("div.cr-empty.cr-stack", null, h("p", null, t("sheet.gone")), h("div", null, close));
  }
  const loading = seat.loading("sheet");
  if (loading) return loading;
  const key = `sheet:${id ?? JSON.stringify(preset)}`;
  const current = id ? entryOf(seat, id) : blankEntry(seat, preset);
  const state = seat.draft(key, () => {
    // Its tool was opened before the form had been downloaded.
    seat.reveal(`.cr-tool:has(> [aria-label="${CSS.escape(t("sheet.title"))}"])`);
    return { before: current, draft: structuredClone(current) };
  });
  // A form that has not been touched follows the table.
  if (isSame(state.before, state.draft) && !isSame(state.before, current)) {
    Object.assign(state, { before: current, draft: structuredClone(current) });
  }
  const { before, draft } = state;
  const close = (/** @type {string | null} */ saved) => {
    seat.forget(key);
    done(saved);
  };
  const send = async () => {
    const saved = await seat.attempt(key, () => (id ? saveChanges(seat, id, before, draft) : add(seat, draft)));
    if (saved) close(saved);
  };
  return form(
    t("sheet.title"),
    send,
    seat.isGm && detailFields(seat, draft),
    seat.game.sheetFields(seat, draft.sheet, draft),
    h("div.cr-roll-bar", null, submit(seat, t("save")), cancel(close)),
  );
}

/** @param {Seat} seat @param {Preset} preset @returns {Entry} */
function blankEntry({ game, view }, { kind = view.table.kinds[0], ...preset }) {
  return { name: "", kind, owners: [], hidden: false, group: "", in_scene: true, ...preset, sheet: game.blankSheet() };
}

/** @param {Seat} seat @param {string} id @returns {Entry} */
function entryOf({ game, view }, id) {
  const character = view.characters[id];
  const { name, kind, owners = [], hidden = false, group = "" } = character;
  const sheet = { ...game.blankSheet(), ...view.sheets[id] };
  return { name, kind, owners, hidden, group, in_scene: isInScene(character), sheet };
}

/** @param {Seat} seat @param {Entry} draft */
function detailFields(seat, draft) {
  const { view, connection } = seat;
  const players = Object.values(view.users).filter(
    ({ id, role, revoked }) => (role === "player" && !revoked) || draft.owners.includes(id),
  );
  const groups = new Set(Object.values(view.characters).flatMap((each) => each.group ?? []));
  return [
    line(
      nameField(seat, t("sheet.name"), draft),
      selectField(
        t("sheet.kind"),
        draft,
        "kind",
        view.table.kinds.map((kind) => [kind, named(`${seat.textRoot}.kinds`, kind)]),
      ),
      textField(t("party.group"), draft, "group", { maxlength: connection.limits?.name_length, list: "cr-groups" }),
      h(
        "datalist",
        { id: "cr-groups" },
        [...groups].map((value) => h("option", { key: value, value })),
      ),
    ),
    line(checkField(t("sheet.hidden"), draft, "hidden"), checkField(t("sheet.in_scene"), draft, "in_scene")),
    group(
      t("sheet.owners"),
      players.length
        ? chipsFor(
            draft.owners,
            players.map(({ id, name }) => [id, name]),
          )
        : h("p.cr-muted", null, t("sheet.no_players")),
    ),
  ];
}

/** @param {unknown} one @param {unknown} other */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {unknown} value @returns {value is Json} */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * `current` with the form's edits, so that whatever else play changed meanwhile stands.
 * @param {unknown} before @param {unknown} edited @param {unknown} current
 * @returns {unknown} Undefined for what has been removed.
 */
function merged(before, edited, current) {
  if (isSame(before, edited)) return current;
  if (!isRecord(before) || !isRecord(edited) || !isRecord(current)) return edited;
  const entries = Object.keys({ ...current, ...edited }).map((key) => [
    key,
    merged(before[key], edited[key], current[key]),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The keys of `wanted` that `current` has otherwise, or undefined if there are none. @param {object} wanted @param {object} current */
function differences(wanted, current) {
  const changed = Object.entries(wanted).filter(([key, value]) => !isSame(value, Reflect.get(current, key)));
  return changed.length ? Object.fromEntries(changed) : undefined;
}

/** @param {Seat} seat @param {Entry} draft @returns {Promise<string | null>} The new id, if it was accepted. */
async function add(seat, { group, sheet, ...details }) {
  const id = newId();
  const args = { ...details, id, group: group.trim() || undefined, sheet: withIds(sheet) };
  return (await seat.send("character.put", args)) && id;
}

/** @param {Seat} seat @param {string} id @param {Entry} before @param {Entry} draft @returns {Promise<string | null>} The id, if it was accepted. */
async function saveChanges(seat, id, before, draft) {
  const current = entryOf(seat, id);
  const wanted = /** @type {Entry} */ (merged(before, { ...draft, sheet: withIds(draft.sheet) }, current));
  const sheet = differences(wanted.sheet, current.sheet);
  const details = differences({ ...wanted, group: wanted.group.trim(), sheet: current.sheet }, current);
  if (!sheet && !details) return id;
  if (!seat.isGm) return (await seat.send("sheet.edit", { character: id, sheet })) && id;
  const ungrouped = details?.group === "" ? { group: null } : {};
  return (await seat.send("character.edit", { character: id, ...details, ...ungrouped, sheet })) && id;
}
