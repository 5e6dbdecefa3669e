// Sorting the cast into groups, and the dialog that names one.

import { line } from "../../ui/actions.mjs";
import { ask } from "../../ui/dialog.mjs";
import { h } from "../../ui/dom.mjs";
import { chip, chipsFor, group, textField } from "../../ui/fields.mjs";
import { compareText, t } from "../../ui/text.mjs";
import { byName, toldApart } from "../format.mjs";
import { viewOf } from "../widgets/screen.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Character, View } from "../../client/types.js" */
/** @typedef {{key: string, title: string, name?: string, members: Character[]}} Group `name` is the GM's. */

/** @param {View} view */
const groupNames = ({ characters }) =>
  [...new Set(Object.values(characters).flatMap((each) => each.group ?? []))].sort(compareText);

/**
 * The party, then the GM's groups with the players' own first, then everyone else. None is empty.
 * @param {View} view
 * @param {Character[]} characters
 * @returns {Group[]}
 */
export function grouped(view, characters) {
  const isPlayers = (/** @type {Character} */ { kind }) => kind === view.table.kinds[0];
  const loose = characters.filter((each) => !each.group);
  const named = groupNames(view).map((name) => ({
    key: `named ${name}`,
    title: name,
    name,
    members: characters.filter((each) => each.group === name),
  }));
  return [
    { key: "party", title: t("console.characters.party"), members: loose.filter(isPlayers) },
    ...named.sort((a, b) => Number(b.members.some(isPlayers)) - Number(a.members.some(isPlayers))),
    { key: "others", title: t("console.characters.others"), members: loose.filter((each) => !isPlayers(each)) },
  ].filter(({ members }) => members.length);
}

/**
 * Move one character to a group, or out of theirs.
 * @param {Connection} connection
 * @param {Character} character
 */
export function askGroup(connection, { id, name, group: current = "" }) {
  const draft = { group: current };
  const choice = (/** @type {string} */ value, /** @type {string} */ label) =>
    chip(label, draft.group === value, () => (draft.group = value));
  const choices = () => groupNames(viewOf(connection)).map((each) => choice(each, each));
  ask({
    title: t("console.groups.move_title", { name }),
    body: () => [
      line(textField(t("console.groups.name"), draft, "group", { maxlength: connection.limits?.name_length })),
      h("div.cr-row", null, choices(), choice("", t("console.groups.none"))),
    ],
    confirm: t("save"),
    run: () => connection.intent("character.arrange", { characters: [id], group: draft.group.trim() || null }),
  });
}

/**
 * Name a group and choose its members. Only those whose group changes are sent.
 * @param {Connection} connection
 * @param {Group} [edited] Without it, a new group.
 */
export function askMembers(connection, edited) {
  const all = byName(viewOf(connection).characters);
  const before = all.filter((each) => edited && each.group === edited.name).map(({ id }) => id);
  const draft = { group: edited?.name ?? "", members: [...before] };
  const maxlength = connection.limits?.name_length;

  /** @param {string[]} ids @param {string | null} name */
  async function move(ids, name) {
    const { characters } = viewOf(connection);
    const moved = ids.filter((id) => characters[id] && (characters[id].group ?? null) !== name);
    if (moved.length) await connection.intent("character.arrange", { characters: moved, group: name });
  }

  ask({
    title: edited ? t("console.groups.edit_title", { name: edited.title }) : t("console.groups.new"),
    body: () => [
      line(textField(t("console.groups.name"), draft, "group", { required: true, pattern: ".*\\S.*", maxlength })),
      group(
        t("console.groups.members"),
        chipsFor(
          draft.members,
          toldApart(all).map(({ id, name }) => [id, name]),
        ),
      ),
    ],
    confirm: t("save"),
    async run() {
      if (!edited && !draft.members.length) throw new Error(t("console.groups.no_members"));
      await move(draft.members, draft.group.trim());
      await move(
        before.filter((id) => !draft.members.includes(id)),
        null,
      );
    },
  });
}
