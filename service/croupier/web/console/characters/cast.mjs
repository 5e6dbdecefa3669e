// The list of characters, by group, with what the GM can do to each.

import { ask } from "../../ui/dialog.mjs";
import { h } from "../../ui/dom.mjs";
import { chip, isInScene } from "../../ui/fields.mjs";
import { portrait } from "../../ui/portrait.mjs";
import { t } from "../../ui/text.mjs";
import { facts } from "../format.mjs";
import { badge, row, rowButton } from "../widgets/layout.mjs";
import { viewOf } from "../widgets/screen.mjs";
import { askGroup, askMembers, grouped } from "./groups.mjs";
import { kindName } from "./kinds.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Character, Json } from "../../client/types.js" */
/** @import { Child } from "../../ui/dom.mjs" */
/** @import { Group } from "./groups.mjs" */
/**
 * @typedef {object} CastScreen
 * @property {(name: string, args: Json) => Promise<unknown>} send
 * @property {(character: Character) => void} edit
 */

const HANDFUL = 5;

/** @param {Character} character */
const isPrepared = (character) => Boolean(character.hidden) && !isInScene(character);

/**
 * @param {Connection} connection
 * @param {CastScreen} screen
 * @returns {(characters: Character[]) => Child}
 */
export function castList(connection, { send, edit }) {
  /** The character whose rarer buttons show. @type {string | null} */
  let unfolded = null;

  /** @param {Character[]} characters @param {{in_scene?: boolean, hidden?: boolean}} change */
  const arrange = (characters, change) =>
    send("character.arrange", { characters: characters.map(({ id }) => id), ...change });

  /** @param {Character} character */
  function remove({ id, name }) {
    ask({
      title: t("console.characters.remove_title", { name }),
      body: h("p", null, t("console.characters.remove_effect")),
      confirm: t("console.characters.remove"),
      danger: true,
      run: () => connection.intent("character.remove", { character: id }),
    });
  }

  /** @param {Character} character */
  function rarerButtons(character) {
    const { id, name, hidden } = character;
    const toggle = hidden ? t("console.characters.show") : t("console.characters.hide");
    const copy = (/** @type {number} */ count) => () => send("character.copy", { character: id, count });
    return h(
      "div.row-buttons",
      null,
      rowButton(t("console.characters.duplicate"), name, copy(1)),
      rowButton(t("console.characters.add_five"), name, copy(HANDFUL)),
      rowButton(t("console.groups.move"), name, () => askGroup(connection, character)),
      rowButton(toggle, name, () => arrange([character], { hidden: !hidden }), { key: "hide" }),
      rowButton(t("console.characters.remove"), name, () => remove(character), { danger: true }),
    );
  }

  /** @param {Character} character */
  function sceneButton(character) {
    const { name } = character;
    if (isPrepared(character)) {
      const bringIn = () => arrange([character], { in_scene: true, hidden: false });
      return rowButton(t("console.characters.bring_in"), name, bringIn, { key: "scene", class: "cr-chip" });
    }
    const [label, isIn] = [t("console.characters.in_scene"), isInScene(character)];
    return chip(label, isIn, () => arrange([character], { in_scene: !isIn }), {
      key: "scene",
      "aria-label": t("console.action_on", { action: label, subject: name }),
    });
  }

  /** @param {Character} character */
  function characterRow(character) {
    const view = viewOf(connection);
    const { id, name, kind, hidden, owners = [] } = character;
    const names = owners.map((owner) => view.users[owner]?.name ?? t("console.characters.unknown_player"));
    const unplayed = kind === view.table.kinds[0] && t("console.characters.no_player");
    const secrecy = isPrepared(character) ? t("console.characters.prepared") : t("console.characters.hidden");
    const unfold = () => (unfolded = unfolded === id ? null : id);
    return row(id, {
      picture: portrait({ view }, id),
      title: [name, hidden && badge(secrecy, "warn")],
      detail: facts(kindName(view.table, kind), names.length ? t("console.characters.played_by", { names }) : unplayed),
      actions: [
        sceneButton(character),
        rowButton(t("console.characters.edit"), name, () => edit(character)),
        rowButton(t("console.characters.more"), name, unfold, { "aria-expanded": unfolded === id }),
      ],
      below: unfolded === id && rarerButtons(character),
    });
  }

  /** @param {Group} group */
  function groupCard(group) {
    const { key, title, members } = group;
    const isAllIn = members.every(isInScene);
    // Bringing the group in shows those who were prepared, but not those hidden in the scene.
    function moveAll() {
      const moved = members.filter((each) => isInScene(each) === isAllIn);
      const [prepared, others] = [moved.filter(isPrepared), moved.filter((each) => !isPrepared(each))];
      return Promise.all([
        prepared.length && arrange(prepared, { in_scene: true, hidden: false }),
        others.length && arrange(others, { in_scene: !isAllIn }),
      ]);
    }
    const label = isAllIn ? t("console.groups.take_out") : t("console.groups.bring_in");
    const buttons = [
      members.length > 1 && rowButton(label, title, moveAll, { key: "scene" }),
      group.name && rowButton(t("console.groups.edit"), title, () => askMembers(connection, group)),
    ];
    return h(
      "section.cr-card.cr-stack.cast",
      { key, "aria-label": title },
      h("div.cr-row.cr-spread", null, h("h2", null, title), h("div.row-buttons", null, buttons)),
      h("ul.rows", null, members.map(characterRow)),
    );
  }

  return (characters) => grouped(viewOf(connection), characters).map(groupCard);
}
