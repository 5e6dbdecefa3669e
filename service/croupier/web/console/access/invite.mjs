// Inviting people by link: one at a time, or a whole group.

import { randomId } from "../../client/frames.mjs";
import { button, form, line } from "../../ui/actions.mjs";
import { ask } from "../../ui/dialog.mjs";
import { h } from "../../ui/dom.mjs";
import { field, nameField, selectField, textField } from "../../ui/fields.mjs";
import { Task } from "../../ui/task.mjs";
import { t } from "../../ui/text.mjs";
import { byName, roleOptions, toldApart } from "../format.mjs";
import { card } from "../widgets/layout.mjs";
import { viewOf } from "../widgets/screen.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Role } from "../../client/types.js" */
/** @import { Option } from "../../ui/fields.mjs" */
/** @import { NewLinks } from "./links.mjs" */

/**
 * @param {Connection} connection
 * @param {() => void} redraw
 * @param {NewLinks} links
 */
export function inviteCard(connection, redraw, links) {
  const task = new Task(redraw);
  const blank = () => ({ name: "", role: /** @type {Role} */ ("player"), character: "" });
  let draft = blank();

  const invite = () =>
    task.run(async () => {
      const [name, { role, character }] = [draft.name.trim(), draft];
      if (userNamed(connection, name)) throw new Error(t("console.access.name_taken", { name }));
      const id = `user-${randomId()}`;
      await links.make({ id, name, role });
      draft = blank();
      if (role === "player") await addOwner(connection, character, id);
    });

  return () => {
    /** @type {Option<string>[]} */
    const parts = party(connection).map(({ id, name }) => [id, name]);
    const fields = h(
      "div.cr-fields.compact",
      null,
      nameField({ connection }, t("console.access.name"), draft),
      selectField(t("console.access.role"), draft, "role", roleOptions()),
      draft.role === "player" &&
        parts.length > 0 &&
        selectField(t("console.access.plays"), draft, "character", [["", t("console.access.later")], ...parts]),
    );
    const buttons = h(
      "div.cr-row",
      null,
      h("button.cr-primary", null, t("console.access.make_link")),
      button(t("console.access.group.open"), () => inviteGroup(connection, links).then(redraw)),
    );
    const title = t("console.access.invite");
    return card(title, t(`console.access.powers.${draft.role}`), form(title, invite, fields, buttons), task.status());
  };
}

/**
 * @param {Connection} connection
 * @param {NewLinks} links
 */
function inviteGroup(connection, links) {
  const parts = party(connection)
    .filter(({ owners }) => !owners?.length)
    .map(({ id, name }) => ({ id, name, player: "" }));
  const maxlength = connection.limits?.name_length;
  /** By name. Trying again after a failure makes only what is missing. @type {Map<string, string>} */
  const invited = new Map();

  /** @param {Record<string, string>} values */
  async function run({ others }) {
    const typed = [...parts.map(({ player }) => player), ...others.split("\n")];
    const names = [...new Set(typed.map((name) => name.trim()).filter(Boolean))].filter((name) => !invited.has(name));
    if (!names.length && !invited.size) throw new Error(t("console.access.group.nobody"));
    const taken = names.find((name) => userNamed(connection, name));
    if (taken) throw new Error(t("console.access.name_taken", { name: taken }));
    for (const name of names) {
      const id = `user-${randomId()}`;
      await links.make({ id, name, role: "player" });
      invited.set(name, id);
    }
    for (const { id, player } of parts) await addOwner(connection, id, invited.get(player.trim()));
  }

  return ask({
    title: t("console.access.group.title"),
    body: () => [
      parts.map((part) => line(textField(t("console.access.group.who_plays", part), part, "player", { maxlength }))),
      field(
        parts.length ? t("console.access.group.others") : t("console.access.group.names"),
        h("textarea", { name: "others", rows: parts.length ? 2 : 5 }),
      ),
    ],
    confirm: t("console.access.group.confirm"),
    run,
  });
}

/** The characters that players play. @param {Connection} connection */
function party(connection) {
  const { characters, table } = viewOf(connection);
  return toldApart(byName(characters).filter(({ kind }) => kind === table.kinds[0]));
}

/** @param {Connection} connection @param {string} name */
function userNamed(connection, name) {
  return Object.values(viewOf(connection).users).find((user) => user.name === name);
}

/** @param {Connection} connection @param {string} id @param {string | undefined} user */
async function addOwner(connection, id, user) {
  const owners = viewOf(connection).characters[id]?.owners;
  if (owners && user) await connection.intent("character.edit", { character: id, owners: [...owners, user] });
}
