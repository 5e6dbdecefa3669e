// All that can be done as one character outside an open roll.

import { action, fileButton } from "../actions.mjs";
import { h } from "../dom.mjs";
import { inOrder, isInScene } from "../fields.mjs";
import { lazily } from "../lazy.mjs";
import { portrait } from "../portrait.mjs";
import { savedTool } from "../saved.mjs";
import { t } from "../text.mjs";
import { repeatButtons } from "./repeat.mjs";

/** @import { Tool } from "../actions.mjs" */
/** @import { Child } from "../dom.mjs" */
/** @import { Seat } from "../seat.mjs" */
/** @import { Character } from "../../client/types.js" */

/** Again, the named rolls and the game's form. @param {Seat} seat @param {Character} character @param {Child} [top] */
export function rollSection(seat, character, top) {
  const { game } = seat;
  const title = seat.isGm ? t("roll.title_for", { name: character.name }) : t("roll.title");
  // The steps of other people's rolls do not build the form again.
  const inputs = [seat.revision, ...Object.values({ ...seat.view, rolls: null })];
  const form = () => [repeatButtons(seat, character.id), game.rollForm(seat, character)];
  const content = game.isBusy(seat, character)
    ? h("p.cr-busy.cr-muted", null, t("roll.busy"))
    : seat.memos.get(`form:${character.id}`, inputs, form);
  const props = { key: `roll:${character.id}`, "aria-label": title, class: !seat.isGm && "cr-card" };
  const section = h("section.cr-roll-form.cr-stack", props, top, content);
  return section.children.length > 0 && section;
}

/** @param {Seat} seat @param {Character} character */
export function sheetTools(seat, character) {
  /** @type {Tool} */
  const sheet = {
    key: "sheet",
    label: t("sheet.edit"),
    render: (done) =>
      lazily(
        seat,
        "sheet-form",
        () => import("../sheet-form.mjs"),
        ({ sheetEditor }) => sheetEditor(seat, character.id, done),
      ),
  };
  return [sheet, portraitTool(seat, character), savedTool(seat, character.id)];
}

/** @param {Seat} seat @param {Character} character @returns {Tool} */
function portraitTool(seat, { id }) {
  const set = (/** @type {string | null} */ image) => seat.send("portrait.set", { character: id, image });
  const take = async (/** @type {File[]} */ [file]) => {
    const image = await (await import("./picture.mjs")).smallPicture(file);
    if (image) await set(image);
    else seat.complain(t("portrait.unreadable", { file: file.name }));
  };
  return {
    key: "portrait",
    label: t("portrait.title"),
    render: () =>
      h(
        "div.cr-portrait-tool.cr-row",
        null,
        portrait(seat, id),
        fileButton(t("portrait.choose"), { accept: "image/*" }, take),
        id in seat.view.portraits && action(seat, t("remove"), () => set(null)),
        h("p.cr-muted", null, t("portrait.hint")),
      ),
  };
}

/** Those in the scene by turn, or null while the game gives no turns. @template {Character} C @param {Seat} seat @param {C[]} characters */
export function inTurnOrder(seat, characters) {
  const present = inOrder(seat, characters.filter(isInScene));
  const turn = (/** @type {C} */ character) => seat.game.turnOrder(character, seat.view) ?? -Number.MAX_VALUE;
  const hasTurns = present.some((character) => turn(character) > -Number.MAX_VALUE);
  return hasTurns ? present.sort((a, b) => turn(b) - turn(a)) : null;
}
